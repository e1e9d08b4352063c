//! The cheapest colours that obey more and more of a real cube's rules.

use super::assignment::{cheapest, orders_of_six};
use super::light::Costs;
use crate::cube::layout::PieceKind;
use crate::cube::solver::orbit::{Orbit, Placed, is_odd_arrangement};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Size};

pub fn total(costs: &Costs, colours: &[Face]) -> f32 {
    costs.iter().zip(colours).map(|(costs, &colour)| costs[colour as usize]).sum()
}

/// Each colour is equally common among the stickers of one kind. That holds however the faces
/// were turned or ordered, and for any colour scheme.
pub fn counted(size: Size, costs: &Costs) -> Vec<Face> {
    let (n, per_face) = (usize::from(size.layers()), size.stickers_per_face());
    let turned = |cell: usize| cell % n * n + n - 1 - cell / n;
    let mut colours = vec![Face::U; size.stickers()];
    for first in 0..per_face {
        let mut cells = vec![first];
        while turned(cells[cells.len() - 1]) != first {
            cells.push(turned(cells[cells.len() - 1]));
        }
        if cells.iter().any(|&cell| cell < first) {
            continue;
        }
        let sticker = |place: usize| place % 6 * per_face + cells[place / 6];
        let things = cheapest(6 * cells.len(), |place, thing| costs[sticker(place)][thing % 6]);
        for (place, thing) in things.into_iter().enumerate() {
            colours[sticker(place)] = Face::ALL[thing % 6];
        }
    }
    colours
}

pub fn cost_of(orbit: &Orbit, costs: &Costs, slot: usize, piece: Placed) -> f32 {
    let place = &orbit.slots[slot];
    let colours = orbit.stickers(piece.home.into()).map(|home| orbit.size.face_of(home));
    let sticker = |i: usize| usize::from(place[(i + usize::from(piece.twist)) % place.len()]);
    colours.enumerate().map(|(i, colour)| costs[sticker(i)][colour as usize]).sum()
}

pub fn twists(orbit: &Orbit, home: usize) -> impl Iterator<Item = Placed> + Clone + use<> {
    (0..orbit.twists() as u8).map(move |twist| Placed { home: home as u8, twist })
}

/// Every piece once, and the cost of that. The middle centres stay home.
fn arrange(orbit: &Orbit, costs: &Costs) -> (Vec<Placed>, f32) {
    let n = orbit.slots.len();
    let best = |slot, home| {
        let priced = twists(orbit, home).map(|piece| (piece, cost_of(orbit, costs, slot, piece)));
        priced.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Placed { home: 0, twist: 0 }, 0.0))
    };
    let homes = match orbit.is_core() {
        true => (0..n).collect(),
        false => cheapest(n, |slot, home| best(slot, home).1),
    };
    let (pieces, costs): (Vec<Placed>, Vec<f32>) =
        homes.into_iter().enumerate().map(|(slot, home)| best(slot, home)).unzip();
    (pieces, costs.iter().sum())
}

fn put(orbit: &Orbit, pieces: &[Placed], colours: &mut [Face]) {
    pieces.iter().enumerate().for_each(|(slot, &piece)| orbit.put(piece, slot, colours));
}

/// Only real pieces, each of them once; they may still be twisted or swapped.
pub fn assembled(size: Size, costs: &Costs) -> Vec<Face> {
    let mut colours = vec![Face::U; size.stickers()];
    for orbit in Orbit::all(size) {
        put(orbit, &arrange(orbit, costs).0, &mut colours);
    }
    colours
}

/// [`assembled`], made solvable by the cheapest twist or exchange among the corners and among the
/// middle edges.
pub fn solvable(size: Size, costs: &Costs) -> Vec<Face> {
    let (mut colours, orbits) = (assembled(size, costs), Orbit::all(size));
    let corners = untwisted(&orbits[0], costs);
    let edges = orbits.iter().find(|orbit| orbit.kind == PieceKind::Edge);
    let edges = edges.map(|orbit| (orbit, untwisted(orbit, costs)));
    let cost = |parity: usize| corners[parity].1 + edges.as_ref().map_or(0.0, |e| e.1[parity].1);
    let parity = usize::from(cost(1) < cost(0));
    put(&orbits[0], &corners[parity].0, &mut colours);
    if let Some((orbit, edges)) = &edges {
        put(orbit, &edges[parity].0, &mut colours);
    }
    colours
}

/// The cheapest even and odd arrangements whose twists cancel, within two pieces of the best.
fn untwisted(orbit: &Orbit, costs: &Costs) -> [(Vec<Placed>, f32); 2] {
    let (start, _) = arrange(orbit, costs);
    let mut best = [(); 2].map(|()| (start.clone(), f32::INFINITY));
    let mut consider = |pieces: Vec<Placed>| {
        let twist: usize = pieces.iter().map(|piece| usize::from(piece.twist)).sum();
        let cost = pieces.iter().enumerate().map(|(s, &p)| cost_of(orbit, costs, s, p)).sum();
        let best = &mut best[usize::from(is_odd_arrangement(&pieces))];
        if twist.is_multiple_of(orbit.twists()) && cost < best.1 {
            *best = (pieces, cost);
        }
    };
    for (a, b) in (0..start.len()).flat_map(|a| (a..start.len()).map(move |b| (a, b))) {
        for here in twists(orbit, start[b].home.into()) {
            for there in twists(orbit, start[a].home.into()) {
                let mut pieces = start.clone();
                (pieces[a], pieces[b]) = (here, there);
                consider(pieces);
            }
        }
    }
    best
}

pub fn renamed(costs: &Costs, order: [usize; 6]) -> Costs {
    costs.iter().map(|costs| order.map(|old| costs[old])).collect()
}

/// The 30 ways to put six colours on a cube that no rotation turns into each other.
pub fn schemes() -> impl Iterator<Item = [usize; 6]> {
    let [u, r, f, _, l, b] = Face::ALL.map(|face| face as usize);
    orders_of_six().filter(move |o| o[u] == 0 && o[f] < o[r].min(o[l]).min(o[b]))
}

/// The colour that belongs on each face, if the pieces are to cost the least, and that cost.
pub fn best_scheme(size: Size, costs: &Costs) -> ([usize; 6], f32) {
    let orbits = Orbit::all(size);
    let core = orbits.iter().find(|orbit| orbit.is_core());
    let priced = |scheme: [usize; 6]| {
        let core_cost = |order: &[usize; 6]| -> f32 {
            let stickers = core.iter().flat_map(|core| &core.slots).map(|s| usize::from(s[0]));
            stickers.map(|s| costs[s][order[size.face_of(s) as usize]]).sum()
        };
        let ways = if core.is_some() { &ROTATIONS[..] } else { &ROTATIONS[..1] };
        let held = ways.iter().map(|way| way.map(|face| scheme[face as usize]));
        let order = held.min_by(|a, b| core_cost(a).total_cmp(&core_cost(b))).unwrap_or(scheme);
        let costs = renamed(costs, order);
        // The other centres cost the same under every scheme.
        let telling = orbits.iter().filter(|orbit| orbit.kind != PieceKind::Centre);
        (order, core_cost(&order) + telling.map(|orbit| arrange(orbit, &costs).1).sum::<f32>())
    };
    schemes().map(priced).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or(([0, 1, 2, 3, 4, 5], 0.0))
}

/// Where each of the 24 rotations sends each face.
pub static ROTATIONS: std::sync::LazyLock<Vec<[Face; 6]>> = std::sync::LazyLock::new(|| {
    Symmetry::rotations().iter().map(|turn| Face::ALL.map(|face| turn.face(face))).collect()
});
