//! The tables of endings, which are made when a position needs them and then kept.

mod exits;
mod layout;
mod material;
mod retrograde;
mod symmetry;
mod value;

use std::ops::ControlFlow;

use rustc_hash::{FxHashMap, FxHashSet};

use self::layout::{Layout, Row};
use self::material::{Material, Men};
use self::retrograde::Retrograde;
use self::symmetry::Symmetry;
pub(super) use self::value::{Metric, Value};
use super::is_covered;
use crate::chess::{Color, Position, Square};

/// Beyond this, the tables that the present question does not need are dropped. Two pawns at
/// home need the most, about 80 MB.
const MOST_BYTES: usize = 96_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Key {
    material: Material,
    metric: Metric,
}

impl Key {
    fn bytes(&self) -> usize {
        Layout::new(self.material).rows() * size_of::<[Value; 64]>()
    }
}

struct Table {
    layout: Layout,
    values: Vec<[Value; 64]>,
}

/// The values of a row, wherever its table has them.
enum RowValues<'a> {
    Together(&'a [Value; 64], Symmetry),
    /// The table has the colours swapped, so each square of the black king is in another row.
    Apart(&'a Table, Row),
}

impl RowValues<'_> {
    #[inline]
    fn get(&self, black_king: Square) -> Value {
        match self {
            Self::Together(values, symmetry) => values[symmetry.square(black_king).index()],
            Self::Apart(table, row) => {
                let swapped = Row { turn: !row.turn, white_king: black_king, men: row.men };
                let (number, symmetry) = table.layout.locate(&swapped);
                table.values[number][symmetry.square(row.white_king).index()]
            }
        }
    }
}

pub struct Tables {
    made: FxHashMap<Key, Table>,
    in_hand: Option<Retrograde>,
    /// The last is made next, and each needs only those after it.
    waiting: Vec<Key>,
    /// The size of all that the present question lacked.
    lacked_bytes: usize,
    most_bytes: usize,
}

impl Default for Tables {
    fn default() -> Self {
        Self::within(MOST_BYTES)
    }
}

impl Tables {
    pub(super) fn within(most_bytes: usize) -> Self {
        let (made, in_hand, waiting, lacked_bytes) = Default::default();
        Self { made, in_hand, waiting, lacked_bytes, most_bytes }
    }

    /// Plans the tables for these positions and all that can follow them, in the place of any
    /// earlier plan. A position that is not covered is passed over.
    pub fn plan(&mut self, positions: &[Position]) {
        let (mut order, mut needed) = (Vec::new(), FxHashSet::default());
        for men in positions.iter().filter(|it| is_covered(it)).filter_map(Men::of) {
            for metric in [Metric::Mate, Metric::Zeroing] {
                list_needs(Key { material: Material::of(men), metric }, &mut needed, &mut order);
            }
        }
        order.retain(|key| !self.made.contains_key(key));
        self.lacked_bytes = order.iter().map(Key::bytes).sum();
        if self.bytes() + self.lacked_bytes > self.most_bytes {
            self.made.retain(|key, _| needed.contains(key));
        }
        // A table that is half made goes on, so that quick questions do not keep it from ending.
        self.in_hand.take_if(|it| !needed.contains(&it.key));
        order.retain(|key| self.in_hand.as_ref().is_none_or(|it| it.key != *key));
        order.reverse();
        self.waiting = order;
    }

    /// Works on the plan for a few milliseconds, and says how many percent are done.
    pub fn advance(&mut self) -> ControlFlow<(), u32> {
        let next = self.in_hand.take().or_else(|| self.waiting.pop().map(Retrograde::new));
        let Some(mut table) = next else { return ControlFlow::Break(()) };
        let mut left: usize = self.waiting.iter().map(Key::bytes).sum();
        if table.advance(self).is_break() {
            self.made.insert(table.key, table.into_table());
        } else {
            left += table.key.bytes() - table.share_done(table.key.bytes());
            self.in_hand = Some(table);
        }
        ControlFlow::Continue(100 - (100 * left as u64).div_ceil(self.lacked_bytes as u64) as u32)
    }

    /// Makes all that a position needs.
    pub fn prepare(&mut self, position: &Position) {
        self.plan(&[*position]);
        while self.advance().is_continue() {}
    }

    /// In plies, among all positions of this one's table.
    #[cfg(test)]
    pub(super) fn longest_win(&self, position: &Position) -> Option<u8> {
        let key = Key { material: Material::of(Men::of(position)?), metric: Metric::Mate };
        let values = self.made.get(&key)?.values.as_flattened().iter();
        values.filter(|&&value| value > Value::DRAW).min()?.plies()
    }

    pub(super) fn bytes(&self) -> usize {
        self.made.keys().map(Key::bytes).sum()
    }

    /// Whatever the count of the fifty moves. `None` if the table has not been made.
    pub(super) fn value(&self, position: &Position, metric: Metric) -> Option<Value> {
        if position.en_passant().is_some() {
            return self.value_of_best_move(position, metric);
        }
        let men = Men::of(position).filter(|_| is_covered(position))?;
        let row = Row { turn: position.turn(), white_king: position.king(Color::White), men };
        Some(self.row(&row, metric)?.get(position.king(Color::Black)))
    }

    /// [`Value::NONE`] if there is no move.
    pub(super) fn value_of_best_move(&self, position: &Position, metric: Metric) -> Option<Value> {
        position.legal_moves().iter().try_fold(Value::NONE, |best, &played| {
            let after = position.after(played);
            Some(best.max(match after.halfmoves() {
                0 => self.value(&after, Metric::Mate)?.before_zeroing(metric),
                _ => self.value(&after, metric)?.before_move(),
            }))
        })
    }

    fn row(&self, row: &Row, metric: Metric) -> Option<RowValues<'_>> {
        let (men, swaps_colours) = row.men.in_table_order();
        let table = self.made.get(&Key { material: Material::of(men), metric })?;
        let row = Row { men, ..*row };
        if swaps_colours {
            return Some(RowValues::Apart(table, row));
        }
        let (number, symmetry) = table.layout.locate(&row);
        Some(RowValues::Together(&table.values[number], symmetry))
    }
}

/// Lists a table after those that it is made from. They nest at most 14 deep.
fn list_needs(key: Key, needed: &mut FxHashSet<Key>, order: &mut Vec<Key>) {
    if needed.insert(key) {
        for material in key.material.successors() {
            list_needs(Key { material, metric: Metric::Mate }, needed, order);
        }
        order.push(key);
    }
}
