//! The versioned envelopes around all that is stored.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Change;
use crate::app::route::Page;

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is damaged")]
    Damaged,
    #[error("it was saved by a newer release")]
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shelf {
    /// Work in progress, saved as it changes.
    Work,
    /// Games and sequences put in the library.
    Kept,
    /// Timed cube attempts.
    Attempts,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    pub id: String,
    pub shelf: Shelf,
    pub page: Page,
    pub title: String,
    /// The only tab that may change it.
    pub tab: String,
    /// Milliseconds since 1970.
    pub changed: u64,
    parts: Vec<Part>,
}

/// What one component of a page saves; only that component reads `data`.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Part {
    name: String,
    data: Box<RawValue>,
}

/// The least that every format version has; a setting has nothing more.
#[derive(Serialize, Deserialize)]
struct Versioned {
    version: u32,
    data: Option<Box<RawValue>>,
}

/// Checks the version of a stored text before anything else in it is trusted.
pub(super) fn check_version(text: &str) -> Result<Option<Box<RawValue>>, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION, data }) => Ok(data),
        Ok(Versioned { version, .. }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The JSON of a stored setting's value.
pub fn read_setting(text: &str) -> Result<Box<RawValue>, Unreadable> {
    check_version(text)?.ok_or(Unreadable::Damaged)
}

pub fn write_setting(data: &RawValue) -> String {
    format!("{{\"version\":{VERSION},\"data\":{}}}", data.get())
}

impl Record {
    pub fn new(id: String, shelf: Shelf, page: Page, tab: &str, changed: u64) -> Self {
        Self {
            version: VERSION,
            id,
            shelf,
            page,
            title: String::new(),
            tab: tab.into(),
            changed,
            parts: Vec::new(),
        }
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        check_version(text)?;
        serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
    }

    pub fn to_change(&self) -> Change {
        let text =
            serde_json::to_string(self).expect("a record holds only strings, numbers and JSON");
        Change { key: self.id.clone(), text: Some(text) }
    }

    /// Whether `tab` may change this in place.
    pub fn is_work_of(&self, tab: &str) -> bool {
        self.shelf == Shelf::Work && self.tab == tab
    }

    pub(super) fn changed_at(self, changed: u64) -> Self {
        Self { changed, ..self }
    }

    pub(super) fn with_contents_of(self, other: &Self) -> Self {
        Self { title: other.title.clone(), parts: other.parts.clone(), ..self }
    }

    /// A title is one short line, whatever it was made from.
    pub fn set_title(&mut self, title: &str) {
        let words: Vec<&str> = title.split_whitespace().take(60).collect();
        self.title = words.join(" ").chars().take(120).collect();
    }

    /// The JSON saved under `name`.
    pub fn part(&self, name: &str) -> Option<&str> {
        self.parts.iter().find(|part| part.name == name).map(|part| part.data.get())
    }

    pub fn set_part(&mut self, name: &str, data: Box<RawValue>) {
        match self.parts.iter_mut().find(|part| part.name == name) {
            Some(part) => part.data = data,
            None => self.parts.push(Part { name: name.into(), data }),
        }
    }

    pub(super) fn mentions(&self, id: &str) -> bool {
        self.parts.iter().any(|part| part.data.get().contains(id))
    }
}
