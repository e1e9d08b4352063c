//! Who the user is: the names under which they play, and so their side in each game.
//!
//! The names are rows and not a setting, so that two devices join theirs.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Entry, GamesAction};
use crate::app::chess::files::Column;
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::growing::Own;
use crate::app::chess::files::listing::label;
use crate::app::chess::train::Action;
use crate::app::model::Effect;
use crate::app::saved::{Row, RowId, Rows, Table};
use crate::chess::Color;
use crate::chess::explorer::Player;
use crate::chess::training::identity::is_from_site;
use crate::sorting::Sorting;

const MOST_PLAYERS_OFFERED: usize = 200;

/// What the user has said of a name. Its id is the same for spellings that differ only in case,
/// accents or the order of the words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnName {
    player: String,
    is_own: bool,
}

impl Row for OwnName {
    const TABLE: &'static str = "chess-names";
    const VERSION: u32 = 1;
}

/// The games in which no player is known to be the user.
#[derive(Debug, Default)]
pub struct Strangers {
    pub keys: Vec<Key>,
    /// Those with the most of these games first.
    pub players: Vec<(String, usize)>,
}

#[derive(Default)]
pub struct Names {
    /// `None` until they are read.
    said: Option<Vec<(RowId, OwnName)>>,
    /// Those that the user has given, and those that their games were fetched under.
    pub own: Vec<(RowId, String)>,
}

/// Folds each spelling once, since the user's own is in every game.
struct Players<'a> {
    collection: &'a Collection,
    ids: FxHashMap<&'a str, Option<RowId>>,
}

impl<'a> Players<'a> {
    fn new(collection: &'a Collection) -> Self {
        Self { collection, ids: FxHashMap::default() }
    }

    fn field(&self, key: Key, color: Color) -> &'a str {
        self.collection.field(key, color.fold(Column::White, Column::Black))
    }

    /// `None` for a player without a name.
    fn id(&mut self, key: Key, color: Color) -> Option<RowId> {
        let field = self.field(key, color);
        *self.ids.entry(field).or_insert_with(|| Player::new(&label(field)).id())
    }

    /// Those with the most of these games first.
    fn counted(&mut self, keys: &[Key]) -> Vec<(String, usize)> {
        let (mut places, mut players) = (FxHashMap::default(), Vec::<(String, usize)>::new());
        for (key, color) in keys.iter().flat_map(|&key| Color::ALL.map(|color| (key, color))) {
            let Some(id) = self.id(key, color) else { continue };
            let place = *places.entry(id).or_insert(players.len());
            match players.get_mut(place) {
                Some((_, games)) => *games += 1,
                None => players.push((label(self.field(key, color)), 1)),
            }
        }
        players.order_by_key(|&(_, games)| Reverse(games));
        players.truncate(MOST_PLAYERS_OFFERED);
        players
    }
}

impl Names {
    pub(super) fn table() -> Table {
        Table::of::<OwnName>("all")
    }

    pub(super) fn read() -> Effect<Action> {
        Effect::read_rows(Self::table(), |rows| Action::Games(GamesAction::Names(rows)))
    }

    pub(super) fn take(&mut self, rows: Rows<OwnName>) {
        self.said = Some(rows.rows);
    }

    pub(super) fn are_read(&self) -> bool {
        self.said.is_some()
    }

    fn said_of(&self, id: RowId) -> Option<bool> {
        self.said.iter().flatten().find(|it| it.0 == id).map(|(_, it)| it.is_own)
    }

    pub(super) fn set(&mut self, player: String, is_own: bool) -> Effect<Action> {
        let (id, row) = (Player::new(&player).id().unwrap_or(0), OwnName { player, is_own });
        let effect = Effect::replace_row(Self::table(), id, &row);
        if let Some(said) = &mut self.said {
            said.retain(|it| it.0 != id);
            said.push((id, row));
        }
        effect
    }

    pub(super) fn likeliest(collection: &Collection, keys: &[Key]) -> Option<String> {
        Players::new(collection).counted(keys).into_iter().next().map(|(name, _)| name)
    }

    /// While the user has no name yet: the one player who is in most of these games, if there is one.
    pub(super) fn guess(&self, collection: &Collection, keys: &[Key]) -> Option<String> {
        if !self.are_read() || !self.own.is_empty() {
            return None;
        }
        let mut players = Players::new(collection).counted(keys).into_iter();
        let (name, games) = players.next()?;
        let is_clear = 2 * games > keys.len() && players.next().is_none_or(|next| next.1 < games);
        (is_clear && self.said_of(Player::new(&name).id()?).is_none()).then_some(name)
    }

    /// Gives each game the user's side, and tells which have none.
    pub(super) fn assign(&mut self, entries: &mut [Entry], collection: &Collection) -> Strangers {
        let mut players = Players::new(collection);
        let said = self.said.iter().flatten().filter(|(_, it)| it.is_own);
        self.own = said.map(|(id, it)| (*id, it.player.clone())).collect();
        for entry in entries.iter_mut() {
            let Some(member) = collection.member(entry.key) else { continue };
            entry.own = member.own;
            if let Some(color) = member.own.and_then(Own::color).filter(|_| is_from_site(member.id))
                && let Some(id) = players.id(entry.key, color)
                && !self.is_own(id)
            {
                match self.said_of(id) {
                    Some(_) => entry.own = None,
                    None => self.own.push((id, label(players.field(entry.key, color)))),
                }
            }
        }
        let mut keys = Vec::new();
        for entry in entries.iter_mut().filter(|it| it.own.is_none()) {
            let ids = Color::ALL.map(|color| players.id(entry.key, color));
            entry.own = match ids.map(|id| id.is_some_and(|id| self.is_own(id))) {
                [true, false] => Some(Own::White),
                [false, true] => Some(Own::Black),
                [true, true] => Some(Own::Both),
                [false, false] => (ids == [None, None]).then_some(Own::Both),
            };
            keys.extend(entry.own.is_none().then_some(entry.key));
        }
        Strangers { players: players.counted(&keys), keys }
    }

    fn is_own(&self, id: RowId) -> bool {
        self.own.iter().any(|it| it.0 == id)
    }
}
