//! The fewest face turns for any 3×3, by iterative deepening with a table of distances.
//!
//! [`Making`] or [`Loading`] gives a [`Table`]. Each thread or worker runs a [`Search`] of its own
//! [`Share`], and a [`Tally`] joins what they report. `docs/optimal.md` explains the method.

mod cubies;
mod filter;
mod last_moves;
mod making;
mod memory;
mod node;
mod patterns;
mod search;
mod size;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod tree;

pub use cubies::Cubies;
pub use making::{INSTANT, Made, Making};
pub use search::{Reached, Search, Share, Wanted};
pub use size::TableSize;
pub use table::{Blank, Checksum, Loaded, Loading, Table};
pub use tally::{Tally, TimeLeft};
