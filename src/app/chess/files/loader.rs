//! Brings in files, pastes and stored collections, one after another. A worker finds their games.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Work;
use super::collection::Collection;
use super::growing::{StoredGame, is_growing};
use super::source::{Piece, Source};
use super::stored::{SavedPgn, Stored, StoredSource};
use crate::app::chess::study::Play;
use crate::app::model::{Context, Effect, JobEvent};
use crate::app::saved::{Command, Document, Id, Item, Kind, Rows, Table, Unreadable};
use crate::app::upload::Upload;
use crate::app::words::{Worded, t};
use crate::chess::catalog::{Catalog, Entry, MOST_GAMES};
use crate::chess::game::Limit;
use crate::jobs::chess::catalog::{CatalogError, CatalogJob, Reply, Request};

/// Finding the games of so short a text takes less than a frame, and less than starting a worker.
const LONGEST_WITHOUT_WORKER: usize = 200_000;

#[derive(Clone, Debug)]
pub enum Input {
    File(Upload),
    Pasted(String),
    /// A collection or a game of the Library.
    Stored(Id),
}

/// Why a page loads games.
pub trait LoadPurpose: Copy + 'static {
    type Action: 'static;
    /// A collection that is only read stays free for another tab to change.
    const ONLY_READS: bool;
    /// Each loader of a page needs a worker of its own.
    const SLOT: &'static str = "files";

    /// Whether a file becomes a collection by itself, which the Library may then have already.
    fn takes_file_alone(self) -> bool;

    /// The action that hands this to [`Loader::receive`].
    fn action(ticket: u32, event: Event) -> Self::Action;
}

type Effects<P> = Vec<Effect<<P as LoadPurpose>::Action>>;

#[derive(Clone, Debug)]
pub enum Event {
    Begin,
    Worker(JobEvent<Reply>),
    Found(Option<Box<Found>>),
    /// What the Library has under the id of a file's text.
    Earlier(Option<Box<Result<Stored, Unreadable>>>),
    Piece(Option<String>),
    Rows(Rows<StoredGame>),
}

#[derive(Clone, Debug)]
pub enum Found {
    Collection(Id, Stored),
    Game(String, Option<Play>),
}

impl Found {
    fn of(document: Document) -> Option<Self> {
        if document.kind == Kind::Game {
            let saved: SavedPgn = document.read().ok()?;
            let play = saved.play();
            return Some(Self::Game(saved.pgn, play));
        }
        let mut stored: Stored = document.read().ok()?;
        stored.name = document.name.unwrap_or(stored.name);
        Some(Self::Collection(document.id, stored))
    }
}

/// A text of which nothing is stored yet.
pub struct Text {
    /// The file's, if it was one.
    pub name: Option<String>,
    pub source: Source,
    /// The id for its collection, if that comes from the text.
    pub id: Option<Id>,
    /// How it is being played, if it is a game of the Library.
    play: Option<Play>,
}

impl Text {
    /// A short text that was no file.
    pub fn of(catalog: Catalog) -> Self {
        Self { name: None, source: Source::of(catalog), id: None, play: None }
    }

    pub fn into_collection(self, context: &Context) -> Collection {
        let name = self.name.unwrap_or_else(|| t!("files-name-pasted").into());
        let mut collection = Collection::of_text(name, self.source, self.id, context);
        collection.set_play(0, self.play);
        collection
    }
}

pub enum Loaded {
    Text(Text),
    Collection(Collection),
    /// A file that the Library already had, with the changes made to it there.
    Reopened(Collection),
    /// A collection whose files are no longer stored.
    WithoutFiles(Id, Stored),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    TooLarge,
    TooManyGames,
    NoGame,
    NotText,
    Unread,
    NotStored,
    NoRoom,
}

impl Worded for LoadError {
    fn words(&self) -> String {
        let megabytes = Limit::FileBytes.maximum() / 1_000_000;
        match self {
            Self::TooLarge => t!("files-error-too-large", megabytes),
            Self::TooManyGames => t!("files-error-too-many", games = MOST_GAMES),
            Self::NoGame => t!("files-error-no-game").into(),
            Self::NotText => t!("files-error-not-text").into(),
            Self::Unread => t!("files-error-unread").into(),
            Self::NotStored => t!("files-error-not-stored").into(),
            Self::NoRoom => t!("files-error-no-room", megabytes, games = MOST_GAMES),
        }
    }
}

impl LoadError {
    pub fn nothing_added(self) -> String {
        t!("files-nothing-added", cause = self.words())
    }
}

