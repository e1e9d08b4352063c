//! Bringing in another timer's file: a preview first, then the solves that are not here yet.

use std::collections::{BTreeMap, BTreeSet};

use super::sessions::Sessions;
use super::tables::{Details, Gathering, id_after, solves_table};
use super::wording::problem_text;
use crate::app::model::{Context, Effect, JobEvent, Upload};
use crate::app::saved::{RowId, Rows};
use crate::cube::timing::import::MAX_MEGABYTES;
use crate::cube::timing::{Solve, UtcOffset, merge};
use crate::jobs::cube::times_file::{MAX_SESSIONS, Preview, Reply, Request, TimesFileJob};
use crate::text::{counted, grouped};

pub const WORKER: &str = "import";

pub enum Action {
    Compared(RowId, Known),
    Job(JobEvent<Reply>),
    Choose(usize, bool),
    ChooseAll(bool),
    Confirm,
    /// So many solves had been received when a commit began, and whether it succeeded.
    Committed(usize, bool),
    Retry,
}

/// What an import needs of a stored session.
pub struct Known {
    fingerprints: Vec<u64>,
    last_id: Option<RowId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Reading,
    Choosing,
    Saving,
    Done {
        is_committed: bool,
    },
    Refused(String),
    /// The worker died.
    Failed,
}

pub struct Importing {
    pub upload: Upload,
    pub stage: Stage,
    known: Gathering<Known>,
    pub preview: Option<Preview>,
    pub chosen: BTreeSet<usize>,
    /// For each session of the file that has begun to arrive, where its solves go.
    targets: BTreeMap<usize, RowId>,
    next_id: RowId,
    first_rank: u32,
    percent_read: u8,
    received: usize,
    committed: usize,
    is_committing: bool,
}

impl Importing {
    pub fn start(
        upload: Upload,
        sessions: &Sessions,
        context: &Context,
    ) -> (Self, Vec<Effect<Action>>) {
        let compared = |session, Rows::<Solve> { rows, .. }| {
            let fingerprints = merge::fingerprints(rows.iter().map(|(_, solve)| solve));
            Action::Compared(session, Known { fingerprints, last_id: rows.last().map(|row| row.0) })
        };
        let (known, mut effects) = Gathering::start(sessions.stored().keys().copied(), compared);
        let mut importing = Self {
            upload,
            stage: Stage::Reading,
            known,
            preview: None,
            chosen: BTreeSet::new(),
            targets: BTreeMap::new(),
            next_id: 0,
            first_rank: sessions.next_rank(),
            percent_read: 0,
            received: 0,
            committed: 0,
            is_committing: false,
        };
        if importing.upload.bytes > MAX_MEGABYTES * 1_000_000 {
            importing.stage =
                Stage::Refused(format!("The file is over the limit of {MAX_MEGABYTES} MB."));
            effects.clear();
        } else if importing.known.is_done() {
            effects.push(importing.read_file(None, context));
        }
        (importing, effects)
    }

    pub fn update(
        &mut self,
        action: Action,
        sessions: &mut Sessions,
        context: &Context,
    ) -> Vec<Effect<Action>> {
        match (action, &self.stage) {
            (Action::Compared(session, known), Stage::Reading) => {
                let is_last = self.known.add(session, known);
                return Vec::from_iter(is_last.then(|| self.read_file(None, context)));
            }
            (Action::Job(JobEvent::Reply(reply)), _) => return self.take_reply(reply, sessions),
            (Action::Job(JobEvent::Failed), _) => self.stage = Stage::Failed,
            // The file is no longer what the preview showed.
            (Action::Job(JobEvent::Done), Stage::Saving)
                if self.received != self.chosen_solves() =>
            {
                self.stage = Stage::Failed;
            }
            (Action::Choose(session, true), Stage::Choosing) => _ = self.chosen.insert(session),
            (Action::Choose(session, false), Stage::Choosing) => _ = self.chosen.remove(&session),
            (Action::ChooseAll(all), Stage::Choosing) => self.choose_all(all),
            (Action::Confirm, Stage::Choosing) if self.chosen_solves() > 0 => {
                let last_ids = self.known.found.iter().map(|(id, it)| it.last_id.max(Some(*id)));
                self.next_id = id_after(last_ids.flatten().max(), context);
                (self.stage, self.percent_read) = (Stage::Saving, 0);
                return vec![self.read_file(Some(self.chosen.clone()), context)];
            }
            (Action::Committed(count, is_committed), Stage::Saving) => {
                (self.committed, self.is_committing) = (count, false);
                if count == self.chosen_solves() {
                    self.stage = Stage::Done { is_committed };
                }
                return Vec::from_iter(self.commit());
            }
            (Action::Retry, Stage::Failed) => {
                let effects;
                (*self, effects) = Self::start(self.upload.clone(), sessions, context);
                return effects;
            }
            _ => {}
        }
        Vec::new()
    }

