//! The state that importing, the list of games and exporting share.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{import, reading};
use crate::app::chess::files::listing::Order;
use crate::app::chess::files::shelf::{OpenFile, Shelf};
use crate::app::chess::files::{Loaded, Origin};
use crate::chess::game::Game;
use crate::chess::notation::Reading;
use crate::ui::storage;
use crate::ui::widgets::{Icon, error_line, group, icon_button, note_line, progress};

/// The part of the page's saved work that holds the shelf.
const PART: &str = "files";

/// What the components draw.
#[derive(Clone, Default)]
pub(super) struct State {
    pub shelf: Rc<Shelf>,
    /// What long work is under way, and how far it has come.
    pub work: Option<(&'static str, u32)>,
    pub error: Option<String>,
    /// The bytes of the paste field that the error is about.
    pub fault: Option<Range<usize>>,
    pub notes: Vec<String>,
    pub imports: u32,
}

/// Outlives the tabs, so that what was typed in one is still there on coming back.
pub(super) struct Desk {
    state: RefCell<Rc<State>>,
    redraw: UseForceUpdateHandle,
    on_load: RefCell<Callback<Loaded>>,
    /// Counts long tasks; any but the latest stops at its next pause.
    pub task: Cell<u32>,
    pub pasted: RefCell<String>,
    pub query: RefCell<String>,
    pub order: Cell<Order>,
}

impl Desk {
    pub fn state(&self) -> Rc<State> {
        self.state.borrow().clone()
    }

    pub fn update(&self, change: &mut dyn FnMut(&mut State)) {
        let mut state = State::clone(&self.state());
        change(&mut state);
        self.state.replace(Rc::new(state));
        self.redraw.force_update();
    }

    pub fn update_shelf(&self, change: impl FnOnce(&mut Shelf)) {
        let mut shelf = Rc::unwrap_or_clone(self.state().shelf.clone());
        change(&mut shelf);
        self.set_shelf(Rc::new(shelf));
    }

    fn set_shelf(&self, shelf: Rc<Shelf>) {
        if shelf != self.state().shelf {
            self.update(&mut |state| state.shelf = shelf.clone());
        }
    }

    pub fn stop(&self) {
        self.task.update(|task| task + 1);
        self.update(&mut |state| state.work = None);
    }

    pub fn report(&self, error: Option<String>, notes: Vec<String>) {
        self.update(&mut |state| {
            (state.error, state.notes, state.fault) = (error.clone(), notes.clone(), None)
        });
    }

    /// Puts a game on the board, as far as it could be read.
    pub fn show(&self, reading: Reading, origin: Option<Origin>) {
        let error = reading.error.as_ref().map(|error| {
            format!("Line {}, column {}: {}.", error.line, error.column, error.message)
        });
        self.report(error, reading.notes.iter().map(ToString::to_string).collect());
        if let Some(loaded) = Loaded::of(reading, origin) {
            let on_load = self.on_load.borrow().clone();
            on_load.emit(loaded);
        }
    }

    pub fn open_game(&self, file: &OpenFile, game: usize) {
        self.show(file.read(game), Some(Origin { file: file.id, game }));
    }
}

/// A handle on the open files, for the tools' properties.
#[derive(Clone)]
pub struct GameFile {
    pub(super) desk: Rc<Desk>,
    pub(super) state: Rc<State>,
    pub(super) origin: Option<Origin>,
}

impl PartialEq for GameFile {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.origin == other.origin
    }
}

impl GameFile {
    /// Names the file on show.
    pub fn id(&self) -> Option<u32> {
        self.state.shelf.current().map(|file| file.id)
    }

    pub fn game_count(&self) -> usize {
        self.state.shelf.current().map_or(0, |file| file.catalog.len())
    }

    /// Goes up as each import begins, wherever on the page it was dropped or pasted.
    pub fn imports(&self) -> u32 {
        self.state.imports
    }

    /// An action for a button.
    pub(super) fn action(&self, act: fn(&Rc<Desk>)) -> Callback<()> {
        let desk = self.desk.clone();
        Callback::from(move |()| act(&desk))
    }

    /// The progress of long work, with a way to stop it.
    pub(super) fn work(&self) -> Html {
        self.state.work.map_or_else(Html::default, |(label, percent)| {
            let stop = icon_button(Icon::Stop, "Stop").on(self.action(|desk| desk.stop()));
            group(
                "file-work",
                [html! { <span>{label}</span> }, progress(label, Some(percent)), stop],
            )
        })
    }

    /// What the reader had to say about the last game.
    pub(super) fn remarks(&self) -> Html {
        let notes = self.state.notes.iter().map(|note| note_line(note.clone()));
        [error_line(self.state.error.clone())].into_iter().chain(notes).collect()
    }
}

/// Keeps the open files, and in them whatever becomes of `game`, the game on the board.
#[hook]
pub fn use_game_file(
    game: Rc<Game>,
    origin: Option<Origin>,
    on_load: Callback<Loaded>,
) -> GameFile {
    let redraw = use_force_update();
    let desk = use_memo((), |()| Desk {
        state: RefCell::new(Rc::new(State {
            shelf: Rc::new(Shelf::awaiting(storage::resume(PART, Some).unwrap_or_default())),
            ..State::default()
        })),
        redraw,
        on_load: RefCell::default(),
        task: Cell::default(),
        pasted: RefCell::default(),
        query: RefCell::default(),
        order: Cell::default(),
    });
    desk.on_load.replace(on_load);
    let state = desk.state();
    storage::use_autosave(PART, state.shelf.clone(), |shelf| (String::new(), shelf.saved()));

    let own = desk.clone();
    use_effect_with((), move |()| {
        spawn_local(reading::restore(own.clone()));
        let listeners = import::listen_for_drops_and_pastes(&own);
        move || {
            own.task.update(|task| task + 1);
            drop(listeners);
        }
    });
    let own = desk.clone();
    use_effect_with((game, origin, state.shelf.files().len()), move |(game, origin, _)| {
        if let Some(origin) = *origin {
            own.update_shelf(|shelf| shelf.record(origin, game.clone()));
        }
    });
    GameFile { desk, state, origin }
}
