//! Brings in files, long pastes and stored collections, one after another and without a pause.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::Work;
use super::catalog::{Catalog, MOST_GAMES, Progress};
use super::collection::Collection;
use super::source::{Piece, Source};
use super::stored::{SavedPgn, Stored, StoredSource};
use crate::app::model::{Effect, JobEvent, Upload};
use crate::app::saved::{Command, Document, Id, Item, Kind, Unreadable};
use crate::chess::game::Limit;
use crate::jobs::chess::decode::DecodeJob;
use crate::text::{grouped, is_binary};

const SLOT: &str = "files";
pub const PASTED: &str = "Pasted games";

#[derive(Clone, Debug)]
pub enum Input {
    File(Upload),
    Pasted(String),
    /// A collection or a game of the Library.
    Stored(Id),
}

/// Why a page loads games.
pub trait Errand: Copy + 'static {
    type Action: 'static;
    /// A collection that is only read stays free for another tab to change.
    const ONLY_READS: bool;

    /// Whether a file becomes a collection by itself, which the Library may then have already.
    fn takes_file_alone(self) -> bool;

    /// The action that hands this to [`Loader::receive`].
    fn action(ticket: u32, event: Event) -> Self::Action;
}

type Effects<P> = Vec<Effect<<P as Errand>::Action>>;

#[derive(Clone, Debug)]
pub enum Event {
    Decoded(JobEvent<String>),
    Found(Option<Found>),
    /// What the Library has under the id of a file's text.
    Earlier(Option<Box<Result<Stored, Unreadable>>>),
    Piece(Option<String>),
    Continue,
}

#[derive(Clone, Debug)]
pub enum Found {
    Collection(Id, Stored),
    Game(String),
}

impl Found {
    fn of(document: Document) -> Option<Self> {
        if document.kind == Kind::Game {
            return document.read().ok().map(|SavedPgn { pgn }| Self::Game(pgn));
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
}

impl Text {
    /// A short text that was no file.
    pub fn of(catalog: Catalog) -> Self {
        Self { name: None, source: Source::of(catalog), id: None }
    }
}

pub enum Arrival {
    Text(Text),
    Collection(Collection),
    /// A file that the Library already had, with the changes made to it there.
    Reopened(Collection),
    /// A collection whose files are no longer stored.
    Remains(Id, Stored),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{}", Limit::FileBytes)]
    TooLarge,
    #[error("the file is over the limit of {} games", grouped(MOST_GAMES as u64))]
    TooManyGames,
    #[error("there is no game or position to read")]
    NoGame,
    #[error("the file is not text. Unpack an archive first, or export a database as PGN")]
    NotText,
    #[error("the file could not be read. Choose it again to try once more")]
    Unread,
    #[error("it is no longer stored, or cannot be read")]
    NotStored,
    #[error("a collection holds at most 100 MB and {} games", grouped(MOST_GAMES as u64))]
    NoRoom,
}

/// Tells the user why a file is not as they know it from their disk.
pub fn say_reopened<A: 'static>(collection: &Collection) -> Effect<A> {
    let name = &collection.name;
    Effect::notify(format!("You have this file already, as {name}, with any changes you made."))
}

pub type Finished<P> = (P, Result<Arrival, Fault>);

pub struct Loader<P> {
    waiting: VecDeque<(Input, P)>,
    current: Option<(P, Load)>,
    /// Counts loads, so that a late answer to one that was stopped is known.
    ticket: u32,
}

impl<P> Default for Loader<P> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), current: None, ticket: 0 }
    }
}

#[derive(Default)]
struct Load {
    name: Option<String>,
    /// The text so far, and how long it is expected to get.
    text: String,
    bytes: usize,
    /// Takes over the text once that is whole.
    catalog: Option<Catalog>,
    pieces: Vec<Piece>,
    /// The text is a file that gives its collection its id.
    is_alone: bool,
    /// Such a file, while the Library is asked whether it has it.
    file: Option<Source>,
    restoring: Option<Restoring>,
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

enum Step {
    LookFor(Id),
    /// Opens the stored collection in place of the file that it was made from.
    Reopen(Stored, Source),
    ReadPiece(Id),
    Pause,
    Listen,
    Done(Arrival),
}

impl<P: Errand> Loader<P> {
    pub fn push(&mut self, input: Input, purpose: P) -> Effects<P> {
        self.waiting.push_back((input, purpose));
        self.start_next()
    }

