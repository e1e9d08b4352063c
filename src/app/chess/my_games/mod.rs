//! Adds games, each once, to My games or to an opponent's collection, from any page.
//!
//! Adding is one operation of the store, so it ends even if the page is left. It takes no lock, and
//! whichever page has the collection open hears of it as a change to [`Target::table`].

use super::files::collection::Collection;
use super::files::growing::{Own, StoredGame};
use super::files::stored;
use crate::app::model::{Context, Effect};
pub use crate::app::saved::Grown as Added;
use crate::app::saved::{self, Growth, Id, Matching, Read, Row, Table, to_raw};
use crate::app::words::t;
use crate::chess::Color;
use crate::chess::notation::read_game;
use crate::chess::training::identity::{OCCASION_BITS, identity, is_same_game, played_at};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Mine,
    Opponent(String),
}

impl Target {
    /// The collection's, which is the same on every device.
    pub fn id(&self) -> Id {
        match self {
            Self::Mine => saved::growing_id("mine"),
            Self::Opponent(name) => saved::growing_id(Id::of_text(&name.trim().to_lowercase())),
        }
    }

    pub fn table(&self) -> Table {
        Table::of_document(&self.id())
    }

    /// The name that the collection is made with.
    pub fn name(&self) -> String {
        match self {
            Self::Mine => t!("files-name-my-games").into(),
            Self::Opponent(name) => t!("mine-name-opponent", name = name.trim()),
        }
    }

    /// The collection without its games.
    pub fn empty(&self) -> Collection {
        Collection::with_id(self.id(), self.name())
    }
}

/// The id of My games.
pub fn id() -> Id {
    Target::Mine.id()
}

#[derive(Clone, Debug)]
pub struct NewGame {
    pub pgn: String,
    /// The user's side, if it is known without going by the names.
    pub own: Option<Color>,
}

/// A game that has been played through.
#[derive(Clone, Debug)]
pub struct ReadGame {
    pub pgn: String,
    pub own: Option<Own>,
    pub identity: u64,
    pub played: Option<i64>,
}

impl From<NewGame> for ReadGame {
    fn from(NewGame { pgn, own }: NewGame) -> Self {
        let reading = read_game(&pgn);
        let identity = identity(&reading.game, reading.error.map(|_| &*pgn));
        Self { identity, played: played_at(&reading.game), own: own.map(Own::from), pgn }
    }
}

/// Adds fetched games. One that the user has deleted stays out.
pub fn add<A: 'static>(
    target: &Target,
    games: Vec<NewGame>,
    context: &Context,
    reply: impl FnOnce(Added) -> A + 'static,
) -> Effect<A> {
    let games = games.into_iter().map(ReadGame::from).collect();
    grow(&target.empty(), games, Some(matching(false)), context, Some(Box::new(reply)))
}

/// Adds games that the user has chosen to a growing collection, even if they had been deleted.
pub fn add_chosen<A: 'static>(
    collection: &Collection,
    games: Vec<ReadGame>,
    context: &Context,
    reply: impl FnOnce(Added) -> A + 'static,
) -> Effect<A> {
    grow(collection, games, Some(matching(true)), context, Some(Box::new(reply)))
}

/// Adds a game against the computer to My games, without reading those. It replaces what was added
/// earlier with the same `GameId` tag, which must start with
/// [`OWN_GAME_ID`](crate::chess::training::identity::OWN_GAME_ID).
pub fn add_played<A: 'static>(game: NewGame, context: &Context) -> Effect<A> {
    let game = ReadGame { played: None, ..game.into() };
    grow(&Target::Mine.empty(), vec![game], None, context, None)
}

/// Has the Library list the collection, if it does not.
pub fn list<A: 'static>(target: &Target, context: &Context) -> Effect<A> {
    grow(&target.empty(), Vec::new(), Some(matching(true)), context, None)
}

fn matching(restores: bool) -> Matching {
    Matching { loose_bits: OCCASION_BITS, is_same: is_same_game, restores }
}

fn grow<A: 'static>(
    Collection { id, name, .. }: &Collection,
    games: Vec<ReadGame>,
    matching: Option<Matching>,
    context: &Context,
    reply: Option<Box<dyn FnOnce(Added) -> A>>,
) -> Effect<A> {
    // Of the games of one day that have no time, the later in the file counts as the newer.
    let row = |(ReadGame { pgn, own, identity, played }, place): (ReadGame, i64)| {
        let played = played.map_or(context.now as i64 + place, |played| played + place % 1000);
        let texts = vec![pgn.trim_ascii().replace("\r\n", "\n") + "\n"];
        (identity, to_raw(&StoredGame { texts, played, own, unread: None, play: None }))
    };
    let rows = games.into_iter().zip(0..).map(row).collect();
    let draft = stored::draft(&Collection::with_id(id.clone(), name.clone()));
    let growth =
        Growth { document: id.clone(), draft, rows, format: StoredGame::VERSION, matching };
    Effect::Read(Read::Grow(Box::new(growth), reply))
}
