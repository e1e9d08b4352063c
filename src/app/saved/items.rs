//! What the Library does to its items: naming them, and the way to the bin and out of it.
//!
//! Being in the bin is a state of the thing itself, so nothing is copied, and the bin cannot
//! disagree with the pages.

use super::document::one_line;
use super::header::NAME;
use super::merge::{Record, Status};
use super::table::{ATTEMPTS, GAMES};
use super::transaction::Transaction;
use super::{Event, Host, Id, Kind, RowId, Store, Table, Unavailable};

/// An attempt that has ended, and a game of a collection that has been on the board, are unlisted
/// documents too. This tells such a game from any other.
const OF_A_COLLECTION: &str = r#""origin":{"#;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Document(Id),
    /// A row with a name, such as a session, and any rows that it owns.
    Row(Table, RowId),
    /// The rows that this writer moved to the bin.
    Deletion(Table, u32),
}

impl Item {
    pub fn documents(ids: impl IntoIterator<Item = Id>) -> Vec<Self> {
        ids.into_iter().map(Self::Document).collect()
    }
}

/// What came of a change to items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Done {
    Committed,
    /// Storage is failing, so it holds in this tab alone until that ends.
    InMemory,
    /// Storage could not be read, or the items are no longer there.
    Nothing,
}

impl<H: Host> Store<H> {
    pub(super) async fn conclude(&self, transaction: Transaction<'_, H>) -> Done {
        let has_changed = transaction.has_changes();
        transaction.submit().await;
        match (has_changed, self.flush().await) {
            (false, _) => Done::Nothing,
            (true, true) => Done::Committed,
            (true, false) => Done::InMemory,
        }
    }

    /// An empty name brings back the title that its page gives it.
    pub(super) async fn rename(&self, item: &Item, name: &str) {
        let name = Some(one_line(name)).filter(|name| !name.is_empty());
        let mut transaction = self.begin().await;
        let author = transaction.author;
        let found = match item {
            Item::Document(id) => {
                let id = self.resolve(id);
                transaction.split_rivals(&id).await;
                let stored = transaction.document(&id).await;
                let is_new = stored.header().is_some_and(|header| header.name != name);
                (is_new && stored.rival_heads().is_empty()).then_some((&mut stored.record, NAME))
            }
            Item::Row(table, id) => {
                transaction.table(table).await.records.get_mut(id).zip(table.name_field())
            }
            Item::Deletion(..) => None,
        };
        if let Some((record, field)) = found.filter(|(record, _)| record.is_live())
            && let Some(merged) = record.merged()
        {
            record.write(author, merged, |fields| fields.set(field, &name));
        }
        transaction.submit().await;
    }

    pub async fn move_to_bin(&self, items: &[Item]) -> Done {
        let mut transaction = self.begin().await;
        transaction.move_to_bin(items).await;
        self.conclude(transaction).await
    }

    /// The same for a page that has no Undo of its own for it.
    pub(super) async fn remove(&self, item: Item, title: String) {
        if self.move_to_bin(std::slice::from_ref(&item)).await != Done::Nothing {
            self.host.report(Event::Removed { item, title });
        }
    }

    pub async fn restore(&self, items: &[Item]) -> Done {
        let mut transaction = self.begin().await;
        transaction.restore(items).await;
        let done = self.conclude(transaction).await;
        self.check_open_documents().await;
        done
    }

    /// Deletes for good those that are in the bin. Only their ids remain.
    pub(super) async fn destroy(&self, items: &[Item]) -> Done {
        let mut transaction = self.begin().await;
        match transaction.destroy(items, true).await {
            Ok(()) => self.conclude(transaction).await,
            Err(Unavailable) => Done::Nothing,
        }
    }
}

