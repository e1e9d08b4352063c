//! Finds every sequence that solves one case.
//!
//! The search meets in the middle. For each small depth, a Bloom filter holds the cubes that so
//! many moves take to the goal. A depth-first search from the case stops that many moves short and
//! asks the filter; on a yes it goes on a move at a time through the shallower filters. A filter
//! may say yes wrongly but never no, and whatever reaches the end is replayed sticker by sticker.
//!
//! A long search of a whole 3×3 in face turns goes to the optimal solver instead.

mod batches;
mod brackets;
mod commutator;
mod cycle;
mod effort;
mod endings;
mod given;
mod group;
mod meeting;
mod obstacle;
mod pieces;
mod plan;
mod problem;
mod search;
mod solution;
#[cfg(test)]
mod tests;
mod turns;
mod walk;
mod whole_cube;

pub(crate) use brackets::Brackets;
pub(crate) use cycle::CycleErrorKind;
pub(crate) use effort::effort;
pub(crate) use given::{Case, CaseError, Given};
pub(crate) use obstacle::Obstacle;
pub(crate) use plan::Resources;
pub(crate) use problem::{CaseQuery, Problem, Refusal};
pub(crate) use search::CaseSearch;
pub(crate) use solution::{Ranking, Solution, SolutionCard};
