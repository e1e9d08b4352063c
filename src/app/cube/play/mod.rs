//! The Play page: a scrambled cube to solve against the clock, and the attempts so far.

mod attempt;
mod command;
mod game;
mod hints;
mod history;
pub mod keymap;
mod model;
mod pace;
mod records;
mod saved;
#[cfg(test)]
mod tests;
pub mod wording;

pub use attempt::Ending;
pub use game::{Game, Waiting};
pub use history::Record;
pub use model::{Action, Dialog, Play};
