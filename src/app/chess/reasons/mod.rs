//! Why a move is bad or good, in the user's language.

use crate::app::chess::letters;
use crate::app::words::{Worded, t};
use crate::chess::Position;
use crate::chess::explain::Motif;
use crate::chess::explain::reason::{Cause, Reason};

/// Whole sentences that name the move, in the user's letters. They fit a move of either side.
pub fn sentence(reason: &Reason, before: &Position) -> String {
    letters::shown(&stored_sentence(reason, before))
}

/// The same with standard letters, for a comment in a game.
pub fn stored_sentence(reason: &Reason, before: &Position) -> String {
    reason.in_english(before).to_string()
}

impl Worded for Cause {
    fn words(&self) -> String {
        match self {
            Self::Tactic(Motif::Mate) => t!("reasons-cause-mate"),
            Self::Tactic(Motif::BackRankMate) => t!("reasons-cause-back-rank"),
            Self::Tactic(Motif::HangingPiece) => t!("reasons-cause-hanging"),
            Self::Tactic(Motif::Fork) => t!("reasons-cause-fork"),
            Self::Tactic(Motif::Pin) => t!("reasons-cause-pin"),
            Self::Tactic(Motif::Skewer) => t!("reasons-cause-skewer"),
            Self::Tactic(Motif::DiscoveredAttack) => t!("reasons-cause-discovery"),
            Self::Tactic(Motif::TrappedPiece) => t!("reasons-cause-trapped"),
            Self::Tactic(Motif::Promotion) => t!("reasons-cause-promotion"),
            Self::Tactic(Motif::Exchange) => t!("reasons-cause-exchange"),
            Self::Material => t!("reasons-cause-material"),
            Self::Stalemate => t!("reasons-cause-stalemate"),
            Self::PerpetualCheck => t!("reasons-cause-perpetual"),
            Self::KingSafety => t!("reasons-cause-king"),
            Self::PassedPawn => t!("reasons-cause-passed-pawn"),
            Self::PawnEnding => t!("reasons-cause-pawn-ending"),
            Self::PawnStructure => t!("reasons-cause-structure"),
        }
        .into()
    }
}
