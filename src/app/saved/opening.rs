//! Opening documents, and which of them this tab may change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::header::{Head, Header, StoredHeader, content_key};
use super::keys::{self, DOCUMENTS, PLACES, SET_ASIDE, end_of, key, within};
use super::merge::{Stamp, Status};
use super::outbox::Text;
use super::versions::Watch;
use super::{Document, Event, Host, Id, Lock, Place, Store, Unavailable};
use crate::app::route::{Page, Route};

/// What a page opens on.
#[derive(Clone)]
pub struct Opening {
    pub link: Route,
    /// The document to resume, if there is one.
    pub document: Option<Document>,
    /// The id for the work that the page starts otherwise, and its place if Back or a reload has
    /// led to a link that was only looked at.
    pub new_id: Id,
    pub new_place: Place,
    /// Whether the history entry was visited before, as opposed to a link just followed.
    pub is_return: bool,
}

#[derive(Default)]
pub(super) struct OpenDocuments {
    pub open: BTreeMap<Id, Open>,
    shown: Option<Id>,
    /// Whether earlier versions have been added since their space was last checked.
    pub has_new_versions: bool,
    /// Pieces that a document named before the page changed it.
    pub dropped_pieces: Vec<Id>,
}

#[derive(Default)]
pub(super) struct Open {
    /// What its next change grows from.
    pub stored: StoredHeader,
    pub last_stamp: Option<Stamp>,
    /// `None` until it has a content.
    pub header: Option<Header>,
    pub content: Option<Text>,
    pub access: Access,
    pub place: Place,
    /// The document that its changes now go to.
    pub copy: Option<Id>,
    /// The name that it gets when it is first stored.
    pub first_name: Option<String>,
    pub watch: Watch,
    /// It has been read from storage, and not changed since.
    pub is_as_read: bool,
    pub is_deleted: bool,
    pub is_counted_as_work: bool,
    /// The page that used it has been left. It stays only until its changes are committed.
    is_left: bool,
}

#[derive(Default)]
pub(super) enum Access {
    /// Made in this tab, and not yet stored where another could find it.
    #[default]
    New,
    Writable {
        _lock: Option<Lock>,
    },
    ReadOnly,
}

/// The document that a page opens on in a new tab.
#[derive(Serialize, Deserialize)]
pub(super) struct Latest {
    pub id: Id,
    pub changed: u64,
}

impl<H: Host> Store<H> {
    /// Leaves the last page, and finds what the next opens on. `in_history` is the document that
    /// the browser's history entry remembers.
    pub async fn open(&self, link: Route, in_history: Option<Id>) -> Opening {
        self.leave_page();
        let (page, is_return) = (link.page, in_history.is_some());
        let mut opening = Opening {
            document: None,
            new_id: self.fresh_id(),
            new_place: Place::default(),
            is_return,
            link,
        };
        let named = match in_history.or_else(|| opening.link.document()) {
            None if !opening.link.has_params() || opening.link.only_offers_opponent() => {
                self.last_on(page).await
            }
            named => named,
        };
        let Some(id) = named else { return opening };
        match self.load(&id).await {
            Ok(Some(document)) if document.kind.page() == Some(page) => {
                if self.documents.borrow().open.get(&document.id).is_some_and(|it| it.is_deleted) {
                    self.host.report(Event::OpenedInBin(document.id.clone()));
                }
                opening.document = Some(document);
            }
            Ok(None) if is_return => {
                // A duplicated tab has the same history, and may be about to store this id.
                let unstored = self.documents.borrow_mut().open.remove(&id);
                if let Some(Open { place: place @ Place(Some(_)), .. }) = unstored {
                    self.store_place(&opening.new_id, place.clone());
                    opening.new_place = place;
                }
            }
            _ => {}
        }
        opening
    }

    /// This tab's last document on the page, else the last that any tab changed there.
    async fn last_on(&self, page: Page) -> Option<Id> {
        if let Some(id) = self.host.last_in_tab(page)
            && self.is_resumable(&id).await
        {
            return Some(id);
        }
        let Latest { id, .. } = self.bookkeeping(&keys::latest(page)).await?;
        self.is_resumable(&id).await.then_some(id)
    }

