//! Brings games and collections to the desk: from the paste field, a link, files or the Library.

use super::paste_field::{LONGEST_IN_FIELD, PasteField};
use super::place::FilesPlace;
use crate::app::chess::desk::{At, Desk, Origin, Storage};
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::loader::{
    self, Finished, LoadError, LoadPurpose, Loaded, Loader, Text, say_reopened,
};
use crate::app::chess::files::opened::Opened;
use crate::app::chess::files::stored::{self, Stored};
use crate::app::chess::files::{Input, Report, Work};
use crate::app::chess::sites::Heard;
use crate::app::chess::sites::link::{Fetched, Link, LinkFetcher};
use crate::app::chess::study::{GameState, Study};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Id, Kind, Shelf, Summary};
use crate::app::upload::Upload;
use crate::app::words::{Worded, t};
use crate::chess::catalog::Catalog;

type Effects = Vec<Effect<Action>>;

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
    Add(Input),
    /// Has the explorer read this collection, or else whichever is open.
    Explore(Option<Id>),
    Stop,
    ListLibrary,

    Listed(Vec<Summary>),
    /// What the Library had when the file with this number was opened.
    ListedBeside(u32, Vec<Summary>),
    Loading(u32, loader::Event),
    Heard(Heard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// One game goes to the board, and several become a collection.
    Import,
    /// It becomes the open collection, however few its games, perhaps at a game and a ply.
    Open(Option<(Key, usize)>),
    /// It was open before a reload, and the board already has its game.
    Resume,
    /// It was closed before a reload, while the board had one of its games.
    Home,
    Explore,
    /// Its games go to the end of the open collection.
    Add,
}

impl LoadPurpose for Purpose {
    type Action = Action;
    const ONLY_READS: bool = false;

    fn takes_file_alone(self) -> bool {
        self == Self::Import
    }

    fn action(ticket: u32, event: loader::Event) -> Action {
        Action::Loading(ticket, event)
    }
}

#[derive(Default)]
pub struct Importer {
    pub field: PasteField,
    loader: Loader<Purpose>,
    link: LinkFetcher<Action>,
    library: Vec<Summary>,
    /// Goes up as each import begins, wherever on the page it was dropped or pasted.
    pub imports: u32,
    /// Goes up as each collection is opened.
    pub openings: u32,
}

impl Importer {
    pub(super) fn restore(place: &FilesPlace) -> (Self, Effects) {
        let field = place.pasted.clone().map(PasteField::checked).unwrap_or_default();
        let (mut importer, mut effects) = (Self { field, ..Self::default() }, Vec::new());
        for (id, purpose) in [
            (&place.collection, Purpose::Resume),
            (&place.home, Purpose::Home),
            (&place.explored, Purpose::Explore),
        ] {
            if let Some(id) = id {
                effects.extend(importer.loader.push(Input::Stored(id.clone()), purpose));
            }
        }
        (importer, effects)
    }

    pub(super) fn open_linked(&mut self, id: &Id, game: Option<(Key, usize)>) -> Effects {
        self.loader.push(Input::Stored(id.clone()), Purpose::Open(game))
    }

    /// The collection that is on its way for this purpose.
    pub fn awaited(&self, purpose: Purpose) -> Option<&Id> {
        self.loader.awaited().filter(|&(_, it)| it == purpose).last().map(|(id, _)| id)
    }

    pub fn is_resuming(&self) -> bool {
        self.awaited(Purpose::Resume).is_some()
    }

    pub fn is_importing(&self) -> bool {
        self.loader.purpose() == Some(Purpose::Import) || self.link.work().is_some()
    }

    /// Whether the Import tab has something to show.
    pub fn needs_attention(&self) -> bool {
        self.is_importing() || !self.field.report.is_empty() || self.field.unsaved_text().is_some()
    }

    pub fn work(&self) -> Option<Work> {
        self.link.work().or_else(|| self.loader.work())
    }

