//! Corners or middle edges in one machine word, four bits for each slot.

use super::orbit::{Orbit, Placed};
use super::search::{Coordinate, MoveSet};
use crate::cube::Cube;

/// For each slot, some fact about the piece in it: its home, its twist, its kind.
pub type Packed = u64;

pub fn pack(pieces: &[Placed], fact: impl Fn(&Placed) -> u8) -> Packed {
    pieces.iter().rev().fold(0, |packed, piece| packed << 4 | Packed::from(fact(piece)))
}

/// What each move of a set does to one orbit.
pub struct Effects {
    orbit: &'static Orbit,
    by_move: Vec<Vec<Placed>>,
}

impl Effects {
    pub fn new(orbit: &'static Orbit, moves: &MoveSet) -> Self {
        let effect = |&turn| orbit.pieces(Cube::solved(orbit.size).after(&[turn]).stickers());
        Self { orbit, by_move: moves.moves.iter().map(effect).collect() }
    }

    /// Moves facts that do not change as the pieces travel.
    pub fn carry(&self, facts: Packed, turn: usize) -> Packed {
        pack(&self.by_move[turn], |from| (facts >> (4 * from.home)) as u8 & 15)
    }

    /// Every arrangement of a fact that depends only on a piece's home; the solved one first.
    pub fn arrangements(&self, fact: impl Fn(&Placed) -> u8) -> Coordinate<Packed> {
        let solved = pack(&self.orbit.pieces(Cube::solved(self.orbit.size).stickers()), fact);
        Coordinate::explore(&[solved], self.by_move.len(), |facts, turn| self.carry(facts, turn))
    }

    /// Every way to twist the pieces; no twist first.
    pub fn twists(&self) -> Coordinate<Packed> {
        let ways = self.orbit.twists() as u8;
        Coordinate::explore(&[0], self.by_move.len(), |twists, turn| {
            let carried = |from: &Placed| (twists >> (4 * from.home)) as u8 & 15;
            pack(&self.by_move[turn], |from| (carried(from) + from.twist) % ways)
        })
    }
}
