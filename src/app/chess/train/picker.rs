//! The dialog that takes a file, a paste or something of the Library, and what becomes of it.

use std::rc::Rc;

use super::puzzles::Offer;
use super::repertoires::{RepertoiresAction, example};
use super::sources::{Finished, Purpose, side_of_games};
use super::wording::i_play;
use super::{Action, Effects, Tab, TrainPage};
use crate::app::chess::files::loader::say_reopened;
use crate::app::chess::files::{self, Input, Work};
use crate::app::chess::sites::link::LinkFetcher;
use crate::app::chess::wording::side_key;
use crate::app::model::{Context, Effect};
use crate::app::saved::{Id, Kind, Place, Shelf, Summary};
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::chess::Color;
use crate::chess::notation::split_games;
use crate::jobs::chess::puzzles::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Games,
    Repertoire(Color),
    Puzzles,
}

#[derive(Clone, Debug)]
pub enum PickerAction {
    Open(Wanted),
    ChooseSide(Color),
    Close,
    Type(String),
    UseText,
    UseExample,
    Use(Input),
    ChoosePart(Part),
    UsePart,
    DropPart,
    Stop,
}

#[derive(Default)]
pub struct Picker {
    pub wanted: Option<Wanted>,
    /// It outlives the dialog, and a reload, until it has been used.
    pub text: String,
    /// Files that were dropped on the page, for the user to choose from. Those with games are all
    /// taken in turn.
    pub files: Vec<Upload>,
    pub error: Option<String>,
    /// A table of puzzles, of which the user is to choose a part.
    pub offer: Option<Offer>,
    pub(super) is_busy: bool,
    pub(super) link: LinkFetcher<Action>,
    /// Until the user chooses a repertoire's side, its text may say which it is.
    is_side_chosen: bool,
    /// The text is stored as the place in this document.
    id: Option<Id>,
}

impl Picker {
    pub(super) fn new(id: Id, place: &Place) -> Self {
        Self { id: Some(id), text: place.read().unwrap_or_default(), ..Self::default() }
    }

    fn close(&mut self) {
        self.wanted = None;
        self.files.clear();
        self.offer = None;
    }

    fn offer_side_of_text(&mut self) {
        if let (Some(Wanted::Repertoire(color)), false) = (&mut self.wanted, self.is_side_chosen) {
            let games = split_games(&self.text, 0).map(|bytes| &self.text[bytes]);
            *color = side_of_games(games).unwrap_or(*color);
        }
    }

    fn set_text(&mut self, text: String) -> Effects {
        self.text = text;
        self.offer = None;
        self.error = None;
        self.offer_side_of_text();
        self.id.iter().map(|id| Effect::store_place(id, self.text.clone())).collect()
    }
}

impl TrainPage {
    /// How far the chosen input has been read.
    pub fn picker_work(&self) -> Option<Work> {
        let work = self.picker.link.work().or_else(|| self.puzzles.work());
        work.or_else(|| self.sources.work()).filter(|_| self.picker.is_busy)
    }

    /// The Library's documents of these kinds, newest first.
    pub fn stored<'a>(&'a self, kinds: &'a [Kind]) -> impl Iterator<Item = &'a Summary> {
        self.library.iter().filter(|it| {
            kinds.contains(&it.kind) && matches!(it.shelf, Shelf::Saved | Shelf::Recent)
        })
    }

    pub(super) fn pick(&mut self, action: PickerAction) -> Effects {
        match action {
            PickerAction::Open(wanted) if !self.picker.is_busy => {
                self.picker.wanted = Some(wanted);
                self.picker.error = None;
                self.picker.offer = None;
                self.picker.is_side_chosen = false;
                self.picker.offer_side_of_text();
                return vec![Effect::list(Action::Listed)];
            }
            PickerAction::ChooseSide(color) if !self.picker.is_busy => {
                self.picker.wanted = Some(Wanted::Repertoire(color));
                self.picker.is_side_chosen = true;
            }
            PickerAction::Open(_) | PickerAction::ChooseSide(_) => {}
            PickerAction::Close => {
                self.picker.close();
                return self.stop_picking();
            }
            PickerAction::Type(text) => return self.picker.set_text(text),
            PickerAction::UseText => {
                return self.use_input(Input::Pasted(self.picker.text.clone()));
            }
            PickerAction::UseExample => {
                self.picker.wanted = Some(Wanted::Repertoire(Color::White));
                return self.use_input(Input::Pasted(example::pgn()));
            }
            PickerAction::Use(input) => return self.use_input(input),
            PickerAction::ChoosePart(part) if let Some(offer) = &mut self.picker.offer => {
                offer.choose(part);
                self.picker.error = None;
            }
            PickerAction::UsePart
                if let Some(offer) = self.picker.offer.clone().filter(|_| !self.picker.is_busy) =>
            {
                self.picker.is_busy = true;
                self.picker.error = None;
                return self.puzzles.import_part(offer);
            }
            PickerAction::DropPart if !self.picker.is_busy => {
                self.picker.offer = None;
                self.picker.error = None;
            }
            PickerAction::ChoosePart(_) | PickerAction::UsePart | PickerAction::DropPart => {}
            PickerAction::Stop => return self.stop_picking(),
        }
        Vec::new()
    }

