//! Checking, solving and scrambling cubes of every size.
//!
//! ```
//! use cubemate::cube::{Cube, Size, solver};
//!
//! let cube = Cube::solved(Size::THREE).after(&solver::scramble(Size::THREE, 7)?);
//! let solution = solver::solve(&cube)?;
//! assert!(solution.len() <= 20);
//! assert!(cube.after(&solution).is_solved());
//! # Ok::<(), solver::SolveError>(())
//! ```

mod big;
mod check;
mod four;
mod frame;
mod given;
mod nearby;
mod neighbourhood;
pub(crate) mod optimal;
pub(crate) mod orbit;
mod packed;
mod scramble;
pub(crate) mod search;
mod shortening;
mod stages;
mod three;
mod two;
pub(crate) mod two_generator;

pub(crate) use big::{Part, checkpoints};
pub(crate) use check::Flaw;
pub use check::{Impossible, Reason, check};
pub(crate) use given::{checked, has_slices, is_facelets, undone};
pub(crate) use nearby::within;
pub(crate) use scramble::Scrambling;
pub use scramble::scramble;
pub(crate) use shortening::{Known, Shortening};
pub(crate) use stages::{Activity, Progress, Solving, Step};
pub(crate) use three::way_to;

use super::{Cube, Move};

/// A 3×3 within so many moves gets its shortest solution without being asked.
pub(crate) const SURELY_SHORTEST: u8 = 11;

/// Why there is no solution to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No sequence of moves solves the cube.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// The moves that were found failed their check, which is a fault of the solver.
    #[error("the solver's answer failed its check; please report this cube")]
    Unverified,
}

/// Finds moves that solve `cube` as it is held; it may end with any face on top.
///
/// A 2×2 gets a shortest solution. A 3×3 gets at most 20 face turns, and a shortest solution if
/// it is within eleven. The first call for a size builds that size's tables.
///
/// # Errors
///
/// If the cube fails [`check`].
pub fn solve(cube: &Cube) -> Result<Vec<Move>, SolveError> {
    Ok(begin(cube)?.known().best.clone())
}

/// What [`solve`] finds, as the start of a longer search.
pub(crate) fn begin(cube: &Cube) -> Result<Shortening, SolveError> {
    let known = Known::first(cube.size(), first_answer(cube)?);
    let mut shortening = Shortening::new(cube.clone(), known);
    shortening.try_all_within(SURELY_SHORTEST);
    Ok(shortening)
}

fn first_answer(cube: &Cube) -> Result<Vec<Move>, SolveError> {
    let mut solving = Solving::new(cube.clone())?;
    loop {
        if let Step::Done(outcome) = solving.advance() {
            return outcome;
        }
    }
}
