//! Why a search or a case is refused, in words.

use super::form::FormError;
use super::wording::memory;
use crate::app::words::{Worded, sentences, t};
use crate::cube::effect::sticker_name;
use crate::cube::finder::case::{self, CycleErrorKind, Obstacle};
use crate::cube::finder::{FindError, Query};
use crate::cube::layout::{Layout, PieceKind};
use crate::jobs::cube::find::Refusal;

/// A greater need is not worth a figure.
const MOST_BYTES_NAMED: u64 = 10_000_000_000_000;

impl Worded for FormError {
    fn words(&self) -> String {
        match self {
            Self::Generators { column, error } => {
                t!("find-bad-generators", column, cause = error.words())
            }
            Self::Query(error) => error.words(),
            Self::NoCase => t!("find-no-case").into(),
            Self::Case(_) => t!("find-mend-case").into(),
        }
    }
}

impl Worded for FindError {
    fn words(&self) -> String {
        match *self {
            Self::Length => t!("find-bad-length", most = Query::MOST_MOVES),
            Self::Pieces => t!("find-bad-pieces", most = Query::MOST_PIECES),
            Self::NoMoves => t!("find-no-moves").into(),
            Self::OtherSize(size) => t!("find-other-size", size = size.to_string()),
            Self::EmptyMask => t!("find-nothing-kept").into(),
            Self::FullMask => t!("find-everything-kept").into(),
            Self::TooLarge { needed, limit, longest_that_fits } => {
                let limit = memory(limit);
                let need = if needed > MOST_BYTES_NAMED {
                    t!("find-far-too-large", needed = memory(MOST_BYTES_NAMED), limit)
                } else {
                    t!("find-too-large", needed = memory(needed), limit)
                };
                let advice = match longest_that_fits {
                    Some(count) => t!("find-longest-that-fits", count),
                    None => t!("find-nothing-fits").into(),
                };
                sentences([Some(need), Some(advice)])
            }
            Self::OutOfMemory(bytes) => t!("find-out-of-memory", memory = memory(bytes)),
        }
    }
}

impl Worded for CycleErrorKind {
    fn words(&self) -> String {
        match self {
            Self::TooShort => t!("find-cycle-too-short").into(),
            Self::NoSuchPiece(name, size) => {
                t!("find-cycle-no-such-piece", name, size = size.to_string())
            }
            Self::OtherKind(name) => t!("find-cycle-other-kind", name),
            Self::Repeated(name) => t!("find-cycle-repeated", name),
        }
    }
}

impl Worded for Refusal {
    fn words(&self) -> String {
        match *self {
            Self::OutOfMemory { bytes } => FindError::OutOfMemory(bytes).words(),
            Self::Case(refusal) => refusal.words(),
            Self::BadSettings => t!("find-could-not-start").into(),
        }
    }
}

impl Worded for case::Refusal {
    fn words(&self) -> String {
        match self {
            Self::Length => FindError::Length.words(),
            Self::NoMoves => FindError::NoMoves.words(),
            Self::EmptyMask => t!("find-nothing-counts").into(),
            Self::Solved => t!("find-already-solved").into(),
            Self::SolvedByAuf => t!("find-solved-by-auf").into(),
            Self::OtherHold => t!("find-needs-other-hold").into(),
            Self::Unsolvable(obstacle) => obstacle.words(),
        }
    }
}

impl Worded for Obstacle {
    fn words(&self) -> String {
        let (Self::Stranded(size, sticker)
        | Self::Turned(size, sticker)
        | Self::Order(size, sticker)
        | Self::Orientation(size, sticker)) = *self
        else {
            return t!("find-kinds-conflict").into();
        };
        let piece = Layout::of(size).piece_with(sticker.into());
        let place = sticker_name(size, piece.stickers[0].into());
        let kind = match piece.kind {
            PieceKind::Corner => "corner",
            PieceKind::Edge => "edge",
            PieceKind::Wing => "wing",
            PieceKind::Centre => "centre",
        };
        match self {
            Self::Stranded(..) => t!("find-piece-stranded", kind, place),
            Self::Turned(..) => t!("find-piece-turned", kind, place),
            Self::Order(..) => t!("find-pieces-out-of-order", kind),
            _ => t!("find-some-piece-turned", kind),
        }
    }
}
