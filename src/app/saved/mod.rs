//! Saved work: documents, tables of rows, the bin and backups.
//!
//! `docs/saved-data.md` has the rules, and `docs/saved-format.md` the format. A [`Store`] keeps the
//! rules for one tab, over a [`Host`] that is the browser or, in tests, memory.

mod backup;
mod catalog;
mod document;
mod editing;
mod host;
mod keys;
#[cfg(test)]
pub mod memory;
mod outbox;
mod recovery;
pub mod reminder;
mod request;
mod rows;
mod store;
#[cfg(test)]
mod tests;
mod version_1;
mod versioned;

pub use backup::{Export, Importer};
pub use catalog::{BIN_DAYS, Shelf, Summary};
pub use document::{Content, Document, Draft, Id, Kind, Place};
pub use editing::Opening;
pub use host::{CopyCause, Event, Host, Lock, Topic, Unavailable};
pub use keys::FILES;
pub use request::{Read, Write};
pub use rows::{Row, RowChanges, RowId, RowReader, Rows, Table};
pub use store::Store;
pub use versioned::{Unreadable, read_setting, write_setting};

pub use crate::jobs::backup::Entry;
