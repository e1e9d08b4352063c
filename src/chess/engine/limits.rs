//! When a search ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::chess::Move;

/// What to search, and for how long. The first limit reached ends the search.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// In plies.
    pub depth: Option<u32>,
    /// Positions visited. Unlike time, this gives the same answer on every machine.
    pub nodes: Option<u64>,
    /// Time to use.
    pub time: Option<Duration>,
    /// The mover's clock, of which the search uses a sensible share.
    pub clock: Option<Clock>,
    /// Ends the search once it finds a mate in so many moves.
    pub mate: Option<u32>,
    /// Ends the search when another thread sets it.
    pub stop: Option<Arc<AtomicBool>>,
    /// How many of the best moves get a line; 0 counts as 1.
    pub lines: usize,
    /// The moves to choose from; if none of them is legal, all.
    pub moves: Vec<Move>,
}

impl Limits {
    /// Only a limit on positions visited.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// A player's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// Time left.
    pub remaining: Duration,
    /// Time added after each move.
    pub increment: Duration,
    /// Moves until more time is given, if it will be.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    /// Kept back for the move to reach whoever runs the clock.
    const OVERHEAD: Duration = Duration::from_millis(40);

    /// A clock that must last the rest of the game.
    pub fn new(remaining: Duration, increment: Duration) -> Self {
        Self { remaining, increment, moves_to_go: None }
    }

    /// The time to aim at for this move, and the most that it may take.
    fn share(self) -> (Duration, Duration) {
        let usable = self.remaining.saturating_sub(Self::OVERHEAD);
        let moves = self.moves_to_go.map_or(25, |moves| moves.clamp(1, 25));
        let aim = (usable / moves).saturating_add(self.increment / 4 * 3);
        let most = aim.saturating_mul(3).min(usable / 3 * 2);
        (aim.min(most), most)
    }
}

/// The limits that depend on the world outside the search.
pub(super) struct Timer {
    started: Instant,
    aim: Option<Duration>,
    most: Option<Duration>,
    stop: Option<Arc<AtomicBool>>,
}

impl Timer {
    pub fn start(limits: &Limits) -> Self {
        let (aim, most) = limits.clock.map(Clock::share).unzip();
        let most = most.into_iter().chain(limits.time).min();
        Self { started: Instant::now(), aim, most, stop: limits.stop.clone() }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn has_expired(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
            || self.most.is_some_and(|most| self.elapsed() >= most)
    }

    /// Whether to start another iteration. A best move that has stood for several needs less time.
    pub fn allows_iteration(&self, stable_iterations: u32) -> bool {
        self.aim.is_none_or(|aim| self.elapsed() < aim / 10 * (10 - stable_iterations.min(5)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        let millis = Duration::from_millis;
        for remaining in [1, 50, 1000, 300_000] {
            for (increment, moves_to_go) in [(0, None), (60_000, None), (0, Some(1)), (0, Some(0))]
            {
                let clock =
                    Clock { moves_to_go, ..Clock::new(millis(remaining), millis(increment)) };
                let (aim, most) = clock.share();
                assert!(aim <= most && most < millis(remaining), "{clock:?}");
            }
        }
        let (aim, _) = Clock::new(millis(300_000), Duration::ZERO).share();
        assert!((millis(5000)..millis(20_000)).contains(&aim));
    }
}
