//! The 3×3, by Kociemba's two-phase method as the min2phase crate has it.

mod attempts;
mod phases;
mod shortening;

pub use shortening::Shortening;

use super::frame::{anchored, face_turns_on, skeleton};
use super::nearby;
use crate::cube::{Cube, Face, Move, Size, invert};

/// No 3×3 needs more face turns.
const LONGEST: u8 = 20;
/// As in competitions. It spares the long searches that a few cubes need for 20.
const LONGEST_SCRAMBLE: u8 = 21;
/// A limit that min2phase meets at once, whatever the cube.
const EASY_LENGTH: u8 = 24;

/// At most 20 face turns, and the fewest if seven will do.
pub fn solve(cube: &Cube) -> Vec<Move> {
    if let Some(shortest) = nearby::solve(cube) {
        return shortest;
    }
    let colours = anchored(cube);
    if !attempts::is_very_symmetric(&colours) {
        return two_phase(&colours, LONGEST);
    }
    let easy = two_phase(&colours, EASY_LENGTH);
    if easy.len() <= LONGEST.into() { easy } else { attempts::solve(&invert(&easy)) }
}

/// Moves from the solved cube to `cube`, whose centres must be at home. `None` if they fail their
/// check.
pub fn way_to(cube: &Cube) -> Option<Vec<Move>> {
    let solution =
        nearby::solve(cube).unwrap_or_else(|| two_phase(&anchored(cube), LONGEST_SCRAMBLE));
    let moves = invert(&solution);
    (Cube::solved(Size::THREE).after(&moves).stickers() == cube.stickers()).then_some(moves)
}

/// Solves the 3×3 that a larger cube's corners and middle rows make.
pub fn solve_skeleton(cube: &Cube) -> Vec<Move> {
    face_turns_on(cube.size(), &solve(&skeleton(cube, Size::THREE)))
}

fn two_phase(colours: &[Face], longest: u8) -> Vec<Move> {
    let facelets: String = colours.iter().map(|colour| colour.letter()).collect();
    let turn = |word: &str| {
        let (face, amount) = word.split_at_checked(1)?;
        let quarters = ["", "2", "'"].iter().position(|&suffix| suffix == amount)? as i32 + 1;
        Some(Move::face(Size::THREE, Face::from_letter(face.chars().next()?)?, quarters))
    };
    let answer = min2phase::solve(&facelets, longest);
    answer.split_whitespace().map(turn).collect::<Option<_>>().unwrap_or_default()
}
