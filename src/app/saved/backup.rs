//! Everything in one file, and back.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::value::RawValue;

use super::document::{Header, Listing, fingerprint};
use super::editing::Latest;
use super::keys::{self, CONTENTS, FILES, HEADERS, LABELS, PLACES, ROWS, key};
use super::rows::{BATCH_ROWS, Batch};
use super::version_1::{self, Migrated};
use super::versioned::{read_bookkeeping, to_json};
use super::{Entry, Event, Host, Id, Kind, RowId, Store, Table, Topic};
use crate::jobs::backup::{Contents, FORMAT, StoredDocument, VERSION};

/// A backup file, in parts that are to be joined.
#[derive(Debug)]
pub struct Export {
    pub parts: Vec<String>,
    /// False if storage could not be read, so that it may hold only what was in memory.
    pub is_whole: bool,
}

impl Export {
    fn begin_list(&mut self, name: &str) {
        self.parts.push(format!(",\n\"{name}\":["));
    }

    fn add(&mut self, item: &impl Serialize) {
        let is_first = self.parts.last().is_some_and(|part| part.ends_with('['));
        self.parts.push(format!("{}\n{}", if is_first { "" } else { "," }, to_json(item)));
    }

    fn end_list(&mut self) {
        self.parts.push("]".into());
    }
}

/// The state of one import, which takes a backup in a part at a time.
#[derive(Debug, Default)]
pub struct Importer {
    /// When each row of the tables met so far was changed.
    row_times: BTreeMap<Table, FxHashMap<RowId, u64>>,
    /// How many listed documents and rows were new.
    pub added: usize,
    /// Whether some of it could not be committed, and is only in memory.
    pub is_uncommitted: bool,
}

type RawRow = (RowId, u64, Option<Box<RawValue>>);

impl<H: Host> Store<H> {
    pub(super) async fn export(&self) -> Export {
        let mut is_whole = true;
        let mut documents: BTreeMap<String, StoredDocument> = BTreeMap::new();
        for part in [HEADERS, CONTENTS, PLACES, LABELS] {
            let mut add = |id: &str, text: &str| {
                if part == HEADERS {
                    let (id, header) = (id.to_owned(), text.to_owned());
                    documents
                        .insert(id.clone(), StoredDocument { id, header, ..Default::default() });
                }
                match (documents.get_mut(id), part) {
                    (Some(document), CONTENTS) => document.content = text.into(),
                    (Some(document), PLACES) => document.place = Some(text.into()),
                    (Some(document), LABELS) => document.label = Some(text.into()),
                    _ => {}
                }
            };
            is_whole &= self.scan(part, &mut add).await.is_ok();
        }

        let parts = vec![format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION}")];
        let mut export = Export { parts, is_whole };
        export.begin_list("settings");
        self.host.settings().iter().for_each(|setting| export.add(setting));
        export.end_list();
        export.begin_list("documents");
        documents.values().for_each(|document| export.add(document));
        export.end_list();

        let headers = documents.values().filter_map(|it| read_bookkeeping::<Header>(&it.header));
        let mut missing_files: std::collections::BTreeSet<Id> =
            headers.flat_map(|header| header.files).collect();
        for (name, prefix) in [("rows", ROWS), ("files", FILES)] {
            export.begin_list(name);
            let mut add = |key: &str, text: &str| {
                missing_files.remove(&key.into());
                export.add(&Entry { key: key.into(), text: text.into() });
            };
            is_whole &= self.scan(prefix, &mut add).await.is_ok();
            export.end_list();
        }
        export.is_whole = is_whole && missing_files.is_empty();
        export.parts.push(format!(",\n\"whole\":{}}}\n", export.is_whole));
        if export.is_whole {
            self.host.report(Event::Exported);
        }
        export
    }

