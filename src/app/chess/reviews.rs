//! The table of reviews. Train fills it, and the board's list of games shows it too.

use crate::app::saved::{Row, Table};
use crate::chess::training::review::Review;

/// A row's id is the game's [`game_id`](crate::chess::training::game_id).
impl Row for Review {
    const TABLE: &'static str = "chess-reviews";
    const VERSION: u32 = 1;
}

pub fn table() -> Table {
    Table::of::<Review>("all")
}
