//! Learns, during a game, how far searches come out from the evaluation in positions that share
//! their pawns, or one side's pieces.

use super::history::nudge;
use crate::chess::position::scramble;
use crate::chess::{Color, Position, Role};

const KEY_BITS: usize = 13;
/// What the three cells of a position add up to for a centipawn.
const CENTIPAWN: i32 = 320;

pub struct Correction(Vec<i16>);

impl Correction {
    pub fn new() -> Self {
        Self(vec![0; 6 << KEY_BITS])
    }

    fn cells(position: &Position) -> [usize; 3] {
        let (pawns, white) = (position.by_role(Role::Pawn), position.by_color(Color::White));
        let cell = |kind: usize, squares: u64| {
            (2 * kind + position.turn().index()) << KEY_BITS
                | (scramble(squares) >> (64 - KEY_BITS)) as usize
        };
        let pieces = position.occupied() ^ pawns;
        [
            cell(0, pawns.0 ^ (pawns & white).0.wrapping_mul(0x9e37_79b9_7f4a_7c15)),
            cell(1, (pieces & white).0),
            cell(2, (pieces & !white).0),
        ]
    }

    /// Centipawns to add to the evaluation.
    pub fn get(&self, position: &Position) -> i32 {
        let [pawns, white, black] = Self::cells(position);
        (i32::from(self.0[pawns]) + i32::from(self.0[white]) + i32::from(self.0[black])) / CENTIPAWN
    }

    /// `lesson` is an error in centipawns, times how far it is trusted.
    #[inline]
    pub fn learn(&mut self, position: &Position, lesson: i32) {
        for cell in Self::cells(position) {
            nudge(&mut self.0[cell], lesson.clamp(-4096, 4096));
        }
    }
}
