//! The filter: terms separated by commas, each about an effect, a length or moves.

mod phrase;
mod term;
#[cfg(test)]
mod tests;
mod vocabulary;

use super::run::Finding;
use crate::cube::effect::Outline;
use crate::cube::notation::{self, Notation};
use crate::cube::{Move, Size, simplify};
use phrase::Phrase;
use term::Subject;
pub use term::{Term, read_terms};

enum Test {
    Length(usize),
    PiecesOff(usize),
    Effect(Vec<Phrase>),
    /// A move with no amount, which stands for every amount.
    Layers(Move),
    /// Moves in a row, and the notation that they were typed in.
    Moves(Vec<Move>, Notation),
}

pub struct Filter {
    /// Each with whether a result must pass it, or fail it.
    tests: Vec<(Test, bool)>,
    /// The terms that mean nothing.
    pub unreadable: Vec<String>,
}

impl Filter {
    /// `shown` is the cards' notation, which decides whether `17` is a code or a length.
    pub fn new(terms: Vec<Term>, size: Size, shown: Notation) -> Self {
        Self::of_terms(terms, &|subject| Test::of(subject, size, shown))
    }

    /// The solutions of a case all do the same, so a term about an effect means nothing there.
    pub fn for_case(terms: Vec<Term>, size: Size, shown: Notation) -> Self {
        let is_about_moves = |test: &Test| !matches!(test, Test::PiecesOff(_) | Test::Effect(_));
        Self::of_terms(terms, &|subject| Test::of(subject, size, shown).filter(is_about_moves))
    }

    fn of_terms(terms: Vec<Term>, test_of: &dyn Fn(Subject) -> Option<Test>) -> Self {
        let mut filter = Self { tests: Vec::new(), unreadable: Vec::new() };
        for Term { text, excludes, subject } in terms {
            match test_of(subject) {
                Some(test) => filter.tests.push((test, !excludes)),
                None => filter.unreadable.push(text),
            }
        }
        filter
    }

    pub fn allows(&self, finding: &Finding) -> bool {
        self.tests.iter().all(|(test, wanted)| test.is_passed_by(finding) == *wanted)
    }
}

impl Test {
    fn of(subject: Subject, size: Size, shown: Notation) -> Option<Self> {
        match subject {
            Subject::Length(length) => Some(Self::Length(length)),
            Subject::PiecesOff(pieces) => Some(Self::PiecesOff(pieces)),
            Subject::Effect(phrases) => Some(Self::Effect(phrases)),
            Subject::Number(number) => {
                let code = (shown == Notation::Codes).then(|| number.to_string());
                code.and_then(|code| Self::of_moves(&code, size)).or(Some(Self::Length(number)))
            }
            Subject::Moves(text) => Self::of_moves(&text, size),
        }
    }

    fn of_moves(text: &str, size: Size) -> Option<Self> {
        let sequence = notation::parse(text, size).ok()?;
        let has_no_amount = text.ends_with(|last: char| last.is_ascii_alphabetic());
        match (sequence.moves(), sequence.notation()) {
            ([], _) => None,
            (&[only], Notation::Standard) if has_no_amount => Some(Self::Layers(only)),
            (moves, notation) => Some(Self::Moves(moves.to_vec(), notation)),
        }
    }

    fn is_passed_by(&self, finding: &Finding) -> bool {
        let (turns, changes) =
            (&finding.turns, finding.outline().map_or(&[][..], Outline::changes));
        match self {
            Self::Length(length) => turns.len() == *length,
            Self::PiecesOff(pieces) => finding.outline().map(Outline::pieces_off) == Some(*pieces),
            Self::Effect(phrases) => phrases.iter().all(|phrase| phrase.fits(changes)),
            Self::Layers(like) => turns.iter().any(|t| t.with_quarters(1) == like.with_quarters(1)),
            Self::Moves(moves, Notation::Standard) => has_run(turns, moves),
            // On a card, a grid command may be half of a move, or a rotation around one.
            Self::Moves(moves, notation) => {
                let spaced = |moves| format!(" {} ", notation::write(moves, *notation));
                has_run(turns, &simplify(moves)) || spaced(turns).contains(&spaced(moves))
            }
        }
    }
}

fn has_run(turns: &[Move], run: &[Move]) -> bool {
    !run.is_empty() && turns.windows(run.len()).any(|window| window == run)
}
