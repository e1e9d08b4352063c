//! Brings in files, long pastes and stored collections, one after another and without a pause.

use std::collections::VecDeque;

use super::Work;
use super::catalog::{Catalog, MOST_GAMES, Progress};
use super::collection::Collection;
use super::stored::{SavedPgn, Stored};
use crate::app::model::{Effect, JobEvent, Upload};
use crate::app::saved::{Document, Id, Kind};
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

    /// The action that hands this to [`Loader::receive`].
    fn action(ticket: u32, event: Event) -> Self::Action;
}

type Effects<P> = Vec<Effect<<P as Errand>::Action>>;

#[derive(Clone, Debug)]
pub enum Event {
    Decoded(JobEvent<String>),
    Found(Option<Found>),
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

pub enum Arrival {
    /// `name` is the file's, if it was one.
    Text {
        name: Option<String>,
        catalog: Catalog,
    },
    Collection(Collection),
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
    restoring: Option<Restoring>,
}

struct Restoring {
    id: Id,
    stored: Stored,
    catalogs: Vec<Catalog>,
    pieces_read: usize,
}

enum Step {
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
                if load.bytes > Limit::FileBytes.maximum() {
                    return vec![Effect::after(SLOT, 0, action(Event::Decoded(JobEvent::Done)))];
                }
                load.make_room();
                Effect::start_job_with::<DecodeJob>(SLOT, &(), upload, move |event| {
                    action(Event::Decoded(event))
                })
            }
            Input::Stored(id) => {
                let reply = move |found: Option<_>| action(Event::Found(found.and_then(Found::of)));
                if P::ONLY_READS { Effect::peek(&id, reply) } else { Effect::load(&id, reply) }
            }
        }]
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
            Ok(step) => {
                effects.extend(match step {
                    Step::ReadPiece(id) => {
                        Some(Effect::read_file(&id, move |text| action(Event::Piece(text))))
                    }
                    Step::Pause => Some(Effect::after(SLOT, 0, action(Event::Continue))),
                    Step::Listen | Step::Done(_) => None,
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
                Ok(Step::Done(Arrival::Text { name: None, catalog: Catalog::single(pgn) }))
            }
            Event::Found(Some(Found::Collection(id, stored))) => {
                self.restoring =
                    Some(Restoring { id, stored, catalogs: Vec::new(), pieces_read: 0 });
                self.go_on_restoring()
            }
            Event::Piece(Some(piece)) => {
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
        let restoring = self.restoring.as_mut().ok_or(Fault::NotStored)?;
        let Some(source) = restoring.stored.sources.get(restoring.catalogs.len()) else {
            let Restoring { id, stored, catalogs, .. } =
                self.restoring.take().ok_or(Fault::NotStored)?;
            return Ok(Step::Done(Arrival::Collection(stored.restore(id, catalogs))));
        };
        let Some(piece) = source.pieces.get(restoring.pieces_read).cloned() else {
            restoring.pieces_read = 0;
            return self.find_games();
        };
        restoring.pieces_read += 1;
        if restoring.pieces_read == 1 {
            self.bytes = source.bytes.min(usize::MAX / 2);
            self.make_room();
        }
        Ok(Step::ReadPiece(piece))
    }

    fn find_games(&mut self) -> Result<Step, Fault> {
        let whole_text = || Catalog::new(std::mem::take(&mut self.text));
        let mut catalog = self.catalog.take().unwrap_or_else(whole_text);
        match (catalog.advance(), &mut self.restoring) {
            (Progress::TooManyGames, _) => Err(Fault::TooManyGames),
            (Progress::Unfinished, _) => {
                self.catalog = Some(catalog);
                Ok(Step::Pause)
            }
            (Progress::Done, None) => {
                Ok(Step::Done(Arrival::Text { name: self.name.take(), catalog }))
            }
            (Progress::Done, Some(restoring)) => {
                restoring.catalogs.push(catalog);
                self.go_on_restoring()
            }
        }
    }
}
