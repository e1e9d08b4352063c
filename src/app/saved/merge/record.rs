//! A record: the revisions of one row or document that nothing has replaced.
//!
//! Adding revisions in any order, and any number of times, gives the same record.

use std::collections::BTreeMap;

use super::fields::{Fields, Json, Merged, changed_fields, merge, to_raw};
use super::stamp::{Author, Seen, Stamp};

/// What a revision grew from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Past {
    pub saw: Seen,
    /// The stamp of the fields that are not in `touched`. `None` for the revision's own.
    pub origin: Option<Stamp>,
    /// When each of the other fields was last changed.
    pub touched: BTreeMap<String, Stamp>,
    /// Fields that hold the texts of several rivals. No revision has had those values yet, so the
    /// next one counts as changing them.
    pub joined: Vec<String>,
}

impl Past {
    /// For a revision that follows the very first.
    pub fn of_first(stamp: Stamp) -> Self {
        Self { saw: Seen::from_iter([stamp]), origin: Some(stamp), ..Self::default() }
    }

    /// Notes that the revision `stamp` changes these fields.
    pub fn touching(mut self, fields: Vec<String>, stamp: Stamp) -> Self {
        self.touched.extend(fields.into_iter().map(|field| (field, stamp)));
        self
    }

    /// For a revision that takes over no field.
    pub fn afresh(self) -> Self {
        Self { saw: self.saw, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub enum Act<T> {
    /// The whole of the data, so that it stands even if all that it grew from is destroyed.
    Write(T),
    /// Moves what it saw to the bin.
    Delete,
    /// Deletes what it saw for good.
    Destroy,
    /// A copy for this device's bin of what another has destroyed. It is never exported.
    Hold(T),
}

impl<T> Act<T> {
    pub fn data(&self) -> Option<&T> {
        match self {
            Self::Write(data) | Self::Hold(data) => Some(data),
            Self::Delete | Self::Destroy => None,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Act<U> {
        match self {
            Self::Write(data) => Act::Write(change(data)),
            Self::Hold(data) => Act::Hold(change(data)),
            Self::Delete => Act::Delete,
            Self::Destroy => Act::Destroy,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Revision<T = Json> {
    pub stamp: Stamp,
    pub past: Past,
    pub act: Act<T>,
    /// The version of the data's JSON.
    pub format: u32,
    /// Whether it was read from this device's storage.
    pub is_stored: bool,
}

impl<T> Revision<T> {
    pub fn new(stamp: Stamp, mut past: Past, act: Act<T>, format: u32) -> Self {
        let joined = std::mem::take(&mut past.joined);
        Self { stamp, past: past.touching(joined, stamp), act, format, is_stored: false }
    }

    pub fn knows(&self, stamp: Stamp) -> bool {
        self.stamp == stamp || self.past.saw.covers(stamp)
    }

    /// What a revision that follows this one alone grows from.
    pub fn as_past(&self) -> Past {
        let mut past = self.past.clone();
        past.saw.add(self.stamp);
        past.origin.get_or_insert(self.stamp);
        past
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Revision<U> {
        let Self { stamp, past, act, format, is_stored } = self;
        Revision { stamp, past, act: act.map(change), format, is_stored }
    }

    pub fn is_write(&self) -> bool {
        matches!(self.act, Act::Write(_))
    }

    pub fn is_held(&self) -> bool {
        matches!(self.act, Act::Hold(_))
    }

    pub fn is_final(&self) -> bool {
        matches!(self.act, Act::Destroy)
    }

    fn replaces(&self, other: &Self) -> bool {
        // The bin keeps the data, and what is destroyed must not come back into it.
        let spares = matches!(self.act, Act::Delete) && !matches!(other.act, Act::Delete);
        !spares && self.past.saw.covers(other.stamp)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Absent,
    Live,
    Binned,
    Destroyed,
}

#[derive(Clone, Debug)]
pub struct Record<T = Json> {
    /// In the order of their stamps.
    revisions: Vec<Revision<T>>,
    /// Whether storage still holds the data of a revision that has been replaced.
    pub has_waste: bool,
}

impl<T> Default for Record<T> {
    fn default() -> Self {
        Self { revisions: Vec::new(), has_waste: false }
    }
}

impl<T> FromIterator<Revision<T>> for Record<T> {
    fn from_iter<I: IntoIterator<Item = Revision<T>>>(revisions: I) -> Self {
        let mut record = Self::default();
        for revision in revisions {
            record.add(revision);
        }
        record
    }
}

impl<T> Record<T> {
    pub fn revisions(&self) -> &[Revision<T>] {
        &self.revisions
    }

    /// Whether adding it would change anything.
    pub fn lacks(&self, revision: &Revision<T>) -> bool {
        !self
            .revisions
            .iter()
            .any(|known| known.stamp == revision.stamp || known.replaces(revision))
    }

    pub fn add(&mut self, revision: Revision<T>) {
        let is_waste = |dropped: &Revision<T>| dropped.is_stored && dropped.act.data().is_some();
        if !self.lacks(&revision) {
            let is_repeat = self.revisions.iter().any(|known| known.stamp == revision.stamp);
            self.has_waste |= !is_repeat && is_waste(&revision);
            return;
        }
        for dropped in self.revisions.extract_if(.., |known| revision.replaces(known)) {
            self.has_waste |= is_waste(&dropped);
        }
        // Nearly every record has one revision, and a table may have 100,000 records.
        self.revisions.reserve_exact(1);
        let place = self.revisions.partition_point(|known| known.stamp < revision.stamp);
        self.revisions.insert(place, revision);
    }

    pub fn has_unstored(&self) -> bool {
        self.revisions.iter().any(|revision| !revision.is_stored)
    }

    pub fn has_final(&self) -> bool {
        self.revisions.iter().any(Revision::is_final)
    }

    pub fn seen(&self) -> Seen {
        let own = self.revisions.iter().map(|revision| revision.stamp);
        self.revisions.iter().flat_map(|revision| revision.past.saw.iter()).chain(own).collect()
    }

    /// A deletion hides only what it saw, so a change that it missed keeps the record alive.
    pub fn status(&self) -> Status {
        let is_hidden = |write: &Revision<T>| {
            let hides = |it: &Revision<T>| matches!(it.act, Act::Delete) && it.knows(write.stamp);
            self.revisions.iter().any(hides)
        };
        if self.revisions.iter().any(|it| it.is_write() && !is_hidden(it)) {
            Status::Live
        } else if self.revisions.iter().any(|it| it.act.data().is_some()) {
            Status::Binned
        } else if self.revisions.is_empty() {
            Status::Absent
        } else {
            Status::Destroyed
        }
    }

    pub fn is_live(&self) -> bool {
        self.status() == Status::Live
    }

    /// The stamps of the deletions that keep it in the bin, the latest last.
    pub fn deletions(&self) -> impl Iterator<Item = Stamp> {
        let is_binned = self.status() == Status::Binned;
        let bins =
            move |it: &&Revision<T>| is_binned && matches!(it.act, Act::Delete | Act::Hold(_));
        self.revisions.iter().filter(bins).map(|revision| revision.stamp)
    }

    /// The revisions that its data comes from.
    pub fn sources(&self) -> impl Iterator<Item = &Revision<T>> {
        let has_write = self.revisions.iter().any(Revision::is_write);
        self.revisions.iter().filter(move |it| if has_write { it.is_write() } else { it.is_held() })
    }

    /// Adds a revision that has seen all the others.
    fn follow(&mut self, author: Author, act: Act<T>) {
        let saw = self.seen();
        let stamp = author.stamp_after(&saw);
        self.add(Revision::new(stamp, Past { saw, ..Past::default() }, act, 0));
    }

    pub fn delete(&mut self, author: Author) {
        if self.is_live() {
            self.follow(author, Act::Delete);
        }
    }

    pub fn destroy(&mut self, author: Author) {
        if matches!(self.status(), Status::Live | Status::Binned) {
            self.follow(author, Act::Destroy);
        }
    }
}

impl Record {
    /// Its data, with the changes of all its sources. `None` if it has none.
    pub fn merged(&self) -> Option<Merged> {
        merge(&self.sources().collect::<Vec<_>>())
    }

    /// Makes it live with the data `from`, as changed by `edit`.
    pub fn write(&mut self, author: Author, from: Merged, edit: impl FnOnce(&mut Fields)) -> Stamp {
        let Merged { data, format, mut past, .. } = from;
        past.saw.extend(self.seen().iter());
        let stamp = author.stamp_after(&past.saw);
        let mut fields = Fields::of(&data);
        edit(&mut fields);
        let edited = to_raw(&fields);
        let past = past.touching(changed_fields(&data, &edited), stamp);
        self.add(Revision::new(stamp, past, Act::Write(edited), format));
        stamp
    }

    /// Makes it live with its own data or, if that is destroyed, with `spare`.
    pub fn revive(&mut self, author: Author, spare: impl FnOnce() -> Option<Merged>) {
        let source = (!self.is_live()).then(|| self.merged().or_else(spare)).flatten();
        if let Some(Merged { data, format, mut past, .. }) = source {
            past.saw.extend(self.seen().iter());
            self.add(Revision::new(author.stamp_after(&past.saw), past, Act::Write(data), format));
        }
    }

    pub fn hold(&mut self, author: Author, Merged { data, format, .. }: Merged) {
        let stamp = author.stamp_after(&Seen::default());
        self.add(Revision::new(stamp, Past::default(), Act::Hold(data), format));
    }
}
