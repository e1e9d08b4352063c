//! Why a move is bad or good, in the user's language.

mod point;
#[cfg(test)]
mod tests;

pub use self::point::placed;
use crate::app::chess::letters;
use crate::app::words::{self, Worded, t};
use crate::chess::explain::Motif;
use crate::chess::explain::reason::{Cause, Gain, Reason, Voice};
use crate::chess::{Position, Role};

/// Whole sentences that name the move, in the user's letters. They fit a move of either side.
pub fn sentence(reason: &Reason, before: &Position) -> String {
    told(reason, &letters::shown(&reason.played(before)), &letters::shown(&reason.quoted(before)))
}

/// The same with standard letters, for a comment in a game.
pub fn stored_sentence(reason: &Reason, before: &Position) -> String {
    told(reason, &reason.played(before), &reason.quoted(before))
}

fn told(reason: &Reason, played: &str, moves: &str) -> String {
    let result = reason.untold_gain().map(material).map(|gain| match reason.voice {
        Voice::Allows | Voice::Ignores => t!("reasons-costs", gain),
        Voice::Misses | Voice::Achieves => t!("reasons-gains", gain),
    });
    words::sentences([Some(point::sentence(reason, played, moves)), result])
}

/// Such as `a rook and two pawns for a knight`.
fn material(gain: Gain) -> String {
    let pieces = |counts: Vec<(Role, u32)>| {
        let name = |(role, count): (Role, u32)| t!("reasons-pieces", role = role.name(), count);
        words::list(&Vec::from_iter(counts.into_iter().map(name)))
    };
    if !gain.is_exact {
        t!("reasons-some-material").into()
    } else if gain.given().is_empty() {
        pieces(gain.won())
    } else {
        t!("reasons-trade", won = pieces(gain.won()), given = pieces(gain.given()))
    }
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
            Self::PieceActivity => t!("reasons-cause-activity"),
            Self::QueenTrade => t!("reasons-cause-queen-trade"),
        }
        .into()
    }
}
