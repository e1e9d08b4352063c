//! The search that meets in the middle, as work that can be done a slice at a time and shared out.

use std::ops::ControlFlow;

use super::batches::share_out;
use super::endings::Endings;
use super::pieces::{Look, Pieces, Spot};
use super::plan::{Plan, Resources};
use super::problem::Problem;
use super::solution::Solution;
use super::walk::{Tables, Walk};
use crate::cube::finder::Progress;
use crate::cube::finder::filter::Filter;

/// Work is handed out in batches: the sequences with one opening, at most about this many.
const BATCH: u64 = 30_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// Fill the filter of this depth.
    Fill(u8),
    /// List the solutions of this length.
    Solve(u8),
}

/// One task, cut into batches.
struct Round {
    task: Task,
    /// The moves that tell one batch from another, and then the moves that its walk makes.
    opening: u8,
    rest: u8,
    batches: u64,
    done: u64,
    /// About how many cubes it hashes.
    work: f64,
}

pub(crate) struct Meeting {
    problem: Problem,
    resources: Resources,
    tables: Tables,
    starts: Vec<Vec<Spot>>,
    goals: Vec<Vec<Spot>>,
    plan: Plan,
    round: Option<Round>,
    complete: u8,
    work_done: f64,
    reported: usize,
}

impl Meeting {
    pub fn new(problem: Problem, resources: Resources) -> Self {
        let pieces = Pieces::new(&problem.goals[0].looks, &problem.turns, problem.free_turn);
        let read = |looks: &Vec<Look>| pieces.read(looks);
        let ends = [problem.starts.len(), problem.goals.len()];
        let mut search = Self {
            plan: Plan::new(&problem.turns, problem.max_moves, ends, resources),
            starts: problem.starts.iter().map(|start| read(&start.looks)).collect(),
            goals: problem.goals.iter().map(|goal| read(&goal.looks)).collect(),
            tables: Tables {
                endings: Endings::by_length(&problem.turns, &pieces),
                pieces,
                filters: vec![Filter::default()],
            },
            problem,
            resources,
            round: None,
            complete: 0,
            work_done: 0.0,
            reported: 0,
        };
        search.round = Some(search.round_for(Task::Fill(0)));
        search
    }

    pub fn advance(&mut self, cubes: u32, mut report: impl FnMut(Solution)) -> ControlFlow<()> {
        let Some(mut round) = self.round.take() else { return ControlFlow::Break(()) };
        let batches = (f64::from(cubes) * round.batches as f64 / round.work) as u64;
        let batches = batches.max(1).saturating_mul(self.resources.threads as u64);
        let end = round.batches.min(round.done.saturating_add(batches));
        let (done, mut solutions) =
            share_out(round.done..end, self.resources.threads, |batch| self.run(&round, batch));
        round.done = done;

        let room = self.problem.max_results - self.reported;
        let is_full = solutions.len() >= room;
        solutions.truncate(room);
        self.reported += solutions.len();
        solutions.into_iter().for_each(&mut report);
        if !is_full {
            self.round = if done < round.batches { Some(round) } else { self.round_after(&round) };
        }
        if self.round.is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    pub fn progress(&self) -> Progress {
        let thousandths = self.round.as_ref().map_or(1000, |round| {
            let in_round = round.work * round.done as f64 / round.batches.max(1) as f64;
            (999.0 * (self.work_done + in_round) / self.plan.work()).min(999.0) as u16
        });
        Progress { complete: self.complete, thousandths }
    }

    fn run(&self, round: &Round, batch: u64) -> Vec<Solution> {
        let (turns, Resources { threads, part, parts, .. }) = (&self.problem.turns, self.resources);
        let walk_from = |origins: &[Vec<Spot>], batch: u64| {
            let origin = (batch % origins.len() as u64) as usize;
            let opening = turns.sequence_at(round.opening, batch / origins.len() as u64);
            (origin, Walk::new(turns, &self.tables, &origins[origin], &opening))
        };
        let mut solutions = Vec::new();
        match round.task {
            Task::Fill(depth) => {
                let filter = &self.tables.filters[usize::from(depth)];
                walk_from(&self.goals, batch).1.fill(round.rest, &|hashes| match threads {
                    1 => filter.insert_alone(hashes),
                    _ => filter.insert_shared(hashes),
                });
            }
            Task::Solve(_) => {
                let (start, mut walk) = walk_from(&self.starts, batch * parts as u64 + part as u64);
                walk.meet(round.rest, &mut |sequence| {
                    solutions.extend(self.problem.verify(start, sequence));
                    solutions.len() < self.problem.max_results - self.reported
                });
            }
        }
        solutions
    }

    fn round_after(&mut self, finished: &Round) -> Option<Round> {
        self.work_done += finished.work;
        if let Task::Solve(length) = finished.task {
            self.complete = length;
        }
        if self.complete == self.problem.max_moves {
            return None;
        }
        let (length, deeper) = (self.complete + 1, self.tables.filters.len() as u8);
        if deeper <= self.plan.depth_for(length) {
            match Filter::with_room_for(self.plan.hashes_at(deeper)) {
                Some(filter) => {
                    self.tables.filters.push(filter);
                    return Some(self.round_for(Task::Fill(deeper)));
                }
                None => self.plan.depth = deeper - 1,
            }
        }
        Some(self.round_for(Task::Solve(length)))
    }

    fn round_for(&self, task: Task) -> Round {
        let (moves, hashed_after, work) = match task {
            Task::Fill(depth) => (depth, depth, self.plan.hashes_at(depth) as f64),
            Task::Solve(length) => {
                (length, length - self.plan.depth_for(length), self.plan.probes(length))
            }
        };
        let opening = (0..hashed_after).find(|&o| self.plan.count(hashed_after - o) <= BATCH);
        let opening = opening.unwrap_or(0);
        let batches = match task {
            Task::Fill(_) => self.plan.hashes_at(opening),
            Task::Solve(_) => {
                let all = self.plan.count(opening).saturating_mul(self.starts.len() as u64);
                all.saturating_sub(self.resources.part as u64).div_ceil(self.resources.parts as u64)
            }
        };
        Round { task, opening, rest: moves - opening, batches, done: 0, work: work.max(1.0) }
    }
}
