//! The games that are in memory, each once, and their documents.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::app::chess::files::Report;
use crate::app::chess::files::collection::Key;
use crate::app::chess::study::clock::Timestamp;
use crate::app::chess::study::{SavedGame, Study};
use crate::app::model::Effect;
use crate::app::route::Route;
use crate::app::saved::{Content, Draft, Id, Kind};
use crate::chess::game::Game;

/// Names a game of a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The collection's number.
    pub file: u32,
    pub game: Key,
}

/// A game's document.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct GameDocument {
    #[serde(flatten)]
    pub game: SavedGame,
    pub origin: Option<Origin>,
    /// Format 1 kept the open files here, the one on show first. The place now names it.
    #[serde(skip)]
    pub open_collection: Option<Id>,
}

impl Content for GameDocument {
    const KIND: Kind = Kind::Game;
    const VERSION: u32 = 2;

    fn migrate(_version: u32, json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct File {
            document: Id,
        }
        #[derive(Deserialize)]
        struct Parts {
            main: Option<GameDocument>,
            files: Option<Vec<File>>,
        }
        let Parts { main, files } = serde_json::from_str(json).ok()?;
        let open_collection = files.into_iter().flatten().next().map(|file| file.document);
        Some(Self { open_collection, ..main.unwrap_or_default() })
    }
}

/// Where the changes to a game go.
#[derive(Clone, Debug)]
pub enum Home {
    /// To its own document, which the Library lists.
    Document,
    /// To a collection, whether that is open or closed.
    Collection(Member),
    /// It is a copy of the game with this id, made to try moves on. Those are not listed.
    Trial(Id),
}

impl Home {
    pub fn origin(&self) -> Option<Origin> {
        match self {
            Self::Collection(member) => Some(member.origin),
            Self::Document | Self::Trial(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Member {
    pub origin: Origin,
    /// What the reader had to say about its text.
    pub report: Report,
    /// Nothing of that text could be read, so moves on the empty board must not replace it.
    pub is_unreadable: bool,
    /// The game as it was, if it has been changed before its collection had loaded.
    pub changed_from: Option<Rc<Game>>,
}

impl Member {
    pub fn new(origin: Origin) -> Self {
        Self { origin, report: Report::default(), is_unreadable: false, changed_from: None }
    }
}

#[derive(Clone, Debug)]
pub struct OpenGame {
    /// Its own document, which is what a reload opens, whatever its home.
    pub id: Id,
    pub study: Study,
    pub home: Home,
    /// The link that it came by, until it is changed.
    pub link: Option<Route>,
    /// Whether storage has its content, and not just a link that leads to it.
    pub is_stored: bool,
    /// When it left the board. Time stands still for it from then on.
    pub left_at: Option<Timestamp>,
}

impl OpenGame {
    pub fn new(id: Id, study: Study, home: Home) -> Self {
        Self { id, study, home, link: None, is_stored: false, left_at: None }
    }

    /// A game that has left the board is stored with its clock paused.
    pub fn draft(&self) -> Draft {
        let (flipped, origin) = (self.study.flipped, self.home.origin());
        let mut state = self.study.state.clone();
        if let Some(left_at) = self.left_at {
            state.stop_clock(left_at);
        }
        Draft::lazy(&state.title(), move || GameDocument {
            game: SavedGame::new(&state, flipped),
            origin,
            open_collection: None,
        })
    }

    /// Makes a game of a collection the one that a new tab opens on. The Library lists only the
    /// collection.
    pub(super) fn store_as_latest<A: 'static>(&self) -> [Effect<A>; 2] {
        [Effect::edit(&self.id, self.draft()), Effect::unlist(&self.id)]
    }
}

/// The game on the board, and those that Undo, Redo or a review may still need.
pub(super) struct OpenGames {
    pub current: OpenGame,
    pub others: Vec<OpenGame>,
}

impl OpenGames {
    pub fn iter(&self) -> impl Iterator<Item = &OpenGame> {
        std::iter::once(&self.current).chain(&self.others)
    }

    pub fn get(&self, id: &Id) -> Option<&OpenGame> {
        self.iter().find(|game| game.id == *id)
    }

    pub fn get_mut(&mut self, id: &Id) -> Option<&mut OpenGame> {
        std::iter::once(&mut self.current).chain(&mut self.others).find(|game| game.id == *id)
    }

    /// Puts one of the others on the board, and gives the game that has left it.
    pub fn switch(&mut self, id: &Id, now: Timestamp) -> Option<&OpenGame> {
        let other = self.others.iter_mut().find(|game| game.id == *id)?;
        std::mem::swap(&mut self.current, other);
        let OpenGame { study, left_at, .. } = &mut self.current;
        if let (Some(left_at), Some(clock)) = (left_at.take(), &mut study.state.clock) {
            clock.skip(left_at, now);
        }
        study.message = None;
        other.left_at = Some(now);
        Some(other)
    }
}
