//! An exercise on a smart cube, which cannot tell how it is held.

use super::{Exercise, FIRST, Guide, Hint, Task};
use crate::app::cube::tracking::{Hold, Tracker};
use crate::cube::method::Goal;
use crate::cube::{Cube, Move};

impl Exercise {
    /// A smart cube has come, gone or been read anew. One that is past the stage is led to the
    /// problem, and any other is taken as it is.
    pub(super) fn meet(&mut self, smart: Option<&Cube>) {
        let was_smart = std::mem::take(&mut self.is_smart);
        let Some(real) = smart.filter(|_| self.task.takes_any_cube()) else {
            if self.setting_up.take().is_some() {
                self.restart_from(self.problem.cube.clone());
            }
            return;
        };
        self.is_smart = true;
        let held = Hold::of(self.cube()).cube(real);
        if held == *self.cube() {
            return;
        }
        let passed = match self.task {
            Task::Solve | Task::SolveAlone => Some(Goal::Cross),
            task => task.goal(),
        };
        let is_underway = self.is_done || (was_smart && self.setting_up.is_none());
        if !is_underway && passed.is_some_and(|goal| goal.is_reached(real, FIRST)) {
            let held = Hold::of(&self.problem.cube).cube(real);
            self.setting_up = Some(Tracker::new(&held, &self.problem.setup));
            self.guide = Guide::Free(held);
        } else {
            self.setting_up = None;
            self.restart_from(held);
            self.is_done |= self.has_reached_goal();
        }
    }

    /// Takes a turn as the cube reports it.
    pub(super) fn turn_smart(&mut self, reported: Move) {
        if !self.is_smart {
            return;
        }
        self.turn(Hold::of(self.cube()).turn(reported));
        if let Some(tracker) = &mut self.setting_up {
            tracker.turn(reported);
        }
        if self.setting_up.take_if(|tracker| tracker.is_done()).is_some() {
            self.restart_from(self.cube().clone());
            self.is_done = self.has_reached_goal();
        }
        self.hold_as_planned();
    }

    /// Turns the picture round once the next turns are shown or begun, since no rotation is reported.
    pub(super) fn hold_as_planned(&mut self) {
        while self.is_smart
            && let Some(plan) = self.guide.plan()
            && (self.hint == Hint::Moves || plan.path.has_begun())
            && let Some(rotation) = self.guide.next().filter(|turn| turn.is_rotation())
        {
            self.turn(rotation);
        }
    }
}
