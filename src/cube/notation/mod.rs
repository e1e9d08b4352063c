//! Sequences as text: standard notation, grid commands and numeric codes.
//!
//! ```
//! use cubemate::cube::{Size, notation::{self, Notation}};
//!
//! let sequence = notation::parse("49 17 33 33", Size::THREE)?;
//! assert_eq!(sequence.notation(), Notation::Codes);
//! assert_eq!(notation::write(sequence.moves(), Notation::Grid), "D:1 L:1 U:1 U:1");
//! assert_eq!(notation::write(sequence.moves(), Notation::Standard), "M E' M' M'");
//! # Ok::<(), notation::ParseError>(())
//! ```

mod error;
mod filler;
mod grid;
mod length_note;
pub(crate) mod link;
mod note;
mod parser;
mod scanner;
mod standard;
mod tree;

use std::fmt::Write;
use std::ops::Range;

use super::{Move, Size};
pub use error::ParseError;
pub(crate) use note::Note;
use tree::Node;

pub(crate) const MAX_TEXT_BYTES: usize = 1_000_000;
const MAX_NESTING: usize = 100;
const MAX_MOVES: u64 = 1_000_000;

/// A way to write moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// WCA and SiGN: `R U' 3Fw2`.
    #[default]
    Standard,
    /// Rows and columns of the front face: `D:1 L:1 GR`.
    Grid,
    /// Grid commands as numbers: `49 17 64`.
    Codes,
}

impl Notation {
    pub(crate) const ALL: [Self; 3] = [Self::Standard, Self::Grid, Self::Codes];

    pub(crate) fn name(self) -> &'static str {
        ["Standard", "Grid", "Codes"][self as usize]
    }
}

/// What a lower-case face letter means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lowercase {
    #[default]
    Wide,
    /// The older reading on big cubes: `r` is `2R`.
    InnerLayer,
    /// Case is ignored: `r` is `R`.
    Face,
}

/// A parsed text: its moves, with brackets expanded, and where each was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sequence {
    notation: Notation,
    tree: Vec<Node>,
    /// The moves as written, in the order of the text.
    tokens: Vec<Token>,
    moves: Vec<Move>,
    /// For each of `moves`, its index in `tokens`.
    origins: Vec<u32>,
    notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub turn: Move,
    pub at: Range<usize>,
}

impl Sequence {
    /// The moves in the order they are made.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The notation that the text was read as.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The bytes of the text that gave the move at `index`.
    pub fn source_of(&self, index: usize) -> Option<Range<usize>> {
        Some(self.tokens[*self.origins.get(index)? as usize].at.clone())
    }

    /// The readings that were a judgement.
    pub(crate) fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The index of a move written at byte `offset`; of a repeated one, the first from `start` on.
    pub(crate) fn move_at(&self, offset: usize, start: usize) -> Option<usize> {
        let token = self.tokens.partition_point(|token| token.at.start <= offset).checked_sub(1)?;
        if offset > self.tokens[token].at.end {
            return None;
        }
        let count = self.origins.len();
        (0..count).map(|i| (start + i) % count).find(|&i| self.origins[i] as usize == token)
    }

    /// The inverse as text, with its brackets kept.
    pub(crate) fn inverse_text(&self) -> String {
        tree::write_inverse(&self.tree, &self.tokens, self.notation)
    }

    /// `text`, which this was parsed from, with each move replaced and all else kept.
    pub(crate) fn replace_moves(&self, text: &str, replace: impl Fn(Move) -> Move) -> String {
        let mut replaced = String::new();
        let mut copied = 0;
        for token in &self.tokens {
            replaced.push_str(&text[copied..token.at.start]);
            // Digits of moves that touch could bind the other way once they are renamed.
            if token.at.start == copied && copied > 0 {
                replaced.push(' ');
            }
            replaced.push_str(&write(&[replace(token.turn)], self.notation));
            copied = token.at.end;
        }
        replaced + &text[copied..]
    }
}

/// Reads a sequence in any of the three notations, as typed or pasted.
///
/// # Errors
///
/// Anything that cannot be read, or is past a limit: 1 MB of text, brackets 100 deep, or
/// 1,000,000 moves once expanded.
pub fn parse(text: &str, size: Size) -> Result<Sequence, ParseError> {
    parse_with(text, size, Lowercase::Wide)
}

pub(crate) fn parse_with(
    text: &str,
    size: Size,
    lowercase: Lowercase,
) -> Result<Sequence, ParseError> {
    parser::parse(text, size, lowercase)
}

/// Writes moves, separated by spaces.
pub fn write(moves: &[Move], notation: Notation) -> String {
    let mut text = String::new();
    // Writing to a String cannot fail.
    let _ = match notation {
        Notation::Standard => moves.iter().try_for_each(|turn| write!(text, "{turn} ")),
        Notation::Grid => grid::commands(moves).iter().try_for_each(|c| write!(text, "{c} ")),
        Notation::Codes => {
            grid::commands(moves).iter().try_for_each(|c| write!(text, "{} ", c.code()))
        }
    };
    text.pop();
    text
}
