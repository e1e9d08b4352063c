//! The shortest commutator for a three-cycle, on a cube of any size.
//!
//! The commutators of one move with an insertion (`X`, `X Y X'`, `X Y X' Y'` or `X Y Z Y' X'`) are
//! listed by the three stickers that they cycle. Then setups are tried that bring the case's to
//! such a three.

use rustc_hash::FxHashMap;

use super::brackets::Brackets;
use super::effort::effort;
use super::pieces::{destinations, orbit_of};
use super::turns::Turns;
use crate::cube::layout::Layout;
use crate::cube::{Move, Size, invert};

/// The longest setups tried are the longest of which there are no more than this.
const MOST_SETUPS: u64 = 200_000;
const LONGEST_SETUP: u8 = 8;
/// Setups this much longer than the first that works can still win, with a shorter commutator.
const FURTHER_SETUP_MOVES: u8 = 2;

/// No commutator with an insertion of five moves is shorter than this.
const SHORTEST_WITH_FIVE: usize = 12;

/// Places, each of whose stickers goes to the next.
type Cycle = [u16; 3];
type Pure = FxHashMap<Cycle, Vec<[Vec<Move>; 2]>>;

/// The fewest moves once they have cancelled, and of those the least effort.
pub fn shortest_commutator(size: Size, moves: &[Move], cycle: Cycle) -> Option<Brackets> {
    let orbit = orbit_of(size, cycle[0].into());
    let places: Vec<u16> =
        (0..).take(size.stickers()).filter(|&p| orbit_of(size, usize::from(p)) == orbit).collect();
    let is_useful = |turn: &Move| {
        let to = destinations(*turn);
        !turn.is_rotation() && places.iter().any(|&place| to[usize::from(place)] != place)
    };
    let turns = Turns::new(&Vec::from_iter(moves.iter().copied().filter(is_useful)), None);
    let with = |insertions: &[Vec<Move>]| {
        best_setup(&turns, &pure_commutators(size, insertions, &turns.moves, &places), cycle)
    };

    let wrapped = |inner: &[Vec<Move>]| -> Vec<Vec<Move>> {
        let pairs =
            inner.iter().flat_map(|inner| turns.moves.iter().map(move |&outer| (outer, inner)));
        let pairs = pairs.filter(|(outer, inner)| outer.axis() != inner[0].axis());
        pairs.map(|(outer, inner)| [&[outer], &inner[..], &[outer.inverse()]].concat()).collect()
    };
    let ones: Vec<Vec<Move>> = turns.moves.iter().map(|&turn| vec![turn]).collect();
    let threes = wrapped(&ones);
    let fours = threes.iter().map(|three| [&three[..], &[three[1].inverse()]].concat()).collect();
    // The longest insertions are by far the most, so they are tried only where they can win.
    let best = with(&[ones, threes.clone(), fours].concat());
    if best.as_ref().is_some_and(|best| best.moves().len() <= SHORTEST_WITH_FIVE) {
        return best;
    }
    best.into_iter().chain(with(&wrapped(&threes))).min_by_key(|found| found.moves().len())
}

fn best_setup(turns: &Turns, pure: &Pure, cycle: Cycle) -> Option<Brackets> {
    let sent: Vec<Vec<u16>> = turns.moves.iter().copied().map(destinations).collect();
    let shortest = pure.values().flatten().map(|[a, b]| 2 * (a.len() + b.len())).min()?;
    let (mut best, mut longest) = (None, LONGEST_SETUP);
    for length in 0..=LONGEST_SETUP {
        let setups = turns.count(turns.start(), length);
        // Where a setup joins the commutator, at most two moves merge away.
        let least = 2 * usize::from(length) + shortest - 2;
        let is_beaten = best.as_ref().is_some_and(|&((moves, _, _), _)| moves < least);
        if length > longest || is_beaten || setups > MOST_SETUPS {
            break;
        }
        for setup in (0..setups).map(|position| turns.sequence_at(length, position)) {
            let send = |place, turn: &u8| sent[usize::from(*turn)][usize::from(place)];
            let brought = lowest_first(cycle.map(|place| setup.iter().fold(place, send)));
            for [first, second] in pure.get(&brought).into_iter().flatten() {
                longest = longest.min(length + FURTHER_SETUP_MOVES);
                let joins = setup.last().map(|&last| turns.moves[usize::from(last)].axis());
                let may_cancel = [first, second].iter().any(|part| Some(part[0].axis()) == joins);
                let in_full = 2 * (setup.len() + first.len() + second.len());
                if !may_cancel && best.as_ref().is_some_and(|&((moves, _, _), _)| moves < in_full) {
                    continue;
                }
                let (setup, first, second) = (turns.spell(&setup), first.clone(), second.clone());
                let brackets = Brackets { setup, first, second };
                let moves = brackets.moves();
                let rank = (moves.len(), brackets.brevity(), effort(&moves));
                if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                    best = Some((rank, brackets));
                }
            }
        }
    }
    best.map(|(_, brackets)| brackets)
}

/// The commutators that cycle three of `places` and move no other piece.
fn pure_commutators(size: Size, insertions: &[Vec<Move>], moves: &[Move], places: &[u16]) -> Pure {
    let both_ways =
        |moves: &[Move]| [&invert(moves), moves].map(|moves| Move::permutation_of(size, moves));
    let interchanges: Vec<_> = moves.iter().map(|&turn| (turn, both_ways(&[turn]))).collect();

    let mut pure = Pure::default();
    for insertion in insertions {
        let [a, a_back] = both_ways(insertion);
        for (turn, [b, b_back]) in &interchanges {
            let send = |place: u16| {
                [&a, b, &a_back, b_back].iter().fold(place, |p, to| to[usize::from(p)])
            };
            let pieces = Layout::of(size).pieces.iter().map(|piece| piece.stickers[0]);
            // On the insertion's outer axis, the interchange only makes a setup of that move.
            if turn.axis() == insertion[0].axis()
                || pieces.filter(|&p| send(p) != p).take(4).count() != 3
            {
                continue;
            }
            for &first in places {
                let (second, third) = (send(first), send(send(first)));
                if first < second.min(third) && send(third) == first {
                    let (a, b) = (insertion.clone(), vec![*turn]);
                    pure.entry([first, second, third]).or_default().push([a.clone(), b.clone()]);
                    pure.entry([first, third, second]).or_default().push([b, a]);
                }
            }
        }
    }
    pure
}

fn lowest_first([a, b, c]: Cycle) -> Cycle {
    [a, b, c].min([b, c, a]).min([c, a, b])
}