    /// How many solves the chosen sessions would add.
    pub fn chosen_solves(&self) -> usize {
        let sessions = self.preview.iter().flat_map(|preview| &preview.sessions).zip(0..);
        sessions.filter(|(_, at)| self.chosen.contains(at)).map(|(found, _)| found.new_solves).sum()
    }

    pub fn percent(&self) -> u32 {
        let read = u32::from(self.percent_read);
        match (100 * (self.received + self.committed) as u64)
            .checked_div(self.chosen_solves() as u64)
        {
            Some(stored) if self.stage == Stage::Saving => (read + stored as u32) / 3,
            _ => read,
        }
    }

    /// The stored session at this place in the request.
    pub fn known_session(&self, place: usize) -> Option<RowId> {
        self.known.found.keys().nth(place).copied()
    }

    /// A session without a name of its own takes the file's.
    pub fn name_for(&self, name: Option<&String>) -> String {
        let stem = self.upload.name.rsplit_once('.').map_or(&*self.upload.name, |(stem, _)| stem);
        name.map_or(stem, String::as_str).into()
    }

    /// The sessions that have been given solves.
    pub fn targets(&self) -> impl Iterator<Item = RowId> {
        self.targets.values().copied()
    }

    /// What to tell the user when the import ends here.
    pub fn outcome(&self) -> Option<String> {
        let (solves, sessions) =
            (counted(self.received, "solve"), counted(self.targets.len(), "session"));
        Some(match self.stage {
            _ if self.received == 0 => return None,
            Stage::Done { is_committed: true } => format!("Imported {solves} into {sessions}."),
            Stage::Done { .. } => {
                format!("Read {solves}, which stay in this tab until storage works again.")
            }
            _ => format!("Stopped after {solves}. Import the file again to add the rest."),
        })
    }

    fn choose_all(&mut self, all: bool) {
        let sessions = self.preview.iter().flat_map(|preview| &preview.sessions).zip(0..);
        self.chosen =
            sessions.filter(|(it, _)| all && it.new_solves > 0).map(|(_, at)| at).collect();
    }

    fn read_file(&self, chosen: Option<BTreeSet<usize>>, context: &Context) -> Effect<Action> {
        let stored = self.known.found.values().map(|known| known.fingerprints.clone()).collect();
        let request = Request { offset: UtcOffset(context.utc_offset_minutes), stored, chosen };
        Effect::start_job_with::<TimesFileJob>(WORKER, &request, self.upload.clone(), Action::Job)
    }

    fn take_reply(&mut self, reply: Reply, sessions: &mut Sessions) -> Vec<Effect<Action>> {
        match reply {
            Reply::Percent(percent) => self.percent_read = percent,
            Reply::Refused(problem) => self.stage = Stage::Refused(problem_text(&problem)),
            Reply::TooManySessions(count) => {
                let [count, most] = [count, MAX_SESSIONS].map(|count| grouped(count as u64));
                self.stage =
                    Stage::Refused(format!("The file has {count} sessions; the limit is {most}."));
            }
            Reply::Preview(preview) => {
                (self.preview, self.stage) = (Some(preview), Stage::Choosing);
                self.choose_all(true);
            }
            Reply::Part { session, solves } => {
                return self.store(session, solves, sessions).unwrap_or_default();
            }
        }
        Vec::new()
    }

    fn store(
        &mut self,
        place: usize,
        solves: Vec<Solve>,
        sessions: &mut Sessions,
    ) -> Option<Vec<Effect<Action>>> {
        let found = self.preview.as_ref()?.sessions.get(place)?;
        let continued = found.continues.and_then(|place| self.known_session(place));
        let mut effects = Vec::new();
        let target = self.targets.get(&place).copied().or(continued).unwrap_or_else(|| {
            let details = Details {
                name: Some(self.name_for(found.name.as_ref())),
                event: found.event.clone(),
                phases: found.phases,
                rank: self.first_rank.saturating_add(found.rank),
            };
            effects.push(sessions.put(self.next_id, details));
            self.next_id
        });
        self.targets.insert(place, target);
        let (first_id, count) = (self.next_id, solves.len());
        let rows = (0..).map(|number| first_id.wrapping_add(number)).zip(solves).collect();
        effects.push(Effect::put_rows(solves_table(target), rows));
        (self.next_id, self.received) =
            (first_id.wrapping_add(count as u64), self.received + count);
        effects.extend(self.commit());
        Some(effects)
    }

    /// One commit is under way at a time, and each takes all that has arrived.
    fn commit(&mut self) -> Option<Effect<Action>> {
        let count = self.received;
        (!self.is_committing && count > self.committed).then(|| {
            self.is_committing = true;
            Effect::commit(move |is_committed| Action::Committed(count, is_committed))
        })
    }
}
