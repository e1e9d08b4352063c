//! Phase three: the centres solved and the wings paired, as a 3×3 that can be solved.

use std::array;
use std::sync::LazyLock;

use super::pieces::{
    CentreTurn, Centres, ODD, Wings, centres_on, centres_showing, third_phase_moves,
};
use super::{SIZE, View, Way};
use crate::cube::Cube;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::geometry::Axis;
use crate::cube::solver::neighbourhood::Neighbourhood;
use crate::cube::solver::orbit::{Orbit, is_odd, is_odd_arrangement, recoloured};
use crate::cube::solver::search::{Choices, Coordinate, MoveSet, Pair, Product};
use crate::cube::symmetry::Symmetry;

const MOVES: usize = 17;

/// Four bits for each of the wing slots 0 to 11: the edge in whose other slot its partner lies.
type Partners = u64;
const PAIRED: Partners = 0xba98_7654_3210;

pub struct Tables {
    moves: MoveSet,
    /// Where the U and F centres are; where the R centres are, with the 3×3's parity.
    centres: Product<Centres>,
    turns: PartnerTurns,
    near: Neighbourhood,
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let moves = MoveSet::new(third_phase_moves());
    let turns: Vec<CentreTurn> = moves.moves.iter().map(|&turn| CentreTurn::new(turn)).collect();
    let parity_after = |&turn| parity(Cube::solved(SIZE).after(&[turn]).stickers());
    let parities: Vec<Centres> = moves.moves.iter().map(parity_after).collect();
    // The centres must end as on a real cube: two pairs of them may change sides, but not one.
    let goals = [[U, F, R], [D, B, R], [D, F, L], [U, B, L]]
        .map(|[up, front, right]| (centres_on(&[up, front]), centres_on(&[right])));
    let around =
        Coordinate::explore(&[goals[0].0], MOVES, |centres, turn| turns[turn].apply(centres));
    let sides = Coordinate::explore(&[goals[0].1], MOVES, |centres, turn| {
        turns[turn].apply(centres) ^ parities[turn]
    });
    let turns = PartnerTurns::new(&moves);
    let near = Neighbourhood::new(PAIRED, 7, 20, |partners| turns.successors(partners));
    Tables { moves, centres: Product::new(around, sides, &goals), turns, near }
});

/// Set if the corners and the edges differ in parity, as they cannot on a 3×3.
fn parity(colours: &[Face]) -> Centres {
    let edges = Wings::read(colours).0.into_iter().take(12).map(|wing| wing % 12);
    if is_odd(edges) == is_odd_arrangement(&Orbit::corners(SIZE).pieces(colours)) { 0 } else { ODD }
}

/// For each byte of [`Partners`] and each of its values, what it adds to the result of each move.
struct PartnerTurns(Vec<[Partners; MOVES]>);

impl PartnerTurns {
    fn new(moves: &MoveSet) -> Self {
        let targets: Vec<Wings> = moves.moves.iter().map(|m| Wings::of_move(m.inverse())).collect();
        let moved = |turn: usize, slot: usize, partner: usize| {
            let targets = &targets[turn].0;
            targets.get(12 + partner).map_or(0, |to| Partners::from(to - 12) << (4 * targets[slot]))
        };
        let row = |index: usize| {
            let (slot, value) = (index / 256 * 2, index % 256);
            array::from_fn(|turn| moved(turn, slot, value & 15) | moved(turn, slot + 1, value >> 4))
        };
        Self((0..6 * 256).map(row).collect())
    }

    fn successors(&self, partners: Partners) -> [Partners; MOVES] {
        let mut successors = [0; MOVES];
        for (byte, &value) in partners.to_le_bytes()[..6].iter().enumerate() {
            let parts = &self.0[256 * byte + usize::from(value)];
            for turn in 0..MOVES {
                successors[turn] |= parts[turn];
            }
        }
        successors
    }
}

/// The shortest way through this phase that begins with one of `earlier`.
pub fn shortest(views: &[View], earlier: &[Way]) -> Option<Way> {
    let tables = &*TABLES;
    let starts: Vec<_> =
        earlier.iter().filter_map(|way| Some((way, tables.read(way.colours(views))?))).collect();
    (0..u8::MAX).find_map(|total| {
        starts.iter().find_map(|&(way, (centres, partners))| {
            let mut path = vec![0; total.checked_sub(way.moves.len() as u8)?.into()];
            let choices = tables.moves.after_sequence(&way.moves);
            let is_found = tables.centres.distance(centres) <= path.len() as u8
                && tables.search(centres, partners, choices, &mut path);
            is_found.then(|| way.then(tables.moves.spell(&path)))
        })
    })
}

impl Tables {
    fn read(&self, mut colours: Vec<Face>) -> Option<(Pair, Partners)> {
        if centres_showing(&[U, D], &colours) != centres_on(&[U, D]) {
            colours = recoloured(&colours, Symmetry::quarter_turn(Axis::X));
        }
        let sides = centres_showing(&[R], &colours) | parity(&colours);
        let centres = self.centres.pair((centres_showing(&[U, F], &colours), sides))?;
        let Wings(wings) = Wings::read(&colours);
        let mut partners = 0;
        for (slot, wing) in wings[..12].iter().enumerate() {
            let edge = wings[12..].iter().position(|other| other % 12 == wing % 12)?;
            partners |= (edge as Partners) << (4 * slot);
        }
        Some((centres, partners))
    }

    /// Fills all of `path` with a way to the goal, if there is one.
    fn search(&self, centres: Pair, partners: Partners, choices: Choices, path: &mut [u8]) -> bool {
        if !self.near.may_be_within(partners, path.len() as u8) {
            return false;
        }
        let Some((next, rest)) = path.split_first_mut() else { return true };
        let left = rest.len() as u8;
        let choices = self.centres.within(centres, choices, left);
        let successors = self.turns.successors(partners);
        self.near.sieve(choices, &successors, left).any(|turn| {
            *next = turn as u8;
            self.search(
                self.centres.after(centres, turn),
                successors[turn],
                self.moves.after(turn),
                rest,
            )
        })
    }
}
