//! Going on for a shorter solution, once there is one.

use std::ops::ControlFlow;

use super::frame::without_rotations;
use super::{big, three};
use crate::cube::{Cube, Move, Size, simplify};

/// Work that can be stopped at any time, with the best that it has found.
pub struct Shortening {
    cube: Cube,
    known: Known,
    search: Option<Search>,
}

enum Search {
    Three(Box<three::Shortening>),
    Big(Box<big::Shortening>),
}

/// A solution, and what is known of shorter ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Known {
    pub best: Vec<Move>,
    /// No solution in face turns is shorter than this.
    pub least: u8,
}

impl Known {
    /// A first answer for a cube of `size`. Only a 2×2's is sure to be the shortest.
    pub fn first(size: Size, best: Vec<Move>) -> Self {
        let least = if size.layers() == 2 { best.len() } else { best.len().min(1) };
        Self { least: least as u8, best }
    }

    pub fn is_optimal(&self) -> bool {
        self.best.len() <= self.least.into()
    }

    /// Takes `moves` if they are fewer, and do solve `cube`.
    pub fn offer(&mut self, cube: &Cube, moves: &[Move]) {
        if moves.len() < self.best.len() && cube.clone().after(moves).is_solved() {
            self.best = moves.to_vec();
        }
    }
}

impl Shortening {
    /// Whether more time can shorten a solution for this size.
    pub fn suits(size: Size) -> bool {
        !matches!(size.layers(), 2 | 4)
    }

    /// `cube` must pass its check, and `known.best` must solve it: a 3×3 in face turns.
    pub fn new(cube: Cube, known: Known) -> Self {
        let search = match cube.size() {
            size if known.is_optimal() || !Self::suits(size) => None,
            Size::THREE => Some(Search::Three(three::Shortening::new(&cube, known.least).into())),
            _ => Some(Search::Big(big::Shortening::new(&cube).into())),
        };
        Self { cube, known, search }
    }

    /// Takes `moves` if they are fewer than the best, and do solve the cube.
    pub fn offer(&mut self, moves: &[Move]) {
        self.known.offer(&self.cube, moves);
    }

    /// Whether the next slice goes into a table that later cubes share.
    pub fn is_making_tables(&self) -> bool {
        match &self.search {
            Some(Search::Big(search)) => search.is_making_tables(),
            Some(Search::Three(search)) => search.is_making_tables(),
            None => false,
        }
    }

    pub fn known(&self) -> &Known {
        &self.known
    }

    /// Works for a moment. `Break` once there is nothing more to try.
    pub fn advance(&mut self) -> ControlFlow<()> {
        let found = match &mut self.search {
            None => return ControlFlow::Break(()),
            Some(Search::Big(search)) => search.advance()?,
            Some(Search::Three(search)) => search.advance(&self.known.best)?,
        };
        if let Some(moves) = found {
            self.offer(&simplify(&without_rotations(&moves)));
        }
        if let Some(Search::Three(search)) = &self.search {
            self.known.least = usize::from(search.least()).min(self.known.best.len()) as u8;
        }
        ControlFlow::Continue(())
    }

    /// On a 3×3, goes on until the best is the shortest or none is within `length`.
    pub fn try_all_within(&mut self, length: u8) {
        let is_three = self.cube.size() == Size::THREE;
        while is_three && self.known.least <= length && self.advance().is_continue() {}
    }
}
