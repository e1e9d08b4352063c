//! Makes one table by retrograde analysis, a ply at a time from the mates backwards.
//!
//! A position is won once a move leads to a lost one, and lost once every move leads to a won one.
//! What is neither in the end is a draw.

use std::ops::ControlFlow;

use super::exits::Exits;
use super::layout::Layout;
use super::value::Value;
use super::{Key, Table, Tables};
use crate::chess::{Bitboard, Color};

/// So many rows are set up in one step, which takes a few milliseconds.
const ROWS_A_STEP: usize = 4096;
/// About half of a table's work is done by this ply.
const HALFWAY_PLY: usize = 12;
const NEVER: u8 = u8::MAX;

/// What is known of a row's positions so far.
#[derive(Clone, Copy)]
struct RowState {
    /// Legal, and neither won nor lost.
    open: Bitboard,
    /// Legal and not won, so that moving there is no loss for the other side.
    unwon: Bitboard,
    /// They have a move to a position that was lost at the last ply.
    winning: Bitboard,
    /// They have a move to one that was won at the last ply, which may have been their last hope.
    doubtful: Bitboard,
    /// The next ply at which a capture or a pawn move may decide one of them.
    next_exit: u8,
}

/// The positions of a row that one ply has decided.
struct Decided {
    number: usize,
    won: Bitboard,
    lost: Bitboard,
}

pub struct Retrograde {
    pub key: Key,
    layout: Layout,
    /// An open position has the value of its best capture or pawn move.
    values: Vec<[Value; 64]>,
    states: Vec<RowState>,
    ply: u8,
}

impl Retrograde {
    pub fn new(key: Key) -> Self {
        let layout = Layout::new(key.material);
        let (values, states) =
            (Vec::with_capacity(layout.rows()), Vec::with_capacity(layout.rows()));
        Self { key, layout, values, states, ply: 0 }
    }

    /// An estimate, as a share of `whole`, since the number of plies is not known beforehand.
    pub fn share_done(&self, whole: usize) -> usize {
        let ply = usize::from(self.ply);
        whole / (ply + HALFWAY_PLY) * ply
    }

    /// Works for a moment. `Break` once [`Self::into_table`] may be called.
    pub fn advance(&mut self, tables: &Tables) -> ControlFlow<()> {
        let first = self.states.len();
        if first < self.layout.rows() {
            let end = self.layout.rows().min(first + ROWS_A_STEP);
            (first..end).for_each(|number| self.set_up(number, tables));
            return ControlFlow::Continue(());
        }
        let (mut decided, mut has_exits) = (Vec::new(), false);
        for number in 0..self.states.len() {
            let state = &self.states[number];
            if (state.winning | state.doubtful).any() || state.next_exit == self.ply {
                decided.extend(self.decide(number));
            }
            has_exits |= self.states[number].next_exit != NEVER;
        }
        // Only now, so that nothing is lost by a win of the same ply.
        decided.iter().for_each(|it| self.tell_predecessors(it));
        self.ply += 1;
        if decided.is_empty() && !has_exits {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    pub fn into_table(mut self) -> Table {
        for (values, state) in self.values.iter_mut().zip(&self.states) {
            state.open.into_iter().for_each(|king| values[king.index()] = Value::DRAW);
        }
        Table { layout: self.layout, values: self.values }
    }

    /// A side in check is in doubt from the start, which finds the mates and passes over stalemates.
    fn set_up(&mut self, number: usize, tables: &Tables) {
        let row = self.layout.row(number);
        let (legal, exits) = (row.legal(), Exits::of(&row, self.key.metric, tables));
        self.states.push(RowState {
            open: legal,
            unwon: legal,
            winning: Bitboard::EMPTY,
            doubtful: row.checks(row.turn) & legal,
            next_exit: exits.iter().map(|it| it.plies().unwrap_or(NEVER)).min().unwrap_or(NEVER),
        });
        self.values.push(exits);
    }

    fn decide(&mut self, number: usize) -> Option<Decided> {
        if self.states[number].next_exit == self.ply {
            self.take_exits(number);
        }
        let state = &mut self.states[number];
        let won = std::mem::take(&mut state.winning) & state.open;
        let doubtful = std::mem::take(&mut state.doubtful) & state.open & !won;
        let mut lost = self.without_escape(number, doubtful);
        let (win, loss, values) =
            (Value::win(self.ply), Value::loss(self.ply), &mut self.values[number]);
        for king in lost {
            if values[king.index()] > loss {
                lost ^= king;
            } else {
                values[king.index()] = loss;
            }
        }
        won.into_iter().for_each(|king| values[king.index()] = win);
        self.states[number].open &= !(won | lost);
        (won | lost).any().then_some(Decided { number, won, lost })
    }

    /// Brings in the captures and pawn moves that win or lose in just so many plies.
    fn take_exits(&mut self, number: usize) {
        let state = &mut self.states[number];
        state.next_exit = NEVER;
        for king in state.open {
            let exit = self.values[number][king.index()];
            match exit.plies() {
                Some(plies) if plies > self.ply => state.next_exit = state.next_exit.min(plies),
                _ if exit == Value::win(self.ply) => state.winning |= king,
                _ if exit == Value::loss(self.ply) => state.doubtful |= king,
                _ => {}
            }
        }
    }

    /// Those of the positions whose every move within the table leads to a won one.
    fn without_escape(&self, number: usize, mut kings: Bitboard) -> Bitboard {
        if kings.any() {
            let _ = self.layout.each_link(number, Color::ALL[number & 1], |next, link| {
                kings &= !link.back(self.states[next].unwon);
                if kings.any() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        kings
    }

    fn tell_predecessors(&mut self, &Decided { number, won, lost }: &Decided) {
        let Self { layout, states, .. } = self;
        states[number].unwon &= !won;
        let last_mover = !Color::ALL[number & 1];
        if lost.any() {
            let _ = layout.each_link(number, last_mover, |earlier, link| {
                let state = &mut states[earlier];
                state.winning |= link.forth(lost) & state.open;
                ControlFlow::Continue(())
            });
        }
        if won.any() {
            let _ = layout.each_link(number, last_mover, |earlier, link| {
                let state = &mut states[earlier];
                state.doubtful |= link.forth(won) & state.open;
                ControlFlow::Continue(())
            });
        }
    }
}
