//! What stops a reader, and what it remarks on, as data. `Display` is the command's English.

use serde::{Deserialize, Serialize};

use super::illegal::Illegal;
use super::language::LanguageName;
use crate::chess::fen::{FenFlaw, FenNote};
use crate::chess::game::{Limit, Outcome};
use crate::chess::{Color, SetupError, Square};

/// A `text` is an [`excerpt`] of the person's own, and a `number` is written `3.` or `3...`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Problem {
    #[error("{0}")]
    OverLimit(Limit),
    #[error("the FEN is malformed: {0}")]
    MalformedFen(FenFlaw),
    #[error("the position is impossible: {0}")]
    ImpossiblePosition(SetupError),
    #[error("this link holds no moves; download the game from that site as PGN, and open that")]
    EmptyLink,
    #[error("this tag cannot be read; a tag looks like [Name \"value\"]")]
    BrokenTag,
    #[error("this comment is never closed")]
    UnclosedComment,
    #[error("this variation is never closed")]
    UnclosedVariation,
    #[error("this bracket closes no variation")]
    StrayBracket,
    #[error("a variation must follow the move that it replaces")]
    EarlyVariation,
    #[error("the variant \"{text}\" is not supported; only chess and Chess960 are")]
    UnsupportedVariant { text: String },
    #[error("\"{text}\" cannot stand among the moves")]
    Misplaced { text: String },
    #[error("{number} \"{text}\" cannot be read as a move")]
    NotAMove { number: String, text: String },
    #[error("{number} \"{text}\" cannot be read: {letter} is not a Latin letter")]
    NotLatin { number: String, text: String, letter: char },
    #[error("{number} {text} is illegal: {reason}")]
    IllegalMove { number: String, text: String, reason: Illegal },
    #[error("{number} {text} is illegal: it is {}'s turn, so a move is missing before it", .turn.name())]
    MissingMove { number: String, text: String, turn: Color },
    #[error("{number} {text} is ambiguous: this could mean {}", .moves.join(" or "))]
    AmbiguousMove { number: String, text: String, moves: Vec<String> },
    #[error("{number} {text} is incomplete: the pawn must promote; name the piece, as in {to}=Q")]
    IncompleteMove { number: String, text: String, to: Square },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoteKind {
    #[error("{0}")]
    Fen(FenNote),
    #[error("{} has more promoted pieces than missing pawns.", .0.name())]
    ExcessMaterial(Color),
    #[error("Only the first of several games was read.")]
    OnlyFirstGame,
    #[error("The numbers start again from 1 on the next line, so a new game does.")]
    NumbersRestart,
    #[error("\"{text}\" is no part of a game, and was left out.")]
    Heading { text: String },
    #[error("\"{text}\" follows the result, and was kept as a comment.")]
    AfterResult { text: String },
    #[error("\"{text}\" follows a semicolon, so it was read as a comment.")]
    AfterSemicolon { text: String },
    #[error("The variation \"{text}\" was placed where its move number says.")]
    VariationMoved { text: String },
    #[error("Move {expected} is numbered {written}; check that none is missing.")]
    OddNumber { expected: u32, written: u32 },
    #[error("The result is given as both {0} and {1}. The first was kept.")]
    TwoResults(Outcome, Outcome),
    #[error("{0}. The rest of that variation was kept as a comment.")]
    VariationAbandoned(Box<Problem>),
    #[error("The piece letters were read as {}.", either(.0))]
    Letters(Vec<LanguageName>),
}

fn either(languages: &[LanguageName]) -> String {
    languages.iter().map(|name| name.in_english()).collect::<Vec<_>>().join(" or ")
}

/// A piece of the person's text, cut to fit in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
