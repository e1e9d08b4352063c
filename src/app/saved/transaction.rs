//! A change to any number of documents and tables, which becomes one [`Operation`].

use std::collections::{BTreeMap, BTreeSet};

use futures_util::lock::MutexGuard;

use super::header::{HEAD, Head, Header, StoredHeader, content_key};
use super::keys::{FOLDER, PIECES, PLACES, SET_ASIDE, key};
use super::merge::{Author, Merged, Past, Record, Stamp, Status, to_raw};
use super::outbox::{Change, Operation, Text};
use super::store::topics_of;
use super::table::StoredTable;
use super::{Event, Host, Id, RowId, Store, Table, Unavailable};
use crate::app::id::fingerprint;
use crate::app::words::t;

/// For solves whose session has been destroyed by a device that never saw them.
fn stand_in_session() -> String {
    let name = super::versioned::to_json(&t!("saved-name-recovered"));
    format!(r#"{{"name":{name},"event":{{"cube":3}},"phases":1,"rank":0}}"#)
}

pub(super) struct Transaction<'a, H> {
    pub store: &'a Store<H>,
    pub author: Author,
    pub operation: Operation,
    /// An error if something could not be read, so that only what is in memory was changed.
    pub read: Result<(), Unavailable>,
    pub tables: BTreeMap<Table, StoredTable>,
    pub documents: BTreeMap<Id, StoredHeader>,
    /// Removals of what is being destroyed. If storage is full they go first and alone, since
    /// they need no room and are the user's only way to make some.
    freed: Operation,
    /// They are reported once it has taken effect.
    pub events: Vec<Event>,
    _turn: MutexGuard<'a, ()>,
}

/// The id of the document that a rival version becomes.
pub(super) fn rival_id(id: &Id, content: &str) -> Id {
    Id::from(&*format!("{id}-{:x}", fingerprint(content)))
}

impl<H: Host> Store<H> {
    pub(super) async fn begin(&self) -> Transaction<'_, H> {
        Transaction {
            _turn: self.transacting.lock().await,
            store: self,
            author: self.new_author(),
            operation: Operation::default(),
            read: Ok(()),
            tables: BTreeMap::new(),
            documents: BTreeMap::new(),
            freed: Operation::default(),
            events: Vec::new(),
        }
    }
}