impl<H: Host> Transaction<'_, H> {
    pub(super) async fn move_to_bin(&mut self, items: &[Item]) {
        let author = self.author;
        for item in items {
            match item {
                Item::Document(id) => {
                    let id = self.store.resolve(id);
                    self.split_rivals(&id).await;
                    self.document(&id).await.record.delete(author);
                    if let Some(open) = self.store.documents.borrow_mut().open.get_mut(&id) {
                        open.is_deleted = true;
                    }
                }
                Item::Row(table, id) => {
                    self.table(table).await.records.entry(*id).and_modify(|it| it.delete(author));
                    if let Some(owned) = table.owned_by(*id) {
                        self.table(&owned)
                            .await
                            .records
                            .values_mut()
                            .for_each(|it| it.delete(author));
                    }
                }
                Item::Deletion(..) => {}
            }
        }
    }

    pub(super) async fn restore(&mut self, items: &[Item]) {
        let author = self.author;
        for item in items {
            match item {
                Item::Document(id) if self.document(id).await.is_binned() => {
                    self.split_rivals(id).await;
                    let stored = self.document(id).await;
                    if stored.rival_heads().is_empty() {
                        stored.record.revive(author, || None);
                    }
                }
                Item::Document(_) => {}
                Item::Row(table, id) => {
                    let record = self.table(table).await.records.entry(*id).or_default();
                    let writers: Vec<u32> = record.deletions().map(|stamp| stamp.writer).collect();
                    record.revive(author, || None);
                    if let Some(owned) = table.owned_by(*id) {
                        self.each_deleted(&owned, &writers, |it| it.revive(author, || None)).await;
                    }
                }
                Item::Deletion(table, writer) => {
                    self.each_deleted(table, &[*writer], |it| it.revive(author, || None)).await;
                }
            }
        }
        // Last, since a session that is back no longer says which solves went with it.
        let owners: Vec<RowId> = self.tables.keys().filter_map(Table::owner).collect();
        for session in owners {
            self.revive_owner(session, || None).await;
        }
    }

    async fn each_deleted(&mut self, table: &Table, writers: &[u32], change: impl Fn(&mut Record)) {
        let store = self.store;
        for record in self.table(table).await.records.values_mut() {
            if record.deletions().any(|stamp| writers.contains(&stamp.writer)) {
                change(record);
                store.host.pause().await;
            }
        }
    }

    /// With `clears_copies`, the unlisted documents that may repeat what is destroyed go too.
    pub(super) async fn destroy(
        &mut self,
        items: &[Item],
        clears_copies: bool,
    ) -> Result<(), Unavailable> {
        let (author, mut copies) = (self.author, Vec::new());
        let destroy_if_binned = |record: &mut Record| {
            if record.status() == Status::Binned {
                record.destroy(author);
            }
        };
        for item in items {
            match item {
                Item::Document(id) => {
                    let stored = self.document(id).await;
                    let kind = stored.header().map(|header| header.head.kind);
                    copies.extend((kind == Some(Kind::Collection)).then_some(Kind::Game));
                    if stored.is_binned() {
                        stored.record.destroy(author);
                        self.store.documents.borrow_mut().open.remove(id);
                        if let Some(owned) = Table::owned_by_document(id) {
                            let records = self.table(&owned).await.records.values_mut();
                            records.for_each(|record| record.destroy(author));
                        }
                    }
                }
                Item::Row(table, id) => {
                    let record = self.table(table).await.records.entry(*id).or_default();
                    let was_binned = record.status() == Status::Binned;
                    destroy_if_binned(record);
                    if let Some(owned) = table.owned_by(*id).filter(|_| was_binned) {
                        self.table(&owned).await.records.values_mut().for_each(destroy_if_binned);
                    }
                }
                Item::Deletion(table, writer) => {
                    copies.extend((table.name() == ATTEMPTS).then_some(Kind::Attempt));
                    copies.extend((table.name() == GAMES).then_some(Kind::Game));
                    self.each_deleted(table, &[*writer], |record| record.destroy(author)).await;
                }
            }
        }
        if clears_copies && !copies.is_empty() {
            for (id, stored) in self.store.catalog().await.0 {
                let head = stored.header().map(|header| header.head);
                let Some(head) = head.filter(|it| !it.is_listed() && copies.contains(&it.kind))
                else {
                    continue;
                };
                let content = self.content(&id, &head).await;
                if head.kind != Kind::Game || content.is_some_and(|it| it.contains(OF_A_COLLECTION))
                {
                    self.forget_unlisted(&id).await;
                }
            }
        }
        self.read
    }

    /// Removes a document that was only looked at, unless a tab has it open.
    pub(super) async fn forget_unlisted(&mut self, id: &Id) {
        let (author, store) = (self.author, self.store);
        let stored = self.document(id).await;
        let heads = &stored.stored_heads;
        if !stored.record.is_live()
            || heads.iter().any(|head| head.is_listed())
            || store.is_open(id)
        {
            return;
        }
        let was_listed = heads.iter().any(|head| head.was_listed);
        match store.host.lock(id).await {
            None if store.host.has_locks() => {}
            _ if was_listed => stored.record.destroy(author),
            _ => stored.record = Record::default(),
        }
    }
}
