//! One tab's view of storage: the database, with what it has not yet confirmed laid over it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::editing::OpenDocuments;
use super::outbox::{Change, Outbox, Text};
use super::versioned::{read_bookkeeping, write_bookkeeping};
use super::{Event, Host, Id, Table, Topic, Unavailable, keys};

/// How many entries a scan reads before the page may draw again.
const SMALL_ENTRIES_A_READ: u32 = 500;
const BULKY_ENTRIES_A_READ: u32 = 16;

pub struct Store<H> {
    pub host: H,
    pub(super) outbox: RefCell<Outbox>,
    pub(super) documents: RefCell<OpenDocuments>,
    last_stamp: Cell<u64>,
    /// Writes take turns, so that they land in order and none repeats another's work.
    flushing: futures_util::lock::Mutex<()>,
}

impl<H: Host> Store<H> {
    pub fn new(host: H) -> Self {
        let (outbox, documents, last_stamp, flushing) = Default::default();
        Self { host, outbox, documents, last_stamp, flushing }
    }

    /// The time, but later than any that this gave before, so that changes keep their order.
    pub(super) fn stamp(&self) -> u64 {
        self.last_stamp.update(|last| self.host.now().max(last + 1));
        self.last_stamp.get()
    }

    pub(super) fn fresh_id(&self) -> Id {
        Id::new(self.stamp(), self.host.seed())
    }

    pub(super) fn set(&self, key: String, text: Option<Text>) {
        self.outbox.borrow_mut().put(key, text);
        self.host.report(Event::Dirty);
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
        let (mut after, before) = (prefix.to_owned(), keys::end_of(prefix));
        let limit =
            if keys::is_bulky(prefix) { BULKY_ENTRIES_A_READ } else { SMALL_ENTRIES_A_READ };
        loop {
            // A change can be confirmed, or made, while the database is being read.
            let mut unwritten = self.outbox.borrow().between(&after, &before);
            let read = self.host.scan(&after, &before, limit).await;
            unwritten.extend(self.outbox.borrow().between(&after, &before));

            let outcome = read.as_ref().map(drop).map_err(|&failure| failure);
            let stored = read.unwrap_or_default();
            let last = stored.get(limit as usize - 1).map(|entry| entry.key.clone());
            let mut texts: BTreeMap<&str, Option<&str>> =
                stored.iter().map(|entry| (&*entry.key, Some(&*entry.text))).collect();
            for change in &unwritten {
                if last.as_ref().is_none_or(|last| change.key <= *last) {
                    texts.insert(&change.key, change.text.as_deref());
                }
            }
            for (key, text) in texts {
                text.into_iter().for_each(|text| visit(&key[prefix.len()..], text));
            }
            match last {
                Some(last) => after = last,
                None => return outcome,
            }
        }
    }

    /// Writes all that is waiting, and says whether all of it is now committed.
    pub async fn flush(&self) -> bool {
        let _turn = self.flushing.lock().await;
        self.lock_new_documents().await;
        let changes: Vec<Change> = self.outbox.borrow().changes().cloned().collect();
        let (bulky, small): (Vec<_>, Vec<_>) =
            changes.into_iter().partition(|change| keys::is_bulky(&change.key));
        // A file that will never fit must not keep the rest from being stored.
        let mut is_committed = self.commit(&small).await;
        for change in bulky.chunks(1) {
            is_committed &= self.commit(change).await;
        }
        self.close_unused_documents();
        self.host.report(if is_committed { Event::Healthy } else { Event::Failing });
        is_committed
    }

    async fn commit(&self, changes: &[Change]) -> bool {
        let texts: Vec<_> =
            changes.iter().map(|change| (&*change.key, change.text.as_deref())).collect();
        if !texts.is_empty() && self.host.write(&texts).await.is_err() {
            return false;
        }
        changes.iter().for_each(|change| self.outbox.borrow_mut().confirm(change));
        let mut topics: Vec<Topic> = texts.iter().filter_map(|(key, _)| topic_of(key)).collect();
        topics.dedup();
        if !topics.is_empty() {
            self.host.report(Event::Committed(topics));
        }
        true
    }
}

fn topic_of(key: &str) -> Option<Topic> {
    match key.strip_prefix(keys::ROWS) {
        Some(batch) => Table::of_batch(batch).map(Topic::Rows),
        None => [keys::HEADERS, keys::LABELS]
            .iter()
            .any(|prefix| key.starts_with(prefix))
            .then_some(Topic::Documents),
    }
}
