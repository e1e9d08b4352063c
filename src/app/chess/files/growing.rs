//! A growing collection, such as My games. Each game is a row of a table, so that any tab and any
//! device can add to it and change it at any time. In memory it is a [`Collection`] like any other.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::collection::{Change, Collection, Key};
use crate::app::chess::study::Play;
use crate::app::model::Effect;
use crate::app::saved::{self, Id, RowId, Table, Write};
use crate::chess::Color;
use crate::chess::catalog::GameText;
use crate::chess::game::Game;
use crate::chess::notation::write_pgn;
use crate::chess::training::identity::{identity, is_same_game, played_at};

/// Sets a link's number for a game apart from any key.
const LINK_MARK: u32 = 1 << 31;

/// The side that the user played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Own {
    White,
    Black,
    Both,
}

impl Own {
    /// `None` for both.
    pub fn color(self) -> Option<Color> {
        Color::ALL.get(self as usize).copied()
    }
}

impl From<Color> for Own {
    fn from(color: Color) -> Self {
        color.fold(Self::White, Self::Black)
    }
}

/// Its id is the game's [`identity`] when it was added.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredGame {
    /// Its PGN. There are several only when two tabs or devices have both changed it.
    pub texts: Vec<String>,
    /// When it was played or, if it has no date, added.
    pub played: i64,
    /// Only where it is known without going by the players' names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own: Option<Own>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unread: Option<Rc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
}

impl saved::Row for StoredGame {
    const TABLE: &'static str = saved::GAMES;
    const VERSION: u32 = 1;
}

/// What a growing collection knows of a game's row.
#[derive(Clone)]
pub struct Member {
    pub id: RowId,
    pub played: i64,
    pub own: Option<Own>,
    /// Whether the table has the game outside the bin.
    is_live: bool,
    /// The game as its row has it. `None` if the row is still to be written.
    written: Option<Change>,
}

/// Whether the collection with this id keeps its games in a table.
pub fn is_growing(id: &Id) -> bool {
    Table::owned_by_document(id).is_some()
}

/// Any id for a second text of a game, which still counts as that game if it came from a site.
fn id_beside(id: RowId, text: &str) -> RowId {
    let sum = text.bytes().fold(0, |sum: u64, byte| (sum * 31 + u64::from(byte)) % 0xfff1);
    id ^ (1 + sum)
}

impl Collection {
    /// Gives an empty collection the games of its table. Rival texts of a game become two games.
    pub fn with_rows(mut self, rows: Vec<(RowId, StoredGame)>) -> Self {
        let mut members = Vec::new();
        for (id, StoredGame { texts, played, own, unread, play }) in rows {
            let has_rivals = texts.len() > 1;
            for (place, text) in texts.into_iter().enumerate() {
                let id = if place == 0 { id } else { id_beside(id, &text) };
                let change = Change { play, ..Change::new(text, unread.clone()) };
                let written = (!has_rivals).then(|| change.clone());
                members.push(Member { id, played, own, is_live: true, written });
                self.add(change);
            }
        }
        self.members = Some(members.into());
        self.put_newest_first();
        self
    }

    pub fn member(&self, key: Key) -> Option<&Member> {
        self.members.as_ref()?.get(key as usize)
    }

    fn put_newest_first(&mut self) {
        let age = |key: Key| self.member(key).map_or(0, |it| i64::MAX.abs_diff(it.played));
        let mut order: Vec<_> = self.order.iter().map(|&key| (age(key), key as usize)).collect();
        order.sort_unstable();
        self.order = Rc::new(order.into_iter().map(|(_, key)| key as Key).collect());
    }

    /// Gives a row to each game that has been put in by hand, and keeps the order.
    pub fn settle(&mut self, now: u64) {
        let Some(mut members) = self.members.take() else { return };
        for key in members.len() as Key..self.next_key {
            let game = self.text(key).map(|it| it.read_unlocated().game).unwrap_or_default();
            let mut id = identity(&game, None);
            let same = members.iter().find(|it| is_same_game(it.id, id));
            let own = same.and_then(|it| it.own);
            let played = played_at(&game).unwrap_or(now as i64);
            if same.is_some() {
                id = id_beside(id, &format!("{now} {key}"));
            }
            Rc::make_mut(&mut members).push(Member {
                id,
                played,
                own,
                is_live: false,
                written: None,
            });
        }
        self.members = Some(members);
        self.put_newest_first();
    }

