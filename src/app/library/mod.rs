//! The Library page: all that is saved in this browser, the bin, and backups.

mod backups;
mod change;
mod listed;
mod merging;
#[cfg(test)]
mod tests;
pub mod wording;

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::cube::timer::tables::{Details, SessionReads};
use super::incoming::Incoming;
use super::model::{Context, Effect, Effects, Model, map_effects};
use super::route::{Page, Route};
use super::saved::{
    Command, Done, Id, Item, Manage, Place, Read, RowId, RowSummary, Rows, Shelf, Summary, Topic,
    Version,
};
use super::undo::{Direction, History};
use super::words::t;
use crate::cube::timing::Solve;
use crate::sorting::Sorting;
use crate::text::{folded, shortened};
pub use backups::{BackupAction, Backups, Destination};
use change::Change;
pub use listed::{Category, Listed};
use wording::Items;

const VERSIONS_IN_LINK: &str = "versions";
const BIN_IN_LINK: &str = "bin";

type Sessions = Vec<(RowId, Details)>;

/// What the user has narrowed the list to. It is the page's place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub query: String,
    pub category: Option<Category>,
    pub shows_bin: bool,
}

pub enum Action {
    Listed((Vec<Summary>, Vec<RowSummary>)),
    Search(String),
    ShowCategory(Option<Category>),
    ShowBin(bool),
    Select(Item, bool),
    /// Selects all that the filter lets through, or nothing.
    SelectAll(bool),
    /// Opens the field for a name, or closes it.
    AskName(Option<Item>),
    Rename(Item, String),
    Delete(Vec<Item>),
    Restore(Vec<Item>),
    /// Asks whether to delete these for good. An empty list withdraws the question.
    AskToDestroy(Vec<Item>),
    Destroy,
    Merge(Vec<Item>),
    SolvesRead(RowId, Rows<Solve>),
    /// What to say if a command has worked, and the change that its Undo button takes back.
    Ended(Done, String, Option<Change>),
    TakeBack(Change),
    Step(Direction),
    /// Opens the list of a document's earlier versions, or closes it.
    ShowVersions(Option<Id>),
    VersionsRead(Id, Vec<(Version, String)>),
    RestoreVersion(Version),
    VersionRestored(Done, Option<Route>),
    Download(Id),
    Downloadable(Option<String>),
    Backups(BackupAction),
}

/// A document's earlier versions, each with the start of its text.
pub struct Versions {
    pub document: Id,
    /// `None` until storage has answered.
    pub list: Option<Vec<(Version, String)>>,
}

#[derive(PartialEq)]
enum Listing {
    Done,
    Underway,
    /// Storage has changed since it began.
    Outdated,
}

pub struct Library {
    id: Id,
    /// `None` until storage has answered.
    all: Option<Vec<Rc<Listed>>>,
    sessions: Sessions,
    listing: Listing,
    pub filter: Filter,
    selected: BTreeSet<Item>,
    pub renaming: Option<Item>,
    pub to_destroy: Vec<Item>,
    pub versions: Option<Versions>,
    merging: Option<(Sessions, SessionReads<Rows<Solve>>)>,
    pub backups: Backups,
    pub history: History<Option<Change>>,
    last_change: Option<Change>,
}

pub fn link_to_versions(document: &Id) -> Route {
    Route::to(Page::Library).with(VERSIONS_IN_LINK, document)
}

pub fn link_to_bin() -> Route {
    Route::to(Page::Library).with(BIN_IN_LINK, &1)
}

impl Model for Library {
    type Action = Action;

    fn start(id: Id, place: &Place, link: &Route, _: &Context) -> (Self, Effects<Self>) {
        let linked = Filter { shows_bin: link.get(BIN_IN_LINK).is_some(), ..Filter::default() };
        let mut library = Self {
            id,
            all: None,
            sessions: Vec::new(),
            listing: Listing::Done,
            filter: place.read().unwrap_or(linked),
            selected: BTreeSet::new(),
            renaming: None,
            to_destroy: Vec::new(),
            versions: None,
            merging: None,
            backups: Backups::default(),
            history: History::default(),
            last_change: None,
        };
        let mut effects = library.list();
        effects.extend(map_effects(Backups::read(), Action::Backups));
        effects.extend(library.show_versions(link.get(VERSIONS_IN_LINK).map(Id::from)));
        (library, effects)
    }

