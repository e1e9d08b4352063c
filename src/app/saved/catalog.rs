//! The documents as the Library lists them: naming, the bin, and clearing what has expired.

use std::collections::{BTreeMap, BTreeSet};

use super::document::{Header, Label, Listing, one_line};
use super::keys::{CONTENTS, FILES, HEADERS, LABELS, PLACES, key};
use super::versioned::{read_bookkeeping, wrap};
use super::{Event, Host, Id, Kind, Store, Topic, Unavailable};

pub const BIN_DAYS: u64 = 30;
const DAY: u64 = 24 * 60 * 60 * 1000;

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
}

#[derive(Default)]
struct Catalog {
    documents: BTreeMap<Id, (Header, Label)>,
    /// The texts of the headers that this release cannot read.
    unreadable: Vec<String>,
    is_incomplete: bool,
}

impl Header {
    fn unreadable(title: &str, changed: u64) -> Self {
        let (kind, listing) = (Kind::Unreadable, Listing::Recent);
        Self { kind, title: one_line(title), listing, changed, files: Vec::new() }
    }

    /// The header and content of a document that holds a text which could not be read.
    pub(super) fn holding(title: &str, text: &str, changed: u64) -> (Self, String) {
        (Self::unreadable(title, changed), wrap(1, &text))
    }
}

impl<H: Host> Store<H> {
    async fn catalog(&self) -> Catalog {
        let mut catalog = Catalog::default();
        let headers = self
            .scan(HEADERS, &mut |id, text| {
                let header = read_bookkeeping(text).unwrap_or_else(|| {
                    catalog.unreadable.push(text.into());
                    Header::unreadable(id, 0)
                });
                catalog.documents.insert(id.into(), (header, Label::default()));
            })
            .await;
        let labels = self
            .scan(LABELS, &mut |id, text| {
                if let Some((_, label)) = catalog.documents.get_mut(&id.into()) {
                    *label = read_bookkeeping(text).unwrap_or_default();
                }
            })
            .await;
        Catalog { is_incomplete: headers.and(labels).is_err(), ..catalog }
    }

    /// Newest first.
    pub async fn list(&self) -> Vec<Summary> {
        let summary = |(id, (header, label)): (Id, (Header, Label))| {
            let binned = label.binned_since(&header);
            let shelf = match header.listing {
                _ if binned.is_some() => Shelf::Bin,
                _ if label.set_aside || header.kind == Kind::Unreadable => Shelf::SetAside,
                Listing::Saved => Shelf::Saved,
                Listing::Recent => Shelf::Recent,
                Listing::Unlisted => return None,
            };
            let (title, time) =
                (label.name.unwrap_or(header.title), binned.unwrap_or(header.changed));
            Some(Summary { id, kind: header.kind, title, shelf, time })
        };
        let mut list: Vec<_> =
            self.catalog().await.documents.into_iter().filter_map(summary).collect();
        list.sort_by_key(|summary| std::cmp::Reverse(summary.time));
        list
    }

    async fn relabel(&self, id: &Id, change: impl FnOnce(&mut Label)) {
        let mut label = self.label(id).await;
        change(&mut label);
        self.set_bookkeeping(key(LABELS, id), &label);
    }

    fn report_documents_changed(&self) {
        self.host.report(Event::Changed(Topic::Documents));
    }

    /// An empty name brings back the title that its page gives it.
    pub(super) async fn rename(&self, id: &Id, name: &str) {
        let name = Some(one_line(name)).filter(|name| !name.is_empty());
        self.relabel(&self.resolve(id), |label| label.name = name).await;
        self.report_documents_changed();
    }

    pub(super) async fn move_to_bin(&self, ids: &[Id]) {
        for id in ids {
            let id = &self.resolve(id);
            // Another machine's clock may have dated it later than now.
            let header: Option<Header> = self.bookkeeping(&key(HEADERS, id)).await;
            let now = self.stamp().max(header.map_or(0, |header| header.changed));
            self.relabel(id, |label| label.binned = Some(now)).await;
        }
        self.report_documents_changed();
    }

