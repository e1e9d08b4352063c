//! Moving what this browser holds in an earlier format into the present one.
//!
//! The old form is deleted only once the new is committed, and taking it in twice adds nothing, so
//! this can be interrupted anywhere. A tab of an earlier release may still be open: what it writes
//! later is taken in by the next call.

use std::collections::BTreeMap;

use super::version_2::StoredDocument;
use super::{Earlier, OLD_PIECES, version_1};
use crate::app::saved::intake::{Incoming, Mode};
use crate::app::saved::keys::{self, LATEST, PIECES, PLACES, end_of, key};
use crate::app::saved::merge::Record;
use crate::app::saved::outbox::Operation;
use crate::app::saved::transaction::Transaction;
use crate::app::saved::{Entry, Event, Host, Id, Store, Unavailable};

const ENTRIES_A_STEP: usize = 500;
/// Every key of format 1 sorts before this.
const END_OF_VERSION_1: &str = "v";
const VERSION_2: &str = "v2/";
/// An old tab no longer finds its notes on cases, and may write one afresh under the same id.
const NOTES: &str = "drill-notes";

/// A key of format 2 and its text, or nothing for a deletion.
type Stash = Vec<(String, Option<String>)>;

impl<H: Host> Store<H> {
    pub async fn holds_earlier_format(&self) -> bool {
        self.host.scan("", keys::START, 1).await.is_ok_and(|first| !first.is_empty())
    }

    /// Says whether all is committed. `stashed` are the records that closing tabs of format 1 had
    /// no time to write, and `stashes` the same of format 2.
    pub async fn migrate(
        &self,
        stashed: Vec<Entry>,
        stashes: Vec<Entry>,
        progress: &dyn Fn(usize),
    ) -> bool {
        self.migrate_all(stashed, stashes, progress).await.is_ok()
    }

    async fn migrate_all(
        &self,
        stashed: Vec<Entry>,
        stashes: Vec<Entry>,
        progress: &dyn Fn(usize),
    ) -> Result<(), Unavailable> {
        let records = self.read_between("", END_OF_VERSION_1, progress).await?;
        let mut entries = self.read_between(VERSION_2, OLD_PIECES, progress).await?;
        entries.extend(self.read_between(&end_of(OLD_PIECES), &end_of(VERSION_2), progress).await?);
        let pieces = self.host.keys(OLD_PIECES, &end_of(OLD_PIECES)).await?;
        let pieces: Vec<Id> = pieces.iter().map(|key| key[OLD_PIECES.len()..].into()).collect();
        // An old tab clears away pieces that no document of its format names, so they move first.
        let moved = self.move_pieces(&pieces).await;

        let (mut earlier, mut transaction) = (Earlier::default(), self.begin().await);
        let mut texts: BTreeMap<&str, &str> =
            entries.iter().map(|it| (&*it.key, &*it.text)).collect();
        let read: Vec<Option<Stash>> =
            stashes.iter().map(|it| serde_json::from_str(&it.text).ok()).collect();
        for (stash, changes) in stashes.iter().zip(&read) {
            earlier.unreadable.extend(changes.is_none().then(|| stash.clone()));
            for (key, text) in changes.iter().flatten() {
                match text {
                    Some(text) => texts.insert(key, text),
                    None => texts.remove(&**key),
                };
            }
        }
        let mut incoming = Incoming::default();
        incoming.pieces.extend(pieces.into_iter().map(|id| (id, 0..0)));
        add_version_2(&texts, &mut earlier, &mut transaction.operation);
        let mut is_any_set_aside = earlier.convert(&mut incoming, &self.host).await;
        transaction.continue_earlier_work(&mut incoming).await;

        let mut earlier = Earlier::default();
        newest(&records, stashed).iter().for_each(|record| earlier.add_record(record));
        let mut first_format = Incoming { pieces: incoming.pieces.clone(), ..Incoming::default() };
        is_any_set_aside |= earlier.convert(&mut first_format, &self.host).await;
        transaction.take_in(&incoming, Mode::Plain).await;
        transaction.take_in(&first_format, Mode::Plain).await;
        transaction.read?;
        transaction.submit().await;
        if is_any_set_aside {
            self.host.report(Event::SetAside);
        }

        self.flush().await.then_some(()).ok_or(Unavailable)?;
        moved?;
        // At once, since half of format 2 would tell another story of what is in the bin.
        self.host.remove_unchanged(&entries).await?;
        for step in records.chunks(ENTRIES_A_STEP) {
            self.host.remove_unchanged(step).await?;
        }
        Ok(())
    }

