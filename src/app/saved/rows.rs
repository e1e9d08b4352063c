//! Tables for what grows, such as timed solves.
//!
//! A table is a set of batches, and a change only ever adds one. Where batches hold the same row,
//! the later change counts. So tabs need no lock to write, and 100,000 rows are 200 reads.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{Header, Label, Listing, one_line};
use super::keys::{CONTENTS, HEADERS, LABELS, ROWS, key};
use super::outbox::Text;
use super::versioned::{self, to_json};
use super::{Event, Host, Id, Kind, Store, Topic};

pub(super) const BATCH_ROWS: usize = 500;
/// Reading merges small and outdated batches once there are more than this many.
const MOST_UNTIDY_BATCHES: usize = 200;

/// What a table holds.
pub trait Row: Serialize + DeserializeOwned + 'static {
    /// A word of its own among the stored types.
    const TABLE: &'static str;
    /// Raise it whenever the JSON changes in a way that the last release could not write.
    const VERSION: u32;

    /// Reads the JSON of an earlier version.
    fn migrate(_version: u32, _json: &str) -> Option<Self> {
        None
    }
}

/// Names a row within its table. Writing the same id again replaces the row.
pub type RowId = u64;

/// The rows of one type in one group, such as the solves of one session.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table(String);

impl Table {
    pub fn of<T: Row>(group: impl std::fmt::Display) -> Self {
        Self::named(T::TABLE, &group.to_string())
    }

    pub(super) fn named(name: &str, group: &str) -> Self {
        let group: String = form_urlencoded::byte_serialize(group.as_bytes()).collect();
        Self(format!("{name}/group-{group}"))
    }

    /// The table of a batch, given its key without the prefix of all tables.
    pub(super) fn of_batch(key: &str) -> Option<Self> {
        Some(Self(key.rsplit_once('/')?.0.into()))
    }

    pub(super) fn prefix(&self) -> String {
        format!("{ROWS}{}/", self.0)
    }
}

/// A table as it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Rows<T> {
    /// In no particular order.
    pub rows: Vec<(RowId, T)>,
    /// False if storage failed, or holds rows that this release cannot read.
    pub is_whole: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Batch<T> {
    pub version: u32,
    /// Each row's id, when it was changed, and its data, or nothing if it was deleted.
    pub rows: Vec<(RowId, u64, Option<T>)>,
}

/// Rows on their way to storage, cut into batches.
pub struct RowChanges {
    table: Table,
    ids: Vec<RowId>,
    /// Each writes one batch, given the time of the change.
    batches: Vec<Box<dyn FnOnce(u64) -> String>>,
}

impl RowChanges {
    pub fn new<T: Row>(table: Table, rows: Vec<(RowId, T)>) -> Self {
        let ids = rows.iter().map(|(id, _)| *id).collect();
        let (mut rest, mut batches) = (rows.into_iter().peekable(), Vec::new());
        while rest.peek().is_some() {
            let rows: Vec<_> = rest.by_ref().take(BATCH_ROWS).collect();
            batches.push(Box::new(move |changed| {
                let rows = rows.iter().map(|(id, row)| (*id, changed, Some(row))).collect();
                to_json(&Batch { version: T::VERSION, rows })
            }) as Box<dyn FnOnce(u64) -> String>);
        }
        Self { table, ids, batches }
    }
}

/// What a document of [`Kind::RemovedRows`] holds: batches, each with its table.
type RemovedRows = Vec<(Table, Batch<Box<RawValue>>)>;
const REMOVED_ROWS_VERSION: u32 = 1;

/// Gathers a table's batches into the action that carries its rows to a page.
pub struct RowReader<A> {
    gather: Box<dyn Gather>,
    reply: Box<dyn FnOnce(Box<dyn std::any::Any>) -> A>,
}

