//! The Library page: all that is saved in this browser, the bin, and backups.

mod restoring;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::model::{Context, Effect, Effects, Model, map_effects};
use super::route::{Page, Route};
use super::saved::{Export, Id, Kind, Place, Read, Shelf, Summary, Topic};
use super::undo::{Direction, History};
use crate::text::{counted, folded};
pub use restoring::{Restoring, RestoringAction};

const ROWS_AT_FIRST: usize = 50;
const NOT_WHOLE: &str = "This export is not whole: some stored work could not be read, so it \
    holds only the rest. Keep your earlier backups.";

/// What the user has narrowed the list to. It is the page's place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub query: String,
    pub kind: Option<Kind>,
    pub shows_bin: bool,
}

pub enum Action {
    Listed(Vec<Summary>),
    Search(String),
    ShowKind(Option<Kind>),
    ShowBin(bool),
    ShowMore,
    Select(Id, bool),
    /// Selects all that the filter lets through, or nothing.
    SelectAll(bool),
    /// Opens the field for a name, or closes it.
    AskName(Option<Id>),
    Rename(Id, String),
    Delete(Vec<Id>),
    Restore(Vec<Id>),
    /// Asks whether to delete these for good. An empty list withdraws the question.
    AskToDestroy(Vec<Id>),
    Destroy,
    Step(Direction),
    Download(Id),
    Downloadable(Option<String>),
    Export,
    Exported(Export),
    Restoring(RestoringAction),
}

/// A change that can be undone by making its opposite.
#[derive(Clone)]
pub enum Change {
    Delete(Vec<Id>),
    Restore(Vec<Id>),
    Rename { id: Id, from: String, to: String },
}

pub struct Library {
    id: Id,
    /// `None` until storage has answered.
    summaries: Option<Vec<Summary>>,
    pub filter: Filter,
    pub rows_shown: usize,
    selected: BTreeSet<Id>,
    pub renaming: Option<Id>,
    pub to_destroy: Vec<Id>,
    pub is_exporting: bool,
    pub export_warning: Option<&'static str>,
    pub restoring: Restoring,
    pub history: History<Option<Change>>,
    last_change: Option<Change>,
}

impl Model for Library {
    type Action = Action;

    fn start(id: Id, place: &Place, _: &Route, _: &Context) -> (Self, Effects<Self>) {
        let library = Self {
            id,
            summaries: None,
            filter: place.read().unwrap_or_default(),
            rows_shown: ROWS_AT_FIRST,
            selected: BTreeSet::new(),
            renaming: None,
            to_destroy: Vec::new(),
            is_exporting: false,
            export_warning: None,
            restoring: Restoring::default(),
            history: History::default(),
            last_change: None,
        };
        (library, vec![Effect::list(Action::Listed)])
    }

    fn update(&mut self, action: Action, _: &Context) -> Effects<Self> {
        match action {
            Action::Listed(summaries) => self.summaries = Some(summaries),
            Action::Search(query) => return self.narrow(Filter { query, ..self.filter.clone() }),
            Action::ShowKind(kind) => return self.narrow(Filter { kind, ..self.filter.clone() }),
            Action::ShowBin(shows_bin) => {
                self.selected.clear();
                return self.narrow(Filter { shows_bin, kind: None, ..self.filter.clone() });
            }
            Action::ShowMore => self.rows_shown *= 4,
            Action::Select(id, true) => _ = self.selected.insert(id),
            Action::Select(id, false) => _ = self.selected.remove(&id),
            Action::SelectAll(all) => {
                self.selected = self.matches().filter(|_| all).map(|it| it.id.clone()).collect();
            }
            Action::AskName(id) => self.renaming = id,
            Action::Rename(id, to) => {
                let from = self.renaming.take().and_then(|_| self.title_of(&id));
                if let Some(from) = from.filter(|from| *from != to) {
                    return self.change(Change::Rename { id, from, to });
                }
            }
            Action::Delete(ids) => {
                let text = format!("Moved {} to the bin.", self.describe(&ids));
                let undo = Effect::offer(text, "Undo", Action::Restore(ids.clone()));
                return self.change(Change::Delete(ids)).into_iter().chain([undo]).collect();
            }
            Action::Restore(ids) => {
                let done = Effect::notify(format!("Restored {}.", self.describe(&ids)));
                return self.change(Change::Restore(ids)).into_iter().chain([done]).collect();
            }
            Action::AskToDestroy(ids) => self.to_destroy = ids,
            Action::Destroy => {
                return vec![Effect::Read(Read::Destroy(std::mem::take(&mut self.to_destroy)))];
            }
            Action::Step(direction) => return self.step(direction),
            Action::Download(id) => {
                return vec![Effect::Read(Read::Text(id, Box::new(Action::Downloadable)))];
            }
            Action::Downloadable(None) => return vec![Effect::warn("It could not be read.")],
            Action::Downloadable(Some(text)) => {
                let (name, media_type) = ("set-aside.txt".into(), "text/plain");
                return vec![Effect::Download { name, media_type, parts: vec![text] }];
            }
            Action::Export if self.is_exporting => {}
            Action::Export => {
                (self.is_exporting, self.export_warning) = (true, None);
                return vec![Effect::Read(Read::Export(Box::new(Action::Exported)))];
            }
            Action::Exported(Export { parts, is_whole }) => {
                (self.is_exporting, self.export_warning) =
                    (false, (!is_whole).then_some(NOT_WHOLE));
                let name = if is_whole { "cubemate-backup" } else { "cubemate-partial-backup" };
                let (name, media_type) = (format!("{name}.json"), "application/json");
                let warning = self.export_warning.map(Effect::warn);
                return warning
                    .into_iter()
                    .chain([Effect::Download { name, media_type, parts }])
                    .collect();
            }
            Action::Restoring(action) => {
                let was_busy = self.restoring.percent().is_some();
                let mut effects = map_effects(self.restoring.update(action), Action::Restoring);
                if was_busy && self.restoring.percent().is_none() {
                    effects.push(Effect::list(Action::Listed));
                }
                return effects;
            }
        }
        Vec::new()
    }

