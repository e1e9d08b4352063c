//! Sequences written as commutators and conjugates.

use std::fmt;

use super::turns::is_same_block;
use crate::cube::notation::{self, Notation};
use crate::cube::{Move, invert, simplify};

/// `[setup: [first, second]]`. Without `second` it is the conjugate `[setup: first]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Brackets {
    pub(super) setup: Vec<Move>,
    pub(super) first: Vec<Move>,
    pub(super) second: Vec<Move>,
}

impl Brackets {
    /// The briefest commutator that cancels down to `moves`, else the deepest conjugate.
    pub fn of(moves: &[Move]) -> Option<Self> {
        let commutators = setups(moves).filter_map(|setup| Self::commutator_within(setup, moves));
        let commutator = is_balanced(moves).then(|| commutators.min_by_key(Self::brevity));
        commutator.flatten().or_else(|| Self::conjugate(moves))
    }

    /// The moves that it stands for, once they have cancelled.
    pub fn moves(&self) -> Vec<Move> {
        let Self { setup, first, second } = self;
        let undone =
            if second.is_empty() { Vec::new() } else { [invert(first), invert(second)].concat() };
        simplify(&[&setup[..], first, second, &undone, &invert(setup)].concat())
    }

    /// The moves between the brackets.
    #[cfg(feature = "cli")]
    pub fn as_written(&self) -> Vec<Move> {
        [&self.setup[..], &self.first, &self.second].concat()
    }

    /// Lower is better: the moves written, and then those of them that are not the setup.
    pub(super) fn brevity(&self) -> (usize, usize) {
        let inner = self.first.len() + self.second.len();
        (self.setup.len() + inner, inner)
    }

    fn commutator_within(setup: Vec<Move>, moves: &[Move]) -> Option<Self> {
        let inner = simplify(&[&invert(&setup), moves, &setup].concat());
        let half = inner.len() / 2;
        let closes = |&split: &usize| {
            let (first, second) = inner[..half].split_at(split);
            in_order(&[invert(first), invert(second)].concat()) == in_order(&inner[half..])
        };
        let (first, second) = inner[..half].split_at((1..half).find(closes)?);
        let brackets = Self { setup, first: first.to_vec(), second: second.to_vec() };
        (in_order(&brackets.moves()) == in_order(moves)).then_some(brackets)
    }

    fn conjugate(moves: &[Move]) -> Option<Self> {
        let (mut setup, mut inner) = (Vec::new(), moves.to_vec());
        loop {
            let mut runs = inner.chunk_by(|a, b| a.axis() == b.axis());
            let (Some(opening), Some(closing)) = (runs.next(), runs.next_back()) else { break };
            let undoing = |turn: &Move| closing.iter().position(|&last| last == turn.inverse());
            let Some((at, undone_at)) =
                (0..).zip(opening).find_map(|(at, m)| Some((at, undoing(m)?)))
            else {
                break;
            };
            inner.remove(inner.len() - closing.len() + undone_at);
            setup.push(inner.remove(at));
        }
        (!setup.is_empty()).then_some(Self { setup, first: inner, second: Vec::new() })
    }
}

/// Every opening of up to half of `moves`. Its last move may be any of its run, by any amount,
/// since that one can have merged with the commutator's first.
fn setups(moves: &[Move]) -> impl Iterator<Item = Vec<Move>> {
    let longer = (0..moves.len() / 2).flat_map(move |kept| {
        let run = moves[kept..].iter().take_while(move |turn| turn.axis() == moves[kept].axis());
        let lasts = run.flat_map(|turn| [1, 3, 2].map(|amount| turn.with_quarters(amount)));
        lasts.map(move |last| [&moves[..kept], &[last]].concat())
    });
    std::iter::once(Vec::new()).chain(longer)
}

/// Whether each block of layers turns by whole rounds in all, as it does in any commutator.
fn is_balanced(moves: &[Move]) -> bool {
    moves.iter().all(|&block| {
        let turns = moves.iter().filter(|&&turn| is_same_block(turn, block));
        turns.map(|turn| usize::from(turn.quarters())).sum::<usize>() % 4 == 0
    })
}

/// With the moves that commute in one order.
fn in_order(moves: &[Move]) -> Vec<Move> {
    let mut moves = moves.to_vec();
    moves.chunk_by_mut(|a, b| a.axis() == b.axis()).for_each(<[Move]>::sort_unstable);
    moves
}

impl fmt::Display for Brackets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [setup, first, second] = [&self.setup, &self.first, &self.second]
            .map(|m| notation::write(m, Notation::Standard));
        match (setup.is_empty(), second.is_empty()) {
            (_, true) => write!(f, "[{setup}: {first}]"),
            (true, false) => write!(f, "[{first}, {second}]"),
            (false, false) => write!(f, "[{setup}: [{first}, {second}]]"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Size;

    #[test]
    fn commutators_and_conjugates_are_recognised() {
        for (moves, written) in [
            ("R U R' D R U' R' D'", Some("[R U R', D]")),
            ("R' F R' B2 R F' R' B2 R2", Some("[R': [F, R' B2 R]]")),
            ("M2 U M U2 M' U M2", Some("[M2 U: [M, U2]]")),
            ("U R U R' D R U' R' U' D'", Some("[U: [R U R', D]]")),
            ("F R U R' U' F'", Some("[F: [R, U]]")),
            ("R U R' U R U2 R'", Some("[R U: [R', U]]")),
            ("R U R' F R'", Some("[R: U R' F]")),
            ("U D R2 U'", Some("[U: D R2]")),
            ("R U R' F", None),
            ("R", None),
        ] {
            let moves = notation::parse(moves, Size::THREE).unwrap();
            assert_eq!(Brackets::of(moves.moves()).map(|b| b.to_string()).as_deref(), written);
        }
    }
}