    fn update(&mut self, action: Action, _: &Context) -> Effects<Self> {
        match action {
            Action::Listed((documents, rows)) => return self.take_list(documents, rows),
            Action::Search(query) => return self.narrow(Filter { query, ..self.filter.clone() }),
            Action::ShowCategory(category) => {
                return self.narrow(Filter { category, ..self.filter.clone() });
            }
            Action::ShowBin(shows_bin) => {
                self.selected.clear();
                return self.narrow(Filter { shows_bin, category: None, ..self.filter.clone() });
            }
            Action::Select(item, true) => _ = self.selected.insert(item),
            Action::Select(item, false) => _ = self.selected.remove(&item),
            Action::SelectAll(all) => {
                self.selected = self.matches().filter(|_| all).map(|it| it.item.clone()).collect();
            }
            Action::AskName(item) => self.renaming = item,
            Action::Rename(item, to) => return Vec::from_iter(self.rename(item, to)),
            Action::Delete(items) => {
                let text = self.describe(&items).binned();
                let change = Change::Delete(items);
                return vec![announced(self.record(change.clone()), text, Some(change))];
            }
            Action::Restore(items) => {
                let text = self.describe(&items).restored();
                return vec![announced(self.record(Change::Restore(items)), text, None)];
            }
            Action::AskToDestroy(items) => self.to_destroy = items,
            Action::Destroy if self.to_destroy.is_empty() => {}
            Action::Destroy => {
                let items = std::mem::take(&mut self.to_destroy);
                // Undo could no longer lead back to how things were.
                self.history = History::default();
                self.last_change = None;
                let text = self.describe(&items).destroyed();
                return vec![announced(Command::Destroy(items), text, None)];
            }
            Action::Merge(items) => return self.begin_merging(&items),
            Action::SolvesRead(session, solves) => {
                return self.go_on_merging(session, solves);
            }
            Action::Ended(done, text, change) => return vec![ended(done, text, change)],
            Action::TakeBack(change) => return vec![Effect::run(self.record(change.opposite()))],
            Action::Step(direction) => return self.step(direction),
            Action::ShowVersions(document) => return self.show_versions(document),
            Action::VersionsRead(document, list) => {
                if let Some(versions) = self.versions.as_mut().filter(|it| it.document == document)
                {
                    versions.list = Some(list);
                }
            }
            Action::RestoreVersion(version) if self.versions.take().is_some() => {
                let link = version
                    .kind()
                    .page()
                    .map(|page| Route::to(page).with_document(&version.document));
                let restored = move |done| Action::VersionRestored(done, link);
                return vec![Effect::run_then(Command::RestoreVersion(version), restored)];
            }
            Action::RestoreVersion(_) => {}
            Action::VersionRestored(Done::Committed | Done::InMemory, Some(link)) => {
                return vec![Effect::Go(link)];
            }
            Action::VersionRestored(done, _) => {
                return vec![ended(done, t!("library-version-restored").into(), None)];
            }
            Action::Download(id) => {
                return vec![Effect::Read(Read::Text(id, Box::new(Action::Downloadable)))];
            }
            Action::Downloadable(None) => return vec![Effect::warn(t!("library-unreadable"))],
            Action::Downloadable(Some(text)) => {
                let (name, media_type) = ("set-aside.txt".into(), "text/plain");
                return vec![Effect::Download { name, media_type, parts: vec![text] }];
            }
            Action::Backups(action) => {
                return map_effects(self.backups.update(action), Action::Backups);
            }
        }
        Vec::new()
    }

