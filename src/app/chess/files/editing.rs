//! Changes to the open collection.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Purpose;
use super::catalog::Catalog;
use super::collection::{Change, Collection, Key, Shift};
use super::loader::{Fault, Input};
use super::opened::Report;
use super::{Action, Effects, Files, Origin, stored};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Command, Item};
use crate::app::undo::{Direction, History};
use crate::chess::game::Game;
use crate::chess::notation::{Reading, read_game, read_games, write_pgn};
use crate::text::{counted, grouped};

/// Each copy is stored in the collection's own document, which is written at every change.
const MOST_DUPLICATES: usize = 1000;

#[derive(Clone, Debug)]
pub enum Edit {
    Rename(String),
    /// Adds the game on the board.
    AddGame,
    Duplicate,
    Shift(Shift),
    /// A game, with any others that are selected, was dragged onto another.
    Drag {
        game: Key,
        target: Key,
    },
    /// Makes the order in which the list is sorted the collection's own.
    KeepOrder,
    Delete,
}

/// Memory keeps the texts of games that have left, so the order is all that Undo needs.
pub struct Arrangement {
    /// Counts as [`Files::id`] does.
    of: u32,
    order: Rc<Vec<Key>>,
    on_board: Option<Origin>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Renames the open collection, and leads to the others.
    Collections,
    New {
        name: String,
    },
    Add {
        text: String,
        report: Report,
    },
    Mend {
        game: Key,
        text: String,
        report: Report,
    },
}

const NO_GAME: &str = "There is no game in this text.";

/// Why a pasted text is not added. One of several games may have a fault, which the list then
/// marks. A lone one is mended where it stands, and words that are no game are never taken for one.
fn refusal_to_add(text: &str) -> Option<Report> {
    let readings: Vec<Reading> = read_games(text).collect();
    let is_refused = |it: &&Reading| it.error.is_some() && (readings.len() == 1 || !it.is_game());
    match readings.iter().find(is_refused) {
        Some(reading) => Some(Report::of_error(reading.error.as_ref())),
        None if readings.iter().any(Reading::is_game) => None,
        None => Some(Report { error: Some(NO_GAME.into()), ..Report::default() }),
    }
}

impl Dialog {
    pub fn add(text: String) -> Self {
        Self::Add { text, report: Report::default() }
    }

    pub fn mend(game: Key, text: String) -> Self {
        let reading = read_game(&text);
        let mut report = Report::of_error(reading.error.as_ref());
        report.error = match Catalog::of(&text).len() {
            0 | 1 if !reading.is_game() => {
                // Without a fault to point at, the text cannot be confirmed.
                report.fault = None;
                report.error.or(Some(NO_GAME.into()))
            }
            1 => report.error,
            games => Some(format!("This text holds {games} games, and must be one.")),
        };
        Self::Mend { game, text, report }
    }

    pub fn with_text(self, text: String) -> Self {
        match self {
            Self::Collections => self,
            Self::New { .. } => Self::New { name: text },
            Self::Add { .. } => Self::add(text),
            Self::Mend { game, .. } => Self::mend(game, text),
        }
    }
}

impl Files {
    /// The games that the list's buttons act on: the selection, or else the game on the board.
    pub fn chosen(&self) -> Rc<BTreeSet<Key>> {
        let on_board = || Rc::new(self.key_on_board().into_iter().collect());
        self.listing.selection.clone().unwrap_or_else(on_board)
    }

    /// Games are moved by hand only while the list shows all of them in their own order.
    pub fn can_reorder(&self) -> bool {
        !self.listing.view.is_sorted() && !self.listing.view.is_filtered()
    }

    /// The user has changed one of the collection's games.
    pub fn record(&mut self, origin: Origin, game: &Game) -> Effects {
        let is_held = self.holds(origin);
        let Some(collection) = self.collection.as_mut().filter(|_| is_held) else {
            return Vec::new();
        };
        Rc::make_mut(collection).record(origin.game, game);
        self.history = History::default();
        let mut effects = self.index.refresh(origin.game, collection);
        effects.extend(self.store());
        effects
    }

