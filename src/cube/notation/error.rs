//! Why a text cannot be read.

use std::ops::Range;

use crate::cube::Size;

/// A fault in a sequence: its message names the cause, and [`ParseError::span`] the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct ParseError {
    at: Range<usize>,
    fault: Fault,
}

impl ParseError {
    /// The bytes of the text at fault.
    pub fn span(&self) -> Range<usize> {
        self.at.clone()
    }

    /// Whether the text at fault was being read as a move, and may be a word instead.
    pub(super) fn is_about_a_move(&self) -> bool {
        use Fault::*;
        matches!(
            self.fault,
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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("“{0}” is not a move")]
    UnknownMove(String),
    #[error("“{0}” is not a move; if it is a label or a remark, put // before it")]
    UnknownWord(String),
    #[error("“{found}” is a {script} letter that only looks like {latin}; retype it")]
    LookAlike { found: char, script: &'static str, latin: char },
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
    #[error("notations are mixed: “{found}” is {notation}, not {expected} as the text began with")]
    Mixed { found: String, notation: &'static str, expected: &'static str },
    #[error("“{0}” is not a move code, which is a number such as 49")]
    NotACode(String),
    #[error("the {0} number is missing after the colon")]
    MissingLine(&'static str),
    #[error("a {size} cube has no {kind} {line}; they count from 0")]
    NoSuchLine { size: Size, kind: &'static str, line: u32 },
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

impl Fault {
    pub fn at(self, at: Range<usize>) -> ParseError {
        ParseError { at, fault: self }
    }
}
