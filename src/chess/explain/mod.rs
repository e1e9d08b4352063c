//! What happens in a line of play, in a coach's terms. Nothing here needs the engine.

mod alignment;
pub mod captures;
mod double_attack;
mod finish;
mod line;
mod lost_piece;
mod motif;
pub mod reason;
mod tactics;
#[cfg(test)]
mod tests;
mod themes;

pub use motif::{Motif, Tactic};
pub use tactics::{tactics, tactics_from};
pub use themes::themes;
