//! Why a move is bad or good, read from the engine's lines.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Motif;
use crate::chess::game::{Brush, Score, Shape};
use crate::chess::training::punishment::{Harm, Punishment};
use crate::chess::{Move, Position};

/// What is known of a move. Both lines start in `before`, and the scores are the mover's.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub before: &'a Position,
    /// The opponent's last move, and the position in which it was made.
    pub previous: Option<(Position, Move)>,
    pub played: &'a [Move],
    /// It may be empty.
    pub best: &'a [Move],
    pub played_score: Option<Score>,
    pub best_score: Option<Score>,
}

/// The kind of a reason, by which mistakes are grouped. Reviews store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Tactic(Motif),
    /// Material changes hands, by no tactic that has a name.
    Material,
    Stalemate,
    PerpetualCheck,
    KingSafety,
    PassedPawn,
    PawnEnding,
    PawnStructure,
}

impl Cause {
    pub fn motif(self) -> Option<Motif> {
        match self {
            Self::Tactic(motif) => Some(motif),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub cause: Cause,
    /// Whether it tells what the best move would have done. `line` then starts with that move.
    pub is_missed: bool,
    /// The move that is spoken of, and as many more as show the point. It is never empty.
    pub line: Vec<Move>,
    harm: Harm,
}

impl Reason {
    /// The main thing that the played move allows or misses, if the lines show one.
    pub fn of_mistake(evidence: &Evidence) -> Option<Self> {
        let Punishment { plies, harm } = Punishment::of(evidence.before, evidence.played);
        let harm = harm?;
        let cause = match harm {
            Harm::Mate(_) => Cause::Tactic(Motif::Mate),
            Harm::Stalemate => Cause::Stalemate,
            Harm::Material(_) => Cause::Material,
            Harm::Promotion => Cause::Tactic(Motif::Promotion),
        };
        Some(Self { cause, is_missed: false, line: evidence.played[..plies].to_vec(), harm })
    }

    /// What a right answer or an only move achieves, if its line shows it.
    pub fn of_good_move(
        before: &Position,
        _previous: Option<(Position, Move)>,
        line: &[Move],
        _score: Option<Score>,
    ) -> Option<Self> {
        let end = line.iter().fold(*before, |position, &played| position.after(played));
        (end.is_checkmate() && end.turn() != before.turn()).then(|| Self {
            cause: Cause::Tactic(Motif::Mate),
            is_missed: false,
            line: line.to_vec(),
            harm: Harm::Mate(line.len().div_ceil(2)),
        })
    }

    /// The arrows and circles for the position after so many plies of `line`.
    pub fn shapes(&self, plies_shown: usize) -> Vec<Shape> {
        let arrow = |next: &Move| Shape { brush: Brush::Red, from: next.from(), to: next.to() };
        self.line.get(plies_shown).map(arrow).into_iter().collect()
    }

    /// Whole sentences in English, for the command.
    pub fn in_english(&self, before: &Position) -> impl fmt::Display {
        format!("{} {}.", crate::chess::notation::San::new(before, self.line[0]), self.harm)
    }
}
