//! A term as it was typed, and what it means in any language.

use serde::{Deserialize, Serialize};

use super::phrase::Phrase;
use super::vocabulary::{Vocabulary, Word};
use crate::text::narrowed;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub(super) text: String,
    pub(super) excludes: bool,
    pub(super) subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Subject {
    /// A length or a code, as the notation on show decides.
    Number(usize),
    Length(usize),
    PiecesOff(usize),
    Effect(Vec<Phrase>),
    /// Whatever is not words. Only the size of a search tells whether it can be read.
    Moves(String),
}

/// The terms of `text`. One that is among the `known` keeps its meaning, since it may have been
/// typed in another language.
pub fn read_terms(text: &str, known: &[Term]) -> Vec<Term> {
    let vocabulary = Vocabulary::present();
    let read = |text: &str| {
        let known = known.iter().find(|term| term.text == text).cloned();
        known.or_else(|| Term::read(text, &vocabulary))
    };
    narrowed(text).split([',', '、']).map(str::trim).filter_map(read).collect()
}

impl Term {
    /// `None` while there is nothing to test, as when only "no" has been typed.
    fn read(text: &str, vocabulary: &Vocabulary) -> Option<Self> {
        let excluded = vocabulary.excluded_by(text);
        let rest = Some(excluded.unwrap_or(text)).filter(|rest| !rest.is_empty())?;
        let in_words = || Subject::of_words(&vocabulary.words_of(rest)?);
        let subject = rest.parse().ok().map(Subject::Number).or_else(in_words);
        Some(Self {
            text: text.into(),
            excludes: excluded.is_some(),
            subject: subject.unwrap_or_else(|| Subject::Moves(rest.into())),
        })
    }
}

impl Subject {
    fn of_words(words: &[Word]) -> Option<Self> {
        let clauses = words.split(|&word| word == Word::And).filter(|clause| !clause.is_empty());
        let phrases: Vec<Phrase> = clauses.map(Phrase::of).collect::<Option<_>>()?;
        match *words {
            [Word::Number(count), ref unit @ ..] | [ref unit @ .., Word::Number(count)]
                if unit.iter().all(|&word| word == Word::Moves) =>
            {
                Some(Self::Length(count))
            }
            [Word::Number(count), Word::Pieces] | [Word::Pieces, Word::Number(count)] => {
                Some(Self::PiecesOff(count))
            }
            _ => (!phrases.is_empty()).then_some(Self::Effect(phrases)),
        }
    }
}
