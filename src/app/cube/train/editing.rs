//! Changing the notebook: marks, algorithms and the user's own sets.

use serde::{Deserialize, Serialize};

use super::deck::{CardId, DeckId};
use super::records::{Note, Notebook, OwnSet, Status};
use super::{Mode, Train};
use crate::app::model::{Context, Effect, Effects};
use crate::app::saved::RowId;
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::cube::algs::Unfit;
use crate::cube::algs::list::{Choices, without_words};

pub enum Edit {
    Mark(CardId, Status),
    OpenCard(Option<CardId>),
    ChooseAlgorithm(CardId, String),
    TypeAlgorithm(String),
    AddAlgorithm,
    /// Opens the dialog on one of the user's sets, or on a new one.
    OpenSet(Option<RowId>),
    /// Opens the dialog on a new set with this list.
    OpenList(String),
    CloseSet,
    NameSet(String),
    TypeSet(String),
    ReadSetAs(Choices),
    SaveSet,
    DeleteSet(RowId),
    Step(Direction),
}

/// The dialog of one case.
pub struct CardForm {
    pub card: CardId,
    pub typed: String,
    /// Why the text was refused. Typing clears it.
    pub error: Option<Unfit>,
}

/// A set being written. It outlasts its dialog and a reload.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SetForm {
    pub is_open: bool,
    pub id: Option<RowId>,
    pub set: OwnSet,
    /// What the dialog held when it was closed without saving.
    unsaved: Vec<(Option<RowId>, OwnSet)>,
}

impl Train {
    pub(super) fn edit(&mut self, edit: Edit, context: &Context) -> Effects<Self> {
        match edit {
            Edit::Mark(card, status) => return self.note(card, |note| note.status = status),
            Edit::OpenCard(card) => {
                self.card_form =
                    card.map(|card| CardForm { card, typed: String::new(), error: None });
            }
            Edit::ChooseAlgorithm(card, text) => {
                return self.note(card, |note| note.algorithm = Some(text));
            }
            Edit::TypeAlgorithm(typed) => {
                if let Some(form) = &mut self.card_form {
                    (form.typed, form.error) = (typed, None);
                }
            }
            Edit::AddAlgorithm => return self.add_algorithm().unwrap_or_default(),
            Edit::OpenSet(id) => self.open_set(id),
            Edit::OpenList(list) => self.open_list(list),
            Edit::CloseSet => self.close_set(),
            Edit::NameSet(name) => self.set_form.set.name = name,
            Edit::TypeSet(list) => self.set_form.set.retype(list),
            Edit::ReadSetAs(choices) => self.set_form.set.choices = choices,
            Edit::SaveSet => return self.save_set(context),
            Edit::DeleteSet(id) => return self.change(|notebook| _ = notebook.sets.remove(&id)),
            Edit::Step(direction) => {
                if let Some(notebook) = self.history.step(direction, self.notebook.clone()) {
                    return self.adopt(notebook);
                }
            }
        }
        Vec::new()
    }

    fn note(&mut self, card: CardId, change: impl FnOnce(&mut Note)) -> Effects<Self> {
        self.change(|notebook| change(notebook.notes.entry(card).or_default()))
    }

    fn change(&mut self, change: impl FnOnce(&mut Notebook)) -> Effects<Self> {
        let mut notebook = self.notebook.clone();
        change(&mut notebook);
        if notebook == self.notebook {
            return Vec::new();
        }
        self.history.record(self.notebook.clone());
        self.adopt(notebook)
    }

    fn adopt(&mut self, notebook: Notebook) -> Effects<Self> {
        let before = std::mem::replace(&mut self.notebook, notebook);
        if before.sets != self.notebook.sets {
            self.deal();
        }
        self.notebook.store_since(&before)
    }

    fn add_algorithm(&mut self) -> Option<Effects<Self>> {
        let form = self.card_form.as_mut()?;
        let card = self.deck.iter().find(|card| card.id == form.card)?;
        form.error = card.check(&form.typed).err();
        if form.error.is_some() {
            return None;
        }
        let typed = std::mem::take(&mut form.typed);
        let (id, text) = (card.id, without_words(&typed));
        Some(self.note(id, |note| {
            note.typed.retain(|known| *known != text);
            note.typed.push(text.clone());
            note.algorithm = Some(text);
        }))
    }

    fn open_set(&mut self, id: Option<RowId>) {
        let form = &mut self.set_form;
        let latest = form.unsaved.iter().rposition(|(drafted, _)| *drafted == id);
        let draft = latest.map(|place| form.unsaved.remove(place));
        let stored = || self.notebook.sets.get(&id?).cloned();
        form.set = draft.map(|(_, set)| set).or_else(stored).unwrap_or_default();
        form.is_open = true;
        form.id = id;
    }

    /// A set that was being written is put aside, and comes back when its dialog is next opened.
    fn open_list(&mut self, list: String) {
        self.close_set();
        self.card_form = None;
        self.set_form.set.list = list;
        self.set_form.is_open = true;
        self.set_form.id = None;
    }

    fn close_set(&mut self) {
        let form = &mut self.set_form;
        let set = std::mem::take(&mut form.set);
        let stored = form.id.and_then(|id| self.notebook.sets.get(&id));
        if std::mem::take(&mut form.is_open) && stored != Some(&set) {
            form.unsaved.push((form.id, set));
        }
    }

    fn save_set(&mut self, context: &Context) -> Effects<Self> {
        let list = self.set_form.set.read();
        if list.error.is_some() || list.cases.is_empty() {
            return Vec::new();
        }
        let (id, mut set) = (self.set_form.id, std::mem::take(&mut self.set_form.set));
        self.set_form.is_open = false;
        set.name = match set.name.trim() {
            "" => {
                let number = self.notebook.sets.len() + usize::from(id.is_none());
                t!("drill-set-default-name", number)
            }
            name => name.into(),
        };
        // Ids that grow with time list the sets in the order in which they were made.
        let id = id.unwrap_or_else(|| context.now << 16 | context.seed() >> 48);
        let mut effects = self.change(|notebook| _ = notebook.sets.insert(id, set));
        effects.push(self.open_deck(DeckId::Own(id)));
        self.mode = Mode::Sheet;
        effects.push(Effect::Announce(t!("drill-set-saved").into()));
        effects
    }
}
