//! Saved work: documents, tables of rows, the bin, backups and the folder.
//!
//! `docs/saved-data.md` has the rules, and `docs/saved-format.md` the format. A [`Store`] keeps the
//! rules for one tab, over a [`Host`] that is the browser or, in tests, memory.

mod backup;
mod catalog;
mod census;
mod document;
mod editing;
mod expiry;
mod folder;
mod formats;
mod growth;
mod header;
mod host;
mod importing;
mod intake;
mod items;
mod keys;
#[cfg(test)]
pub mod memory;
mod merge;
mod opening;
mod outbox;
mod pieces;
mod recovery;
pub mod reminder;
mod request;
mod rows;
mod store;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod transaction;
mod versioned;
mod versions;

pub use super::id::Id;
pub use backup::{Export, Refusal, Sink};
pub use catalog::{Shelf, Summary};
pub use census::{RowData, RowSummary};
pub use document::{Content, Document, Draft, Kind, Place};
pub use expiry::BIN_DAYS;
pub use folder::{Folder, FolderFile, SyncFailure, Synced, Unsound, is_device_file};
pub use formats::OLD_PIECES;
pub use growth::{Grown, Growth, Matching};
pub use host::{CopyCause, Entry, Event, Host, Lock, Topic, Unavailable};
pub use importing::{FileRows, Importing, Outcome, PieceCount, Preview};
pub use items::{Done, Item};
#[cfg(test)]
pub use keys::PIECES;
pub use merge::to_raw;
pub use opening::Opening;
pub use request::{Command, Manage, Read, Write};
pub use rows::{Deleted, Row, RowChange, RowReader, Rows};
pub use store::Store;
pub use table::{GAMES, RowId, Table, growing_id};
pub use tally::{Fate, Subject, Tally};
pub use versioned::{Unreadable, read_setting, write_setting};
pub use versions::{MOST_VERSIONS, Version};
