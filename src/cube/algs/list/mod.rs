//! A person's own list of algorithms: lines with or without names, a spreadsheet, or a grid.

mod cases;
mod cells;
mod grid;
mod line;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Unfit, state_solved_by};
use crate::cube::Move;
use crate::text::offset_in;
pub use cases::{OwnCase, Reach};
pub use line::without_words;
pub use table::Columns;

pub const MOST_ALGORITHMS: usize = 1000;
pub const MOST_BYTES: usize = 200_000;

/// What the person has said of a list. Whatever is left open is judged from the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// Places in a table, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub algorithm_column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_column: Option<usize>,
    /// Whether the `BD` of `BD: [A, B]` is a name, and not two moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub has_names: Option<bool>,
    /// Whether a turn of the top before or after leaves a case the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_top_free: Option<bool>,
}

#[derive(Debug, Default)]
pub struct List {
    /// All that could be read, even if something could not.
    pub cases: Vec<OwnCase>,
    /// The first thing that could not.
    pub error: Option<ListError>,
    pub columns: Option<Columns>,
    pub is_grid: bool,
    /// How it was taken, if some line begins with what could be a name or moves.
    pub has_names: Option<bool>,
    pub is_top_free: bool,
    /// Rows of a table whose cell for the algorithm is empty.
    pub rows_without_algorithm: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ListError {
    pub at: Range<usize>,
    pub kind: ListErrorKind,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListErrorKind {
    #[error(transparent)]
    Unfit(Unfit),
    #[error("these moves leave the cube solved")]
    NoEffect,
    #[error("this cell has no moves")]
    NoMoves,
    #[error("write a comma here for a commutator, or a colon for a setup")]
    Semicolon,
    #[error("a set holds at most 1,000 algorithms and 200 KB of text")]
    TooMany,
    #[error("several columns hold moves, and no header says which is the algorithm")]
    WhichColumn,
    #[error("these moves are not in the column of the algorithms")]
    OutOfColumn,
    #[error("this cell of the grid has no letter above it or beside it")]
    Unlabelled,
}

pub fn read(text: &str, choices: Choices) -> List {
    let mut reader = Reader { text, entries: Vec::new(), list: List::default() };
    if text.len() > MOST_BYTES {
        reader.fail(&text[text.floor_char_boundary(MOST_BYTES)..], ListErrorKind::TooMany);
        return reader.list;
    }
    match cells::table_in(text) {
        Some(rows) if grid::read(&rows, &mut reader) => reader.list.is_grid = true,
        Some(rows) => table::read(&rows, choices, &mut reader),
        None => line::read_all(&Vec::from_iter(text.split(['\n', '\r'])), choices, &mut reader),
    }
    let Reader { entries, mut list, .. } = reader;
    let is_for_blindfold = list.is_grid || cases::are_for_blindfold(&entries);
    list.is_top_free = choices.is_top_free.unwrap_or(!is_for_blindfold);
    list.cases = cases::gather(entries, list.is_top_free);
    list
}

/// One line or cell.
struct Entry {
    /// Empty if it has none.
    name: String,
    /// The first as it is written, and then its alternatives.
    algorithms: Vec<String>,
    moves: Vec<Move>,
}

/// A place is given as a slice of the list's text.
struct Reader<'a> {
    text: &'a str,
    entries: Vec<Entry>,
    list: List,
}

impl Reader<'_> {
    fn fail(&mut self, place: &str, kind: ListErrorKind) {
        let start = offset_in(self.text, place);
        if self.list.error.as_ref().is_none_or(|error| error.at.start > start) {
            self.list.error = Some(ListError { at: start..start + place.len(), kind });
        }
    }

    /// Adds the algorithm and alternatives that `text` holds. Without a `name`, a label or comment
    /// in it names the case, and otherwise the `heading`.
    fn add(&mut self, name: String, text: &str, heading: String) {
        if self.entries.len() == MOST_ALGORITHMS {
            return self.fail(text, ListErrorKind::TooMany);
        }
        let mut entry = Entry { name, algorithms: Vec::new(), moves: Vec::new() };
        for part in cells::alternatives(text) {
            if let Some(sign) = cells::semicolon_in_brackets(part) {
                return self.fail(sign, ListErrorKind::Semicolon);
            }
            let (moves, written, remark) = match line::algorithm(part) {
                Ok(read) => read,
                Err(Unfit::Unreadable(error)) => {
                    let place = part.get(error.span()).unwrap_or(part);
                    return self.fail(place, ListErrorKind::Unfit(error.into()));
                }
                Err(unfit) => return self.fail(part, ListErrorKind::Unfit(unfit)),
            };
            if moves.is_empty() {
                continue;
            }
            if state_solved_by(&moves).is_solved() {
                return self.fail(part, ListErrorKind::NoEffect);
            }
            if entry.name.is_empty() {
                entry.name = remark;
            }
            if entry.moves.is_empty() {
                entry.moves = moves;
            }
            entry.algorithms.push(written);
        }
        if entry.algorithms.is_empty() {
            return self.fail(text, ListErrorKind::NoMoves);
        }
        if entry.name.is_empty() {
            entry.name = heading;
        }
        self.entries.push(entry);
    }
}
