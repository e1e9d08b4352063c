//! Proving a 3×3's shortest solution: asking for a table, and sharing the search among workers.

use super::wording;
use crate::app::model::{Context, Effect, JobEvent, Slot};
use crate::app::words::t;
use crate::cube::solver::optimal::{Reached, Share, TableSize, Tally, Wanted};
use crate::cube::solver::{Known, checked};
use crate::cube::{Cube, Move};
use crate::jobs::cube::prove::{Device, Preparation, ProveJob, Reply, Request};

const PROVERS: &str = "prover";
/// It answers for the table alone, so that removing it disturbs no proof.
const KEEPER: &str = "table-keeper";
/// What a worker takes beside its table.
const WORKER_MEGABYTES: u32 = 50;

/// The size of the table that this device keeps, if any.
pub const KEPT_SETTING: &str = "device-solver-table";

pub enum Action {
    Pick(TableSize),
    /// Agrees to make the table.
    Make,
    Close,
    RemoveTable,
    Removed(JobEvent<Reply>),
    Heard(usize, JobEvent<Reply>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Closed,
    /// At the device.
    Looking,
    Asking(TableSize),
    Preparing(Preparation, u8),
    Searching(Tally),
    Done,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    OutOfMemory,
    /// A worker died, which the user has been told.
    Stopped,
    /// A solution failed its check.
    Unverified,
}

/// What did not go as asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortfall {
    pub smaller_table: Option<TableSize>,
    pub is_not_kept: bool,
}

struct Task {
    cube: Cube,
    wanted: Wanted,
    known: Option<Known>,
    device: Device,
    table: TableSize,
    parts: usize,
    /// Those of the least length so far.
    found: Vec<Vec<Move>>,
}

#[derive(Default)]
pub struct Proof {
    pub stage: Stage,
    pub shortfall: Shortfall,
    task: Option<Task>,
}

type Effects = Vec<Effect<Action>>;

fn ask(part: usize, request: &Request) -> Effect<Action> {
    let heard = move |event| Action::Heard(part, event);
    Effect::start_job::<ProveJob>(Slot(PROVERS, part), request, heard)
}

fn workers_that_fit(device: Device, table: TableSize) -> usize {
    (device.megabytes / (table.megabytes() + WORKER_MEGABYTES)) as usize
}

/// What is on show.
impl Proof {
    pub(super) fn awaits_table_for_one(&self) -> bool {
        matches!(self.stage, Stage::Looking | Stage::Asking(_)) && !self.lists_all()
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.stage, Stage::Searching(_))
    }

    pub fn is_at_work(&self) -> bool {
        matches!(self.stage, Stage::Preparing(..) | Stage::Searching(_))
    }

    pub fn lists_all(&self) -> bool {
        self.task.as_ref().is_some_and(|task| task.wanted != Wanted::One)
    }

    /// Every shortest solution, once they are all found.
    pub fn all(&self) -> &[Vec<Move>] {
        let is_listed = self.stage == Stage::Done && self.lists_all();
        self.task.as_ref().filter(|_| is_listed).map_or(&[], |task| &task.found)
    }

    pub(super) fn known(&self) -> Option<Known> {
        self.task.as_ref()?.known.clone()
    }
}

impl Proof {
    pub(super) fn begin(&mut self, cube: Cube, wanted: Wanted, known: Option<Known>) -> Effects {
        let mut effects = self.close();
        let (device, table) = (Device::default(), TableSize::Instant);
        let task = Task { cube, wanted, known, device, table, parts: 1, found: Vec::new() };
        let is_near = task.tally().lengths().end <= TableSize::INSTANT_UNDER + 1;
        self.task = Some(task);
        self.shortfall = Shortfall::default();
        if is_near {
            effects.extend(self.search(1));
        } else {
            self.stage = Stage::Looking;
            effects.push(ask(0, &Request::Look));
        }
        effects
    }

    /// Hears of a solution or a bound that was found elsewhere, unless the search has begun.
    pub(super) fn learn(&mut self, known: Known) {
        if let Some(task) =
            self.task.as_mut().filter(|_| !matches!(self.stage, Stage::Searching(_)))
        {
            task.known = Some(known);
        }
    }

    /// Ends the workers, since their tables are large and quick to load again.
    pub(super) fn close(&mut self) -> Effects {
        self.end(Stage::Closed)
    }

    fn end(&mut self, stage: Stage) -> Effects {
        let has_workers = std::mem::replace(&mut self.stage, stage) != Stage::Closed;
        let parts = self.task.as_ref().filter(|_| has_workers).map_or(0, |task| task.parts);
        (0..parts).map(|part| Effect::EndWorker(Slot(PROVERS, part))).collect()
    }

