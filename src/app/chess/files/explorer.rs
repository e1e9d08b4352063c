//! What a collection's games played from a position.

use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Column;
use super::collection::{Collection, Key};
use super::index::Index;
use super::listing::marked;
use crate::chess::explorer::{Player, Tally};
use crate::chess::notation::{San, unescaped};
use crate::chess::{Color, Move, Position};
use crate::sorting::Sorting;

const MOST_SUGGESTIONS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Either,
    White,
    Black,
}

/// Whose games count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub player: String,
    pub side: Side,
}

impl Filter {
    /// The side whose score is shown. A colour counts only together with a player.
    pub fn scoring_side(&self) -> Color {
        let is_black = self.side == Side::Black && !Player::new(&self.player).is_anyone();
        if is_black { Color::Black } else { Color::White }
    }
}

pub struct Continuation {
    pub played: Move,
    pub san: String,
    pub tally: Tally,
}

/// By key, whether a game counts.
pub fn counted_games(collection: &Collection, filter: &Filter) -> Vec<bool> {
    let player = Player::new(&filter.player);
    let columns: &[Column] = match filter.side {
        Side::Either => &[Column::White, Column::Black],
        Side::White => &[Column::White],
        Side::Black => &[Column::Black],
    };
    let counts = |&key: &Key| {
        player.is_anyone() || columns.iter().any(|&it| player.is(collection.field(key, it)))
    };
    let games: Vec<Key> = collection.order.iter().copied().filter(counts).collect();
    collection.marks(&games)
}

/// The players with the most games.
pub fn suggested_players(collection: &Collection) -> Vec<String> {
    let mut games = FxHashMap::<&str, u32>::default();
    for &key in collection.order.iter() {
        for column in [Column::White, Column::Black] {
            *games.entry(collection.field(key, column)).or_default() += 1;
        }
    }
    let mut names: Vec<_> = games.into_iter().filter(|it| !matches!(it.0, "" | "?")).collect();
    names.order_by_key(|&(name, games)| (Reverse(games), name));
    names.iter().take(MOST_SUGGESTIONS).map(|it| unescaped(it.0)).collect()
}

#[derive(Default)]
pub struct Findings {
    /// The most played first.
    pub continuations: Vec<Continuation>,
    /// The games that count and reach the position, and their results.
    pub games: Rc<Vec<Key>>,
    pub total: Tally,
}

impl Findings {
    /// `counts` is from [`counted_games`], and `sorted` has all the games in the order wanted.
    pub fn at(position: &Position, index: &Index, counts: &[bool], sorted: &[Key]) -> Self {
        let mut continuations: Vec<Continuation> = Vec::new();
        let (mut reaches, mut total) = (vec![false; counts.len()], Tally::default());
        // Games come grouped by their move, so its row is nearly always the last one used.
        let mut row = 0;
        index.visit(position, |played, key, outcome| {
            if counts.get(key as usize) != Some(&true) {
                return;
            }
            if !std::mem::replace(&mut reaches[key as usize], true) {
                total.add(outcome);
            }
            let Some(played) = played else { return };
            if continuations.get(row).is_none_or(|row| row.played != played) {
                row = continuations.iter().take_while(|row| row.played != played).count();
            }
            if row == continuations.len() {
                let san = San::new(position, played).to_string();
                continuations.push(Continuation { played, san, tally: Tally::default() });
            }
            continuations[row].tally.add(outcome);
        });
        continuations.order_by(|a, b| b.tally.games.cmp(&a.tally.games).then(a.san.cmp(&b.san)));
        let games = if total.games == 0 { Vec::new() } else { marked(sorted, &reaches) };
        Self { continuations, games: games.into(), total }
    }
}
