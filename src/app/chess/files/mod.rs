//! The part of the chess page that takes games in, keeps them in collections, and names openings.
//!
//! The page tells it what is on the board with [`Files::follow`], and takes from it the games that
//! are to go there with [`Files::take_loaded`].

mod browsing;
mod catalog;
pub mod collection;
mod deleting;
mod editing;
pub mod explorer;
mod exporting;
mod importing;
mod index;
pub mod listing;
pub mod loader;
mod naming;
mod opened;
pub mod scrolling;
mod search;
mod source;
mod stored;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::catalog::Column;
use self::collection::{Collection, Key};
use self::deleting::{Binned, Deletion};
use self::editing::Arrangement;
pub use self::editing::{Dialog, Edit};
use self::explorer::{Explorer, Filter};
use self::exporting::Export;
pub use self::importing::LONGEST_IN_FIELD;
use self::importing::PasteField;
use self::index::Index;
use self::listing::{Listing, View};
pub use self::loader::Input;
use self::loader::{Errand, Loader};
use self::naming::Naming;
pub use self::opened::Report;
pub use self::stored::store_new;
use crate::app::model::{Context, Effect, JobEvent, Upload};
use crate::app::saved::Rows;
use crate::app::saved::{Document, Id, Summary, Unreadable};
use crate::app::undo::{Direction, History};
use crate::chess::game::{Game, NodeId};
use crate::chess::openings::Opening;
use crate::chess::training::review::Review;
use crate::chess::{Move, Position};
use crate::jobs::chess::index::Reply;

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    /// One game goes to the board, and several become a collection.
    Import,
    /// It becomes the open collection, however few its games.
    Open,
    /// The collection was open before a reload, and the board already has its game.
    Resume,
    /// Its games go to the end of the open collection.
    Add,
}

impl Errand for Purpose {
    type Action = Action;
    const ONLY_READS: bool = false;

    fn takes_file_alone(self) -> bool {
        self == Self::Import
    }

    fn action(ticket: u32, event: loader::Event) -> Action {
        Action::Loading(ticket, event)
    }
}

/// Which game of which collection is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The collection's number.
    pub file: u32,
    pub game: Key,
}

/// A game for the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    pub game: Game,
    pub origin: Option<Origin>,
    /// How far along the main line to open it, if that is decided here.
    pub ply: Option<usize>,
}

/// What a reload brings back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    collection: Option<Id>,
    view: View,
    filter: Filter,
    pasted: Option<Rc<str>>,
}

impl Saved {
    /// Format 1 had several files open. The one on show opens, and the Library has them all.
    pub fn from_version_1(json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Reference {
            document: Id,
        }
        let first = serde_json::from_str::<Vec<Reference>>(json).ok()?.into_iter().next();
        Some(Self { collection: first.map(|file| file.document), ..Self::default() })
    }
}

/// Long work, and how far it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub label: &'static str,
    pub percent: u32,
}

impl Work {
    pub fn new(label: &'static str, done: usize, all: usize) -> Self {
        Self { label, percent: (done as u64 * 100 / all.max(done).max(1) as u64) as u32 }
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    /// Sets the text of the paste field.
    Type(String),
    Clear,
    Load,
    /// A text was pasted outside the field, or is too long for it.
    Paste(String),
    OpenFiles(Vec<Upload>),
    OpenCollection(Id),
    Close,
    Stop,

    OpenGame(Key),
    /// Opens a game where it has the position on the board.
    OpenGameHere(Key),
    /// Goes on to a game that plays this move from the position on the board.
    FollowMove(Move),
    SetView(View),
    SetFilter(Filter),
    /// The explorer has come into view.
    Explore,
    GoOnIndexing,
    Selecting(bool),
    Select {
        game: Key,
        extends: bool,
    },
    SelectAll,

    Edit(Edit),
    History(Direction),
    Add(Input),
    PutBack(Deletion),
    /// Undoes an addition to the collection that had this [`Files::id`].
    TakeOut(u32, Vec<Key>),
    ExportAll,
    ExportChosen,

    OpenDialog(Option<Dialog>),
    /// Opens the text of the game on the board.
    Mend,
    TypeInDialog(String),
    ConfirmDialog,
    ListLibrary,

    Listed(Vec<Summary>),
    /// What the Library had when the file with this [`Files::id`] was opened.
    ListedBeside(u32, Vec<Summary>),
    Loading(u32, loader::Event),
    Indexed(JobEvent<Reply>),
    Reviews(Rows<Review>),
    Named(JobEvent<Vec<(usize, Opening)>>),
    StoredAs(u32, Option<(Id, Option<String>)>),
    GoOnExporting,
}

struct Board {
    origin: Option<Origin>,
    game: Rc<Game>,
    cursor: NodeId,
    position: Position,
    /// What the reader had to say about it, if it is a game of the collection.
    report: Report,
    is_unreadable: bool,
}

impl Default for Board {
    fn default() -> Self {
        let (origin, game, position, report, is_unreadable) = Default::default();
        Self { origin, game, cursor: NodeId::ROOT, position, report, is_unreadable }
    }
}

#[derive(Default)]
pub struct Files {
    pub field: PasteField,
    imports: u32,
    loader: Loader<Purpose>,
    export: Option<Export>,

