//! The documents as the Library lists them, and those that cannot be read.

use std::collections::BTreeMap;

use super::header::{Head, Header, Listing, StoredHeader, content_key};
use super::keys::{CONTENTS, DOCUMENTS, SET_ASIDE, VERSIONS, key, within};
use super::merge::{Past, Status};
use super::outbox::Operation;
use super::versioned::unwrap;
use super::{Event, Host, Id, Kind, Store, Unavailable};
use crate::sorting::Sorting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Saved,
    Recent,
    SetAside,
    Bin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: Id,
    pub kind: Kind,
    pub title: String,
    pub shelf: Shelf,
    /// When it was changed, or went to the bin.
    pub time: u64,
    /// It was split off from a document that another device changed too.
    pub is_rival: bool,
    pub has_versions: bool,
}

pub(super) type Catalog = BTreeMap<Id, StoredHeader>;

impl<H: Host> Store<H> {
    /// If the database fails, this still gives what is in memory.
    pub(super) async fn catalog(&self) -> (Catalog, Result<(), Unavailable>) {
        let mut catalog = Catalog::new();
        let mut add = |key: &str, text: &str| {
            if let Some((id, name)) = key.split_once('/') {
                catalog.entry(id.into()).or_default().add(name, text);
            }
        };
        let read = self.scan(DOCUMENTS, &mut add).await;
        (catalog, read)
    }

    /// The catalog, once every rival version and unreadable text is a document of its own.
    async fn settled_catalog(&self) -> Catalog {
        let (catalog, _) = self.catalog().await;
        let has_rivals = |it: &StoredHeader| it.record.is_live() && !it.rival_heads().is_empty();
        if !catalog.values().any(|stored| has_rivals(stored) || !stored.unreadable.is_empty()) {
            return catalog;
        }
        let mut transaction = self.begin().await;
        for (id, stored) in &catalog {
            if has_rivals(stored) {
                transaction.split_rivals(id).await;
            }
            for (name, text) in &stored.unreadable {
                let mut whole = text.clone();
                let mut add = |_: &str, content: &str| whole = format!("{whole}\n{content}");
                if self.scan(&within(CONTENTS, id), &mut add).await.is_ok() {
                    self.add_set_aside(&id.to_string(), &whole, &mut transaction.operation);
                    transaction.operation.remove(key(&within(DOCUMENTS, id), name));
                }
            }
        }
        transaction.submit().await;
        self.catalog().await.0
    }

    /// Newest first.
    pub async fn list(&self) -> Vec<Summary> {
        let catalog = self.settled_catalog().await;
        let ((set_aside, _), (versions, _)) =
            (self.names(SET_ASIDE).await, self.names(VERSIONS).await);
        let summary = |(id, stored): (Id, StoredHeader)| {
            let header = stored.header()?;
            let Head { kind, listing, changed, .. } = header.head;
            let shelf = match listing {
                _ if stored.record.status() == Status::Binned => Shelf::Bin,
                _ if set_aside.contains(&id.to_string()) || kind == Kind::Unreadable => {
                    Shelf::SetAside
                }
                Listing::Saved => Shelf::Saved,
                Listing::Recent => Shelf::Recent,
                Listing::Unlisted => return None,
            };
            let binned = stored.record.deletions().last();
            let time = binned.map_or(changed, |stamp| stamp.time.min(self.host.now()));
            let prefix = within("", &id);
            let has_versions =
                versions.range(prefix.clone()..).next().is_some_and(|it| it.starts_with(&prefix));
            let (title, is_rival) = (header.title().into(), header.is_rival);
            Some(Summary { id, kind, title, shelf, time, is_rival, has_versions })
        };
        let mut list: Vec<_> = catalog.into_iter().filter_map(summary).collect();
        list.order_by_key(|summary| std::cmp::Reverse(summary.time));
        list
    }

    /// Marks a document that its page could not read, or clears the mark of one that it could.
    pub(super) async fn mark_set_aside(&self, id: &Id, set_aside: bool) {
        let key = key(SET_ASIDE, id);
        if matches!(self.get(&key).await, Ok(Some(_))) != set_aside {
            self.set(key, set_aside.then(|| String::new().into()));
        }
        if set_aside {
            self.host.report(Event::SetAside);
        }
    }

    /// Keeps a text that cannot be read where nothing will overwrite it.
    pub fn set_aside(&self, title: &str, text: &str) {
        let mut operation = Operation::default();
        self.add_set_aside(title, text, &mut operation);
        self.submit(operation);
    }

    fn add_set_aside(&self, title: &str, text: &str, operation: &mut Operation) {
        let (id, head, content) = Head::holding(title, text, self.tick());
        operation.put(content_key(&id, &head.content), content);
        let mut stored = StoredHeader::default();
        stored
            .record
            .add(Header::new(head).first_revision(self.stamp_after(&Past::default(), None)));
        stored.store(&id, self, operation);
        self.host.report(Event::SetAside);
    }

    /// A document's content as it is stored, or the text that it holds.
    pub(super) async fn stored_text(&self, id: &Id) -> Option<String> {
        let text = self.peek(id).await?.content;
        Some(unwrap(&text, 1, |_, _| None).unwrap_or_else(|_| String::from(&*text)))
    }
}
