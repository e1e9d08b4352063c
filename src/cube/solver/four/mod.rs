//! The 4×4, reduced to a 3×3 in three phases that each allow fewer moves than the one before.
//!
//! 1. [`first_axis`]: the centres of two opposite colours go to the R and L faces.
//! 2. [`separation`]: the other centres go to their axes, and the two wings of every edge to
//!    opposite halves of the wing slots, in an even arrangement.
//! 3. [`pairing`]: the centres are solved and the wings paired, with the corners' parity.
//!
//! The phases are those of Chen Shuang's three-phase reduction, which follows Tsai's method. The
//! shortest way through one phase is seldom the best start for the next, so each hands on many.

mod first_axis;
mod pairing;
mod pieces;
mod separation;

use super::orbit::recoloured;
use super::stages::{Activity, SHORTCUT, Stage, build};
use super::three;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, Move, Size};

const SIZE: Size = Size::ALL[2];

/// How many ways through the first and the second phase are handed on. More take longer, and
/// give shorter solutions.
const FIRST_PHASE_WAYS: usize = 4000;
const SECOND_PHASE_WAYS: usize = 60;

pub const METHOD: [Stage; 6] = [
    SHORTCUT,
    Stage { activity: Activity::BuildingTables, run: |_| build(&first_axis::TABLES) },
    Stage { activity: Activity::BuildingTables, run: |_| build(&separation::TABLES) },
    Stage { activity: Activity::BuildingTables, run: |_| build(&pairing::TABLES) },
    Stage { activity: Activity::Reducing, run: reduce },
    Stage { activity: Activity::FinishingAsThree, run: three::solve_skeleton },
];

/// The cube held and coloured in one of the ways that the first phase can start from.
struct View {
    turned_by: Symmetry,
    colours: Vec<Face>,
}

/// The moves so far, in one of the views.
struct Way {
    view: usize,
    moves: Vec<Move>,
}

impl Way {
    fn colours(&self, views: &[View]) -> Vec<Face> {
        let mut colours = views[self.view].colours.clone();
        self.moves.iter().for_each(|turn| turn.permute(&mut colours));
        colours
    }

    fn then(&self, more: Vec<Move>) -> Self {
        Self { view: self.view, moves: [self.moves.clone(), more].concat() }
    }
}

fn reduce(cube: &Cube) -> Vec<Move> {
    let views = views(cube);
    let ways = first_axis::ways(&views, FIRST_PHASE_WAYS);
    let ways = separation::ways(&views, &ways, SECOND_PHASE_WAYS);
    pairing::shortest(&views, &ways).map_or_else(Vec::new, |Way { view, moves }| {
        let back = views[view].turned_by.inverse();
        moves.into_iter().map(|turn| back.turn(turn)).collect()
    })
}

/// Any of three pairs of colours may go first, to any of three axes. Rotating about the UFR
/// corner keeps wide turns on U, R and F.
fn views(cube: &Cube) -> Vec<View> {
    let rotations = [(Face::U, Face::F), (Face::R, Face::U), (Face::F, Face::R)]
        .map(|(top, front)| Symmetry::sending(top, front).unwrap_or(Symmetry::IDENTITY));
    let mut views = Vec::new();
    for turned_by in rotations {
        let source = |sticker| turned_by.inverse().sticker(SIZE, sticker);
        let turned: Vec<Face> = (0..SIZE.stickers()).map(|s| cube.stickers()[source(s)]).collect();
        views.extend(rotations.map(|held| View { turned_by, colours: recoloured(&turned, held) }));
    }
    views
}
