//! Short solutions for the 5×5 to 7×7, by reduction in phases that each allow fewer moves than the
//! one before. `docs/big-cubes.md` lists them.
//!
//! The 5×5's phases are those of Chen Shuang's cube555, and the larger cubes go orbit by orbit as
//! in Daniel Walton's solver. Both search with large tables; here a [`beam`] search makes do with
//! small ones, each of which knows a part of the phase.

mod aspect;
mod beam;
mod centres;
mod cheapest;
mod crossing;
mod edges;
mod filling;
mod key;
mod phase;
mod plan;
mod round;
mod rules;
mod slots;
mod term;
#[cfg(test)]
mod tests;
mod wings;

use std::ops::ControlFlow;

use self::crossing::Way;
use self::plan::Step;
use self::round::Round;
use crate::cube::solver::frame::without_rotations;
use crate::cube::solver::three;
use crate::cube::{Cube, Move, Size, simplify};

const FOUR: Size = Size::ALL[2];
const FIVE: Size = Size::ALL[3];
const SIX: Size = Size::ALL[4];
const SEVEN: Size = Size::ALL[5];

/// The effort of each round: the width of its beams times the number of phases.
const EFFORTS: [usize; 5] = [20_000, 80_000, 280_000, 450_000, 800_000];
/// How many of a round's reductions are finished as a 3×3, at most.
const FINISHES: usize = 24;
/// Hardly any 3×3 is solved in fewer moves.
const LUCKY_FINISH: usize = 17;

/// A search for ever shorter solutions of one cube. It has no clock, and the same cube always gets
/// the same solutions.
pub struct Shortening {
    cube: Cube,
    steps: Vec<Step>,
    rounds_begun: usize,
    round: Option<Round>,
    /// What the last round left to be finished, the shortest last.
    reductions: Vec<Way>,
    shortest: usize,
}

impl Shortening {
    /// `cube` must be a 5×5, 6×6 or 7×7 that can be solved.
    pub fn new(cube: &Cube) -> Self {
        Self {
            cube: cube.clone(),
            steps: plan::steps(cube.size()),
            rounds_begun: 0,
            round: None,
            reductions: Vec::new(),
            shortest: usize::MAX,
        }
    }

    pub fn is_making_tables(&self) -> bool {
        self.round.as_ref().is_some_and(Round::awaits_tables)
    }

    /// Does a small slice of the work, which may end in a solution shorter than any before.
    pub fn advance(&mut self) -> ControlFlow<(), Option<Vec<Move>>> {
        if let Some(reduction) = self.reductions.pop() {
            return ControlFlow::Continue(self.finish(reduction.moves));
        }
        let Some(round) = &mut self.round else {
            let Some(effort) = EFFORTS.get(self.rounds_begun) else {
                return ControlFlow::Break(());
            };
            self.round = Some(Round::new(&self.cube, effort / self.steps.len()));
            self.rounds_begun += 1;
            return ControlFlow::Continue(None);
        };
        if let ControlFlow::Break(ways) = round.advance(&self.steps) {
            self.reductions = ways.into_iter().take(FINISHES).rev().collect();
            self.round = None;
        }
        ControlFlow::Continue(None)
    }

    fn finish(&mut self, mut moves: Vec<Move>) -> Option<Vec<Move>> {
        if moves.len() + LUCKY_FINISH >= self.shortest {
            return None;
        }
        moves.extend(three::solve_skeleton(&self.cube.clone().after(&moves)));
        let solution = simplify(&without_rotations(&moves));
        if solution.len() >= self.shortest {
            return None;
        }
        self.shortest = solution.len();
        Some(solution)
    }
}
