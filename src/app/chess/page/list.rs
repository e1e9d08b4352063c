//! The list of the open collection's games, its selection, and the buttons that act on that.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::app::chess::desk::{At, Desk, Origin};
use crate::app::chess::files::Work;
use crate::app::chess::files::collection::{Key, Shift};
use crate::app::chess::files::export::{Export, ExportEvent};
use crate::app::chess::files::listing::{Listing, View};
use crate::app::chess::files::loader::LoadError;
use crate::app::model::{Context, Effect, map_effects};
use crate::app::words::t;

/// Each copy is stored in the collection's own document, which is written at every change.
const MOST_DUPLICATES: usize = 1000;

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    SetView(View),
    OpenGame(Key),
    Selecting(bool),
    /// With `extends`, every game from the last one that was selected to this one.
    Select {
        game: Key,
        extends: bool,
    },
    SelectAll,
    Edit(Edit),
    ExportAll,
    ExportChosen,
    StopExport,
    Exported(ExportEvent),
}

#[derive(Clone, Debug)]
pub enum Edit {
    Rename(String),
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

#[derive(Default)]
pub struct GameList {
    pub view: View,
    /// `None` unless the user is selecting games. It may have some that the view hides.
    pub selection: Option<Rc<BTreeSet<Key>>>,
    last_selected: Option<Key>,
    /// The serial of the collection that `listing` is about.
    of: Option<u32>,
    /// The number of that collection if it is a growing one, which is always newest first.
    growing: Option<u32>,
    listing: Listing,
    export: Export,
}

impl GameList {
    pub(super) fn new(view: View) -> Self {
        Self { view, ..Self::default() }
    }

    pub fn shown(&self) -> &Rc<Vec<Key>> {
        &self.listing.shown
    }

    /// All the games of a collection in the list's order, if it is the one that is listed.
    pub(super) fn order_of(&self, serial: u32) -> Option<&Rc<Vec<Key>>> {
        (self.of == Some(serial)).then_some(&self.listing.sorted)
    }

    /// The games that the buttons act on: the selected ones that are on show, or else the game on
    /// the board.
    pub fn chosen(&self, desk: &Desk) -> BTreeSet<Key> {
        match &self.selection {
            Some(selection) => {
                self.shown().iter().copied().filter(|key| selection.contains(key)).collect()
            }
            None => {
                desk.collections().listed().and_then(|open| desk.key_in(open)).into_iter().collect()
            }
        }
    }

    /// Games are moved by hand only while the list shows all of them in their own order.
    pub fn can_reorder(&self) -> bool {
        !self.view.is_sorted() && !self.view.is_filtered() && self.has_own_order()
    }

    pub fn has_own_order(&self) -> bool {
        self.growing.is_none()
    }

    pub fn work(&self) -> Option<Work> {
        self.export.work()
    }

    pub(super) fn follow(&mut self, desk: &mut Desk) {
        let serial = desk.collections().listed().map(|open| open.serial);
        let growing =
            desk.collections().listed().filter(|it| it.is_growing()).map(|it| it.number());
        // The view that a reload has brought back is for the first collection that opens.
        if std::mem::replace(&mut self.of, serial).is_some_and(|last| Some(last) != serial) {
            let has_only_grown = growing.is_some() && growing == self.growing;
            let view = if has_only_grown { self.view.clone() } else { View::default() };
            let export = std::mem::take(&mut self.export);
            *self = Self { view, of: serial, export, ..Self::default() };
        }
        self.growing = growing;
        let Some(open) = desk.collections().listed() else { return };
        self.listing.follow(&open.games, &self.view, &desk.state().position(), open.index.as_ref());
        if self.view.is_by_position || self.view.needs_replaying() {
            desk.want_index(open.number());
        }
    }

