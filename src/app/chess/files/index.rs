//! The positions of a collection's games. A worker finds them a batch at a time, and the page
//! keeps them, so that stepping through a game never waits for an answer.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::Work;
use super::collection::{Collection, Key};
use crate::app::model::{Effect, JobEvent, Slot};
use crate::app::words::t;
use crate::chess::explorer::Positions;
use crate::chess::game::Outcome;
use crate::chess::openings::Opening;
use crate::chess::{Move, Position};
use crate::jobs::chess::index::{IndexJob, Replayed, Reply};

const SLOT: &str = "files-index";

/// A larger collection is played through only when something needs that.
const UNASKED_BYTES: usize = 2_000_000;

type Effects = Vec<Effect<JobEvent<Reply>>>;

struct Batch {
    keys: Vec<Key>,
    positions: Positions,
    /// How many of its games no later batch has. At none, it is emptied.
    current: usize,
}

#[derive(Default)]
pub struct Index {
    /// Tells its worker from that of another collection.
    worker: usize,
    batches: Vec<Batch>,
    /// By key, the batch that has the game as it now is.
    batch_of: Vec<Option<u32>>,
    replayed: Vec<Replayed>,
    /// Each name is kept once, however many games have it.
    names: BTreeSet<Rc<Opening>>,
    has_news: bool,
    waiting: VecDeque<Key>,
    asked: Vec<Key>,
    is_wanted: bool,
    /// The user stopped it or the worker failed, and only the user starts it again.
    pub is_halted: bool,
}

impl Index {
    pub fn new(serial: u32) -> Self {
        Self { worker: serial as usize, ..Self::default() }
    }

    /// Goes up with each answer that it takes in.
    pub fn revision(&self) -> usize {
        self.batches.len()
    }

    pub fn work(&self, collection: &Collection) -> Option<Work> {
        let (games, left) = (collection.order.len(), self.waiting.len() + self.asked.len());
        // One game is done before a bar could be seen.
        let is_busy = !self.asked.is_empty() && left > 1;
        is_busy.then(|| Work::new(t!("files-work-playing"), games.saturating_sub(left), games))
    }

    pub fn is_whole(&self) -> bool {
        self.waiting.is_empty() && self.asked.is_empty()
    }

    pub fn want(&mut self, collection: &Collection) -> Effects {
        self.is_wanted = true;
        self.ask(collection)
    }

    pub fn go_on(&mut self, collection: &Collection) -> Effects {
        self.is_halted = false;
        self.want(collection)
    }

    pub fn halt(&mut self) -> Effects {
        self.is_halted |= !self.asked.is_empty();
        self.waiting.extend(self.asked.drain(..));
        vec![Effect::EndWorker(Slot(SLOT, self.worker))]
    }

    /// Takes note of the games that have been added.
    pub fn catch_up(&mut self, collection: &Collection) -> Effects {
        self.batch_of.resize(collection.next_key as usize, None);
        self.replayed.resize(collection.next_key as usize, Replayed::default());
        let known: Vec<Key> = self.waiting.iter().chain(&self.asked).copied().collect();
        let is_known = collection.marks(&known);
        let is_new =
            |&&key: &&Key| self.batch_of[key as usize].is_none() && !is_known[key as usize];
        self.waiting.extend(collection.order.iter().filter(is_new));
        self.is_wanted |= collection.bytes() <= UNASKED_BYTES && !collection.order.is_empty();
        self.ask(collection)
    }

    /// Takes note of a game that has changed.
    pub fn refresh(&mut self, key: Key, collection: &Collection) -> Effects {
        if !self.waiting.contains(&key) {
            self.waiting.push_front(key);
        }
        self.ask(collection)
    }

    fn ask(&mut self, collection: &Collection) -> Effects {
        if !self.is_wanted || self.is_halted || !self.asked.is_empty() || self.waiting.is_empty() {
            return Vec::new();
        }
        let (upload, lengths) = collection.batch(self.waiting.make_contiguous());
        self.asked = self.waiting.drain(..lengths.len()).collect();
        let slot = Slot(SLOT, self.worker);
        vec![Effect::start_job_with::<IndexJob>(slot, &lengths, upload, |event| event)]
    }

    pub fn receive(&mut self, event: JobEvent<Reply>, collection: &Collection) -> Effects {
        let Reply { mut positions, games } = match event {
            JobEvent::Reply(reply) => reply,
            JobEvent::Done => return Vec::new(),
            JobEvent::Failed => return self.halt(),
        };
        let mut keys = std::mem::take(&mut self.asked);
        keys.truncate(games.len());
        for (&key, mut game) in keys.iter().zip(games) {
            game.opening = game.opening.map(|opening| self.shared(opening));
            self.has_news |= self.replayed[key as usize] != game;
            self.replayed[key as usize] = game;
            let earlier = self.batch_of[key as usize].replace(self.batches.len() as u32);
            if let Some(batch) = earlier.and_then(|it| self.batches.get_mut(it as usize)) {
                batch.current -= 1;
                if batch.current == 0 {
                    (batch.keys, batch.positions) = Default::default();
                }
            }
        }
        positions.shrink_to_fit();
        self.batches.push(Batch { current: keys.len(), keys, positions });
        self.ask(collection)
    }

    fn shared(&mut self, opening: Rc<Opening>) -> Rc<Opening> {
        self.names.get(&opening).cloned().unwrap_or_else(|| {
            self.names.insert(opening.clone());
            opening
        })
    }

    /// What was found about each game, by key, once all are done and if anything has changed.
    pub fn take_news(&mut self) -> Option<Vec<Replayed>> {
        (self.is_whole() && std::mem::take(&mut self.has_news)).then(|| self.replayed.clone())
    }

    /// Gives each game that reaches the position, once for each move that it plays there.
    pub fn visit(
        &self,
        position: &Position,
        mut visit: impl FnMut(Option<Move>, Key, Option<Outcome>),
    ) {
        for (batch, number) in self.batches.iter().zip(0..) {
            batch.positions.visit(position, &mut |played, games| {
                for &game in games {
                    if let Some(&key) = batch.keys.get(usize::from(game))
                        && self.batch_of[key as usize] == Some(number)
                    {
                        visit(played, key, self.replayed[key as usize].outcome);
                    }
                }
            });
        }
    }
}
