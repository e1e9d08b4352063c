//! The Solve page: a cube that is scanned, tapped in, painted or pasted, and its solution.
//!
//! [`Solve`] joins five parts that do not know of it: `Editor` holds the entered cube, `Guide`
//! takes it a face at a time, `Mirror` follows a smart cube, `Solver` finds and follows the answer,
//! and `Shortest` shortens and proves it.

mod answer;
mod bookmark;
mod editor;
mod entry;
mod frame;
pub mod guide;
pub mod lesson;
pub mod links;
mod measured;
pub mod milestones;
pub mod mirror;
mod page;
mod painting;
mod place;
mod progress;
mod reading;
pub mod shortest;
mod solver;
#[cfg(test)]
mod tests;
pub mod wording;

pub use answer::Answer;
pub use editor::Brush;
pub use entry::Entry;
pub use frame::{Frame, Spot};
pub use measured::Source;
pub use page::{Action, Solve};
pub use place::Screen;
pub use progress::Way;
pub use reading::is_whole_cube;
pub use solver::Pace;