impl<A: 'static> RowReader<A> {
    pub fn new<T: Row>(reply: impl FnOnce(Rows<T>) -> A + 'static) -> Self {
        Self {
            gather: Box::new(Newest::<T>::default()),
            reply: Box::new(|rows| reply(*rows.downcast().expect("it gathered this type"))),
        }
    }

    pub fn map<B>(self, wrap: Rc<dyn Fn(A) -> B>) -> RowReader<B>
    where
        B: 'static,
    {
        let Self { gather, reply } = self;
        RowReader { gather, reply: Box::new(move |rows| wrap(reply(rows))) }
    }
}

/// A [`Newest`] of any row type.
trait Gather {
    fn add(&mut self, name: &str, text: &str);
    /// The names of the batches that are worth merging, and the batches to put in their place.
    fn merged(&self) -> (Vec<&str>, Vec<String>);
    fn finish(self: Box<Self>, is_whole: bool) -> Box<dyn std::any::Any>;
}

/// The newest state of each row.
struct Newest<T> {
    rows: FxHashMap<RowId, Found<T>>,
    /// Each batch's name, and whether it is full of rows that still count.
    batches: Vec<(String, bool)>,
    has_unreadable: bool,
}

struct Found<T> {
    changed: u64,
    data: Option<T>,
    batch: usize,
}

impl<T> Default for Newest<T> {
    fn default() -> Self {
        Self { rows: FxHashMap::default(), batches: Vec::new(), has_unreadable: false }
    }
}

fn read_batch<T: Row>(text: &str) -> Option<Batch<T>> {
    if let Ok(batch @ Batch { version, .. }) = serde_json::from_str(text)
        && version == T::VERSION
    {
        return Some(batch);
    }
    let Batch::<&RawValue> { version, rows } = serde_json::from_str(text).ok()?;
    let upgrade = |json: &RawValue| versioned::upgrade(json.get(), version, T::VERSION, T::migrate);
    let rows = rows
        .into_iter()
        .map(|(id, changed, json)| Some((id, changed, json.map(upgrade).transpose().ok()?)));
    Some(Batch { version, rows: rows.collect::<Option<_>>()? })
}

impl<T: Row> Gather for Newest<T> {
    fn add(&mut self, name: &str, text: &str) {
        let Some(Batch { rows, .. }) = read_batch::<T>(text) else {
            self.has_unreadable = true;
            return;
        };
        let batch = self.batches.len();
        self.batches.push((name.into(), rows.len() >= BATCH_ROWS / 2));
        for (id, changed, data) in rows {
            let outdated = match self.rows.get(&id) {
                Some(known) if known.changed > changed => Some(batch),
                _ => self.rows.insert(id, Found { changed, data, batch }).map(|known| known.batch),
            };
            if let Some(outdated) = outdated {
                self.batches[outdated].1 = false;
            }
        }
    }

    fn merged(&self) -> (Vec<&str>, Vec<String>) {
        let untidy = self.batches.iter().filter(|(_, is_tidy)| !is_tidy);
        let names: Vec<&str> = untidy.map(|(name, _)| name.as_str()).collect();
        if names.len() <= MOST_UNTIDY_BATCHES {
            return Default::default();
        }
        let moved = self.rows.iter().filter(|(_, found)| !self.batches[found.batch].1);
        // A deletion is kept too: a tab whose storage is failing may yet write the row it hides.
        let rows: Vec<_> =
            moved.map(|(id, found)| (*id, found.changed, found.data.as_ref())).collect();
        let batch = |rows: &[_]| to_json(&Batch { version: T::VERSION, rows: rows.to_vec() });
        (names, rows.chunks(BATCH_ROWS).map(batch).collect())
    }

    fn finish(self: Box<Self>, is_whole: bool) -> Box<dyn std::any::Any> {
        let is_whole = is_whole && !self.has_unreadable;
        let rows =
            self.rows.into_iter().filter_map(|(id, found)| Some((id, found.data?))).collect();
        Box::new(Rows::<T> { rows, is_whole })
    }
}

impl<H: Host> Store<H> {
    pub(super) fn add_batch(&self, table: &Table, text: Text) {
        self.set(key(&table.prefix(), &self.fresh_id()), Some(text));
    }

