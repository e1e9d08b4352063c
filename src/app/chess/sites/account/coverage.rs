//! Which of an account's games have been fetched.

use serde::{Deserialize, Serialize};

/// Times are seconds since 1970 by the site's clock: when a game began at lichess, and when it ended
/// at chess.com.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coverage {
    pub oldest: u64,
    pub newest: u64,
    /// How many games were taken going back in time, which is how the first fetch goes.
    pub depth: usize,
    /// The account has no older game.
    pub is_whole: bool,
    /// The games within the span that were still being played.
    pub unfinished: Vec<u64>,
}

impl Coverage {
    pub fn is_empty(&self) -> bool {
        self.newest == 0
    }

    pub(super) fn holds(&self, time: u64) -> bool {
        (self.oldest..=self.newest).contains(&time) && !self.unfinished.contains(&time)
    }

    /// Where to begin asking for new games, with an overlap for those that a site lists late.
    pub(super) fn start_of_new(&self, overlap: u64) -> u64 {
        let start = self.newest.saturating_sub(overlap);
        if self.is_whole { start } else { start.max(self.oldest) }
    }

    pub(super) fn reach_forward_to(&mut self, time: u64) {
        self.newest = self.newest.max(time);
    }
}
