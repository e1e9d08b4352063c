//! How a few aspects together make an index into a table.

use std::sync::LazyLock;

use super::aspect::Aspect;

/// No phase has more moves or aspects.
pub const MOST_MOVES: usize = 54;
const MOST_ASPECTS: usize = 10;

/// The orders that four edges can be in.
const ORDERS: u32 = 24;
/// The ways to choose four of the twelve edges.
const FOURS: u32 = 495;

/// Aspects are named by their place in the phase.
pub enum Key {
    /// Each is a digit.
    Product(Vec<usize>),
    /// Where two kinds of piece of the same four edges are. It does not matter which edge is
    /// which, so the table is a twenty-fourth of the product.
    Relative(usize, usize),
}

/// The permutations of four things, the identity first.
pub fn orders() -> impl Iterator<Item = [usize; 4]> {
    let digits = (0..256).map(|number| [6, 4, 2, 0].map(|shift| number >> shift & 3));
    digits.filter(|order| (0..4).all(|digit| order.contains(&digit)))
}

/// By two orders, the second when the edges are renamed so that the first is the identity.
type Renamed = [[u8; ORDERS as usize]; ORDERS as usize];

static RENAMED: LazyLock<Renamed> = LazyLock::new(|| {
    let all: Vec<_> = orders().collect();
    let renamed = |first: [usize; 4], second: [usize; 4]| {
        all.iter().take_while(|order| first.map(|place| order[place]) != second).count() as u8
    };
    std::array::from_fn(|first| std::array::from_fn(|second| renamed(all[first], all[second])))
});

fn relative(renamed: &Renamed, first: u32, second: u32) -> u32 {
    let order = renamed[(first % ORDERS) as usize][(second % ORDERS) as usize];
    (first / ORDERS * FOURS + second / ORDERS) * ORDERS + u32::from(order)
}

impl Key {
    pub fn count(&self, aspects: &[Aspect]) -> usize {
        match self {
            Self::Product(digits) => digits.iter().map(|&digit| aspects[digit].count()).product(),
            Self::Relative(..) => (FOURS * FOURS * ORDERS) as usize,
        }
    }

    pub fn index(&self, aspects: &[Aspect], state: &[u32]) -> u32 {
        match self {
            Self::Product(digits) => {
                digits.iter().fold(0, |index, &d| index * aspects[d].count() as u32 + state[d])
            }
            Self::Relative(first, second) => relative(&RENAMED, state[*first], state[*second]),
        }
    }

    /// The index after each move.
    pub fn successors(&self, aspects: &[Aspect], state: &[u32], indices: &mut [u32]) {
        indices.fill(0);
        match *self {
            Self::Product(ref digits) => {
                for &digit in digits {
                    aspects[digit].append_successors(state[digit], indices);
                }
            }
            Self::Relative(first, second) => {
                let mut seconds = [0; MOST_MOVES];
                aspects[first].append_successors(state[first], indices);
                aspects[second].append_successors(state[second], &mut seconds);
                let renamed = &*RENAMED;
                for (index, second) in indices.iter_mut().zip(seconds) {
                    *index = relative(renamed, *index, second);
                }
            }
        }
    }

    /// The indices one move from `index`.
    pub fn neighbours(&self, aspects: &[Aspect], mut index: u32, indices: &mut [u32]) {
        let mut state = [0; MOST_ASPECTS];
        match *self {
            Self::Product(ref digits) => {
                for &digit in digits[1..].iter().rev() {
                    let base = aspects[digit].count() as u32;
                    state[digit] = index % base;
                    index /= base;
                }
                state[digits[0]] = index;
            }
            Self::Relative(first, second) => {
                state[first] = index / (FOURS * ORDERS) * ORDERS;
                state[second] = index % (FOURS * ORDERS);
            }
        }
        self.successors(aspects, &state, indices);
    }
}
