//! Format 1, in which every page's work, saved item and attempt was one record.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::version_2::{Header, StoredDocument};
use crate::app::id::fingerprint;
use crate::app::saved::header::Listing;
use crate::app::saved::versioned::{wrap, write_bookkeeping};
use crate::app::saved::{Entry, Id, Kind, RowId, Table};

/// The version that contents and rows have when they come from format 1.
pub const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Record<'a> {
    version: u32,
    id: String,
    shelf: Shelf,
    page: Page,
    title: String,
    changed: u64,
    #[serde(borrow)]
    parts: Vec<Part<'a>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shelf {
    Work,
    Kept,
    Attempts,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Page {
    Replay,
    Play,
    Solve,
    Find,
    Chess,
}

#[derive(Deserialize)]
struct Part<'a> {
    name: String,
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Deserialize)]
struct Attempt {
    size: u8,
    ending: Option<String>,
}

#[derive(Serialize)]
struct AttemptRow<'a> {
    ended: u64,
    attempt: &'a RawValue,
}

#[derive(Deserialize)]
struct OpenFile {
    id: u32,
    name: String,
    pieces: Vec<Id>,
}

#[derive(Serialize)]
struct FileReference {
    id: u32,
    document: Id,
}

/// What a record became in format 2, from where it goes on as anything else of that format.
pub enum Migrated {
    Row {
        table: Table,
        id: RowId,
        changed: u64,
        data: Box<RawValue>,
    },
    /// The record's own document comes first, and then one for each file that it had open.
    Documents {
        documents: Vec<StoredDocument>,
        is_work: bool,
    },
}

/// `None` if it cannot be read.
pub fn migrate(Entry { key, text }: &Entry) -> Option<Migrated> {
    let record = serde_json::from_str::<Record>(text).ok();
    record.filter(|record| record.version == VERSION && record.id == *key).and_then(convert)
}

/// When a record was changed; `None` if it cannot be read.
pub fn changed(text: &str) -> Option<u64> {
    serde_json::from_str::<Record>(text).ok().map(|record| record.changed)
}

fn convert(record: Record) -> Option<Migrated> {
    let Record { id, shelf, page, title, changed, parts, .. } = record;
    let mut parts: BTreeMap<String, Box<RawValue>> =
        parts.into_iter().map(|part| (part.name, part.data.to_owned())).collect();
    let attempt = |parts: &BTreeMap<String, Box<RawValue>>| {
        serde_json::from_str::<Attempt>(parts.get("main")?.get()).ok()
    };
    if shelf == Shelf::Attempts {
        let table = Table::named("attempts", &attempt(&parts)?.size.to_string());
        let row = AttemptRow { ended: changed, attempt: parts.get("main")? };
        let data = serde_json::value::to_raw_value(&row).ok()?;
        return Some(Migrated::Row { table, id: fingerprint(&id), changed, data });
    }

    let kind = match page {
        Page::Replay => Kind::Sequence,
        Page::Play => Kind::Attempt,
        Page::Solve => Kind::Cube,
        Page::Find => Kind::Search,
        Page::Chess => Kind::Game,
    };
    let is_over = kind == Kind::Attempt && attempt(&parts).is_some_and(|it| it.ending.is_some());
    let listing = match shelf {
        Shelf::Kept => Listing::Saved,
        _ if is_over => Listing::Unlisted,
        _ => Listing::Recent,
    };
    let mut collections = Vec::new();
    if let Some(files) = parts.get_mut("files") {
        let mut references = Vec::new();
        for json in serde_json::from_str::<Vec<&RawValue>>(files.get()).ok()? {
            let OpenFile { id, name, pieces } = serde_json::from_str(json.get()).ok()?;
            // Every copy of a record repeated its files, and each file is listed once.
            let document = Id::of_text(json.get());
            let (kind, listing) = (Kind::Collection, Listing::Saved);
            let header = Header { kind, title: name, listing, changed, files: pieces };
            collections.push(stored(&document, &header, wrap(VERSION, &json)));
            references.push(FileReference { id, document });
        }
        *files = serde_json::value::to_raw_value(&references).ok()?;
    }
    let header = Header { kind, title, listing, changed, files: Vec::new() };
    let own = stored(&Id::from(&*id), &header, wrap(VERSION, &parts));
    let documents = [own].into_iter().chain(collections).collect();
    Some(Migrated::Documents { documents, is_work: shelf == Shelf::Work })
}

fn stored(id: &Id, header: &Header, content: String) -> StoredDocument {
    let (id, header) = (id.to_string(), write_bookkeeping(header));
    StoredDocument { id, header, content, place: None, label: None }
}
