//! A file's text with an index of its games. No move is played until a game is opened.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Position;
use super::game::Game;
use super::notation::{self, Reading, closing_result};

/// Real games fill 100 MB long before this; it bounds the index of a file of tiny ones.
pub const MOST_GAMES: usize = 2_000_000;

/// About ten milliseconds of work.
const SLICE_BYTES: usize = 400_000;

/// A text that has no game among so many paragraphs is taken to have none.
const GAMES_TO_TELL_PROSE: usize = 100;

/// The tags that the list of games shows, sorts by or searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    White,
    Black,
    Result,
    Date,
    Event,
    Eco,
    Opening,
    WhiteElo,
    BlackElo,
}

/// In the order of [`Column`].
const TAGS: [&str; 9] =
    ["White", "Black", "Result", "Date", "Event", "ECO", "Opening", "WhiteElo", "BlackElo"];

/// Where a game and its tags are in the text. The short names keep a worker's replies small.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    #[serde(rename = "e")]
    end: u32,
    /// Where each column's value starts in the text, and its length.
    #[serde(rename = "s")]
    starts: [u32; TAGS.len()],
    #[serde(rename = "l")]
    lengths: [u8; TAGS.len()],
}

impl Entry {
    pub fn end(&self) -> usize {
        self.end as usize
    }
}

/// Games that were cut out of a stored text, and the byte of it at which they stood.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gap {
    pub games: Range<usize>,
    pub at: usize,
}

pub struct Catalog {
    text: String,
    entries: Vec<Entry>,
    gaps: Vec<Gap>,
    /// The empty entries that stand for each gap that has been passed.
    left_out: Vec<Range<usize>>,
}

#[derive(Debug, PartialEq)]
pub enum Progress {
    Unfinished,
    Done,
    TooManyGames,
}

impl Catalog {
    /// Has no games until [`Self::advance`] has found them.
    pub fn new(text: String) -> Self {
        Self::with_gaps(text, Vec::new())
    }

    /// The missing games get empty entries, so that the others keep their numbers.
    pub fn with_gaps(text: String, gaps: Vec<Gap>) -> Self {
        Self { text, entries: Vec::new(), gaps, left_out: Vec::new() }
    }

    /// With the games that another catalog of the same text has found.
    pub fn found(text: String, entries: Vec<Entry>, left_out: Vec<Range<usize>>) -> Self {
        Self { text, entries, gaps: Vec::new(), left_out }
    }

    pub fn of(text: &str) -> Self {
        Self::new(text.into()).finished()
    }

    /// Finds the games at once, for a short text.
    pub fn finished(mut self) -> Self {
        while self.advance() == Progress::Unfinished {}
        self
    }

    /// Takes the whole text for one game.
    pub fn single(text: String) -> Self {
        let mut catalog = Self::new(text);
        // Only the tags are wanted, and a growing collection has thousands of games to do.
        let tags = catalog.text.find("]\n\n1.").map_or(catalog.text.len(), |end| end + 1);
        let entry = catalog.entry_in(0..tags).unwrap_or_default();
        catalog.entries.push(Entry { end: catalog.text.len() as u32, ..entry });
        catalog
    }

    /// Finds a few more games.
    pub fn advance(&mut self) -> Progress {
        let pause = self.bytes_done() + SLICE_BYTES;
        while self.bytes_done() < pause {
            let (start, gap) = (self.bytes_done(), self.gaps.get(self.left_out.len()));
            // A game ends at a gap, or it could run on into the one that has become its neighbour.
            let end = gap.map_or(self.text.len(), |gap| self.text.floor_char_boundary(gap.at));
            match (self.entry_in(start..end.max(start)), gap) {
                (None, None) => return Progress::Done,
                (None, Some(gap)) => {
                    let missing = gap.games.len().min(MOST_GAMES - self.len());
                    let games = self.len()..self.len() + missing;
                    self.entries.resize(games.end, Entry { end: start as u32, ..Entry::default() });
                    self.left_out.push(games);
                }
                (Some(_), _) if self.len() == MOST_GAMES => return Progress::TooManyGames,
                (Some(entry), _) => self.entries.push(entry),
            }
        }
        Progress::Unfinished
    }