    /// The Library's documents of a kind, as last listed.
    pub fn stored(&self, kind: Kind) -> impl Iterator<Item = &Summary> {
        let is_wanted = move |it: &&Summary| {
            it.kind == kind && matches!(it.shelf, Shelf::Saved | Shelf::Recent)
        };
        self.library.iter().filter(is_wanted)
    }

    pub(super) fn update(&mut self, action: Action, desk: &mut Desk, context: &Context) -> Effects {
        match action {
            Action::Type(text) => self.field.type_in(text),
            Action::Clear => {
                self.field = PasteField::default();
                return self.link.stop();
            }
            Action::Load => return self.import_text(self.field.text.to_string(), desk, context),
            Action::Paste(text) => return self.import_text(text, desk, context),
            Action::OpenFiles(uploads) => return self.import_files(uploads),
            Action::OpenCollection(id) => {
                return self.fetch(id, Purpose::Open(None), desk, context);
            }
            Action::Close => return self.close(desk),
            Action::Add(input) => return self.loader.push(input, Purpose::Add),
            Action::Explore(Some(id)) => return self.fetch(id, Purpose::Explore, desk, context),
            Action::Explore(None) => {
                desk.explore(None);
                if self.loader.purpose() == Some(Purpose::Explore) {
                    return self.loader.stop();
                }
            }
            Action::Stop if self.link.work().is_some() => return self.link.stop(),
            Action::Stop => return self.loader.stop(),
            Action::ListLibrary => return vec![Effect::list(Action::Listed)],
            Action::Listed(library) => self.library = library,
            Action::ListedBeside(number, library) => {
                self.library = library;
                return self.name_apart(number, desk).into_iter().collect();
            }
            Action::Loading(ticket, event) => {
                let (mut effects, finished) = self.loader.receive(ticket, event);
                if let Some(finished) = finished {
                    effects.extend(self.take(finished, desk, context));
                }
                effects.extend(self.loader.start_next());
                return effects;
            }
            Action::Heard(heard) => {
                let mut effects = Vec::new();
                match self.link.hear(heard, &mut effects, context) {
                    Some(Ok(fetched)) => effects.extend(self.take_fetched(fetched, desk, context)),
                    Some(Err(error)) => self.field.report = Report::saying(error),
                    None => {}
                }
                return effects;
            }
        }
        Vec::new()
    }

    fn begin_import(&mut self) {
        self.imports += 1;
        self.field.report = Report::default();
    }

    fn fetch_link(&mut self, link: Link, context: &Context) -> Effects {
        let mut effects = Vec::new();
        let action = |_, heard| Action::Heard(heard);
        if let Err(error) = self.link.start(link, action, &mut effects, context) {
            self.field.report = Report::saying(error);
        }
        effects
    }

    fn take_fetched(
        &mut self,
        mut fetched: Fetched,
        desk: &mut Desk,
        context: &Context,
    ) -> Effects {
        let mut effects: Effects = fetched.warning.take().map(Effect::warn).into_iter().collect();
        if Link::read(&self.field.text).is_some() {
            self.field = PasteField::default();
        }
        let [pgn] = &fetched.games[..] else {
            effects.extend(self.loader.push(fetched.into_input(), Purpose::Import));
            return effects;
        };
        let opened = self.field.take_lone_game(&Catalog::single(pgn.clone()));
        if let Some(Opened { game, .. }) = opened.filter(|opened| !opened.is_unreadable()) {
            let mut study =
                Study::new(GameState::new(game).at_ply(fetched.ply.unwrap_or(usize::MAX)));
            study.flipped = fetched.is_from_black;
            desk.open(study, context);
        }
        effects
    }

    fn import_text(&mut self, text: String, desk: &mut Desk, context: &Context) -> Effects {
        self.begin_import();
        if let Some(link) = Link::read(&text) {
            self.field = PasteField::unchecked(&text);
            return self.fetch_link(link, context);
        }
        let mut effects = self.link.stop();
        if text.len() > LONGEST_IN_FIELD {
            effects.extend(self.loader.push(Input::Pasted(text), Purpose::Import));
            return effects;
        }
        self.field = PasteField::unchecked(&text);
        let loaded = Loaded::Text(Text::of(Catalog::of(&text)));
        effects.extend(self.take((Purpose::Import, Ok(loaded)), desk, context));
        effects
    }

