//! An algorithm as a person writes it.

use super::Misfit;
use crate::cube::notation::{self, ParseError};
use crate::cube::{Move, Size};

pub const MOST_MOVES: usize = 200;

/// Why a text is not an algorithm for a case.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    #[error(transparent)]
    Wrong(#[from] Misfit),
    #[error("an algorithm has at most {MOST_MOVES} moves")]
    TooLong,
}

pub fn read_algorithm(text: &str) -> Result<Vec<Move>, Unfit> {
    let sequence = notation::parse(text, Size::THREE)?;
    if sequence.moves().len() > MOST_MOVES {
        Err(Unfit::TooLong)
    } else {
        Ok(sequence.moves().into())
    }
}

/// The moves of a text that was checked before it was stored.
pub fn moves_of(text: &str) -> Vec<Move> {
    read_algorithm(text).unwrap_or_default()
}
