//! Opening and changing documents, so that no change ever overwrites other work.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{Header, Label, Listing};
use super::keys::{self, CONTENTS, HEADERS, LABELS, PLACES, key};
use super::outbox::Text;
use super::versioned::read_bookkeeping;
use super::{CopyCause, Document, Draft, Event, Host, Id, Lock, Place, Store, Unavailable};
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
    open: BTreeMap<Id, Open>,
    shown: Option<Id>,
}

#[derive(Default)]
struct Open {
    /// `None` until it has a content.
    header: Option<Header>,
    content: Option<Text>,
    access: Access,
    place: Place,
    /// The document that its changes now go to.
    copy: Option<Id>,
    /// The page that used it has been left. It stays only until its changes are committed.
    is_left: bool,
    is_counted_as_work: bool,
}

#[derive(Default)]
enum Access {
    /// Made in this tab, and not yet stored where another could find it.
    #[default]
    New,
    Writable {
        _lock: Option<Lock>,
    },
    ReadOnly,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Remember,
    Edit,
    Keep,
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
            None if !opening.link.has_params() => self.last_on(page).await,
            named => named,
        };
        let Some(id) = named else { return opening };
        match self.load(&id).await {
            Ok(Some(document)) if document.kind.page() == Some(page) => {
                if self.is_in_bin(&document.id).await {
                    self.host.report(Event::OpenedInBin(document.id.clone()));
                }
                opening.document = Some(document);
            }
            Ok(None) if is_return => {
                // A duplicated tab has the same history, and may be about to store this id.
                let unstored = self.documents.borrow_mut().open.remove(&id);
                if let Some(Open { place: place @ Place(Some(_)), .. }) = unstored {
                    self.look(&opening.new_id, place.clone());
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
        let Some(header) = self.bookkeeping::<Header>(&key(HEADERS, id)).await else {
            return false;
        };
        let label = self.label(id).await;
        header.kind.is_resumed() && !label.set_aside && label.binned_since(&header).is_none()
    }

    async fn is_in_bin(&self, id: &Id) -> bool {
        let header = self.documents.borrow().open.get(id).and_then(|open| open.header.clone());
        let label = self.label(id).await;
        header.is_some_and(|header| label.binned_since(&header).is_some())
    }

    pub(super) async fn label(&self, id: &Id) -> Label {
        self.bookkeeping(&key(LABELS, id)).await.unwrap_or_default()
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
        let (found, place) = stored?;
        open.place = place;
        Ok(found.map(|(header, document)| {
            (open.header, open.content) = (Some(header), Some(document.content.clone()));
            document
        }))
    }

    /// Reads a document and leaves it free for another tab to change.
    pub(super) async fn peek(&self, id: &Id) -> Option<Document> {
        let (found, _) = self.read_whole(&self.resolve(id)).await.ok()?;
        found.map(|(_, document)| document)
    }

    async fn read_whole(
        &self,
        id: &Id,
    ) -> Result<(Option<(Header, Document)>, Place), Unavailable> {
        let header = self.get(&key(HEADERS, id)).await?;
        let place = Place(self.get(&key(PLACES, id)).await.unwrap_or_default());
        let Some(header) = header else { return Ok((None, place)) };
        // What this release cannot read, it must not write over either.
        let header: Header = read_bookkeeping(&header).ok_or(Unavailable)?;
        let document = Document {
            id: id.clone(),
            kind: header.kind,
            name: self.label(id).await.name,
            place: place.clone(),
            content: self.get(&key(CONTENTS, id)).await?.unwrap_or_else(|| String::new().into()),
        };
        Ok((Some((header, document)), place))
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

    fn point_page_at_shown(&self) {
        let Some(id) = self.shown() else { return };
        let header = self.documents.borrow().open.get(&id).and_then(|open| open.header.clone());
        if let Some(page) = header.and_then(|header| header.kind.page()) {
            self.host.set_last_in_tab(page, &id);
        }
    }

    pub(super) fn look(&self, id: &Id, place: Place) {
        let id = self.resolve(id);
        self.set(key(PLACES, &id), place.0.clone());
        self.documents.borrow_mut().open.entry(id).or_default().place = place;
    }

    pub(super) fn write_content(&self, id: &Id, draft: Draft, intent: Intent) {
        let id = self.resolve(id);
        let (header, is_read_only) = {
            let mut documents = self.documents.borrow_mut();
            let open = documents.open.entry(id.clone()).or_default();
            (open.header.clone(), matches!(open.access, Access::ReadOnly))
        };
        let is_frozen = !draft.kind.is_always_saved()
            && header.as_ref().is_some_and(|header| header.listing == Listing::Saved);
        // Saving a saved document again writes what is there already.
        let needs_copy = if is_frozen { intent != Intent::Keep } else { is_read_only };
        if needs_copy {
            if intent == Intent::Edit && header.is_some() {
                let cause = if is_frozen { CopyCause::Saved } else { CopyCause::OpenElsewhere };
                self.host.report(Event::Copied(cause));
            }
            return self.write_content(&self.copy(&id, &draft), draft, intent);
        }

        let Draft { kind, title, content, files } = draft;
        let before = header.map(|header| (header.listing, header.changed));
        let (listing, changed) = match (intent, before) {
            (Intent::Remember, Some(listed @ (Listing::Recent | Listing::Saved, _))) => listed,
            (Intent::Remember, _) => (Listing::Unlisted, self.stamp()),
            (Intent::Edit, _) if !kind.is_always_saved() => (Listing::Recent, self.stamp()),
            (Intent::Edit | Intent::Keep, _) => (Listing::Saved, self.stamp()),
        };
        self.set(key(CONTENTS, &id), Some(content.clone()));
        self.documents.borrow_mut().open.entry(id.clone()).or_default().content = Some(content);
        self.set_header(&id, Header { kind, title, listing, changed, files });
        self.point_page_at_shown();
        if intent != Intent::Remember {
            self.count_as_work(&id);
            if let Some(page) = kind.page().filter(|_| self.shown().as_ref() == Some(&id)) {
                self.set_bookkeeping(keys::latest(page), &Latest { id, changed });
            }
        }
    }

    fn copy(&self, original: &Id, draft: &Draft) -> Id {
        let id = self.fresh_id();
        let place = self.documents.borrow_mut().open.get_mut(original).map(|open| {
            open.copy = Some(id.clone());
            open.place.clone()
        });
        self.look(&id, place.unwrap_or_default());
        if draft.kind.is_always_saved() {
            let name = Some(format!("{} (copy)", draft.title));
            self.set_bookkeeping(key(LABELS, &id), &Label { name, ..Label::default() });
        }
        id
    }

    fn set_header(&self, id: &Id, header: Header) {
        self.set_bookkeeping(key(HEADERS, id), &header);
        self.documents.borrow_mut().open.entry(id.clone()).or_default().header = Some(header);
    }

    fn count_as_work(&self, id: &Id) {
        let mut documents = self.documents.borrow_mut();
        let open = documents.open.entry(id.clone()).or_default();
        if !std::mem::replace(&mut open.is_counted_as_work, true) {
            self.host.report(Event::Worked(super::reminder::DOCUMENT));
        }
    }

    /// Takes work that has ended off the list of recent work.
    pub(super) fn unlist(&self, id: &Id) {
        let id = self.resolve(id);
        let header = match self.documents.borrow().open.get(&id) {
            Some(open) if !matches!(open.access, Access::ReadOnly) => open.header.clone(),
            _ => None,
        };
        if let Some(header) = header.filter(|header| header.listing == Listing::Recent) {
            self.set_header(&id, Header { listing: Listing::Unlisted, ..header });
        }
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
        let is_unwritten =
            |id: &Id| [HEADERS, CONTENTS].iter().any(|part| outbox.get(&key(part, id)).is_some());
        self.documents.borrow_mut().open.retain(|id, open| !open.is_left || is_unwritten(id));
    }
}
