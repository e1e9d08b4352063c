//! Readings that were a judgement, so that the reader can be told.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    LowercaseWide(char),
    LowercaseInner(char),
    EvenMiddle(char),
    WideRotation(String),
    /// The move that took the digits.
    DigitsBoundBack(String),
    RotationNotRepeat(String),
    CapitalRotation(char),
    BracketRotation(String),
    PlainBrackets,
    ChainedConjugate,
    CommasSeparate,
    WordAsMoves(String),
    Numbering(String),
    Length(String),
    Repeat(String),
    LineRepeat(String),
    /// The setup and its colon.
    BareConjugate(String),
    Slash,
    WidePair(String),
    OldSlice(String),
    QuotedList,
    Scramble(String),
    /// A label that names a known step.
    Step(String),
    Label(String),
    Time(String),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (subject, reading): (&dyn fmt::Display, _) = match self {
            Self::LowercaseWide(letter) => (letter, "a wide turn of two layers"),
            Self::LowercaseInner(letter) => (letter, "one inner layer"),
            Self::EvenMiddle(letter) => {
                (letter, "all the inner layers, as this cube has no middle one")
            }
            Self::WideRotation(text) => (text, "a rotation, as it turns every layer"),
            Self::DigitsBoundBack(text) => {
                (text, "one move: digits belong to the move before them")
            }
            Self::RotationNotRepeat(text) => (text, "a rotation; to repeat a group, write (R U)2"),
            Self::CapitalRotation(letter) => (letter, "a rotation"),
            Self::BracketRotation(text) => (text, "a rotation, in the older WCA notation"),
            Self::PlainBrackets => (&"[…]", "a plain group, as it has no comma or colon"),
            Self::ChainedConjugate => (&"[A: B, C]", "[A: [B, C]]"),
            Self::CommasSeparate => (&",", "a space; a commutator needs square brackets"),
            Self::WordAsMoves(text) => (text, "one move a letter; put // before a remark"),
            Self::Numbering(text) => (text, "numbering, not a move"),
            Self::Length(text) => (text, "a length note, not a move"),
            Self::Repeat(text) => (text, "a repeat of the group before it, not a rotation"),
            Self::LineRepeat(text) => (text, "a repeat of the line so far, not a rotation"),
            Self::BareConjugate(text) => (text, "a setup, which is undone at the end of its line"),
            Self::Slash => (&"[A/B]", "A B A2 B' A"),
            Self::WidePair(text) => (text, "one wide turn, in the older notation"),
            Self::OldSlice(text) => (text, "two opposite faces turned together: Rs is R L'"),
            Self::QuotedList => (&"['…', '…']", "a list of moves, not a commutator"),
            Self::Scramble(text) => (text, "the start of the scramble, which comes first"),
            Self::Step(text) | Self::Label(text) => (text, "a label, not as moves"),
            Self::Time(text) => (text, "a time, not a move"),
        };
        write!(f, "Read “{subject}” as {reading}.")
    }
}

/// Keeps the first note of each kind.
#[derive(Default)]
pub(super) struct Notes(pub Vec<Note>);

impl Notes {
    pub fn add(&mut self, note: Note) {
        let kind = std::mem::discriminant(&note);
        if !self.0.iter().any(|kept| std::mem::discriminant(kept) == kind) {
            self.0.push(note);
        }
    }
}
