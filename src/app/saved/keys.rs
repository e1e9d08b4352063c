//! Where each thing is stored. The database is ordered by key, so a prefix is a table with an
//! index, and a new stored type needs no upgrade that an open tab could block.
//!
//! The texts under [`DOCUMENTS`], [`CONTENTS`], [`ROWS`] and [`PIECES`] never change. A change adds
//! a key, and removes only those that it has read and taken in. So no writer needs a lock.

use std::fmt::Display;

use super::Id;
use crate::app::route::Page;

/// Every key of an earlier format sorts before this.
pub const START: &str = "v3/";

/// Under each document's id, the revisions of what it is.
pub const DOCUMENTS: &str = "v3/document/";
/// Under each document's id, what those revisions hold.
pub const CONTENTS: &str = "v3/content/";
/// Under each table's name, batches of revisions of its rows.
pub const ROWS: &str = "v3/rows/";
/// Pieces of large texts.
pub const PIECES: &str = "v3/piece/";
/// Where the user was in a document.
pub const PLACES: &str = "v3/place/";

// The rest is about this device alone, and is in no backup.

pub const VERSIONS: &str = "v3/version/";
pub const VERSION_CONTENTS: &str = "v3/version-content/";
/// Marks a document that its page could not read.
pub const SET_ASIDE: &str = "v3/set-aside/";
pub const LATEST: &str = "v3/latest/";
pub const CALENDAR: &str = "v3/calendar";
/// The name of the file that is being imported.
pub const IMPORTING: &str = "v3/importing";
pub const DEVICE: &str = "v3/device";
/// What has been taken in from each file of the folder.
pub const FOLDER: &str = "v3/folder/";

pub fn key(prefix: &str, name: impl Display) -> String {
    format!("{prefix}{name}")
}

/// The prefix of the keys that one document has under `prefix`.
pub fn within(prefix: &str, id: &Id) -> String {
    format!("{prefix}{id}/")
}

/// The document that was last changed on a page.
pub fn latest(page: Page) -> String {
    key(LATEST, page.path())
}

/// The least key after all that start with `prefix`, which ends in `/`.
pub fn end_of(prefix: &str) -> String {
    format!("{}0", prefix.trim_end_matches('/'))
}

/// Whether values under this key are large enough to be read a few at a time.
pub fn is_bulky(key: &str) -> bool {
    key.starts_with(PIECES) || key.starts_with(ROWS)
}