    pub(super) fn put_rows(&self, RowChanges { table, ids, batches }: RowChanges) {
        let changed = self.stamp();
        for batch in batches {
            self.add_batch(&table, Text::lazy(move || batch(changed)));
        }
        self.host.report(Event::Worked(ids.len() as u32 * super::reminder::ROW));
    }

    /// Deletes rows from their tables, and puts them in the bin as one document.
    pub(super) fn remove_rows(&self, title: &str, removed: Vec<RowChanges>) {
        let (id, changed) = (self.fresh_id(), self.stamp());
        let mut kept = Vec::new();
        for RowChanges { table, ids, batches } in removed {
            for ids in ids.chunks(BATCH_ROWS) {
                let rows = ids.iter().map(|&id| (id, changed, None::<()>)).collect();
                self.add_batch(&table, to_json(&Batch { version: 0, rows }).into());
            }
            kept.extend(batches.into_iter().map(|batch| (table.clone(), batch)));
        }
        let content = Text::lazy(move || {
            let raw = |(table, batch): (_, Box<dyn FnOnce(u64) -> String>)| {
                (table, RawValue::from_string(batch(changed)).expect("a batch is JSON"))
            };
            versioned::wrap(REMOVED_ROWS_VERSION, &kept.into_iter().map(raw).collect::<Vec<_>>())
        });
        let (kind, title, listing) = (Kind::RemovedRows, one_line(title), Listing::Recent);
        let header = Header { kind, title: title.clone(), listing, changed, files: Vec::new() };
        self.set(key(CONTENTS, &id), Some(content));
        self.set_bookkeeping(key(HEADERS, &id), &header);
        self.set_bookkeeping(
            key(LABELS, &id),
            &Label { binned: Some(changed), ..Label::default() },
        );
        self.host.report(Event::Removed { id, title });
    }

    /// Puts the rows in a document of the bin back in their tables.
    pub(super) async fn restore_rows(&self, id: &Id) -> Option<()> {
        let text = self.get(&key(CONTENTS, id)).await.ok()??;
        let removed: RemovedRows =
            versioned::unwrap(&text, REMOVED_ROWS_VERSION, |_, _| None).ok()?;
        let (now, mut tables) = (self.stamp(), Vec::new());
        for (table, mut batch) in removed {
            batch.rows.iter_mut().for_each(|(_, changed, _)| *changed = now.max(*changed + 1));
            self.add_batch(&table, to_json(&batch).into());
            tables.push(table);
        }
        tables.dedup();
        tables.into_iter().for_each(|table| self.host.report(Event::Changed(Topic::Rows(table))));
        Some(())
    }

    pub(super) async fn read_rows<A>(&self, table: &Table, reader: RowReader<A>) -> A {
        let (RowReader { mut gather, reply }, prefix) = (reader, table.prefix());
        let is_whole = self.scan(&prefix, &mut |name, text| gather.add(name, text)).await.is_ok();

        let (untidy, merged) = gather.merged();
        if is_whole && !untidy.is_empty() {
            let added = merged.iter().map(|text| (key(&prefix, &self.fresh_id()), Some(&**text)));
            let changes: Vec<_> =
                added.chain(untidy.iter().map(|name| (format!("{prefix}{name}"), None))).collect();
            let changes: Vec<_> = changes.iter().map(|(key, text)| (&**key, *text)).collect();
            // It is one transaction, so a failure only leaves the table as it was.
            let _ = self.host.write(&changes).await;
        }
        reply(gather.finish(is_whole))
    }

    /// When each row of a table was last changed, whatever its type.
    pub(super) async fn row_times(&self, table: &Table) -> FxHashMap<RowId, u64> {
        let mut times = FxHashMap::default();
        let mut add = |_: &str, text: &str| {
            let batch = serde_json::from_str::<Batch<IgnoredAny>>(text);
            for (id, changed, _) in batch.map(|batch| batch.rows).unwrap_or_default() {
                let time = times.entry(id).or_insert(changed);
                *time = changed.max(*time);
            }
        };
        // A row that is missed here is only stored twice.
        let _ = self.scan(&table.prefix(), &mut add).await;
        times
    }
}
