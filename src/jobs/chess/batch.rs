//! The texts of some games, attached to a request one after another.

use crate::chess::Position;
use crate::chess::notation::{Reading, read_unlocated};

#[derive(Default)]
pub struct Batch {
    text: String,
    done: usize,
}

impl Batch {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { text: String::from_utf8(bytes).unwrap_or_default(), done: 0 }
    }

    /// The next game, which has so many bytes, and its text.
    pub fn read(&mut self, length: usize) -> (Reading, &str) {
        let start = self.done;
        self.done = start.saturating_add(length);
        let text = self.text.get(start..self.done).unwrap_or_default();
        (read_unlocated(Position::start(), text, 0..text.len()), text)
    }
}