    /// Several files become one new collection, even if the Library has the first by itself.
    fn import_files(&mut self, uploads: Vec<Upload>) -> Effects {
        self.begin_import();
        let first = if uploads.len() > 1 { Purpose::Open(None) } else { Purpose::Import };
        let purposes = [first].into_iter().chain(std::iter::repeat(Purpose::Add));
        let stop = self.link.stop();
        let push = |(upload, purpose)| self.loader.push(Input::File(upload), purpose);
        stop.into_iter().chain(uploads.into_iter().zip(purposes).flat_map(push)).collect()
    }

    /// Loads a stored collection, unless the desk has it already.
    fn fetch(&mut self, id: Id, purpose: Purpose, desk: &mut Desk, context: &Context) -> Effects {
        let Some(open) = desk.collections().by_id(&id) else {
            return self.loader.push(Input::Stored(id), purpose);
        };
        self.put_to_use(open.number(), purpose, desk, context);
        Vec::new()
    }

    fn close(&mut self, desk: &mut Desk) -> Effects {
        let Some(Collection { id, name, .. }) = desk.collections().listed().map(|it| &*it.games)
        else {
            return Vec::new();
        };
        let reopen = Action::OpenCollection(id.clone());
        let mut effects = vec![Effect::offer(t!("files-closed", name), t!("common-undo"), reopen)];
        desk.list(None);
        if self.loader.purpose() == Some(Purpose::Add) {
            effects.extend(self.loader.stop());
        }
        effects
    }
}

/// What becomes of that which has loaded.
impl Importer {
    fn take(
        &mut self,
        (purpose, loaded): Finished<Purpose>,
        desk: &mut Desk,
        context: &Context,
    ) -> Effects {
        let outcome = loaded.and_then(|loaded| match (loaded, purpose) {
            (Loaded::Text(text), _) => self.take_text(text, purpose, desk, context),
            (Loaded::Collection(other), Purpose::Add) => {
                desk.append(&other, context).map(|()| Vec::new())
            }
            (Loaded::Collection(collection), _) => {
                Ok(self.take_stored(collection, purpose, desk, context))
            }
            (Loaded::Reopened(collection), _) => {
                let mut effects = vec![say_reopened(&collection)];
                effects.extend(self.take_stored(collection, purpose, desk, context));
                Ok(effects)
            }
            (Loaded::WithoutFiles(..), Purpose::Add | Purpose::Home | Purpose::Explore) => {
                Err(LoadError::NotStored)
            }
            (Loaded::WithoutFiles(id, stored), _) => {
                Ok(self.rescue_changes(&id, stored, desk, context))
            }
        });
        outcome.unwrap_or_else(|error| self.report(error, purpose))
    }

    fn report(&mut self, error: LoadError, purpose: Purpose) -> Effects {
        let (cause, mut effects) = (error.words(), Vec::new());
        let warning = match purpose {
            Purpose::Import => {
                self.field.report = Report::saying(t!("files-nothing-loaded", cause));
                return effects;
            }
            // Its game is listed by itself once it is changed.
            Purpose::Home => return effects,
            Purpose::Add => error.nothing_added(),
            Purpose::Resume => t!("files-closed-by-error", cause),
            Purpose::Explore => t!("files-nothing-opened", cause),
            Purpose::Open(_) => {
                // The files behind it were meant for this collection, and not for the open one.
                effects = self.loader.stop();
                t!("files-nothing-opened", cause)
            }
        };
        effects.push(Effect::warn(warning));
        effects
    }

    fn take_stored(
        &mut self,
        mut collection: Collection,
        purpose: Purpose,
        desk: &mut Desk,
        context: &Context,
    ) -> Effects {
        let (number, mut effects) = (collection.number, Vec::new());
        if desk.collections().by_id(&collection.id).is_none() {
            effects = stored::cut_out_leftovers(&mut collection);
            desk.adopt(collection, Storage::Read, context);
        }
        self.put_to_use(number, purpose, desk, context);
        effects
    }

