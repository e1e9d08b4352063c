//! A browser profile in memory, for tests: one database, shared by any number of tabs.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::Excluded;
use std::rc::Rc;

use futures_util::FutureExt;

use super::keys::FILES;
use super::{Entry, Event, Host, Id, Lock, Store, Unavailable};
use crate::app::route::Page;
use crate::jobs::backup::Contents;

pub const SAMPLE_OF_VERSION_1: &str = include_str!("../../../tests/data/saved-v1.json");

/// Runs a request to a store in memory, which never has to wait.
pub fn finish<T>(request: impl Future<Output = T>) -> T {
    request.now_or_never().expect("memory answers at once")
}

#[derive(Default)]
pub struct Profile {
    pub database: RefCell<BTreeMap<String, String>>,
    pub settings: RefCell<BTreeMap<String, String>>,
    pub now: Cell<u64>,
    /// How many more writes succeed, as in a disk that fills up. `None` for all.
    pub writes_left: Cell<Option<u32>>,
    /// Nothing can be read or written.
    pub is_blocked: Cell<bool>,
    /// How many entries have been read.
    pub reads: Cell<usize>,
    locks: RefCell<BTreeSet<Id>>,
    seeds: Cell<u64>,
}

impl Profile {
    pub fn new() -> Rc<Self> {
        Rc::new(Self { now: 1_800_000_000_000.into(), ..Self::default() })
    }

    /// As the release of format 1 left it when the sample was exported.
    pub fn of_version_1() -> Rc<Self> {
        let Contents { settings, records, files, .. } =
            serde_json::from_str(SAMPLE_OF_VERSION_1).unwrap();
        let pair = |Entry { key, text }| (key, text);
        let file = |Entry { key, text }| (format!("{FILES}{key}"), text);
        let profile = Self::new();
        profile.settings.borrow_mut().extend(settings.into_iter().map(pair));
        profile.database.borrow_mut().extend(records.into_iter().map(pair));
        profile.database.borrow_mut().extend(files.into_iter().map(file));
        profile
    }

    pub fn new_tab(self: &Rc<Self>) -> Store<Tab> {
        Store::new(Tab {
            profile: self.clone(),
            last: Default::default(),
            events: Default::default(),
        })
    }

    fn check(&self) -> Result<(), Unavailable> {
        if self.is_blocked.get() { Err(Unavailable) } else { Ok(()) }
    }
}

pub struct Tab {
    pub profile: Rc<Profile>,
    pub last: RefCell<BTreeMap<&'static str, Id>>,
    pub events: RefCell<Vec<Event>>,
}

struct Held(Rc<Profile>, Id);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.locks.borrow_mut().remove(&self.1);
    }
}

impl Host for Tab {
    async fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.profile.check()?;
        self.profile.reads.update(|reads| reads + 1);
        Ok(self.profile.database.borrow().get(key).cloned())
    }

    async fn scan(&self, after: &str, before: &str, limit: u32) -> Result<Vec<Entry>, Unavailable> {
        self.profile.check()?;
        let database = self.profile.database.borrow();
        let found =
            database.range::<str, _>((Excluded(after), Excluded(before))).take(limit as usize);
        let entries: Vec<_> =
            found.map(|(key, text)| Entry { key: key.clone(), text: text.clone() }).collect();
        self.profile.reads.update(|reads| reads + entries.len());
        Ok(entries)
    }

    async fn file_ids(&self) -> Result<Vec<Id>, Unavailable> {
        self.profile.check()?;
        let database = self.profile.database.borrow();
        Ok(database.keys().filter_map(|key| key.strip_prefix(FILES)).map(Id::from).collect())
    }

    async fn write(&self, changes: &[(&str, Option<&str>)]) -> Result<(), Unavailable> {
        self.profile.check()?;
        if let Some(left) = self.profile.writes_left.get() {
            self.profile.writes_left.set(Some(left.checked_sub(1).ok_or(Unavailable)?));
        }
        let mut database = self.profile.database.borrow_mut();
        for &(key, text) in changes {
            match text {
                Some(text) => database.insert(key.into(), text.into()),
                None => database.remove(key),
            };
        }
        Ok(())
    }

    async fn remove_unchanged(&self, entries: &[Entry]) -> Result<(), Unavailable> {
        let is_unchanged =
            |entry: &Entry| self.profile.database.borrow().get(&entry.key) == Some(&entry.text);
        if !entries.iter().all(is_unchanged) {
            return Ok(());
        }
        self.write(&entries.iter().map(|entry| (&*entry.key, None)).collect::<Vec<_>>()).await
    }

    async fn lock(&self, id: &Id) -> Option<Lock> {
        let is_free = self.profile.locks.borrow_mut().insert(id.clone());
        is_free.then(|| Box::new(Held(self.profile.clone(), id.clone())) as Lock)
    }

    fn last_in_tab(&self, page: Page) -> Option<Id> {
        self.last.borrow().get(page.path()).cloned()
    }

    fn set_last_in_tab(&self, page: Page, id: &Id) {
        self.last.borrow_mut().insert(page.path(), id.clone());
    }

    fn settings(&self) -> Vec<Entry> {
        let entry =
            |(key, text): (&String, &String)| Entry { key: key.clone(), text: text.clone() };
        self.profile.settings.borrow().iter().map(entry).collect()
    }

    fn set_setting(&self, name: &str, text: &str) {
        self.profile.settings.borrow_mut().insert(name.into(), text.into());
    }

    fn now(&self) -> u64 {
        self.profile.now.get()
    }

    fn seed(&self) -> u64 {
        self.profile.seeds.update(|seeds| seeds + 1);
        self.profile.seeds.get()
    }

    fn report(&self, event: Event) {
        self.events.borrow_mut().push(event);
    }
}
