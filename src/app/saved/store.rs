//! One tab's view of storage: the database, with what it has not yet confirmed laid over it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use futures_util::lock::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::census::Censuses;
use super::growth::KnownRows;
use super::importing::Importing;
use super::merge::{Author, Past, Stamp};
use super::opening::OpenDocuments;
use super::outbox::{Operation, Outbox, Text};
use super::rows::SeenTables;
use super::versioned::{read_bookkeeping, write_bookkeeping};
use super::{Event, Host, Id, Table, Topic, Unavailable, keys};

/// How many entries a scan reads before the page may draw again.
const SMALL_ENTRIES_A_READ: u32 = 500;
const BULKY_ENTRIES_A_READ: u32 = 16;
/// A larger operation is committed by itself.
const MOST_SHARED_BYTES: usize = 200_000;

pub struct Store<H> {
    pub host: H,
    pub(super) outbox: RefCell<Outbox>,
    pub(super) documents: RefCell<OpenDocuments>,
    pub(super) tables: RefCell<SeenTables>,
    pub(super) censuses: RefCell<Censuses>,
    pub(super) known_rows: RefCell<KnownRows>,
    pub(super) importing: RefCell<Importing>,
    /// Counts the changes of `importing`, so that a step knows when it is no longer wanted.
    pub(super) imports: Cell<u32>,
    /// Transactions take turns, so that each reads what the last has done.
    pub(super) transacting: Mutex<()>,
    /// Writes take turns, so that they land in order and none repeats another's work.
    flushing: Mutex<()>,
    last_tick: Cell<u64>,
}

impl<H: Host> Store<H> {
    pub fn new(host: H) -> Self {
        Self {
            outbox: RefCell::default(),
            documents: RefCell::default(),
            tables: RefCell::default(),
            censuses: RefCell::default(),
            known_rows: RefCell::default(),
            importing: RefCell::default(),
            imports: Cell::default(),
            transacting: Mutex::default(),
            flushing: Mutex::default(),
            last_tick: Cell::default(),
            host,
        }
    }

    /// The time, but later than any that this gave before. It dates things for people to read.
    pub(super) fn tick(&self) -> u64 {
        self.last_tick.update(|last| self.host.now().max(last + 1));
        self.last_tick.get()
    }

    /// The stamp of a page's change to a record, given that of its last one. A stamp stands for all
    /// of its writer's earlier ones, so the writer is the same only if this change has seen those.
    pub(super) fn stamp_after(&self, past: &Past, last: Option<Stamp>) -> Stamp {
        let same_writer = last.filter(|last| past.saw.covers(*last)).map(|last| last.writer.into());
        Author::new(self.tick(), same_writer.unwrap_or_else(|| self.host.seed()))
            .stamp_after(&past.saw)
    }

    /// The author of one operation. What it deletes is one item of the bin.
    pub(super) fn new_author(&self) -> Author {
        Author::new(self.tick(), self.host.seed())
    }

    pub(super) fn fresh_id(&self) -> Id {
        Id::new(self.tick(), self.host.seed())
    }

    /// A name for a key that takes the place of others. It sorts after them, whatever the clock
    /// says, so that a scan which is under way cannot miss both.
    pub(super) fn name_after(&self, replaced: &[String]) -> Id {
        let times = replaced.iter().filter_map(|name| Id::from(&**name).made());
        let time = times.fold(self.tick(), |latest, time| latest.max(time.saturating_add(1)));
        Id::new(time, self.host.seed())
    }

    /// It takes effect in this tab at once, and is committed shortly.
    pub(super) fn submit(&self, operation: Operation) {
        if !operation.0.is_empty() {
            self.outbox.borrow_mut().add(operation);
            self.host.report(Event::Dirty);
        }
    }

    pub(super) fn set(&self, key: String, text: Option<Text>) {
        let mut operation = Operation::default();
        operation.set(key, text);
        self.submit(operation);
    }

    pub(super) fn set_bookkeeping(&self, key: String, value: &impl Serialize) {
        self.set(key, Some(write_bookkeeping(value).into()));
    }

    pub(super) async fn get(&self, key: &str) -> Result<Option<Text>, Unavailable> {
        let unwritten = self.outbox.borrow().get(key).map(|change| change.text.clone());
        match unwritten {
            Some(text) => Ok(text),
            None => Ok(self.host.get(key).await?.map(Text::from)),
        }
    }

