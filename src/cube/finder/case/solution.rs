//! A sequence that solves a case, and the ways to rank it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::brackets::Brackets;
use super::effort::effort;
use crate::cube::metrics::Metrics;
use crate::cube::notation::{self, Notation};
use crate::cube::{Face, Move};
use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Solution {
    /// Free clockwise quarter turns of the top before the moves, 0 to 3.
    pub before: u8,
    /// At least one.
    pub moves: Vec<Move>,
    pub after: u8,
}

/// What solutions can be put in order by. Free turns of the top count in none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ranking {
    /// The search's own moves, each of which counts as one.
    #[default]
    Moves,
    /// Finger tricks and regrips.
    Effort,
    /// HTM: a slice counts twice.
    FaceTurns,
    /// QTM: a half turn counts twice.
    QuarterTurns,
    /// STM: any block of layers counts once.
    SliceTurns,
}

impl Ranking {
    pub fn measure(self, moves: &[Move]) -> u32 {
        match self {
            Self::Moves => moves.len() as u32,
            Self::Effort => effort(moves),
            Self::FaceTurns => Metrics::of(moves).half_turns as u32,
            Self::QuarterTurns => Metrics::of(moves).quarter_turns as u32,
            Self::SliceTurns => Metrics::of(moves).slice_turns as u32,
        }
    }
}

impl Solution {
    /// The turns of the top before and after, where there are any.
    pub fn free_turns(&self) -> [Option<Move>; 2] {
        let top =
            |quarters: u8| Some(Move::face(self.moves.first()?.size(), Face::U, quarters.into()));
        [self.before, self.after].map(|quarters| top(quarters).filter(|_| quarters > 0))
    }

    /// With the free turns in brackets, where the notation has them: `(U2) R U R' (U')`.
    pub fn written(&self, notation: Notation) -> String {
        let [before, after] = self.free_turns();
        if notation != Notation::Standard {
            let all = before.into_iter().chain(self.moves.iter().copied()).chain(after);
            return notation::write(&Vec::from_iter(all), notation);
        }
        let before = before.map_or_else(String::new, |turn| format!("({turn}) "));
        let after = after.map_or_else(String::new, |turn| format!(" ({turn})"));
        format!("{before}{}{after}", notation::write(&self.moves, notation))
    }

    pub fn card(&self, notation: Notation) -> SolutionCard {
        SolutionCard {
            sequence: self.written(notation),
            moves: self.moves.len() as u8,
            effort: f64::from(effort(&self.moves)) / 10.0,
            brackets: Brackets::of(&self.moves).map(|brackets| brackets.to_string()),
        }
    }
}

/// A solution in words, as it is printed, shown and exported.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct SolutionCard {
    pub sequence: String,
    pub moves: u8,
    /// In flicks of the top.
    pub effort: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub brackets: Option<String>,
}

/// A line that reads back as the sequence, since the rest is a comment.
impl fmt::Display for SolutionCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sequence, moves, effort, brackets } = self;
        write!(f, "{sequence}  // {}; effort {effort:.1}", counted((*moves).into(), "move"))?;
        brackets.iter().try_for_each(|brackets| write!(f, "; {brackets}"))
    }
}