    async fn is_resumable(&self, id: &Id) -> bool {
        let (stored, _) = self.stored_header(id).await;
        stored.record.is_live()
            && stored.header().is_some_and(|header| header.head.kind.is_resumed())
            && !matches!(self.get(&key(SET_ASIDE, id)).await, Ok(Some(_)))
    }

    /// Reads a document in order to change it. The lock comes first, so that what is read stays
    /// true for as long as this tab may write.
    pub(super) async fn load(&self, id: &Id) -> Result<Option<Document>, Unavailable> {
        let id = &self.resolve(id);
        let held = self.documents.borrow_mut().open.get_mut(id).map(|open| {
            open.is_left = false;
            !matches!(open.access, Access::ReadOnly)
        });
        let lock = if held == Some(true) { None } else { self.host.lock(id).await };
        let stored = self.read_whole(id).await;

        let mut documents = self.documents.borrow_mut();
        let open = documents.open.entry(id.clone()).or_default();
        if held != Some(true) {
            open.access = match lock {
                Some(lock) if stored.is_ok() => Access::Writable { _lock: Some(lock) },
                _ => Access::ReadOnly,
            };
        }
        let (stored, place, found) = stored?;
        open.is_deleted = stored.is_binned();
        (open.stored, open.place) = (stored, place);
        Ok(found.map(|(header, document)| {
            (open.header, open.content) = (Some(header), Some(document.content.clone()));
            (open.is_as_read, open.watch) = (true, Watch::default());
            document
        }))
    }

    /// Reads a document and leaves it free for another tab to change.
    pub(super) async fn peek(&self, id: &Id) -> Option<Document> {
        let (_, _, found) = self.read_whole(&self.resolve(id)).await.ok()?;
        found.map(|(_, document)| document)
    }

    async fn read_whole(
        &self,
        id: &Id,
    ) -> Result<(StoredHeader, Place, Option<(Header, Document)>), Unavailable> {
        let (mut stored, mut read) = self.stored_header(id).await;
        if stored.record.is_live() && !stored.rival_heads().is_empty() {
            let mut transaction = self.begin().await;
            transaction.split_rivals(id).await;
            transaction.submit().await;
            (stored, read) = self.stored_header(id).await;
        }
        let place = Place(self.get(&key(PLACES, id)).await.unwrap_or_default());
        let Some(header) = stored.header() else { return read.map(|()| (stored, place, None)) };
        let content = match self.get(&content_key(id, &header.head.content)).await? {
            Some(content) => content,
            // Another device has only said that it no longer lists it.
            None if !header.head.is_listed() => return Ok((stored, place, None)),
            None => String::new().into(),
        };
        let (kind, name, is_listed) =
            (header.head.kind, header.name.clone(), header.head.is_listed());
        let document =
            Document { id: id.clone(), kind, name, is_listed, place: place.clone(), content };
        Ok((stored, place, Some((header, document))))
    }

    /// Finds out what another tab or device has done to the documents that the page may change.
    pub async fn check_open_documents(&self) {
        let is_in_use = |open: &Open| !open.is_left && open.header.is_some() && open.copy.is_none();
        let ids: Vec<Id> = (self.documents.borrow().open.iter())
            .filter(|(_, open)| is_in_use(open))
            .map(|(id, _)| id.clone())
            .collect();
        for id in ids {
            let (stored, Ok(())) = self.stored_header(&id).await else { continue };
            let mut documents = self.documents.borrow_mut();
            let Some(open) = documents.open.get_mut(&id).filter(|open| is_in_use(open)) else {
                continue;
            };
            let seen = stored.record.seen();
            // The page may have changed it again while this was reading.
            if !open.stored.record.revisions().iter().all(|own| seen.covers(own.stamp)) {
                continue;
            }
            // Its pieces are gone too, so no change could bring it back whole.
            if stored.record.status() == Status::Destroyed {
                documents.open.remove(&id);
                self.host.report(Event::Replaced);
                continue;
            }
            let was_deleted = std::mem::replace(&mut open.is_deleted, !stored.record.is_live());
            if stored.is_binned() && !was_deleted {
                self.host.report(Event::OpenedInBin(id));
            }
            let content = |header: &Header| header.head.content.clone();
            let is_writer = !matches!(open.access, Access::ReadOnly);
            let is_same =
                stored.header().as_ref().map(content) == open.header.as_ref().map(content);
            if is_writer && !open.is_deleted && !is_same {
                self.host.report(Event::Replaced);
            }
        }
    }

