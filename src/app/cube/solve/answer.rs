//! What the page has to say about the entered cube.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use crate::cube::method::Method;
use crate::cube::notation;
use crate::cube::scan::Repair;
use crate::cube::solver::{Activity, Impossible};
use crate::cube::{Cube, Face, Move, Size};
use crate::jobs::cube::solve::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Some stickers are blank.
    Unfinished,
    /// With the slips that would explain it, likeliest first.
    Impossible(Impossible, Vec<Repair>),
    Working {
        /// `None` until the worker has started.
        activity: Option<Activity>,
        percent: u8,
    },
    /// Stopped by the user, or with the reason why it failed.
    Stopped(Option<Refusal>),
    Found(Vec<Move>, Option<Lesson>),
}

impl Answer {
    pub const STARTING: Self = Self::Working { activity: None, percent: 0 };
}

/// How the cube is to be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// `None` asks for the shortest solution.
    pub method: Option<Method>,
    /// The colour that a method starts with.
    pub first: Face,
}

impl Default for Way {
    fn default() -> Self {
        Self { method: None, first: Face::U }
    }
}

impl Way {
    pub fn method_for(self, size: Size) -> Option<Method> {
        self.method.filter(|method| method.suits(size))
    }
}

/// How far a solution has been followed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub way: Way,
    /// Kept once it is being followed, since another search may find other moves.
    pub solution: String,
    pub step: usize,
}

impl Progress {
    pub fn none(way: Way) -> Self {
        Self { way, ..Self::default() }
    }
}

/// The moves of `text`, if they solve `cube`.
pub fn checked(text: &str, cube: &Cube) -> Option<Vec<Move>> {
    let sequence = notation::parse(text, cube.size()).ok()?;
    cube.clone().after(sequence.moves()).is_solved().then(|| sequence.moves().to_vec())
}
