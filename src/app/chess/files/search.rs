//! What is typed into the search of games: words, ratings and ranges of ECO codes.

use std::ops::RangeInclusive;

use super::Column;
use super::collection::{Collection, Key};
use super::listing::ratings;
use crate::app::words::t;
use crate::text::{fold_into, folded, is_dash};

const SEARCHED: [Column; 8] = [
    Column::White,
    Column::Black,
    Column::Date,
    Column::Event,
    Column::Eco,
    Column::Opening,
    Column::WhiteElo,
    Column::BlackElo,
];

enum Term {
    Word(String),
    Faulty,
    /// Either player's.
    Rating(RangeInclusive<u32>),
    Eco(RangeInclusive<String>),
}

pub struct Query {
    terms: Vec<Term>,
    /// One game's searched text, kept to save allocating it for each.
    row: String,
}

impl Query {
    pub fn new(text: &str) -> Self {
        let text = folded(&text.replace('½', "1/2").replace(is_dash, "-"));
        // The list of openings is in American spelling.
        let text = text.replace("defence", "defen").replace('’', "'");
        let text = text.replace("> ", ">").replace("< ", "<").replace("= ", "=");
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let faulty = folded(t!("files-mark-faulty"));
        let term = |word: &str| match word {
            _ if word == faulty || word == "faulty" => Term::Faulty,
            _ => range(word).unwrap_or_else(|| Term::Word(word.into())),
        };
        Self { terms: words.map(term).collect(), row: String::new() }
    }

    pub fn matches(&mut self, collection: &Collection, key: Key) -> bool {
        if self.terms.is_empty() {
            return true;
        }
        let Some(text) = collection.text(key) else { return false };
        let opening = collection.opening(key);
        let named = opening.into_iter().flat_map(|opening| [&*opening.eco, &*opening.name]);
        let named = named.chain([collection.result(key)]);
        self.row.clear();
        for value in SEARCHED.map(|column| text.field(column)).into_iter().chain(named) {
            fold_into(&mut self.row, value);
            self.row.push(' ');
        }
        self.terms.iter().all(|term| match term {
            Term::Word(word) => self.row.contains(word),
            Term::Faulty => collection.is_faulty(key),
            Term::Rating(range) => ratings(collection, key).any(|rating| range.contains(&rating)),
            Term::Eco(range) => {
                let code = opening.map_or(text.field(Column::Eco), |opening| &opening.eco);
                range.contains(&folded(code.get(..3).unwrap_or_default()))
            }
        })
    }
}

/// `2400+`, `>2400`, `<=1800`, `2000-2200` or `b90-b99`.
fn range(word: &str) -> Option<Term> {
    let rating = |digits: &str| digits.parse().ok().filter(|it| (100..4000).contains(it));
    let after = |sign: &str| word.strip_prefix(sign).and_then(rating);
    let least =
        word.strip_suffix('+').and_then(rating).or(after(">=")).or(after(">").map(|it| it + 1));
    let most = after("<=").or(after("<").map(|it| it - 1));
    if least.or(most).is_some() {
        return Some(Term::Rating(least.unwrap_or(0)..=most.unwrap_or(u32::MAX)));
    }
    let (from, to) = word.split_once('-')?;
    let is_code = |code: &str| matches!(code.as_bytes(), [b'a'..=b'e', b'0'..=b'9', b'0'..=b'9']);
    match is_code(from) && is_code(to) {
        true => Some(Term::Eco(from.into()..=to.into())),
        false => Some(Term::Rating(rating(from)?..=rating(to)?)),
    }
}
