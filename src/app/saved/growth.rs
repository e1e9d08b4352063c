//! Adding rows to the table that a document owns.
//!
//! The document is only the table's place in the Library. It is made once and never changed, so
//! adding needs no lock, and two devices that both add make no rivals.

use std::collections::BTreeSet;

use super::header::{Head, Header, Listing, content_key};
use super::keys::key;
use super::merge::{Act, Author, Json, Merged, Past, Record, Revision, Stamp, Status, to_raw};
use super::table::{Records, StoredTable, read_batch};
use super::transaction::Transaction;
use super::{Done, Draft, Event, Host, Id, RowId, Store, Table, reminder};
use crate::app::id::fingerprint;

pub struct Growth {
    pub document: Id,
    /// What the document holds, if it has to be made.
    pub draft: Draft,
    pub rows: Vec<(RowId, Json)>,
    /// The version of the rows' JSON.
    pub format: u32,
    /// Without it the table is not read, and a row replaces any that was added in the same way.
    pub matching: Option<Matching>,
}

/// How a row that the table has already is known.
#[derive(Clone, Copy)]
pub struct Matching {
    /// The low bits in which two ids of one thing may differ.
    pub loose_bits: RowId,
    pub is_same: fn(RowId, RowId) -> bool,
    /// Whether a row that the user has deleted comes back, and the document even if no row is new.
    pub restores: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grown {
    /// How many of the rows the table lacked.
    pub new: usize,
    /// False while storage fails, and the rows are in this tab's memory alone.
    pub is_stored: bool,
}

/// The records of the table that last grew, without their data. A batch never changes, so a long
/// run of additions reads each once.
#[derive(Default)]
pub(super) struct KnownRows {
    table: Option<Table>,
    batches: BTreeSet<String>,
    records: Records,
}

impl<H: Host> Store<H> {
    pub(super) async fn grow(&self, growth: Growth) -> Grown {
        let Growth { document, draft, rows, format, matching } = growth;
        let table = Table::of_document(&document);
        let mut transaction = self.begin().await;
        let new = match matching {
            Some(matching) => transaction.add_missing(&document, rows, format, matching).await,
            None => {
                let new = rows.len();
                let records = &mut transaction.tables.entry(table).or_default().records;
                for (id, data) in rows {
                    records.entry(id).or_default().add(successor(id, data, format, self.tick()));
                }
                new
            }
        };
        if new > 0 || matching.is_some_and(|it| it.restores) {
            transaction.make_live(&document, draft).await;
        }
        self.host.report(Event::Worked(new as u32 * reminder::ROW));
        let is_stored = match self.conclude(transaction).await {
            Done::Nothing => self.flush().await,
            done => done == Done::Committed,
        };
        Grown { new, is_stored }
    }

    async fn take_known_rows(&self, table: &Table) -> KnownRows {
        let mut known = self.known_rows.take();
        if known.table.as_ref() != Some(table) {
            known = KnownRows { table: Some(table.clone()), ..KnownRows::default() };
        }
        for name in self.names(&table.prefix()).await.0 {
            if !known.batches.contains(&name)
                && let Ok(Some(text)) = self.get(&key(&table.prefix(), &name)).await
            {
                let mut batch = Records::new();
                read_batch(&text, true, &mut batch);
                for (id, record) in batch {
                    for revision in record.revisions() {
                        let bare = revision.clone().map(|_| to_raw(&()));
                        known.records.entry(id).or_default().add(bare);
                    }
                }
                known.batches.insert(name);
            }
        }
        known
    }
}

/// Its writer comes from the row's id, so it has seen its forerunners without reading them.
fn successor(id: RowId, data: Json, format: u32, now: u64) -> Revision {
    let mut past = Past::default();
    past.saw.add(Author::new(now, id).stamp_after(&past.saw));
    Revision::new(Author::new(now, id).stamp_after(&past.saw), past, Act::Write(data), format)
}

impl<H: Host> Transaction<'_, H> {
    /// Says how many rows were added or brought back.
    async fn add_missing(
        &mut self,
        document: &Id,
        rows: Vec<(RowId, Json)>,
        format: u32,
        Matching { loose_bits, is_same, restores }: Matching,
    ) -> usize {
        let (table, author) = (Table::of_document(document), self.author);
        let known = self.store.take_known_rows(&table).await;
        // Whoever destroys the whole document wants a fresh start, and has not refused any one row.
        let writers = self.document(document).await.record.seen();
        let went_with_document = |record: &Record| {
            let mut finals = record.revisions().iter().filter(|it| it.is_final());
            finals.any(|it| writers.iter().any(|stamp| stamp.writer == it.stamp.writer))
        };
        let (mut added, mut returning) = (Records::new(), Vec::new());
        for (id, data) in rows {
            let near = id & !loose_bits..=id | loose_bits;
            let near = known.records.range(near.clone()).chain(added.range(near));
            let same = near.filter(|(other, _)| is_same(id, **other));
            match same.max_by_key(|(_, record)| record.is_live()) {
                None => {
                    let stamp = Stamp::untouched(fingerprint(data.get()));
                    let revision = Revision::new(stamp, Past::default(), Act::Write(data), format);
                    added.entry(id).or_default().add(revision);
                }
                Some((&id, it)) if !it.is_live() && (restores || went_with_document(it)) => {
                    returning.push((id, data));
                }
                Some(_) => {}
            }
        }
        self.store.known_rows.replace(known);

        let mut new = added.len();
        if returning.is_empty() {
            self.tables.insert(table.clone(), StoredTable::default());
        }
        let records = &mut self.table(&table).await.records;
        records.extend(added);
        for (id, data) in returning {
            let record = records.entry(id).or_default();
            new += usize::from(!record.is_live());
            let (past, outvoted) = Default::default();
            record.revive(author, || Some(Merged { data, format, past, outvoted }));
        }
        new
    }

    /// Makes the document, or brings it back from the bin.
    async fn make_live(&mut self, id: &Id, Draft { kind, title, content, .. }: Draft) {
        let (author, now, seed) = (self.author, self.store.tick(), self.store.host.seed());
        let stored = self.document(id).await;
        let head = Head::new(kind, &title, Listing::Saved, now, Id::of_text(&content));
        let key = content_key(id, &head.content);
        match stored.record.status() {
            Status::Live => {}
            Status::Binned => {
                stored.record.revive(author, || None);
                let title = stored.header().map_or(title, |header| header.title().into());
                self.events.push(Event::Revived(title));
            }
            Status::Absent | Status::Destroyed => {
                let saw = stored.record.seen();
                let stamp =
                    if saw.is_empty() { Stamp::untouched(seed) } else { author.stamp_after(&saw) };
                let mut revision = Header::new(head).first_revision(stamp);
                revision.past.saw = saw;
                stored.record.add(revision);
                self.operation.put(key, content);
            }
        }
    }
}