impl<H: Host> Transaction<'_, H> {
    pub async fn table(&mut self, table: &Table) -> &mut StoredTable {
        if !self.tables.contains_key(table) {
            let (stored, read) = self.store.stored_table(table).await;
            self.read = self.read.and(read);
            self.tables.insert(table.clone(), stored);
        }
        self.tables.entry(table.clone()).or_default()
    }

    pub async fn document(&mut self, id: &Id) -> &mut StoredHeader {
        if !self.documents.contains_key(id) {
            let (stored, read) = self.store.stored_header(id).await;
            self.read = self.read.and(read);
            self.documents.insert(id.clone(), stored);
        }
        self.documents.entry(id.clone()).or_default()
    }

    pub async fn get(&mut self, key: &str) -> Option<Text> {
        if let Some(change) = self.operation.0.get(key) {
            return change.text.clone();
        }
        self.store.get(key).await.inspect_err(|&failure| self.read = Err(failure)).ok()?
    }

    pub async fn content(&mut self, id: &Id, head: &Head) -> Option<Text> {
        self.get(&content_key(id, &head.content)).await
    }

    pub fn has_changes(&self) -> bool {
        let rows = self.tables.values().flat_map(|table| table.records.values());
        rows.chain(self.documents.values().map(|stored| &stored.record)).any(Record::has_unstored)
    }

    /// Gives a document another head, whose content is stored already.
    pub async fn set_head(&mut self, id: &Id, head: &Head) {
        let author = self.author;
        let record = &mut self.document(id).await.record;
        if let Some(merged) = record.merged() {
            record.write(author, merged, |fields| fields.set(HEAD, head));
        }
    }

    /// Gives each rival version of a document a document of its own, and says how many those
    /// were. This must come before any other change to it, which would replace them. Every device
    /// makes the same copies, so they do not multiply.
    pub async fn split_rivals(&mut self, id: &Id) -> usize {
        let stored = self.document(id).await;
        let (Some(header), rivals) = (stored.header(), stored.rival_heads()) else { return 0 };
        if rivals.is_empty() {
            return 0;
        }
        let mut versions: Vec<(Head, Text)> = Vec::new();
        for head in [header.head.clone()].into_iter().chain(rivals).filter(Head::is_listed) {
            let content = self.content(id, &head).await;
            let is_new = |content: &Text| versions.iter().all(|(_, known)| **known != **content);
            versions.extend(content.filter(is_new).map(|content| (head, content)));
        }
        if self.read.is_err() {
            return 0;
        }
        self.set_head(id, versions.first().map_or(&header.head, |(head, _)| head)).await;
        let mut count = 0;
        for (head, content) in versions.into_iter().skip(1) {
            let copy = rival_id(id, &content);
            let rival = Header { head, name: header.name.clone(), is_rival: true };
            let stamp = Stamp::derived(rival.head.changed, fingerprint(to_raw(&rival).get()));
            let (revision, record) =
                (rival.first_revision(stamp), &mut self.document(&copy).await.record);
            if record.lacks(&revision) {
                record.add(revision);
                self.operation.put(content_key(&copy, &rival.head.content), content);
                self.events.push(Event::KeptBoth(rival.title().into()));
                count += 1;
            }
        }
        count
    }

    /// Brings back a session that has live solves. `spare` has its data if this device has none.
    pub async fn revive_owner(&mut self, session: RowId, spare: impl FnOnce() -> Option<Merged>) {
        let (sessions, author) = (Table::sessions(), self.author);
        let Some(solves) = sessions.owned_by(session) else { return };
        let is_live =
            self.table(&sessions).await.records.get(&session).is_some_and(|it| it.is_live());
        if is_live || !self.table(&solves).await.has_live() || self.read.is_err() {
            return;
        }
        let stand_in = || {
            let data = serde_json::from_str(&stand_in_session()).ok()?;
            let past = Past { origin: Some(Stamp::untouched(0)), ..Past::default() };
            Some(Merged { data, format: 1, past, outvoted: Vec::new() })
        };
        let record = self.table(&sessions).await.records.entry(session).or_default();
        record.revive(author, || spare().or_else(stand_in));
    }

    /// Removes all that is stored beside the record of a document which has no data any more, and
    /// gives the pieces that it all named.
    async fn clear_after(&mut self, id: &Id, heads: &[Head]) -> Vec<Id> {
        self.operation.remove(key(PLACES, id));
        self.operation.remove(key(SET_ASIDE, id));
        let mut pieces: Vec<Id> = heads.iter().flat_map(|head| head.files.clone()).collect();
        for id in heads.iter().filter_map(|head| head.part_of.as_ref()).chain([id]) {
            pieces.extend(self.drop_versions(id).await);
        }
        pieces
    }

    async fn store_documents(&mut self) {
        let mut changed = self.documents.clone();
        changed.retain(|_, stored| stored.record.has_unstored() || stored.is_forgotten());
        let mut pieces = BTreeSet::new();
        for (id, mut stored) in changed {
            let is_gone = matches!(stored.record.status(), Status::Destroyed | Status::Absent);
            if is_gone && !stored.stored_heads.is_empty() {
                pieces.extend(self.clear_after(&id, &stored.stored_heads).await);
            }
            let mut operation = Operation::default();
            stored.store(&id, self.store, &mut operation);
            let is_freed = |_: &String, change: &mut Change| is_gone && change.text.is_none();
            self.freed.0.extend(operation.0.extract_if(.., is_freed));
            self.operation.0.extend(operation.0);
            self.store.host.pause().await;
        }
        if !pieces.is_empty() {
            let needed = self.needed_pieces().await;
            for piece in pieces.difference(&needed).filter(|_| self.read.is_ok()) {
                self.freed.remove(key(PIECES, piece));
            }
        }
    }

    async fn store_tables(&mut self) {
        for (table, stored) in std::mem::take(&mut self.tables) {
            let mut operation = Operation::default();
            if stored.needs_rewriting() && self.read.is_ok() {
                stored.rewrite(&table, self.store, &mut operation).await;
            } else {
                stored.append(&table, self.store, &mut operation).await;
            }
            let is_empty = stored.records.values().all(|it| it.status() == Status::Destroyed);
            let is_freed = |_: &String, change: &mut Change| is_empty && change.text.is_none();
            self.freed.0.extend(operation.0.extract_if(.., is_freed));
            self.operation.0.extend(operation.0);
            self.store.host.pause().await;
        }
    }

    async fn prepare(&mut self) {
        self.store_documents().await;
        self.store_tables().await;
        let topics = topics_of(&self.operation).into_iter().map(Event::Changed);
        self.events.splice(..0, topics);
    }

    fn whole(&self) -> Operation {
        let mut whole = self.operation.clone();
        whole.0.extend(self.freed.0.clone());
        whole
    }

    /// It takes effect in this tab at once, and waits in memory for as long as storage fails.
    pub async fn submit(mut self) {
        self.prepare().await;
        if self.freed.0.is_empty() {
            self.store.submit(self.operation);
        } else if !self.store.flush().await || self.store.commit(&self.whole()).await.is_err() {
            // If the note of what is destroyed is never stored, the folder must bring it back.
            for name in self.store.names(FOLDER).await.0 {
                self.freed.remove(key(FOLDER, name));
            }
            self.store.submit(self.freed);
            self.store.submit(self.operation);
        }
        self.events.into_iter().for_each(|event| self.store.host.report(event));
    }

    /// It takes effect only if all could be read and is now stored.
    pub async fn commit(mut self) -> Result<(), Unavailable> {
        self.prepare().await;
        self.read?;
        self.store.commit(&self.whole()).await?;
        self.events.into_iter().for_each(|event| self.store.host.report(event));
        Ok(())
    }
}
