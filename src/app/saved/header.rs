//! What is stored about a document: a record whose data names the content.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::one_line;
use super::keys::{CONTENTS, DOCUMENTS, PIECES, key, within};
use super::merge::{Act, Json, Line, Past, Record, Revision, Stamp, Status, to_raw};
use super::outbox::{Change, Operation, Text};
use super::versioned::{to_json, wrap};
use super::{Host, Id, Kind, Store, Unavailable};

pub const FORMAT: u32 = 1;
pub const HEAD: &str = "head";
pub const NAME: &str = "name";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Listing {
    /// Only looked at. It is stored so that a reload or Back finds it, and is in no backup.
    Unlisted,
    Recent,
    Saved,
}

/// All that changes with the content. It is one field, so it is never merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub kind: Kind,
    pub title: String,
    pub listing: Listing,
    /// Milliseconds since 1970.
    pub changed: u64,
    pub content: Id,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part_of: Option<Id>,
    /// It is unlisted now, but another device may list it and must be told.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_listed: bool,
}

impl Head {
    pub fn new(kind: Kind, title: &str, listing: Listing, changed: u64, content: Id) -> Self {
        let (title, files) = (one_line(title), Vec::new());
        Self { kind, title, listing, changed, content, files, part_of: None, was_listed: false }
    }

    /// The id, head and content of a document that holds a text which could not be read.
    pub fn holding(title: &str, text: &str, changed: u64) -> (Id, Self, Text) {
        let id = Id::of_text(text);
        let head = Self::new(Kind::Unreadable, title, Listing::Recent, changed, id.clone());
        (id, head, wrap(1, &text).into())
    }

    pub fn is_listed(&self) -> bool {
        self.listing != Listing::Unlisted
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub head: Head,
    /// The name that the user gave it in the Library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// It was split off from a document that another device changed too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_rival: bool,
}

impl Header {
    pub fn new(head: Head) -> Self {
        Self { head, name: None, is_rival: false }
    }

    pub fn read(data: &Json) -> Option<Self> {
        serde_json::from_str(data.get()).ok()
    }

    pub fn of(record: &Record) -> Option<Self> {
        Self::read(&record.merged()?.data)
    }

    pub fn title(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.head.title)
    }

    pub fn first_revision(&self, stamp: Stamp) -> Revision {
        Revision::new(stamp, Past::default(), Act::Write(to_raw(self)), FORMAT)
    }
}

/// The heads in revisions.
pub fn heads(revisions: &[Revision]) -> impl Iterator<Item = Head> {
    revisions.iter().filter_map(|revision| Some(Header::read(revision.act.data()?)?.head))
}

/// `None` unless it is a list of revisions of a header.
pub fn read_revisions(text: &str, is_stored: bool) -> Option<Vec<Revision>> {
    let lines: Vec<Line<Json>> = serde_json::from_str(text).ok()?;
    let revisions: Vec<_> = lines.into_iter().map(|line| line.into_revision(is_stored).1).collect();
    let mut data = revisions.iter().filter_map(|revision| revision.act.data());
    data.all(|data| Header::read(data).is_some()).then_some(revisions)
}

pub fn write_revisions(revisions: &[Revision]) -> String {
    to_json(&revisions.iter().map(|revision| Line::new(0, revision)).collect::<Vec<_>>())
}

pub fn content_key(id: &Id, content: &Id) -> String {
    key(&within(CONTENTS, id), content)
}

/// A document's record, and what storage holds of it.
#[derive(Clone, Default)]
pub struct StoredHeader {
    pub record: Record,
    /// The names of the keys that it was read from.
    names: Vec<String>,
    /// Every head under those keys, replaced or not.
    pub stored_heads: Vec<Head>,
    /// The pieces that they named when they were read.
    pub stored_pieces: BTreeSet<Id>,
    /// The names and texts of keys that could not be read.
    pub unreadable: Vec<(String, String)>,
}

impl StoredHeader {
    pub fn add(&mut self, name: &str, text: &str) {
        let Some(revisions) = read_revisions(text, true) else {
            return self.unreadable.push((name.into(), text.into()));
        };
        self.names.push(name.into());
        for head in heads(&revisions) {
            self.stored_pieces.extend(head.files.iter().cloned());
            self.stored_heads.push(head);
        }
        revisions.into_iter().for_each(|revision| self.record.add(revision));
    }

    pub fn header(&self) -> Option<Header> {
        Header::of(&self.record)
    }

    pub fn is_binned(&self) -> bool {
        self.record.status() == Status::Binned
    }

    pub fn was_stored(&self) -> bool {
        !self.names.is_empty()
    }

    /// Whether it is to leave storage without a trace.
    pub fn is_forgotten(&self) -> bool {
        self.record.revisions().is_empty() && self.was_stored()
    }

    /// The heads that lost to the one in [`Self::header`], the latest first.
    pub fn rival_heads(&self) -> Vec<Head> {
        let outvoted = self.record.merged().map(|merged| merged.outvoted).unwrap_or_default();
        let heads = outvoted.into_iter().filter(|(field, _)| field == HEAD);
        heads.filter_map(|(_, json)| serde_json::from_str(json.get()).ok()).collect()
    }

    /// Puts the record in the place of all that it was read from.
    pub fn store<H: Host>(&mut self, id: &Id, store: &Store<H>, operation: &mut Operation) {
        let (prefix, name) = (within(DOCUMENTS, id), store.name_after(&self.names).to_string());
        self.names.drain(..).for_each(|name| operation.remove(key(&prefix, name)));
        let heads: Vec<Head> = heads(self.record.revisions()).collect();
        let contents: BTreeSet<&Id> = heads.iter().map(|head| &head.content).collect();
        for replaced in self.stored_heads.iter().filter(|it| !contents.contains(&it.content)) {
            operation.remove(content_key(id, &replaced.content));
        }
        if !self.record.revisions().is_empty() {
            let text = Some(write_revisions(self.record.revisions()).into());
            let needs =
                heads.iter().flat_map(|head| &head.files).map(|id| key(PIECES, id)).collect();
            operation.0.insert(key(&prefix, &name), Change { text, needs });
            self.names.push(name);
        }
        self.stored_heads = heads;
    }
}

impl<H: Host> Store<H> {
    /// If the database fails, this still gives what is in memory.
    pub(super) async fn stored_header(&self, id: &Id) -> (StoredHeader, Result<(), Unavailable>) {
        let mut stored = StoredHeader::default();
        let read =
            self.scan(&within(DOCUMENTS, id), &mut |name, text| stored.add(name, text)).await;
        (stored, read)
    }
}
