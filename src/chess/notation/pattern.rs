//! The form of a typed move, apart from any position.

use arrayvec::ArrayVec;

use super::language::Language;
use crate::chess::{Bitboard, Role};
use crate::text::{is_blank, is_dash};

/// What a text says about a move. A file or rank that it leaves out is left open.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// `None` for bare coordinates, which fit any piece.
    pub role: Option<Role>,
    pub from: Bitboard,
    pub to: Bitboard,
    pub promotion: Option<Role>,
}

/// The text without its capture, check and en passant marks, which never decide anything.
pub fn significant_letters(text: &str) -> Option<ArrayVec<char, 10>> {
    let mut letters = ArrayVec::new();
    for c in text.chars() {
        let is_mark = match c {
            'a'..='w' | '0'..='9' | 'A'..='W' => false,
            'x' | 'X' | 'х' | '×' | ':' | '=' | '/' | '(' | ')' | '.' | '\u{fe0e}' | '\u{fe0f}' => {
                true
            }
            '+' | '#' | '†' | '‡' | '≠' | '!' | '?' => true,
            _ => is_dash(c) || is_blank(c),
        };
        if !is_mark {
            letters.try_push(c).ok()?;
        }
    }
    if let [.., '1'..='8', 'e', 'p'] | [.., '1'..='8', 'E', 'P'] | [.., '1'..='8', 'c', 'h'] =
        letters[..]
    {
        letters.truncate(letters.len() - 2);
    }
    Some(letters)
}

fn file(letter: char) -> Option<Bitboard> {
    let letter = letter.to_ascii_lowercase();
    ('a'..='h').contains(&letter).then(|| Bitboard::file(letter as u8 - b'a'))
}

fn rank(digit: char) -> Option<Bitboard> {
    ('1'..='8').contains(&digit).then(|| Bitboard::rank(digit as u8 - b'1'))
}

fn square(letter: char, digit: char) -> Option<Bitboard> {
    Some(file(letter)? & rank(digit)?)
}

/// A pawn's move, or bare coordinates. A capital is a file only where all of them are, since
/// `Dxc5` and `Bxc3` name pieces.
pub fn without_piece(letters: &[char]) -> Option<Pattern> {
    let pawn = Some(Role::Pawn);
    let (role, from, to) = match *letters {
        [a, b] if a.is_ascii_lowercase() && b.is_ascii_lowercase() && a != b => {
            (pawn, file(a)?, file(b)?)
        }
        [a, r] => (pawn, file(a)?, square(a, r)?),
        // A pawn's push never names its file twice, so `bb3` is the bishop's move.
        [a, b, _] if a.eq_ignore_ascii_case(&b) => return None,
        [a, b, r] if a.is_ascii_lowercase() || (b.is_ascii_uppercase() && a != 'B') => {
            (pawn, file(a)?, square(b, r)?)
        }
        [a, q, b, r] if a.is_ascii_lowercase() || b.is_ascii_uppercase() || "EGH".contains(a) => {
            (None, square(a, q)?, square(b, r)?)
        }
        _ => return None,
    };
    Some(Pattern { role, from, to, promotion: None })
}

pub fn with_piece(letters: &[char], language: Language) -> Option<Pattern> {
    let &[piece, ref origin @ .., a, r] = letters else { return None };
    // A small letter that is a file names a piece only in the case of the English bishop.
    if matches!(piece, 'a' | 'c'..='h') {
        return None;
    }
    let role = language.role(piece)?;
    let from = match *origin {
        [] => Bitboard::FULL,
        [one] => file(one).or_else(|| rank(one))?,
        [letter, digit] => square(letter, digit)?,
        _ => return None,
    };
    Some(Pattern { role: Some(role), from, to: square(a, r)?, promotion: None })
}
