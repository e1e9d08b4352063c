//! One thing that a result must do to its pieces.

use serde::{Deserialize, Serialize};

use super::vocabulary::Word;
use crate::cube::effect::Change;
use crate::cube::layout::PieceKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Cycles,
    Swaps,
    Twists,
    Flips,
}

/// Such as "swaps two pairs of edges", of which any part may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    verb: Option<Verb>,
    sets: Option<usize>,
    pieces: Option<usize>,
    kind: Option<PieceKind>,
}

impl Phrase {
    /// The words may come in any order. `None` if they say one thing twice, as the codes `49 17`
    /// would.
    pub fn of(words: &[Word]) -> Option<Self> {
        let mut phrase = Self::default();
        for (place, &word) in words.iter().enumerate() {
            let counts_sets = matches!(words.get(place + 1), Some(Word::Sets | Word::Pairs));
            let repeats = match word {
                Word::Number(number) if counts_sets => phrase.sets.replace(number).is_some(),
                Word::Number(number) => phrase.pieces.replace(number).is_some(),
                Word::Verb(verb) => phrase.verb.replace(verb).is_some_and(|other| other != verb),
                // As in "wing edges".
                Word::Kind(PieceKind::Edge) if phrase.kind == Some(PieceKind::Wing) => false,
                Word::Kind(kind) => phrase.kind.replace(kind).is_some(),
                Word::Pairs => {
                    phrase.verb = Some(Verb::Swaps);
                    false
                }
                Word::Sets | Word::Moves | Word::Pieces | Word::And | Word::Ignored => false,
            };
            if repeats {
                return None;
            }
        }
        Some(phrase)
    }

    /// A number may count the pieces of one cycle, of alike cycles, or of the whole kind.
    pub fn fits(&self, changes: &[Change]) -> bool {
        changes.iter().any(|change| {
            let of_kind = changes.iter().filter(|other| other.kind == change.kind);
            let counts = [
                (change.length > 1).then_some(change.length.into()),
                self.sets.is_none().then_some(change.pieces()),
                (self.sets.is_none() && self.verb.is_none())
                    .then(|| of_kind.map(Change::pieces).sum()),
            ];
            self.kind.is_none_or(|kind| kind == change.kind)
                && self.verb.is_none_or(|verb| verb == Verb::of(change))
                && self
                    .sets
                    .is_none_or(|sets| sets == usize::from(change.count) && change.length > 1)
                && self.pieces.is_none_or(|pieces| counts.contains(&Some(pieces)))
        })
    }
}

impl Verb {
    fn of(change: &Change) -> Self {
        match change.length {
            1 if change.kind == PieceKind::Corner => Self::Twists,
            1 => Self::Flips,
            2 => Self::Swaps,
            _ => Self::Cycles,
        }
    }
}