    pub fn set_own(&mut self, key: Key, own: Own) {
        let members = self.members.as_mut().map(Rc::make_mut);
        if let Some(member) = members.and_then(|it| it.get_mut(key as usize)) {
            member.own = Some(own);
            member.written = None;
        }
    }

    /// Writes the games that have changed or come back, and moves those that have left to the bin.
    pub fn store_rows<A: 'static>(&mut self) -> Vec<Effect<A>> {
        let (is_present, table) = (self.marks(&self.order), Table::of_document(&self.id));
        let Some(members) = self.members.as_mut().map(Rc::make_mut) else { return Vec::new() };
        let (mut effects, mut removed) = (Vec::new(), Vec::new());
        for ((member, change), is_present) in
            members.iter_mut().zip(self.changes.values()).zip(is_present)
        {
            let is_written = member.written.as_ref().is_some_and(|it| it.is_same_as(change));
            if is_present && !member.is_live || member.is_live && !is_written {
                effects.push(Effect::replace_row(table.clone(), member.id, &member.row(change)));
                member.written = Some(change.clone());
            }
            if std::mem::replace(&mut member.is_live, is_present) && !is_present {
                removed.push(member.id);
            }
        }
        if !removed.is_empty() {
            effects.push(Effect::Write(Write::RemoveRows(table, removed)));
        }
        effects
    }

    /// Puts a copy of a game in the bin, since the next change to it destroys something.
    pub fn keep_in_bin<A: 'static>(&self, key: Key) -> Vec<Effect<A>> {
        let Some((member, change)) = self.member(key).zip(self.changes.get(&key)) else {
            return Vec::new();
        };
        let (table, id) =
            (Table::of_document(&self.id), id_beside(member.id, change.catalog.text()));
        if self.members.iter().flat_map(|it| it.iter()).any(|it| it.id == id) {
            return Vec::new();
        }
        vec![
            Effect::replace_row(table.clone(), id, &member.row(change)),
            Effect::Write(Write::RemoveRows(table, vec![id])),
        ]
    }

    /// Whether another reading of its table has the same games.
    pub fn has_games_of(&self, other: &Self) -> bool {
        let games = |it: &'_ Self| {
            let game = |&key: &Key| Some((it.member(key)?.id, it.changes.get(&key)?.clone()));
            it.order.iter().filter_map(game).collect::<Vec<_>>()
        };
        let (own, others) = (games(self), games(other));
        own.len() == others.len()
            && own.iter().zip(&others).all(|(a, b)| a.0 == b.0 && a.1.is_same_as(&b.1))
    }

    /// The key of a game, which differs from one reading of the table to the next.
    pub fn find(&self, game: &Game) -> Option<Key> {
        let (text, id) = (write_pgn(game), identity(game, None));
        let keys = || self.order.iter().copied();
        let has_id = |&key: &Key| self.member(key).is_some_and(|it| it.id == id);
        let is_same = |&key: &Key| self.member(key).is_some_and(|it| is_same_game(it.id, id));
        let edited = keys().find(|&key| self.text(key).map(GameText::text) == Some(&text));
        edited.or_else(|| keys().find(has_id)).or_else(|| keys().find(is_same))
    }

    /// What a link calls a game. In a growing collection it is the same on every device.
    pub fn link_number(&self, key: Key) -> u32 {
        self.member(key).map_or(key, |it| (it.id ^ it.id >> 32) as u32 | LINK_MARK)
    }

    pub fn linked(&self, number: u32) -> Option<Key> {
        self.order.iter().copied().find(|&key| self.link_number(key) == number)
    }
}

impl Member {
    fn row(&self, Change { catalog, unread, play }: &Change) -> StoredGame {
        let (texts, unread) = (vec![catalog.text().into()], unread.clone());
        StoredGame { texts, played: self.played, own: self.own, unread, play: *play }
    }
}

impl Change {
    fn is_same_as(&self, other: &Self) -> bool {
        self.play == other.play
            && (Rc::ptr_eq(&self.catalog, &other.catalog)
                || self.catalog.text() == other.catalog.text())
    }
}
