//! Sets of puzzles, the shipped one among them, and finding the next puzzle to ask.

mod importing;
mod set;
mod wording;

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use self::importing::Import;
pub use self::set::{Filter, PuzzleSet};
pub use self::wording::{band_name, theme_name};
use super::cards::Question;
use super::drill::{Drill, Task};
use super::{Action, Effects, Tab, TrainPage};
use crate::app::model::{Context, Effect, JobEvent};
use crate::app::saved::{Document, Id, Unreadable};
use crate::app::words::t;
use crate::chess::training::puzzle::Puzzle;
use crate::jobs::chess::puzzles::{Reply, Report, ShippedPuzzlesJob};
use crate::random::seeded;

const SETTING: &str = "chess-train-puzzles";
const SLOT: &str = "shipped-puzzles";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// `None` for the shipped set.
    pub set: Option<Id>,
    pub filter: Filter,
}

#[derive(Clone, Debug)]
pub enum PuzzlesAction {
    ChooseSet(Option<Id>),
    SetFilter(Filter),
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
    shipped: PuzzleSet,
    shipped_pieces: BTreeMap<Id, String>,
    /// While a puzzle is being looked for, the pieces that remain, the next one last.
    search: Option<Vec<Id>>,
    /// Those that this session has shown, so that a skipped one does not come back.
    shown: FxHashSet<Question>,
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
            (self.shipped, self.shipped_pieces) = Default::default();
            let on_event = |event| Action::Puzzles(PuzzlesAction::Shipped(event));
            return vec![Effect::start_job::<ShippedPuzzlesJob>(SLOT, &(), on_event)];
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
        [Effect::stop_job(SLOT), self.remember()].into_iter().chain(self.load()).collect()
    }

    fn take_set(&mut self, set: Option<PuzzleSet>) {
        self.error = set.is_none().then(|| t!("training-set-unread").into());
        self.is_loading = false;
        self.set = set;
    }

    fn take_shipped(&mut self, event: JobEvent<Reply>) -> Effects {
        match event {
            JobEvent::Reply(Reply::Piece(contents, text)) => {
                let id = Id::of_text(&text);
                self.shipped.pieces.push((id.clone(), contents));
                self.shipped_pieces.insert(id, text);
            }
            JobEvent::Reply(_) => {}
            JobEvent::Failed => self.take_set(None),
            JobEvent::Done => {
                self.take_set(Some(self.shipped.clone()));
                return vec![Effect::EndWorker(SLOT.into())];
            }
        }
        Vec::new()
    }

    pub(super) fn stop_looking(&mut self) {
        self.search = None;
        self.shown.clear();
    }
}

impl TrainPage {
    pub(super) fn update_puzzles(&mut self, action: PuzzlesAction, context: &Context) -> Effects {
        let puzzles = &mut self.puzzles;
        let mut effects = Vec::new();
        match action {
            PuzzlesAction::ChooseSet(set) => return puzzles.choose(set),
            PuzzlesAction::SetFilter(filter) => {
                puzzles.choice.filter = filter;
                return vec![puzzles.remember()];
            }
            PuzzlesAction::DismissReport => puzzles.report = None,
            PuzzlesAction::Shipped(event) => effects = puzzles.take_shipped(event),
            PuzzlesAction::Loaded(id, set) if puzzles.choice.set.as_ref() == Some(&id) => {
                puzzles.take_set(set)
            }
            PuzzlesAction::Loaded(..) => {}
            PuzzlesAction::Piece(id, text) => return self.look_in(&id, text.as_deref(), context),
            PuzzlesAction::Importing(event) => return self.take_import(event),
            PuzzlesAction::Earlier(id, set, name) => return self.keep_set(id, set, name),
        }
        // A session may have been started before its set was there.
        let is_waiting = self
            .session
            .as_ref()
            .is_some_and(|it| it.is_of_puzzles() && it.drill.is_none() && !it.is_over);
        match (is_waiting, &self.puzzles.error) {
            (true, Some(_)) => effects.extend(self.give_up_on_puzzles()),
            (true, None) => effects.extend(self.find_puzzle(context)),
            (false, _) => {}
        }
        effects
    }

    /// Rated puzzles come at random. Those without a rating come in their file's order.
    pub(super) fn find_puzzle(&mut self, context: &Context) -> Effects {
        let puzzles = &mut self.puzzles;
        let Some(set) = &puzzles.set else { return puzzles.load() };
        if puzzles.search.is_some() {
            return Vec::new();
        }
        puzzles.search =
            Some(set.pieces_to_search(&puzzles.choice.filter, &mut seeded(context.seed())));
        self.look_further(context)
    }

    fn look_further(&mut self, context: &Context) -> Effects {
        let Some(id) = self.puzzles.search.as_ref().and_then(|pieces| pieces.last()).cloned()
        else {
            self.puzzles.search = None;
            return self.show_drill(None);
        };
        match self.puzzles.shipped_pieces.get(&id).cloned() {
            Some(text) => self.look_in(&id, Some(&text), context),
            None => vec![Effect::read_file(&id.clone(), move |text| {
                Action::Puzzles(PuzzlesAction::Piece(id, text))
            })],
        }
    }

    fn look_in(&mut self, id: &Id, text: Option<&str>, context: &Context) -> Effects {
        let Puzzles { search, choice, shown, .. } = &mut self.puzzles;
        if search.as_mut().and_then(|pieces| pieces.pop_if(|next| next == id)).is_none() {
            return Vec::new();
        }
        let Some(mut piece) = text.and_then(|text| serde_json::from_str::<Vec<Puzzle>>(text).ok())
        else {
            return self.give_up_on_puzzles();
        };
        piece.retain(|puzzle| {
            choice.filter.theme.as_ref().is_none_or(|theme| puzzle.has_theme(theme))
        });
        if piece.iter().any(|puzzle| puzzle.rating.is_some()) {
            piece.shuffle(&mut seeded(context.seed()));
        }
        let untried = piece.into_iter().find_map(|puzzle| {
            let solution = puzzle.solution()?;
            let question = Question::of_puzzle(&solution);
            (self.cards.memory(question).is_none() && shown.insert(question))
                .then(|| Task::Puzzle(puzzle, solution.into()))
        });
        let Some(task) = untried else { return self.look_further(context) };
        *search = None;
        self.show_drill(Drill::begin(task, context))
    }

    fn give_up_on_puzzles(&mut self) -> Effects {
        self.puzzles.take_set(None);
        self.tab = Tab::Puzzles;
        self.end_session()
    }
}
