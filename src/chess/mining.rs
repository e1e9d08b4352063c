//! What the miner in `examples/puzzles` needs from the inside of the crate. Not part of the API.

pub use super::engine::exchange::{gains, worth};
use super::explain::Motif;
pub use super::explain::themes;
pub use super::training::difficulty::{estimate, traits};
use super::{Move, Position};

/// The [`themes`] that are motifs.
pub fn motifs() -> [&'static str; Motif::ALL.len()] {
    Motif::ALL.map(Motif::theme)
}

/// [`Position::play`] for a move known to be legal.
pub fn after(position: &Position, played: Move) -> Position {
    position.after(played)
}

/// The position after the side to move, which must not be in check, has passed.
pub fn passed(position: &Position) -> Position {
    position.after(Move::NULL)
}