    pub fn stop(&mut self) -> Effects<P> {
        self.waiting.clear();
        self.current = None;
        vec![Effect::EndWorker(SLOT.into())]
    }

    pub fn purpose(&self) -> Option<P> {
        self.current.as_ref().map(|&(purpose, _)| purpose)
    }

    /// Reading is the first half of the work, and finding the games the second.
    pub fn work(&self) -> Option<Work> {
        let (_, load) = self.current.as_ref()?;
        Some(match &load.catalog {
            None => Work::new("Reading", load.text.len(), 2 * load.bytes),
            Some(catalog) => {
                let bytes = catalog.text().len();
                Work::new("Finding games", bytes + catalog.bytes_done(), 2 * bytes)
            }
        })
    }

    pub fn start_next(&mut self) -> Effects<P> {
        let next = self.current.is_none().then(|| self.waiting.pop_front()).flatten();
        let Some((input, purpose)) = next else { return Vec::new() };
        self.ticket += 1;
        let ticket = self.ticket;
        let action = move |event| P::action(ticket, event);
        let (_, load) = self.current.insert((purpose, Load::default()));
        vec![match input {
            Input::Pasted(text) => {
                (load.bytes, load.text) = (text.len(), text);
                Effect::after(SLOT, 0, action(Event::Decoded(JobEvent::Done)))
            }
            Input::File(upload) => {
                load.bytes = upload.bytes.try_into().unwrap_or(usize::MAX).min(usize::MAX / 2);
                load.name = Some(upload.name.clone());
                load.is_alone = purpose.takes_file_alone();
                if load.bytes > Limit::FileBytes.maximum() {
                    return vec![Effect::after(SLOT, 0, action(Event::Decoded(JobEvent::Done)))];
                }
                load.make_room();
                Effect::start_job_with::<DecodeJob>(SLOT, &(), upload, move |event| {
                    action(Event::Decoded(event))
                })
            }
            Input::Stored(id) => self.read_stored(&id),
        }]
    }

    fn read_stored(&self, id: &Id) -> Effect<P::Action> {
        let ticket = self.ticket;
        let reply =
            move |found: Option<_>| P::action(ticket, Event::Found(found.and_then(Found::of)));
        if P::ONLY_READS { Effect::peek(id, reply) } else { Effect::load(id, reply) }
    }

    /// After a load has finished, the caller deals with it and then calls [`Self::start_next`].
    pub fn receive(&mut self, ticket: u32, event: Event) -> (Effects<P>, Option<Finished<P>>) {
        let Some((_, load)) = self.current.as_mut().filter(|_| ticket == self.ticket) else {
            return (Vec::new(), None);
        };
        let action = move |event| P::action(ticket, event);
        // The worker's memory has grown to the size of the file, and only ending it frees that.
        let is_decoded = matches!(event, Event::Decoded(JobEvent::Done));
        let end_worker = || Effect::EndWorker(SLOT.into());
        let mut effects: Effects<P> = is_decoded.then(end_worker).into_iter().collect();
        let outcome = match load.take(event) {
            Ok(Step::Done(arrival)) => Ok(arrival),
            Err(fault) => Err(fault),
            Ok(Step::Reopen(stored, file)) => {
                let id = file.collection_id();
                effects.extend(stored.mend_from(file));
                effects.push(Effect::run(Command::Restore(Item::documents([id.clone()]))));
                effects.push(self.read_stored(&id));
                return (effects, None);
            }
            Ok(step) => {
                effects.extend(match step {
                    Step::LookFor(id) => Some(Effect::peek(&id, move |found| {
                        action(Event::Earlier(found.map(|document| Box::new(document.read()))))
                    })),
                    Step::ReadPiece(id) => {
                        Some(Effect::read_file(&id, move |text| action(Event::Piece(text))))
                    }
                    Step::Pause => Some(Effect::after(SLOT, 0, action(Event::Continue))),
                    Step::Listen | Step::Reopen(..) | Step::Done(_) => None,
                });
                return (effects, None);
            }
        };
        (vec![end_worker()], self.current.take().map(|(purpose, _)| (purpose, outcome)))
    }
}

impl Load {
    /// A text that outgrows its room is copied, so there is some to spare for wider characters.
    fn make_room(&mut self) {
        let bytes = self.bytes.min(Limit::FileBytes.maximum());
        self.text = String::with_capacity(bytes + bytes / 50);
    }

