//! Bringing in another timer's file: a preview first, then all the solves that are not here yet at
//! once, so that an import which is cut off leaves nothing behind.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::value::RawValue;

use super::sessions::Sessions;
use super::tables::{Details, Gathering, sessions_table, solves_table};
use super::wording::problem_text;
use crate::app::model::{Context, Effect, JobEvent, Upload};
use crate::app::saved::{Command, Done, FileRows, RowId, Rows, to_raw};
use crate::cube::timing::import::MAX_MEGABYTES;
use crate::cube::timing::{Solve, UtcOffset, ids, merge};
use crate::jobs::cube::times_file::{MAX_SESSIONS, Preview, Reply, Request, TimesFileJob};
use crate::text::{counted, grouped};

pub const WORKER: &str = "import";

pub enum Action {
    Compared(RowId, Known),
    Job(JobEvent<Reply>),
    Choose(usize, bool),
    ChooseAll(bool),
    Confirm,
    Stored(Done),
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
    /// The store has them, and it can no longer be stopped.
    Storing,
    Done(Done),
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
    /// For each session of the file, its new solves as they are to be stored, and where they go.
    solves: BTreeMap<usize, Vec<(RowId, Box<RawValue>)>>,
    targets: BTreeMap<usize, RowId>,
    first_rank: u32,
    percent_read: u8,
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
            solves: BTreeMap::new(),
            first_rank: sessions.next_rank(),
            percent_read: 0,
        };
        if importing.upload.bytes > MAX_MEGABYTES * 1_000_000 {
            importing.stage =
                Stage::Refused(format!("The file is over the limit of {MAX_MEGABYTES} MB."));
            effects.clear();
        } else if importing.known.is_done() {
            effects.push(importing.read_file(context));
        }
        (importing, effects)
    }

    pub fn update(
        &mut self,
        action: Action,
        sessions: &Sessions,
        context: &Context,
    ) -> Vec<Effect<Action>> {
        match (action, &self.stage) {
            (Action::Compared(session, known), Stage::Reading) => {
                let is_last = self.known.add(session, known);
                return Vec::from_iter(is_last.then(|| self.read_file(context)));
            }
            (Action::Job(JobEvent::Reply(reply)), _) => return self.take_reply(reply),
            (Action::Job(JobEvent::Failed), _) => self.stage = Stage::Failed,
            (Action::Choose(session, true), Stage::Choosing) => _ = self.chosen.insert(session),
            (Action::Choose(session, false), Stage::Choosing) => _ = self.chosen.remove(&session),
            (Action::ChooseAll(all), Stage::Choosing) => self.choose_all(all),
            (Action::Confirm, Stage::Choosing) if self.chosen_solves() > 0 => {
                let mut rows = FileRows::default();
                for place in self.chosen.clone() {
                    self.add_session(place, &mut rows);
                }
                self.stage = Stage::Storing;
                let add = Effect::run_then(Command::AddRows(rows, Vec::new()), Action::Stored);
                return vec![Effect::EndWorker(WORKER.into()), add];
            }
            (Action::Stored(done), Stage::Storing) => self.stage = Stage::Done(done),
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

    /// `None` while the store is at work, which cannot tell.
    pub fn percent(&self) -> Option<u32> {
        (self.stage == Stage::Reading).then_some(self.percent_read.into())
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

    /// The first of the sessions that are given solves, or `open` if that is one of them.
    pub fn session_to_show(&self, open: RowId) -> Option<RowId> {
        let found = &self.preview.as_ref()?.sessions;
        let rank = |(place, id): &(&usize, &RowId)| (**id != open, found[**place].rank);
        self.targets.iter().min_by_key(rank).map(|(_, id)| *id)
    }

    /// What to tell the user when the import ends here.
    pub fn outcome(&self) -> Option<String> {
        let (solves, sessions) =
            (counted(self.chosen_solves(), "solve"), counted(self.targets.len(), "session"));
        Some(match self.stage {
            Stage::Storing => format!("{solves} are being stored. That goes on by itself."),
            Stage::Done(Done::Committed) => format!("Imported {solves} into {sessions}."),
            Stage::Done(Done::InMemory) => {
                format!("Read {solves}, which stay in this tab until storage works again.")
            }
            Stage::Done(Done::Nothing) => "All of these solves were here already.".into(),
            _ => return None,
        })
    }

    fn choose_all(&mut self, all: bool) {
        let sessions = self.preview.iter().flat_map(|preview| &preview.sessions).zip(0..);
        self.chosen =
            sessions.filter(|(it, _)| all && it.new_solves > 0).map(|(_, at)| at).collect();
    }

    fn read_file(&self, context: &Context) -> Effect<Action> {
        let stored = self.known.found.values().map(|known| known.fingerprints.clone()).collect();
        let request = Request { offset: UtcOffset(context.utc_offset_minutes), stored };
        Effect::start_job_with::<TimesFileJob>(WORKER, &request, self.upload.clone(), Action::Job)
    }

    fn take_reply(&mut self, reply: Reply) -> Vec<Effect<Action>> {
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
                self.solves.entry(session).or_default().extend(solves);
                return vec![Effect::SkipRedraw];
            }
        }
        Vec::new()
    }

    fn add_session(&mut self, place: usize, rows: &mut FileRows) -> Option<()> {
        let mut solves = self.solves.remove(&place)?;
        let target = self.target_of(place, rows)?;
        self.targets.insert(place, target);
        // Ids give solves their order, and the file's own fit only a session that began as a file.
        if let Some(known) = self.known.found.get_mut(&target).filter(|_| !ids::is_of_file(target))
        {
            for (id, _) in &mut solves {
                *id = ids::after(known.last_id, *id);
                known.last_id = Some(*id);
            }
        }
        rows.add::<Solve>(&solves_table(target), solves);
        Some(())
    }

    /// Gives the session that one of the file's goes to, and adds it if it is new.
    fn target_of(&self, place: usize, rows: &mut FileRows) -> Option<RowId> {
        let found = self.preview.as_ref()?.sessions.get(place)?;
        if let Some(continued) = found.continues {
            return self.known_session(continued);
        }
        // Another session may only happen to begin with the same solve.
        let is_taken = |id: &RowId| {
            self.known.found.contains_key(id) || self.targets.values().any(|it| it == id)
        };
        let id = (found.id..).find(|id| !is_taken(id))?;
        let details = Details {
            name: Some(self.name_for(found.name.as_ref())),
            event: found.event.clone(),
            phases: found.phases,
            rank: self.first_rank.saturating_add(found.rank),
        };
        rows.add::<Details>(&sessions_table(), [(id, to_raw(&details))]);
        Some(id)
    }
}
