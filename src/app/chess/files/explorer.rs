//! What the collection's games played from the position on the board.

use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::catalog::Column;
use super::collection::{Collection, Key};
use super::index::Index;
use super::listing::marked;
use crate::chess::explorer::{Player, Tally};
use crate::chess::notation::{San, unescaped};
use crate::chess::{Color, Move, Position};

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
    /// One of the games that play it.
    pub example: Key,
}

#[derive(Default)]
pub struct Explorer {
    pub filter: Filter,
    /// The most played first.
    pub continuations: Vec<Continuation>,
    /// The games that count and reach the position, and their results.
    pub games: Rc<Vec<Key>>,
    pub total: Tally,
    /// The players with the most games.
    pub suggestions: Vec<String>,
    /// By key, whether a game counts, and whether it reaches the position.
    counts: Vec<bool>,
    pub reaches: Vec<bool>,
}

impl Explorer {
    pub fn new(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    pub fn choose_games(&mut self, collection: &Collection) {
        let player = Player::new(&self.filter.player);
        let columns: &[Column] = match self.filter.side {
            Side::Either => &[Column::White, Column::Black],
            Side::White => &[Column::White],
            Side::Black => &[Column::Black],
        };
        let counts = |&key: &Key| {
            player.is_anyone() || columns.iter().any(|&it| player.is(collection.field(key, it)))
        };
        let games: Vec<Key> = collection.order.iter().copied().filter(counts).collect();
        self.counts = collection.marks(&games);
    }

    pub fn suggest_players(&mut self, collection: &Collection) {
        let mut games = FxHashMap::<&str, u32>::default();
        for &key in collection.order.iter() {
            for column in [Column::White, Column::Black] {
                *games.entry(collection.field(key, column)).or_default() += 1;
            }
        }
        let mut names: Vec<_> = games.into_iter().filter(|it| !matches!(it.0, "" | "?")).collect();
        names.sort_unstable_by_key(|&(name, games)| (Reverse(games), name));
        self.suggestions = names.iter().take(MOST_SUGGESTIONS).map(|it| unescaped(it.0)).collect();
    }

    /// `sorted` has all the collection's games in the order of the list.
    pub fn look_at(&mut self, position: &Position, index: &Index, sorted: &[Key]) {
        let mut continuations: Vec<Continuation> = Vec::new();
        let (mut reaches, mut total) = (vec![false; self.counts.len()], Tally::default());
        // Games come grouped by their move, so its row is nearly always the last one used.
        let mut row = 0;
        index.visit(position, |played, key, outcome| {
            let was_met = std::mem::replace(&mut reaches[key as usize], true);
            if !self.counts[key as usize] {
                return;
            } else if !was_met {
                total.add(outcome);
            }
            let Some(played) = played else { return };
            if continuations.get(row).is_none_or(|row| row.played != played) {
                row = continuations.iter().position(|row| row.played == played).unwrap_or_else(
                    || {
                        let san = San::new(position, played).to_string();
                        continuations.push(Continuation {
                            played,
                            san,
                            tally: Tally::default(),
                            example: key,
                        });
                        continuations.len() - 1
                    },
                );
            }
            continuations[row].tally.add(outcome);
        });
        continuations.sort_by(|a, b| b.tally.games.cmp(&a.tally.games).then(a.san.cmp(&b.san)));
        let games = match total.games {
            0 => Vec::new(),
            _ => marked(&marked(sorted, &reaches), &self.counts),
        };
        (self.continuations, self.games, self.total, self.reaches) =
            (continuations, games.into(), total, reaches);
    }
}
