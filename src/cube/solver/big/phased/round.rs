//! One try at a cube: through every phase with beams of one width.

use std::ops::ControlFlow;

use super::crossing::{Crossing, Way};
use super::plan::{Step, axis_rotations};
use crate::cube::solver::frame::anchored;
use crate::cube::solver::orbit::recoloured;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Size};

/// A beam that loses its way is doubled, but never beyond this.
const WIDEST: usize = 200_000;

pub struct Round {
    size: Size,
    width: usize,
    steps_done: usize,
    /// Through those steps, the shortest first.
    ways: Vec<Way>,
    /// The next step's search, once its tables are there, and the width that it has.
    crossing: Option<Crossing>,
    step_width: usize,
}

impl Round {
    pub fn new(cube: &Cube, width: usize) -> Self {
        let size = cube.size();
        let colours = anchored(cube);
        // Without a core, any pair of colours may go to any axis.
        let has_core = size.layers() % 2 == 1;
        let holds = if has_core { vec![Symmetry::IDENTITY] } else { axis_rotations() };
        let way = |held| Way {
            colours: recoloured(&colours, held),
            turned_by: Symmetry::IDENTITY,
            moves: Vec::new(),
        };
        let ways = holds.into_iter().map(way).collect();
        Self { size, width, steps_done: 0, ways, crossing: None, step_width: width }
    }

    pub fn awaits_tables(&self) -> bool {
        self.crossing.is_none()
    }

    /// Ends with ways to a 3×3, the shortest first; none if a phase could not be crossed.
    pub fn advance(&mut self, steps: &[Step]) -> ControlFlow<Vec<Way>> {
        let (Some(step), Some(shortest)) = (steps.get(self.steps_done), self.ways.first()) else {
            return ControlFlow::Break(std::mem::take(&mut self.ways));
        };
        let Some(crossing) = &mut self.crossing else {
            let length = shortest.moves.len();
            let begin = |phase| Crossing::new(self.size, step, phase, length, self.step_width);
            self.crossing = step.phase.poll().map(begin);
            return ControlFlow::Continue(());
        };
        if let ControlFlow::Break(found) = crossing.advance(&self.ways) {
            self.crossing = None;
            if found.is_empty() && 2 * self.step_width <= WIDEST {
                self.step_width *= 2;
            } else {
                self.ways = found;
                self.steps_done += 1;
                self.step_width = self.width;
            }
        }
        ControlFlow::Continue(())
    }
}
