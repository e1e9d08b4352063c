//! Where each thing is stored. The database is ordered by key, so a prefix is a table with an
//! index, and a new stored type needs no upgrade that an open tab could block.

use super::Id;
use crate::app::route::Page;

/// Every key of format 1 sorts before this.
pub const END_OF_VERSION_1: &str = "v";

/// What a document is. Only the tab that holds the document's lock writes it, or its content.
pub const HEADERS: &str = "v2/header/";
pub const CONTENTS: &str = "v2/content/";
/// Where the user was in a document. Any tab may write it.
pub const PLACES: &str = "v2/place/";
/// What the user did to a document in the Library. Any tab may write it.
pub const LABELS: &str = "v2/label/";
pub const ROWS: &str = "v2/rows/";
/// Pieces of large texts. The browser keeps them where format 1 did, under their ids alone.
pub const FILES: &str = "v2/file/";

pub fn key(prefix: &str, id: &Id) -> String {
    format!("{prefix}{id}")
}

/// The document that was last changed on a page.
pub fn latest(page: Page) -> String {
    format!("v2/latest/{}", page.path())
}

/// The least key after all that start with `prefix`, which ends in `/`.
pub fn end_of(prefix: &str) -> String {
    format!("{}0", prefix.trim_end_matches('/'))
}

/// Whether values under this key are large enough to be written one at a time.
pub fn is_bulky(key: &str) -> bool {
    key.starts_with(FILES) || key.starts_with(ROWS)
}
