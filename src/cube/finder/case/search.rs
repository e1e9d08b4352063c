//! The search for a case, by whichever method suits it.

use std::ops::ControlFlow;

use super::meeting::Meeting;
use super::plan::{Resources, TablePlan};
use super::problem::Problem;
use super::solution::Solution;
use super::whole_cube::WholeCube;
use crate::cube::finder::Progress;

pub(crate) enum CaseSearch {
    Meeting(Box<Meeting>),
    WholeCube(Box<WholeCube>),
}

impl CaseSearch {
    pub fn new(problem: Problem, resources: Resources) -> Self {
        let pairs = problem.starts.len() * problem.goals.len();
        let plan = TablePlan::new(problem.max_moves, pairs, resources);
        match plan.filter(|_| problem.is_whole_cube) {
            Some(plan) => Self::WholeCube(WholeCube::new(problem, plan, resources).into()),
            None => Self::Meeting(Meeting::new(problem, resources).into()),
        }
    }

    /// Has each thread hash about `cubes` more, some hundred million a second. Solutions come
    /// shortest first, in one order for any number of threads. `Break` when there are no more.
    pub fn advance(&mut self, cubes: u32, report: impl FnMut(Solution)) -> ControlFlow<()> {
        match self {
            Self::Meeting(search) => search.advance(cubes, report),
            Self::WholeCube(search) => search.advance(cubes, report),
        }
    }

    pub fn progress(&self) -> Progress {
        match self {
            Self::Meeting(search) => search.progress(),
            Self::WholeCube(search) => search.progress(),
        }
    }
}
