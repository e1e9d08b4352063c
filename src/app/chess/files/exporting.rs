//! Writes games out as one PGN file, a few at a time.

use std::rc::Rc;

use super::collection::{Collection, Key};
use super::{Action, Effects, Work};
use crate::app::model::Effect;

const TIMER: &str = "files-export";
/// About twenty milliseconds of work.
const SLICE_BYTES: usize = 150_000;

pub struct Export {
    collection: Rc<Collection>,
    keys: Vec<Key>,
    done: usize,
    parts: Vec<String>,
}

impl Export {
    pub fn new(collection: Rc<Collection>, keys: Vec<Key>) -> Self {
        Self { collection, keys, done: 0, parts: Vec::new() }
    }

    pub fn work(&self) -> Work {
        Work::new("Writing", self.done, self.keys.len())
    }

    /// Gives itself back until the file is offered.
    pub fn advance(mut self) -> (Option<Self>, Effects) {
        let mut part = String::new();
        while part.len() < SLICE_BYTES
            && let Some(&key) = self.keys.get(self.done)
        {
            part.push_str(&self.collection.export(key));
            self.done += 1;
        }
        part.shrink_to_fit();
        self.parts.push(part);
        if self.done < self.keys.len() {
            return (Some(self), vec![Effect::after(TIMER, 0, Action::GoOnExporting)]);
        }
        let (name, media_type) = (self.file_name(), "application/x-chess-pgn");
        (None, vec![Effect::Download { name, media_type, parts: self.parts }])
    }

    /// A selection has a name of its own, so that it is not saved over the whole.
    fn file_name(&self) -> String {
        let name = &*self.collection.name;
        let is_known =
            |ending: &str| ["pgn", "txt", "fen", "epd"].contains(&&*ending.to_lowercase());
        let stem =
            name.rsplit_once('.').filter(|(_, ending)| is_known(ending)).map_or(name, |it| it.0);
        let is_whole = self.keys.len() == self.collection.order.len();
        format!("{stem}{}.pgn", if is_whole { "" } else { " (selection)" })
    }
}
