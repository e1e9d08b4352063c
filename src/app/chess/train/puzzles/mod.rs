//! Sets of puzzles, the shipped one among them, and finding the next puzzle to ask.

mod finding;
mod importing;
mod part;
mod rating;
mod results;
mod set;
mod shipped;
mod wording;

use serde::{Deserialize, Serialize};

use self::finding::Search;
pub use self::finding::{Found, Wish};
use self::importing::Import;
pub use self::part::{Offer, PART_SIZES, lichess_themes};
pub use self::results::{FirstTry, Results, main_motif};
pub use self::set::{Filter, PuzzleSet};
use self::shipped::{Shipped, Stage};
pub use self::wording::{band_name, theme_name};
use super::{Action, Effects, TrainPage};
use crate::app::model::{Context, Effect, JobEvent};
use crate::app::saved::{Document, Id, Unreadable};
use crate::app::words::t;
use crate::jobs::chess::puzzles::{Reply, Report};

const SETTING: &str = "chess-train-puzzles";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// `None` for the shipped set.
    pub set: Option<Id>,
    pub filter: Filter,
    /// Where the filter has no band, puzzles come at the user's level unless this is set.
    #[serde(default)]
    pub is_any_rating: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Own,
    Any,
    Band(u16),
}

impl Choice {
    pub fn level(&self) -> Level {
        match self.filter.band {
            Some(band) => Level::Band(band),
            None if self.is_any_rating => Level::Any,
            None => Level::Own,
        }
    }
}

#[derive(Clone, Debug)]
pub enum PuzzlesAction {
    ChooseSet(Option<Id>),
    SetFilter(Filter),
    SetLevel(Level),
    DismissReport,
    Shipped(JobEvent<Reply>),
    Loaded(Id, Option<PuzzleSet>),
    Piece(Id, Option<String>),
    Importing(JobEvent<Reply>),
    /// What the Library has under the id of the set that has just been read, and its name there.
    Earlier(Id, Option<Result<PuzzleSet, Unreadable>>, Option<String>),
}

#[derive(Default)]
pub struct Puzzles {
    pub choice: Choice,
    /// The chosen set, once it has been read.
    pub set: Option<PuzzleSet>,
    pub error: Option<String>,
    is_loading: bool,
    shipped: Shipped,
    search: Option<Search>,
    import: Option<Import>,
    /// The rows of the last import that could not be read.
    pub report: Option<Report>,
}

impl Puzzles {
    pub(super) fn new(set: Option<Id>, context: &Context) -> Self {
        let choice = set.map_or_else(
            || context.setting(SETTING),
            |id| Choice { set: Some(id), ..Choice::default() },
        );
        Self { choice, ..Self::default() }
    }

    pub(super) fn remember(&self) -> Effect<Action> {
        Effect::set_setting(SETTING, &self.choice)
    }

    /// Reads the chosen set, unless that is done or under way.
    pub(super) fn load(&mut self) -> Effects {
        if self.set.is_some() || std::mem::replace(&mut self.is_loading, true) {
            return Vec::new();
        }
        self.error = None;
        let Some(id) = self.choice.set.clone() else {
            self.follow_shipped();
            return self.shipped.load();
        };
        vec![Effect::peek(&id.clone(), move |document| {
            let named = |it: Document| {
                let set: PuzzleSet = it.read().ok()?;
                Some(PuzzleSet { name: it.name.unwrap_or(set.name), ..set })
            };
            Action::Puzzles(PuzzlesAction::Loaded(id, document.and_then(named)))
        })]
    }

    fn choose(&mut self, set: Option<Id>) -> Effects {
        self.choice = Choice { set, ..Choice::default() };
        self.set = None;
        self.is_loading = false;
        [self.remember()].into_iter().chain(self.load()).collect()
    }

    fn take_set(&mut self, set: Option<PuzzleSet>) {
        self.error = set.is_none().then(|| t!("training-set-unread").into());
        self.is_loading = false;
        self.set = set;
    }

    /// Takes the shipped set if it is the chosen one and has been read.
    fn follow_shipped(&mut self) {
        if self.choice.set.is_none() && self.shipped.stage == Stage::Read {
            self.take_set(Some(self.shipped.set.clone()));
        }
    }

    /// Whether a daily session has had to do without puzzles.
    pub fn are_shipped_missing(&self) -> bool {
        self.shipped.stage == Stage::Failed
    }

    pub(super) fn stop_looking(&mut self) {
        self.search = None;
    }
}

impl TrainPage {
    pub(super) fn update_puzzles(&mut self, action: PuzzlesAction) -> Effects {
        let puzzles = &mut self.puzzles;
        match action {
            PuzzlesAction::ChooseSet(set) => return puzzles.choose(set),
            PuzzlesAction::SetFilter(filter) => {
                puzzles.choice.filter = filter;
                return vec![puzzles.remember()];
            }
            PuzzlesAction::SetLevel(level) => {
                puzzles.choice.is_any_rating = level == Level::Any;
                puzzles.choice.filter.band =
                    if let Level::Band(band) = level { Some(band) } else { None };
                return vec![puzzles.remember()];
            }
            PuzzlesAction::DismissReport => puzzles.report = None,
            PuzzlesAction::Shipped(event) => {
                let effects = puzzles.shipped.take(event);
                puzzles.follow_shipped();
                if puzzles.choice.set.is_none() && puzzles.are_shipped_missing() {
                    puzzles.take_set(None);
                }
                return effects;
            }
            PuzzlesAction::Loaded(id, set) if puzzles.choice.set.as_ref() == Some(&id) => {
                puzzles.take_set(set)
            }
            PuzzlesAction::Loaded(..) => {}
            PuzzlesAction::Piece(id, text) => {
                if let Some(search) = &mut puzzles.search {
                    search.take_piece(&id, text);
                }
            }
            PuzzlesAction::Importing(event) => return self.take_import(event),
            PuzzlesAction::Earlier(id, set, name) => return self.keep_set(id, set, name),
        }
        Vec::new()
    }
}
