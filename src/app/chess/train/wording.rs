//! Words that several parts of the page share.

use crate::app::chess::analysis::question::numbered_move;
use crate::app::chess::letters::shown;
use crate::app::words::{Worded, t};
use crate::chess::notation::San;
use crate::chess::training::review::Phase;
use crate::chess::{Color, Move, Position};

pub fn i_play(color: Color) -> &'static str {
    color.fold(t!("training-i-play-white"), t!("training-i-play-black"))
}

pub fn written(san: San) -> String {
    shown(&san.to_string())
}

pub fn numbered(position: &Position, played: Move) -> String {
    shown(&numbered_move(position, played))
}

impl Worded for Phase {
    fn words(&self) -> String {
        match self {
            Self::Opening => t!("training-phase-opening"),
            Self::Middlegame => t!("training-phase-middlegame"),
            Self::Endgame => t!("training-phase-endgame"),
        }
        .into()
    }
}
