//! How a game stands, by FIDE's laws.

use std::fmt;

use super::{Game, NodeId, Outcome};
use crate::chess::Color;

/// What the laws say of a position in a game. Where several apply, the first listed is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The side to move has lost.
    Checkmate,
    /// The side to move has no move.
    Stalemate,
    /// Bare kings, one knight alone, or only bishops that all stand on one colour.
    InsufficientMaterial,
    /// Seventy-five moves each without a capture or a pawn move.
    SeventyFiveMoves,
    /// The position has come up five times.
    Fivefold,
    /// Fifty moves each without a capture or a pawn move: a draw may be claimed.
    FiftyMoves,
    /// The position has come up three times: a draw may be claimed.
    Threefold,
    /// None of the others.
    Ongoing,
}

impl Status {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Checkmate => ("checkmate", "Checkmate"),
            Self::Stalemate => ("stalemate", "Draw by stalemate"),
            Self::InsufficientMaterial => {
                ("insufficient-material", "Draw by insufficient material")
            }
            Self::SeventyFiveMoves => ("seventy-five-moves", "Draw by the seventy-five-move rule"),
            Self::Fivefold => ("fivefold", "Draw by fivefold repetition"),
            Self::FiftyMoves => ("fifty-moves", "Draw by the fifty-move rule"),
            Self::Threefold => ("threefold", "Draw by threefold repetition"),
            Self::Ongoing => ("ongoing", "In play"),
        }
    }

    /// A name for programs, such as `fifty-moves`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// Whether the game is over without a claim.
    pub fn ends_game(self) -> bool {
        self != Self::Ongoing && !self.allows_claim()
    }

    /// Whether a player may claim a draw, or play on.
    pub fn allows_claim(self) -> bool {
        matches!(self, Self::FiftyMoves | Self::Threefold)
    }

    /// The result, if this status [ends the game](Self::ends_game).
    pub fn outcome(self, side_to_move: Color) -> Option<Outcome> {
        match self {
            Self::Checkmate => Some(Outcome::win_for(!side_to_move)),
            _ => self.ends_game().then_some(Outcome::Draw),
        }
    }
}

/// The ending in a player's words: `Draw by stalemate`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().1)
    }
}

impl Game {
    /// How the game stands after the node's move.
    pub fn status(&self, id: NodeId) -> Status {
        let position = self.position(id);
        if !position.has_legal_moves() {
            return if position.is_check() { Status::Checkmate } else { Status::Stalemate };
        }
        if position.is_insufficient_material() {
            return Status::InsufficientMaterial;
        }
        // First, which bounds the moves that are replayed to count repetitions.
        if position.halfmoves() >= 150 {
            return Status::SeventyFiveMoves;
        }
        match (position.halfmoves(), self.repetitions(id)) {
            (_, 5..) => Status::Fivefold,
            (100.., _) => Status::FiftyMoves,
            (_, 3..) => Status::Threefold,
            _ => Status::Ongoing,
        }
    }

    /// How often the node's position has come up on the way to it, this time included.
    pub fn repetitions(&self, id: NodeId) -> usize {
        let last = self.position(id);
        // No position from before a capture or a pawn move can come again.
        let reversible: Vec<_> = self.ancestry(id).take(last.halfmoves() as usize).collect();
        let Some(first) = reversible.last().and_then(|&node| self.parent(node)) else { return 1 };
        let (key, mut position, mut count) = (last.key(), self.position(first), 1);
        for &node in reversible.iter().rev() {
            count += usize::from(position.key() == key);
            position = position.after(self.played(node));
        }
        count
    }
}
