//! Pruning for state spaces too large to number: only the states near the goal are kept.
//!
//! A search spends its time within a few moves of the goal, so this prunes nearly as well as a
//! full table, and is built in a fraction of a second.

use super::search::Choices;

/// A state, in at most 56 bits.
pub type State = u64;

pub struct Neighbourhood {
    radius: u8,
    /// Open addressing: each state within `radius`, with its distance plus one in the top byte.
    listed: Vec<u64>,
    /// A bit for the hash of each state within one move more. A false hit only costs time.
    marks: Vec<u64>,
}

impl Neighbourhood {
    /// There must be fewer than 2^`capacity_bits` states within `radius`.
    pub fn new<const MOVES: usize>(
        goal: State,
        radius: u8,
        capacity_bits: u32,
        successors: impl Fn(State) -> [State; MOVES],
    ) -> Self {
        let words = 1 << capacity_bits;
        let mut near = Self { radius, listed: vec![0; words], marks: vec![0; words] };
        near.list(goal, 0);
        let mut frontier = vec![goal];
        for distance in 1..=radius {
            let reached = frontier.iter().flat_map(|&state| successors(state));
            frontier = reached.filter(|&state| near.list(state, distance)).collect();
        }
        for state in frontier {
            successors(state).into_iter().for_each(|next| near.mark(next));
        }
        near
    }

    /// False only if the goal is surely more than `moves` away.
    pub fn may_be_within(&self, state: State, moves: u8) -> bool {
        moves > self.radius
            || (1..=moves + 1).contains(&((self.listed[self.place(state)] >> 56) as u8))
    }

    /// A quick first sieve: drops most of the `choices` that leave the goal over `moves` away.
    pub fn sieve(&self, choices: Choices, successors: &[State], moves: u8) -> Choices {
        if moves > self.radius + 1 {
            return choices;
        }
        choices.keep(|turn| {
            let (word, bit) = self.hash(successors[turn]);
            self.marks[word] & bit != 0
        })
    }

    /// An index into either table, and a bit of the word there.
    fn hash(&self, state: State) -> (usize, u64) {
        let hash = (mix(state) >> (58 - self.marks.len().trailing_zeros())) as usize;
        (hash / 64, 1 << (hash % 64))
    }

    /// Where `state` is listed, or else the empty place where it would be.
    fn place(&self, state: State) -> usize {
        let (mut place, _) = self.hash(state);
        while self.listed[place] != 0 && self.listed[place] << 8 != state << 8 {
            place = (place + 1) & (self.listed.len() - 1);
        }
        place
    }

    /// Whether it was new.
    fn list(&mut self, state: State, distance: u8) -> bool {
        let place = self.place(state);
        let is_new = self.listed[place] == 0;
        if is_new {
            self.listed[place] = u64::from(distance + 1) << 56 | state;
            self.mark(state);
        }
        is_new
    }

    fn mark(&mut self, state: State) {
        let (word, bit) = self.hash(state);
        self.marks[word] |= bit;
    }
}

/// Fibonacci hashing: the top bits of the result depend on all of `word`.
fn mix(word: u64) -> u64 {
    word.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
