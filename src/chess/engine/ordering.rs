//! Guesses which moves are best, so that the search tries them first.

use arrayvec::ArrayVec;

use super::exchange;
use crate::chess::{Bitboard, Move, MoveList, Position, Role};

/// History scores stay within this.
const HISTORY_LIMIT: i32 = 16_384;
const GOOD_CAPTURE: i32 = 1 << 20;
const KILLER: i32 = 1 << 19;
const FOOTPRINTS: usize = 2 * 6 * 64;

/// A move as history knows it: colour, role and destination.
#[derive(Clone, Copy, Default)]
pub struct Footprint(u16);

impl Footprint {
    #[inline(always)]
    pub fn of(position: &Position, m: Move) -> Self {
        let piece = position.turn().index() * 6 + position.role_on_occupied(m.from()).index();
        Self((piece * 64 + m.target().index()) as u16)
    }
}

/// How often quiet moves have proved good: by their squares, and after each of the last two moves.
pub struct History(Vec<i16>);

impl History {
    pub fn new() -> Self {
        Self(vec![0; FOOTPRINTS * FOOTPRINTS + 2 * 64 * 64])
    }

    #[inline(always)]
    fn cells(position: &Position, m: Move, recent: [Footprint; 2]) -> [usize; 3] {
        let own = usize::from(Footprint::of(position, m).0);
        let squares = (position.turn().index() * 64 + m.from().index()) * 64 + m.target().index();
        let after = |earlier: Footprint| usize::from(earlier.0) * FOOTPRINTS + own;
        [FOOTPRINTS * FOOTPRINTS + squares, after(recent[0]), after(recent[1])]
    }

    #[inline(always)]
    pub fn score(&self, position: &Position, m: Move, recent: [Footprint; 2]) -> i32 {
        let [squares, last, before] = Self::cells(position, m, recent);
        i32::from(self.0[squares]) + i32::from(self.0[last]) + i32::from(self.0[before])
    }

    pub fn reward(&mut self, position: &Position, m: Move, recent: [Footprint; 2], bonus: i32) {
        for cell in Self::cells(position, m, recent) {
            let old = i32::from(self.0[cell]);
            self.0[cell] = (old + bonus - old * bonus.abs() / HISTORY_LIMIT) as i16;
        }
    }
}

#[inline(always)]
pub fn is_quiet(m: Move) -> bool {
    !m.is_capture() && m.promotion() != Some(Role::Queen)
}

/// Hands out moves best first. It sorts only as far as it is asked, as most nodes end early.
pub struct Picker {
    moves: MoveList,
    ranks: ArrayVec<i32, 320>,
}

impl Picker {
    #[inline(always)]
    pub fn new() -> Self {
        Self { moves: MoveList::new(), ranks: ArrayVec::new() }
    }

    /// Takes every legal move.
    #[inline(always)]
    pub fn fill(
        &mut self,
        position: &Position,
        first: Move,
        killer: Move,
        quiet: impl Fn(Move) -> i32,
    ) {
        position.append_moves(Bitboard::FULL, Bitboard::FULL, &mut self.moves);
        self.rank(position, first, |m| if m == killer { KILLER } else { quiet(m) });
    }

    /// Takes the captures and promotions.
    #[inline(always)]
    pub fn fill_forcing(&mut self, position: &Position, first: Move) {
        let (us, enemies) = (position.turn(), position.by_color(!position.turn()));
        position.append_moves(Bitboard::FULL, enemies, &mut self.moves);
        let pawns = position.pieces(us, Role::Pawn);
        let queening = pawns.forward(us) & Bitboard::BACK_RANKS & !enemies;
        let others = position.en_passant().map_or(queening, |square| queening | square);
        if others.any() {
            position.append_moves(pawns, others, &mut self.moves);
        }
        self.rank(position, first, |_| 0);
    }

    #[inline(always)]
    fn rank(&mut self, position: &Position, first: Move, quiet: impl Fn(Move) -> i32) {
        for &m in &self.moves {
            self.ranks.push(if m == first {
                i32::MAX
            } else if is_quiet(m) {
                quiet(m)
            } else {
                let gain = position.captured(m).map_or(0, exchange::worth)
                    + m.promotion().map_or(0, exchange::worth);
                GOOD_CAPTURE + 8 * gain - position.role_on_occupied(m.from()).index() as i32
            });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Drops the quiet moves that have not been handed out.
    pub fn skip_quiets(&mut self) {
        for index in (0..self.moves.len()).rev() {
            if is_quiet(self.moves[index]) {
                self.moves.swap_remove(index);
                self.ranks.swap_remove(index);
            }
        }
    }

    /// The next move, and whether it is a capture that loses material; those come last.
    #[inline]
    pub fn next(&mut self, position: &Position) -> Option<(Move, bool)> {
        loop {
            let (mut index, mut rank) = (0, *self.ranks.first()?);
            for (other, &other_rank) in self.ranks.iter().enumerate() {
                if other_rank > rank {
                    (index, rank) = (other, other_rank);
                }
            }
            let m = self.moves[index];
            if rank > KILLER && rank != i32::MAX && !exchange::gains(position, m, 0) {
                self.ranks[index] -= 2 * GOOD_CAPTURE;
                continue;
            }
            self.moves.swap_remove(index);
            self.ranks.swap_remove(index);
            return Some((m, rank < -KILLER));
        }
    }
}
