//! A game's review: a score for each position, and the moves that deserve a word.

mod finding;
pub mod judging;
mod moments;
mod only_move;
mod reviewer;
mod stored;
mod survey;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

pub use self::finding::{Finding, Verdict};
pub use self::reviewer::{Progress, Reviewer};
use crate::chess::game::Score;
use crate::chess::openings::Opening;
use crate::chess::{Position, Role};

/// Stamps reviews and findings, since the scores of two engines cannot be compared. A test fails
/// when the network or the search has changed and this has not. Releases without a stamp count as 0.
pub const ENGINE_VERSION: u32 = 1;

pub const TABLE_MEBIBYTES: usize = 16;
/// A few hundredths of a second, after which a worker reads its messages.
pub const SLICE_NODES: u64 = 100_000;
/// For the searches that confirm an exercise, and for judging an answer.
const DEEP_NODES: u64 = 270_000;
/// With so much of the point after it, a move has not spoilt a won game.
const WON: i32 = 800;
/// The reliable part of a line.
const LINE_PLIES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Endgame];

    pub fn of(position: &Position) -> Self {
        let others = position.by_role(Role::Pawn) | position.by_role(Role::King);
        match (position.occupied() ^ others).len() {
            ..=6 => Self::Endgame,
            11.. if position.fullmoves() <= 12 => Self::Opening,
            _ => Self::Middlegame,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub accuracy: Option<u32>,
    pub blunders: u32,
    /// Mistakes, blunders among them, in the order of [`Phase::ALL`].
    pub mistakes: [u32; 3],
    /// All moves, in the same order.
    pub moves: [u32; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// The [`ENGINE_VERSION`] that made it.
    pub engine: u32,
    /// White, then Black.
    pub sides: [Side; 2],
    pub opening: Option<Opening>,
    /// White's, by ply from 0. A final checkmate has none, and a review of engine 0 has none at all.
    pub scores: Vec<Score>,
    /// In the order of the game. A review of engine 0 has only its exercises.
    pub findings: Vec<Finding>,
}

impl Review {
    /// A later engine's review counts too, or two devices would redo each other's for ever.
    pub fn is_current(&self) -> bool {
        self.engine >= ENGINE_VERSION
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.is_exercise)
    }

    /// What was found of the move that leads to this ply.
    pub fn finding_at(&self, ply: usize) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.ply == ply)
    }
}
