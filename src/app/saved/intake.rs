//! Taking in work from elsewhere: a backup, another device's file, or an earlier format.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::census::RowData;
use super::header::{Head, Header, StoredHeader, content_key, heads};
use super::keys::{self, PLACES, key};
use super::merge::{Act, Author, Past, Record, Revision, Stamp, Status, changed_fields};
use super::opening::Latest;
use super::outbox::Text;
use super::table::{ATTEMPTS, Records};
use super::tally::{Fate, Subject, Tally};
use super::transaction::{Transaction, rival_id};
use super::versioned::{read_bookkeeping, write_bookkeeping};
use super::{Entry, Event, Host, Id, RowId, Table};
use crate::app::id::fingerprint;

#[derive(Default)]
pub struct Incoming {
    pub(super) settings: Vec<Entry>,
    pub(super) documents: BTreeMap<Id, IncomingDocument>,
    pub(super) tables: BTreeMap<Table, Records>,
    /// Where in the file each piece is. They are read one at a time, and only if they are needed.
    pub(super) pieces: BTreeMap<Id, Range<u64>>,
}

#[derive(Default)]
pub(super) struct IncomingDocument {
    pub record: Record,
    pub contents: BTreeMap<Id, Text>,
    pub place: Option<String>,
    /// Its page must not open on it unasked.
    pub stays_closed: bool,
}

impl IncomingDocument {
    /// As in an export that was made while storage could not be read.
    fn lacks_content(&self) -> bool {
        let head = Header::of(&self.record).map(|header| header.head);
        head.is_some_and(|head| head.is_listed() && !self.contents.contains_key(&head.content))
    }
}

impl Incoming {
    /// Adds a document that holds a text which could not be read.
    pub(super) fn set_aside(&mut self, title: &str, text: &str, files: Vec<Id>) {
        let (id, head, content) = Head::holding(title, text, Id::from(title).made().unwrap_or(0));
        let document = self.documents.entry(id).or_default();
        document.contents.insert(head.content.clone(), content);
        document
            .record
            .add(Header::new(Head { files, ..head }).first_revision(Stamp::derived(0, 0)));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// Deletes nothing, and brings back what is missing.
    Restore,
    /// Takes deletions too, into the bin.
    Sync,
    /// Takes all just as it is, as for this device's own work in an earlier format.
    Plain,
}

/// Adds what `mode` allows of another record's revisions.
fn absorb(here: &mut Record, there: &Record, mode: Mode, author: Author) {
    let (status, their_status) = (here.status(), there.status());
    let is_taken = |revision: &&Revision| match (mode, their_status, status) {
        _ if revision.is_held() => false,
        (Mode::Sync | Mode::Plain, ..) => true,
        (Mode::Restore, Status::Binned, Status::Absent | Status::Binned) => !revision.is_final(),
        (Mode::Restore, Status::Live, _) | (Mode::Restore, _, Status::Live) => revision.is_write(),
        (Mode::Restore, ..) => false,
    };
    let is_at_risk = mode == Mode::Sync && status == Status::Live && there.has_final();
    let last = is_at_risk.then(|| here.merged()).flatten();
    for revision in there.revisions().iter().filter(is_taken) {
        if here.lacks(revision) {
            here.add(revision.clone());
        }
    }
    if let Some(last) = last.filter(|_| here.status() == Status::Destroyed) {
        here.hold(author, last);
    }
}

/// The other results of an attempt that was finished on two devices, as rows of their own.
fn rival_attempts(record: &Record) -> Vec<(RowId, Revision)> {
    let outvoted = record.merged().filter(|_| record.is_live()).map(|merged| merged.outvoted);
    let lost: Vec<_> =
        outvoted.into_iter().flatten().filter(|(field, _)| field == "attempt").collect();
    let copy = |source: &Revision| {
        let data = source
            .act
            .data()
            .filter(|data| lost.iter().any(|(_, it)| data.get().contains(it.get())))?;
        let hash = fingerprint(data.get());
        let stamp = Stamp::derived(source.stamp.time, hash);
        Some((hash, Revision::new(stamp, Past::default(), Act::Write(data.clone()), source.format)))
    };
    record.sources().filter_map(copy).collect()
}

/// A record before it took in another.
struct Before {
    status: Status,
    data: Option<RowData>,
}

impl Before {
    fn of(record: &Record) -> Self {
        Self { status: record.status(), data: RowData::of(record) }
    }

