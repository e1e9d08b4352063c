//! What a reader reports: faults that stop it, and remarks that do not.

use std::fmt;
use std::ops::Range;

use super::problem::{NoteKind, Problem};
use crate::chess::Setup;

/// The kind of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Cause {
    /// More than one legal move fits.
    AmbiguousMove,
    /// No legal move fits.
    IllegalMove,
    /// A pawn reaches the last rank, and no piece is named.
    MissingPromotion,
    /// Text that is neither a move nor any other part of a game.
    UnreadableMove,
    /// No game could reach the starting position.
    ImpossiblePosition,
    /// The starting position is not in FEN.
    MalformedFen,
    /// The game is neither chess nor Chess960.
    UnsupportedVariant,
    /// The text is past a [`Limit`](crate::chess::game::Limit).
    OverLimit,
}

impl Cause {
    /// A name for programs, such as `illegal-move`.
    pub fn name(self) -> &'static str {
        match self {
            Self::AmbiguousMove => "ambiguous-move",
            Self::IllegalMove => "illegal-move",
            Self::MissingPromotion => "missing-promotion",
            Self::UnreadableMove => "unreadable-move",
            Self::ImpossiblePosition => "impossible-position",
            Self::MalformedFen => "malformed-fen",
            Self::UnsupportedVariant => "unsupported-variant",
            Self::OverLimit => "over-limit",
        }
    }
}

/// Where and why reading a game stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct ReadError {
    /// The kind of fault.
    pub cause: Cause,
    /// The fault in a player's words, with the move and its number.
    pub message: String,
    /// The bytes at fault.
    pub at: Range<usize>,
    /// The line on which they start, from 1.
    pub line: usize,
    /// Their column, from 1 and in characters.
    pub column: usize,
    /// What `message` says. It is boxed because every step of the reader returns a `Result`.
    pub(crate) problem: Box<Problem>,
}

impl ReadError {
    /// Line and column are left to [`Place::locate`], since finding them takes a pass over the text.
    pub(super) fn new(at: Range<usize>, problem: Problem) -> Self {
        let cause = match problem {
            Problem::OverLimit(_) => Cause::OverLimit,
            Problem::MalformedFen(_) => Cause::MalformedFen,
            Problem::ImpossiblePosition(_) => Cause::ImpossiblePosition,
            Problem::UnsupportedVariant { .. } => Cause::UnsupportedVariant,
            Problem::IllegalMove { .. } | Problem::MissingMove { .. } => Cause::IllegalMove,
            Problem::AmbiguousMove { .. } => Cause::AmbiguousMove,
            Problem::IncompleteMove { .. } => Cause::MissingPromotion,
            _ => Cause::UnreadableMove,
        };
        let message = problem.to_string();
        Self { cause, message, at, line: 1, column: 1, problem: Box::new(problem) }
    }
}

/// A line and column that only move forward, so that a file full of faults is passed over once.
pub struct Place {
    offset: usize,
    line: usize,
    column: usize,
}

impl Place {
    pub const START: Self = Self { offset: 0, line: 1, column: 1 };

    pub fn locate(&mut self, text: &str, error: &mut ReadError) {
        let passed = text.get(self.offset..).unwrap_or_default();
        let distance = passed.floor_char_boundary(error.at.start.saturating_sub(self.offset));
        let (lines, column) = crate::text::line_and_column(passed, distance);
        self.column = if lines == 1 { self.column + column - 1 } else { column };
        self.line += lines - 1;
        self.offset += distance;
        (error.line, error.column) = (self.line, self.column);
    }
}

/// Something that the reader assumed or noticed, which the person should be told.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Note(pub(crate) NoteKind);

impl Note {
    /// [`Setup::material_warning`], as a note.
    pub(crate) fn on_material(setup: &Setup) -> Option<Self> {
        setup.side_with_excess_material().map(NoteKind::ExcessMaterial).map(Self)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