    fn take_in(&mut self, incoming: Incoming, _: &Context) -> Effects<Self> {
        map_effects(self.backups.take_in(incoming.contents), Action::Backups)
    }

    fn address(&self) -> Option<Route> {
        let versions = self.versions.as_ref().map(|versions| link_to_versions(&versions.document));
        versions.or_else(|| {
            Some(if self.filter.shows_bin { link_to_bin() } else { Route::to(Page::Library) })
        })
    }

    fn storage_changed(&mut self, topic: &Topic) -> Effects<Self> {
        match topic {
            Topic::Import => map_effects(Backups::read(), Action::Backups),
            Topic::Documents | Topic::Rows(_) => self.list(),
        }
    }
}

/// Says `text` only once the command has worked.
fn announced(command: Command, text: String, undoable: Option<Change>) -> Effect<Action> {
    Effect::run_then(command, move |done| Action::Ended(done, text, undoable))
}

fn ended(done: Done, text: String, undoable: Option<Change>) -> Effect<Action> {
    match (done, undoable) {
        (Done::Committed, Some(change)) => {
            Effect::offer(text, t!("common-undo"), Action::TakeBack(change))
        }
        (Done::Committed, None) => Effect::notify(text),
        (Done::InMemory, _) => Effect::warn(t!("library-not-stored")),
        (Done::Nothing, _) => Effect::warn(t!("library-not-changed")),
    }
}

/// What the page shows.
impl Library {
    pub fn is_loaded(&self) -> bool {
        self.all.is_some()
    }

    /// All that is in the bin, or all that is not.
    pub fn on_side(&self, bin: bool) -> impl Iterator<Item = &Rc<Listed>> {
        self.all.iter().flatten().filter(move |listed| (listed.shelf == Shelf::Bin) == bin)
    }

    /// Those that the filter lets through, newest first. Every word of the query must occur.
    pub fn matches(&self) -> impl Iterator<Item = &Rc<Listed>> {
        let query = folded(&self.filter.query);
        self.on_side(self.filter.shows_bin).filter(move |listed| {
            let Listed { category, title, detail, .. } = &***listed;
            let has_words = || {
                let text = folded(&format!(
                    "{} {title} {}",
                    category.name(),
                    detail.as_deref().unwrap_or("")
                ));
                query.split_whitespace().all(|word| text.contains(word))
            };
            self.filter.category.is_none_or(|wanted| wanted == *category)
                && (query.is_empty() || has_words())
        })
    }

    /// The categories that there are to choose from.
    pub fn categories(&self) -> BTreeSet<Category> {
        self.on_side(self.filter.shows_bin)
            .map(|it| it.category)
            .chain(self.filter.category)
            .collect()
    }

    pub fn is_selected(&self, item: &Item) -> bool {
        self.selected.contains(item)
    }

    /// What is hidden by the filter is never acted on.
    pub fn selection(&self) -> Vec<Item> {
        self.matches().map(|listed| listed.item.clone()).filter(|it| self.is_selected(it)).collect()
    }

    /// Whether these are several sessions, and nothing else.
    pub fn can_merge(&self, items: &[Item]) -> bool {
        self.merging.is_none() && items.len() > 1 && self.sessions_among(items).len() == items.len()
    }

    pub fn describe(&self, items: &[Item]) -> Items {
        let listed = if let [item] = items { self.find(item) } else { None };
        listed.map_or(Items::Counted(items.len()), |it| Items::Titled(shortened(&it.title)))
    }

    fn find(&self, item: &Item) -> Option<&Rc<Listed>> {
        self.all.iter().flatten().find(|listed| listed.item == *item)
    }

    fn sessions_among(&self, items: &[Item]) -> Sessions {
        let is_among = |(id, _): &&(RowId, Details)| items.contains(&merging::session(*id));
        self.sessions.iter().filter(is_among).cloned().collect()
    }
}

