//! The ways cubers count the length of a sequence.

use std::iter::Sum;
use std::ops::Add;

use super::moves::Move;

/// Rotations count only as `moves`. An inner block counts twice in the two outer-block metrics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metrics {
    pub moves: u64,
    pub half_turns: u64,
    pub quarter_turns: u64,
    pub slice_turns: u64,
}

impl Metrics {
    pub fn of(moves: &[Move]) -> Self {
        moves.iter().map(|&turn| Self::of_move(turn)).sum()
    }

    pub fn of_move(turn: Move) -> Self {
        let layers = turn.layers();
        let cuts =
            u64::from(*layers.start() > 0) + u64::from(layers.end() + 1 < turn.size().layers());
        let quarters = [0, 1, 2, 1][usize::from(turn.quarters())];
        let half_turns = cuts * quarters.min(1);
        Self {
            moves: 1,
            half_turns,
            quarter_turns: cuts * quarters,
            slice_turns: half_turns.min(1),
        }
    }

    pub fn times(self, factor: u64) -> Self {
        self.combine(self, |count, _| count.saturating_mul(factor))
    }

    fn combine(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            moves: join(self.moves, other.moves),
            half_turns: join(self.half_turns, other.half_turns),
            quarter_turns: join(self.quarter_turns, other.quarter_turns),
            slice_turns: join(self.slice_turns, other.slice_turns),
        }
    }
}

impl Add for Metrics {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u64::saturating_add)
    }
}

impl Sum for Metrics {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}
