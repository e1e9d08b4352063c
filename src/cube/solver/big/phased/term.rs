//! The terms whose sum tells a search how far a state is from the goal.

use super::aspect::Aspect;
use super::key::{Key, MOST_MOVES};

/// The cost of a place where the centres of a bar differ.
const MISMATCH: u16 = 20;

/// What a phase's terms make of a state.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    /// Zero at the goal and nowhere else.
    pub cost: u16,
    /// The same for states that the terms cannot tell apart.
    pub hash: u64,
}

impl Rating {
    fn add(&mut self, cost: u16, identity: u32) {
        self.cost += cost;
        self.hash =
            (self.hash.rotate_left(29) ^ u64::from(identity)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn add_mismatch(&mut self, [left, middle, right]: [u32; 3]) {
        self.add(MISMATCH * ((left ^ middle) | (left ^ right)).count_ones() as u16, left);
        self.add(0, middle);
        self.add(0, right);
    }
}

pub struct Table {
    key: Key,
    distances: Vec<u8>,
    /// By distance.
    costs: [u16; 16],
}

impl Table {
    /// The cost grows as the cube of the distance. A plain sum of distances would have the search
    /// finish one table's pieces first, and then find no short way to bring the others.
    pub fn new(key: Key, distances: Vec<u8>, weight: u16) -> Self {
        let costs = std::array::from_fn(|distance| (weight * (distance as u16).pow(3)).div_ceil(4));
        Self { key, distances, costs }
    }

    fn cost(&self, index: u32) -> u16 {
        self.costs[usize::from(self.distances[index as usize].min(15))]
    }
}

pub enum Term {
    Distance(Table),
    /// The slots in which these masks are not all the same.
    Mismatch([usize; 3]),
}

impl Term {
    pub fn rate(&self, aspects: &[Aspect], state: &[u32], rating: &mut Rating) {
        match self {
            Self::Distance(table) => {
                let index = table.key.index(aspects, state);
                rating.add(table.cost(index), index);
            }
            Self::Mismatch(masks) => rating.add_mismatch(masks.map(|mask| state[mask])),
        }
    }

    /// Adds to the rating after each move.
    pub fn rate_successors(&self, aspects: &[Aspect], state: &[u32], ratings: &mut [Rating]) {
        match self {
            Self::Distance(table) => {
                let indices = &mut [0; MOST_MOVES][..ratings.len()];
                table.key.successors(aspects, state, indices);
                for (rating, &index) in ratings.iter_mut().zip(&*indices) {
                    rating.add(table.cost(index), index);
                }
            }
            Self::Mismatch(masks) => {
                let [left, middle, right] = masks.map(|mask| {
                    let mut row = [0; MOST_MOVES];
                    aspects[mask].append_successors(state[mask], &mut row);
                    row
                });
                for (turn, rating) in ratings.iter_mut().enumerate() {
                    rating.add_mismatch([left[turn], middle[turn], right[turn]]);
                }
            }
        }
    }
}
