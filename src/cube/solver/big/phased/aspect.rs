//! One aspect of a cube that a phase tracks, as a number that each move changes.

use super::slots::{Mask, MaskTurns};
use crate::cube::solver::search::Coordinate;
use crate::cube::{Cube, Face, Move};

/// An aspect before it is numbered: a set of slots, a parity or a list of places.
pub type Value = u64;

/// Reads an aspect off the stickers. Where a phase has a choice, such as which edges to pair, it
/// gives a value for each option.
type Reader = Box<dyn Fn(&[Face]) -> Vec<Value> + Send + Sync>;

pub struct Aspect {
    numbering: Numbering,
    reader: Reader,
}

enum Numbering {
    Listed(Coordinate<Value>),
    /// Too many for a table of moves.
    Subsets(MaskTurns, Ranks),
    /// The mask is its own number, which is good for comparing but not for a table.
    Masks(MaskTurns),
}

impl Aspect {
    /// One with at most 65,536 values.
    pub fn listed(
        coordinate: Coordinate<Value>,
        reader: impl Fn(&[Face]) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        Self { numbering: Numbering::Listed(coordinate), reader: Box::new(reader) }
    }

    /// A parity that each of `moves` either changes or keeps, whatever the cube.
    pub fn parity(
        moves: &[Move],
        is_odd: impl Fn(&[Face]) -> bool + Send + Sync + 'static,
    ) -> Self {
        let change = |&turn: &Move| is_odd(Cube::solved(turn.size()).after(&[turn]).stickers());
        let changes: Vec<Value> = moves.iter().map(change).map(Value::from).collect();
        let coordinate = Coordinate::explore(&[0], moves.len(), |bit, turn| bit ^ changes[turn]);
        Self::listed(coordinate, move |colours| vec![is_odd(colours).into()])
    }

    /// Any `members` of 24 slots.
    pub fn subsets(
        turns: MaskTurns,
        members: u32,
        reader: impl Fn(&[Face]) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        Self { numbering: Numbering::Subsets(turns, Ranks::new(members)), reader: Box::new(reader) }
    }

    /// Any set of slots, for no table.
    pub fn masks(
        turns: MaskTurns,
        reader: impl Fn(&[Face]) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        Self { numbering: Numbering::Masks(turns), reader: Box::new(reader) }
    }

    pub fn count(&self) -> usize {
        match &self.numbering {
            Numbering::Listed(coordinate) => coordinate.count(),
            Numbering::Subsets(_, ranks) => ranks.count,
            Numbering::Masks(_) => 1 << 24,
        }
    }

    /// A number for each option; `None` if the phase's moves cannot solve this aspect.
    pub fn read(&self, colours: &[Face]) -> Option<Vec<u32>> {
        let number = |value: Value| match &self.numbering {
            Numbering::Listed(coordinate) => coordinate.number(value).map(|number| number as u32),
            Numbering::Subsets(_, ranks) => {
                (value.count_ones() == ranks.members).then(|| ranks.rank(value as Mask))
            }
            Numbering::Masks(_) => Some(value as Mask),
        };
        (self.reader)(colours).into_iter().map(number).collect()
    }

    pub fn after(&self, number: u32, turn: usize) -> u32 {
        match &self.numbering {
            Numbering::Listed(coordinate) => coordinate.successors(number as usize)[turn].into(),
            Numbering::Subsets(turns, ranks) => ranks.rank(turns.after(ranks.mask(number), turn)),
            Numbering::Masks(turns) => turns.after(number, turn),
        }
    }

    /// Takes each move's entry in `indices` one digit further: this aspect after that move.
    pub fn append_successors(&self, number: u32, indices: &mut [u32]) {
        let base = self.count() as u32;
        match &self.numbering {
            Numbering::Listed(coordinate) => {
                for (index, &next) in indices.iter_mut().zip(coordinate.successors(number as usize))
                {
                    *index = *index * base + u32::from(next);
                }
            }
            Numbering::Subsets(turns, ranks) => {
                for (index, next) in indices.iter_mut().zip(turns.successors(ranks.mask(number))) {
                    *index = *index * base + ranks.rank(next);
                }
            }
            Numbering::Masks(turns) => {
                for (index, next) in indices.iter_mut().zip(turns.successors(number)) {
                    *index = *index * base + next;
                }
            }
        }
    }
}

const HALF: u32 = 12;
const HALVES: usize = 1 << HALF;

/// Numbers the masks with a given number of bits in rising order, half a mask at a time.
struct Ranks {
    members: u32,
    count: usize,
    /// By high half, how many masks have a smaller one.
    before: Box<[u32; HALVES]>,
    /// By low half, its place among those with as many bits.
    place: Box<[u16; HALVES]>,
    /// By number of bits, those low halves.
    lows: Vec<Vec<u16>>,
}

impl Ranks {
    fn new(members: u32) -> Self {
        let mut lows = vec![Vec::new(); HALF as usize + 1];
        let mut place = Box::new([0; HALVES]);
        for low in 0..HALVES {
            let alike = &mut lows[low.count_ones() as usize];
            place[low] = alike.len() as u16;
            alike.push(low as u16);
        }
        let mut before = Box::new([0; HALVES]);
        let mut count = 0;
        for high in 0..HALVES {
            before[high] = count as u32;
            let rest = members.checked_sub(high.count_ones());
            count += rest.map_or(0, |rest| lows[rest as usize].len());
        }
        Self { members, count, before, place, lows }
    }

    fn rank(&self, mask: Mask) -> u32 {
        self.before[(mask >> HALF) as usize % HALVES]
            + u32::from(self.place[mask as usize % HALVES])
    }

    fn mask(&self, rank: u32) -> Mask {
        let high = self.before.partition_point(|&before| before <= rank) - 1;
        let lows = &self.lows[(self.members - high.count_ones()) as usize];
        (high as Mask) << HALF | Mask::from(lows[(rank - self.before[high]) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_are_numbered_in_rising_order() {
        for (members, count) in [(8, 735_471), (12, 2_704_156)] {
            let ranks = Ranks::new(members);
            assert_eq!(ranks.count, count);
            let masks = (0..1 << 24).filter(|mask: &Mask| mask.count_ones() == members);
            for (rank, mask) in (0..).zip(masks).step_by(97) {
                assert_eq!(ranks.rank(mask), rank);
                assert_eq!(ranks.mask(rank), mask);
            }
        }
    }
}