    fn fate(&self, record: &Record) -> Option<Fate> {
        match (self.status, record.status()) {
            (Status::Absent, Status::Live) => Some(Fate::New),
            (Status::Absent, Status::Binned) => Some(Fate::NewInBin),
            (Status::Binned | Status::Destroyed, Status::Live) => Some(Fate::Returns),
            (Status::Live, Status::Binned) => Some(Fate::Deleted),
            (Status::Live, Status::Live) => {
                let (before, after) = (self.data.as_ref()?, RowData::of(record)?);
                (!changed_fields(&before.0, &after.0).is_empty()).then_some(Fate::Changes)
            }
            _ => None,
        }
    }
}

impl<H: Host> Transaction<'_, H> {
    pub(super) async fn take_in(&mut self, incoming: &Incoming, mode: Mode) -> Tally {
        let mut tally = Tally::default();
        // Sessions come last, since their solves decide whether they can be deleted.
        let sessions = Table::sessions();
        for (table, records) in incoming.tables.iter().filter(|(table, _)| **table != sessions) {
            self.take_rows(table, records, mode, &mut tally).await;
        }
        let no_sessions = Records::new();
        self.take_sessions(
            incoming.tables.get(&sessions).unwrap_or(&no_sessions),
            mode,
            &mut tally,
        )
        .await;
        for (id, document) in &incoming.documents {
            self.take_document(id, document, mode, &mut tally).await;
        }
        tally
    }

    async fn take_rows(&mut self, table: &Table, records: &Records, mode: Mode, tally: &mut Tally) {
        let (author, store, subject) =
            (self.author, self.store, Subject::Rows(table.name().into()));
        let stored = self.table(table).await;
        for (count, (id, there)) in records.iter().enumerate() {
            let here = stored.records.entry(*id).or_default();
            let is_missing = mode == Mode::Restore && there.is_live() && !here.is_live();
            if is_missing || there.revisions().iter().any(|revision| here.lacks(revision)) {
                let before = Before::of(here);
                absorb(here, there, mode, author);
                if is_missing {
                    here.revive(author, || there.merged());
                }
                let example = || table.name_field().and_then(|_| RowData::of(here));
                tally.count(before.fate(here), &subject, example);
                if table.name() == ATTEMPTS {
                    for (id, copy) in rival_attempts(here) {
                        let record = stored.records.entry(id).or_default();
                        tally.count(
                            record.lacks(&copy).then_some(Fate::KeptBeside),
                            &subject,
                            || None,
                        );
                        record.add(copy);
                    }
                }
            }
            if count % 500 == 0 {
                store.host.pause().await;
            }
        }
    }

    async fn take_sessions(&mut self, records: &Records, mode: Mode, tally: &mut Tally) {
        let (table, author) = (Table::sessions(), self.author);
        let owners = self.tables.keys().filter_map(Table::owner);
        let mut ids: BTreeMap<_, bool> = records.keys().map(|id| (*id, false)).collect();
        ids.extend(owners.map(|id| (id, true)));
        for (id, has_new_solves) in ids {
            let here = self.table(&table).await.records.entry(id).or_default();
            let (before, there) = (Before::of(here), records.get(&id));
            if let Some(there) = there {
                absorb(here, there, mode, author);
                if mode == Mode::Restore && there.is_live() {
                    here.revive(author, || there.merged());
                }
            }
            if has_new_solves || here.has_unstored() {
                self.revive_owner(id, || there?.merged()).await;
            }
            let here = self.table(&table).await.records.entry(id).or_default();
            tally.count(before.fate(here), &Subject::Rows(table.name().into()), || {
                RowData::of(here)
            });
        }
    }

    async fn take_document(
        &mut self,
        id: &Id,
        there: &IncomingDocument,
        mode: Mode,
        tally: &mut Tally,
    ) {
        if there.lacks_content() || mode == Mode::Restore && self.would_unlist(id, there).await {
            return;
        }
        let here = &self.document(id).await.record;
        let (mut before, old) = (Before::of(here), Header::of(here));
        let was_listed = old.as_ref().is_some_and(|header| header.head.is_listed());
        let is_restored = mode == Mode::Restore && there.record.is_live();
        let restored = Header::of(&there.record).map(|header| header.head).filter(|_| is_restored);
        let rivals = self.absorb_document(id, there, mode, restored.as_ref()).await;

        let here = &self.document(id).await.record;
        let Some(new) = Header::of(here) else { return };
        if !was_listed && before.status == Status::Live {
            before.status = Status::Destroyed;
        }
        let fate = before.fate(here).filter(|_| new.head.is_listed());
        let (subject, example) = (Subject::Document(new.head.kind), RowData::of(here));
        let is_same = self.has_same_content(id, old.as_ref().map(|it| &it.head), &new.head).await;
        let is_renamed = old.as_ref().is_some_and(|old| old.name != new.name);
        let is_unchanged = fate == Some(Fate::Changes) && (rivals > 0 || is_same && !is_renamed);
        tally.count(fate.filter(|_| !is_unchanged), &subject, || example.clone());
        (0..rivals).for_each(|_| tally.count(Some(Fate::KeptBeside), &subject, || example.clone()));

        // Another device has split the two, and the page here may be about to show the other.
        if mode == Mode::Sync && fate == Some(Fate::New) && new.is_rival && self.had_original_of(id)
        {
            self.events.push(Event::KeptBoth(new.title().into()));
        }
        if !is_same {
            self.follow_new_content(id, old.filter(|_| rivals == 0), &new.head, there).await;
        }
        if let Some(head) = restored.filter(|_| is_same && rivals == 0)
            && self.keep_as_version(id, head, &new.head, there).await
        {
            tally.count(Some(Fate::EarlierVersion), &subject, || example);
        }
    }