    /// Adds what is new in one part of a backup. Nothing that is here is replaced.
    pub(super) async fn import(&self, importer: &mut Importer, contents: Contents) {
        let Contents { settings, records, documents, rows, files } = contents;
        for Entry { key, text } in settings {
            self.host.set_setting(&key, &text);
        }
        for document in documents {
            self.import_document(importer, document, true).await;
        }
        self.import_records(importer, &records).await;
        for Entry { key, text } in rows {
            match (Table::of_batch(&key), serde_json::from_str(&text)) {
                (Some(table), Ok(Batch { version, rows })) => {
                    self.import_rows(importer, table, version, rows).await;
                }
                _ => self.set_aside(&key, &text),
            }
        }
        // A file never changes, so one with the same id is the same file.
        for Entry { key, text } in files {
            self.set(format!("{FILES}{key}"), Some(text.into()));
        }
        importer.is_uncommitted |= !self.flush().await;
        self.host.report(Event::Changed(Topic::Documents));
    }

    pub(super) async fn import_records(&self, importer: &mut Importer, records: &[Entry]) {
        let mut tables: BTreeMap<Table, Vec<RawRow>> = BTreeMap::new();
        for record in records {
            match version_1::migrate(record) {
                Migrated::Row { table, id, changed, data } => {
                    tables.entry(table).or_default().push((id, changed, Some(data)));
                }
                Migrated::Documents { documents, is_work } => {
                    for (index, document) in documents.into_iter().enumerate() {
                        self.import_document(importer, document, is_work && index == 0).await;
                    }
                }
                Migrated::Unreadable(document) => {
                    self.import_document(importer, document, false).await;
                    self.host.report(Event::SetAside);
                }
            }
        }
        for (table, rows) in tables {
            self.import_rows(importer, table, version_1::VERSION, rows).await;
        }
    }

    async fn import_rows(
        &self,
        importer: &mut Importer,
        table: Table,
        version: u32,
        mut rows: Vec<RawRow>,
    ) {
        if !importer.row_times.contains_key(&table) {
            importer.row_times.insert(table.clone(), self.row_times(&table).await);
        }
        let times = importer.row_times.entry(table.clone()).or_default();
        rows.retain(|(id, changed, data)| {
            let known = times.get(id).copied();
            let is_news = known.is_none_or(|known| known < *changed);
            if is_news {
                times.insert(*id, *changed);
                importer.added += usize::from(known.is_none() && data.is_some());
            }
            is_news
        });
        for rows in rows.chunks(BATCH_ROWS) {
            self.add_batch(&table, to_json(&Batch { version, rows: rows.to_vec() }).into());
        }
    }

    /// One that differs from the document under its id comes in as a copy, which is named after
    /// its content so that it does so only once.
    async fn import_document(
        &self,
        importer: &mut Importer,
        document: StoredDocument,
        may_be_resumed: bool,
    ) {
        let StoredDocument { id, header, content, place, label } = document;
        let mut id = Id::from(&*id);
        loop {
            match self.get(&key(CONTENTS, &id)).await {
                Ok(Some(present)) if *present == *content => return,
                Ok(Some(_)) => id = Id::from(&*format!("{id}-{:x}", fingerprint(&content))),
                Ok(None) => break,
                // The id may be in use, for all that can be known.
                Err(_) => {
                    id = self.fresh_id();
                    break;
                }
            }
        }
        let read: Option<Header> = read_bookkeeping(&header);
        let parts =
            [(HEADERS, Some(header)), (CONTENTS, Some(content)), (PLACES, place), (LABELS, label)];
        for (part, text) in parts.into_iter().filter(|(_, text)| text.is_some()) {
            self.set(key(part, &id), text.map(Into::into));
        }
        let Some(Header { kind, listing, changed, .. }) = read else { return importer.added += 1 };
        importer.added += usize::from(listing != Listing::Unlisted);
        if may_be_resumed && listing != Listing::Unlisted {
            self.resume_if_latest(kind, Latest { id, changed }).await;
        }
    }

    async fn resume_if_latest(&self, kind: Kind, candidate: Latest) {
        let Some(key) = kind.page().map(keys::latest) else { return };
        let latest: Option<Latest> = self.bookkeeping(&key).await;
        if latest.is_none_or(|latest| latest.changed < candidate.changed) {
            self.set_bookkeeping(key, &candidate);
        }
    }
}
