//! State of the chess page.

pub mod analysis;
pub mod art;
pub mod board;
pub mod clock;
pub mod command;
pub mod editor;
pub mod files;
mod gestures;
mod history;
mod link;
pub mod material;
pub mod move_list;
pub mod new_game;
pub mod picture;
mod saved;
mod sheet;
mod study;
#[cfg(test)]
mod tests;
mod wording;

pub use saved::Saved;
pub use sheet::{Reply, Sheet, Turn};
pub use study::{Action, Edit, Notice, Study};
