//! State of the chess page.

pub mod art;
pub mod board;
pub mod clock;
mod gestures;
mod history;
mod link;
pub mod material;
pub mod move_list;
pub mod new_game;
mod saved;
mod sheet;
mod study;
#[cfg(test)]
mod tests;
mod wording;

pub use saved::Saved;
pub use sheet::{Reply, Sheet, Turn};
pub use study::{Action, Edit, Notice, Study};
