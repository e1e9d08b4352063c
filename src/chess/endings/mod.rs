//! Endings: exact tables for up to four pieces, and named positions to play out against them.

pub mod named;
pub mod playout;
mod tables;
#[cfg(test)]
mod tests;
mod verdict;

pub use tables::Tables;
pub use verdict::{Outcome, Verdict};

use super::{Color, Position};

/// Kings are counted.
pub const MOST_PIECES: usize = 4;

/// Why the tables do not have a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Uncovered {
    #[error(
        "the position has {0} pieces, and the tables have at most {MOST_PIECES} with the kings"
    )]
    TooManyPieces(usize),
    #[error("the position has a right to castle, which the tables do not know")]
    Castling,
}

pub fn check_covered(position: &Position) -> Result<(), Uncovered> {
    let pieces = position.occupied().len();
    if pieces > MOST_PIECES {
        return Err(Uncovered::TooManyPieces(pieces));
    }
    if Color::ALL.into_iter().any(|color| position.castling_rooks(color).any()) {
        return Err(Uncovered::Castling);
    }
    Ok(())
}

pub fn is_covered(position: &Position) -> bool {
    check_covered(position).is_ok()
}
