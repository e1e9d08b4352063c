//! The edges of a 4×4 or 5×5 as the phases see them.
//!
//! Each edge has a high and a low wing slot, which the moves that keep orientation never mix.

use std::sync::LazyLock;

use super::aspect::Value;
use super::slots::Slots;
use super::{FIVE, rules};
use crate::cube::geometry::Axis;
use crate::cube::solver::orbit::is_odd;
use crate::cube::solver::search::Coordinate;
use crate::cube::{Cube, Face, Size};

pub const EDGES: usize = 12;
/// The columns of the UF edge that hold a wing, and the piece next to it: a 5×5's middle edge or a
/// 4×4's other wing.
pub const WING: usize = 1;
pub const NEIGHBOUR: usize = 2;

struct Halves {
    /// The slots by edge, the four of the equator first.
    high: Vec<u8>,
    low: Vec<u8>,
    /// By a piece's colours, its edge; plus twelve if it belongs in the low slot.
    homes: [[u8; 6]; 6],
}

static HALVES: LazyLock<Halves> = LazyLock::new(|| {
    let wings = Slots::edges(FIVE, WING);
    let moves = rules::moves(FIVE, rules::keeping_orientation);
    let targets: Vec<_> = moves.iter().map(|&turn| wings.targets(turn)).collect();
    let after = |slot: u8, turn: usize| targets[turn][usize::from(slot)];
    let mut high = Coordinate::explore(&[0], moves.len(), after).values().to_vec();
    let faces: Vec<_> = wings.read(Cube::solved(FIVE).stickers()).collect();
    high.sort_by_key(|&slot| faces[usize::from(slot)].iter().any(|face| face.axis() == Axis::Y));
    let mut low = Vec::new();
    let mut homes = [[0; 6]; 6];
    for (edge, &slot) in high.iter().enumerate() {
        let [a, b] = faces[usize::from(slot)];
        low.push(faces.iter().take_while(|&&other| other != [b, a]).count() as u8);
        homes[a as usize][b as usize] = edge as u8;
        homes[b as usize][a as usize] = (edge + EDGES) as u8;
    }
    Halves { high, low, homes }
});

fn home([a, b]: [Face; 2]) -> usize {
    HALVES.homes[a as usize][b as usize].into()
}

/// The edge that a piece with these colours is part of.
pub fn edge(shown: [Face; 2]) -> usize {
    home(shown) % EDGES
}

/// Tells whether the wings are an odd number of swaps from home.
pub fn parity_reader(size: Size) -> impl Fn(&[Face]) -> bool {
    let in_order = Slots::edges(size, WING).only(&[&HALVES.high[..], &HALVES.low].concat());
    move |colours| is_odd(in_order.read(colours).map(|shown| home(shown) as u8))
}

/// The sets of twelve slots, one on each edge, that oriented pieces stay in: the high wings, the
/// pieces next to them, and on a 5×5 the low wings.
pub fn rows(size: Size) -> Vec<Slots> {
    let wings = Slots::edges(size, WING);
    let mut rows = vec![wings.only(&HALVES.high), Slots::edges(size, NEIGHBOUR).only(&HALVES.high)];
    if size == FIVE {
        rows.push(wings.only(&HALVES.low));
    }
    rows
}

/// For each edge, which slot of `row` holds its piece.
pub fn places(row: &Slots, colours: &[Face]) -> [u8; EDGES] {
    let mut places = [0; EDGES];
    for (slot, shown) in row.read(colours).enumerate() {
        places[edge(shown)] = slot as u8;
    }
    places
}

/// Where the pieces are that must go to high slots. An edge may end flipped as a whole, so there
/// is an option for each even set of edges.
pub fn orientations(slots: &Slots, colours: &[Face]) -> Vec<Value> {
    let mut both = [0; EDGES];
    for (slot, shown) in slots.read(colours).enumerate() {
        both[edge(shown)] |= 1 << slot;
    }
    let mut options = vec![Value::from(slots.mask(colours, |shown| home(shown) < EDGES))];
    for edge in 1..EDGES {
        for option in 0..options.len() {
            options.push(options[option] ^ both[0] ^ both[edge]);
        }
    }
    options
}
