//! The three phases that pair a 4×4's or 5×5's wings while they finish its sorted centres.

use super::aspect::{Aspect, Value};
use super::centres::{self, DIAGONAL, track_colour};
use super::key::{Key, orders};
use super::phase::{Draft, LazyPhase, PLAIN};
use super::slots::{Mask, MaskTurns, Slots};
use super::wings::{EDGES, NEIGHBOUR, WING, edge, orientations, places, rows};
use super::{FIVE, FOUR, rules};
use crate::cube::Face::{self, F, R, U};
use crate::cube::solver::orbit::{Orbit, is_odd, is_odd_arrangement};
use crate::cube::solver::search::Coordinate;
use crate::cube::{Cube, Size};

/// Tables that count for more, as found by trial.
const ORIENTATION_WEIGHT: u16 = 3;
const BARS_WEIGHT: u16 = 5;

pub static PAIRING_4: [LazyPhase; 3] = [
    LazyPhase::new(|| orienting(FOUR)),
    LazyPhase::new(|| pairing_four(FOUR)),
    LazyPhase::new(|| pairing_eight(FOUR)),
];

pub static PAIRING_5: [LazyPhase; 3] = [
    LazyPhase::new(|| orienting(FIVE)),
    LazyPhase::new(|| pairing_four(FIVE)),
    LazyPhase::new(|| pairing_eight(FIVE)),
];

/// Each edge's wings to a high and a low slot, its middle turned to match, and the R and L centres
/// to where half turns can solve them.
fn orienting(size: Size) -> Draft {
    let mut draft = Draft::new(size, rules::keeping_axes, rules::keeping_orientation);
    let slots = Slots::edges(size, WING);
    let turns = MaskTurns::new(&slots, draft.moves());
    let wings = draft.track(Aspect::subsets(turns, 12, move |c| orientations(&slots, c)));
    draft.add_table(Key::Product(vec![wings]), ORIENTATION_WEIGHT);
    let sides = track_colour(&mut draft, R);
    if size == FIVE {
        let slots = Slots::edges(size, NEIGHBOUR);
        let turns = MaskTurns::new(&slots, draft.moves());
        let solved = orientations(&slots, Cube::solved(size).stickers());
        let after = |mask, turn| turns.after(mask as Mask, turn).into();
        let flips = Coordinate::explore(&solved[..1], draft.moves().len(), after);
        let middles = draft.track(Aspect::listed(flips, move |c| orientations(&slots, c)));
        draft.add_table(Key::Product(vec![middles, sides[0]]), PLAIN);
    }
    draft.add_table(Key::Product(sides), PLAIN);
    draft
}

/// Any four edges paired in the equator, and the centres around it in upright bars.
fn pairing_four(size: Size) -> Draft {
    let mut draft = Draft::new(size, rules::keeping_orientation, rules::keeping_equator);
    let rows: Vec<_> = rows(size).into_iter().map(|row| track_four(&mut draft, row)).collect();
    for (&first, &second) in pairs(&rows) {
        draft.add_table(Key::Relative(first, second), PLAIN);
    }
    let sides = [track_colour(&mut draft, R), track_colour(&mut draft, F)];
    draft.add_table(Key::Product(sides.concat()), BARS_WEIGHT);
    draft
}

/// The other eight edges paired and the centres solved, as a 3×3 that can be solved.
fn pairing_eight(size: Size) -> Draft {
    let mut draft = Draft::new(size, rules::keeping_equator, rules::keeping_pairs);
    let rows = rows(size);
    // In upright bars, one orbit of centres tells where the other is.
    let mut sides = [R, F].map(|colour| centres::track(&mut draft, DIAGONAL, &[colour])).to_vec();
    if size == FOUR {
        let edges = rows[0].clone();
        sides.push(draft.track(Aspect::parity(draft.moves(), move |colours| {
            let corners = Orbit::corners(size).pieces(colours);
            is_odd(places(&edges, colours)) != is_odd_arrangement(&corners)
        })));
    }
    for (first, second) in pairs(&rows) {
        let partners = track_partners(&mut draft, first.clone(), second.clone());
        draft.add_table(Key::Product([&[partners], &sides[..]].concat()), PLAIN);
    }
    let poles = track_colour(&mut draft, U);
    draft.add_table(Key::Product([poles, sides].concat()), PLAIN);
    draft
}

fn pairs<T>(things: &[T]) -> impl Iterator<Item = (&T, &T)> {
    (0..things.len()).flat_map(move |at| things[..at].iter().map(move |first| (first, &things[at])))
}

/// Each four of the twelve edges, the equator's first.
fn fours() -> Vec<Vec<u8>> {
    let members = |set: u32| (0..EDGES as u8).filter(|edge| set >> edge & 1 == 1).collect();
    (0..1u32 << EDGES).filter(|set| set.count_ones() == 4).map(members).collect()
}

/// Four bits for each.
fn pack(places: impl DoubleEndedIterator<Item = u8>) -> Value {
    places.rev().fold(0, |packed, place| packed << 4 | Value::from(place))
}

fn unpack(packed: Value, at: usize) -> usize {
    (packed >> (4 * at) & 15) as usize
}

/// Tracks where four edges' pieces are in `row`, with an option for each four.
fn track_four(draft: &mut Draft, row: Slots) -> usize {
    let targets: Vec<_> = draft.moves().iter().map(|&turn| row.targets(turn)).collect();
    let fours = fours();
    // `Key::Relative` relies on this numbering.
    let mut all = Vec::new();
    let orders: Vec<_> = orders().collect();
    for four in &fours {
        all.extend(orders.iter().map(|order| pack(order.iter().map(|&at| four[at]))));
    }
    let after = |packed, turn: usize| pack((0..4).map(|at| targets[turn][unpack(packed, at)]));
    draft.track(Aspect::listed(Coordinate::explore(&all, targets.len(), after), move |colours| {
        let places = places(&row, colours);
        fours.iter().map(|four| pack(four.iter().map(|&edge| places[usize::from(edge)]))).collect()
    }))
}

/// Tracks, for each slot of `row`, the slot of `other` that holds a piece of the same edge.
fn track_partners(draft: &mut Draft, row: Slots, other: Slots) -> usize {
    let both = |&turn| (row.targets(turn), other.targets(turn));
    let targets: Vec<_> = draft.moves().iter().map(both).collect();
    let after = |packed, turn: usize| {
        let (slot_to, partner_to) = &targets[turn];
        let moved = |slot| Value::from(partner_to[unpack(packed, slot)]) << (4 * slot_to[slot]);
        (0..EDGES).map(moved).sum()
    };
    let coordinate = Coordinate::explore(&[pack(0..EDGES as u8)], targets.len(), after);
    draft.track(Aspect::listed(coordinate, move |colours: &[Face]| {
        let places = places(&other, colours);
        let partner = |(slot, shown)| Value::from(places[edge(shown)]) << (4 * slot);
        vec![row.read(colours).enumerate().map(partner).sum()]
    }))
}
