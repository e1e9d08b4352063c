//! What the rules of a real cube settle. A sticker that could be red or orange by its look is
//! certain if only one of the two leaves a cube that can be solved.

use super::assignment::cheapest;
use super::light::Costs;
use super::pieces::{ROTATIONS, cost_of, twists};
use crate::cube::Size;
use crate::cube::layout::PieceKind;
use crate::cube::solver::orbit::{Orbit, Placed};

/// For each sticker and colour, the least cost of a solvable cube in which the sticker has that
/// colour and any middle centres are at home. Only the differences between one sticker's colours mean anything.
pub fn least_costs(size: Size, costs: &Costs) -> Costs {
    let mut least = vec![[f32::INFINITY; 6]; size.stickers()];
    let orbits = Orbit::all(size);
    let corners = Arrangements::new(&orbits[0], costs);
    match orbits.iter().find(|orbit| orbit.kind == PieceKind::Edge) {
        Some(edges) => {
            let edges = Arrangements::new(edges, costs);
            corners.note_all(edges.cheapest_by_parity(), &mut least);
            edges.note_all(corners.cheapest_by_parity(), &mut least);
        }
        None => corners.note_all([0.0; 2], &mut least),
    }
    for orbit in orbits {
        match orbit.kind {
            PieceKind::Corner | PieceKind::Edge => {}
            _ if orbit.is_core() => note_core(orbit, costs, &mut least),
            _ => note_exchanges(orbit, costs, &mut least),
        }
    }
    least
}

/// Notes that a cube with `piece` in `slot` can be had for `cost`.
fn note(orbit: &Orbit, slot: usize, piece: Placed, cost: f32, least: &mut Costs) {
    let place = &orbit.slots[slot];
    for (i, home) in orbit.stickers(piece.home.into()).enumerate() {
        let sticker = usize::from(place[(i + usize::from(piece.twist)) % place.len()]);
        let known = &mut least[sticker][orbit.size.face_of(home) as usize];
        *known = known.min(cost);
    }
}

/// The middle centres can only move together. Parity is left out, which errs towards doubt.
fn note_core(orbit: &Orbit, costs: &Costs, least: &mut Costs) {
    let stickers = || (0..6).flat_map(|slot| orbit.stickers(slot));
    for rotation in ROTATIONS.iter() {
        let colour = |sticker: usize| rotation[orbit.size.face_of(sticker) as usize] as usize;
        let cost: f32 = stickers().map(|sticker| costs[sticker][colour(sticker)]).sum();
        for sticker in stickers() {
            let known = &mut least[sticker][colour(sticker)];
            *known = known.min(cost);
        }
    }
}

/// Wings and centres may lie in any order. A slot that takes another's piece starts a chain of
/// exchanges that must end with its own piece, and Floyd and Warshall's method finds the cheapest.
fn note_exchanges(orbit: &Orbit, costs: &Costs, least: &mut Costs) {
    let n = orbit.slots.len();
    let piece = |home: usize| Placed { home: home as u8, twist: 0 };
    let cost = |slot, home| cost_of(orbit, costs, slot, piece(home));
    let homes = cheapest(n, cost);
    let taking = |slot, other: usize| cost(slot, homes[other]) - cost(other, homes[other]);
    let mut chains: Vec<f32> = (0..n * n).map(|cell| taking(cell / n, cell % n)).collect();
    for via in 0..n {
        for cell in 0..n * n {
            let (from, to) = (cell / n, cell % n);
            // Rounding can make a circle of exchanges look like a gain, which would then snowball.
            if from != to {
                chains[cell] = chains[cell].min(chains[from * n + via] + chains[via * n + to]);
            }
        }
    }
    for (slot, other) in (0..n * n).map(|cell| (cell / n, cell % n)) {
        let extra = taking(slot, other) + chains[other * n + slot];
        note(orbit, slot, piece(homes[other]), extra, least);
    }
}

/// A cost for each sum of twists, when the order is even and when it is odd.
type ByTwist = [[f32; 2]; 3];
const UNREACHED: ByTwist = [[f32::INFINITY; 2]; 3];

/// Every way to fill the slots of the corners or the middle edges in turn. What can follow depends
/// only on the set of pieces used, their twist and their parity, so the ways are merged by those.
struct Arrangements<'a> {
    orbit: &'a Orbit,
    /// For each slot, every piece in every twist, with its cost there.
    choices: Vec<Vec<(Placed, f32)>>,
    /// For each set of pieces, the least cost of having them in the first slots.
    so_far: Vec<ByTwist>,
}

impl<'a> Arrangements<'a> {
    fn new(orbit: &'a Orbit, costs: &Costs) -> Self {
        let n = orbit.slots.len();
        let choices = |slot| {
            let pieces = (0..n).flat_map(|home| twists(orbit, home));
            pieces.map(|piece| (piece, cost_of(orbit, costs, slot, piece))).collect()
        };
        let mut all = Self { orbit, choices: (0..n).map(choices).collect(), so_far: Vec::new() };
        let mut so_far = vec![UNREACHED; 1 << n];
        so_far[0][0][0] = 0.0;
        for used in 0..so_far.len() - 1 {
            for (piece, cost) in all.choices_after(used) {
                for ((twist, parity), (new_twist, new_parity)) in all.steps(used, piece) {
                    let cost = so_far[used][twist][parity] + cost;
                    let known = &mut so_far[used | 1 << piece.home][new_twist][new_parity];
                    *known = known.min(cost);
                }
            }
        }
        all.so_far = so_far;
        all
    }

    fn choices_after(&self, used: usize) -> impl Iterator<Item = (Placed, f32)> {
        let choices = self.choices[used.count_ones() as usize].iter().copied();
        choices.filter(move |(piece, _)| used >> piece.home & 1 == 0)
    }

    /// Each twist and parity, with what `piece` makes of them when it comes after those `used`.
    fn steps(
        &self,
        used: usize,
        piece: Placed,
    ) -> impl Iterator<Item = ((usize, usize), (usize, usize))> + use<> {
        let (twists, swaps) = (self.orbit.twists(), (used >> piece.home).count_ones() as usize);
        (0..2 * twists).map(move |state| {
            let (twist, parity) = (state / 2, state % 2);
            ((twist, parity), ((twist + usize::from(piece.twist)) % twists, (parity + swaps) % 2))
        })
    }

    /// Of whole arrangements whose twists cancel.
    fn cheapest_by_parity(&self) -> [f32; 2] {
        self.so_far[self.so_far.len() - 1][0]
    }

    /// `others` is what the rest of the cube costs beside an even order and beside an odd one.
    fn note_all(&self, others: [f32; 2], least: &mut Costs) {
        let whole = self.so_far.len() - 1;
        let mut to_come = vec![UNREACHED; whole + 1];
        to_come[whole][0] = others;
        for used in (0..whole).rev() {
            for (piece, cost) in self.choices_after(used) {
                let mut through = f32::INFINITY;
                for ((twist, parity), (new_twist, new_parity)) in self.steps(used, piece) {
                    let cost = cost + to_come[used | 1 << piece.home][new_twist][new_parity];
                    to_come[used][twist][parity] = to_come[used][twist][parity].min(cost);
                    through = through.min(self.so_far[used][twist][parity] + cost);
                }
                note(self.orbit, used.count_ones() as usize, piece, through, least);
            }
        }
    }
}