    pub collection: Option<Rc<Collection>>,
    collections_shown: u32,
    /// The collection that was open before a reload, until it is back.
    awaited: Option<Id>,
    /// The game and ply that a link asks for, until its collection is there.
    linked: Option<(Key, usize)>,
    /// It came from storage, where another tab may have had it first, and is not yet changed.
    may_be_copied: bool,
    /// It is a file that has just come in, and is not yet changed.
    is_untouched: bool,
    /// What this visit has moved to the bin, and has not taken back.
    binned: Vec<Binned>,
    /// The changes to the list since a game was last edited, which Undo takes back first.
    history: History<Arrangement>,
    pub listing: Listing,
    pub index: Index,
    pub explorer: Explorer,
    pub naming: Naming,
    pub dialog: Option<Dialog>,
    library: Vec<Summary>,

    board: Board,
    loaded: Option<Loaded>,
    filed: Option<Origin>,
}

/// What the page asks of this part.
impl Files {
    pub fn restore(saved: Saved) -> (Self, Effects) {
        let Saved { collection, view, filter, pasted } = saved;
        let mut files = Self {
            field: pasted.map(PasteField::checked).unwrap_or_default(),
            awaited: collection.clone(),
            listing: Listing::new(view),
            explorer: Explorer::new(filter),
            ..Self::default()
        };
        let load = collection.map(|id| files.loader.push(Input::Stored(id), Purpose::Resume));
        (files, load.unwrap_or_default())
    }

    /// Opens a collection that was chosen in the Library or, at a game and ply, by a link.
    pub fn resume(
        document: &Document,
        linked: Option<(Key, usize)>,
    ) -> Result<(Self, Effects), Unreadable> {
        document.read::<stored::Stored>()?;
        let mut files = Self { linked, ..Self::default() };
        let effects = files.loader.push(Input::Stored(document.id.clone()), Purpose::Open);
        Ok((files, effects))
    }

    pub fn saved(&self) -> Saved {
        Saved {
            collection: self.collection.as_ref().map(|it| it.id.clone()).or(self.awaited.clone()),
            view: self.listing.view.clone(),
            filter: self.explorer.filter.clone(),
            pasted: self.field.unspent().cloned(),
        }
    }

    /// Goes up as each import begins, wherever on the page it was dropped or pasted.
    pub fn imports(&self) -> u32 {
        self.imports
    }

    /// Another number each time that a collection is opened.
    pub fn id(&self) -> Option<u32> {
        self.collection.as_ref().map(|_| self.collections_shown)
    }

    /// Also while a collection is coming back after a reload, so that the page keeps its layout.
    pub fn is_open(&self) -> bool {
        self.collection.is_some() || self.awaited.is_some()
    }

    pub fn game_count(&self) -> usize {
        self.collection.as_ref().map_or(0, |collection| collection.order.len())
    }

    /// Whether the Import tab has something to show.
    pub fn needs_attention(&self) -> bool {
        self.is_importing() || !self.field.report.is_empty() || self.field.unspent().is_some()
    }

    /// Whether changes to that game go to the collection. A text that could not be read at all is
    /// not replaced by moves on its empty board.
    pub fn holds(&self, origin: Origin) -> bool {
        self.has(origin) && !(self.board.origin == Some(origin) && self.board.is_unreadable)
    }

    /// The document that holds the changes to that game.
    pub fn document_of(&self, origin: Origin) -> Option<&Id> {
        self.collection.as_ref().filter(|_| self.holds(origin)).map(|collection| &collection.id)
    }

    pub fn take_loaded(&mut self) -> Option<Loaded> {
        self.loaded.take()
    }

    /// The game on the board has been added to the collection, and belongs there from now on.
    pub fn take_filed(&mut self) -> Option<Origin> {
        self.filed.take()
    }

