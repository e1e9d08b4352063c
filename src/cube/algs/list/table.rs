//! A spreadsheet of algorithms. One column has them and another their names; none are joined.

use super::cells::{Row, filled, is_blank};
use super::line::{self, looks_like_algorithm, tidy};
use super::{Choices, ListErrorKind, Reader};
use crate::text::{folded, shortened};

/// Words of headings, the surest first.
const ALGORITHM: &str = "algorithm algorithms alg algs algo algoritmo algorithmus algorithme 공식 \
    commutator comm solution moves sequence";
const NAME: &str = "name nome nom 이름 case caso pair letters perm oll pll f2l id";
/// Moves that make the case, and do not solve it.
const NOT_ALGORITHM: &str = "setup set scramble inverse reverse count length";
/// What a column such as "Learnt" holds.
const TICKS: [&str; 7] = ["x", "y", "n", "yes", "no", "true", "false"];
/// A line of nothing but separators must not make a table of thousands of columns.
const MOST_COLUMNS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    /// Each one's heading or, without a header, its first cell.
    pub titles: Vec<String>,
    pub has_header: bool,
    /// `None` until the person says.
    pub algorithm: Option<usize>,
    pub name: Option<usize>,
}

/// How sure it is that a heading means what `words` do: the lower, the surer.
fn rank(heading: &str, words: &str) -> Option<usize> {
    let heading = folded(heading);
    let parts = || heading.split(|c: char| !c.is_alphanumeric());
    let is_word = |word: &str| {
        let word = folded(word);
        parts().any(|part| part == word || part.trim_end_matches(char::is_numeric) == word)
    };
    words.split_whitespace().position(is_word)
}

fn algorithm_rank(heading: &str) -> Option<usize> {
    rank(heading, ALGORITHM).filter(|_| rank(heading, NOT_ALGORITHM).is_none())
}

/// The place of the row that names the columns, above the first algorithm.
pub fn header_of(rows: &[Row]) -> Option<usize> {
    let first = rows.iter().position(|row| row.iter().any(|cell| looks_like_algorithm(cell)))?;
    let is_header = |row: &Row| {
        let is_known = |cell: &str| algorithm_rank(cell).or(rank(cell, "name case")).is_some();
        filled(row).count() > 1 && filled(row).any(is_known)
    };
    rows[..first].iter().rposition(is_header).filter(|_| rows[first].len() > 1)
}

struct Table<'a> {
    header: &'a [&'a str],
    rows: &'a [Row<'a>],
    width: usize,
}

impl Table<'_> {
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        let rows = self.rows.iter().filter(|row| row.len() > 1);
        rows.filter_map(move |row| row.get(column).copied()).filter(|cell| !is_blank(cell))
    }

    fn holds_moves(&self, column: usize) -> bool {
        let algorithms = self.cells(column).filter(|cell| looks_like_algorithm(cell)).count();
        algorithms > 0 && 2 * algorithms >= self.cells(column).count()
    }

    fn by_heading(&self, rank: impl Fn(usize, &str) -> Option<usize>) -> Option<usize> {
        let ranked = |(column, heading): (usize, &&str)| Some((rank(column, heading)?, column));
        let headings = self.header.iter().take(self.width).enumerate();
        headings.filter_map(ranked).min().map(|(_, column)| column)
    }

    fn algorithm_column(&self, with_moves: &[usize]) -> Option<usize> {
        let is_setup = |column: &&usize| {
            self.header.get(**column).is_some_and(|it| rank(it, NOT_ALGORITHM).is_some())
        };
        let rank = |column, heading: &str| {
            algorithm_rank(heading).filter(|_| with_moves.contains(&column))
        };
        let others: Vec<&usize> = with_moves.iter().filter(|it| !is_setup(it)).collect();
        self.by_heading(rank).or(if let [only] = others[..] { Some(*only) } else { None })
    }

    /// Without a heading to say so, it is the one whose words tell the most rows apart.
    fn name_column(&self, with_moves: &[usize]) -> Option<usize> {
        let is_free = |column: &usize| !with_moves.contains(column);
        let worth = |column: &usize| {
            let mut names: Vec<&str> = self.cells(*column).collect();
            let has_words = names.iter().any(|name| name.contains(char::is_alphabetic));
            names.sort_unstable();
            names.dedup();
            let is_before = with_moves.first().is_none_or(|first| column < first);
            (is_before && !names.is_empty(), has_words, names.len())
        };
        let named = self.by_heading(|column, it| rank(it, NAME).filter(|_| is_free(&column)));
        let is_name = |cell: &str| !TICKS.contains(&cell);
        let has_names = |column: &usize| match with_moves.first() {
            Some(first) if column > first => self.cells(*column).any(|it| is_name(&folded(it))),
            _ => self.cells(*column).next().is_some(),
        };
        let filled = (0..self.width).filter(has_names);
        named.or_else(|| filled.filter(is_free).max_by_key(worth))
    }

    fn title(&self, column: usize) -> String {
        let heading = self.header.get(column).copied().filter(|heading| !heading.is_empty());
        shortened(heading.or_else(|| self.cells(column).next()).unwrap_or_default())
    }
}

pub(super) fn read(all: &[Row], choices: Choices, reader: &mut Reader) {
    let header = header_of(all);
    let table = Table {
        header: header.map_or(&[], |header| &all[header]),
        rows: &all[header.map_or(0, |header| header + 1)..],
        width: all.iter().map(Vec::len).max().unwrap_or(0).min(MOST_COLUMNS),
    };
    let with_moves: Vec<usize> = (0..table.width).filter(|it| table.holds_moves(*it)).collect();
    let chosen = |column: Option<usize>| column.filter(|column| *column < table.width);
    let last = || with_moves.is_empty().then(|| table.width - 1);
    let algorithm = chosen(choices.algorithm_column)
        .or_else(|| table.algorithm_column(&with_moves))
        .or_else(last);
    let taken = Vec::from_iter(with_moves.iter().copied().chain(algorithm));
    let name = chosen(choices.name_column).or_else(|| table.name_column(&taken));
    let titles = (0..table.width).map(|column| table.title(column)).collect();
    reader.list.columns = Some(Columns { titles, has_header: header.is_some(), algorithm, name });
    let Some(algorithm) = algorithm else {
        let place = table.cells(with_moves[0]).next().unwrap_or(reader.text);
        return reader.fail(place, ListErrorKind::WhichColumn);
    };
    for row in table.rows {
        let cell = |column: usize| row.get(column).copied().filter(|cell| !is_blank(cell));
        let stray = (0..row.len())
            .filter(|column| !taken.contains(column))
            .filter_map(cell)
            .find(|cell| looks_like_algorithm(cell));
        match (cell(algorithm), stray) {
            (Some(text), _) if table.header.get(algorithm) == Some(&text) => {}
            // A line without columns may stand among the rows.
            _ if row.len() == 1 && looks_like_algorithm(row[0]) => {
                line::read_all(row, choices, reader);
            }
            _ if row.len() == 1 => {}
            (Some(text), _) => {
                let name = name.and_then(cell).unwrap_or_default().replace("\"\"", "\"");
                reader.add(tidy(&name), text, String::new());
            }
            (None, Some(stray)) => reader.fail(stray, ListErrorKind::OutOfColumn),
            (None, None) => reader.list.rows_without_algorithm += 1,
        }
    }
}
