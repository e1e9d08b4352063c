//! Solving one stage at a time, so that a worker can report progress and stop in between.

use std::sync::LazyLock;

use super::frame::without_rotations;
use super::{Impossible, SolveError, big, check, four, nearby, three, two};
use crate::cube::{Cube, Move, Size, simplify};

/// What the solver is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Activity {
    Searching,
    TryingShortcut,
    BuildingTables,
    /// Pairing the edges; on a 4×4, solving the centres too.
    Reducing,
    FinishingAsThree,
    GatheringCentres,
    Checking,
}

/// One part of a method.
pub struct Stage {
    pub activity: Activity,
    /// The moves that this stage adds, given the cube as the stages before have left it.
    pub run: fn(&Cube) -> Vec<Move>,
}

fn method(size: Size) -> &'static [Stage] {
    match size.layers() {
        2 => &[Stage { activity: Activity::Searching, run: two::solve }],
        3 => &[Stage { activity: Activity::Searching, run: three::solve }],
        4 => &four::METHOD,
        _ => &big::METHOD,
    }
}

pub const SHORTCUT: Stage = Stage {
    activity: Activity::TryingShortcut,
    run: |cube| nearby::solve(cube).unwrap_or_default(),
};

/// The whole work of a stage that only builds a table.
pub fn build<T>(table: &LazyLock<T>) -> Vec<Move> {
    LazyLock::force(table);
    Vec::new()
}

/// What the next stage does, and the share of the stages that are over.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub activity: Activity,
    pub percent: u8,
}

pub enum Step {
    Working,
    Done(Result<Vec<Move>, SolveError>),
}

pub struct Solving {
    start: Cube,
    moves: Vec<Move>,
    stages_done: usize,
}

impl Solving {
    pub fn new(cube: Cube) -> Result<Self, Impossible> {
        check(&cube)?;
        Ok(Self { start: cube, moves: Vec::new(), stages_done: 0 })
    }

    pub fn cube(&self) -> &Cube {
        &self.start
    }

    pub fn progress(&self) -> Progress {
        let stages = method(self.start.size());
        let activity =
            stages.get(self.stages_done).map_or(Activity::Checking, |next| next.activity);
        Progress { activity, percent: (100 * self.stages_done / stages.len()) as u8 }
    }

    /// Runs the next stage, or checks the moves once there is nothing left to do.
    pub fn advance(&mut self) -> Step {
        let cube = self.start.clone().after(&self.moves);
        match method(cube.size()).get(self.stages_done) {
            Some(stage) if !cube.is_solved() => {
                self.moves.extend((stage.run)(&cube));
                self.stages_done += 1;
                Step::Working
            }
            _ => {
                let solution = simplify(&without_rotations(&self.moves));
                let solves = self.start.clone().after(&solution).is_solved();
                Step::Done(if solves { Ok(solution) } else { Err(SolveError::Unverified) })
            }
        }
    }
}