    fn storage_changed(&mut self, topic: &Topic) -> Effects<Self> {
        // Listing after each part of an import would make it quadratic.
        let is_due = *topic == Topic::Documents && self.restoring.percent().is_none();
        is_due.then(|| Effect::list(Action::Listed)).into_iter().collect()
    }
}

impl Library {
    pub fn is_loaded(&self) -> bool {
        self.summaries.is_some()
    }

    /// All that is in the bin, or all that is not.
    pub fn on_side(&self, bin: bool) -> impl Iterator<Item = &Summary> {
        self.summaries.iter().flatten().filter(move |summary| (summary.shelf == Shelf::Bin) == bin)
    }

    /// Those that the filter lets through, newest first. Every word of the query must occur.
    pub fn matches(&self) -> impl Iterator<Item = &Summary> {
        let query = folded(&self.filter.query);
        self.on_side(self.filter.shows_bin).filter(move |summary| {
            let has_words = || {
                let text = folded(&format!("{} {}", summary.kind.name(), summary.title));
                query.split_whitespace().all(|word| text.contains(word))
            };
            self.filter.kind.is_none_or(|kind| kind == summary.kind)
                && (query.is_empty() || has_words())
        })
    }

    /// The kinds that there are to choose from.
    pub fn kinds(&self) -> BTreeSet<Kind> {
        self.on_side(self.filter.shows_bin).map(|it| it.kind).chain(self.filter.kind).collect()
    }

    pub fn is_selected(&self, id: &Id) -> bool {
        self.selected.contains(id)
    }

    /// What is hidden by the filter is never acted on.
    pub fn selection(&self) -> Vec<Id> {
        self.matches().map(|summary| summary.id.clone()).filter(|id| self.is_selected(id)).collect()
    }

    /// `“Title”` or `3 items`.
    pub fn describe(&self, ids: &[Id]) -> String {
        let title = if let [id] = ids { self.title_of(id) } else { None };
        title.map_or_else(|| counted(ids.len(), "item"), |title| format!("“{}”", shortened(&title)))
    }

    fn title_of(&self, id: &Id) -> Option<String> {
        self.summaries.iter().flatten().find(|it| it.id == *id).map(|it| it.title.clone())
    }

    fn narrow(&mut self, filter: Filter) -> Effects<Self> {
        (self.filter, self.rows_shown) = (filter, ROWS_AT_FIRST);
        vec![Effect::look(&self.id, self.filter.clone())]
    }

    fn change(&mut self, change: Change) -> Effects<Self> {
        if let Change::Delete(ids) | Change::Restore(ids) = &change {
            ids.iter().for_each(|id| _ = self.selected.remove(id));
        }
        self.history.record(self.last_change.replace(change.clone()));
        vec![change.effect()]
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
        change.map(Change::effect).into_iter().collect()
    }
}

impl Change {
    fn opposite(self) -> Self {
        match self {
            Self::Delete(ids) => Self::Restore(ids),
            Self::Restore(ids) => Self::Delete(ids),
            Self::Rename { id, from, to } => Self::Rename { id, from: to, to: from },
        }
    }

    fn effect(self) -> Effect<Action> {
        Effect::Read(match self {
            Self::Delete(ids) => Read::MoveToBin(ids),
            Self::Restore(ids) => Read::Restore(ids),
            Self::Rename { id, to, .. } => Read::Rename(id, to),
        })
    }
}

/// The address that opens a document.
pub fn link_to(summary: &Summary) -> Option<Route> {
    summary.kind.page().map(|page: Page| Route::to(page).with_document(&summary.id))
}

fn shortened(title: &str) -> String {
    match title.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", title[..end].trim_end()),
        None => title.into(),
    }
}
