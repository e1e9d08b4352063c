//! The user's own games: whose they are, and the mistakes that their reviews have found.

mod reviewing;
mod summary;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

pub use self::summary::{GameRow, Results, Summary};
use super::cards::{Cards, Mistake, Question};
use super::sources::{Purpose, Source, Sources};
use super::{Action, Effects};
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::listing::{Row, label};
use crate::app::chess::files::{Column, Input};
use crate::app::chess::reviews;
use crate::app::model::{Context, Effect, JobEvent};
use crate::app::route::{Page, Route};
use crate::app::saved::{Id, Rows};
use crate::chess::explorer::Player;
use crate::chess::game::Outcome;
use crate::chess::training::review::{Finding, Review};
use crate::chess::{Color, Position};
use crate::jobs::chess::training::ReviewReply;

const SETTING: &str = "chess-train-games";
const MOST_PLAYERS_OFFERED: usize = 200;

/// What playing through a game has told.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    key: Key,
    id: u64,
    outcome: Option<Outcome>,
}

impl Played {
    pub fn new(key: Key, id: u64, outcome: Option<Outcome>) -> Self {
        Self { key, id, outcome }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Choices {
    collection: Option<Id>,
    is_reviewing: bool,
    /// Who the user said they are in each collection; `None` for both sides of every game.
    players: BTreeMap<Id, Option<String>>,
}

#[derive(Clone, Debug)]
pub enum GamesAction {
    SetPlayer(Option<String>),
    Review,
    Stop,
    Read(Rows<Review>),
    Reviewed(usize, JobEvent<ReviewReply>),
}

#[derive(Default)]
pub struct Games {
    choices: Choices,
    pub collection: Option<Collection>,
    /// Why some or all of it could not be read.
    pub error: Option<String>,
    all: Vec<Played>,
    /// Those with the most games first.
    pub players: Vec<(String, usize)>,
    pub player: Option<String>,
    /// The user's games, each with their colour unless both sides count.
    own: Vec<(Played, Option<Color>)>,
    /// `None` until they are read.
    reviews: Option<FxHashMap<u64, Review>>,
    /// The game that each worker has in hand.
    workers: BTreeMap<usize, u64>,
}

impl Games {
    pub(super) fn new(context: &Context) -> Self {
        Self { choices: context.setting(SETTING), ..Self::default() }
    }

    pub(super) fn read_reviews() -> Effect<Action> {
        Effect::read_rows(reviews::table(), |rows| Action::Games(GamesAction::Read(rows)))
    }

    pub fn is_loading(&self) -> bool {
        self.choices.collection.is_some() && self.collection.is_none() && self.error.is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.own.is_empty()
    }

    pub fn key_of_moves(&self, id: u64) -> Option<Key> {
        self.own.iter().find(|(game, _)| game.id == id).map(|(game, _)| game.key)
    }

    pub fn own_rating(&self) -> Option<u16> {
        None
    }

    pub fn weakest_motifs(&self) -> Vec<crate::chess::explain::Motif> {
        Vec::new()
    }

    pub(super) fn load(&self, sources: &mut Sources) -> Effects {
        let id = self.choices.collection.clone().filter(|_| self.is_loading());
        id.map(|id| sources.load(Input::Stored(id), Purpose::Games)).unwrap_or_default()
    }

    pub(super) fn refresh(
        &self,
        has_changed: impl Fn(&Id) -> bool,
        sources: &mut Sources,
    ) -> Effects {
        let id = self.choices.collection.clone().filter(has_changed);
        id.map(|id| sources.load(Input::Stored(id), Purpose::Games)).unwrap_or_default()
    }

    pub(super) fn resume(&mut self, source: Result<Source, String>, context: &Context) -> Effects {
        match source {
            // Other games were chosen while it was being read.
            Ok(source) if self.choices.collection.as_ref() != Some(&source.collection.id) => {}
            Ok(source) => self.take(source),
            Err(error) => self.error = Some(error),
        }
        self.go_on_reviewing(context)
    }

    pub(super) fn choose(&mut self, source: Source, context: &Context) -> Effects {
        self.choices.collection = Some(source.collection.id.clone());
        self.take(source);
        self.update(GamesAction::Stop, context)
    }

    fn take(&mut self, source: Source) {
        self.error = source.faults();
        self.players = players(&source);
        // The user is the one who is in the most games, unless they have said otherwise.
        let likeliest = self.players.first().map(|(name, _)| name.clone());
        let player = self.choices.players.get(&source.collection.id).cloned().unwrap_or(likeliest);
        self.collection = Some(source.collection);
        self.all = source.games;
        self.set_player(player);
    }

    fn set_player(&mut self, name: Option<String>) {
        let Some(collection) = &self.collection else { return };
        let user = name.as_deref().map(Player::new);
        let own = |&game: &Played| {
            let Some(user) = &user else { return Some((game, None)) };
            let is_user =
                |&color: &Color| Player::new(&player_name(collection, game.key, color)) == *user;
            Color::ALL.into_iter().find(is_user).map(|color| (game, Some(color)))
        };
        self.own = self.all.iter().filter_map(own).collect();
        self.player = name;
    }

    pub(super) fn update(&mut self, action: GamesAction, context: &Context) -> Effects {
        let mut effects = Vec::new();
        match action {
            GamesAction::SetPlayer(name) => {
                self.choices
                    .players
                    .extend(self.choices.collection.clone().map(|id| (id, name.clone())));
                self.set_player(name);
                effects.push(self.remember());
            }
            GamesAction::Review => effects = self.set_reviewing(true),
            GamesAction::Stop => effects = self.set_reviewing(false),
            GamesAction::Read(rows) => self.reviews.get_or_insert_default().extend(rows.rows),
            GamesAction::Reviewed(worker, event) => effects = self.take_review(worker, event),
        }
        effects.extend(self.go_on_reviewing(context));
        effects
    }

    fn remember(&self) -> Effect<Action> {
        Effect::set_setting(SETTING, &self.choices)
    }

    fn review(&self, game: &Played) -> Option<&Review> {
        self.reviews.as_ref()?.get(&game.id)
    }

    fn exercises(
        &self,
        &(game, color): &(Played, Option<Color>),
    ) -> impl Iterator<Item = (Key, &Finding)> {
        let all = self.review(&game).into_iter().flat_map(Review::exercises);
        all.filter(move |it| color.is_none_or(|color| color == it.mover))
            .map(move |it| (game.key, it))
    }

    /// The same mistake in several games is one card.
    fn untried(&self, cards: &Cards) -> impl Iterator<Item = (Key, &Finding)> {
        let mut seen = FxHashSet::default();
        self.own.iter().flat_map(|game| self.exercises(game)).filter(move |(_, exercise)| {
            let question = Position::from_fen(&exercise.fen).map(|it| Question::of_mistake(&it));
            question.is_ok_and(|it| cards.memory(it).is_none() && seen.insert(it))
        })
    }

    /// The games in which the user has this colour.
    pub fn keys_as(&self, color: Color) -> Vec<Key> {
        self.own.iter().filter(|(_, own)| *own == Some(color)).map(|(game, _)| game.key).collect()
    }

    pub fn untried_count(&self, cards: &Cards) -> usize {
        self.untried(cards).count()
    }

    pub(super) fn new_mistakes(&self, cards: &Cards) -> Vec<Mistake> {
        self.untried(cards).filter_map(|found| self.mistake(found)).collect()
    }

    pub(super) fn mistakes_of(&self, key: Key) -> Vec<Mistake> {
        let games = self.own.iter().filter(|(game, _)| game.key == key);
        games
            .flat_map(|game| self.exercises(game))
            .filter_map(|found| self.mistake(found))
            .collect()
    }

    fn mistake(&self, (game, exercise): (Key, &Finding)) -> Option<Mistake> {
        let collection = self.collection.as_ref()?;
        let title = Row::new(collection, game).title;
        Some(Mistake { exercise: exercise.clone(), collection: collection.id.clone(), game, title })
    }
}

fn player_name(collection: &Collection, key: Key, color: Color) -> String {
    label(collection.field(key, color.fold(Column::White, Column::Black)))
}

/// Spellings that differ only in case, accents or the order of the words are one player.
fn players(Source { collection, games, .. }: &Source) -> Vec<(String, usize)> {
    let mut found = BTreeMap::<Player, (usize, String, usize)>::new();
    let names =
        games.iter().flat_map(|game| Color::ALL.map(|it| player_name(collection, game.key, it)));
    for (place, name) in names.enumerate() {
        found.entry(Player::new(&name)).or_insert((place, name, 0)).2 += 1;
    }
    let mut players: Vec<_> =
        found.into_iter().filter(|it| !it.0.is_anyone()).map(|it| it.1).collect();
    players.sort_by_key(|&(place, _, games)| (Reverse(games), place));
    players.into_iter().take(MOST_PLAYERS_OFFERED).map(|(_, name, games)| (name, games)).collect()
}

/// Opens a collection's game on the board after so many plies, with `side` at the bottom.
pub fn link_to_game(collection: &Id, game: Key, ply: usize, side: Color) -> Route {
    let link = Route::to(Page::Chess).with("game", &game).with("ply", &ply);
    link.with("flip", &side.fold("", "1")).with_document(collection)
}
