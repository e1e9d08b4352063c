//! What the page has to say about the entered cube.

use super::lesson::Lesson;
use crate::cube::Move;
use crate::cube::scan::Repair;
use crate::cube::solver::{Activity, Impossible};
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

    /// Whether the stickers must change before there can be a solution.
    pub fn needs_painting(&self) -> bool {
        matches!(self, Self::Unfinished | Self::Impossible(..))
    }
}