/// Tells the user why a file is not as they know it from their disk.
pub fn say_reopened<A: 'static>(collection: &Collection) -> Effect<A> {
    Effect::notify(t!("files-reopened", name = &collection.name))
}

pub type Finished<P> = (P, Result<Loaded, LoadError>);

pub struct Loader<P> {
    /// The first is under way while there is a `load`.
    queue: VecDeque<(Input, P)>,
    load: Option<Load>,
    /// Counts loads, so that a late answer to one that was stopped is known.
    ticket: u32,
}

impl<P> Default for Loader<P> {
    fn default() -> Self {
        Self { queue: VecDeque::new(), load: None, ticket: 0 }
    }
}

impl<P: LoadPurpose> Loader<P> {
    pub fn push(&mut self, input: Input, purpose: P) -> Effects<P> {
        self.queue.push_back((input, purpose));
        self.start_next()
    }

    pub fn stop(&mut self) -> Effects<P> {
        self.queue.clear();
        self.load = None;
        vec![Effect::EndWorker(P::SLOT.into())]
    }

    /// That of the load under way.
    pub fn purpose(&self) -> Option<P> {
        self.queue.front().map(|&(_, purpose)| purpose)
    }

    /// The stored documents that are on their way.
    pub fn awaited(&self) -> impl Iterator<Item = (&Id, P)> {
        self.queue.iter().filter_map(|(input, purpose)| match input {
            Input::Stored(id) => Some((id, *purpose)),
            Input::File(_) | Input::Pasted(_) => None,
        })
    }

    pub fn work(&self) -> Option<Work> {
        self.load.as_ref().map(Load::work)
    }

    pub fn start_next(&mut self) -> Effects<P> {
        let Some((input, purpose)) = self.queue.front_mut().filter(|_| self.load.is_none()) else {
            return Vec::new();
        };
        self.ticket += 1;
        let step = self.load.insert(Load::default()).start(input, purpose.takes_file_alone());
        self.carry_out(step)
    }

    /// After a load has finished, the caller deals with it and then calls [`Self::start_next`].
    pub fn receive(&mut self, ticket: u32, event: Event) -> (Effects<P>, Option<Finished<P>>) {
        let Some(load) = self.load.as_mut().filter(|_| ticket == self.ticket) else {
            return (Vec::new(), None);
        };
        // The worker's memory has grown to the size of the file, and only ending it frees that.
        let is_worker_done = matches!(event, Event::Worker(JobEvent::Done));
        let end_worker = || Effect::EndWorker(P::SLOT.into());
        let outcome = match load.take(event) {
            Ok(Next::Step(step)) => {
                let mut effects: Effects<P> = is_worker_done.then(end_worker).into_iter().collect();
                effects.extend(self.carry_out(step));
                return (effects, None);
            }
            Ok(Next::Done(loaded)) => Ok(loaded),
            Err(error) => Err(error),
        };
        self.load = None;
        (vec![end_worker()], self.queue.pop_front().map(|(_, purpose)| (purpose, outcome)))
    }

    fn carry_out(&self, step: Step) -> Effects<P> {
        let ticket = self.ticket;
        let action = move |event| P::action(ticket, event);
        let read = |id: &Id| {
            let reply = move |found: Option<_>| {
                action(Event::Found(found.and_then(Found::of).map(Box::new)))
            };
            if P::ONLY_READS { Effect::peek(id, reply) } else { Effect::load(id, reply) }
        };
        vec![match step {
            Step::Listen => return Vec::new(),
            Step::Begin => Effect::after(P::SLOT, 0, action(Event::Begin)),
            Step::FindGames(request, upload) => {
                let on_event = move |event| action(Event::Worker(event));
                Effect::start_job_with::<CatalogJob>(P::SLOT, &request, upload, on_event)
            }
            Step::Read(id) => read(&id),
            Step::ReadPiece(id) => Effect::read_file(&id, move |text| action(Event::Piece(text))),
            Step::ReadRows(table) => Effect::read_rows(table, move |it| action(Event::Rows(it))),
            Step::LookFor(id) => Effect::peek(&id, move |found| {
                action(Event::Earlier(found.map(|document| Box::new(document.read()))))
            }),
            Step::Reopen(stored, file) => {
                let id = file.collection_id();
                let mut effects = stored.mend_from(file);
                effects.push(Effect::run(Command::Restore(Item::documents([id.clone()]))));
                effects.push(read(&id));
                return effects;
            }
        }]
    }
}

