//! Holds the chosen repertoire against the user's games, an opponent's, or any other collection.

use std::rc::Rc;

use super::Entry;
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::explorer::{Filter, Side, counted_games, suggested_players};
use crate::app::chess::files::index::Index;
use crate::app::chess::files::loader::{self, LoadError, LoadPurpose, Loaded, Loader};
use crate::app::chess::files::{Input, Work};
use crate::app::chess::train::games::Games;
use crate::app::chess::train::{Action, Effects};
use crate::app::model::{Effect, JobEvent, map_effects};
use crate::app::saved::Id;
use crate::app::words::Worded;
use crate::chess::Color;
use crate::chess::training::meeting::Meeting;
use crate::chess::training::repertoire::Repertoire;
use crate::jobs::chess::index::Reply;

/// In a link, the collection to compare with.
pub const PARAMETER: &str = "against";
/// A collection is one player's if they are in at least this share of its games, in percent.
const OWNERS_SHARE: usize = 90;

#[derive(Clone, Debug)]
pub enum ComparisonAction {
    /// `None` for the user's own games.
    Against(Option<Id>),
    /// `None` for everyone.
    SetOpponent(Option<String>),
    Stop,
    GoOn,
    Loading(u32, loader::Event),
    Indexed(JobEvent<Reply>),
}

#[derive(Clone, Copy)]
struct Comparing;

impl LoadPurpose for Comparing {
    type Action = Action;
    const ONLY_READS: bool = true;
    const SLOT: &'static str = "comparison";

    fn takes_file_alone(self) -> bool {
        false
    }

    fn action(ticket: u32, event: loader::Event) -> Action {
        Action::Comparison(ComparisonAction::Loading(ticket, event))
    }
}

/// A meeting, and what it was worked out from.
pub struct Compared {
    pub meeting: Meeting,
    /// How many games count.
    pub games: usize,
    book: Rc<Repertoire>,
    color: Color,
    counts: Vec<bool>,
}

#[derive(Default)]
pub struct Comparison {
    pub against: Option<Id>,
    pub opponent: Option<String>,
    /// Those of the chosen collection, with the most games first.
    pub players: Vec<String>,
    pub error: Option<String>,
    pub compared: Option<Compared>,
    loader: Loader<Comparing>,
    indexed: Option<(Collection, Index)>,
}

fn as_own(effects: Vec<Effect<JobEvent<Reply>>>) -> Effects {
    map_effects(effects, |event| Action::Comparison(ComparisonAction::Indexed(event)))
}

impl Comparison {
    pub fn work(&self) -> Option<Work> {
        self.loader.work().or_else(|| self.indexed.as_ref().and_then(|(games, it)| it.work(games)))
    }

    pub fn is_halted(&self) -> bool {
        self.indexed.as_ref().is_some_and(|(_, index)| index.is_halted)
    }

    pub fn update(&mut self, action: ComparisonAction) -> Effects {
        match (action, &mut self.indexed) {
            (ComparisonAction::Against(id), _) => return self.choose(id),
            (ComparisonAction::SetOpponent(name), _) => {
                self.opponent = name;
                self.compared = None;
            }
            (ComparisonAction::Loading(ticket, event), _) => {
                let (mut effects, finished) = self.loader.receive(ticket, event);
                effects.extend(finished.map(|(_, loaded)| self.take(loaded)).unwrap_or_default());
                return effects;
            }
            (ComparisonAction::Stop, None) => return self.choose(None),
            (ComparisonAction::Stop, Some((_, index))) => return as_own(index.halt()),
            (ComparisonAction::GoOn, Some((games, index))) => return as_own(index.go_on(games)),
            (ComparisonAction::Indexed(event), Some((games, index))) => {
                return as_own(index.receive(event, games));
            }
            (_, None) => {}
        }
        Vec::new()
    }

    /// Reads the chosen collection again if it has changed.
    pub fn refresh(&mut self, has_changed: impl Fn(&Id) -> bool) -> Effects {
        let changed = self.against.clone().filter(has_changed);
        changed.map(|id| self.choose(Some(id))).unwrap_or_default()
    }

    fn choose(&mut self, against: Option<Id>) -> Effects {
        let mut effects = self.loader.stop();
        effects
            .extend(self.indexed.take().map(|(_, mut it)| as_own(it.halt())).unwrap_or_default());
        *self = Self { against, loader: std::mem::take(&mut self.loader), ..Self::default() };
        if let Some(id) = &self.against {
            effects.extend(self.loader.push(Input::Stored(id.clone()), Comparing));
        }
        effects
    }

    fn take(&mut self, loaded: Result<Loaded, LoadError>) -> Effects {
        let games = match loaded {
            Ok(Loaded::Collection(games)) => games,
            other => {
                self.error = Some(other.err().unwrap_or(LoadError::NotStored).words());
                return Vec::new();
            }
        };
        self.players = suggested_players(&games);
        let is_owner = |name: &String| {
            let own =
                count(&counted_games(&games, &Filter { player: name.clone(), side: Side::Either }));
            own * 100 >= games.order.len() * OWNERS_SHARE && own > 1
        };
        self.opponent = self.players.first().cloned().filter(is_owner);
        self.index(games)
    }

    fn index(&mut self, games: Collection) -> Effects {
        let mut index = Index::default();
        let mut effects = index.catch_up(&games);
        effects.extend(index.want(&games));
        self.indexed = Some((games, index));
        self.compared = None;
        as_own(effects)
    }

    /// Brings it into line with the repertoire on show and the user's games.
    pub fn follow(&mut self, entry: &Entry, own: &Games) -> Effects {
        if let (None, Some(games)) = (&self.against, &own.collection)
            && self.indexed.as_ref().is_none_or(|(it, _)| !Rc::ptr_eq(&it.order, &games.order))
        {
            return self.index(games.clone());
        }
        let (Some((games, index)), Some(book)) = (&self.indexed, &entry.book) else {
            self.compared = None;
            return Vec::new();
        };
        if !index.is_whole() {
            return Vec::new();
        }
        let color = entry.stored.color;
        let current =
            self.compared.as_ref().filter(|it| Rc::ptr_eq(&it.book, book) && it.color == color);
        let counts = match (&self.against, current) {
            (None, _) => games.marks(&own.keys_as(color)),
            (Some(_), Some(_)) => return Vec::new(),
            (Some(_), None) => {
                let player = self.opponent.clone().unwrap_or_default();
                counted_games(games, &Filter { player, side: color.fold(Side::Black, Side::White) })
            }
        };
        if current.is_some_and(|it| it.counts == counts) {
            return Vec::new();
        }
        let meeting = Meeting::of(book, color, &|position, visit| {
            index.visit(position, |played, key: Key, outcome| {
                if counts[key as usize] {
                    visit(played, key, outcome);
                }
            });
        });
        self.compared =
            Some(Compared { meeting, games: count(&counts), book: book.clone(), color, counts });
        Vec::new()
    }
}

fn count(marks: &[bool]) -> usize {
    marks.iter().filter(|&&it| it).count()
}
