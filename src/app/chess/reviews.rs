//! The table of reviews. [`reviewing`](super::reviewing) fills it, and both chess pages show it.

use crate::app::saved::{Row, Table};
use crate::chess::training::review::Review;

/// A row's id is the game's [`game_id`](crate::chess::training::game_id).
impl Row for Review {
    const TABLE: &'static str = "chess-reviews";
    const VERSION: u32 = 2;

    /// A review reads the earlier fields as those of engine 0.
    fn migrate(_version: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

pub fn table() -> Table {
    Table::of::<Review>("all")
}
