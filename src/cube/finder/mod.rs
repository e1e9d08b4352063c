//! Finds every short sequence that moves only a few pieces, or that keeps chosen stickers.
//!
//! ```
//! use cubemate::cube::Size;
//! use cubemate::cube::finder::{Goal, Query, find};
//!
//! let goal = Goal::FewPieces { max_pieces: 4, keep_face: false };
//! let found = find(&Query::new(Size::THREE, 6, goal))?;
//! assert_eq!(found.len(), 8);
//! assert_eq!((found[0].moves().len(), found[0].pieces_off()), (4, 3));
//! # Ok::<(), cubemate::cube::finder::FindError>(())
//! ```
//!
//! The search meets in the middle. A sequence is a first half and then a second half undone, and
//! its pieces off are the places where the two halves' cubes differ. If at most D differ, then of
//! D + 1 groups of places one is the same in both. So for one group after another, the second
//! halves are indexed by that group and the first halves, one of each symmetric set, are looked up.

mod alphabet;
mod card;
pub(crate) mod case;
mod classes;
mod cross;
mod filter;
mod findings;
mod index;
mod labels;
mod mask;
mod passes;
mod plan;
mod query;
mod sampler;
mod search;
#[cfg(test)]
mod tests;
mod unrolled;
mod walk;

pub(crate) use card::Card;
pub(crate) use cross::{best_crosses, random_cross};
pub use findings::Found;
pub(crate) use findings::{Findings, Ranked};
pub use mask::{Mask, Preset};
pub use query::{FindError, Goal, MoveSet, Query};
pub use search::{Progress, Search};

/// Runs `query` to its end on this thread, and lists one sequence of each class, shortest first.
///
/// [`Search`] does the same in slices, and can share the work out.
///
/// # Errors
///
/// A query that [`Query::memory`] refuses.
pub fn find(query: &Query) -> Result<Vec<Found>, FindError> {
    let mut search = Search::new(query)?;
    let mut findings = Findings::default();
    while search.advance(u32::MAX, |found| _ = findings.offer(found)).is_continue() {}
    Ok(findings.ranked().into_iter().take(query.max_results).cloned().collect())
}
