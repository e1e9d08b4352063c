//! The cube of an exercise, and what it is led by.

use std::ops::Range;

use super::FIRST;
use crate::cube::method::{Path, Plan, Slip, Tutor};
use crate::cube::{Cube, Move, invert, simplify};

#[derive(Clone, Debug, PartialEq)]
pub enum Guide {
    Free(Cube),
    Along {
        cube: Cube,
        path: Path,
        /// The turns since the cube left the path.
        astray: Vec<Move>,
    },
    Method(Box<Tutor>),
}

/// Turns to show in a row.
#[derive(Debug, Default, PartialEq)]
pub struct Moves {
    pub turns: Vec<Move>,
    /// The index of the next one.
    pub next: usize,
    /// These only line the cube up.
    pub lining_up: Range<usize>,
}

impl Guide {
    pub fn along(cube: Cube, moves: Vec<Move>) -> Self {
        Self::Along { path: Path::new(cube.clone(), moves), cube, astray: Vec::new() }
    }

    pub fn by_method(cube: Cube) -> Self {
        Self::Method(Box::new(Tutor::new(cube, FIRST)))
    }

    pub fn cube(&self) -> &Cube {
        match self {
            Self::Free(cube) | Self::Along { cube, .. } => cube,
            Self::Method(tutor) => tutor.cube(),
        }
    }

    pub fn turn(&mut self, turn: Move) {
        match self {
            Self::Free(cube) => cube.apply(turn),
            Self::Along { cube, path, astray } => {
                cube.apply(turn);
                astray.push(turn);
                *astray = if path.follow(cube) { Vec::new() } else { simplify(astray) };
            }
            Self::Method(tutor) => tutor.turn(turn),
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        if let Self::Method(tutor) = self { tutor.plan() } else { None }
    }

    pub fn slip(&self) -> Option<Slip> {
        match self {
            Self::Free(_) => None,
            Self::Along { path, astray, .. } => Some(Slip::WrongTurn {
                made: *astray.first()?,
                wanted: path.next()?,
                algorithm: None,
            }),
            Self::Method(tutor) => tutor.slip(),
        }
    }

    pub fn has_slipped(&self) -> bool {
        self.slip().is_some()
    }

    pub fn way_back(&self) -> Vec<Move> {
        match self {
            Self::Free(_) => Vec::new(),
            Self::Along { astray, .. } => invert(astray),
            Self::Method(tutor) => tutor.way_back(),
        }
    }

    pub fn steps_done(&self) -> usize {
        if let Self::Method(tutor) = self { tutor.steps_done() } else { 0 }
    }

    /// The turn to make now.
    pub fn next(&self) -> Option<Move> {
        match self {
            _ if self.has_slipped() => self.way_back().first().copied(),
            Self::Free(_) => None,
            Self::Along { path, .. } => path.next(),
            Self::Method(tutor) => tutor.plan()?.next(),
        }
    }

    /// The way back from a slip, or else the moves in hand.
    pub fn moves(&self) -> Moves {
        let (path, lining_up) = match (self, self.plan()) {
            _ if self.has_slipped() => return Moves { turns: self.way_back(), ..Moves::default() },
            (Self::Along { path, .. }, _) => (path, &[][..]),
            (_, Some(plan)) => (&plan.path, &plan.lining_up[..]),
            _ => return Moves::default(),
        };
        let (made, rest) = path.moves().split_at(path.made());
        let next = made.len();
        Moves {
            turns: [made, lining_up, rest].concat(),
            next,
            lining_up: next..next + lining_up.len(),
        }
    }
}