    fn take_text(
        &mut self,
        text: Text,
        purpose: Purpose,
        desk: &mut Desk,
        context: &Context,
    ) -> Result<Effects, LoadError> {
        let catalog = &text.source.catalog;
        if purpose == Purpose::Import
            && let Some(opened) = self.field.take_lone_game(catalog)
        {
            if !opened.is_unreadable() {
                desk.open(Study::new(GameState::new(opened.game)), context);
            }
            return Ok(Vec::new());
        }
        if !catalog.has_game() {
            return Err(LoadError::NoGame);
        }
        self.field.note_loaded(catalog.text());
        let (is_file, is_untouched) = (text.name.is_some(), text.id.is_some());
        let collection = text.into_collection(context);
        let mut effects = stored::store_files(&collection);
        if purpose == Purpose::Add {
            return desk.append(&collection, context).map(|()| effects);
        }
        // A paste is like a link: the Library lists it once it has been changed.
        let write = if is_file { Effect::edit } else { Effect::store_unlisted };
        let (draft, storage) = match stored::draft(&collection) {
            draft if is_untouched => (draft.untouched(), Storage::Untouched),
            draft => (draft, Storage::Written),
        };
        effects.push(write(&collection.id, draft));
        let number = desk.adopt(collection, storage, context);
        self.put_to_use(number, purpose, desk, context);
        if is_file {
            effects.push(Effect::list(move |list| Action::ListedBeside(number, list)));
        }
        Ok(effects)
    }

    /// The document stays as it is, since storage may only be failing for now.
    fn rescue_changes(
        &mut self,
        id: &Id,
        stored: Stored,
        desk: &mut Desk,
        context: &Context,
    ) -> Effects {
        let name = stored.name.clone();
        let changes = stored.changes_alone(Id::of_text(&format!("changes to {id}")));
        if changes.order.is_empty() {
            return vec![Effect::warn(t!("files-text-lost", name))];
        }
        let store = Effect::edit(&changes.id, stored::draft(&changes));
        let number = desk.adopt(changes, Storage::Written, context);
        self.put_to_use(number, Purpose::Resume, desk, context);
        vec![Effect::warn(t!("files-text-lost-changes-kept", name)), store]
    }

    fn put_to_use(&mut self, number: u32, purpose: Purpose, desk: &mut Desk, context: &Context) {
        let linked = match purpose {
            Purpose::Home | Purpose::Add => return,
            Purpose::Explore => return desk.explore(Some(number)),
            Purpose::Resume => return desk.list(Some(number)),
            Purpose::Import => None,
            Purpose::Open(linked) => linked,
        };
        self.openings += 1;
        self.field.report.notes.clear();
        desk.list(Some(number));
        let Some(open) = desk.collections().listed().filter(|open| desk.key_in(open).is_none())
        else {
            return;
        };
        let linked = linked.and_then(|(number, ply)| Some((open.games.linked(number)?, ply)));
        let first = open.games.order.first().map(|&key| (key, At::Start));
        if let Some((game, at)) = linked.map(|(key, ply)| (key, At::Ply(ply))).or(first) {
            desk.open_game(Origin { file: number, game }, at, context);
            desk.store_as_latest();
        }
    }

    /// A different file of the same name gets another name, and the earlier one is offered.
    fn name_apart(&self, number: u32, desk: &mut Desk) -> Option<Effect<Action>> {
        let Collection { id, name, .. } = &*desk.collections().get(number)?.games;
        let named =
            |name: &str| self.stored(Kind::Collection).find(|it| it.id != *id && it.title == name);
        let earlier = named(name)?.id.clone();
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let mut names = (2..).map(|number| format!("{stem} ({number}){ending}"));
        let free = names.find(|name| named(name).is_none())?;
        let text = t!("files-named-apart", name, other = &free);
        desk.rename_apart(number, free);
        Some(Effect::offer(text, t!("files-open-earlier"), Action::OpenCollection(earlier)))
    }
}
