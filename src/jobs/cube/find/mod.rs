//! The find job: one worker's part of a search.

mod settings;

use std::hash::Hasher;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::cube::effect::{Effect, Outline};
use crate::cube::finder::case::{self, Brackets, CaseSearch, Problem, Solution, effort};
use crate::cube::finder::{FindError, Found, Preset, Progress, Ranked, Search, best_crosses};
use crate::cube::notation::{self, Notation};
use crate::cube::{Face, Size};
pub use settings::{
    CaseSettings, Counts, Kind, MOST_MEMORY, MOST_RESULTS, Moves, Scope, Settings, resources,
};

/// A few milliseconds of a search for effects, and of one for a case.
const SLICE: u32 = 40_000;
const CASE_SLICE: u32 = 300_000;
const SLICES_PER_REPLY: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub settings: Settings,
    pub seed: u64,
    pub part: usize,
    pub parts: usize,
}

/// A result, with what it takes to merge it with those of other workers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    /// In standard notation.
    pub sequence: String,
    pub detail: Detail,
    pub class: u64,
    pub rank: u64,
}

/// What is known of a result besides its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    Effect(Outline),
    /// Its free quarter turns of the top, and its effort in tenths of a flick.
    Solution {
        before: u8,
        after: u8,
        effort: u32,
    },
}

impl Hit {
    fn of_effect(size: Size, found: &Found) -> Self {
        Self {
            sequence: notation::write(found.moves(), Notation::Standard),
            detail: Detail::Effect(Effect::of(size, found.moves()).outline()),
            class: found.class(),
            rank: found.rank(),
        }
    }

    fn of_solution(Solution { before, moves, after }: Solution) -> Self {
        let (sequence, effort) = (notation::write(&moves, Notation::Standard), effort(&moves));
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(sequence.as_bytes());
        let class = hasher.finish();
        // The hash makes the order the same however the work was shared out.
        let rank = (moves.len() as u64) << 56 | u64::from(effort) << 44 | class >> 20;
        Self { sequence, detail: Detail::Solution { before, after, effort }, class, rank }
    }
}

/// What is known of a case before it is searched. Moves are in standard notation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insight {
    /// The moves can solve it only with the cube held another way.
    pub changes_hold: bool,
    /// For a three-cycle: the shortest in brackets, and its number of moves.
    pub commutator: Option<(String, usize)>,
    /// When the cross of a 3×3 counts: for each colour, the easiest of its shortest crosses.
    pub crosses: Vec<(Face, String)>,
}

impl Insight {
    fn of(problem: &Problem, counts: &Counts) -> Self {
        let cross = |colour| {
            let crosses = best_crosses(problem.case.cube(), colour).into_iter();
            let easiest = crosses.min_by_key(|moves| effort(moves))?;
            Some((colour, notation::write(&easiest, Notation::Standard)))
        };
        let colours = Face::ALL.into_iter().filter(|_| *counts == Counts::Preset(Preset::Cross));
        Self {
            changes_hold: problem.changes_hold,
            commutator: problem.commutator().map(with_length),
            crosses: colours.filter_map(cross).collect(),
        }
    }
}

fn with_length(commutator: Brackets) -> (String, usize) {
    (commutator.to_string(), commutator.moves().len())
}

/// Why a worker did not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    OutOfMemory {
        bytes: u64,
    },
    Case(case::Refusal),
    /// The page checks the settings first, so this is a fault of ours.
    BadSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// Since the last reply.
    pub hits: Vec<Hit>,
    pub progress: Progress,
    pub refusal: Option<Refusal>,
    /// In the first reply of the first part. A refusal from any part ends the search, so each of
    /// those has it too.
    pub insight: Option<Insight>,
}

enum Running {
    Effects(Size, Box<Search>),
    Case(Box<CaseSearch>),
}

#[derive(Default)]
pub struct FindJob {
    search: Option<Running>,
    unsent: Reply,
    slices: u32,
}

impl FindJob {
    fn begin(&mut self, request: Request) -> Result<Running, Refusal> {
        let Request { settings, seed, part, parts } = request;
        if settings.kind != Kind::SolveCase {
            let query = settings.query(seed).or(Err(Refusal::BadSettings))?;
            return match Search::part(&query, part, parts) {
                Ok(search) => Ok(Running::Effects(settings.size, search.into())),
                Err(FindError::OutOfMemory(bytes)) => Err(Refusal::OutOfMemory { bytes }),
                Err(_) => Err(Refusal::BadSettings),
            };
        }
        let case = settings.case.read(settings.size).or(Err(Refusal::BadSettings))?;
        let move_set = settings.move_set().or(Err(Refusal::BadSettings))?;
        let query = settings.case_query(case, move_set);
        let problem = match query.problem() {
            Ok(problem) => problem,
            Err(refusal) => {
                let commutator = query.commutator_despite(refusal).map(with_length);
                self.unsent.insight = Some(Insight { commutator, ..Insight::default() });
                return Err(Refusal::Case(refusal));
            }
        };
        self.unsent.insight = (part == 0).then(|| Insight::of(&problem, &settings.case.counts));
        Ok(Running::Case(CaseSearch::new(problem, resources(part, parts)).into()))
    }
}

impl crate::jobs::Job for FindJob {
    const KIND: &'static str = "find";
    type Request = Request;
    type Reply = Reply;

    fn start(&mut self, request: Request) {
        // The old search's memory is given back before the new one takes its own.
        *self = Self::default();
        match self.begin(request) {
            Ok(search) => self.search = Some(search),
            Err(refusal) => self.unsent.refusal = Some(refusal),
        }
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let Reply { hits, progress, .. } = &mut self.unsent;
        let mut flow = ControlFlow::Break(());
        match &mut self.search {
            Some(Running::Effects(size, search)) => {
                flow = search.advance(SLICE, |found| hits.push(Hit::of_effect(*size, &found)));
                *progress = search.progress();
            }
            Some(Running::Case(search)) => {
                flow = search.advance(CASE_SLICE, |found| hits.push(Hit::of_solution(found)));
                *progress = search.progress();
            }
            None => {}
        }
        if flow.is_break() {
            self.search = None;
        }
        if flow.is_break() || self.slices.is_multiple_of(SLICES_PER_REPLY) {
            reply(std::mem::take(&mut self.unsent));
        }
        self.slices = self.slices.wrapping_add(1);
        flow
    }
}
