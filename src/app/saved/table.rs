//! Tables for what grows, such as timed solves, as they are stored.
//!
//! A table is a set of batches of revisions, so 100,000 rows are 200 reads.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keys::{ROWS, key};
use super::merge::{Json, Line, Record, Revision};
use super::outbox::Operation;
use super::versioned::to_json;
use super::{Host, Id, Row, Store, Unavailable};

pub(super) const BATCH_ROWS: usize = 500;
/// Ends the name of a batch of revisions that are held for this device's bin.
pub(super) const HELD: &str = "-held";

/// Each row of the first table owns the group of the second that has its id.
pub(super) const SESSIONS: &str = "timer-sessions";
pub(super) const SOLVES: &str = "timer-solves";
/// A row of these is a result, so a rival of it becomes a row of its own.
pub(super) const ATTEMPTS: &str = "attempts";
/// A document whose id starts with [`GROWING`] owns the group of this table that has its id.
pub const GAMES: &str = "chess-games";
const GROWING: &str = "games-";
/// Each row of these is a piece of work of its own, with its name in this field.
const NAMED: [(&str, &str); 3] =
    [(SESSIONS, "name"), ("drill-sets", "name"), ("chess-repertoires", "label")];

/// The id of a document that owns a table.
pub fn growing_id(name: impl std::fmt::Display) -> Id {
    Id::from(&*format!("{GROWING}{name}"))
}

/// Names a row within its table.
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

    pub(super) fn sessions() -> Self {
        Self::named(SESSIONS, "all")
    }

    /// The table of a batch, given its key without the prefix of all tables.
    pub(super) fn of_batch(key: &str) -> Option<Self> {
        let (table, _) = key.rsplit_once('/')?;
        (table.matches('/').count() == 1).then(|| Self(table.into()))
    }

    /// The [`Row::TABLE`] of its rows.
    pub fn name(&self) -> &str {
        self.0.split('/').next().unwrap_or_default()
    }

    pub(super) fn prefix(&self) -> String {
        format!("{ROWS}{}/", self.0)
    }

    /// The field with a row's name, if the Library lists each row.
    pub(super) fn name_field(&self) -> Option<&'static str> {
        NAMED.into_iter().find(|(name, _)| *name == self.name()).map(|(_, field)| field)
    }

    /// The table that one of its rows owns.
    pub(super) fn owned_by(&self, row: RowId) -> Option<Self> {
        (self.name() == SESSIONS).then(|| Self::named(SOLVES, &row.to_string()))
    }

    /// The table of a document that has a [`growing_id`].
    pub fn of_document(id: &Id) -> Self {
        Self::named(GAMES, &id.to_string())
    }

    pub fn owned_by_document(id: &Id) -> Option<Self> {
        id.to_string().starts_with(GROWING).then(|| Self::of_document(id))
    }

    /// The row of [`Self::sessions`] that owns it.
    pub(super) fn owner(&self) -> Option<RowId> {
        self.0.strip_prefix(SOLVES)?.strip_prefix("/group-")?.parse().ok()
    }
}

pub(super) type Records = BTreeMap<RowId, Record>;

/// Adds a batch's revisions to their records. `None` if it cannot be read.
pub(super) fn read_batch(text: &str, is_stored: bool, records: &mut Records) -> Option<()> {
    for line in serde_json::from_str::<Vec<Line<Json>>>(text).ok()? {
        let (id, revision) = line.into_revision(is_stored);
        records.entry(id).or_default().add(revision);
    }
    Some(())
}

pub(super) fn write_batch(revisions: &[(RowId, &Revision)]) -> String {
    to_json(&revisions.iter().map(|(id, it)| Line::new(*id, it)).collect::<Vec<_>>())
}

/// A table's records, whatever their type, and the batches that they were read from.
#[derive(Default)]
pub(super) struct StoredTable {
    pub records: Records,
    /// A batch that cannot be read is not among them, so it is never removed.
    pub names: Vec<String>,
}

impl StoredTable {
    pub fn add(&mut self, name: &str, text: &str) {
        if read_batch(text, true, &mut self.records).is_some() {
            self.names.push(name.into());
        }
    }

    pub fn has_live(&self) -> bool {
        self.records.values().any(Record::is_live)
    }

    /// Whether adding a batch would leave behind what has been destroyed, or mostly waste.
    pub fn needs_rewriting(&self) -> bool {
        let wasteful = || self.records.values().filter(|record| record.has_waste);
        wasteful().any(Record::has_final)
            || wasteful().count() > BATCH_ROWS.max(self.records.len() / 2)
    }

    /// Adds the new revisions to storage.
    pub async fn append<H: Host>(
        &self,
        table: &Table,
        store: &Store<H>,
        operation: &mut Operation,
    ) {
        self.write(table, store, operation, |revision| !revision.is_stored).await;
    }

    /// Puts the records in the place of the batches that they were read from.
    pub async fn rewrite<H: Host>(
        &self,
        table: &Table,
        store: &Store<H>,
        operation: &mut Operation,
    ) {
        self.names.iter().for_each(|name| operation.remove(key(&table.prefix(), name)));
        self.write(table, store, operation, |_| true).await;
    }

    async fn write<H: Host>(
        &self,
        table: &Table,
        store: &Store<H>,
        operation: &mut Operation,
        is_wanted: fn(&Revision) -> bool,
    ) {
        let all = self.records.iter().flat_map(|(id, record)| {
            record.revisions().iter().filter(|it| is_wanted(it)).map(move |it| (*id, it))
        });
        let (held, shared): (Vec<_>, Vec<_>) = all.partition(|(_, revision)| revision.is_held());
        let first = store.name_after(&self.names);
        for (revisions, ending) in [(shared, ""), (held, HELD)] {
            for (number, batch) in revisions.chunks(BATCH_ROWS).enumerate() {
                let name = format!("{first}-{number:05x}{ending}");
                operation.put(key(&table.prefix(), name), write_batch(batch));
                store.host.pause().await;
            }
        }
    }
}

impl<H: Host> Store<H> {
    /// If the database fails, this still gives what is in memory.
    pub(super) async fn stored_table(
        &self,
        table: &Table,
    ) -> (StoredTable, Result<(), Unavailable>) {
        let mut stored = StoredTable::default();
        let read = self.scan(&table.prefix(), &mut |name, text| stored.add(name, text)).await;
        (stored, read)
    }
}