    async fn read_between(
        &self,
        after: &str,
        before: &str,
        progress: &dyn Fn(usize),
    ) -> Result<Vec<Entry>, Unavailable> {
        let mut entries: Vec<Entry> = Vec::new();
        loop {
            let after = entries.last().map_or(after, |entry| &entry.key);
            let more = self.host.scan(after, before, ENTRIES_A_STEP as u32).await?;
            if more.is_empty() {
                return Ok(entries);
            }
            entries.extend(more);
            progress(entries.len());
        }
    }

    async fn move_pieces(&self, ids: &[Id]) -> Result<(), Unavailable> {
        for id in ids {
            let old = key(OLD_PIECES, id);
            if let Some(text) = self.host.get(&old).await? {
                self.host.write(&[(&key(PIECES, id), Some(&text)), (&old, None)]).await?;
            }
        }
        Ok(())
    }
}

/// The records of format 1, each in its latest state.
fn newest(stored: &[Entry], stashed: Vec<Entry>) -> Vec<Entry> {
    let mut all: BTreeMap<String, Entry> =
        stashed.into_iter().map(|it| (it.key.clone(), it)).collect();
    for record in stored {
        let is_newer =
            |stash: &Entry| version_1::changed(&stash.text) > version_1::changed(&record.text);
        if !all.get(&record.key).is_some_and(is_newer) {
            all.insert(record.key.clone(), record.clone());
        }
    }
    all.into_values().collect()
}

/// What is not work needs no converting, and goes straight into `operation`.
fn add_version_2(texts: &BTreeMap<&str, &str>, earlier: &mut Earlier, operation: &mut Operation) {
    let part = |part: &str, id: &str| {
        texts.get(&*format!("{VERSION_2}{part}/{id}")).map(|text| text.to_string())
    };
    for (whole_key, &text) in texts {
        match whole_key.strip_prefix(VERSION_2).and_then(|key| key.split_once('/')) {
            Some(("header", id)) => {
                let (content, label) = (part("content", id), part("label", id));
                // An old tab writes a header alone when it only takes its work off the list.
                if content.is_some() || !text.contains(r#""listing":"unlisted""#) {
                    let (id, header, content) =
                        (id.into(), text.into(), content.unwrap_or_default());
                    earlier.add_document(StoredDocument {
                        id,
                        header,
                        content,
                        place: None,
                        label,
                    });
                }
            }
            Some(("rows", key)) => earlier.add_batch(&Entry { key: key.into(), text: text.into() }),
            Some(("place", id)) => operation.put(key(PLACES, id), text.to_owned()),
            Some(("latest", page)) => operation.put(key(LATEST, page), text.to_owned()),
            Some(("file", id)) => operation.put(key(PIECES, id), text.to_owned()),
            _ => {}
        }
    }
}

impl<H: Host> Transaction<'_, H> {
    /// What an old tab has written since the last migration grew from what that took in.
    async fn continue_earlier_work(&mut self, incoming: &mut Incoming) {
        for (id, document) in &mut incoming.documents {
            continue_from(&self.document(id).await.record, &mut document.record);
        }
        for (table, records) in incoming.tables.iter_mut().filter(|(it, _)| it.name() != NOTES) {
            let stored = self.table(table).await;
            for (id, record) in records {
                stored.records.get(id).inspect(|here| continue_from(here, record));
            }
        }
    }
}

fn continue_from(here: &Record, there: &mut Record) {
    let seen = here.seen();
    let revisions = there.revisions().iter().cloned().map(|mut revision| {
        let earlier = seen.iter().filter(|it| it.is_derived() && it.time < revision.stamp.time);
        revision.past.saw.extend(earlier.collect::<Vec<_>>());
        revision
    });
    *there = revisions.collect();
}
