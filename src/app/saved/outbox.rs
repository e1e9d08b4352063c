//! Operations that the database has not yet confirmed. They stay here for as long as it fails.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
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
    /// `None` deletes the key.
    pub text: Option<Text>,
    /// The keys of the pieces that must be stored before it.
    pub needs: Vec<String>,
}

/// Changes that are committed together or not at all.
#[derive(Clone, Default)]
pub struct Operation(pub BTreeMap<String, Change>);

impl Operation {
    pub fn set(&mut self, key: String, text: Option<Text>) {
        self.0.insert(key, Change { text, needs: Vec::new() });
    }

    pub fn put(&mut self, key: String, text: impl Into<Text>) {
        self.set(key, Some(text.into()));
    }

    pub fn remove(&mut self, key: String) {
        self.set(key, None);
    }

    pub fn texts(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.0.iter().map(|(key, change)| (&**key, change.text.as_deref()))
    }

    pub fn bytes(&self) -> usize {
        self.texts().map(|(key, text)| key.len() + text.map_or(0, str::len)).sum()
    }

    pub fn needs(&self) -> impl Iterator<Item = &String> {
        self.0.values().flat_map(|change| &change.needs)
    }
}

struct Waiting {
    change: Change,
    /// Tells it from a later change of the same key.
    number: u64,
    /// The number of the operation that it is committed with.
    group: u64,
}

#[derive(Default)]
pub struct Outbox {
    waiting: BTreeMap<String, Waiting>,
    count: u64,
}

impl Outbox {
    /// Operations that change the same key become one, so that none is torn.
    pub fn add(&mut self, operation: Operation) {
        self.count += 1;
        let met = operation.0.keys().filter_map(|key| self.waiting.get(key));
        let mut groups: BTreeSet<u64> = met.map(|waiting| waiting.group).collect();
        let group = groups.pop_first().unwrap_or(self.count);
        if !groups.is_empty() {
            for waiting in self.waiting.values_mut().filter(|it| groups.contains(&it.group)) {
                waiting.group = group;
            }
        }
        for (key, change) in operation.0 {
            self.waiting.insert(key, Waiting { change, number: self.count, group });
        }
    }

    pub fn get(&self, key: &str) -> Option<&Change> {
        self.waiting.get(key).map(|waiting| &waiting.change)
    }

    /// All that waits, oldest first, and the number to confirm it with.
    pub fn operations(&self) -> (Vec<Operation>, u64) {
        let mut groups: BTreeMap<u64, Operation> = BTreeMap::new();
        for (key, Waiting { change, group, .. }) in &self.waiting {
            groups.entry(*group).or_default().0.insert(key.clone(), change.clone());
        }
        (groups.into_values().collect(), self.count)
    }

    /// Those with keys strictly between the two.
    pub fn between(&self, after: &str, before: &str) -> Vec<(String, Option<Text>)> {
        let range = self.waiting.range::<str, _>((Bound::Excluded(after), Bound::Excluded(before)));
        range.map(|(key, waiting)| (key.clone(), waiting.change.text.clone())).collect()
    }

    /// Forgets changes that are committed, unless their keys have been changed again since.
    pub fn confirm(&mut self, committed: &Operation, number: u64) {
        for key in committed.0.keys() {
            if self.waiting.get(key).is_some_and(|waiting| waiting.number <= number) {
                self.waiting.remove(key);
            }
        }
    }
}