    fn take(&mut self, event: Event) -> Result<Step, Fault> {
        match event {
            Event::Decoded(JobEvent::Reply(piece)) => {
                if self.text.is_empty() && is_binary(&piece) {
                    return Err(Fault::NotText);
                }
                self.text.push_str(&piece);
                Ok(Step::Listen)
            }
            Event::Decoded(JobEvent::Done) if self.bytes > Limit::FileBytes.maximum() => {
                Err(Fault::TooLarge)
            }
            Event::Decoded(JobEvent::Done) | Event::Continue => self.find_games(),
            Event::Decoded(JobEvent::Failed) => Err(Fault::Unread),
            Event::Found(None) => Err(Fault::NotStored),
            Event::Found(Some(Found::Game(pgn))) => {
                Ok(Step::Done(Arrival::Text(Text::of(Catalog::single(pgn)))))
            }
            Event::Found(Some(Found::Collection(id, stored))) => {
                self.restoring = Some(Restoring { id, stored, sources: Vec::new() });
                self.go_on_restoring()
            }
            Event::Earlier(earlier) => {
                let source = self.file.take().ok_or(Fault::Unread)?;
                let id = match earlier.map(|read| *read) {
                    Some(Ok(stored)) => return Ok(Step::Reopen(stored, source)),
                    // What this release cannot read, it must not write over either.
                    Some(Err(_)) => None,
                    None => Some(source.collection_id()),
                };
                Ok(Step::Done(Arrival::Text(Text { name: self.name.take(), source, id })))
            }
            Event::Piece(Some(piece)) => {
                let stored = self.restoring.as_ref().and_then(Restoring::next_source);
                let id = stored.and_then(|source| source.pieces.get(self.pieces.len()));
                let bytes = self.text.len()..self.text.len() + piece.len();
                self.pieces.push(Piece::stored_as(id.ok_or(Fault::NotStored)?.clone(), bytes));
                self.text.push_str(&piece);
                self.go_on_restoring()
            }
            Event::Piece(None) => {
                let Restoring { id, stored, .. } = self.restoring.take().ok_or(Fault::NotStored)?;
                Ok(Step::Done(Arrival::Remains(id, stored)))
            }
        }
    }

    fn go_on_restoring(&mut self) -> Result<Step, Fault> {
        let restoring = self.restoring.as_ref().ok_or(Fault::NotStored)?;
        let Some(source) = restoring.next_source() else {
            let Restoring { id, stored, sources } =
                self.restoring.take().ok_or(Fault::NotStored)?;
            let arrival = if self.is_alone { Arrival::Reopened } else { Arrival::Collection };
            return Ok(Step::Done(arrival(stored.restore(id, sources))));
        };
        let Some(piece) = source.pieces.get(self.pieces.len()).cloned() else {
            let text = std::mem::take(&mut self.text);
            self.catalog = Some(Catalog::with_gaps(text, source.gaps.clone()));
            return self.find_games();
        };
        if self.pieces.is_empty() {
            self.bytes = source.bytes.min(usize::MAX / 2);
            self.make_room();
        }
        Ok(Step::ReadPiece(piece))
    }

    fn find_games(&mut self) -> Result<Step, Fault> {
        let whole_text = || Catalog::new(std::mem::take(&mut self.text));
        let mut catalog = self.catalog.take().unwrap_or_else(whole_text);
        let progress = catalog.advance();
        if progress == Progress::TooManyGames {
            return Err(Fault::TooManyGames);
        }
        if progress == Progress::Unfinished || self.name_next_piece(&catalog).is_continue() {
            self.catalog = Some(catalog);
            return Ok(Step::Pause);
        }
        let source = Source::new(catalog, std::mem::take(&mut self.pieces));
        if let Some(restoring) = &mut self.restoring {
            restoring.sources.push(source);
            return self.go_on_restoring();
        }
        if self.is_alone {
            return Ok(Step::LookFor(self.file.insert(source).collection_id()));
        }
        Ok(Step::Done(Arrival::Text(Text { name: self.name.take(), source, id: None })))
    }

    /// The pieces of a new text are named one at a time, since that takes a pass over each.
    fn name_next_piece(&mut self, catalog: &Catalog) -> ControlFlow<()> {
        if self.restoring.is_none() {
            self.pieces.extend(Source::piece(catalog, self.pieces.len()));
            if self.pieces.len() < catalog.pieces().len() {
                return ControlFlow::Continue(());
            }
        }
        ControlFlow::Break(())
    }
}
