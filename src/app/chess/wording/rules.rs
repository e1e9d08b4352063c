//! What the rules say of a move, a position or a game.

use super::side_key;
use crate::app::chess::letters;
use crate::app::words::{self, Worded, t};
use crate::chess::game::{EditError, Limit, Status};
use crate::chess::notation::{Illegal, MoveError, Reason};
use crate::chess::{Piece, SetupError};

impl Worded for MoveError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable => t!("chess-move-unreadable").into(),
            Self::Illegal(reason) => reason.words(),
            Self::Ambiguous(moves) => {
                let moves: Vec<String> = moves.iter().copied().map(letters::san).collect();
                t!("chess-move-ambiguous", moves = words::choice(&moves))
            }
            Self::MissingPromotion { to, .. } => {
                t!("chess-move-needs-promotion", example = letters::shown(&format!("{to}=Q")))
            }
        }
    }
}

impl Worded for Illegal {
    fn words(&self) -> String {
        match self.0 {
            Reason::Empty(square) => t!("chess-illegal-empty", square = square.to_string()),
            Reason::NotTheirTurn(color) => t!("chess-illegal-turn", side = side_key(color)),
            Reason::NoSuchPiece(Piece { color, role }) => {
                t!("chess-illegal-no-such-piece", side = side_key(color), role = role.name())
            }
            Reason::NoneReaches(role, Some(square)) => {
                t!("chess-illegal-none-reaches", role = role.name(), square = square.to_string())
            }
            Reason::NoneReaches(role, None) => {
                t!("chess-illegal-none-captures", role = role.name())
            }
            Reason::WrongShape(role) => t!("chess-illegal-shape", role = role.name()),
            Reason::Occupied(role, square) => {
                t!("chess-illegal-occupied", role = role.name(), square = square.to_string())
            }
            Reason::Blocked(role, square) => {
                t!("chess-illegal-blocked", role = role.name(), square = square.to_string())
            }
            Reason::Pinned(role) => t!("chess-illegal-pinned", role = role.name()),
            Reason::KingAttacked(square) => {
                t!("chess-illegal-king-attacked", square = square.to_string())
            }
            Reason::CrossesAttack(square) => {
                t!("chess-illegal-crosses-attack", square = square.to_string())
            }
            Reason::PassInCheck => t!("chess-illegal-pass-in-check").into(),
            Reason::AfterStalemate => t!("chess-illegal-after-stalemate").into(),
            Reason::AfterCheckmate => t!("chess-illegal-after-checkmate").into(),
            Reason::BadPromotion => t!("chess-illegal-bad-promotion").into(),
            Reason::EarlyPromotion => t!("chess-illegal-early-promotion").into(),
            Reason::KingLeap => t!("chess-illegal-king-leap").into(),
            Reason::SameSquare => t!("chess-illegal-same-square").into(),
            Reason::StillInCheck => t!("chess-illegal-still-in-check").into(),
            Reason::NothingToCapture => t!("chess-illegal-nothing-to-capture").into(),
            Reason::EnPassantIntoCheck => t!("chess-illegal-en-passant-into-check").into(),
            Reason::EnPassantTooLate => t!("chess-illegal-en-passant-too-late").into(),
            Reason::KingMoved => t!("chess-illegal-king-moved").into(),
            Reason::RookGone => t!("chess-illegal-rook-gone").into(),
            Reason::RookMoved => t!("chess-illegal-rook-moved").into(),
            Reason::KingOrRookMoved => t!("chess-illegal-king-or-rook-moved").into(),
            Reason::CastlingInCheck => t!("chess-illegal-castling-in-check").into(),
        }
    }
}

impl Worded for SetupError {
    fn words(&self) -> String {
        match *self {
            Self::NoKing { color } => t!("chess-setup-no-king", side = side_key(color)),
            Self::SeveralKings { color, .. } => {
                t!("chess-setup-several-kings", side = side_key(color))
            }
            Self::TooManyPawns { color } => {
                t!("chess-setup-too-many-pawns", side = side_key(color))
            }
            Self::TooManyPieces { color } => {
                t!("chess-setup-too-many-pieces", side = side_key(color))
            }
            Self::PawnOnBackRank { square } => {
                t!("chess-setup-pawn-on-back-rank", square = square.to_string())
            }
            Self::KingsTouch { .. } => t!("chess-setup-kings-touch").into(),
            Self::WaitingSideInCheck { color, .. } => {
                t!("chess-setup-waiting-in-check", side = side_key(color))
            }
            Self::ImpossibleCheck { .. } => t!("chess-setup-impossible-check").into(),
            Self::Castling { rook: square } => {
                t!("chess-setup-castling", square = square.to_string())
            }
            Self::EnPassant { square } => t!("chess-setup-en-passant", square = square.to_string()),
        }
    }
}

impl Worded for EditError {
    fn words(&self) -> String {
        match self {
            Self::IllegalMove => t!("chess-edit-illegal-move").into(),
            Self::NoSuchNode => t!("chess-edit-no-such-node").into(),
            Self::TagName => t!("chess-edit-tag-name").into(),
            Self::DerivedTag => t!("chess-edit-derived-tag").into(),
            Self::TooLarge(limit) => limit.words(),
        }
    }
}

impl Worded for Limit {
    fn words(&self) -> String {
        match self {
            Self::FileBytes => t!("chess-limit-file-bytes", most = self.maximum() / 1_000_000),
            Self::GameBytes => t!("chess-limit-game-bytes", most = self.maximum() / 1_000_000),
            Self::Plies => t!("chess-limit-plies", most = self.maximum()),
            Self::Nodes => t!("chess-limit-nodes", most = self.maximum()),
            Self::Depth => t!("chess-limit-depth", most = self.maximum()),
            Self::Tags => t!("chess-limit-tags", most = self.maximum()),
        }
    }
}

impl Worded for Status {
    fn words(&self) -> String {
        match self {
            Self::Checkmate => t!("chess-status-checkmate").into(),
            Self::Stalemate => t!("chess-status-stalemate").into(),
            Self::InsufficientMaterial => t!("chess-status-insufficient-material").into(),
            Self::SeventyFiveMoves => t!("chess-status-seventy-five-moves").into(),
            Self::Fivefold => t!("chess-status-fivefold").into(),
            Self::FiftyMoves => t!("chess-status-fifty-moves").into(),
            Self::Threefold => t!("chess-status-threefold").into(),
            Self::Ongoing => t!("chess-status-ongoing").into(),
        }
    }
}
