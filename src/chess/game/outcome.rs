//! A game's result, and the ways in which it is spelled.

use std::fmt;

use crate::chess::Color;
use crate::text::prefix_like;

/// Longer ones come before those they start with.
const SPELLINGS: [(&str, Outcome); 13] = [
    ("1 - 0", Outcome::WhiteWins),
    ("0 - 1", Outcome::BlackWins),
    ("1/2 - 1/2", Outcome::Draw),
    ("1:0", Outcome::WhiteWins),
    ("0:1", Outcome::BlackWins),
    ("1/2:1/2", Outcome::Draw),
    ("1/2", Outcome::Draw),
    ("½ - ½", Outcome::Draw),
    ("½:½", Outcome::Draw),
    ("½", Outcome::Draw),
    ("0.5 - 0.5", Outcome::Draw),
    ("0,5 - 0,5", Outcome::Draw),
    ("1⁄2 - 1⁄2", Outcome::Draw),
];

/// The result of a finished game. Displays as in PGN: `1-0`, `0-1`, `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Outcome {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
}

impl Outcome {
    /// A win for this side.
    pub fn win_for(winner: Color) -> Self {
        winner.fold(Self::WhiteWins, Self::BlackWins)
    }

    /// The result that `text` starts with, and the length of its spelling.
    pub(crate) fn at_start_of(text: &str) -> Option<(Self, usize)> {
        SPELLINGS.iter().find_map(|&(pattern, outcome)| {
            let length = prefix_like(text, pattern)?;
            let goes_on = text[length..].starts_with(|c: char| c.is_ascii_digit() || c == '/');
            (!goes_on).then_some((outcome, length))
        })
    }

    pub(crate) fn as_str(self) -> &'static str {
        ["1-0", "0-1", "1/2-1/2"][self as usize]
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