/// What a load needs next.
enum Step {
    /// It can end at once, but not within the call that started it.
    Begin,
    FindGames(Request, Upload),
    Listen,
    Read(Id),
    ReadPiece(Id),
    ReadRows(Table),
    LookFor(Id),
    /// Opens the stored collection in place of the file that it was made from.
    Reopen(Stored, Source),
}

enum Next {
    Step(Step),
    Done(Loaded),
}

#[derive(Default)]
struct Load {
    name: Option<String>,
    /// The text is a file that gives its collection its id.
    is_alone: bool,
    /// Such a file, while the Library is asked whether it has it.
    file: Option<Source>,
    partial: Partial,
    restoring: Option<Restoring>,
}

/// One text, as far as it has come.
#[derive(Default)]
struct Partial {
    text: String,
    /// How long the text is expected to get.
    bytes: usize,
    /// Has a stored text while the worker is sent it, so that memory needs no second copy.
    lent: Option<Rc<Vec<u8>>>,
    pieces: Vec<Piece>,
    entries: Vec<Entry>,
    left_out: Option<Vec<std::ops::Range<usize>>>,
}

impl Partial {
    /// A text that outgrows its room is copied, so there is some to spare for wider characters.
    fn with_room(bytes: usize) -> Self {
        let bytes = bytes.min(Limit::FileBytes.maximum());
        Self { text: String::with_capacity(bytes + bytes / 50), bytes, ..Self::default() }
    }
}

struct Restoring {
    id: Id,
    stored: Stored,
    sources: Vec<Source>,
}

impl Restoring {
    fn next_source(&self) -> Option<&StoredSource> {
        self.stored.sources.get(self.sources.len())
    }
}

impl Load {
    /// Reading is the first half of the work, and finding the games the second.
    fn work(&self) -> Work {
        let Partial { text, bytes, lent, entries, .. } = &self.partial;
        let read = lent.as_ref().map_or(text.len(), |lent| lent.len());
        match entries.last() {
            None => Work::new(t!("files-work-reading"), read, bytes.saturating_mul(2)),
            Some(last) => Work::new(t!("files-work-finding"), read + last.end(), 2 * read),
        }
    }

    fn start(&mut self, input: &mut Input, takes_file_alone: bool) -> Step {
        let upload = match input {
            Input::Stored(id) => return Step::Read(id.clone()),
            Input::Pasted(text) if text.len() <= LONGEST_WITHOUT_WORKER => {
                self.partial.text = std::mem::take(text);
                return Step::Begin;
            }
            Input::Pasted(text) => Upload::of_bytes("", std::mem::take(text)),
            Input::File(upload) => {
                self.name = Some(upload.name.clone());
                self.is_alone = takes_file_alone;
                upload.clone()
            }
        };
        let bytes = upload.bytes.try_into().unwrap_or(usize::MAX);
        if bytes > Limit::FileBytes.maximum() {
            self.partial.bytes = bytes;
            return Step::Begin;
        }
        self.partial = Partial::with_room(bytes);
        Step::FindGames(Request::File, upload)
    }