    /// `None` if it is absent or cannot be read, for whatever reason.
    pub(super) async fn bookkeeping<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        read_bookkeeping(&self.get(key).await.ok()??)
    }

    /// Visits each key under `prefix`, without the prefix. If the database fails, that is the
    /// answer, but what is in memory has still been visited.
    pub(super) async fn scan(
        &self,
        prefix: &str,
        visit: &mut dyn FnMut(&str, &str),
    ) -> Result<(), Unavailable> {
        let mut after = Some(prefix.to_owned());
        while let Some(key) = after {
            after = self.scan_on(prefix, &key, visit).await?;
        }
        Ok(())
    }

    /// One step of a scan. It gives the key to go on after, unless it has reached the end.
    pub(super) async fn scan_on(
        &self,
        prefix: &str,
        after: &str,
        visit: &mut dyn FnMut(&str, &str),
    ) -> Result<Option<String>, Unavailable> {
        let before = keys::end_of(prefix);
        let limit =
            if keys::is_bulky(prefix) { BULKY_ENTRIES_A_READ } else { SMALL_ENTRIES_A_READ };
        // A change can be confirmed, or made, while the database is being read.
        let mut unwritten = self.outbox.borrow().between(after, &before);
        let read = self.host.scan(after, &before, limit).await;
        unwritten.extend(self.outbox.borrow().between(after, &before));

        let stored = read.as_deref().unwrap_or_default();
        let last = stored.get(limit as usize - 1).map(|entry| entry.key.clone());
        let mut texts: BTreeMap<&str, Option<&str>> = BTreeMap::new();
        texts.extend(stored.iter().map(|entry| (&*entry.key, Some(&*entry.text))));
        for (key, text) in &unwritten {
            if last.as_ref().is_none_or(|last| key <= last) {
                texts.insert(key, text.as_deref());
            }
        }
        for (key, text) in texts {
            if let Some(text) = text {
                visit(&key[prefix.len()..], text);
            }
        }
        read.map(|_| last)
    }

    /// The keys under `prefix`, without it, and whether the database could be asked.
    pub(super) async fn names(&self, prefix: &str) -> (BTreeSet<String>, Result<(), Unavailable>) {
        let before = keys::end_of(prefix);
        let mut unwritten = self.outbox.borrow().between(prefix, &before);
        let stored = self.host.keys(prefix, &before).await;
        unwritten.extend(self.outbox.borrow().between(prefix, &before));
        let name = |key: &String| key[prefix.len()..].to_owned();
        let mut names: BTreeSet<String> = stored.iter().flatten().map(name).collect();
        for (key, text) in &unwritten {
            match text {
                Some(_) => names.insert(name(key)),
                None => names.remove(&name(key)),
            };
        }
        (names, stored.map(drop))
    }

    /// Writes all that is waiting, and says whether all of it is now committed.
    pub async fn flush(&self) -> bool {
        let _turn = self.flushing.lock().await;
        self.lock_new_documents().await;
        self.keep_versions_before_shrinking();
        let (operations, number) = self.outbox.borrow().operations();
        let is_piece = |it: &Operation| it.0.keys().all(|key| key.starts_with(keys::PIECES));
        let (pieces, others): (Vec<_>, Vec<_>) = operations.into_iter().partition(is_piece);
        let is_small =
            |it: &Operation| it.needs().next().is_none() && it.bytes() < MOST_SHARED_BYTES;
        let (small, large): (Vec<_>, Vec<_>) = others.into_iter().partition(is_small);

        // What will never fit must not keep the rest from being stored.
        let mut shared = Operation::default();
        small.iter().for_each(|operation| shared.0.extend(operation.0.clone()));
        let mut is_committed = self.commit_waiting(&shared, number).await;
        let is_freeing = |it: &&Operation| it.0.values().all(|change| change.text.is_none());
        let retried = small.iter().filter(is_freeing).filter(|_| !is_committed).collect::<Vec<_>>();
        for operation in retried.into_iter().chain(&pieces).chain(&large) {
            is_committed &= self.commit_waiting(operation, number).await;
        }
        self.close_unused_documents();
        self.host.report(if is_committed { Event::Healthy } else { Event::Failing });
        self.trim_versions().await;
        if is_committed {
            self.remove_dropped_pieces().await;
        }
        is_committed
    }

    /// A document waits for its pieces, so that it is never listed before it can be read.
    async fn commit_waiting(&self, operation: &Operation, number: u64) -> bool {
        let is_waiting = |key: &String| {
            let is_unwritten = self.outbox.borrow().get(key).is_some_and(|it| it.text.is_some());
            is_unwritten && !operation.0.contains_key(key)
        };
        let is_committed =
            !operation.needs().any(is_waiting) && self.commit(operation).await.is_ok();
        if is_committed {
            self.outbox.borrow_mut().confirm(operation, number);
        }
        is_committed
    }

    /// Writes an operation at once. If that fails, nothing is kept of it.
    pub(super) async fn commit(&self, operation: &Operation) -> Result<(), Unavailable> {
        if !operation.0.is_empty() {
            self.host.write(&operation.texts().collect::<Vec<_>>()).await?;
        }
        let topics = topics_of(operation);
        if !topics.is_empty() {
            self.host.report(Event::Committed(topics));
        }
        Ok(())
    }
}

pub(super) fn topics_of(operation: &Operation) -> Vec<Topic> {
    let topic = |key: &String| match key.strip_prefix(keys::ROWS) {
        Some(batch) => Table::of_batch(batch).map(Topic::Rows),
        None => [keys::DOCUMENTS, keys::SET_ASIDE, keys::VERSIONS]
            .iter()
            .any(|prefix| key.starts_with(prefix))
            .then_some(Topic::Documents),
    };
    let mut topics = Vec::new();
    for topic in operation.0.keys().filter_map(topic) {
        if !topics.contains(&topic) {
            topics.push(topic);
        }
    }
    topics
}