    pub async fn restore(&self, ids: &[Id]) {
        for id in ids {
            let header: Option<Header> = self.bookkeeping(&key(HEADERS, id)).await;
            if header.is_some_and(|header| header.kind == Kind::RemovedRows) {
                if self.restore_rows(id).await.is_some() {
                    self.forget(id);
                }
            } else {
                self.relabel(id, |label| label.binned = None).await;
            }
        }
        self.report_documents_changed();
    }

    /// Deletes for good. A tab that still has one open writes it whole again at its next change.
    pub(super) fn destroy(&self, ids: &[Id]) {
        ids.iter().for_each(|id| self.forget(id));
        self.report_documents_changed();
    }

    fn forget(&self, id: &Id) {
        for part in [HEADERS, CONTENTS, PLACES, LABELS] {
            self.set(key(part, id), None);
        }
    }

    /// Marks a document that its page could not read, or clears the mark of one that it could.
    pub(super) async fn mark_set_aside(&self, id: &Id, set_aside: bool) {
        if self.label(id).await.set_aside != set_aside {
            self.relabel(id, |label| label.set_aside = set_aside).await;
        }
        if set_aside {
            self.host.report(Event::SetAside);
        }
    }

    /// Keeps a text that cannot be read where nothing will overwrite it.
    pub fn set_aside(&self, title: &str, text: &str) {
        let (id, (header, content)) =
            (Id::of_text(text), Header::holding(title, text, self.stamp()));
        self.set_bookkeeping(key(HEADERS, &id), &header);
        self.set(key(CONTENTS, &id), Some(content.into()));
        self.host.report(Event::SetAside);
    }

    /// A document's content as it is stored.
    pub(super) async fn stored_text(&self, id: &Id) -> Option<String> {
        let text = self.get(&key(CONTENTS, id)).await.ok()??;
        Some(
            super::versioned::unwrap(&text, 1, |_, _| None)
                .unwrap_or_else(|_| String::from(&*text)),
        )
    }

    /// Removes what has been in the bin, or only looked at, for [`BIN_DAYS`], and then the places
    /// and files that no document needs.
    pub async fn clear_expired(&self) -> Result<(), Unavailable> {
        let Catalog { documents, mut unreadable, is_incomplete } = self.catalog().await;
        if is_incomplete {
            return Err(Unavailable);
        }
        let is_older = |days: u64, time: u64| self.host.now().saturating_sub(time) > days * DAY;
        let (mut expired, mut needed_files) = (Vec::new(), BTreeSet::new());
        for (id, (header, label)) in &documents {
            let unlisted = (header.listing == Listing::Unlisted).then_some(header.changed);
            if label
                .binned_since(header)
                .or(unlisted)
                .is_some_and(|since| is_older(BIN_DAYS, since))
            {
                expired.push(id.clone());
            }
            needed_files.extend(&header.files);
            if header.kind == Kind::Unreadable {
                unreadable.extend(self.get(&key(CONTENTS, id)).await?.as_deref().map(String::from));
            }
        }
        expired.retain(|id| !self.is_open(id));
        if !expired.is_empty() {
            self.destroy(&expired);
        }

        self.scan(PLACES, &mut |id, _| {
            let id = Id::from(id);
            if !documents.contains_key(&id)
                && id.made().is_some_and(|made| is_older(BIN_DAYS, made))
            {
                self.set(key(PLACES, &id), None);
            }
        })
        .await?;
        for id in self.host.file_ids().await? {
            // A younger file may belong to a document that another tab is about to write.
            let is_old = id.made().is_some_and(|made| is_older(1, made));
            let is_mentioned = || unreadable.iter().any(|text| text.contains(&id.to_string()));
            if is_old && !needed_files.contains(&id) && !is_mentioned() {
                self.set(key(FILES, &id), None);
            }
        }
        Ok(())
    }
}
