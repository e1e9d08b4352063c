//! Pieces of large texts, which stay for as long as something names them.

use std::collections::BTreeSet;

use super::formats::OLD_PIECES;
use super::header::heads;
use super::keys::{PIECES, key};
use super::outbox::Text;
use super::transaction::Transaction;
use super::{Host, Id, Store, Unavailable, Version};

impl<H: Host> Store<H> {
    pub(super) async fn piece(&self, id: &Id) -> Result<Option<Text>, Unavailable> {
        match self.get(&key(PIECES, id)).await? {
            // A migration moves it only once there is room.
            None => self.get(&key(OLD_PIECES, id)).await,
            found => Ok(found),
        }
    }

    /// Removes the pieces that a page's changes have left unnamed, which may hold deleted games.
    pub(super) async fn remove_dropped_pieces(&self) {
        let mut dropped = std::mem::take(&mut self.documents.borrow_mut().dropped_pieces);
        if dropped.is_empty() {
            return;
        }
        let ((catalog, Ok(())), (versions, Ok(()))) =
            (self.catalog().await, self.all_versions().await)
        else {
            return;
        };
        let documents = self.documents.borrow();
        // The page may have named one again while this was reading.
        let open = documents.open.values().map(|open| &open.stored);
        let named =
            catalog.values().chain(open).flat_map(|stored| heads(stored.record.revisions()));
        for head in named.chain(versions.into_iter().map(|version| version.head)) {
            dropped.retain(|id| !head.files.contains(id));
        }
        dropped.iter().for_each(|id| self.set(key(PIECES, id), None));
    }
}

impl<H: Host> Transaction<'_, H> {
    /// The pieces that some document or earlier version will name once this is committed.
    pub(super) async fn needed_pieces(&mut self) -> BTreeSet<Id> {
        let (catalog, read) = self.store.catalog().await;
        let (versions, versions_read) = self.store.all_versions().await;
        self.read = self.read.and(read).and(versions_read);
        let others = catalog.iter().filter(|(id, _)| !self.documents.contains_key(id));
        let records = others.chain(&self.documents).map(|(_, stored)| stored.record.revisions());
        let is_kept =
            |it: &Version| self.operation.0.get(&it.key()).is_none_or(|it| it.text.is_some());
        let versions = versions.into_iter().filter(is_kept).map(|version| version.head);
        records.flat_map(heads).chain(versions).flat_map(|head| head.files).collect()
    }
}
