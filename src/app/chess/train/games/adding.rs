//! Games that join My games on this page: a file, a paste, an item of the Library, or what an
//! earlier release had chosen. Strangers' games leave here too.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::names::Names;
use super::{Games, GamesAction};
use crate::app::chess::files::Input;
use crate::app::chess::files::collection::Key;
use crate::app::chess::files::growing::Own;
use crate::app::chess::my_games::{self, Added, ReadGame, Target};
use crate::app::chess::train::sources::{Purpose, Source, Sources};
use crate::app::chess::train::{Action, Effects};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Command, Id, Item, Summary};
use crate::app::words::{self, t};

const EARLIER_SETTING: &str = "chess-train-games";

/// Earlier releases trained one chosen collection at a time.
#[derive(Default, Deserialize)]
struct Choices {
    collection: Option<Id>,
    /// Who the user said they are in each collection; `None` for both sides of every game.
    players: BTreeMap<Id, Option<String>>,
}

#[derive(Default)]
pub struct Earlier {
    choices: Choices,
    /// Whether the Library has been looked at.
    is_begun: bool,
    is_adding: bool,
}

impl Earlier {
    pub fn new(context: &Context) -> Self {
        Self { choices: context.setting(EARLIER_SETTING), ..Self::default() }
    }

    pub fn is_coming(&self) -> bool {
        self.choices.collection.is_some() || self.is_adding
    }

    /// Until the games are stored, the setting stays, and the next visit takes them in again.
    pub fn finish(&mut self, added: Added) -> Effects {
        self.is_adding = false;
        Vec::from_iter(added.is_stored.then(|| Effect::set_setting(EARLIER_SETTING, &())))
    }
}

pub fn add(games: Vec<ReadGame>, context: &Context) -> Effect<Action> {
    let given = games.len();
    let reply = move |added| Action::Games(GamesAction::Added(given, added));
    my_games::add_chosen(&Target::Mine.empty(), games, context, reply)
}

pub fn say_added(given: usize, Added { new, .. }: Added) -> Effect<Action> {
    let known = given.saturating_sub(new);
    Effect::notify(match new {
        0 => t!("mine-nothing-new", count = given),
        _ => words::sentences([
            Some(t!("mine-added", count = new)),
            (known > 0).then(|| t!("mine-had-already", count = known)),
        ]),
    })
}

fn keys_of(source: &Source) -> Vec<Key> {
    source.games.iter().map(|(key, _)| *key).collect()
}

fn games_of(Source { collection, games, .. }: &Source, own: Option<Own>) -> Vec<ReadGame> {
    let mut read = Vec::new();
    for (key, facts) in games {
        let (identity, played) = (facts.identity, facts.played);
        read.push(ReadGame { pgn: collection.text_to_mend(*key), own, identity, played });
    }
    read
}

impl Games {
    /// Takes the Library's list, and begins whatever the first one shows to be needed.
    pub(in super::super) fn take_library(
        &mut self,
        library: &[Summary],
        sources: &mut Sources,
    ) -> Effects {
        if std::mem::replace(&mut self.earlier.is_begun, true) {
            return Vec::new();
        }
        self.is_unlisted = library.iter().all(|it| it.id != my_games::id());
        self.earlier.choices.collection.take_if(|id| library.iter().all(|it| it.id != *id));
        self.load(sources)
    }

    /// Loads what an earlier release had chosen, if that is still to be taken in.
    pub(in super::super) fn load(&self, sources: &mut Sources) -> Effects {
        let id = self.earlier.choices.collection.clone().filter(|_| self.earlier.is_begun);
        id.map(|id| sources.load(Input::Stored(id), Purpose::EarlierGames)).unwrap_or_default()
    }

    /// The collection stays in the Library, since cards lead to its games.
    pub(in super::super) fn take_earlier(
        &mut self,
        source: Result<Source, String>,
        context: &Context,
    ) -> Effects {
        let Choices { players, .. } = std::mem::take(&mut self.earlier.choices);
        let source = match source {
            Ok(source) => source,
            Err(cause) => return vec![Effect::warn(t!("mine-earlier-unread", cause))],
        };
        let (id, mut effects) = (&source.collection.id, Vec::new());
        let likeliest = || Names::likeliest(&source.collection, &keys_of(&source));
        let player = players.get(id).cloned().unwrap_or_else(likeliest);
        let own = player.is_none().then_some(Own::Both);
        effects.extend(player.map(|name| self.names.set(name, true)));
        if source.collection.name == Target::Mine.name() {
            let name = t!("mine-name-earlier").into();
            effects.push(Effect::run(Command::Rename(Item::Document(id.clone()), name)));
        }
        let games = games_of(&source, own);
        let reply = |added| Action::Games(GamesAction::EarlierAdded(added));
        effects.push(my_games::add_chosen(&Target::Mine.empty(), games, context, reply));
        self.earlier.is_adding = true;
        effects.extend(self.follow());
        effects
    }

    pub(in super::super) fn add(&mut self, source: &Source, context: &Context) -> Effects {
        let mut effects = Vec::from_iter(source.faults().map(Effect::warn));
        effects.extend(self.guess_name(source));
        effects.push(add(games_of(source, None), context));
        effects.extend(self.follow());
        effects
    }

    fn guess_name(&mut self, source: &Source) -> Effects {
        let Some(name) = self.names.guess(&source.collection, &keys_of(source)) else {
            return Vec::new();
        };
        let (text, disown) = (t!("mine-guessed", name = &name), GamesAction::Disown(name.clone()));
        let offer = Effect::offer(text, t!("mine-not-me"), Action::Games(disown));
        vec![self.names.set(name, true), offer]
    }

    pub(super) fn claim_both_sides(&mut self) -> Effects {
        let Some(collection) = &mut self.collection else { return Vec::new() };
        for &key in &self.strangers.keys {
            collection.set_own(key, Own::Both);
        }
        let mut effects = collection.store_rows();
        effects.extend(self.reader.read());
        effects
    }

    pub(super) fn remove_strangers(&mut self) -> Effects {
        let keys = std::mem::take(&mut self.strangers.keys);
        let Some(collection) = self.collection.as_mut().filter(|_| !keys.is_empty()) else {
            return Vec::new();
        };
        let game = |&key: &Key| {
            let (member, pgn) = (collection.member(key)?, collection.text_to_mend(key));
            Some(ReadGame {
                pgn,
                own: member.own,
                identity: member.id,
                played: Some(member.played),
            })
        };
        let undo = Action::Games(GamesAction::PutBack(keys.iter().filter_map(game).collect()));
        let leaves = collection.marks(&keys);
        self.entries.retain(|entry| !leaves[entry.key as usize]);
        collection.order = self.entries.iter().map(|entry| entry.key).collect::<Vec<_>>().into();
        let mut effects = collection.store_rows();
        effects.push(Effect::offer(
            t!("files-deleted", count = keys.len()),
            t!("common-undo"),
            undo,
        ));
        effects.extend(self.reader.read());
        effects
    }
}
