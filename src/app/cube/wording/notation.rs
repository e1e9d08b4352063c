//! What the readers of moves and facelets report, in words.

use crate::app::words::{Worded, t};
use crate::cube::FaceletError;
use crate::cube::notation::{Cause, LineKind, Notation, Note, ParseError, Script};

impl Worded for Notation {
    fn words(&self) -> String {
        match self {
            Self::Standard => t!("notation-standard").into(),
            Self::Grid => t!("notation-grid").into(),
            Self::Codes => t!("notation-codes").into(),
        }
    }
}

fn key(notation: Notation) -> &'static str {
    match notation {
        Notation::Standard => "standard",
        Notation::Grid => "grid",
        Notation::Codes => "codes",
    }
}

/// It has no capital or full stop, since it follows its place and a colon.
impl Worded for ParseError {
    fn words(&self) -> String {
        use Cause::*;
        match self.cause() {
            UnknownMove(text) => t!("notation-unknown-move", text),
            UnknownWord(text) => t!("notation-unknown-word", text),
            OtherPuzzle(text) => t!("notation-other-puzzle", text),
            UnknownCommand(text) => t!("notation-unknown-command", text),
            NotACode(text) => t!("notation-not-a-code", text),
            LinkPuzzle(text) => t!("notation-link-puzzle", text),
            LookAlike { found, script: Script::Cyrillic, latin } => {
                t!("notation-look-alike-cyrillic", found, latin)
            }
            LookAlike { found, script: Script::Greek, latin } => {
                t!("notation-look-alike-greek", found, latin)
            }
            LookAlike { found, script: Script::Cherokee, latin } => {
                t!("notation-look-alike-cherokee", found, latin)
            }
            Mismatched(bracket) => t!("notation-mismatched", bracket),
            NoSuchLayer { size, layer } => {
                t!("notation-no-such-layer", size = size.to_string(), layer = layer.to_string())
            }
            WrongLength { claimed, actual } => t!("notation-wrong-length", claimed, actual),
            CodeInStandard(code) => t!("notation-code-in-standard", code = code.to_string()),
            UnknownCode(code) => t!("notation-unknown-code", code = code.to_string()),
            Mixed { found, notation, expected } => t!(
                "notation-mixed",
                text = found,
                found = key(*notation),
                expected = key(*expected)
            ),
            MissingLine(LineKind::Row) => t!("notation-missing-row").into(),
            NoSuchLine { size, kind: LineKind::Row, line } => {
                t!("notation-no-such-row", size = size.to_string(), line = line.to_string())
            }
            MissingLine(LineKind::Column) => t!("notation-missing-column").into(),
            NoSuchLine { size, kind: LineKind::Column, line } => {
                t!("notation-no-such-column", size = size.to_string(), line = line.to_string())
            }
            Unclosed => t!("notation-unclosed").into(),
            Unopened => t!("notation-unopened").into(),
            ThirdPart => t!("notation-third-part").into(),
            StrayColon => t!("notation-stray-colon").into(),
            StraySlash => t!("notation-stray-slash").into(),
            UnclosedQuote => t!("notation-unclosed-quote").into(),
            UnquotedItem => t!("notation-unquoted-item").into(),
            SecondScramble => t!("notation-second-scramble").into(),
            LinkAmongMoves => t!("notation-link-among-moves").into(),
            UnclosedComment => t!("notation-unclosed-comment").into(),
            StrayPrime => t!("notation-stray-prime").into(),
            TwoPrimes => t!("notation-two-primes").into(),
            StrayNumber => t!("notation-stray-number").into(),
            HugeNumber => t!("notation-huge-number").into(),
            LayerZero => t!("notation-layer-zero").into(),
            BadRange => t!("notation-bad-range").into(),
            NumberedSlice => t!("notation-numbered-slice").into(),
            NoMiddle => t!("notation-no-middle").into(),
            GridInStandard => t!("notation-grid-in-standard").into(),
            TooLong => t!("notation-too-long").into(),
            TooDeep => t!("notation-too-deep").into(),
            TooManyMoves => t!("notation-too-many-moves").into(),
            LinkSite => t!("notation-link-site").into(),
            LinkEmpty => t!("notation-link-empty").into(),
            AfterLink => t!("notation-after-link").into(),
        }
    }
}

/// It has no capital or full stop either.
impl Worded for FaceletError {
    fn words(&self) -> String {
        match self {
            Self::NotAFace { found, .. } => t!("notation-not-a-face", found),
            Self::NotAColour { found, .. } => t!("notation-not-a-colour", found),
            Self::WrongLength(count) => t!("notation-facelet-count", count),
        }
    }
}

/// A whole sentence.
impl Worded for Note {
    fn words(&self) -> String {
        match self {
            Self::LowercaseWide(text) => t!("notation-read-wide", text),
            Self::LowercaseInner(text) => t!("notation-read-inner", text),
            Self::EvenMiddle(text) => t!("notation-read-even-middle", text),
            Self::WideRotation(text) => t!("notation-read-wide-rotation", text),
            Self::DigitsBoundBack(text) => t!("notation-read-digits", text),
            Self::RotationNotRepeat(text) => t!("notation-read-rotation-not-repeat", text),
            Self::CapitalRotation(text) => t!("notation-read-rotation", text),
            Self::BracketRotation(text) => t!("notation-read-old-rotation", text),
            Self::PlainBrackets => t!("notation-read-plain-brackets").into(),
            Self::ChainedConjugate => t!("notation-read-chained-conjugate").into(),
            Self::CommasSeparate => t!("notation-read-comma").into(),
            Self::WordAsMoves(text) => t!("notation-read-word", text),
            Self::Numbering(text) => t!("notation-read-numbering", text),
            Self::Length(text) => t!("notation-read-length", text),
            Self::Repeat(text) => t!("notation-read-repeat", text),
            Self::LineRepeat(text) => t!("notation-read-line-repeat", text),
            Self::BareConjugate(text) => t!("notation-read-bare-conjugate", text),
            Self::Slash => t!("notation-read-slash").into(),
            Self::WidePair(text) => t!("notation-read-wide-pair", text),
            Self::OldSlice(text) => t!("notation-read-old-slice", text),
            Self::QuotedList => t!("notation-read-list").into(),
            Self::Scramble(text) => t!("notation-read-scramble", text),
            Self::Step(text) | Self::Label(text) => t!("notation-read-label", text),
            Self::Time(text) => t!("notation-read-time", text),
        }
    }
}
