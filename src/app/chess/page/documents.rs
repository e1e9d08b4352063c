//! The games that have been on the board, each a document of its own, and how they are stored.

use serde::{Deserialize, Serialize};

use crate::app::chess::editor::SavedEditor;
use crate::app::chess::files::{self, Origin};
use crate::app::chess::study::clock::Timestamp;
use crate::app::chess::study::{GameState, SavedGame, Study};
use crate::app::model::Effect;
use crate::app::saved::{Content, Draft, Id, Kind};
use crate::app::undo::Direction;

/// Undo goes back through so many games. Changed ones before that are still in the Library.
const MOST_GAMES: usize = 30;

/// A game's document.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct GameDocument {
    #[serde(flatten)]
    pub game: SavedGame,
    pub origin: Option<Origin>,
    /// Format 1 kept the open files here. They are now part of the [`Place`].
    #[serde(skip)]
    pub files: files::Saved,
}

impl Content for GameDocument {
    const KIND: Kind = Kind::Game;
    const VERSION: u32 = 2;

    fn migrate(_version: u32, json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Parts {
            main: Option<GameDocument>,
            files: Option<Box<serde_json::value::RawValue>>,
        }
        let Parts { main, files } = serde_json::from_str(json).ok()?;
        let files =
            files.map_or(Some(Default::default()), |it| files::Saved::from_version_1(it.get()))?;
        Some(Self { files, ..main.unwrap_or_default() })
    }
}

/// What changes by looking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The move on show, counted as in [`SavedGame`].
    pub cursor: usize,
    pub flipped: bool,
    pub hides_coming: bool,
    pub editor: Option<SavedEditor>,
    pub files: files::Saved,
}

#[derive(Clone, Debug)]
pub struct OpenGame {
    pub id: Id,
    /// Its place in a collection, which then holds the changes to it.
    pub origin: Option<Origin>,
    pub study: Study,
    /// Whether storage has its content, and not just a link that leads to it.
    pub is_stored: bool,
    /// When it left the board, so that its clock can go on from there.
    pub left_at: Option<Timestamp>,
}

impl OpenGame {
    pub fn new(id: Id, origin: Option<Origin>, study: Study) -> Self {
        Self { id, origin, study, is_stored: false, left_at: None }
    }

    /// A game of a collection is the same one however often it is opened.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id || (self.origin.is_some() && self.origin == other.origin)
    }

    /// A game that has left the board is stored with its clock paused.
    pub fn draft(&self) -> Draft {
        let (mut state, flipped, origin) =
            (self.study.state.clone(), self.study.flipped, self.origin);
        if let Some(left_at) = self.left_at {
            state.stop_clock(left_at);
        }
        Draft::lazy(&state.title(), move || document(&state, flipped, origin))
    }

    /// Makes a game of a collection the one that a new tab opens on. The Library lists only the
    /// collection.
    pub fn store_as_latest<A: 'static>(&self) -> [Effect<A>; 2] {
        [Effect::edit(&self.id, self.draft()), Effect::unlist(&self.id)]
    }

    /// A copy that belongs to no collection, and whose clock waits.
    pub fn copy(&self, id: Id, now: Timestamp) -> Self {
        Self { left_at: Some(now), ..Self::new(id, None, self.study.clone()) }
    }
}

fn document(state: &GameState, flipped: bool, origin: Option<Origin>) -> GameDocument {
    GameDocument { game: SavedGame::new(state, flipped), origin, files: files::Saved::default() }
}

/// The game on the board, between those that undo and redo lead to.
#[derive(Clone, Debug)]
pub struct OpenGames {
    pub current: OpenGame,
    earlier: Vec<OpenGame>,
    later: Vec<OpenGame>,
}

impl OpenGames {
    pub fn new(current: OpenGame) -> Self {
        Self { current, earlier: Vec::new(), later: Vec::new() }
    }

    /// Undo goes through a game's own changes first, and then to the game that it replaced.
    pub fn can_step(&self, direction: Direction) -> bool {
        let games = if direction == Direction::Undo { &self.earlier } else { &self.later };
        self.current.study.history.can(direction) || !games.is_empty()
    }

    /// Gives the game that has left the board.
    pub fn open(&mut self, game: OpenGame, now: Timestamp) -> Option<OpenGame> {
        self.later = vec![game];
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_GAMES));
        let left = self.step(Direction::Redo, now);
        self.forget_outdated_visits();
        left
    }

    /// Goes to the game before or after this one, and gives the one that has left the board.
    pub fn step(&mut self, direction: Direction, now: Timestamp) -> Option<OpenGame> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.earlier, &mut self.later),
            Direction::Redo => (&mut self.later, &mut self.earlier),
        };
        let mut left = std::mem::replace(&mut self.current, from.pop()?);
        let OpenGame { study, left_at, .. } = &mut self.current;
        if let (Some(left_at), Some(clock)) = (left_at.take(), &mut study.state.clock) {
            clock.skip(left_at, now);
        }
        study.message = None;
        left.left_at = Some(now);
        to.push(left.clone());
        Some(left)
    }

    /// Takes over a change that was made to a game while it was off the board.
    pub fn update(&mut self, changed: &OpenGame) {
        let others = self.earlier.iter_mut().chain(&mut self.later);
        for game in others.filter(|game| game.is_same_game(changed)) {
            *game = changed.clone();
        }
    }

    /// Undo must not lead to an older state of a collection's game, which an edit would write back.
    pub fn forget_outdated_visits(&mut self) {
        let current = &self.current;
        for games in [&mut self.earlier, &mut self.later] {
            games.retain(|game| {
                !game.is_same_game(current) || game.study.state.game == current.study.state.game
            });
        }
    }
}
