//! The 5×5 to 7×7, reduced to a 3×3.
//!
//! The first answer needs no large table: most centres go home by short exchanges, and the other
//! centres and then the wings by three-cycles. [`Shortening`] then looks for shorter ones.

mod centres;
mod checkpoints;
mod commutators;
mod cycles;
mod pairing;
mod phased;
#[cfg(test)]
mod tests;

pub use checkpoints::{Part, checkpoints};
pub use phased::Shortening;

use super::orbit::{Orbit, is_odd_arrangement};
use super::stages::{Activity, SHORTCUT, Stage};
use super::three;
use crate::cube::geometry::Axis;
use crate::cube::layout::PieceKind;
use crate::cube::{Cube, Face, Move, Size};

pub const METHOD: [Stage; 6] = [
    SHORTCUT,
    Stage { activity: Activity::GatheringCentres, run: even_out_wings },
    Stage { activity: Activity::GatheringCentres, run: centres::gather },
    Stage { activity: Activity::GatheringCentres, run: finish_centres },
    Stage { activity: Activity::Reducing, run: pair_edges },
    Stage { activity: Activity::FinishingAsThree, run: three::solve_skeleton },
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

fn finish_centres(cube: &Cube) -> Vec<Move> {
    let goal = Cube::solved(cube.size());
    cycles::solve(cube.size(), PieceKind::Centre, centres::nearest_colours(cube), goal.stickers())
}

fn pair_edges(cube: &Cube) -> Vec<Move> {
    let colours = centres::nearest_colours(cube);
    let goal = pairing::paired(cube.size(), &colours);
    cycles::solve(cube.size(), PieceKind::Wing, colours, &goal)
}

fn centre_stickers(size: Size) -> impl Iterator<Item = usize> {
    let orbits = orbits_of(size, PieceKind::Centre);
    orbits.flat_map(|orbit| &orbit.slots).map(|slot| usize::from(slot[0]))
}

fn wrong_centres(size: Size, colours: &[Face]) -> usize {
    centre_stickers(size).filter(|&sticker| colours[sticker] != size.face_of(sticker)).count()
}
