//! Reads the chosen rows of a table whose text comes a little at a time.

use serde::{Deserialize, Serialize};

use super::table::{Layout, row_length};
use super::{LINES_TO_TELL_THE_FORMAT, Problem, Puzzle};

/// A row is read only when this much follows its start, so that all of it has come.
const LONGEST_ROW: usize = 64 << 10;

/// What is `None` does not narrow it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub least: Option<u16>,
    pub most: Option<u16>,
    pub theme: Option<String>,
}

impl Choice {
    pub(super) fn has_rating(&self, rating: Option<u16>) -> bool {
        self.least.is_none_or(|least| rating.is_some_and(|it| it >= least))
            && self.most.is_none_or(|most| rating.is_some_and(|it| it <= most))
    }

    pub(super) fn has_themes(&self, themes: &str) -> bool {
        self.theme.as_ref().is_none_or(|theme| themes.split(' ').any(|it| it == theme))
    }
}

#[derive(Default)]
pub struct TableStream {
    /// What has come after the last line break, which may end within a character.
    unfinished: Vec<u8>,
    text: String,
    /// The byte that comes next, and the lines before it in the whole file.
    at: usize,
    lines: usize,
    has_ended: bool,
    /// Once enough has come to tell. Its `None` is for a text that is no table.
    layout: Option<Option<Layout>>,
}

impl TableStream {
    pub fn add(&mut self, bytes: &[u8]) {
        self.unfinished.extend(bytes);
        let whole_lines =
            self.unfinished.iter().rposition(|&it| it == b'\n').map_or(0, |it| it + 1);
        let is_endless = self.unfinished.len() - whole_lines > LONGEST_ROW;
        self.decode(if is_endless { self.unfinished.len() } else { whole_lines });
    }

    pub fn end(&mut self) {
        self.has_ended = true;
        self.decode(self.unfinished.len());
    }

    fn decode(&mut self, bytes: usize) {
        self.text.drain(..std::mem::take(&mut self.at));
        self.text += &String::from_utf8_lossy(&self.unfinished[..bytes]);
        self.unfinished.drain(..bytes);
        if self.layout.is_none() && self.has_row() {
            let lines = self.text.lines().filter(|line| !line.trim().is_empty());
            self.layout = Some(lines.take(LINES_TO_TELL_THE_FORMAT).find_map(Layout::of));
        }
    }

    fn has_row(&self) -> bool {
        self.text.len() - self.at > if self.has_ended { 0 } else { LONGEST_ROW }
    }

    pub fn is_no_table(&self) -> bool {
        matches!(self.layout, Some(None))
    }

    /// `None` until more has come. A row that is plainly not of the choice is not read any further.
    pub fn next_of(&mut self, choice: &Choice) -> Option<Result<Puzzle, Problem>> {
        while self.has_row() {
            let layout = self.layout.as_mut()?.as_mut()?;
            let rest = &self.text[self.at..];
            let (row, line) = (&rest[..row_length(rest)], self.lines + 1);
            self.at += row.len();
            self.lines += row.matches('\n').count();
            if layout.passes_over(row, choice) {
                continue;
            }
            match layout.read(row) {
                Some(Ok(it)) if choice.has_rating(it.rating) && choice.has_themes(&it.themes) => {
                    return Some(Ok(it));
                }
                Some(Err(flaw)) => return Some(Err(Problem { line, flaw })),
                Some(Ok(_)) | None => {}
            }
        }
        None
    }
}
