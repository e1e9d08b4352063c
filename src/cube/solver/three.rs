//! The 3×3, by Kociemba's two-phase method as the min2phase crate has it.

use super::frame::{anchored, face_turns_on, skeleton};
use super::nearby;
use crate::cube::{Cube, Face, Move, Size};

/// No 3×3 needs more face turns.
const LONGEST: u8 = 20;

/// At most 20 face turns, and the fewest if seven will do.
pub fn solve(cube: &Cube) -> Vec<Move> {
    nearby::solve(cube).unwrap_or_else(|| two_phase(cube))
}

/// Solves the 3×3 that a larger cube's corners and middle rows make.
pub fn solve_skeleton(cube: &Cube) -> Vec<Move> {
    face_turns_on(cube.size(), &solve(&skeleton(cube, Size::THREE)))
}

fn two_phase(cube: &Cube) -> Vec<Move> {
    let facelets: String = anchored(cube).into_iter().map(Face::letter).collect();
    let turn = |word: &str| {
        let (face, amount) = word.split_at_checked(1)?;
        let quarters = ["", "2", "'"].iter().position(|&suffix| suffix == amount)? as i32 + 1;
        Some(Move::face(Size::THREE, Face::from_letter(face.chars().next()?)?, quarters))
    };
    let answer = min2phase::solve(&facelets, LONGEST);
    answer.split_whitespace().map(turn).collect::<Option<_>>().unwrap_or_default()
}