    /// Takes note of what is on the board. It is cheap when nothing has changed.
    pub fn follow(&mut self, origin: Option<Origin>, game: &Rc<Game>, cursor: NodeId) -> Effects {
        if std::mem::replace(&mut self.board.origin, origin) != origin {
            self.read_game_on_board();
        }
        if Rc::ptr_eq(game, &self.board.game) && cursor == self.board.cursor {
            return Vec::new();
        }
        if !Rc::ptr_eq(game, &self.board.game) && self.key_on_board().is_none() {
            self.history = History::default();
        }
        (self.board.game, self.board.cursor) = (game.clone(), cursor);
        let position = game.position(cursor);
        if std::mem::replace(&mut self.board.position, position) != position {
            self.look_at_position();
        }
        self.naming.follow(game, cursor)
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Effects {
        let is_undoable = !matches!(action, Action::History(_) | Action::PutBack(_));
        let before = self.arrangement().filter(|_| is_undoable);
        let effects = self.handle(action, context);
        before.into_iter().for_each(|before| self.note_if_rearranged(before));
        effects
    }

    fn handle(&mut self, action: Action, context: &Context) -> Effects {
        match action {
            Action::Type(text) => self.field.type_in(text),
            Action::Clear => self.field = PasteField::default(),
            Action::Load => return self.import_text(&self.field.text.clone(), context),
            Action::Paste(text) => return self.import_text(&text, context),
            Action::OpenFiles(uploads) => return self.import_files(uploads),
            Action::OpenCollection(id) => {
                self.dialog = None;
                return self.loader.push(Input::Stored(id), Purpose::Open);
            }
            Action::Close => return self.close(),
            Action::Stop => return self.stop(),

            Action::OpenGame(key) => self.open_game(key),
            Action::OpenGameHere(key) => self.open_game_where(key, None),
            Action::FollowMove(played) => {
                let row = self.explorer.continuations.iter().find(|row| row.played == played);
                if let Some(example) = row.map(|row| row.example) {
                    self.open_game_where(example, Some(played));
                }
            }
            Action::SetView(view) => return self.set_view(view),
            Action::SetFilter(filter) => self.set_filter(filter),
            Action::Explore => return self.explore(),
            Action::GoOnIndexing => {
                self.index.is_halted = false;
                return self.explore();
            }
            Action::Selecting(is_on) => self.listing.selection = is_on.then(Rc::default),
            Action::Select { game, extends } => self.listing.select(game, extends),
            Action::SelectAll => {
                self.listing.selection =
                    Some(Rc::new(self.listing.shown.iter().copied().collect()));
            }

            Action::Edit(edit) => return self.edit(edit, context),
            Action::History(direction) => return self.step(direction, context),
            Action::Add(input) => {
                self.dialog = None;
                return self.loader.push(input, Purpose::Add);
            }
            Action::PutBack(deletion) => return self.put_back(deletion),
            Action::TakeOut(id, keys) if Some(id) == self.id() => {
                return self.delete(&keys.into_iter().collect(), context);
            }
            Action::TakeOut(..) => return vec![Effect::notify("That collection has been closed.")],
            Action::ExportAll => return self.start_export(|_| true),
            Action::ExportChosen => {
                let chosen = self.chosen();
                return self.start_export(|key| chosen.contains(key));
            }
            Action::GoOnExporting => return self.go_on_exporting(),

            Action::OpenDialog(dialog) => self.dialog = dialog,
            Action::Mend => {
                let game = self.key_on_board().zip(self.collection.as_ref());
                self.dialog = game.map(|(key, games)| Dialog::mend(key, games.text_to_mend(key)));
            }
            Action::TypeInDialog(text) => {
                self.dialog = self.dialog.take().map(|it| it.with_text(text))
            }
            Action::ConfirmDialog => return self.confirm_dialog(context),
            Action::ListLibrary => return vec![Effect::list(Action::Listed)],

            Action::Listed(library) => self.library = library,
            Action::ListedBeside(id, library) => {
                self.library = library;
                return if Some(id) == self.id() { self.name_apart(context) } else { Vec::new() };
            }
            Action::Loading(ticket, event) => {
                let (mut effects, finished) = self.loader.receive(ticket, event);
                effects.extend(finished.map(|it| self.arrive(it, context)).unwrap_or_default());
                effects.extend(self.loader.start_next());
                return effects;
            }
            Action::Indexed(event) => return self.take_index(event),
            Action::Reviews(Rows { rows, .. }) => {
                if let Some(collection) = self.collection.as_mut().filter(|_| !rows.is_empty()) {
                    let sides = rows.into_iter().map(|(id, review)| (id, review.sides));
                    Rc::make_mut(collection).reviews = Rc::new(sides.collect());
                }
            }
            Action::Named(event) => self.naming.receive(event),
            Action::StoredAs(number, stored) => {
                let open = self.collection.as_mut().filter(|it| it.number == number);
                if let Some((open, (id, name))) = open.zip(stored).filter(|it| it.0.id != it.1.0) {
                    let open = Rc::make_mut(open);
                    (open.id, open.name) = (id, name.unwrap_or(open.name.clone()));
                    // The other tab may have deleted games since, and so let go of their pieces.
                    return stored::store_files(open);
                }
            }
        }
        Vec::new()
    }

    fn stop(&mut self) -> Effects {
        if self.loader.purpose().is_some() {
            self.awaited = None;
            return self.loader.stop();
        }
        if self.export.take().is_some() { Vec::new() } else { self.index.halt() }
    }

    fn start_export(&mut self, is_wanted: impl Fn(&Key) -> bool) -> Effects {
        let Some(collection) = self.collection.clone() else { return Vec::new() };
        let keys: Vec<Key> = collection.order.iter().copied().filter(is_wanted).collect();
        self.export = (!keys.is_empty()).then(|| Export::new(collection, keys));
        self.go_on_exporting()
    }

    fn go_on_exporting(&mut self) -> Effects {
        let (export, effects) = self.export.take().map(Export::advance).unwrap_or_default();
        self.export = export;
        effects
    }
}
