//! The cube course: the beginner's method, on a cube on the screen, in the hand, or a smart one.

mod guide;
mod lessons;
pub mod pictures;
mod smart;
mod task;
#[cfg(test)]
mod tests;
pub mod wording;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::input::{Input, Source};
use super::tracking::Tracker;
use crate::app::learn::{Lesson, Link, Subject};
use crate::app::model::{Context, Effect};
use crate::app::route::Page;
use crate::cube::algs::moves_of;
use crate::cube::layout::{Layout, Piece, PieceKind};
use crate::cube::method::Problem;
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Face, Move, Size, solver};
use crate::random;
pub use guide::{Guide, Moves};
pub use task::{Hint, Task};

/// White, which the course starts with and holds at the bottom.
pub const FIRST: Face = Face::U;
/// Beyond so many turns since a slip, a hint goes on from the cube as it is.
const LONGEST_WAY_BACK: usize = 6;

pub enum Action {
    /// Gives the next hint, and after the last makes the next turn.
    Hint,
    /// Takes back a slip, or else one turn.
    Undo,
    Name(PieceKind),
    /// The learner has done it on a cube that cannot be followed.
    DoneByHand,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    cube: Cube,
    setup: String,
    start: Cube,
    turns: String,
    hint: Hint,
    was_helped: bool,
}

pub struct Exercise {
    pub task: Task,
    pub problem: Problem,
    /// Where the turns begin: the problem's cube, unless a smart cube has taken its place.
    start: Cube,
    /// As it stands, and before each turn.
    guide: Guide,
    earlier: Vec<(Guide, Move)>,
    pub hint: Hint,
    pub was_helped: bool,
    is_done: bool,
    pub is_done_by_hand: bool,
    pub answer: Option<PieceKind>,
    /// The cube on show is a smart cube.
    pub is_smart: bool,
    /// Leads a smart cube to the problem.
    pub setting_up: Option<Tracker>,
}

impl Subject for Exercise {
    type Task = Task;
    type Action = Action;
    type Saved = Saved;
    /// The smart cube, as it reports itself.
    type Surroundings = Option<Cube>;

    const PAGE: Page = Page::CubeLearn;
    const NAME: &'static str = "cube";
    const BOOKMARKS: &'static str = "device-cube-lessons";
    const LESSONS: &'static [Lesson<Task>] = lessons::LESSONS;
    const ONWARD: &'static [Link] = lessons::ONWARD;

    fn begin(&task: &Task, saved: Option<Saved>, smart: &Option<Cube>, context: &Context) -> Self {
        let saved = saved.filter(Saved::is_sound);
        let problem = match &saved {
            Some(saved) => Problem { cube: saved.cube.clone(), setup: moves_of(&saved.setup) },
            None => task.problem(&mut random::seeded(context.seed())),
        };
        let start = saved.as_ref().map_or(&problem.cube, |it| &it.start).clone();
        let mut exercise = Self {
            task,
            guide: task.guide(start.clone()),
            start,
            problem,
            earlier: Vec::new(),
            hint: task.first_hint(),
            was_helped: false,
            is_done: false,
            is_done_by_hand: false,
            answer: None,
            is_smart: false,
            setting_up: None,
        };
        if let Some(Saved { turns, hint, was_helped, .. }) = saved {
            // A whole solve may be longer than any algorithm.
            for &turn in notation::parse(&turns, Size::THREE).unwrap_or_default().moves() {
                exercise.turn(turn);
            }
            exercise.hint = hint;
            exercise.was_helped = was_helped;
            exercise.is_done |= exercise.has_reached_goal();
        }
        exercise.meet(smart.as_ref());
        exercise
    }

    fn update(&mut self, action: Action, _: &Context) -> Vec<Effect<Action>> {
        match action {
            Action::Hint if self.can_hint() => self.help(),
            Action::Undo if self.can_undo() => self.undo(),
            Action::Name(kind) if !self.is_done => {
                self.answer = Some(kind);
                self.is_done = self.task == Task::Name(kind);
            }
            Action::DoneByHand if self.task.takes_any_cube() && !self.is_done => {
                self.go_on_from_here();
                while !self.is_done
                    && let Some(turn) = self.guide.next()
                {
                    self.turn(turn);
                }
                self.is_done_by_hand = true;
            }
            _ => {}
        }
        Vec::new()
    }

    fn notice(smart: &mut Option<Cube>, input: &Input) {
        match (input, &mut *smart) {
            (Input::Cube(cube), _) => smart.clone_from(cube),
            (Input::Turn(it), Some(cube)) if it.source == Source::SmartCube => cube.apply(it.turn),
            _ => {}
        }
    }

    fn take_input(&mut self, input: &Input, smart: &Option<Cube>) {
        match input {
            Input::Cube(_) => self.meet(smart.as_ref()),
            Input::Turn(it) if it.source == Source::SmartCube => self.turn_smart(it.turn),
            Input::Turn(it) if self.can_turn(it.turn) => self.turn(it.turn),
            _ => {}
        }
    }

    fn is_done(&self) -> bool {
        self.is_done || self.task.is_only_shown()
    }

    fn counts(&self) -> bool {
        self.task != Task::SolveAlone || !self.was_helped
    }