    /// The document that changes to `id` go to: itself, or the copy that this tab has made of it.
    pub fn resolve(&self, id: &Id) -> Id {
        let copy = self.documents.borrow().open.get(id).and_then(|open| open.copy.clone());
        copy.map_or_else(|| id.clone(), |copy| self.resolve(&copy))
    }

    /// The document on show, for the history entry to remember.
    pub fn shown(&self) -> Option<Id> {
        self.documents.borrow().shown.as_ref().map(|id| self.resolve(id))
    }

    /// The content on show, for the recovery panel. It must not panic, whatever was under way.
    pub fn shown_content(&self) -> Option<String> {
        let documents = self.documents.try_borrow().ok()?;
        let mut open = documents.open.get(documents.shown.as_ref()?)?;
        while let Some(copy) = &open.copy {
            open = documents.open.get(copy)?;
        }
        open.content.as_deref().map(String::from)
    }

    pub(super) fn show(&self, id: Id) {
        self.documents.borrow_mut().shown = Some(id);
        self.point_page_at_shown();
    }

    pub(super) fn open_head(&self, id: &Id) -> Option<Head> {
        Some(self.documents.borrow().open.get(id)?.header.as_ref()?.head.clone())
    }

    pub(super) fn point_page_at_shown(&self) {
        let Some(id) = self.shown() else { return };
        if let Some(page) = self.open_head(&id).and_then(|head| head.kind.page()) {
            self.host.set_last_in_tab(page, &id);
        }
    }

    pub(super) fn store_place(&self, id: &Id, place: Place) {
        let id = self.resolve(id);
        self.set(key(PLACES, &id), place.0.clone());
        self.documents.borrow_mut().open.entry(id).or_default().place = place;
    }

    /// Takes on the unwritten changes that a closed tab made to a document.
    pub(super) fn adopt(&self, id: Id) {
        let left = || Open { is_left: true, ..Open::default() };
        self.documents.borrow_mut().open.entry(id).or_insert_with(left);
    }

    pub(super) fn is_open(&self, id: &Id) -> bool {
        self.documents.borrow().open.contains_key(id)
    }

    pub(super) async fn lock_new_documents(&self) {
        let mut new = Vec::new();
        for (id, open) in &mut self.documents.borrow_mut().open {
            if matches!(open.access, Access::New) {
                open.access = Access::Writable { _lock: None };
                new.push(id.clone());
            }
        }
        for id in new {
            let _lock = self.host.lock(&id).await;
            if let Some(open) = self.documents.borrow_mut().open.get_mut(&id) {
                open.access = Access::Writable { _lock };
            }
        }
    }

    pub(super) fn release(&self, id: &Id) {
        self.documents.borrow_mut().open.entry(id.clone()).and_modify(|open| open.is_left = true);
    }

    /// The page on show will make no further change.
    pub fn leave_page(&self) {
        self.tables.take();
        let mut documents = self.documents.borrow_mut();
        documents.shown = None;
        documents.open.retain(|_, open| !matches!(open.access, Access::ReadOnly));
        for open in documents.open.values_mut() {
            (open.is_left, open.copy) = (true, None);
        }
    }

    /// Lets other tabs have the documents that this one has left and finished writing.
    pub fn close_unused_documents(&self) {
        let outbox = self.outbox.borrow();
        let is_unwritten = |id: &Id| {
            let prefix = within(DOCUMENTS, id);
            !outbox.between(&prefix, &end_of(&prefix)).is_empty()
        };
        self.documents.borrow_mut().open.retain(|id, open| !open.is_left || is_unwritten(id));
    }
}
