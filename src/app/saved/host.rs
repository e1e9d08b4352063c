//! What a [`Store`](super::Store) needs from the browser, and what it tells it.

use std::any::Any;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Id, Item, Outcome, Table};
use crate::app::route::Page;
use crate::app::upload::Upload;

/// Storage is blocked, full or closed, or a file cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// A stored text under its key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    pub text: String,
}

/// Dropping it lets another tab have the lock.
pub type Lock = Box<dyn Any>;

pub trait Host {
    async fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;

    /// The first `limit` entries with keys strictly between the two.
    async fn scan(&self, after: &str, before: &str, limit: u32) -> Result<Vec<Entry>, Unavailable>;

    /// All keys strictly between the two.
    async fn keys(&self, after: &str, before: &str) -> Result<Vec<String>, Unavailable>;

    /// Makes all of the changes or none, after any that were asked for earlier. `None` deletes.
    async fn write(&self, changes: &[(&str, Option<&str>)]) -> Result<(), Unavailable>;

    /// Deletes what one scan found, unless something has been written among it since.
    async fn remove_unchanged(&self, entries: &[Entry]) -> Result<(), Unavailable>;

    async fn read_file(&self, file: &Upload, bytes: Range<u64>) -> Result<Vec<u8>, Unavailable>;

    /// Lets the page draw, if it has been kept waiting.
    async fn pause(&self);

    /// `None` if another tab has the document, or if that cannot be known.
    async fn lock(&self, id: &Id) -> Option<Lock>;

    /// Whether tabs can know of each other.
    fn has_locks(&self) -> bool;

    /// The document that this tab last had on a page. It outlasts a reload.
    fn last_in_tab(&self, page: Page) -> Option<Id>;

    fn set_last_in_tab(&self, page: Page, id: &Id);

    fn settings(&self) -> Vec<Entry>;

    fn set_setting(&self, name: &str, text: &str);

    /// Milliseconds since 1970, by a clock that may be wrong.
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
    /// A page has moved something to the bin.
    Removed {
        item: Item,
        title: String,
    },
    /// A document that the page has open is in the bin.
    OpenedInBin(Id),
    /// A change has brought the document with this title back from the bin.
    Revived(String),
    /// A document that the page has open has a later version, or is destroyed, so the page must
    /// open again.
    Replaced,
    /// Two devices changed the document with this title, and both versions are kept.
    KeptBoth(String),
    SetAside,
    Exported,
    /// A backup has been read, and either waits to be confirmed or is refused.
    Previewed,
    Imported(Outcome),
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
    /// How far the import of a backup has got.
    Import,
}
