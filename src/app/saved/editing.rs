//! Changing open documents, so that no change ever overwrites other work.

use super::header::{FORMAT, HEAD, Head, Header, Listing, content_key};
use super::merge::{Act, Revision, Stamp, to_raw};
use super::opening::{Access, Latest, Open};
use super::outbox::{Operation, Text};
use super::{CopyCause, Draft, Event, Host, Id, Store, keys};
use crate::app::words::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Unlisted,
    Edit,
    Save,
}

impl<H: Host> Store<H> {
    fn with_open<T>(&self, id: &Id, use_it: impl FnOnce(&mut Open) -> T) -> T {
        use_it(self.documents.borrow_mut().open.entry(id.clone()).or_default())
    }

    pub(super) fn write_content(&self, id: &Id, draft: Draft, intent: Intent) {
        let id = self.resolve(id);
        let before = self.open_head(&id);
        let (is_read_only, is_deleted, is_as_read, is_same) = self.with_open(&id, |open| {
            let is_same = open.is_as_read && open.content.as_deref() == Some(&*draft.content);
            (matches!(open.access, Access::ReadOnly), open.is_deleted, open.is_as_read, is_same)
        });
        // Only the user's own change may rival another device's, or bring a document back.
        if intent == Intent::Unlisted && (is_same || is_deleted) {
            return;
        }
        let is_frozen = !draft.kind.is_always_saved()
            && before.as_ref().is_some_and(|head| head.listing == Listing::Saved);
        // Saving a saved document again writes what is there already.
        let needs_copy = if is_frozen { intent != Intent::Save } else { is_read_only };
        if needs_copy {
            if intent == Intent::Edit && before.is_some() {
                let cause = if is_frozen { CopyCause::Saved } else { CopyCause::OpenElsewhere };
                self.host.report(Event::Copied(cause));
            }
            return self.write_content(&self.copy(&id, &draft), draft, intent);
        }
        if intent != Intent::Unlisted
            && is_as_read
            && !is_same
            && before.as_ref().is_some_and(Head::is_listed)
        {
            self.keep_version(&id);
        }

        let Draft { kind, title, content, files, part_of, is_untouched } = draft;
        let dropped = before.iter().flat_map(|head| &head.files).filter(|id| !files.contains(id));
        self.documents.borrow_mut().dropped_pieces.extend(dropped.cloned());
        let (listing, changed) = match (intent, &before) {
            (Intent::Unlisted, Some(head)) if head.is_listed() => (head.listing, head.changed),
            (Intent::Unlisted, _) => (Listing::Unlisted, self.tick()),
            (Intent::Edit, _) if !kind.is_always_saved() => (Listing::Recent, self.tick()),
            (Intent::Edit | Intent::Save, _) => (Listing::Saved, self.tick()),
        };
        let was_listed = listing == Listing::Unlisted && before.is_some_and(|head| head.was_listed);
        let head = Head::new(kind, &title, listing, changed, self.fresh_id());
        self.write_head(&id, Head { files, part_of, was_listed, ..head }, content, is_untouched);
        self.point_page_at_shown();
        if intent != Intent::Unlisted {
            self.note_work(&id);
            if let Some(page) = kind.page().filter(|_| self.shown().as_ref() == Some(&id)) {
                self.set_bookkeeping(keys::latest(page), &Latest { id, changed });
            }
        }
    }

    /// Adds a revision that follows the one which the page has.
    fn write_head(&self, id: &Id, head: Head, content: Text, is_untouched: bool) {
        let mut operation = Operation::default();
        operation.put(content_key(id, &head.content), content.clone());
        self.with_open(id, |open| {
            let record = &mut open.stored.record;
            let header = match open.header.take() {
                Some(before) => Header { head, ..before },
                None => Header { name: open.first_name.take(), ..Header::new(head) },
            };
            let mut past = record.merged().map(|merged| merged.past).unwrap_or_default();
            past.saw = record.seen();
            let stamp = match is_untouched && past.saw.iter().all(Stamp::is_untouched) {
                true => Stamp::untouched(self.host.seed()),
                false => self.stamp_after(&past, open.last_stamp),
            };
            open.last_stamp = Some(stamp);
            if past.origin.is_some() {
                past = past.touching(vec![HEAD.into()], stamp);
            }
            record.add(Revision::new(stamp, past, Act::Write(to_raw(&header)), FORMAT));
            open.stored.store(id, self, &mut operation);
            (open.header, open.content, open.is_as_read) = (Some(header), Some(content), false);
        });
        self.submit(operation);
    }

    fn copy(&self, original: &Id, draft: &Draft) -> Id {
        let id = self.fresh_id();
        let place = self.with_open(original, |open| {
            open.copy = Some(id.clone());
            open.place.clone()
        });
        self.store_place(&id, place);
        let name =
            draft.kind.is_always_saved().then(|| t!("saved-name-copy", title = &draft.title));
        self.with_open(&id, |open| open.first_name = name);
        id
    }

    fn note_work(&self, id: &Id) {
        self.with_open(id, |open| {
            if !std::mem::replace(&mut open.is_counted_as_work, true) {
                self.host.report(Event::Worked(super::reminder::DOCUMENT));
            }
            if let (true, Some(header)) = (std::mem::take(&mut open.is_deleted), &open.header) {
                self.host.report(Event::Revived(header.title().into()));
            }
        });
    }

    /// Takes work that has ended off the list of recent work.
    pub(super) fn unlist(&self, id: &Id) {
        let id = self.resolve(id);
        let content = match self.documents.borrow().open.get(&id) {
            Some(open) if !matches!(open.access, Access::ReadOnly) && !open.is_deleted => {
                open.content.clone()
            }
            _ => None,
        };
        let head = self.open_head(&id).filter(|head| head.listing == Listing::Recent);
        if let Some((head, content)) = head.zip(content) {
            let (listing, was_listed) = (Listing::Unlisted, true);
            let head = Head { listing, was_listed, content: self.fresh_id(), ..head };
            self.write_head(&id, head, content, false);
        }
    }
}
