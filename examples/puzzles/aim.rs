//! What a run of the finder looks for. Left to chance, most puzzles are forks of about 1200.

use std::ops::Range;
use std::str::FromStr;

use cubemate::chess::mining::{after, gains};
use cubemate::chess::{Bitboard, Color, Move, Position, Role};

use crate::scout;

/// Of [`bustle`], the most in an easy puzzle and the least in a hard one.
const CALM: f32 = 14.0;
const BUSY: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Any,
    Easy,
    Hard,
    Promotion,
    BackRank,
}

impl FromStr for Aim {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "any" => Ok(Self::Any),
            "easy" => Ok(Self::Easy),
            "hard" => Ok(Self::Hard),
            "promotion" => Ok(Self::Promotion),
            "back-rank" => Ok(Self::BackRank),
            _ => Err(format!("{name} is not one of any, easy, hard, promotion and back-rank")),
        }
    }
}

fn pieces(position: &Position) -> usize {
    (position.occupied() ^ position.by_role(Role::Pawn)).len() - 2
}

/// How much there is for the side to move to look at, in about the estimate's proportions.
fn bustle(position: &Position) -> f32 {
    let (mut checks, mut safe_checks, mut safe_captures) = (0_f32, 0_f32, 0_f32);
    for played in position.legal_moves() {
        let is_check = after(position, played).is_check();
        let is_safe = (is_check || played.is_capture()) && gains(position, played, 0);
        checks += f32::from(is_check);
        safe_checks += f32::from(is_check && is_safe);
        safe_captures += f32::from(played.is_capture() && is_safe);
    }
    pieces(position) as f32
        + 9.0 * safe_checks.ln_1p()
        + 5.0 * (checks.ln_1p() + safe_captures.ln_1p())
}

/// The king is on its first rank, with at most one free square in front of it.
fn is_boxed_in(position: &Position, color: Color) -> bool {
    let king = position.king(color);
    let ahead = (-1..=1).filter_map(|files| king.offset(files, color.fold(1, -1)));
    let free = ahead.filter(|&square| !position.by_color(color).contains(square));
    king.rank() == color.back_rank() && free.count() <= 1
}

impl Aim {
    /// Whether the side to move may have such a puzzle, at a glance.
    pub fn is_promising(self, start: &Position) -> bool {
        let wins_in =
            |least, most, quiet| scout::only_win(start, most, quiet).is_some_and(|it| it >= least);
        match self {
            Self::Any if pieces(start) <= 3 => wins_in(2, 3, 2),
            Self::Any => wins_in(2, 2, 1),
            Self::Easy => bustle(start) <= CALM && wins_in(1, 2, 0),
            Self::Hard => bustle(start) >= BUSY && wins_in(2, 2, 1),
            Self::BackRank => is_boxed_in(start, !start.turn()) && scout::mates_in(start, 2),
            Self::Promotion => {
                let far = start.turn().fold([5, 6], [2, 1]).map(Bitboard::rank);
                (start.pieces(start.turn(), Role::Pawn) & (far[0] | far[1])).any()
                    && pieces(start) <= 6
                    && wins_in(2, 3, 2)
            }
        }
    }

    pub fn fits(self, line: &[Move]) -> bool {
        match self {
            Self::Easy | Self::BackRank => true,
            Self::Any | Self::Hard => line.len() > 1,
            Self::Promotion => {
                line.len() > 1 && line.iter().step_by(2).any(|it| it.promotion().is_some())
            }
        }
    }

    pub fn ratings(self) -> Range<u16> {
        match self {
            Self::Any | Self::Promotion | Self::BackRank => 0..u16::MAX,
            Self::Easy => 0..830,
            Self::Hard => 1750..u16::MAX,
        }
    }

    /// A game is given up once it has no more to offer.
    pub fn is_over(self, position: &Position) -> bool {
        match self {
            Self::Hard => pieces(position) < 6,
            Self::BackRank => {
                !Color::ALL.iter().any(|&color| is_boxed_in(position, color))
                    && position.fullmoves() > 15
            }
            _ => false,
        }
    }
}
