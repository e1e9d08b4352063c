//! The cases of CFOP on the 3×3, with the algorithms that cubers use for them.
//!
//! A cube is taken as it is held, with the last layer on top and the centres deciding the colours.

pub mod comparison;
mod fit;
pub mod list;
mod sheets;
mod shuffle;
mod stage;
#[cfg(test)]
mod tests;
mod written;

pub use fit::{Fit, Misfit, identify, recognise, state_solved_by};
pub use sheets::{Case, CaseId, Set};
pub use shuffle::{random_turns, shuffled};
pub use stage::Stage;
pub use written::{MOST_MOVES, Unfit, moves_of, read_algorithm};
