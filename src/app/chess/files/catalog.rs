//! A file's text with an index of its games. No move is played until a game is opened.

use std::ops::Range;

use crate::chess::Position;
use crate::chess::notation::{self, Reading};
use crate::text::grouped;

/// The tags that the list of games shows.
pub const COLUMNS: [&str; 5] = ["White", "Black", "Result", "Date", "Event"];

/// Real games fill 100 MB long before this; it bounds the index of a file of tiny ones.
const MOST_GAMES: usize = 2_000_000;

/// About a millisecond of work.
const SLICE_BYTES: usize = 32_000;

/// How much of a file is read, decoded or stored at a time.
pub const PIECE_BYTES: usize = 2_000_000;

struct Entry {
    end: u32,
    /// Where each column's value starts in the text, and its length.
    starts: [u32; COLUMNS.len()],
    lengths: [u8; COLUMNS.len()],
}

pub struct Catalog {
    text: String,
    entries: Vec<Entry>,
}

pub enum Indexing {
    Percent(usize),
    Done,
}

impl Catalog {
    /// Has no games until [`Self::advance`] has found them.
    pub fn new(text: String) -> Self {
        Self { text, entries: Vec::new() }
    }

    /// Indexes a few more games.
    pub fn advance(&mut self) -> Result<Indexing, String> {
        let mut start = self.start_of(self.len());
        let pause = start + SLICE_BYTES;
        while start < pause {
            let mut entry = Entry { end: 0, starts: [0; _], lengths: [0; _] };
            let end = notation::game_end(&self.text, start, &mut |name, value| {
                if let Some(column) = COLUMNS.iter().position(|c| c.eq_ignore_ascii_case(name)) {
                    entry.starts[column] =
                        (value.as_ptr().addr() - self.text.as_ptr().addr()) as u32;
                    entry.lengths[column] = value.floor_char_boundary(u8::MAX.into()) as u8;
                }
            });
            let Some(end) = end else { return Ok(Indexing::Done) };
            if self.len() == MOST_GAMES {
                let most = grouped(MOST_GAMES as u64);
                return Err(format!("the file is over the limit of {most} games"));
            }
            self.entries.push(Entry { end: end as u32, ..entry });
            start = end;
        }
        Ok(Indexing::Percent(start / self.text.len().div_ceil(100)))
    }

    /// The text in pieces small enough to store without a pause.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        let cut = |piece: usize| self.text.floor_char_boundary(piece * PIECE_BYTES);
        (0..self.text.len().div_ceil(PIECE_BYTES)).map(move |at| &self.text[cut(at)..cut(at + 1)])
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    fn start_of(&self, game: usize) -> usize {
        game.checked_sub(1).and_then(|last| self.entries.get(last)).map_or(0, |e| e.end as usize)
    }

    pub fn range(&self, game: usize) -> Range<usize> {
        self.entries.get(game).map_or(0..0, |entry| self.start_of(game)..entry.end as usize)
    }

    /// A column's value as the file has it, escapes and all.
    pub fn field(&self, game: usize, column: usize) -> &str {
        self.entries.get(game).map_or("", |entry| {
            &self.text[entry.starts[column] as usize..][..entry.lengths[column].into()]
        })
    }

    pub fn read(&self, game: usize) -> Reading {
        notation::read_game_at(&self.text, self.range(game))
    }

    /// Quicker on a fault, whose line and column it leaves out.
    pub fn read_unlocated(&self, game: usize) -> Reading {
        notation::read_unlocated(Position::start(), &self.text, self.range(game))
    }
}

/// A catalog is large and never changes once it is shared, so it equals only itself.
impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[cfg(test)]
impl Catalog {
    pub fn of(text: &str) -> Self {
        let mut catalog = Self::new(text.into());
        while let Indexing::Percent(_) = catalog.advance().unwrap() {}
        catalog
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_file_is_indexed_in_slices_that_report_progress() {
        let game = |n: usize| {
            format!("[White \"Player {n}\"]\n[Event \"{}\"]\n\n1. e4 *\n\n", "é".repeat(n % 200))
        };
        let mut catalog = Catalog::new((0..5000).map(game).collect());
        let mut percents = Vec::new();
        while let Indexing::Percent(percent) = catalog.advance().unwrap() {
            percents.push(percent);
        }
        assert!(percents.len() > 20 && percents.is_sorted() && percents.last() > Some(&95));
        assert_eq!((catalog.len(), catalog.field(4999, 0)), (5000, "Player 4999"));
        assert_eq!(
            Catalog::new("♘".repeat(1_000_000)).pieces().map(str::len).sum::<usize>(),
            3_000_000
        );
        assert_eq!(catalog.field(199, 4), "é".repeat(127));
        assert_eq!(catalog.read(4999).game.tag("White"), Some("Player 4999"));
    }
}
