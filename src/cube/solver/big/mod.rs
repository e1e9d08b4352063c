//! The 5×5 to 7×7: most centres by short exchanges, then the corners and middle edges as a small
//! cube, then every other piece by three-cycles that disturb nothing else.

mod centres;
mod commutators;
mod cycles;

use super::frame::{NEAR_FACES, anchored, face_turns_on, skeleton};
use super::orbit::{Orbit, is_odd_arrangement};
use super::stages::{Activity, SHORTCUT, Stage};
use super::{check, three, two};
use crate::cube::geometry::Axis;
use crate::cube::layout::PieceKind;
use crate::cube::{Cube, Face, Move, Size};

pub const METHOD: [Stage; 5] = [
    SHORTCUT,
    Stage { activity: Activity::GatheringCentres, run: even_out_wings },
    Stage { activity: Activity::GatheringCentres, run: centres::gather },
    Stage { activity: Activity::SolvingCorners, run: solve_frame },
    Stage { activity: Activity::PlacingLastPieces, run: cycles::solve },
];

fn orbits_of(size: Size, kind: PieceKind) -> impl Iterator<Item = &'static Orbit> {
    Orbit::all(size).iter().filter(move |orbit| orbit.kind == kind && !orbit.is_core())
}

/// Three-cycles cannot mend an odd arrangement of wings, but a quarter turn of their slice does,
/// and no later stage changes it back.
fn even_out_wings(cube: &Cube) -> Vec<Move> {
    let size = cube.size();
    let is_odd = |orbit: &&Orbit| is_odd_arrangement(&orbit.pieces(cube.stickers()));
    let slice_through = |orbit: &Orbit| {
        let layer = |slot: &[u16]| size.layer_of(size.point_of(slot[0].into()), Axis::X);
        let inner = orbit.slots.iter().map(|slot| layer(slot)).filter(|&layer| layer > 0).min();
        inner.map(|layer| Move::layer(size, Axis::X, layer, 1))
    };
    orbits_of(size, PieceKind::Wing).filter(is_odd).filter_map(slice_through).collect()
}

/// Face turns that solve the corners, and the middle edges if there are any.
fn solve_frame(cube: &Cube) -> Vec<Move> {
    let size = cube.size();
    // An even cube's innermost wings pass for middle edges if they happen to be paired.
    if check(&skeleton(cube, Size::THREE)).is_ok() {
        return three::solve_skeleton(cube);
    }
    let corners = face_turns_on(size, &two::solve(&skeleton(cube, two::SIZE)));
    // The corners may now be solved around the wrong centres. Turning opposite faces together
    // rotates them as a whole, and two such turns reach every orientation.
    let mut shifts = vec![Vec::new()];
    for (face, quarters) in NEAR_FACES.into_iter().flat_map(|face| (1..4).map(move |q| (face, q))) {
        shifts.push(vec![
            Move::face(size, face, quarters),
            Move::face(size, face.opposite(), -quarters),
        ]);
    }
    let options = shifts.iter().flat_map(|a| shifts.iter().map(|b| [&corners[..], a, b].concat()));
    let cost = |moves: &Vec<Move>| {
        (wrong_centres(size, &anchored(&cube.clone().after(moves))), moves.len())
    };
    options.min_by_key(cost).unwrap_or_default()
}

fn centre_stickers(size: Size) -> impl Iterator<Item = usize> {
    let orbits = orbits_of(size, PieceKind::Centre);
    orbits.flat_map(|orbit| &orbit.slots).map(|slot| usize::from(slot[0]))
}

fn wrong_centres(size: Size, colours: &[Face]) -> usize {
    centre_stickers(size).filter(|&sticker| colours[sticker] != size.face_of(sticker)).count()
}