    /// The first game in these bytes.
    fn entry_in(&self, bytes: Range<usize>) -> Option<Entry> {
        let mut entry = Entry::default();
        let end = notation::game_end(&self.text[..bytes.end], bytes.start, &mut |name, value| {
            let column = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name));
            if let Some(column) = column.filter(|&column| entry.lengths[column] == 0) {
                entry.starts[column] = (value.as_ptr().addr() - self.text.as_ptr().addr()) as u32;
                entry.lengths[column] = value.floor_char_boundary(u8::MAX.into()) as u8;
            }
        })?;
        Some(Entry { end: end as u32, ..entry })
    }

    fn bytes_done(&self) -> usize {
        self.entries.last().map_or(0, Entry::end)
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn left_out(&self) -> &[Range<usize>] {
        &self.left_out
    }

    pub fn bytes_of(&self, games: &Range<usize>) -> Range<usize> {
        self.start_of(games.start)..self.start_of(games.end)
    }

    fn start_of(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |last| self.entries[last].end as usize)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it is more than prose, going by its start.
    pub fn has_game(&self) -> bool {
        let mut first = (0..GAMES_TO_TELL_PROSE).map_while(|index| self.game(index));
        first.any(|text| text.read_unlocated().is_game())
    }

    pub fn game(&self, index: usize) -> Option<GameText<'_>> {
        let entry = self.entries.get(index)?;
        Some(GameText { file: &self.text, start: self.start_of(index), entry })
    }
}

/// One game, where it stands in its file.
#[derive(Clone, Copy)]
pub struct GameText<'a> {
    file: &'a str,
    start: usize,
    entry: &'a Entry,
}

impl<'a> GameText<'a> {
    fn range(self) -> Range<usize> {
        self.start..self.entry.end as usize
    }

    pub fn text(self) -> &'a str {
        &self.file[self.range()]
    }

    /// The game's text from a byte of the file on.
    pub fn text_from(self, offset: usize) -> &'a str {
        self.file.get(offset..self.range().end).unwrap_or_default()
    }

    /// A column's value as the file has it, escapes and all.
    pub fn field(self, column: Column) -> &'a str {
        let Entry { starts, lengths, .. } = self.entry;
        &self.file[starts[column as usize] as usize..][..lengths[column as usize].into()]
    }

    pub fn read(self) -> Reading {
        notation::read_game_at(self.file, self.range())
    }

    /// Quicker on a fault, whose line and column it leaves out.
    pub fn read_unlocated(self) -> Reading {
        notation::read_unlocated(Position::start(), self.file, self.range())
    }
}

/// Gives a game that was cut short the result of its unread text, for lists, counts and exports.
pub fn restore_result(game: &mut Game, unread: &str) {
    if let (None, Some(outcome)) = (game.outcome(), closing_result(unread)) {
        game.set_outcome(Some(outcome));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_file_is_indexed_in_slices() {
        let game = |n: usize| {
            format!("[White \"Player {n}\"]\n[Event \"{}\"]\n\n1. e4 *\n\n", "é".repeat(n % 200))
        };
        let mut catalog = Catalog::new((0..5000).map(game).collect());
        let slices = (1..).find(|_| catalog.advance() == Progress::Done);
        assert_eq!(slices, Some(catalog.text().len().div_ceil(SLICE_BYTES)));
        let last = catalog.game(4999).unwrap();
        assert_eq!((catalog.len(), last.field(Column::White)), (5000, "Player 4999"));
        assert_eq!(last.field(Column::Event), "é".repeat(127));
        assert_eq!(last.read().game.tag("White"), Some("Player 4999"));
    }
}
