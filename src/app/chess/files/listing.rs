//! Searching and sorting a file's games, and which rows of the list are in view.

use std::ops::Range;

use super::catalog::COLUMNS;
use super::shelf::OpenFile;
use crate::text::{fold_into, folded};

pub const RESULT: usize = 2;

/// Browsers cap an element's height; past this, a pixel of scrolling stands for several.
const TALLEST: usize = 8_000_000;

/// A row's two lines: who played, then where and when. A lesson has only its title.
pub fn summary(file: &OpenFile, game: usize) -> (String, String) {
    let [white, black, _, date, event] = std::array::from_fn(|column| file.label(game, column));
    let joined = |a: &str, separator, b: &str| match a.is_empty() || b.is_empty() {
        true => format!("{a}{b}"),
        false => format!("{a}{separator}{b}"),
    };
    match joined(&white, " – ", &black) {
        players if !players.is_empty() => (players, joined(&event, " · ", &date)),
        _ if event.is_empty() => (format!("Game {}", game + 1), date),
        _ => (event, date),
    }
}

/// By a column, or else as the file has them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Order {
    pub column: Option<usize>,
    pub descending: bool,
}

/// Every game's place in the file, in order. Games without a value come last either way.
pub fn sorted(file: &OpenFile, order: Order) -> Vec<usize> {
    let mut games: Vec<usize> = (0..file.catalog.len()).collect();
    let Some(column) = order.column else {
        if order.descending {
            games.reverse();
        }
        return games;
    };
    let key = |&game: &usize| folded(file.field(game, column).trim_matches(['?', '.', '*', ' ']));
    let keys: Vec<String> = games.iter().map(key).collect();
    games.sort_unstable_by(|&a, &b| {
        let by_value = keys[a].cmp(&keys[b]);
        let by_value = if order.descending { by_value.reverse() } else { by_value };
        keys[a].is_empty().cmp(&keys[b].is_empty()).then(by_value).then(a.cmp(&b))
    });
    games
}

/// Those of `games` that have every word of `query` in some column.
pub fn matching(file: &OpenFile, games: &[usize], query: &str) -> Vec<usize> {
    let query = folded(&query.replace('½', "1/2"));
    let words: Vec<_> = query.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let mut row = String::new();
    let mut matches = |game| {
        row.clear();
        for column in 0..COLUMNS.len() {
            fold_into(&mut row, file.field(game, column));
            row.push(' ');
        }
        words.iter().all(|&word| row.contains(word))
    };
    games.iter().copied().filter(|&game| words.is_empty() || matches(game)).collect()
}

/// The part of a long list that is drawn.
#[derive(Debug, PartialEq)]
pub struct Window {
    pub rows: Range<usize>,
    /// Pixels above the first of them.
    pub offset: usize,
    /// Pixels in all.
    pub height: usize,
}

/// The rows around a view `view` pixels high, scrolled down by `scrolled`.
pub fn window(rows: usize, row_height: usize, scrolled: usize, view: usize) -> Window {
    const SPARE_ROWS: usize = 6;
    let full = rows * row_height;
    let height = full.min(TALLEST);
    let travel = height.saturating_sub(view);
    let scrolled = scrolled.min(travel);
    let top = scrolled as u64 * full.saturating_sub(view) as u64 / travel.max(1) as u64;
    let top = top as usize;
    let spare = SPARE_ROWS.min(scrolled / row_height);
    let first = (top / row_height).saturating_sub(spare);
    let end = ((top + view) / row_height + 1 + SPARE_ROWS).min(rows);
    Window { rows: first..end, offset: (scrolled + first * row_height).saturating_sub(top), height }
}

/// The scroll position nearest to `scrolled` at which a row is wholly in view.
pub fn scroll_to(
    row: usize,
    rows: usize,
    row_height: usize,
    scrolled: usize,
    view: usize,
) -> usize {
    let (full, top) = (rows * row_height, row * row_height);
    let travel = full.min(TALLEST).saturating_sub(view) as u64;
    let scaled =
        |pixels: usize| (pixels as u64 * travel / full.saturating_sub(view).max(1) as u64) as usize;
    scrolled.max(scaled((top + row_height).saturating_sub(view))).min(scaled(top))
}

#[cfg(test)]
mod tests {
    use super::super::catalog::Catalog;
    use super::*;

    fn file() -> OpenFile {
        let text = "[White \"Zoë\"] [Black \"Müller, Ana\"] [Date \"2024.01.02\"] *\n\
            [White \"?\"] [Event \"Łódź Open\"] [Date \"????.??.??\"] [Result \"1/2-1/2\"] *\n\
            [White \"ana\"] [Black \"Карпов\"] [Date \"1999.??.??\"] *";
        OpenFile::new(0, String::new(), Catalog::of(text), Vec::new())
    }

    #[test]
    fn a_search_needs_every_word_and_ignores_case_and_accents() {
        let found = |query| matching(&file(), &[2, 1, 0], query);
        assert_eq!(found(""), [2, 1, 0]);
        assert_eq!(found("ANA"), [2, 0]);
        assert_eq!(found("ana, muller 2024"), [0]);
        assert_eq!([found("lodz"), found("½-½"), found("карпов")], [[1], [1], [2]]);
    }

    #[test]
    fn sorting_goes_either_way_and_leaves_unknowns_last() {
        let by = |column, descending| sorted(&file(), Order { column, descending });
        assert_eq!(by(Some(0), false), [2, 0, 1]);
        assert_eq!(by(Some(0), true), [0, 2, 1]);
        assert_eq!(by(Some(3), false), [2, 0, 1]);
        assert_eq!(by(None, true), [2, 1, 0]);
    }

    #[test]
    fn a_row_leaves_out_what_is_unknown() {
        let rows = [0, 1, 2].map(|game| summary(&file(), game)).map(|(a, b)| format!("{a}|{b}"));
        assert_eq!(rows, ["Zoë – Müller, Ana|2024.01.02", "Łódź Open|", "ana – Карпов|1999"]);
    }

    #[test]
    fn scrolling_to_a_row_goes_no_further_than_it_must() {
        assert_eq!([0, 21, 23].map(|row| scroll_to(row, 100, 30, 600, 90)), [0, 600, 630]);
        let far = scroll_to(1_500_000, 2_000_000, 30, 0, 300);
        assert!(window(2_000_000, 30, far, 300).rows.contains(&1_500_000));
    }

    #[test]
    fn the_window_is_small_and_reaches_both_ends_of_any_list() {
        assert_eq!(window(100, 30, 600, 90), Window { rows: 14..30, offset: 420, height: 3000 });
        for rows in [0, 3, 50_000, 2_000_000] {
            let (top, bottom) = (window(rows, 30, 0, 300), window(rows, 30, usize::MAX, 300));
            assert_eq!((top.rows.start, top.offset, bottom.rows.end), (0, 0, rows));
            assert_eq!(bottom.offset + bottom.rows.len() * 30, bottom.height);
            assert!(top.rows.len() < 30 && bottom.rows.len() < 30);
        }
    }
}
