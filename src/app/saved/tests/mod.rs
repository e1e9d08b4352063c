//! The rules of saved work, on a store in memory.

mod any_order;
mod documents;
mod format_1;
mod tables;

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::memory::{Profile, Tab, finish};
use super::*;
use crate::app::route::{Page, Route};
use crate::jobs::Job;
use crate::jobs::backup::{BackupJob, Reply};

const DAY: u64 = 24 * 60 * 60 * 1000;

/// Every edit adds a number, so work that was overwritten shows as a missing number.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Edits(Vec<u32>);

impl Content for Edits {
    const KIND: Kind = Kind::Sequence;
    const VERSION: u32 = 2;
}

/// A tab with a page open, used as a model uses it.
struct Editor {
    store: Store<Tab>,
    id: Id,
    edits: Edits,
}

impl Editor {
    fn new(profile: &Rc<Profile>) -> Self {
        Self::arrive(profile.new_tab(), Route::to(Page::Replay), None)
    }

    fn arrive(store: Store<Tab>, link: Route, in_history: Option<Id>) -> Self {
        let Opening { document, new_id, .. } = finish(store.open(link, in_history));
        store.close_unused_documents();
        let (id, edits) =
            document.map_or((new_id, Edits::default()), |it| (it.id.clone(), it.read().unwrap()));
        store.write(Write::Show(id.clone()));
        Self { store, id, edits }
    }

    fn draft(&self) -> Draft {
        Draft::new(&format!("{:?}", self.edits.0), self.edits.clone())
    }

    fn edit(&mut self, number: u32) {
        self.edits.0.push(number);
        self.store.write(Write::Edit(self.id.clone(), self.draft()));
    }

    fn save(&self) {
        self.store.write(Write::Keep(self.id.clone(), self.draft()));
    }

    /// As choosing an example does.
    fn replace(&mut self) {
        (self.id, self.edits) = (self.store.fresh_id(), Edits::default());
        self.store.write(Write::Show(self.id.clone()));
        self.store.write(Write::Remember(self.id.clone(), self.draft()));
    }

    fn flush(&self) -> bool {
        finish(self.store.flush())
    }

    fn has_reported(&self, event: &Event) -> bool {
        self.store.host.events.borrow().contains(event)
    }
}

fn titles(store: &Store<Tab>, shelf: Shelf) -> Vec<String> {
    finish(store.list()).into_iter().filter(|it| it.shelf == shelf).map(|it| it.title).collect()
}

/// The edits in all that the Library lists.
fn listed_edits(store: &Store<Tab>) -> BTreeSet<u32> {
    let edits = |summary: Summary| {
        finish(store.load(&summary.id)).unwrap().unwrap().read::<Edits>().unwrap().0
    };
    finish(store.list()).into_iter().flat_map(edits).collect()
}

fn export(store: &Store<Tab>) -> String {
    finish(store.export()).parts.concat()
}

/// Returns how many items were new.
fn import(store: &Store<Tab>, backup: &str) -> usize {
    let (mut job, mut importer) = (BackupJob::default(), Importer::default());
    job.attach(backup.into());
    job.start(());
    let mut take = |reply| match reply {
        Reply::Part(part) => finish(store.import(&mut importer, part)),
        Reply::Accepted { .. } => {}
        Reply::Refused(refusal) => panic!("{refusal:?}"),
    };
    while job.advance(&mut take).is_continue() {}
    importer.added
}
