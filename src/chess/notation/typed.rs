//! One move as people type it: what its form means in a position.

use serde::{Deserialize, Serialize};

use super::error::Cause;
use super::illegal::{self, Illegal};
use super::language::{ENGLISH, Language, OTHERS, ROMANCE};
use super::pattern::{Pattern, significant_letters, with_piece, without_piece};
use crate::chess::san::San;
use crate::chess::{Bitboard, CastlingSide, Move, Position, Role, Square};
use crate::text::{is_blank, is_dash};

/// Why a text is not a move in a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It does not have the form of a move.
    #[error("this cannot be read as a move")]
    Unreadable,
    /// No legal move fits it.
    #[error("{0}")]
    Illegal(Illegal),
    /// These legal moves all fit it.
    #[error("this could mean {}", alternatives(.0))]
    Ambiguous(Vec<San>),
    /// A pawn reaches the last rank, and no piece is named.
    #[error("the pawn must promote; name the piece, as in {to}=Q")]
    MissingPromotion {
        /// Where the pawn stands.
        from: Square,
        /// Where it promotes.
        to: Square,
    },
}

fn alternatives(moves: &[San]) -> String {
    moves.iter().map(San::to_string).collect::<Vec<_>>().join(" or ")
}

impl MoveError {
    /// The kind of fault.
    pub fn cause(&self) -> Cause {
        match self {
            Self::Unreadable => Cause::UnreadableMove,
            Self::Illegal(_) => Cause::IllegalMove,
            Self::Ambiguous(_) => Cause::AmbiguousMove,
            Self::MissingPromotion { .. } => Cause::MissingPromotion,
        }
    }
}

/// Reads one move in SAN, long algebraic, UCI or figurines, however loosely it is typed. A piece
/// letter that English lacks is read as German, Dutch, French, Spanish, Italian or Russian.
///
/// ```
/// use cubemate::chess::{Position, notation::read_move};
///
/// let start = Position::start();
/// for text in ["Nf3", "nf3", "g1f3", "g1 f3", "Ng1-f3+", "♘f3", "Sf3"] {
///     assert_eq!(read_move(&start, text), Ok(start.parse_uci("g1f3").unwrap()));
/// }
/// let error = read_move(&start, "Bc4").unwrap_err();
/// assert_eq!(error.to_string(), "the pawn on e2 is in the way");
/// ```
///
/// # Errors
/// Unless exactly one legal move fits the text.
pub fn read_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    let text = without_number(text);
    let readings =
        [ENGLISH].into_iter().chain(OTHERS).map(|tongue| resolve(position, text, tongue));
    let mut readable = readings.filter(|reading| *reading != Err(MoveError::Unreadable));
    readable.next().unwrap_or(Err(MoveError::Unreadable))
}

fn without_number(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_ascii_whitespace() || is_blank(c));
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    match unnumbered.starts_with(['.', '…']) {
        true => unnumbered.trim_start_matches(['.', '…', ' ']),
        false => text,
    }
}

/// The piece letters of someone who types one move at a time. Only `R` depends on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Letters {
    English,
    /// French, Spanish or Italian, in which `R` is the king.
    Romance,
}

impl Letters {
    /// As [`read_move`], with `R` as in these letters.
    pub fn read_move(self, position: &Position, text: &str) -> Result<Move, MoveError> {
        match self == Self::Romance && Self::matter_to(text) {
            true => resolve(position, without_number(text), ROMANCE[0]),
            false => read_move(position, text),
        }
    }

    /// Whether the text starts with the letter that has two meanings.
    pub fn matter_to(text: &str) -> bool {
        without_number(text).starts_with(['R', 'r'])
    }

    /// The letters in which `played` was typed, if its text tells.
    pub fn of_move(position: &Position, text: &str, played: Move) -> Option<Self> {
        let reads = |language| resolve(position, without_number(text), language) == Ok(played);
        match (reads(ENGLISH), ROMANCE.into_iter().any(reads)) {
            _ if Self::matter_to(text) => None,
            (true, false) => Some(Self::English),
            (false, true) => Some(Self::Romance),
            _ => None,
        }
    }
}

/// A short cut for correct English SAN other than castling and promotion; `None` for all else.
pub fn plain_san(position: &Position, text: &[u8]) -> Option<Move> {
    let (role, text) = match text {
        [b'N', rest @ ..] => (Role::Knight, rest),
        [b'B', rest @ ..] => (Role::Bishop, rest),
        [b'R', rest @ ..] => (Role::Rook, rest),
        [b'Q', rest @ ..] => (Role::Queen, rest),
        [b'K', rest @ ..] => (Role::King, rest),
        _ => (Role::Pawn, text),
    };
    let ([origin @ .., file, rank, b'+'] | [origin @ .., file, rank]) = text else { return None };
    let to = Square::from_ascii(*file, *rank)?;
    let from = match *origin {
        [] | [b'x'] if role == Role::Pawn => Bitboard::file(to.file()),
        [] | [b'x'] => Bitboard::FULL,
        [same, ..] if role == Role::Pawn && same == *file => return None,
        [file @ b'a'..=b'h'] | [file @ b'a'..=b'h', b'x'] => Bitboard::file(file - b'a'),
        _ => return None,
    };
    match *position.legal_moves_among(from & position.by_role(role), to.into()) {
        [only] if only.castling_rook().is_none() => Some(only),
        _ => None,
    }
}

