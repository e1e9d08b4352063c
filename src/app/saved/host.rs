//! What a [`Store`](super::Store) needs from the browser, and what it tells it.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::{Entry, Id, Table};
use crate::app::route::Page;

/// Storage is blocked, full or closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Dropping it lets another tab have the lock.
pub type Lock = Box<dyn Any>;

pub trait Host {
    async fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;

    /// The first `limit` entries with keys strictly between the two.
    async fn scan(&self, after: &str, before: &str, limit: u32) -> Result<Vec<Entry>, Unavailable>;

    /// The ids of the stored files, which are too large to scan.
    async fn file_ids(&self) -> Result<Vec<Id>, Unavailable>;

    /// Makes all of the changes or none, after any that were asked for earlier. `None` deletes.
    async fn write(&self, changes: &[(&str, Option<&str>)]) -> Result<(), Unavailable>;

    /// Deletes what one scan found, unless something has been written among it since.
    async fn remove_unchanged(&self, entries: &[Entry]) -> Result<(), Unavailable>;

    /// `None` if another tab has the document, or if that cannot be known.
    async fn lock(&self, id: &Id) -> Option<Lock>;

    /// The document that this tab last had on a page. It outlasts a reload.
    fn last_in_tab(&self, page: Page) -> Option<Id>;

    fn set_last_in_tab(&self, page: Page, id: &Id);

    fn settings(&self) -> Vec<Entry>;

    fn set_setting(&self, name: &str, text: &str);

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    fn seed(&self) -> u64;

    fn report(&self, event: Event);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// There is something to write. The host calls `flush` shortly.
    Dirty,
    /// A write failed. What it held is still in memory.
    Failing,
    /// A write succeeded, and nothing that failed is left.
    Healthy,
    /// Other tabs may now read these changes.
    Committed(Vec<Topic>),
    /// Something changed in this tab that the page did not do itself.
    Changed(Topic),
    /// The user has changed so many more things.
    Worked(u32),
    Copied(CopyCause),
    /// How a press of Save ended.
    Kept {
        is_committed: bool,
    },
    /// Rows went to the bin, as this document.
    Removed {
        id: Id,
        title: String,
    },
    /// The page has opened on a document that is in the bin.
    OpenedInBin(Id),
    SetAside,
    Exported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyCause {
    OpenElsewhere,
    Saved,
}

/// What a change was about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Documents,
    Rows(Table),
}
