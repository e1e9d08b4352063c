//! Why a text cannot be read.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Notation;
use crate::cube::Size;

/// A fault in a sequence: its message names the cause, and [`ParseError::span`] the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{cause}")]
pub struct ParseError {
    at: Range<usize>,
    cause: Cause,
}

impl ParseError {
    /// The bytes of the text at fault.
    pub fn span(&self) -> Range<usize> {
        self.at.clone()
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.cause
    }

    pub(crate) fn needs_larger_cube(&self) -> bool {
        matches!(self.cause, Cause::NoSuchLayer { .. } | Cause::NoSuchLine { .. } | Cause::NoMiddle)
    }

    /// Whether the text at fault was being read as a move, and may be a word instead.
    pub(super) fn is_about_a_move(&self) -> bool {
        use Cause::*;
        matches!(
            self.cause,
            UnknownMove(_)
                | UnknownCommand(_)
                | NotACode(_)
                | LookAlike { .. }
                | OtherPuzzle(_)
                | NumberedSlice
                | NoSuchLayer { .. }
                | NoMiddle
                | TwoPrimes
        )
    }

    /// The same fault, placed at the part of a link that held it.
    pub(crate) fn moved_to(self, at: Range<usize>) -> Self {
        Self { at, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Cause {
    #[error("“{0}” is not a move")]
    UnknownMove(String),
    #[error("“{0}” is not a move; if it is a label or a remark, put // before it")]
    UnknownWord(String),
    #[error("“{found}” is a {script} letter that only looks like {latin}; retype it")]
    LookAlike { found: char, script: Script, latin: char },
    #[error("“{0}” is notation for another puzzle")]
    OtherPuzzle(String),
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("this bracket closes nothing")]
    Unopened,
    #[error("this bracket does not match the “{0}” before it")]
    Mismatched(char),
    #[error("a commutator has two parts, and this starts a third")]
    ThirdPart,
    #[error(
        "a conjugate needs square brackets, as in [F: R U]; if this is a label, put // before it"
    )]
    StrayColon,
    #[error("a slash belongs inside square brackets, as in [U/R D R']; a remark starts with //")]
    StraySlash,
    #[error("this quote is never closed")]
    UnclosedQuote,
    #[error("every item of this list needs its quotes")]
    UnquotedItem,
    #[error("this is a second scramble; give one solve at a time, or put // before it")]
    SecondScramble,
    #[error("a link is read only by itself; to keep it as a remark, put // before it")]
    LinkAmongMoves,
    #[error("this comment is never closed with */")]
    UnclosedComment,
    #[error("this prime has no move right before it")]
    StrayPrime,
    #[error("two primes could mean a half turn or none; write 2 or one prime")]
    TwoPrimes,
    #[error("this number has no move right before or after it")]
    StrayNumber,
    #[error("this number is too large")]
    HugeNumber,
    #[error("layers count from 1")]
    LayerZero,
    #[error("a {size} cube has no layer {layer}")]
    NoSuchLayer { size: Size, layer: u32 },
    #[error("a range of layers needs both ends, the lower first, as in 2-3Rw")]
    BadRange,
    #[error("only the faces U, R, F, D, L and B take a layer number")]
    NumberedSlice,
    #[error("a 2×2 cube has no middle layer")]
    NoMiddle,
    #[error("this note says {claimed} moves, but the sequence has {actual}")]
    WrongLength { claimed: u32, actual: u64 },
    #[error("“{0}” is not a grid command; those are R:n, L:n, U:n, D:n, GR, GL, GU and GD")]
    UnknownCommand(String),
    #[error("notations are mixed: this is a grid command, but the text began in standard notation")]
    GridInStandard,
    #[error(
        "notations are mixed: the number {0} is a code, but the text began in standard notation"
    )]
    CodeInStandard(u32),
    #[error(
        "notations are mixed: “{found}” is {}, not {} as the text began with",
        one_move(.notation),
        one_move(.expected)
    )]
    Mixed { found: String, notation: Notation, expected: Notation },
    #[error("“{0}” is not a move code, which is a number such as 49")]
    NotACode(String),
    #[error("the {0} number is missing after the colon")]
    MissingLine(LineKind),
    #[error("a {size} cube has no {kind} {line}; they count from 0")]
    NoSuchLine { size: Size, kind: LineKind, line: u32 },
    #[error("{0} is not a move code; whole-cube turns are 64, 80, 96 and 112, and the rest lower")]
    UnknownCode(u32),
    #[error("the text is over the limit of 1 MB")]
    TooLong,
    #[error("brackets are nested past the limit of 100")]
    TooDeep,
    #[error("this takes the sequence past the limit of 1,000,000 moves")]
    TooManyMoves,
    #[error("this link is for “{0}”, not a cube from 2×2 to 7×7")]
    LinkPuzzle(String),
    #[error(
        "only links to alg.cubing.net, Twizzle, CubeDB, alg.garron.us and Cubemate can be read"
    )]
    LinkSite,
    #[error("this link holds no moves")]
    LinkEmpty,
    #[error("this follows the link; paste the link by itself")]
    AfterLink,
}

impl Cause {
    pub(super) fn at(self, at: Range<usize>) -> ParseError {
        ParseError { at, cause: self }
    }
}

fn one_move(notation: &Notation) -> &'static str {
    match notation {
        Notation::Standard => "a standard move",
        Notation::Grid => "a grid command",
        Notation::Codes => "a numeric code",
    }
}

/// An alphabet with letters that look like those of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Script {
    Cyrillic,
    Greek,
    Cherokee,
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Cyrillic", "Greek", "Cherokee"][*self as usize])
    }
}

/// What the number of a grid command counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LineKind {
    Row,
    Column,
}

impl fmt::Display for LineKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["row", "column"][*self as usize])
    }
}
