//! Format 2, in which the latest time counted for a whole row, and the bin held copies of rows.
//!
//! Stamps are derived from the data, so every device converts the same thing alike, and converting
//! it twice adds nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::id::fingerprint;
use crate::app::saved::header::{self, Head, Listing};
use crate::app::saved::intake::IncomingDocument;
use crate::app::saved::merge::{Act, Json, Past, Record, Revision, Stamp, to_raw};
use crate::app::saved::versioned::{read_bookkeeping, unwrap};
use crate::app::saved::{Id, Kind, RowId, Table};
use crate::sorting::Sorting;

/// The kind of the documents that held deleted rows.
const REMOVED_ROWS: &str = "removed-rows";
/// Every note on a case had this unless the user had marked it.
const UNMARKED: &str = r#""status":"unmarked","#;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredDocument {
    pub id: String,
    pub header: String,
    pub content: String,
    pub place: Option<String>,
    pub label: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Header<K = Kind> {
    pub kind: K,
    pub title: String,
    pub listing: Listing,
    pub changed: u64,
    pub files: Vec<Id>,
}

#[derive(Default, Deserialize)]
struct Label {
    name: Option<String>,
    binned: Option<u64>,
}

#[derive(Deserialize)]
pub struct Batch {
    pub version: u32,
    /// Each row's id, when it was changed, and its data, or nothing if it was deleted.
    pub rows: Vec<(RowId, u64, Option<Json>)>,
}

/// Tells apart the stamps of what happened at one time.
#[derive(Clone, Copy)]
enum Step {
    Write,
    Delete,
    Destroy,
}

fn stamp(time: u64, step: Step) -> Stamp {
    Stamp::derived(time, time.wrapping_add(step as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// Adds a revision that has seen all that the record has.
fn follow(record: &mut Record, stamp: Stamp, act: Act<Json>, format: u32) {
    record.add(Revision::new(stamp, Past { saw: record.seen(), ..Past::default() }, act, format));
}

impl StoredDocument {
    /// The rows in it, if it held deleted ones and can be read.
    pub fn removed_rows(&self) -> Option<Vec<(Table, Batch)>> {
        read_bookkeeping::<Header<String>>(&self.header).filter(|it| it.kind == REMOVED_ROWS)?;
        unwrap(&self.content, 1, |_, _| None).ok()
    }

    /// `None` if its header cannot be read.
    pub fn convert(&self) -> Option<IncomingDocument> {
        let Header { kind, title, listing, changed, files } = read_bookkeeping(&self.header)?;
        let label: Label = self.label.as_deref().and_then(read_bookkeeping).unwrap_or_default();
        let content = Id::of_text(&self.content);
        let head = Head { files, ..Head::new(kind, &title, listing, changed, content.clone()) };
        let header = header::Header { name: label.name, ..header::Header::new(head) };
        let mut record = Record::default();
        record.add(
            header.first_revision(Stamp::derived(changed, fingerprint(to_raw(&header).get()))),
        );
        // A tab that still had it open may have changed it since it went to the bin.
        if let Some(binned) = label.binned.filter(|&binned| binned >= changed) {
            follow(&mut record, stamp(binned, Step::Delete), Act::Delete, 0);
        }
        let contents = BTreeMap::from([(content, self.content.clone().into())]);
        Some(IncomingDocument { record, contents, place: self.place.clone(), stays_closed: false })
    }
}

/// Every state that one row is known to have had.
#[derive(Default)]
pub struct RowHistory {
    /// Each with its time and format.
    states: Vec<(u64, u32, Option<Json>)>,
    /// The latest copy of it in the bin.
    binned: Option<(u64, u32, Json)>,
}

impl RowHistory {
    pub fn add(&mut self, time: u64, format: u32, data: Option<Json>) {
        self.states.reserve_exact(1);
        self.states.push((time, format, data));
    }

    pub fn add_binned(&mut self, time: u64, format: u32, data: Json) {
        if self.binned.as_ref().is_none_or(|(known, ..)| *known < time) {
            self.binned = Some((time, format, data));
        }
    }

    pub fn convert(mut self) -> Record {
        // Storage may have taken the copy for the bin, and then failed.
        self.states.extend(self.binned.as_ref().map(|(time, ..)| (*time, 0, None)));
        self.states.order_by_key(|(time, ..)| *time);
        let mut record = Record::default();
        let mut deleted = None;
        for (time, format, data) in self.states {
            deleted = data.is_none().then_some(time);
            match data {
                Some(data) => {
                    follow(&mut record, stamp(time, Step::Write), Act::Write(plain(data)), format)
                }
                None => follow(&mut record, stamp(time, Step::Delete), Act::Delete, 0),
            }
        }
        match (deleted, self.binned) {
            (None, _) => {}
            (Some(time), None) => follow(&mut record, stamp(time, Step::Destroy), Act::Destroy, 0),
            // Merging batches has dropped the row itself.
            (Some(time), Some((_, format, data))) if record.sources().next().is_none() => {
                record = Record::default();
                follow(
                    &mut record,
                    stamp(time.saturating_sub(1), Step::Write),
                    Act::Write(plain(data)),
                    format,
                );
                follow(&mut record, stamp(time, Step::Delete), Act::Delete, 0);
            }
            (Some(_), Some(_)) => {}
        }
        record
    }
}

/// Without what nobody chose, which must not outvote another device's choice.
fn plain(data: Json) -> Json {
    let rest = data.get().strip_prefix('{').and_then(|fields| fields.strip_prefix(UNMARKED));
    rest.and_then(|rest| serde_json::from_str(&format!("{{{rest}")).ok()).unwrap_or(data)
}
