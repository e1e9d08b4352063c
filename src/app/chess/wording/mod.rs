//! What the chess engine reports, in the present language.
//!
//! In English an error reads as its `Display` does: a clause with no capital and no full stop, to
//! follow a colon. A note is a whole sentence.

mod reading;
mod rules;
#[cfg(test)]
mod tests;

use crate::app::words::{Worded, t};
use crate::chess::game::Nag;
use crate::chess::notation::UNREAD;
use crate::chess::{Color, Role};

/// Selects a variant of a message, as `$side`. [`Role::name`] does the same for `$role`.
pub fn side_key(color: Color) -> &'static str {
    color.fold("white", "black")
}

pub fn side_name(color: Color) -> &'static str {
    color.fold(t!("common-white"), t!("common-black"))
}

/// `knight`, for lists and spoken moves.
pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => t!("chess-role-pawn"),
        Role::Knight => t!("chess-role-knight"),
        Role::Bishop => t!("chess-role-bishop"),
        Role::Rook => t!("chess-role-rook"),
        Role::Queen => t!("chess-role-queen"),
        Role::King => t!("chess-role-king"),
    }
}

/// A comment as it is shown. The marker of unread text is stored in English, as data.
pub fn comment(stored: String) -> String {
    match stored.strip_prefix(UNREAD) {
        Some(text) => t!("pgn-unread", text),
        None => stored,
    }
}

/// Its meaning, which is empty for a number that has none.
impl Worded for Nag {
    fn words(&self) -> String {
        self.meaning().map(|_| t!("chess-glyph", code = self.0)).unwrap_or_default()
    }
}