pub fn resolve(position: &Position, text: &str, language: Language) -> Result<Move, MoveError> {
    let mut letters = significant_letters(text).ok_or(MoveError::Unreadable)?;
    language.shorten_king(&mut letters);
    let is_o = |c: &char| matches!(c, 'O' | 'o' | '0' | 'О' | 'о' | 'Ο' | 'ο');
    match letters[..] {
        [] if matches!(text.chars().filter(|&c| is_dash(c)).count(), 2 | 3) => {
            return pass(position);
        }
        ['Z', '0']
        | ['<', '>']
        | ['0', '0', '0', '0']
        | ['@', '@', '@', '@']
        | ['n', 'u', 'l', 'l'] => {
            return pass(position);
        }
        [_, _] if letters.iter().all(is_o) => return castle(position, CastlingSide::King),
        [_, _, _] if letters.iter().all(is_o) => return castle(position, CastlingSide::Queen),
        ['1'..='8', '1'..='8', '1'..='8', '1'..='8', ..] => return numeric(position, &letters),
        _ => {}
    }
    let (squares, promotion) = match &letters[..] {
        [squares @ .., '1'..='8', last] if !last.is_ascii_digit() => {
            (&letters[..=squares.len()], language.role(*last))
        }
        [squares @ .., last] if squares.len() == 2 && text.contains('=') => {
            (squares, language.role(*last))
        }
        all => (all, None),
    };
    if promotion.is_none() && squares.len() < letters.len() {
        return Err(MoveError::Unreadable);
    }
    let readings = [without_piece(squares), with_piece(squares, language)];
    let mut fault = MoveError::Unreadable;
    for pattern in readings.into_iter().flatten() {
        let pattern = Pattern { promotion, ..pattern };
        match find(position, pattern) {
            Some(found) => return found,
            // Of a pawn and a bishop that both fail, blame the one that has a piece to speak of.
            None if !matches!(&fault, MoveError::Illegal(why) if why.blames_a_piece()) => {
                fault = MoveError::Illegal(illegal::explain(position, pattern));
            }
            None => {}
        }
    }
    Err(fault)
}

/// Correspondence chess numbers the files too, and the promotions from 1: `5254` is `e2e4`.
fn numeric(position: &Position, digits: &[char]) -> Result<Move, MoveError> {
    let promotion = match *digits {
        [_, _, _, _] => None,
        [_, _, _, _, piece @ '1'..='4'] => Some(Role::PROMOTIONS[piece as usize - '1' as usize]),
        _ => return Err(MoveError::Unreadable),
    };
    let square =
        |at: usize| Square::at(digits[at] as u8 - b'1', digits[at + 1] as u8 - b'1').into();
    let pattern = Pattern { role: None, from: square(0), to: square(2), promotion };
    find(position, pattern)
        .unwrap_or_else(|| Err(MoveError::Illegal(illegal::explain(position, pattern))))
}

/// `None` when no legal move fits.
fn find(position: &Position, pattern: Pattern) -> Option<Result<Move, MoveError>> {
    let Pattern { role, from, to, promotion } = pattern;
    let movers = from & role.map_or(Bitboard::FULL, |role| position.by_role(role));
    let moves = position.legal_moves_among(movers, to);
    // The king castles by way of squares only when its own is given.
    let names_origin = from.len() == 1;
    let fits = |candidate: &Move| match candidate.promotion() {
        Some(piece) => piece == promotion.unwrap_or(Role::Queen),
        None => promotion.is_none() && (names_origin || candidate.castling_side().is_none()),
    };
    let mut fitting = moves.iter().copied().filter(fits);
    Some(match (fitting.next(), fitting.next()) {
        (Some(only), None) if only.promotion() == promotion => Ok(only),
        (Some(only), None) => Err(MoveError::MissingPromotion { from: only.from(), to: only.to() }),
        (Some(_), Some(_)) => {
            let all = moves.iter().copied().filter(fits);
            Err(MoveError::Ambiguous(all.map(|one| San::new(position, one)).collect()))
        }
        (None, _) if names_origin => {
            Ok(position.find_move(movers.first()?, to.first()?, promotion)?)
        }
        (None, _) => return None,
    })
}

fn castle(position: &Position, side: CastlingSide) -> Result<Move, MoveError> {
    position
        .castling_move(side)
        .ok_or_else(|| MoveError::Illegal(illegal::castling(position, side)))
}

fn pass(position: &Position) -> Result<Move, MoveError> {
    match position.is_check() {
        true => Err(MoveError::Illegal(illegal::passing_in_check())),
        false => Ok(Move::NULL),
    }
}