    fn use_input(&mut self, input: Input) -> Effects {
        let Some(wanted) = self.picker.wanted.filter(|_| !self.picker.is_busy) else {
            return Vec::new();
        };
        self.picker.is_busy = true;
        self.picker.error = None;
        self.picker.offer = None;
        match (wanted, input) {
            (Wanted::Games, input) => {
                if let Input::File(file) = &input {
                    self.picker.files.retain(|it| !Rc::ptr_eq(&it.contents, &file.contents));
                }
                self.sources.load(input, Purpose::NewGames)
            }
            (Wanted::Repertoire(color), input) if self.picker.is_side_chosen => {
                self.sources.load(input, Purpose::NewRepertoire(color))
            }
            (Wanted::Repertoire(color), input) => {
                self.sources.load(input, Purpose::NewRepertoireOrOriented(color))
            }
            (Wanted::Puzzles, Input::File(upload)) => self.import_puzzles(upload),
            (Wanted::Puzzles, _) => {
                self.import_puzzles(Upload::of_bytes(t!("training-pasted-set"), &*self.picker.text))
            }
        }
    }

    fn stop_picking(&mut self) -> Effects {
        if !std::mem::take(&mut self.picker.is_busy) {
            return Vec::new();
        }
        let mut effects = self.sources.stop();
        effects.extend(self.puzzles.stop_importing());
        effects.extend(self.picker.link.stop());
        // What an earlier visit chose may have been waiting in the same queue.
        effects.extend(self.games.load(&mut self.sources));
        effects.extend(self.repertoires.load(&mut self.sources));
        effects
    }

    /// Closes the dialog on the tab that has the new material, or shows why there is none.
    pub(super) fn end_picking(&mut self, outcome: Result<Tab, String>) -> Effects {
        let mut effects = vec![Effect::list(Action::Listed)];
        self.picker.is_busy = false;
        match outcome {
            Ok(tab) => {
                self.picker.close();
                self.tab = tab;
                effects.extend(self.picker.set_text(String::new()));
            }
            Err(error) => self.picker.error = Some(error),
        }
        effects
    }

    /// Says so when a file has overruled the side that the dialog showed.
    fn offer_other_side(&self, color: Color) -> Option<Effect<Action>> {
        let is_overruled = self.picker.wanted == Some(Wanted::Repertoire(!color));
        let id = self.repertoires.wanted.filter(|_| is_overruled)?;
        Some(Effect::offer(
            t!("training-side-from-games", side = side_key(color)),
            i_play(!color),
            Action::Repertoires(RepertoiresAction::SetSide(id, !color)),
        ))
    }

    pub(super) fn take_source(
        &mut self,
        (purpose, source): Finished,
        context: &Context,
    ) -> Effects {
        let mut effects = match &source {
            // They become a part of My games, and no collection of their own.
            _ if purpose == Purpose::NewGames => Vec::new(),
            Ok(source) if source.is_unstored => {
                files::store_new(&source.collection, source.is_file)
            }
            Ok(source) if source.is_file => vec![say_reopened(&source.collection)],
            _ => Vec::new(),
        };
        effects.extend(match (purpose, source) {
            (Purpose::EarlierGames, source) => self.games.take_earlier(source, context),
            (Purpose::Repertoire(id, _), source) => {
                self.repertoires.resume(id, source);
                Vec::new()
            }
            (_, Err(error)) => return self.end_picking(Err(error)),
            (Purpose::NewGames, Ok(source)) => self.games.add(&source, context),
            (
                Purpose::NewRepertoire(color) | Purpose::NewRepertoireOrOriented(color),
                Ok(source),
            ) => {
                let mut effects = self.repertoires.add(color, source, context);
                effects.extend(self.offer_other_side(color));
                effects
            }
        });
        if purpose == Purpose::NewGames && !self.picker.files.is_empty() {
            self.picker.is_busy = false;
            effects.extend(self.use_input(Input::File(self.picker.files[0].clone())));
        } else if purpose.is_new() {
            let tab = if purpose == Purpose::NewGames { Tab::Mistakes } else { Tab::Repertoire };
            effects.extend(self.end_picking(Ok(tab)));
        }
        effects
    }
}
