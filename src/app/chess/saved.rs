//! The page as it is stored.

use serde::{Deserialize, Serialize};

use super::clock::{Clock, Timestamp};
use super::sheet::{Ending, Opponent, Sheet};
use super::study::Study;
use crate::app::chess::files::Origin;
use crate::chess::notation::{read_game, write_pgn};

#[derive(Debug, Serialize, Deserialize)]
pub struct Saved {
    pgn: String,
    /// The move on show, counted in the order in which PGN writes moves; 0 is the start.
    cursor: usize,
    flipped: bool,
    origin: Option<Origin>,
    opponent: Option<Opponent>,
    clock: Option<Clock>,
    ending: Option<Ending>,
}

impl Saved {
    pub fn new(sheet: &Sheet, flipped: bool) -> Self {
        let Sheet { ref game, cursor, origin, opponent, clock, ending } = *sheet;
        let (pgn, cursor) = (write_pgn(game), game.address(cursor));
        Self { pgn, cursor, flipped, origin, opponent, clock, ending }
    }

    /// A copy for the library: it belongs to no file, and its clock waits.
    pub fn for_keeping(mut self, now: Timestamp) -> Self {
        self.origin = None;
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
        self
    }

    /// `None` if the game is damaged.
    pub fn restore(self, now: Timestamp) -> Option<Study> {
        let Self { pgn, cursor, flipped, origin, opponent, clock, ending } = self;
        let opened = Sheet::new(read_game(&pgn).into_result().ok()?);
        let cursor = opened.game.at_address(cursor).unwrap_or(opened.cursor);
        let mut study = Study::new(Sheet { cursor, origin, opponent, clock, ending, ..opened });
        study.flipped = flipped;
        // The computer could not think while the page was closed.
        if let (Some(_), Some(clock)) = (study.sheet.turn(), &mut study.sheet.clock) {
            clock.restart_move(now);
        }
        Some(study)
    }
}
