//! Results sorted, filtered, cut into pages and exported.

use crate::cube::Size;
use crate::cube::finder::Card;
use crate::cube::notation::Notation;
use crate::jobs::cube::find::Hit;

/// Few enough nets to draw without taking much from the workers, in whole rows at most widths.
const PAGE_LENGTH: usize = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Shortest,
    FewestPieces,
    Newest,
}

impl Order {
    pub const ALL: [Self; 3] = [Self::Shortest, Self::FewestPieces, Self::Newest];
}

/// How the user has chosen to see the results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub order: Order,
    pub filter: String,
    pub page: usize,
}

pub struct Listing<'a> {
    /// All that pass the filter, in order.
    pub hits: Vec<&'a Hit>,
    pub page: usize,
    pub pages: usize,
}

impl<'a> Listing<'a> {
    pub fn new(hits: &'a [Hit], view: &View) -> Self {
        let mut hits = sorted(hits, view.order);
        for term in view.filter.split(',').map(str::trim).filter(|term| !term.is_empty()) {
            let words = term.to_ascii_lowercase();
            hits.retain(|hit| is_match(&hit.card, term, &words));
        }
        let pages = hits.len().div_ceil(PAGE_LENGTH).max(1);
        Self { hits, page: view.page.min(pages - 1), pages }
    }

    pub fn on_page(&self) -> &[&'a Hit] {
        self.hits.chunks(PAGE_LENGTH).nth(self.page).unwrap_or_default()
    }

    pub fn cards(&self, size: Size, notation: Notation) -> Vec<Card> {
        self.hits.iter().map(|hit| hit.card.clone().written_in(size, notation)).collect()
    }
}

/// A term is a length, words of the effect, or moves; after `no` it must be absent.
/// `words` is `term` in lower case.
fn is_match(card: &Card, term: &str, words: &str) -> bool {
    if let Some(unwanted) = words.strip_prefix("no ") {
        return !is_match(card, &term[3..], unwanted);
    }
    let length = words.trim_end_matches("moves").trim_end_matches("move").trim_end();
    match length.parse::<u8>() {
        Ok(length) => card.moves == length,
        // In lower case, a move such as `R` would be found in "corner".
        _ if words.len() > 2 && card.effect.contains(words.trim_end_matches('s')) => true,
        _ => card.sequence.contains(term),
    }
}

pub fn sorted(hits: &[Hit], order: Order) -> Vec<&Hit> {
    let key = |(place, hit): (usize, &Hit)| match order {
        Order::Shortest => (0, hit.rank),
        Order::FewestPieces => (hit.card.pieces_off, hit.rank),
        Order::Newest => (0, !(place as u64)),
    };
    let mut places: Vec<usize> = (0..hits.len()).collect();
    places.sort_unstable_by_key(|&place| key((place, &hits[place])));
    places.into_iter().map(|place| &hits[place]).collect()
}

pub fn as_text(cards: &[Card]) -> String {
    cards.iter().map(|card| format!("{card}\n")).collect()
}

pub fn as_json(cards: &[Card]) -> String {
    let lines: Vec<String> =
        cards.iter().map(|card| serde_json::to_string(card).unwrap_or_default()).collect();
    format!("[\n{}\n]\n", lines.join(",\n"))
}
