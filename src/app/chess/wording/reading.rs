//! What the readers of PGN and FEN report. Moves keep their standard letters here, since the person
//! has a file to mend.

use super::side_key;
use crate::app::words::{self, Worded, t};
use crate::chess::FenError;
use crate::chess::fen::{FenFlaw, FenNote};
use crate::chess::notation::{LanguageName, Note, NoteKind, Problem, ReadError};

/// With its line and column. Its `problem` has the words without them.
impl Worded for ReadError {
    fn words(&self) -> String {
        let (line, column) = (self.line.to_string(), self.column.to_string());
        t!("pgn-error", line, column, reason = self.problem.words())
    }
}

impl Worded for Problem {
    fn words(&self) -> String {
        match self {
            Self::OverLimit(limit) => limit.words(),
            Self::MalformedFen(flaw) => t!("pgn-malformed-fen", reason = flaw.words()),
            Self::ImpossiblePosition(error) => {
                t!("pgn-impossible-position", reason = error.words())
            }
            Self::EmptyLink => t!("pgn-empty-link").into(),
            Self::BrokenTag => t!("pgn-broken-tag").into(),
            Self::UnclosedComment => t!("pgn-unclosed-comment").into(),
            Self::UnclosedVariation => t!("pgn-unclosed-variation").into(),
            Self::StrayBracket => t!("pgn-stray-bracket").into(),
            Self::EarlyVariation => t!("pgn-early-variation").into(),
            Self::UnsupportedVariant { text } => t!("pgn-unsupported-variant", text),
            Self::Misplaced { text } => t!("pgn-misplaced", text),
            Self::NotAMove { number, text } => t!("pgn-not-a-move", number, text),
            Self::NotLatin { number, text, letter } => t!("pgn-not-latin", number, text, letter),
            Self::IllegalMove { number, text, reason } => {
                t!("pgn-illegal-move", number, text, reason = reason.words())
            }
            Self::MissingMove { number, text, turn } => {
                t!("pgn-missing-move", number, text, side = side_key(*turn))
            }
            Self::AmbiguousMove { number, text, moves } => {
                let reason = t!("chess-move-ambiguous", moves = words::choice(moves));
                t!("pgn-ambiguous-move", number, text, reason)
            }
            Self::IncompleteMove { number, text, to } => {
                let reason = t!("chess-move-needs-promotion", example = format!("{to}=Q"));
                t!("pgn-incomplete-move", number, text, reason)
            }
        }
    }
}

impl Worded for Note {
    fn words(&self) -> String {
        match &self.0 {
            NoteKind::OnlyFirstGame => t!("pgn-note-only-first-game").into(),
            NoteKind::NumbersRestart => t!("pgn-note-numbers-restart").into(),
            NoteKind::Heading { text } => t!("pgn-note-heading", text),
            NoteKind::AfterResult { text } => t!("pgn-note-after-result", text),
            NoteKind::AfterSemicolon { text } => t!("pgn-note-after-semicolon", text),
            NoteKind::VariationMoved { text } => t!("pgn-note-variation-moved", text),
            NoteKind::Fen(note) => note.words(),
            NoteKind::ExcessMaterial(color) => {
                t!("pgn-note-excess-material", side = side_key(*color))
            }
            NoteKind::OddNumber { expected, written } => t!(
                "pgn-note-odd-number",
                expected = expected.to_string(),
                written = written.to_string()
            ),
            NoteKind::TwoResults(first, second) => {
                t!("pgn-note-two-results", first = first.as_str(), second = second.as_str())
            }
            NoteKind::VariationAbandoned(problem) => {
                t!("pgn-note-variation-abandoned", reason = problem.words())
            }
            NoteKind::Letters(languages) => {
                let names: Vec<String> = languages.iter().map(Worded::words).collect();
                t!("pgn-note-letters", languages = words::choice(&names))
            }
        }
    }
}

impl Worded for LanguageName {
    fn words(&self) -> String {
        match self {
            Self::English => t!("pgn-language-english").into(),
            Self::German => t!("pgn-language-german").into(),
            Self::Dutch => t!("pgn-language-dutch").into(),
            Self::French => t!("pgn-language-french").into(),
            Self::SpanishOrItalian => t!("pgn-language-spanish-or-italian").into(),
            Self::Russian => t!("pgn-language-russian").into(),
        }
    }
}

/// A malformed FEN gives only its place. `fen::parse` also gives the [`FenFlaw`].
impl Worded for FenError {
    fn words(&self) -> String {
        match self {
            Self::Malformed { at, .. } => t!("pgn-fen-unreadable", column = at.start + 1),
            Self::Impossible(error) => error.words(),
        }
    }
}

impl Worded for FenFlaw {
    fn words(&self) -> String {
        match self {
            Self::Empty => t!("pgn-fen-empty").into(),
            Self::Turn => t!("pgn-fen-turn").into(),
            Self::Castling => t!("pgn-fen-castling").into(),
            Self::EnPassant => t!("pgn-fen-en-passant").into(),
            Self::Counter => t!("pgn-fen-counter").into(),
            Self::TooManyFields => t!("pgn-fen-too-many-fields").into(),
            Self::Ranks(count) => t!("pgn-fen-ranks", count),
            Self::RankLength { rank, squares } => t!("pgn-fen-rank-length", rank, squares),
            Self::Letter(letter) => t!("pgn-fen-letter", letter),
        }
    }
}

impl Worded for FenNote {
    fn words(&self) -> String {
        match self {
            Self::WhiteToMoveAssumed => t!("pgn-note-white-to-move-assumed").into(),
            Self::CastlingDropped => t!("pgn-note-castling-dropped").into(),
            Self::Chess960Assumed => t!("pgn-note-chess960-assumed").into(),
            Self::OperationsIgnored => t!("pgn-note-operations-ignored").into(),
            Self::FieldMissing => t!("pgn-note-field-missing").into(),
            Self::EnPassantDropped => t!("pgn-note-en-passant-dropped").into(),
            Self::SemicolonIgnored => t!("pgn-note-semicolon-ignored").into(),
        }
    }
}
