//! The search for a 3×3 on which every face turns and everything counts, by the optimal solver.

use std::ops::ControlFlow;

use super::batches::share_out;
use super::plan::{Resources, TablePlan};
use super::problem::Problem;
use super::solution::Solution;
use crate::cube::Move;
use crate::cube::finder::Progress;
use crate::cube::solver::optimal::{
    Blank, Cubies, Made, Making, Search, Share, Table, TableSize, Wanted,
};

/// So many of the solver's tasks are worth starting a search for.
const TASKS_A_BATCH: u64 = 4;

pub(crate) struct WholeCube {
    problem: Problem,
    plan: TablePlan,
    resources: Resources,
    /// For each free turn of the top before and after: the start's number, and what is to solve.
    cubes: Vec<(usize, Cubies)>,
    table: Option<Made>,
    /// The size that the table was planned to have. With too little memory it is smaller.
    planned: TableSize,
    complete: u8,
    /// Of the next length.
    batches_done: u64,
    work_done: f64,
    reported: usize,
}

impl WholeCube {
    pub(super) fn new(problem: Problem, plan: TablePlan, resources: Resources) -> Self {
        let (case, mut cubes) = (Cubies::of(problem.case.cube()), Vec::new());
        for (number, start) in problem.starts.iter().enumerate() {
            let framed = |after| (number, case.between_top_turns(start.quarters, after));
            cubes.extend(problem.goals.iter().map(|goal| framed(goal.quarters)));
        }
        let (complete, batches_done, work_done, reported) = Default::default();
        let (table, planned) = (None, TableSize::Instant);
        Self {
            problem,
            plan,
            resources,
            cubes,
            table,
            planned,
            complete,
            batches_done,
            work_done,
            reported,
        }
    }

    pub fn advance(&mut self, cubes: u32, report: impl FnMut(Solution)) -> ControlFlow<()> {
        if self.is_over() {
            return ControlFlow::Break(());
        }
        let size = self.plan.size_for(self.complete + 1);
        self.table = Some(match self.table.take() {
            Some(Made::Partly(making)) => self.make(making, size),
            Some(Made::Whole(table)) if self.planned == size => {
                self.search(&table, cubes, report);
                Made::Whole(table)
            }
            outgrown => {
                drop(outgrown);
                let Ok(blank) = Blank::fitting(size, TableSize::Instant) else {
                    return ControlFlow::Break(());
                };
                self.planned = size;
                Made::Partly(Making::new(blank))
            }
        });
        if self.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn progress(&self) -> Progress {
        let share = (999.0 * self.work_done / self.plan.work()).min(999.0) as u16;
        Progress { complete: self.complete, thousandths: if self.is_over() { 1000 } else { share } }
    }

    fn is_over(&self) -> bool {
        self.complete == self.problem.max_moves.min(Search::LONGEST)
            || self.reported == self.problem.max_results
    }

    fn make(&mut self, making: Making, size: TableSize) -> Made {
        let before = making.percent();
        let made = making.advance(self.resources.threads);
        let after = if let Made::Partly(making) = &made { making.percent() } else { 100 };
        self.work_done += TablePlan::making(size) * f64::from(after - before) / 100.0;
        made
    }

    fn search(&mut self, table: &Table, cubes: u32, report: impl FnMut(Solution)) {
        let (length, Resources { threads, part, parts, .. }) = (self.complete + 1, self.resources);
        let shares = Search::tasks(self.planned, length).div_ceil(TASKS_A_BATCH);
        let all = shares * self.cubes.len() as u64;
        let batches = all.saturating_sub(part as u64).div_ceil(parts as u64);
        let work_a_batch = self.plan.searching(length) / batches.max(1) as f64;
        let slice = ((f64::from(cubes) / work_a_batch) as u64).max(1);
        let end =
            batches.min(self.batches_done.saturating_add(slice.saturating_mul(threads as u64)));
        let (done, mut solutions) = share_out(self.batches_done..end, threads, |batch| {
            let batch = batch * parts as u64 + part as u64;
            let (start, cube) = self.cubes[(batch / shares) as usize];
            let share = Share { part: (batch % shares) as usize, parts: shares as usize };
            let mut search =
                Search::new(cube, length..length + 1, Wanted::Every, share).cut_for(self.planned);
            let mut solutions = Vec::new();
            let mut keep = |moves: Vec<Move>| solutions.extend(self.listed(start, &moves));
            while search.advance(table, &mut keep).is_continue() {}
            solutions
        });
        self.work_done += work_a_batch * (done - self.batches_done) as f64;
        self.batches_done = done;

        solutions.truncate(self.problem.max_results - self.reported);
        self.reported += solutions.len();
        solutions.into_iter().for_each(report);
        if done == batches && self.reported < self.problem.max_results {
            self.complete = length;
            self.batches_done = 0;
        }
    }

    /// The solution as the list spells it, unless the list leaves it out.
    fn listed(&self, start: usize, moves: &[Move]) -> Option<Solution> {
        self.problem.verify(start, &self.problem.turns.sequence_of(moves)?)
    }
}