    pub(super) fn update(&mut self, action: Action, context: &Context) -> Effects {
        match (action, &self.stage) {
            (Action::Pick(table), Stage::Asking(_)) => {
                self.stage = Stage::Asking(table);
                Vec::new()
            }
            (Action::Make, &Stage::Asking(table)) => self.prepare(table, Preparation::Making),
            (Action::Close, _) => self.close(),
            (Action::RemoveTable, _) => {
                vec![Effect::start_job::<ProveJob>(KEEPER, &Request::Remove, Action::Removed)]
            }
            (Action::Removed(JobEvent::Reply(Reply::Device(Device { kept, .. }))), _) => vec![
                Effect::set_setting(KEPT_SETTING, &kept),
                Effect::EndWorker(KEEPER.into()),
                match kept {
                    None => Effect::notify(t!("proof-table-removed")),
                    Some(_) => Effect::warn(t!("proof-table-not-removed")),
                },
            ],
            (Action::Heard(part, JobEvent::Reply(reply)), _) => self.hear(part, reply, context),
            (Action::Heard(_, JobEvent::Failed), _) => self.fail(Failure::Stopped),
            _ => Vec::new(),
        }
    }

    fn hear(&mut self, part: usize, reply: Reply, context: &Context) -> Effects {
        let Some(task) = &mut self.task else { return Vec::new() };
        match reply {
            Reply::Device(device) => {
                task.device = device;
                let mut effects = vec![Effect::set_setting(KEPT_SETTING, &device.kept)];
                let mut sizes = TableSize::FOR_BROWSERS.into_iter();
                let suited = sizes.rfind(|&table| workers_that_fit(device, table) > 0);
                self.stage = Stage::Asking(suited.unwrap_or(TableSize::Small));
                effects.extend(
                    device.kept.into_iter().flat_map(|it| self.prepare(it, Preparation::Loading)),
                );
                effects
            }
            Reply::Preparing { step, percent } if matches!(self.stage, Stage::Preparing(..)) => {
                self.stage = Stage::Preparing(step, percent);
                // From here on there is something to remove, even if this is stopped.
                let is_storing = (step, percent) == (Preparation::Keeping, 0);
                is_storing
                    .then(|| Effect::set_setting(KEPT_SETTING, &task.table))
                    .into_iter()
                    .collect()
            }
            Reply::Preparing { .. } => vec![Effect::SkipRedraw],
            Reply::Ready { table, is_kept } => {
                let smaller_table = (table < task.table).then_some(table);
                self.shortfall = Shortfall { smaller_table, is_not_kept: !is_kept };
                task.table = table;
                // Other workers get the table from the cache, and need as much memory again.
                let may_share = is_kept && smaller_table.is_none();
                let parts = if may_share { workers_that_fit(task.device, table) } else { 1 };
                let mut effects = self.search(parts.clamp(1, context.cores));
                effects.push(Effect::set_setting(KEPT_SETTING, &is_kept.then_some(table)));
                effects
            }
            Reply::OutOfMemory => self.fail(Failure::OutOfMemory),
            Reply::Reached(reached, found) => self.take_report(part, reached, &found, context),
        }
    }

    fn prepare(&mut self, table: TableSize, step: Preparation) -> Effects {
        if let Some(task) = &mut self.task {
            task.table = table;
        }
        self.stage = Stage::Preparing(step, 0);
        vec![ask(0, &Request::Prepare(table))]
    }

    fn search(&mut self, parts: usize) -> Effects {
        let Some(task) = &mut self.task else { return Vec::new() };
        task.parts = parts;
        task.found.clear();
        let (tally, Task { cube, table, wanted, .. }) = (task.tally(), &*task);
        let request = |part| {
            let (cube, lengths, share) = (cube.clone(), tally.lengths(), Share { part, parts });
            ask(part, &Request::Search { cube, table: *table, lengths, wanted: *wanted, share })
        };
        let effects = (0..parts).map(request).collect();
        self.stage = Stage::Searching(tally);
        effects
    }

    /// Half as many workers may still get through.
    fn fail(&mut self, failure: Failure) -> Effects {
        let parts = self.task.as_ref().map_or(1, |task| task.parts);
        let mut effects = self.end(Stage::Failed(failure));
        if parts > 1 {
            effects.extend(self.search(parts / 2));
        }
        effects
    }

    fn take_report(
        &mut self,
        part: usize,
        reached: Reached,
        found: &[String],
        context: &Context,
    ) -> Effects {
        let (Some(task), Stage::Searching(tally)) = (&mut self.task, &mut self.stage) else {
            return Vec::new();
        };
        for text in found {
            let Some(moves) = checked(text, &task.cube) else {
                return self.end(Stage::Failed(Failure::Unverified));
            };
            tally.note_solution(moves.len());
            let known = task.known.get_or_insert(Known { best: moves.clone(), least: 0 });
            known.offer(&task.cube, &moves);
            task.found.push(moves);
            task.found.retain(|moves| moves.len() == known.best.len());
        }
        tally.hear(part, reached, context.now);
        if let Some(known) = &mut task.known {
            known.least = tally.least();
        }
        if !tally.is_over() {
            return Vec::new();
        }
        let outcome = wording::optimal(tally.shortest().into());
        let mut effects = self.end(Stage::Done);
        effects.push(Effect::Announce(outcome));
        effects
    }
}

impl Task {
    fn tally(&self) -> Tally {
        let (least, best) = self.known.as_ref().map(|it| (it.least, it.best.len() as u8)).unzip();
        Tally::new(least.unwrap_or(1), best, self.wanted, self.parts)
    }
}
