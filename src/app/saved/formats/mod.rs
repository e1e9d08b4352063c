//! The earlier formats, in a backup or in this browser.

mod migration;
mod version_1;
mod version_2;

use std::collections::BTreeMap;

use version_1::Migrated;
use version_2::{Batch, RowHistory, StoredDocument};

use super::intake::Incoming;
use super::{Entry, Host, Id, RowId, Table};

/// The browser keeps these in a store of their own, under their ids alone.
pub const OLD_PIECES: &str = "v2/file/";

/// Gathers what is in formats 1 and 2, since a row's fate is known only once all has been read.
#[derive(Default)]
pub(super) struct Earlier {
    /// Each with whether its page may open on it unasked.
    documents: Vec<(StoredDocument, bool)>,
    rows: BTreeMap<Table, BTreeMap<RowId, RowHistory>>,
    unreadable: Vec<Entry>,
}

impl Earlier {
    pub fn add_record(&mut self, record: &Entry) {
        match version_1::migrate(record) {
            Some(Migrated::Row { table, id, changed, data }) => {
                self.row(&table, id).add(changed, version_1::VERSION, Some(data));
            }
            Some(Migrated::Documents { documents, is_work }) => {
                self.documents.extend(
                    documents.into_iter().zip(0..).map(|(it, at)| (it, is_work && at == 0)),
                );
            }
            None => self.unreadable.push(record.clone()),
        }
    }

    pub fn add_document(&mut self, document: StoredDocument) {
        let Some(removed) = document.removed_rows() else {
            return self.documents.push((document, true));
        };
        for (table, Batch { version, rows }) in removed {
            for (id, time, data) in rows {
                data.into_iter()
                    .for_each(|data| self.row(&table, id).add_binned(time, version, data));
            }
        }
    }

    pub fn add_batch(&mut self, batch: &Entry) {
        let (Some(table), Ok(Batch { version, rows })) =
            (Table::of_batch(&batch.key), serde_json::from_str(&batch.text))
        else {
            return self.unreadable.push(batch.clone());
        };
        let histories = self.rows.entry(table).or_default();
        for (id, time, data) in rows {
            histories.entry(id).or_default().add(time, version, data);
        }
    }

    fn row(&mut self, table: &Table, id: RowId) -> &mut RowHistory {
        self.rows.entry(table.clone()).or_default().entry(id).or_default()
    }

    /// Says whether anything had to be set aside. `incoming` already lists the pieces.
    pub async fn convert(mut self, incoming: &mut Incoming, host: &impl Host) -> bool {
        for (document, is_resumed) in self.documents {
            let id = Id::from(&*document.id);
            let Some(converted) = document.convert().filter(|_| id.is_valid()) else {
                let text = format!("{}\n{}", document.header, document.content);
                self.unreadable.push(Entry { key: document.id, text: text.trim_end().into() });
                continue;
            };
            let known = incoming.documents.entry(id).or_default();
            converted.record.revisions().iter().for_each(|it| known.record.add(it.clone()));
            known.contents.extend(converted.contents);
            (known.place, known.stays_closed) =
                (converted.place.or(known.place.take()), !is_resumed);
        }
        for (table, histories) in self.rows {
            let records = incoming.tables.entry(table).or_default();
            for (count, (id, history)) in histories.into_iter().enumerate() {
                records.insert(id, history.convert());
                if count % 500 == 0 {
                    host.pause().await;
                }
            }
        }
        for Entry { key, text } in &self.unreadable {
            let mentioned = incoming.pieces.keys().filter(|id| text.contains(&id.to_string()));
            incoming.set_aside(key, text, mentioned.cloned().collect());
        }
        !self.unreadable.is_empty()
    }
}