    fn take(&mut self, event: Event) -> Result<Next, LoadError> {
        let partial = &mut self.partial;
        match event {
            Event::Begin if partial.bytes > Limit::FileBytes.maximum() => Err(LoadError::TooLarge),
            Event::Begin => Ok(Next::Done(Loaded::Text(Text::of(Catalog::of(&partial.text))))),
            Event::Worker(JobEvent::Reply(reply)) => {
                match reply {
                    Reply::Text(text) => {
                        partial.text.push_str(&text);
                        Piece::name_whole_ones(&partial.text, &mut partial.pieces);
                    }
                    Reply::Games(entries) => partial.entries.extend(entries),
                    Reply::End(Ok(left_out)) => partial.left_out = Some(left_out),
                    Reply::End(Err(CatalogError::NotText)) => return Err(LoadError::NotText),
                    Reply::End(Err(CatalogError::TooManyGames)) => {
                        return Err(LoadError::TooManyGames);
                    }
                }
                Ok(Next::Step(Step::Listen))
            }
            Event::Worker(JobEvent::Done) => self.take_catalog(),
            Event::Worker(JobEvent::Failed) => Err(LoadError::Unread),
            Event::Found(found) => match *found.ok_or(LoadError::NotStored)? {
                Found::Game(pgn, play) => {
                    Ok(Next::Done(Loaded::Text(Text { play, ..Text::of(Catalog::single(pgn)) })))
                }
                Found::Collection(id, stored) => {
                    let table = is_growing(&id).then(|| Table::of_document(&id));
                    self.restoring = Some(Restoring { id, stored, sources: Vec::new() });
                    if let Some(table) = table {
                        return Ok(Next::Step(Step::ReadRows(table)));
                    }
                    self.go_on_restoring()
                }
            },
            Event::Earlier(earlier) => {
                let source = self.file.take().ok_or(LoadError::Unread)?;
                let id = match earlier.map(|read| *read) {
                    Some(Ok(stored)) => return Ok(Next::Step(Step::Reopen(stored, source))),
                    // What this release cannot read, it must not write over either.
                    Some(Err(_)) => None,
                    None => Some(source.collection_id()),
                };
                Ok(Next::Done(Loaded::Text(Text {
                    name: self.name.take(),
                    source,
                    id,
                    play: None,
                })))
            }
            Event::Piece(Some(piece)) => {
                let stored = self.restoring.as_ref().and_then(Restoring::next_source);
                let id = stored.and_then(|source| source.pieces.get(partial.pieces.len()));
                let bytes = partial.text.len()..partial.text.len() + piece.len();
                partial
                    .pieces
                    .push(Piece::stored_as(id.ok_or(LoadError::NotStored)?.clone(), bytes));
                partial.text.push_str(&piece);
                self.go_on_restoring()
            }
            Event::Rows(Rows { rows, is_whole: false }) if rows.is_empty() => {
                Err(LoadError::Unread)
            }
            Event::Rows(Rows { rows, .. }) => {
                let Restoring { id, stored, .. } =
                    self.restoring.take().ok_or(LoadError::NotStored)?;
                let collection = Collection::with_id(id, stored.name).with_rows(rows);
                Ok(Next::Done(Loaded::Collection(collection)))
            }
            Event::Piece(None) => {
                let Restoring { id, stored, .. } =
                    self.restoring.take().ok_or(LoadError::NotStored)?;
                Ok(Next::Done(Loaded::WithoutFiles(id, stored)))
            }
        }
    }

    /// The worker has found all the games of a text.
    fn take_catalog(&mut self) -> Result<Next, LoadError> {
        let Partial { mut text, lent, mut pieces, entries, left_out, .. } =
            std::mem::take(&mut self.partial);
        match lent {
            Some(lent) => {
                text = String::from_utf8(Rc::unwrap_or_clone(lent)).or(Err(LoadError::Unread))?;
            }
            None => Piece::name_all(&text, &mut pieces),
        }
        let catalog = Catalog::found(text, entries, left_out.ok_or(LoadError::Unread)?);
        let source = Source::new(catalog, pieces);
        if let Some(restoring) = &mut self.restoring {
            restoring.sources.push(source);
            return self.go_on_restoring();
        }
        if self.is_alone {
            return Ok(Next::Step(Step::LookFor(self.file.insert(source).collection_id())));
        }
        Ok(Next::Done(Loaded::Text(Text { name: self.name.take(), source, id: None, play: None })))
    }

    fn go_on_restoring(&mut self) -> Result<Next, LoadError> {
        let restoring = self.restoring.as_mut().ok_or(LoadError::NotStored)?;
        while let Some(source) = restoring.next_source() {
            if let Some(piece) = source.pieces.get(self.partial.pieces.len()) {
                if self.partial.pieces.is_empty() {
                    self.partial = Partial::with_room(source.bytes);
                }
                return Ok(Next::Step(Step::ReadPiece(piece.clone())));
            }
            let (text, gaps) = (std::mem::take(&mut self.partial.text), source.gaps.clone());
            if text.len() > LONGEST_WITHOUT_WORKER {
                let bytes = text.len() as u64;
                let contents = self.partial.lent.insert(Rc::new(text.into_bytes())).clone();
                let upload = Upload { name: String::new(), bytes, contents };
                return Ok(Next::Step(Step::FindGames(Request::Stored(gaps), upload)));
            }
            let pieces = std::mem::take(&mut self.partial).pieces;
            restoring.sources.push(Source::new(Catalog::with_gaps(text, gaps).finished(), pieces));
        }
        let Restoring { id, stored, sources } =
            self.restoring.take().ok_or(LoadError::NotStored)?;
        let loaded = if self.is_alone { Loaded::Reopened } else { Loaded::Collection };
        Ok(Next::Done(loaded(stored.restore(id, sources))))
    }
}