    pub(super) fn edit(&mut self, edit: Edit, context: &Context) -> Effects {
        let (chosen, can_reorder) = (self.chosen(), self.can_reorder());
        let Some(collection) = self.collection.as_mut().map(Rc::make_mut) else {
            return Vec::new();
        };
        let mut effects = Vec::new();
        match edit {
            Edit::Rename(name) if name.trim().is_empty() => return effects,
            Edit::Rename(name) => {
                collection.name = name.trim().into();
                // A name that was given in the Library would hide this one.
                effects.push(Effect::run(Command::Rename(
                    Item::Document(collection.id.clone()),
                    String::new(),
                )));
            }
            Edit::AddGame | Edit::Duplicate if !collection.has_room_for(chosen.len().max(1)) => {
                return vec![Effect::warn(format!("Nothing was added: {}.", Fault::NoRoom))];
            }
            Edit::AddGame => {
                let game = collection.add(Change::new(write_pgn(&self.board.game), None));
                self.filed = Some(Origin { file: collection.number, game });
                self.dialog = None;
                effects.push(Effect::notify(format!("Added the game to {}.", collection.name)));
            }
            Edit::Duplicate if chosen.len() > MOST_DUPLICATES => {
                let most = grouped(MOST_DUPLICATES as u64);
                return vec![Effect::warn(format!(
                    "At most {most} games are duplicated at a time."
                ))];
            }
            Edit::Duplicate => {
                let copies = counted(collection.duplicate(&chosen).len(), "game");
                effects.push(Effect::Announce(format!("Duplicated {copies}.")));
            }
            Edit::Shift(_) | Edit::Drag { .. } if !can_reorder => return effects,
            Edit::Shift(shift) => collection.shift(&chosen, shift),
            Edit::Drag { game, target } if chosen.contains(&game) => {
                collection.move_to(&chosen, target);
            }
            Edit::Drag { game, target } => collection.move_to(&[game].into(), target),
            Edit::KeepOrder => {
                collection.order = self.listing.sorted.clone();
                (self.listing.view.sort, self.listing.view.is_reversed) = Default::default();
            }
            Edit::Delete => return self.delete(&chosen, context),
        }
        effects.extend(self.after_rearranging());
        effects
    }

    pub(super) fn confirm_dialog(&mut self, context: &Context) -> Effects {
        match self.dialog.take() {
            Some(Dialog::New { name }) => {
                let name =
                    Some(name.trim()).filter(|it| !it.is_empty()).unwrap_or("New collection");
                let collection =
                    Collection::new(context.new_id(), context.seed() as u32, name.into());
                self.may_be_copied = false;
                let mut effects = self.show_collection(collection, Purpose::Open);
                effects.extend(self.store());
                effects
            }
            Some(Dialog::Add { text, .. }) => match refusal_to_add(&text) {
                Some(report) => {
                    self.dialog = Some(Dialog::Add { text, report });
                    Vec::new()
                }
                None => self.loader.push(Input::Pasted(text), Purpose::Add),
            },
            Some(Dialog::Mend { game, text, report })
                if report.fault.is_some() || report.error.is_none() =>
            {
                let Some(collection) = self.collection.as_mut() else { return Vec::new() };
                let mended = Rc::make_mut(collection).exchange(game, Change::new(text, None));
                self.listing.selection = None;
                let mut effects = vec![Effect::keep_version(&collection.id)];
                effects.extend(self.after_rearranging());
                self.open_game_at(mended, usize::MAX);
                effects
            }
            other => {
                self.dialog = other;
                Vec::new()
            }
        }
    }

    pub fn can_step(&self, direction: Direction) -> bool {
        self.history.can(direction)
    }

    pub(super) fn arrangement(&self) -> Option<Arrangement> {
        let order = self.collection.as_ref()?.order.clone();
        Some(Arrangement { of: self.collections_shown, order, on_board: self.board.origin })
    }

    pub(super) fn note_if_rearranged(&mut self, before: Arrangement) {
        if self.arrangement().is_some_and(|now| now.of == before.of && now.order != before.order) {
            self.history.record(before);
        }
    }

    pub(super) fn step(&mut self, direction: Direction, context: &Context) -> Effects {
        let other = self.arrangement().and_then(|present| self.history.step(direction, present));
        let Some((other, collection)) = other.zip(self.collection.as_mut()) else {
            return Vec::new();
        };
        let before = std::mem::replace(&mut Rc::make_mut(collection).order, other.order);
        let is_present = collection.marks(&collection.order);
        let left: Vec<Key> =
            before.iter().copied().filter(|&key| !is_present[key as usize]).collect();
        let mut effects = match direction {
            _ if left.is_empty() => Vec::new(),
            Direction::Undo if collection.has_copies_of(&left) => Vec::new(),
            // A mended text takes the place of the faulty one again.
            Direction::Redo if before.len() == collection.order.len() => {
                vec![Effect::keep_version(&collection.id)]
            }
            _ => self.move_to_bin(left, context),
        };
        self.listing.selection = None;
        effects.extend(self.after_rearranging());
        effects.extend(self.clear_returned_from_bin());
        match other.on_board.filter(|&it| self.has(it) && self.board.origin != Some(it)) {
            Some(origin) => self.open_game(origin.game),
            None => _ = self.read_game_on_board(),
        }
        effects
    }

    /// Follows a change to which games the collection has, or to their order.
    pub(super) fn after_rearranging(&mut self) -> Effects {
        let mut effects = self.list_afresh();
        if let Some(collection) = &mut self.collection {
            effects.extend(stored::cut_pieces(Rc::make_mut(collection)));
        }
        effects.extend(self.store());
        effects
    }

    fn store(&mut self) -> Effects {
        let Some(collection) = &self.collection else { return Vec::new() };
        self.is_untouched = false;
        let mut effects = vec![Effect::edit(&collection.id, stored::draft(collection))];
        // If another tab has it, the change went to a copy, and a reload must lead there.
        if std::mem::take(&mut self.may_be_copied) {
            let number = collection.number;
            effects.push(Effect::load(&collection.id, move |document| {
                Action::StoredAs(number, document.map(|document| (document.id, document.name)))
            }));
        }
        effects
    }
}
