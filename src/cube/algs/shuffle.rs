//! Random states in which a part of the cube is solved.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::fit::undone;
use super::stage::{Demand, is_in_slot, pieces, top_turn, touches};
use super::{Case, Stage};
use crate::cube::layout::{Piece, PieceKind};
use crate::cube::{Cube, Face, Move, Size, solver};
use crate::random::Generator;

impl Case {
    /// A cube that shows this case at a random angle, with all that later stages solve at random.
    pub fn random_state(&self, generator: &mut Generator) -> Cube {
        let stage = self.id.stage();
        let demand = |piece: &Piece| match touches(piece, Face::U) {
            true => stage.demand(piece),
            false => Demand::Solved,
        };
        let end = assembled(demand, generator).after(&[top_turn(generator.random_range(0..4))]);
        undone(end, self.moves()).after(&[top_turn(generator.random_range(0..4))])
    }
}

impl Stage {
    /// A cube on which all before this stage is solved, and every such state is equally likely.
    pub fn random_state(self, generator: &mut Generator) -> Cube {
        let demand = |piece: &Piece| match (self, touches(piece, Face::U)) {
            (Self::F2l, false) if is_in_slot(piece) => Demand::Nothing,
            (_, false) => Demand::Solved,
            (Self::Pll | Self::CornerPermutation, true) => Demand::Oriented,
            (_, true) => Demand::Nothing,
        };
        assembled(demand, generator)
    }
}

/// A 3×3 with the pieces that `is_loose` picks at random, and the others solved.
pub fn shuffled(is_loose: impl Fn(&Piece) -> bool, generator: &mut Generator) -> Cube {
    assembled(|piece| if is_loose(piece) { Demand::Nothing } else { Demand::Solved }, generator)
}

/// Puts the cube together at random, as far as `demand` allows, until it can be solved.
fn assembled(demand: impl Fn(&Piece) -> Demand, generator: &mut Generator) -> Cube {
    loop {
        let mut colours = Cube::solved(Size::THREE).stickers().to_vec();
        for kind in [PieceKind::Corner, PieceKind::Edge] {
            let is_loose = |piece: &&Piece| piece.kind == kind && demand(piece) != Demand::Solved;
            let places: Vec<&Piece> = pieces().filter(is_loose).collect();
            let mut loose = places.clone();
            loose.shuffle(generator);
            for (place, piece) in places.into_iter().zip(loose) {
                let twist = match demand(place) {
                    Demand::Nothing => generator.random_range(0..piece.stickers.len() as u8),
                    _ => 0,
                };
                let homes = piece.stickers.iter().cycle().skip(twist.into());
                for (sticker, &home) in place.stickers().zip(homes) {
                    colours[sticker] = Size::THREE.face_of(home.into());
                }
            }
        }
        if let Some(cube) = Cube::from_stickers(colours).filter(|cube| solver::check(cube).is_ok())
        {
            return cube;
        }
    }
}

/// Face turns of a 3×3, each on another axis than the one before.
pub fn random_turns(count: usize, random: &mut Generator) -> Vec<Move> {
    let mut turns: Vec<Move> = Vec::new();
    while turns.len() < count {
        let turn = Move::face(
            Size::THREE,
            Face::ALL[random.random_range(0..6)],
            random.random_range(1..4),
        );
        if turns.last().is_none_or(|last| last.axis() != turn.axis()) {
            turns.push(turn);
        }
    }
    turns
}
