//! Reads My games, and has a worker play through those that it has not yet seen.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Entry, GamesAction};
use crate::app::chess::files::Work;
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::growing::StoredGame;
use crate::app::chess::my_games::Target;
use crate::app::chess::train::{Action, Effects};
use crate::app::model::{Effect, JobEvent};
use crate::app::saved::Rows;
use crate::app::words::t;
use crate::jobs::chess::material::{Facts, MaterialJob, Reply, Request};

const SLOT: &str = "my-games";
/// Fewer are played through before a bar could be seen.
const GAMES_FOR_PROGRESS: usize = 300;

pub struct Finished {
    pub collection: Collection,
    pub entries: Vec<Entry>,
    pub error: Option<String>,
}

struct Run {
    collection: Collection,
    /// By key.
    hashes: Vec<u64>,
    unknown: Vec<Key>,
    done: usize,
    is_whole: bool,
}

#[derive(Default)]
pub struct Reader {
    /// By the hash of a game's text.
    facts: FxHashMap<u64, Rc<Facts>>,
    run: Option<Run>,
    is_reading: bool,
    /// The table has changed again while it was being read.
    is_stale: bool,
}

impl Reader {
    pub fn read(&mut self) -> Effects {
        self.is_stale = std::mem::replace(&mut self.is_reading, true);
        if self.is_stale {
            return Vec::new();
        }
        vec![Effect::read_rows(Target::Mine.table(), |it| Action::Games(GamesAction::Rows(it)))]
    }

    pub fn is_playing_through(&self) -> bool {
        self.run.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_reading || self.run.is_some()
    }

    pub fn work(&self) -> Option<Work> {
        let run = self.run.as_ref().filter(|run| run.unknown.len() >= GAMES_FOR_PROGRESS)?;
        Some(Work::new(t!("training-loading-games"), run.done, run.unknown.len()))
    }

    pub fn take_rows(&mut self, Rows { rows, is_whole }: Rows<StoredGame>) -> Effects {
        let collection = Target::Mine.empty().with_rows(rows);
        let hashes: Vec<u64> = collection
            .changes
            .values()
            .map(|it| FxBuildHasher.hash_one(it.catalog.text()))
            .collect();
        let is_unknown = |key: &Key| !self.facts.contains_key(&hashes[*key as usize]);
        let unknown = collection.order.iter().copied().filter(is_unknown).collect();
        let run = self.run.insert(Run { collection, hashes, unknown, done: 0, is_whole });
        let mut effects = vec![run.ask()];
        self.is_reading = false;
        if self.is_stale {
            effects.extend(self.read());
        }
        effects
    }

    pub fn take_facts(&mut self, event: JobEvent<Reply>) -> Effects {
        let Some(run) = &mut self.run else { return Vec::new() };
        match event {
            JobEvent::Reply(Reply { games, .. }) => {
                for (facts, &key) in games.into_iter().zip(&run.unknown[run.done..]) {
                    self.facts.insert(run.hashes[key as usize], Rc::new(facts));
                    run.done += 1;
                }
            }
            JobEvent::Done => return Vec::new(),
            JobEvent::Failed => (run.done, run.is_whole) = (run.unknown.len(), false),
        }
        vec![run.ask()]
    }

    /// The games, once all are played through. One that the worker failed at is listed all the same.
    pub fn take_finished(&mut self) -> Option<Finished> {
        let Run { collection, hashes, is_whole, .. } =
            self.run.take_if(|run| run.done == run.unknown.len())?;
        let entry = |&key: &Key| {
            let facts = self.facts.get(&hashes[key as usize]).cloned().unwrap_or_default();
            Entry { key, facts, own: None }
        };
        let entries = collection.order.iter().map(entry).collect();
        Some(Finished {
            collection,
            entries,
            error: (!is_whole).then(|| t!("mine-not-whole").into()),
        })
    }
}

impl Run {
    fn ask(&self) -> Effect<Action> {
        if self.done == self.unknown.len() {
            return Effect::EndWorker(SLOT.into());
        }
        let (upload, lengths) = self.collection.batch(&self.unknown[self.done..]);
        let (request, on_event) =
            (Request { lengths, is_for_white: None }, |it| Action::Games(GamesAction::Facts(it)));
        Effect::start_job_with::<MaterialJob>(SLOT, &request, upload, on_event)
    }
}
