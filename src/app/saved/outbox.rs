//! Changes that the database has not yet confirmed. They stay here for as long as it fails.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::ops::{Bound, Deref};
use std::rc::Rc;

/// A text that is shared, and made only when it is first needed.
#[derive(Clone)]
pub struct Text(Rc<LazyCell<String, Box<dyn FnOnce() -> String>>>);

impl Text {
    pub fn lazy(make: impl FnOnce() -> String + 'static) -> Self {
        Self(Rc::new(LazyCell::new(Box::new(make))))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::lazy(move || text)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Clone)]
pub struct Change {
    pub key: String,
    /// `None` deletes the key.
    pub text: Option<Text>,
    /// Tells it from a later change of the same key.
    number: u64,
}

#[derive(Default)]
pub struct Outbox {
    changes: BTreeMap<String, Change>,
    count: u64,
}

impl Outbox {
    pub fn put(&mut self, key: String, text: Option<Text>) {
        self.count += 1;
        self.changes.insert(key.clone(), Change { key, text, number: self.count });
    }

    pub fn get(&self, key: &str) -> Option<&Change> {
        self.changes.get(key)
    }

    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.changes.values()
    }

    /// Those with keys strictly between the two.
    pub fn between(&self, after: &str, before: &str) -> Vec<Change> {
        let range = self.changes.range::<str, _>((Bound::Excluded(after), Bound::Excluded(before)));
        range.map(|(_, change)| change.clone()).collect()
    }

    /// Forgets a change that is committed, unless the key has been changed again since.
    pub fn confirm(&mut self, committed: &Change) {
        if self.get(&committed.key).is_some_and(|change| change.number == committed.number) {
            self.changes.remove(&committed.key);
        }
    }
}
