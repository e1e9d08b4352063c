//! The list of games: what a row says, and which games it has in what order.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Column;
use super::collection::{Collection, Key};
use super::index::Index;
use super::search::Query;
use crate::app::words::t;
use crate::chess::Position;
use crate::chess::notation::unescaped;
use crate::chess::training::review::Side;
use crate::jobs::chess::index::Replayed;
use crate::text::folded;

/// A column's value for people: `2024.??.??` is `2024`, and `?` is nothing.
pub fn label(field: &str) -> String {
    let value = unescaped(field);
    match value.as_str() {
        "1/2-1/2" => "½-½".into(),
        "*" | "-" => String::new(),
        _ if value.ends_with(".??") || value == "?" => value.trim_end_matches(['?', '.']).into(),
        _ => value,
    }
}

pub struct Row {
    /// Who played. A lesson has only its title.
    pub title: String,
    pub result: String,
    pub details: String,
    /// What has no room in the row: the whole names, the ratings and the opening's name.
    pub tooltip: String,
}

impl Row {
    pub fn new(collection: &Collection, key: Key) -> Self {
        let result = label(collection.result(key));
        let label = |column| label(collection.field(key, column));
        let (eco, opening) = match collection.opening(key) {
            Some(opening) => (opening.eco.clone(), opening.name.clone()),
            None => (label(Column::Eco), label(Column::Opening)),
        };
        let [white, black, date, mut event] =
            [Column::White, Column::Black, Column::Date, Column::Event].map(label);
        let rated = |name: &str, column| joined(" ", [name.into(), label(column)]);
        let players = [rated(&white, Column::WhiteElo), rated(&black, Column::BlackElo)];
        let [review, accuracy] = collection.review(key).map(review_words).unwrap_or_default();
        let tooltip =
            joined("\n", [joined(" – ", players), accuracy, event.clone(), opening.clone()]);
        let title = match joined(" – ", [&white, &black].map(|name| surname(name).into())) {
            players if !players.is_empty() => players,
            _ if !event.is_empty() => std::mem::take(&mut event),
            _ if !opening.is_empty() => opening,
            _ => t!("files-untitled").into(),
        };
        let details = joined(" · ", [review, eco, event, date]);
        Self { title, result, details, tooltip }
    }
}

/// For the row and for its tooltip, with White's figure first: `92–71%, blunders 0–2`.
fn review_words([white, black]: &[Side; 2]) -> [String; 2] {
    let percent = |side: &Side| side.accuracy.map_or("?".into(), |percent| percent.to_string());
    let accuracy = format!("{}–{}%", percent(white), percent(black));
    let blunders = format!("{}–{}", white.blunders, black.blunders);
    [
        t!("files-row-review", accuracy = &accuracy, blunders = &blunders),
        t!("files-row-review-in-full", accuracy, blunders),
    ]
}

/// A row has no room for two whole names. PGN writes them as "Müller, Ana".
fn surname(name: &str) -> &str {
    name.split(',').next().filter(|surname| !surname.trim().is_empty()).unwrap_or(name)
}

