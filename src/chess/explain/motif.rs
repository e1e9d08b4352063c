//! The tactics that have a name, and where one stands on the board.

use serde::{Deserialize, Serialize};

use crate::chess::Square;

/// A kind of tactic. It is stored under its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motif {
    Mate,
    BackRankMate,
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    TrappedPiece,
    Promotion,
    /// A rook is won for a bishop or a knight.
    Exchange,
}

impl Motif {
    pub const ALL: [Self; 10] = [
        Self::Mate,
        Self::BackRankMate,
        Self::HangingPiece,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::TrappedPiece,
        Self::Promotion,
        Self::Exchange,
    ];

    /// Its name among lichess's puzzle themes. Only `winsExchange` is our own.
    pub fn theme(self) -> &'static str {
        match self {
            Self::Mate => "mate",
            Self::BackRankMate => "backRankMate",
            Self::HangingPiece => "hangingPiece",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discoveredAttack",
            Self::TrappedPiece => "trappedPiece",
            Self::Promotion => "promotion",
            Self::Exchange => "winsExchange",
        }
    }

    pub fn from_theme(theme: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|motif| motif.theme() == theme)
    }
}

/// A motif at its place in a line. An arrow leads from `by` to each target.
///
/// | Motif | `by` | `targets` |
/// |---|---|---|
/// | Either mate | The piece that checks | The king |
/// | Hanging piece, exchange | The piece that is about to capture | Its victim |
/// | Fork | The piece that forks | Two or more, the most valuable first |
/// | Pin, skewer | The bishop, rook or queen | The piece in front, then the one behind |
/// | Discovered attack | The piece that is uncovered | What it now attacks |
/// | Trapped piece | Its attacker | The trapped piece |
/// | Promotion | The pawn, before its last step | The square of promotion |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub motif: Motif,
    /// The index in the line of the move that makes it.
    pub ply: usize,
    /// How many moves of the line are played when the pieces stand on these squares:
    /// `ply` or `ply + 1`.
    pub seen_after: usize,
    pub by: Square,
    pub targets: Vec<Square>,
}
