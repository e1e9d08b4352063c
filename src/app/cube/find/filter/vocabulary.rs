//! The words that the filter knows, which the catalogues list.
//!
//! The English ones are here too, since only one catalogue is loaded and they are always read.

use super::phrase::Verb;
use crate::app::words::t;
use crate::cube::layout::PieceKind;
use crate::text::folded;

/// A shorter start of a word could be moves, as `ed` and `fl` are.
const SHORTEST_ABBREVIATION: usize = 3;
const ENGLISH_NUMBERS: &str =
    "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Number(usize),
    Verb(Verb),
    Kind(PieceKind),
    Pairs,
    Sets,
    Moves,
    Pieces,
    And,
    Ignored,
}

/// Those of the present language and of English.
pub struct Vocabulary {
    /// Folded. The English ones come first, so that one cut short means the same everywhere.
    spellings: Vec<(String, Word)>,
    negations: Vec<&'static str>,
}

impl Vocabulary {
    pub fn present() -> Self {
        let lists = [
            (["cycles cycled", t!("find-word-cycles")], Word::Verb(Verb::Cycles)),
            (["swaps swapped", t!("find-word-swaps")], Word::Verb(Verb::Swaps)),
            (["twists twisted", t!("find-word-twists")], Word::Verb(Verb::Twists)),
            (["flips flipped", t!("find-word-flips")], Word::Verb(Verb::Flips)),
            (["corners", t!("find-word-corners")], Word::Kind(PieceKind::Corner)),
            (["edges", t!("find-word-edges")], Word::Kind(PieceKind::Edge)),
            (["wings", t!("find-word-wings")], Word::Kind(PieceKind::Wing)),
            (["centres centers", t!("find-word-centres")], Word::Kind(PieceKind::Centre)),
            (["pairs", t!("find-word-pairs")], Word::Pairs),
            (["sets", t!("find-word-sets")], Word::Sets),
            (["moves turns", t!("find-word-moves")], Word::Moves),
            (["pieces", t!("find-word-pieces")], Word::Pieces),
            (["and", t!("find-word-and")], Word::And),
            (["of off", t!("find-word-ignored")], Word::Ignored),
        ];
        let mut spellings = Vec::new();
        let mut add = |list: &str, word| {
            spellings.extend(list.split_whitespace().map(|spelling| (folded(spelling), word)));
        };
        for (language, numbers) in [ENGLISH_NUMBERS, t!("find-word-numbers")].iter().enumerate() {
            for (list, number) in numbers.split(',').zip(1..) {
                add(list, Word::Number(number));
            }
            for (in_each_language, word) in &lists {
                add(in_each_language[language], *word);
            }
        }
        let negations = ["no not without", t!("find-word-without")].into_iter();
        Self { spellings, negations: negations.flat_map(str::split_whitespace).collect() }
    }

    /// The rest of `term`, if a word such as "without" begins or ends it.
    pub fn excluded_by<'a>(&self, term: &'a str) -> Option<&'a str> {
        self.negations.iter().find_map(|negation| {
            let is_apart = |neighbour: Option<char>| {
                !negation.is_ascii() || neighbour.is_none_or(char::is_whitespace)
            };
            let first = term.split_at_checked(negation.len());
            let last = term.split_at_checked(term.len().checked_sub(negation.len())?);
            let is_it = |word: &str| folded(word) == folded(negation);
            match (first, last) {
                (Some((word, rest)), _) if is_it(word) && is_apart(rest.chars().next()) => {
                    Some(rest.trim())
                }
                (_, Some((rest, word))) if is_it(word) && is_apart(rest.chars().next_back()) => {
                    Some(rest.trim())
                }
                _ => None,
            }
        })
    }

    /// Without those that are ignored. `None` if any is unknown.
    pub fn words_of(&self, text: &str) -> Option<Vec<Word>> {
        let mut words = Vec::new();
        for mut rest in folded(text).split(|c: char| c.is_whitespace() || "-'’".contains(c)) {
            while !rest.is_empty() {
                let (word, length) = self.first_word(rest)?;
                words.extend((word != Word::Ignored).then_some(word));
                rest = &rest[length..];
            }
        }
        Some(words)
    }

    /// With its length in bytes. Latin letters and digits that touch are one word, since they may
    /// be a move such as `E2`. Other scripts need no spaces, so there the longest word is taken.
    fn first_word(&self, text: &str) -> Option<(Word, usize)> {
        let latin = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if latin > 0 {
            return Some((self.named(&text[..latin])?, latin));
        }
        let starts = self.spellings.iter().filter(|(spelling, _)| text.starts_with(spelling));
        starts.map(|(spelling, word)| (*word, spelling.len())).max_by_key(|&(_, length)| length)
    }

    fn named(&self, name: &str) -> Option<Word> {
        let may_be_cut = name.len() >= SHORTEST_ABBREVIATION;
        let whole = self.spellings.iter().find(|(spelling, _)| spelling == name);
        let cut = || self.spellings.iter().find(|it| may_be_cut && it.0.starts_with(name));
        name.parse().ok().map(Word::Number).or_else(|| whole.or_else(cut).map(|it| it.1))
    }
}
