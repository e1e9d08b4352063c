//! What the table-driven searches share: move order, distance tables and numbering.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::cube::Move;

/// A list of moves, and which may follow which so that no sequence is tried in two spellings.
pub struct MoveSet {
    pub moves: Vec<Move>,
    /// For each move, a bit for each move that may come next.
    followers: Vec<u64>,
}

impl MoveSet {
    pub fn new(moves: Vec<Move>) -> Self {
        let followers = moves.iter().map(|&last| followers(&moves, last)).collect();
        Self { moves, followers }
    }

    pub fn all(&self) -> Choices {
        Choices((1 << self.moves.len()) - 1)
    }

    pub fn after(&self, last: usize) -> Choices {
        Choices(self.followers[last])
    }

    /// The moves that may follow a sequence, which may be from another set.
    pub fn after_sequence(&self, sequence: &[Move]) -> Choices {
        sequence.last().map_or(self.all(), |&last| Choices(followers(&self.moves, last)))
    }

    /// The moves that `other` lacks.
    pub fn beyond(&self, other: &[Move]) -> Choices {
        self.all().keep(|index| !other.contains(&self.moves[index]))
    }

    pub fn spell(&self, path: &[u8]) -> Vec<Move> {
        path.iter().map(|&index| self.moves[usize::from(index)]).collect()
    }
}

/// Turns on one axis commute, so they are made in the order of their layers.
fn followers(moves: &[Move], last: Move) -> u64 {
    let order = |turn: Move| turn.layers().into_inner();
    let may_follow = |next: Move| next.axis() != last.axis() || order(next) > order(last);
    moves.iter().rev().fold(0, |bits, &next| bits << 1 | u64::from(may_follow(next)))
}

/// Indices into a [`MoveSet`].
#[derive(Clone, Copy)]
pub struct Choices(u64);

impl Choices {
    /// Filters without branching, so that the table look-ups in `test` overlap.
    pub fn keep(self, test: impl Fn(usize) -> bool) -> Self {
        Self(self.fold(0, |kept, index| kept | u64::from(test(index)) << index))
    }

    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for Choices {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(index)
    }
}

/// The distance of a state from which no goal can be reached.
pub const UNREACHED: u8 = u8::MAX;

/// For each of `states`, the fewest moves to one of `goals`. `neighbours` lists the states one
/// move away, and every move must have its inverse among them.
pub fn distances<I: Iterator<Item = usize>>(
    states: usize,
    goals: impl IntoIterator<Item = usize>,
    neighbours: impl Fn(usize) -> I,
) -> Vec<u8> {
    let mut table = vec![UNREACHED; states];
    goals.into_iter().for_each(|goal| table[goal] = 0);
    let mut unreached = states;
    for depth in 0.. {
        let frontier = table.iter().filter(|&&distance| distance == depth).count();
        unreached -= frontier;
        if frontier == 0 {
            break;
        }
        // Late on it is quicker to ask of each state left whether it touches the frontier.
        let looks_back = unreached < 3 * frontier;
        for state in 0..states {
            if looks_back {
                if table[state] == UNREACHED && neighbours(state).any(|n| table[n] == depth) {
                    table[state] = depth + 1;
                }
            } else if table[state] == depth {
                neighbours(state).for_each(|n| table[n] = table[n].min(depth + 1));
            }
        }
    }
    table
}

/// One aspect of a cube, its values numbered from 0 in the order that moves reach them.
pub struct Coordinate<T> {
    values: Vec<T>,
    numbers: FxHashMap<T, u16>,
    /// By value, then by move.
    successors: Vec<u16>,
    moves: usize,
}

impl<T: Copy + Eq + Hash> Coordinate<T> {
    /// Everything that `moves` moves, made by `turn`, can reach from `starts`.
    pub fn explore(starts: &[T], moves: usize, turn: impl Fn(T, usize) -> T) -> Self {
        let mut values = starts.to_vec();
        let mut numbers = FxHashMap::default();
        for (number, &start) in starts.iter().enumerate() {
            numbers.insert(start, number as u16);
        }
        let mut successors = Vec::new();
        while let Some(&value) = values.get(successors.len() / moves) {
            for index in 0..moves {
                let next = turn(value, index);
                successors.push(*numbers.entry(next).or_insert_with(|| {
                    values.push(next);
                    values.len() as u16 - 1
                }));
            }
        }
        Self { values, numbers, successors, moves }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn count(&self) -> usize {
        self.values.len()
    }

    pub fn number(&self, value: T) -> Option<usize> {
        self.numbers.get(&value).map(|&number| number.into())
    }

    /// What each move makes of the value numbered `number`.
    pub fn successors(&self, number: usize) -> &[u16] {
        &self.successors[number * self.moves..][..self.moves]
    }

    /// For each value, the fewest moves to the first start.
    pub fn distances(&self) -> Vec<u8> {
        distances(self.count(), [0], |number| self.successors(number).iter().map(|&n| n.into()))
    }
}

/// Two coordinates, with the distance of each pair of values from a goal.
pub struct Product<T> {
    first: Coordinate<T>,
    second: Coordinate<T>,
    distances: Vec<u8>,
}

/// A value of each coordinate of a [`Product`], by number.
pub type Pair = (u16, u16);

impl<T: Copy + Eq + Hash> Product<T> {
    pub fn new(first: Coordinate<T>, second: Coordinate<T>, goals: &[(T, T)]) -> Self {
        let width = second.count();
        let goals =
            goals.iter().filter_map(|&(a, b)| Some(first.number(a)? * width + second.number(b)?));
        let distances = distances(first.count() * width, goals, |state| {
            let pairs =
                first.successors(state / width).iter().zip(second.successors(state % width));
            pairs.map(move |(&a, &b)| usize::from(a) * width + usize::from(b))
        });
        Self { first, second, distances }
    }

    pub fn pair(&self, (first, second): (T, T)) -> Option<Pair> {
        Some((self.first.number(first)? as u16, self.second.number(second)? as u16))
    }

    pub fn distance(&self, (first, second): Pair) -> u8 {
        self.distances[usize::from(first) * self.second.count() + usize::from(second)]
    }

    /// Those of `choices` that leave `pair` within `limit` moves of a goal.
    pub fn within(&self, pair: Pair, choices: Choices, limit: u8) -> Choices {
        let (firsts, seconds) =
            (self.first.successors(pair.0.into()), self.second.successors(pair.1.into()));
        choices.keep(|turn| self.distance((firsts[turn], seconds[turn])) <= limit)
    }

    pub fn after(&self, (first, second): Pair, turn: usize) -> Pair {
        (self.first.successors(first.into())[turn], self.second.successors(second.into())[turn])
    }
}