fn joined<const N: usize>(separator: &str, parts: [String; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SortBy {
    /// The collection's own order.
    #[default]
    Number,
    White,
    Black,
    Result,
    Date,
    Event,
    Opening,
    /// The higher of the two.
    Rating,
}

/// What the user has asked of the list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub query: String,
    pub sort: SortBy,
    pub is_reversed: bool,
    /// Only the games that reach the position on the board.
    pub is_by_position: bool,
}

impl View {
    pub fn is_sorted(&self) -> bool {
        self.sort != SortBy::Number || self.is_reversed
    }

    pub fn is_filtered(&self) -> bool {
        self.is_by_position || !self.query.trim().is_empty()
    }

    pub fn needs_replaying(&self) -> bool {
        matches!(self.sort, SortBy::Opening | SortBy::Result) || !self.query.trim().is_empty()
    }
}

/// The games that a view leaves. Each stage is kept with what it was worked out from, so that typing
/// does not sort again and stepping does not search again.
#[derive(Default)]
pub struct Listing {
    pub sorted: Rc<Vec<Key>>,
    matching: Rc<Vec<Key>>,
    pub shown: Rc<Vec<Key>>,
    view: View,
    order: Rc<Vec<Key>>,
    replayed: Rc<Vec<Replayed>>,
    /// The position's key and the index's revision, if the view goes by the position.
    looked_at: Option<(u64, usize)>,
}

impl Listing {
    /// It is cheap when nothing has changed.
    pub fn follow(
        &mut self,
        collection: &Collection,
        view: &View,
        position: &Position,
        index: Option<&Index>,
    ) {
        let must_sort = !Rc::ptr_eq(&self.order, &collection.order)
            || (view.sort, view.is_reversed) != (self.view.sort, self.view.is_reversed)
            || view.needs_replaying() && !Rc::ptr_eq(&self.replayed, &collection.replayed);
        let must_search = must_sort || view.query != self.view.query;
        let index = index.filter(|_| view.is_by_position);
        let looked_at = index.map(|index| (position.key(), index.revision()));
        if !must_search && looked_at == self.looked_at {
            return;
        }
        if must_sort {
            self.sorted = sorted(collection, view);
            self.order = collection.order.clone();
            self.replayed = collection.replayed.clone();
        }
        if must_search {
            let mut query = Query::new(&view.query);
            let matching =
                self.sorted.iter().copied().filter(|&key| query.matches(collection, key));
            self.matching = Rc::new(matching.collect());
        }
        self.shown = self.matching.clone();
        if let Some(index) = index {
            let mut reaches = vec![false; collection.next_key as usize];
            index.visit(position, |_, key, _| reaches[key as usize] = true);
            self.shown = Rc::new(marked(&self.matching, &reaches));
        }
        self.view = view.clone();
        self.looked_at = looked_at;
    }
}

pub fn marked(keys: &[Key], marks: &[bool]) -> Vec<Key> {
    keys.iter().copied().filter(|&key| marks.get(key as usize) == Some(&true)).collect()
}

pub fn ratings(collection: &Collection, key: Key) -> impl Iterator<Item = u32> {
    let rating = move |column| collection.field(key, column).trim().parse().ok();
    [Column::WhiteElo, Column::BlackElo].into_iter().filter_map(rating).filter(|&it| it > 0)
}

/// Games without a value come last either way.
fn sorted(collection: &Collection, view: &View) -> Rc<Vec<Key>> {
    let field =
        |key, column| folded(collection.field(key, column).trim_matches(['?', '.', '*', ' ']));
    let value = |&key: &Key| match view.sort {
        SortBy::Number => String::new(),
        SortBy::White => field(key, Column::White),
        SortBy::Black => field(key, Column::Black),
        SortBy::Result => collection.result(key).replace(['*', '?'], ""),
        SortBy::Date => field(key, Column::Date),
        SortBy::Event => field(key, Column::Event),
        SortBy::Opening => {
            collection.opening(key).map_or_else(|| field(key, Column::Eco), |it| folded(&it.eco))
        }
        // The strongest come first.
        SortBy::Rating => {
            ratings(collection, key).max().map_or_else(String::new, |it| (!it).to_string())
        }
    };
    let order = &collection.order;
    match (view.sort, view.is_reversed) {
        (SortBy::Number, false) => return order.clone(),
        (SortBy::Number, true) => return Rc::new(order.iter().rev().copied().collect()),
        _ => {}
    }
    let values: Vec<String> = order.iter().map(value).collect();
    let mut places: Vec<usize> = (0..order.len()).collect();
    places.sort_unstable_by(|&a, &b| {
        let by_value = values[a].cmp(&values[b]);
        let by_value = if view.is_reversed { by_value.reverse() } else { by_value };
        values[a].is_empty().cmp(&values[b].is_empty()).then(by_value).then(a.cmp(&b))
    });
    Rc::new(places.into_iter().map(|place| order[place]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn collection() -> Collection {
        Collection::of(
            "[White \"Zoë\"] [Black \"Müller, Ana\"] [Date \"2024.01.02\"] [WhiteElo \"980\"] *\n\
            [White \"?\"] [Event \"Łódź Open\"] [Date \"????.??.??\"] [Result \"1/2-1/2\"] *\n\
            [White \"ana\"] [Black \"Карпов\"] [Date \"1999.??.??\"] [BlackElo \"2700\"] \
            [ECO \"B92\"] [Opening \"Sicilian\"] *",
        )
    }

    #[test]
    fn a_search_needs_every_term_and_ignores_case_and_accents() {
        for (query, expected) in [
            ("", &[0, 1, 2][..]),
            ("ANA", &[0, 2]),
            ("ana, muller 2024", &[0]),
            ("lodz ½-½", &[1]),
            ("карпов sicil b9", &[2]),
            ("B90–B99", &[2]),
            ("B93-B99", &[]),
            ("2700+", &[2]),
            ("> 2700", &[]),
            ("<1000 ana", &[0]),
            ("900-2700", &[0, 2]),
        ] {
            let (mut listing, view) =
                (Listing::default(), View { query: query.into(), ..View::default() });
            listing.follow(&collection(), &view, &Position::start(), None);
            assert_eq!(*listing.matching, expected, "{query}");
        }
    }

    #[test]
    fn sorting_goes_either_way_and_leaves_unknowns_last() {
        let by = |sort, is_reversed| {
            sorted(&collection(), &View { sort, is_reversed, ..View::default() }).to_vec()
        };
        assert_eq!(by(SortBy::White, false), [2, 0, 1]);
        assert_eq!(by(SortBy::White, true), [0, 2, 1]);
        assert_eq!(by(SortBy::Date, false), [2, 0, 1]);
        assert_eq!(by(SortBy::Rating, false), [2, 0, 1]);
        assert_eq!(by(SortBy::Number, true), [2, 1, 0]);
    }

    #[test]
    fn a_row_leaves_out_what_is_unknown() {
        let rows = [0, 1, 2].map(|key| Row::new(&collection(), key));
        assert_eq!(
            rows.map(|row| format!("{}|{}", row.title, row.details)),
            ["Zoë – Müller|2024.01.02", "Łódź Open|", "ana – Карпов|B92 · 1999"]
        );
    }
}
