//! A result in words, as it is printed, shown, exported and saved.

use std::fmt;

use super::findings::Found;
use crate::cube::effect::Effect;
use crate::cube::notation::{self, Notation};
use crate::cube::{Move, Size};
use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Card {
    pub sequence: String,
    pub moves: u8,
    pub pieces_off: u8,
    pub effect: String,
}

impl Card {
    /// In standard notation.
    pub fn new(size: Size, found: &Found) -> Self {
        Self {
            sequence: notation::write(found.moves(), Notation::Standard),
            moves: found.moves().len() as u8,
            pieces_off: found.pieces_off() as u8,
            effect: Effect::of(size, found.moves()).summary(),
        }
    }

    /// `None` if the card comes from saved data that was damaged.
    pub fn turns(&self, size: Size) -> Option<Vec<Move>> {
        Some(notation::parse(&self.sequence, size).ok()?.moves().to_vec())
    }

    pub fn written_in(mut self, size: Size, notation: Notation) -> Self {
        if notation != Notation::Standard
            && let Some(turns) = self.turns(size)
        {
            self.sequence = notation::write(&turns, notation);
        }
        self
    }
}

/// A line that reads back as the sequence, since the rest is a comment.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  // {}; {}", self.sequence, counted(self.moves.into(), "move"), self.effect)
    }
}
