//! A browser profile in memory, for tests: one database, shared by any number of tabs.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::Excluded;
use std::ops::Range;
use std::rc::Rc;

use futures_util::FutureExt;
use rand::Rng;
use serde_json::Value;

use super::{Entry, Event, Folder, FolderFile, Host, Id, Lock, OLD_PIECES, Store, Unavailable};
use crate::app::route::Page;
use crate::app::upload::Upload;
use crate::random::{self, Generator};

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
    /// Like a disk that is full, it takes only writes that remove.
    pub is_full: Cell<bool>,
    locks: RefCell<BTreeSet<Id>>,
}

thread_local! {
    /// Shared by all profiles of a test, so that no two draw the same.
    static SEEDS: RefCell<Generator> = RefCell::new(random::seeded(1));
}

impl Profile {
    pub fn new() -> Rc<Self> {
        Rc::new(Self { now: 1_800_000_000_000.into(), ..Self::default() })
    }

    /// As the release of format 1 left it when the sample was exported.
    pub fn of_version_1() -> Rc<Self> {
        Self::of_earlier_export(SAMPLE_OF_VERSION_1)
    }

    /// As the release of format 1 or 2 left it when it made this export.
    pub fn of_earlier_export(export: &str) -> Rc<Self> {
        let (profile, export) = (Self::new(), serde_json::from_str::<Value>(export).unwrap());
        let list = |name: &str| export[name].as_array().into_iter().flatten();
        let text = |value: &Value| value.as_str().map(String::from);
        let entries = |name, prefix: &'static str| {
            list(name).filter_map(move |it| {
                Some((format!("{prefix}{}", text(&it["key"])?), text(&it["text"])?))
            })
        };
        profile.settings.borrow_mut().extend(entries("settings", ""));
        let mut database = profile.database.borrow_mut();
        database.extend(entries("records", "").chain(entries("rows", "v2/rows/")));
        database.extend(entries("files", OLD_PIECES));
        for document in list("documents") {
            for part in ["header", "content", "place", "label"] {
                let key = format!("v2/{part}/{}", text(&document["id"]).unwrap());
                database.extend(text(&document[part]).map(|text| (key, text)));
            }
        }
        drop(database);
        profile
    }

    /// Whether any stored text has this in it.
    pub fn holds(&self, text: &str) -> bool {
        self.database.borrow().values().any(|stored| stored.contains(text))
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

    async fn keys(&self, after: &str, before: &str) -> Result<Vec<String>, Unavailable> {
        self.profile.check()?;
        let database = self.profile.database.borrow();
        let found = database.range::<str, _>((Excluded(after), Excluded(before)));
        Ok(found.map(|(key, _)| key.clone()).collect())
    }

    async fn read_file(&self, file: &Upload, bytes: Range<u64>) -> Result<Vec<u8>, Unavailable> {
        let contents = file.contents.downcast_ref::<Vec<u8>>().ok_or(Unavailable)?;
        Ok(contents.get(bytes.start as usize..bytes.end as usize).ok_or(Unavailable)?.to_vec())
    }

    async fn pause(&self) {}

    fn has_locks(&self) -> bool {
        true
    }

    async fn write(&self, changes: &[(&str, Option<&str>)]) -> Result<(), Unavailable> {
        self.profile.check()?;
        if self.profile.is_full.get() && changes.iter().any(|(_, text)| text.is_some()) {
            return Err(Unavailable);
        }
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
        SEEDS.with_borrow_mut(Rng::next_u64)
    }

    fn report(&self, event: Event) {
        self.events.borrow_mut().push(event);
    }
}

/// A folder, with each file's text and how often it has been written.
#[derive(Default)]
pub struct MemoryFolder(pub RefCell<BTreeMap<String, (String, u64)>>);

impl MemoryFolder {
    pub fn put(&self, name: &str, text: String) {
        let mut files = self.0.borrow_mut();
        let file = files.entry(name.into()).or_default();
        *file = (text, file.1 + 1);
    }
}

pub struct MemoryDraft(String, String);

impl super::Sink for MemoryDraft {
    async fn write(&mut self, text: String) -> Result<(), Unavailable> {
        self.1.push_str(&text);
        Ok(())
    }
}

impl Folder for MemoryFolder {
    type Draft = MemoryDraft;

    async fn files(&self) -> Result<Vec<FolderFile>, Unavailable> {
        let file = |(name, (text, modified)): (&String, &(String, u64))| FolderFile {
            upload: Upload::of_bytes(name, text.as_str()),
            modified: *modified,
        };
        Ok(self.0.borrow().iter().map(file).collect())
    }

    async fn draft(&self, name: &str) -> Result<MemoryDraft, Unavailable> {
        Ok(MemoryDraft(name.into(), String::new()))
    }

    async fn finish(&self, MemoryDraft(name, text): MemoryDraft) -> Result<(), Unavailable> {
        self.put(&name, text);
        Ok(())
    }
}
