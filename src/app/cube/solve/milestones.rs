//! The points in a big cube's solution at which a person can check the cube in hand.

use std::ops::Range;

use crate::app::words::t;
use crate::cube::solver::{Part, checkpoints};
use crate::cube::{Cube, Move, Size};

/// A scramble that is taken back has no stages, so it is cut into stretches of about this length.
const STRETCH: usize = 15;

/// The stages of a reduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Centres,
    Edges,
    AsThree,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Centres, Self::Edges, Self::AsThree];

    pub fn name(self) -> &'static str {
        match self {
            Self::Centres => t!("milestone-stage-centres"),
            Self::Edges => t!("milestone-stage-edges"),
            Self::AsThree => t!("milestone-stage-as-three"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Milestone {
    /// What is achieved; `None` for a stretch of an undone scramble.
    pub part: Option<Part>,
    /// The moves that lead to it from the one before.
    pub moves: Range<usize>,
}

impl Milestone {
    /// Empty for a 2×2 or 3×3, and for a short scramble that is taken back.
    pub fn all(cube: &Cube, solution: &[Move], is_undone_scramble: bool) -> Vec<Self> {
        let is_brief = is_undone_scramble && solution.len() <= STRETCH;
        let ends: Vec<(Option<Part>, usize)> = if cube.size() <= Size::THREE || is_brief {
            Vec::new()
        } else if is_undone_scramble {
            let count = solution.len().div_ceil(STRETCH);
            (1..=count).map(|number| (None, number * solution.len() / count)).collect()
        } else {
            checkpoints(cube, solution).iter().map(|it| (Some(it.part), it.end)).collect()
        };
        let mut start = 0;
        let milestone = |(part, end)| Self { part, moves: std::mem::replace(&mut start, end)..end };
        ends.into_iter().map(milestone).collect()
    }

    pub fn stage(&self) -> Option<Stage> {
        Some(match self.part? {
            Part::FirstAxis | Part::SortingCentres | Part::Centres => Stage::Centres,
            Part::InnerEdges | Part::Edges => Stage::Edges,
            Part::AsThree => Stage::AsThree,
        })
    }

    /// What can be seen there, as a sentence.
    pub fn sight(&self) -> &'static str {
        match self.part {
            None => t!("milestone-any"),
            Some(Part::FirstAxis) => t!("milestone-first-axis"),
            Some(Part::SortingCentres) => t!("milestone-sorted-centres"),
            Some(Part::Centres) => t!("milestone-centres"),
            Some(Part::InnerEdges) => t!("milestone-inner-edges"),
            Some(Part::Edges) => t!("milestone-edges"),
            Some(Part::AsThree) => t!("milestone-solved"),
        }
    }
}