/// Changes.
impl Library {
    /// However often storage changes, one listing is under way at a time.
    fn list(&mut self) -> Effects<Self> {
        if std::mem::replace(&mut self.listing, Listing::Outdated) != Listing::Done {
            return vec![Effect::SkipRedraw];
        }
        self.listing = Listing::Underway;
        vec![Effect::Manage(Manage::ListAll(Box::new(Action::Listed)))]
    }

    fn take_list(&mut self, documents: Vec<Summary>, rows: Vec<RowSummary>) -> Effects<Self> {
        self.sessions = rows.iter().filter_map(merging::live_session).collect();
        self.sessions.order_by_key(|(_, details)| details.rank);
        self.all = Some(Listed::all(documents, rows).into_iter().map(Rc::new).collect());
        match std::mem::replace(&mut self.listing, Listing::Done) {
            Listing::Outdated => self.list(),
            Listing::Done | Listing::Underway => Vec::new(),
        }
    }

    fn narrow(&mut self, filter: Filter) -> Effects<Self> {
        self.filter = filter;
        vec![Effect::store_place(&self.id, self.filter.clone())]
    }

    fn rename(&mut self, item: Item, to: String) -> Option<Effect<Action>> {
        let listed = self.renaming.take().and_then(|_| self.find(&item))?;
        // A set has no other title to go back to.
        let is_nameless = listed.category == Category::AlgorithmSet && to.trim().is_empty();
        let from = Some(listed.title.clone()).filter(|from| *from != to && !is_nameless)?;
        Some(Effect::run(self.record(Change::Rename { item, from, to })))
    }

    fn show_versions(&mut self, document: Option<Id>) -> Effects<Self> {
        self.versions = document.clone().map(|document| Versions { document, list: None });
        let read =
            |id: Id| Manage::Versions(id.clone(), Box::new(|list| Action::VersionsRead(id, list)));
        Vec::from_iter(document.map(read).map(Effect::Manage))
    }

    fn begin_merging(&mut self, items: &[Item]) -> Effects<Self> {
        if !self.can_merge(items) {
            return Vec::new();
        }
        let sessions = self.sessions_among(items);
        if let Some(obstacle) = merging::obstacle(&sessions) {
            return vec![Effect::warn(obstacle)];
        }
        let (reads, effects) =
            SessionReads::start(sessions.iter().map(|it| it.0), Action::SolvesRead);
        self.merging = Some((sessions, reads));
        self.selected.clear();
        effects
    }

    fn go_on_merging(&mut self, session: RowId, solves: Rows<Solve>) -> Effects<Self> {
        let Some((sessions, reads)) = self.merging.take_if(|(_, it)| it.add(session, solves))
        else {
            return Vec::new();
        };
        let Some(merged) = merging::merge(&sessions, reads.found) else {
            return vec![Effect::warn(t!("library-merge-unreadable"))];
        };
        let name = shortened(&merged.name);
        let text = t!("library-merged", sessions = sessions.len(), name, count = merged.solves);
        let deleted: Vec<Item> = sessions.iter().map(|(id, _)| merging::session(*id)).collect();
        let change = Change::Exchange { restored: vec![merged.session], deleted: deleted.clone() };
        self.record(change.clone());
        vec![announced(Command::AddRows(merged.rows, deleted), text, Some(change))]
    }

    /// Notes a change for Undo, and gives the command that makes it.
    fn record(&mut self, change: Change) -> Command {
        if let Change::Delete(items) | Change::Restore(items) = &change {
            self.selected.retain(|item| !items.contains(item));
        }
        if change.can_be_undone() {
            self.history.record(self.last_change.replace(change.clone()));
        }
        change.command()
    }

    fn step(&mut self, direction: Direction) -> Effects<Self> {
        let Some(reached) = self.history.step(direction, self.last_change.clone()) else {
            return Vec::new();
        };
        let left = std::mem::replace(&mut self.last_change, reached.clone());
        let change = match direction {
            Direction::Undo => left.map(Change::opposite),
            Direction::Redo => reached,
        };
        Vec::from_iter(change.map(Change::command).map(Effect::run))
    }
}
