//! The beginner's cross: its edges gather round the top centre like petals, then each goes down.

use super::Aim;
use super::beginner::{Choice, nearest};
use super::held::{Held, SIDES};
use crate::cube::{Face, Move, Size};

/// A flipped edge at the bottom, with a petal in its way at both of its turns.
const LONGEST_LIFT: usize = 4;

pub fn next(held: &Held) -> Option<Choice> {
    if let Some((side, moves)) = next_petal(held) {
        return Some((Aim::Petal, Some(held.wanted(&[Face::D, side])), moves));
    }
    let (petal, home) = ([Face::U, Face::F], [Face::D, Face::F]);
    let ([spin, top], ready) = nearest(held, |held| held.piece(&petal) == held.wanted(&home))?;
    let moves = vec![spin, top, Move::face(Size::THREE, Face::F, 2)];
    Some((Aim::PetalDown, Some(ready.wanted(&home)), moves))
}

/// The fewest turns that make one more petal and keep the others, and that edge's side.
fn next_petal(held: &Held) -> Option<(Face, Vec<Move>)> {
    let places = SIDES.map(|side| held.find(&[Face::D, side]).unwrap_or(0));
    let astray = SIDES.map(|side| !held.is_home(&[Face::D, side]));
    let petals = places.map(is_on_top);
    let turns = [Face::R, Face::F, Face::L, Face::U, Face::B]
        .into_iter()
        .flat_map(|face| [1, -1, 2].map(|quarters| Move::face(Size::THREE, face, quarters)));
    let search = Search {
        turns: turns.map(|turn| (turn, turn.inverse().permutation())).collect(),
        petals,
        wanted: [0, 1, 2, 3].map(|edge| astray[edge] && !petals[edge]),
    };
    let depths = (1..=LONGEST_LIFT).filter(|_| search.wanted.contains(&true));
    let mut moves = Vec::new();
    let edge = depths.into_iter().find_map(|depth| search.run(places, depth, &mut moves))?;
    Some((SIDES[edge], moves))
}

pub(super) fn is_on_top(sticker: usize) -> bool {
    Size::THREE.face_of(sticker) == Face::U
}

struct Search {
    /// Each turn, with where it sends each sticker.
    turns: Vec<(Move, Vec<u16>)>,
    petals: [bool; 4],
    wanted: [bool; 4],
}

impl Search {
    fn run(&self, places: [usize; 4], depth: usize, moves: &mut Vec<Move>) -> Option<usize> {
        if depth == 0 {
            let keeps_petals = (0..4).all(|edge| !self.petals[edge] || is_on_top(places[edge]));
            return (0..4)
                .find(|&edge| keeps_petals && self.wanted[edge] && is_on_top(places[edge]));
        }
        self.turns.iter().find_map(|(turn, targets)| {
            moves.push(*turn);
            let found = self.run(places.map(|place| targets[place].into()), depth - 1, moves);
            if found.is_none() {
                moves.pop();
            }
            found
        })
    }
}
