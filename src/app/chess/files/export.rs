//! Has a worker write games out, a batch at a time, and offers them as one PGN file.

use std::rc::Rc;

use super::Work;
use super::collection::{Collection, Key};
use crate::app::model::{Effect, JobEvent};
use crate::app::words::t;
use crate::jobs::chess::export::{ExportJob, Wanted};

const SLOT: &str = "files-export";

pub type ExportEvent = JobEvent<String>;

struct Run {
    collection: Rc<Collection>,
    keys: Vec<Key>,
    /// How many games have been sent, and how many of those written.
    sent: usize,
    done: usize,
    parts: Vec<String>,
}

#[derive(Default)]
pub struct Export(Option<Run>);

impl Export {
    pub fn work(&self) -> Option<Work> {
        self.0.as_ref().map(|run| Work::new(t!("files-work-writing"), run.done, run.keys.len()))
    }

    pub fn start(
        &mut self,
        collection: Rc<Collection>,
        keys: Vec<Key>,
    ) -> Vec<Effect<ExportEvent>> {
        if keys.is_empty() {
            return Vec::new();
        }
        let run = Run { collection, keys, sent: 0, done: 0, parts: Vec::new() };
        vec![self.0.insert(run).ask()]
    }

    pub fn stop(&mut self) -> Vec<Effect<ExportEvent>> {
        self.0 = None;
        vec![Effect::EndWorker(SLOT.into())]
    }

    pub fn receive(&mut self, event: ExportEvent) -> Vec<Effect<ExportEvent>> {
        let (Some(run), JobEvent::Reply(part)) = (&mut self.0, event) else { return self.stop() };
        run.parts.push(part);
        run.done = run.sent;
        if run.done < run.keys.len() {
            return vec![run.ask()];
        }
        let (name, parts) = (run.file_name(), std::mem::take(&mut run.parts));
        let mut effects = self.stop();
        effects.push(Effect::Download { name, media_type: "application/x-chess-pgn", parts });
        effects
    }
}

impl Run {
    fn ask(&mut self) -> Effect<ExportEvent> {
        let keys = &self.keys[self.sent..];
        let (upload, lengths) = self.collection.batch(keys);
        let wanted = |(&length, &key): (&usize, &Key)| Wanted {
            length,
            unread: self.collection.unread(key).as_deref().map(String::from),
        };
        let request = lengths.iter().zip(keys).map(wanted).collect();
        self.sent += lengths.len();
        Effect::start_job_with::<ExportJob>(SLOT, &request, upload, |event| event)
    }

    /// A selection has a name of its own, so that it is not saved over the whole.
    fn file_name(&self) -> String {
        let name = &*self.collection.name;
        let is_known =
            |ending: &str| ["pgn", "txt", "fen", "epd"].contains(&&*ending.to_lowercase());
        let stem =
            name.rsplit_once('.').filter(|(_, ending)| is_known(ending)).map_or(name, |it| it.0);
        if self.keys.len() == self.collection.order.len() {
            format!("{stem}.pgn")
        } else {
            format!("{}.pgn", t!("files-name-selection", name = stem))
        }
    }
}
