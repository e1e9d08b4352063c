//! What a line from the tables of endings says.

use super::question::Advice;
use super::score::{self, Standing};
use crate::chess::game::Score;
use crate::jobs::chess::endings::HURRIED_DEPTH;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exact {
    Mate(u32),
    /// The fifty-move rule may force the winner off the quickest way.
    Win,
    Draw,
    FiftyMoves,
}

impl Exact {
    pub(super) fn of(line: &Advice) -> Self {
        match (line.score, line.depth == HURRIED_DEPTH) {
            (Score::Mate(moves), false) => Self::Mate(moves.unsigned_abs()),
            (Score::Mate(_), true) => Self::Win,
            (Score::Centipawns(_), false) => Self::Draw,
            (Score::Centipawns(_), true) => Self::FiftyMoves,
        }
    }
}

/// A mate whose distance is not known has the usual sign of a win.
pub(super) fn standing(line: &Advice) -> Standing {
    let label = match (Exact::of(line), line.score) {
        (Exact::Mate(_), score) => score::label(score),
        (Exact::Win, Score::Mate(1..)) => "+−".into(),
        (Exact::Win, _) => "−+".into(),
        (Exact::Draw | Exact::FiftyMoves, _) => "=".into(),
    };
    Standing { label, ..Standing::of(line.score) }
}