    /// `restored` is the backup's head, if the document must be listed afterwards. Says how many
    /// rivals were split off.
    async fn absorb_document(
        &mut self,
        id: &Id,
        there: &IncomingDocument,
        mode: Mode,
        restored: Option<&Head>,
    ) -> usize {
        let author = self.author;
        let here = &mut self.document(id).await.record;
        // The bin is for work, and not for what was only looked at.
        let is_listed = Header::of(here).is_some_and(|header| header.head.is_listed());
        absorb(
            here,
            &there.record,
            if mode == Mode::Sync && !is_listed { Mode::Plain } else { mode },
            author,
        );
        if restored.is_some() && here.status() == Status::Destroyed {
            here.revive(author, || there.record.merged());
        }
        let is_wanted = here.is_live() || restored.is_some();
        self.take_contents(id, there, mode).await;
        let rivals = if is_wanted { self.split_rivals(id).await } else { 0 };

        let stored = self.document(id).await;
        if let Some(head) = restored.filter(|head| head.is_listed()) {
            if stored.header().is_some_and(|header| !header.head.is_listed()) {
                self.set_head(id, head).await;
                self.take_contents(id, there, mode).await;
            } else if stored.rival_heads().is_empty() {
                stored.record.revive(author, || None);
            }
        }
        rivals
    }

    fn had_original_of(&self, rival: &Id) -> bool {
        let rival = rival.to_string();
        let original = rival.rsplit_once('-').and_then(|(id, _)| self.documents.get(&id.into()));
        original.is_some_and(StoredHeader::was_stored)
    }

    /// A backup must not take work off the list, any more than delete it.
    async fn would_unlist(&mut self, id: &Id, there: &IncomingDocument) -> bool {
        let is_known = self.document(id).await.record.status() != Status::Absent;
        let is_unlisted = Header::of(&there.record).is_some_and(|header| !header.head.is_listed());
        is_unlisted && (is_known || there.contents.is_empty())
    }

    /// Stores the contents that new revisions name, and any that has been lost here.
    async fn take_contents(&mut self, id: &Id, there: &IncomingDocument, mode: Mode) {
        let record = &self.document(id).await.record;
        let (named, has_changed): (Vec<Head>, _) =
            (heads(record.revisions()).collect(), record.has_unstored());
        for head in named.iter().filter(|_| has_changed || mode == Mode::Restore) {
            if let Some(content) = there.contents.get(&head.content)
                && self.content(id, head).await.is_none()
            {
                self.operation.put(content_key(id, &head.content), content.clone());
                // Storing the document removes it again if it has lost to a rival by then.
                self.document(id).await.stored_heads.push(head.clone());
            }
        }
    }

    async fn has_same_content(&mut self, id: &Id, old: Option<&Head>, new: &Head) -> bool {
        let Some(old) = old else { return false };
        old.content == new.content
            || self.content(id, old).await.as_deref() == self.content(id, new).await.as_deref()
    }

    async fn follow_new_content(
        &mut self,
        id: &Id,
        old: Option<Header>,
        new: &Head,
        there: &IncomingDocument,
    ) {
        if let Some(old) = old {
            self.keep_version(id, &old.head).await;
        }
        if let Some(place) = &there.place {
            self.operation.put(key(PLACES, id), place.clone());
        }
        let is_open_to_resume =
            new.is_listed() && !there.stays_closed && self.document(id).await.record.is_live();
        let Some(key) = new.kind.page().filter(|_| is_open_to_resume).map(keys::latest) else {
            return;
        };
        let latest: Option<Latest> = self.get(&key).await.and_then(|text| read_bookkeeping(&text));
        if latest.is_none_or(|latest| latest.changed < new.changed) {
            self.operation
                .put(key, write_bookkeeping(&Latest { id: id.clone(), changed: new.changed }));
        }
    }

    /// Keeps what a backup has of a document that has been changed since. Says whether it is new.
    async fn keep_as_version(
        &mut self,
        id: &Id,
        head: Head,
        present: &Head,
        there: &IncomingDocument,
    ) -> bool {
        let Some(content) = there.contents.get(&head.content) else { return false };
        let is_known = head.content == present.content
            || self.content(id, present).await.as_deref() == Some(&**content)
            || self.has_version(id, content).await
            || self.document(&rival_id(id, content)).await.record.status() != Status::Absent;
        if !is_known {
            self.add_version(id, head, content.clone());
        }
        !is_known
    }

    /// The pieces that the documents read so far named in storage.
    pub(super) fn pieces_named_before(&self) -> BTreeSet<Id> {
        self.documents.values().flat_map(|stored| stored.stored_pieces.clone()).collect()
    }

    /// The pieces that the documents read so far, and any new earlier versions, name.
    pub(super) fn named_pieces(&self) -> impl Iterator<Item = Id> {
        let records = self.documents.values().map(|stored| stored.record.revisions());
        records.flat_map(heads).chain(self.new_versions()).flat_map(|head| head.files)
    }
}
