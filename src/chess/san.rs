//! Standard algebraic notation, as it is written out.

use std::fmt::{self, Write};

use crate::chess::{Bitboard, CastlingSide, Move, Piece, Position, Role, attacks};

/// A move with all that is needed to write it without its position: `Nbd2`, `exd8=Q+`, `O-O`.
///
/// ```
/// use cubemate::chess::{Position, notation::San};
///
/// let start = Position::start();
/// assert_eq!(San::new(&start, start.parse_uci("g1f3")?).to_string(), "Nf3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct San {
    played: Move,
    role: Role,
    marks: u8,
}

const NAMES_FILE: u8 = 1;
const NAMES_RANK: u8 = 2;
const CHECK: u8 = 4;
const MATE: u8 = 8;

impl San {
    /// Describes a move in its position. One that is not legal there gets no check mark.
    pub fn new(position: &Position, played: Move) -> Self {
        match position.play(played) {
            Ok(after) => Self::between(position, played, &after),
            Err(_) => {
                let role = position.role_at(played.from()).unwrap_or(Role::Pawn);
                Self { played, role, marks: NAMES_FILE | NAMES_RANK }
            }
        }
    }

    pub(crate) fn between(before: &Position, played: Move, after: &Position) -> Self {
        let role = before.role_at(played.from()).filter(|_| !played.is_null());
        let role = role.unwrap_or(Role::Pawn);
        let origin = match role {
            Role::Pawn if played.is_capture() => NAMES_FILE,
            Role::Pawn | Role::King => 0,
            _ => origin_needed(before, played, role),
        };
        let check = match after.is_check() {
            true if after.has_legal_moves() => CHECK,
            true => MATE,
            false => 0,
        };
        Self { played, role, marks: origin | check }
    }

    /// The move itself.
    pub fn to_move(self) -> Move {
        self.played
    }
}

fn origin_needed(position: &Position, played: Move, role: Role) -> u8 {
    let (from, to) = (played.from(), played.to());
    let reaching = attacks::of(Piece::new(position.turn(), role), to, position.occupied());
    let others = reaching & position.pieces(position.turn(), role) & !Bitboard::from(from);
    if others.is_empty() {
        return 0;
    }
    let rivals = position.legal_moves_among(others, to.into());
    if rivals.is_empty() {
        0
    } else if rivals.iter().all(|rival| rival.from().file() != from.file()) {
        NAMES_FILE
    } else if rivals.iter().all(|rival| rival.from().rank() != from.rank()) {
        NAMES_RANK
    } else {
        NAMES_FILE | NAMES_RANK
    }
}

impl fmt::Display for San {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { played, role, marks } = *self;
        if played.is_null() {
            return f.write_str("--");
        }
        if let Some(side) = played.castling_side() {
            f.write_str(if side == CastlingSide::King { "O-O" } else { "O-O-O" })?;
        } else {
            let letters = [
                (role != Role::Pawn).then(|| role.letter()),
                (marks & NAMES_FILE != 0).then(|| played.from().file_char()),
                (marks & NAMES_RANK != 0).then(|| played.from().rank_char()),
                played.is_capture().then_some('x'),
                Some(played.to().file_char()),
                Some(played.to().rank_char()),
                played.promotion().map(|_| '='),
                played.promotion().map(Role::letter),
            ];
            letters.into_iter().flatten().try_for_each(|letter| f.write_char(letter))?;
        }
        match marks & (CHECK | MATE) {
            CHECK => f.write_char('+'),
            MATE => f.write_char('#'),
            _ => Ok(()),
        }
    }
}
