#![allow(dead_code, unused_imports)]
//! Saved data: its format, and the rules that keep one piece of work from overwriting another.
//!
//! The format is described in `docs/saved-data.md`.

mod record;

pub use record::{Record, Shelf, Unreadable, read_setting, write_setting};

use crate::app::route::Page;

const SET_ASIDE_PREFIX: &str = "aside-";

/// A stored text that this release cannot open. It stays until its owner deletes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub key: String,
    pub reason: Unreadable,
    pub text: String,
}

/// A change for the browser to make in storage; `None` deletes the key.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Change {
    pub key: String,
    pub text: Option<String>,
}

/// Who is writing, and when.
pub struct Stamp<'a> {
    pub tab: &'a str,
    pub now: u64,
    /// An id that no record has, for use if one is needed.
    pub fresh_id: String,
}

/// All that is stored, apart from settings and large files.
#[derive(Default)]
pub struct Store {
    /// Newest first.
    records: Vec<Record>,
    pub set_aside: Vec<SetAside>,
}

impl Store {
    /// Takes in what was read from storage, or what this or another tab has written there.
    pub fn apply(&mut self, Change { key, text }: &Change) {
        self.records.retain(|record| record.id != *key);
        self.set_aside.retain(|entry| entry.key != *key);
        let Some(text) = text else { return };
        match Record::read(text) {
            Ok(record) if record.id == *key => {
                let place = self.records.partition_point(|other| other.changed > record.changed);
                self.records.insert(place, record);
            }
            unusable => self.set_aside.push(SetAside {
                key: key.clone(),
                reason: unusable.err().unwrap_or(Unreadable::Damaged),
                text: text.clone(),
            }),
        }
    }

    pub fn get(&self, id: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.id == id)
    }

    /// What is under `key`, readable or not.
    pub fn stored(&self, key: &str) -> Change {
        let unreadable = self.set_aside.iter().find(|entry| entry.key == key);
        let text = unreadable.map(|entry| entry.text.clone());
        self.get(key).map_or(Change { key: key.into(), text }, Record::to_change)
    }

    /// Newest first.
    pub fn shelf(&self, shelf: Shelf) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.shelf == shelf)
    }

    /// What a page opens on without a link: this tab's last work there, else any tab's.
    pub fn latest_work(&self, page: Page, tab: &str) -> Option<&Record> {
        let on_page = || self.shelf(Shelf::Work).filter(|record| record.page == page);
        on_page().find(|record| record.tab == tab).or_else(|| on_page().next())
    }

    /// The record to change when the work `id` is edited. Only a tab's own work is changed in
    /// place: another tab's, or something kept in the library, is copied first.
    pub fn work_to_edit(&self, id: &str, page: Page, stamp: Stamp) -> Record {
        let blank = |id| Record::new(id, Shelf::Work, page, stamp.tab, stamp.now);
        match self.get(id) {
            None => blank(id.into()),
            Some(own) if own.is_work_of(stamp.tab) => own.clone().changed_at(stamp.now),
            Some(other) => blank(stamp.fresh_id).with_contents_of(other),
        }
    }

    /// Whether any record, readable or not, mentions the large file `id`.
    pub fn mentions(&self, id: &str) -> bool {
        self.records.iter().any(|record| record.mentions(id))
            || self.set_aside.iter().any(|entry| entry.text.contains(id))
    }
}

/// Stores `text` where no release will open or overwrite it.
pub fn set_aside(name: &str, text: String) -> Change {
    Change { key: format!("{SET_ASIDE_PREFIX}{name}"), text: Some(text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(store: &mut Store, id: &str, tab: &str, now: u64, text: &str) -> String {
        let mut record = store.work_to_edit(
            id,
            Page::Replay,
            Stamp { tab, now, fresh_id: format!("copy{now}") },
        );
        record.set_part("main", serde_json::value::to_raw_value(text).unwrap());
        store.apply(&record.to_change());
        record.id
    }

    fn text_of(record: Option<&Record>) -> &str {
        record.unwrap().part("main").unwrap()
    }

    #[test]
    fn a_tab_changes_its_own_work_and_copies_anothers() {
        let mut store = Store::default();
        assert_eq!(edit(&mut store, "w", "first", 1, "R"), "w");
        assert_eq!(edit(&mut store, "w", "first", 2, "R U"), "w");
        assert_eq!(edit(&mut store, "w", "second", 3, "F"), "copy3");
        assert_eq!(text_of(store.latest_work(Page::Replay, "first")), "\"R U\"");
        assert_eq!(text_of(store.latest_work(Page::Replay, "third")), "\"F\"");
        assert!(store.latest_work(Page::Chess, "first").is_none());
    }

    #[test]
    fn damaged_and_newer_records_are_set_aside_whole() {
        let mut store = Store::default();
        for (key, text) in [("a", "{\"version\":1,"), ("b", "{\"version\":2,\"shape\":[]}")] {
            store.apply(&Change { key: key.into(), text: Some(text.into()) });
            assert_eq!(store.set_aside.last().unwrap().text, text);
        }
        let reasons: Vec<_> = store.set_aside.iter().map(|entry| entry.reason).collect();
        assert_eq!(reasons, [Unreadable::Damaged, Unreadable::Newer]);
    }

    #[test]
    fn a_record_that_was_set_aside_is_not_opened_again() {
        let mut store = Store::default();
        let record = Record::new("w".into(), Shelf::Work, Page::Replay, "tab", 1);
        store.apply(&set_aside("w", record.to_change().text.unwrap()));
        assert!(store.get("w").is_none());
        assert_eq!(store.set_aside.len(), 1);
    }
}
