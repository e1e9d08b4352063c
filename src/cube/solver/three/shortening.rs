//! Narrowing down a 3×3's shortest solution from both sides, with no large table.

use std::ops::ControlFlow;

use super::attempts::Attempts;
use crate::cube::solver::optimal::{Cubies, INSTANT, Search, Share, TableSize, Wanted};
use crate::cube::{Cube, Move, invert};

/// Once the short lengths are ruled out, the two searches take turns. The two phases have the longer
/// slices, since a shorter answer helps more than a bound.
pub struct Shortening {
    /// From below: every sequence, by length.
    search: Search,
    /// From above. `None` until they are needed, since their tables take a second.
    attempts: Option<Attempts>,
    is_turn_of_bound: bool,
}

impl Shortening {
    /// No solution of `cube` is under `least`.
    pub fn new(cube: &Cube, least: u8) -> Self {
        let search = Search::new(Cubies::of(cube), least..u8::MAX, Wanted::One, Share::ALL);
        Self { search, attempts: None, is_turn_of_bound: false }
    }

    /// No solution is shorter than this.
    pub fn least(&self) -> u8 {
        self.search.reached().length
    }

    pub fn is_making_tables(&self) -> bool {
        self.attempts.is_none() && self.least() >= TableSize::INSTANT_UNDER
    }

    /// Looks for a moment for a solution in fewer moves than `best`, which is in face turns.
    pub fn advance(&mut self, best: &[Move]) -> ControlFlow<(), Option<Vec<Move>>> {
        let Some(table) = INSTANT.as_ref().filter(|_| usize::from(self.least()) < best.len())
        else {
            return ControlFlow::Break(());
        };
        self.is_turn_of_bound = !self.is_turn_of_bound;
        if self.least() < TableSize::INSTANT_UNDER || self.is_turn_of_bound {
            let mut found = None;
            let _ = self.search.advance(table, |moves| found = Some(moves));
            return ControlFlow::Continue(found);
        }
        let attempts = self.attempts.get_or_insert_with(|| Attempts::new(&invert(best)));
        ControlFlow::Continue(attempts.advance(best.len() as u8 - 1).continue_value().flatten())
    }
}