    fn saved(&self) -> Saved {
        let write = |moves: &[Move]| notation::write(moves, Notation::Standard);
        let turns =
            self.earlier.iter().map(|(_, turn)| *turn).filter(|_| self.setting_up.is_none());
        Saved {
            cube: self.problem.cube.clone(),
            setup: write(&self.problem.setup),
            start: if self.setting_up.is_some() { &self.problem.cube } else { &self.start }.clone(),
            turns: write(&Vec::from_iter(turns)),
            hint: self.hint,
            was_helped: self.was_helped,
        }
    }
}

impl Saved {
    fn is_sound(&self) -> bool {
        let is_real = |cube: &Cube| cube.size() == Size::THREE && solver::check(cube).is_ok();
        is_real(&self.cube) && is_real(&self.start)
    }
}

impl Exercise {
    pub fn cube(&self) -> &Cube {
        self.guide.cube()
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    /// Whether the task's own goal has been met, which one that is only shown does not need.
    pub fn is_met(&self) -> bool {
        self.is_done
    }

    /// The screen's cube cannot part from a smart one, though it can be held another way.
    pub fn can_turn(&self, turn: Move) -> bool {
        let is_free = !self.is_smart || (turn.is_rotation() && self.setting_up.is_none());
        turn.size() == Size::THREE && is_free && !matches!(self.task, Task::Name(_))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() && !self.is_smart && !self.is_done
    }

    pub fn can_hint(&self) -> bool {
        let is_possible = |turn| !self.shows_moves() || self.can_turn(turn);
        !self.is_done && self.guide.next().is_some_and(is_possible)
    }

    /// Whether a slip is pointed out.
    pub fn shows_slip(&self) -> bool {
        let is_watched = self.task != Task::SolveAlone || self.hint > Hint::None;
        self.guide.has_slipped() && is_watched && !self.is_done
    }

    /// Whether the next turns are on show: the short way back from a slip, or the last of the hints.
    pub fn shows_moves(&self) -> bool {
        if self.guide.has_slipped() {
            return self.shows_slip() && !self.is_far_astray();
        }
        self.hint == Hint::Moves && !self.is_done
    }

    fn is_far_astray(&self) -> bool {
        self.task.goal().is_some() && self.guide.way_back().len() > LONGEST_WAY_BACK
    }

    /// The piece that a question is about: one that can be seen from the front.
    fn asked_piece(&self, kind: PieceKind) -> Option<&'static Piece> {
        let is_in_front = |sticker| Size::THREE.face_of(sticker) == Face::F;
        let is_seen = |sticker| [Face::U, Face::F, Face::R].contains(&Size::THREE.face_of(sticker));
        let pieces = Layout::of(Size::THREE).pieces.iter().filter(|piece| {
            piece.kind == kind && piece.stickers().any(is_in_front) && piece.stickers().all(is_seen)
        });
        let seed = self.problem.setup.iter().map(|turn| u64::from(turn.quarters())).sum();
        Vec::from_iter(pieces).choose(&mut random::seeded(seed)).copied()
    }

    fn turn(&mut self, turn: Move) {
        self.earlier.push((self.guide.clone(), turn));
        let steps_before = self.guide.steps_done();
        self.guide.turn(turn);
        if self.guide.steps_done() > steps_before {
            self.hint = self.task.first_hint();
        }
        self.is_done |= self.setting_up.is_none() && self.has_reached_goal();
    }

    fn has_reached_goal(&self) -> bool {
        match (self.task, self.task.goal()) {
            (_, Some(goal)) => goal.is_reached(self.cube(), FIRST) && !self.is_amid_showing(),
            (Task::Restore(_), _) => self.cube().is_solved(),
            (Task::Turns(..), _) => self.guide.next().is_none(),
            _ => false,
        }
    }

    /// The right-hand move has its corner in before its last turn, which must be shown all the same.
    fn is_amid_showing(&self) -> bool {
        self.hint == Hint::Moves && self.guide.plan().is_some_and(|plan| plan.path.has_begun())
    }

    fn help(&mut self) {
        self.was_helped = true;
        if self.is_far_astray() {
            self.go_on_from_here();
        }
        let has_rule = self.guide.plan().is_some_and(|it| it.aim.is_some());
        match (self.hint, self.guide.next()) {
            (_, Some(turn)) if self.shows_moves() && self.can_turn(turn) => self.turn(turn),
            (Hint::None, _) if has_rule => self.hint = Hint::Piece,
            (Hint::Piece, _) if has_rule => self.hint = Hint::Rule,
            _ => self.hint = Hint::Moves,
        }
        self.hold_as_planned();
    }

    /// Lets the method start from whatever is left, in the place of a long way back.
    fn go_on_from_here(&mut self) {
        if self.guide.has_slipped() && self.task.goal().is_some() {
            self.restart_from(self.cube().clone());
        }
    }

    fn restart_from(&mut self, cube: Cube) {
        self.guide = self.task.guide(cube.clone());
        self.start = cube;
        self.earlier.clear();
        self.hint = self.task.first_hint();
    }

    fn undo(&mut self) {
        let takes_whole_slip = self.shows_slip();
        while let Some((guide, _)) = self.earlier.pop() {
            self.guide = guide;
            if !takes_whole_slip || !self.guide.has_slipped() {
                break;
            }
        }
    }
}