    pub(super) fn update(&mut self, action: Action, desk: &mut Desk, context: &Context) -> Effects {
        match action {
            Action::SetView(view) => self.view = view,
            Action::OpenGame(game) => {
                if let Some(file) = desk.collections().listed().map(|open| open.number()) {
                    desk.open_game(Origin { file, game }, self.opening_place(desk), context);
                }
            }
            Action::Selecting(is_on) => self.selection = is_on.then(Rc::default),
            Action::Select { game, extends } => self.select(game, extends),
            Action::SelectAll => {
                self.selection = Some(Rc::new(self.shown().iter().copied().collect()))
            }
            Action::Edit(edit) => return self.edit(edit, desk, context).into_iter().collect(),
            Action::ExportAll => return self.start_export(desk, None),
            Action::ExportChosen => return self.start_export(desk, Some(self.chosen(desk))),
            Action::StopExport => return map_effects(self.export.stop(), Action::Exported),
            Action::Exported(event) => {
                return map_effects(self.export.receive(event), Action::Exported);
            }
        }
        Vec::new()
    }

    /// A list of the games that have the position would change if the board left that position.
    fn opening_place(&self, desk: &Desk) -> At {
        if self.view.is_by_position { At::Position(desk.state().position()) } else { At::Start }
    }

    fn select(&mut self, key: Key, extends: bool) {
        let shown = &self.listing.shown;
        let selection = Rc::make_mut(self.selection.get_or_insert_default());
        let row = |key| shown.iter().position(|&it| it == key);
        match self.last_selected.filter(|_| extends).and_then(row).zip(row(key)) {
            Some((from, to)) => selection.extend(&shown[from.min(to)..=from.max(to)]),
            None if selection.remove(&key) => {}
            None => _ = selection.insert(key),
        }
        self.last_selected = Some(key);
    }

    fn start_export(&mut self, desk: &Desk, only: Option<BTreeSet<Key>>) -> Effects {
        let Some(open) = desk.collections().listed() else { return Vec::new() };
        let is_wanted = |key: &Key| only.as_ref().is_none_or(|only| only.contains(key));
        let keys = open.games.order.iter().copied().filter(is_wanted).collect();
        map_effects(self.export.start(open.games.clone(), keys), Action::Exported)
    }

    fn edit(&mut self, edit: Edit, desk: &mut Desk, context: &Context) -> Option<Effect<Action>> {
        let (open, chosen) = (desk.collections().listed()?, self.chosen(desk));
        match edit {
            Edit::Rename(name) if name.trim().is_empty() => {}
            Edit::Rename(name) => desk.rename(name.trim().into()),
            Edit::Duplicate if chosen.len() > MOST_DUPLICATES => {
                return Some(Effect::warn(t!("files-too-many-duplicates", most = MOST_DUPLICATES)));
            }
            Edit::Duplicate if !open.games.has_room_for(chosen.len()) => {
                return Some(Effect::warn(LoadError::NoRoom.nothing_added()));
            }
            Edit::Duplicate => {
                desk.rearrange(&mut |games| _ = games.duplicate(&chosen), context);
                return Some(Effect::Announce(t!("files-duplicated", count = chosen.len())));
            }
            Edit::Shift(_) | Edit::Drag { .. } if !self.can_reorder() => {}
            Edit::Shift(shift) => desk.rearrange(&mut |games| games.shift(&chosen, shift), context),
            Edit::Drag { game, target } => {
                let moved = if chosen.contains(&game) { chosen } else { [game].into() };
                desk.rearrange(&mut |games| games.move_to(&moved, target), context);
            }
            Edit::KeepOrder => {
                desk.rearrange(&mut |games| games.order = self.listing.sorted.clone(), context);
                self.view =
                    View { sort: Default::default(), is_reversed: false, ..self.view.clone() };
            }
            Edit::Delete => {
                desk.delete(
                    open.number(),
                    &chosen,
                    (self.shown(), self.opening_place(desk)),
                    context,
                );
                self.selection = None;
            }
        }
        None
    }
}
