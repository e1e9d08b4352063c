//! Seeing a cube another way: turned in the hands, or as a smaller cube.

use super::orbit::{Orbit, held_by, recoloured};
use crate::cube::geometry::Axis;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, Move, Size};

/// Every turn of 1 to `depth` layers from each of `faces`.
pub fn outer_turns(size: Size, faces: &[Face], depth: u8) -> Vec<Move> {
    let blocks = faces.iter().flat_map(|&face| (1..=depth).map(move |layers| (face, layers)));
    blocks
        .flat_map(|(face, layers)| (1..4).filter_map(move |q| Move::new(size, face, 1..=layers, q)))
        .collect()
}

/// Every outer-block turn, each from the nearer side. Half of an even cube is turned from U, R
/// or F, since turning the other half differs only by a rotation.
pub fn block_turns(size: Size) -> Vec<Move> {
    let mut turns = outer_turns(size, &NEAR_FACES, size.layers() / 2);
    turns.extend(outer_turns(size, &NEAR_FACES.map(Face::opposite), (size.layers() - 1) / 2));
    turns
}

/// The faces whose turns leave the DBL corner alone.
pub const NEAR_FACES: [Face; 3] = [Face::U, Face::R, Face::F];

/// The colours renamed so that the middle centres are home; on an even cube, the DBL corner.
pub fn anchored(cube: &Cube) -> Vec<Face> {
    let size = cube.size();
    let is_far = |sticker: &u16| !size.face_of(usize::from(*sticker)).is_positive();
    let corner = Orbit::corners(size).slots.iter().find(|slot| slot.iter().all(is_far));
    let core = Orbit::all(size).iter().find(|orbit| orbit.is_core());
    let anchor = core.map(|core| &core.slots[..]).or(corner.map(std::slice::from_ref));
    let held = anchor.and_then(|slots| held_by(size, slots, cube.stickers()));
    recoloured(cube.stickers(), held.unwrap_or(Symmetry::IDENTITY))
}

/// The 2×2 that the corners make, or the 3×3 that they make with the middle rows and columns.
pub fn skeleton(cube: &Cube, small: Size) -> Cube {
    let (size, n) = (cube.size(), usize::from(cube.size().layers()));
    let line = |i: usize| i * (n - 1) / usize::from(small.layers() - 1);
    let colour = |sticker| {
        let (row, column) = small.row_and_column(sticker);
        let face_start = small.face_of(sticker) as usize * size.stickers_per_face();
        cube.stickers()[face_start + line(row) * n + line(column)]
    };
    Cube::from_stickers((0..small.stickers()).map(colour).collect())
        .unwrap_or_else(|| Cube::solved(small))
}

/// The same face turns on a cube of another size.
pub fn face_turns_on(size: Size, turns: &[Move]) -> Vec<Move> {
    let resized = |turn: &Move| {
        let face = turn.named_face();
        Move::face(size, face, turn.seen_from(face).quarters().into())
    };
    turns.iter().map(resized).collect()
}

/// The same turns of the puzzle, made without rotating it and from the nearer side: on a 5×5,
/// `4Rw U` becomes `L F`. Only the way that the cube is held at the end changes.
pub fn without_rotations(moves: &[Move]) -> Vec<Move> {
    let mut frame = Symmetry::IDENTITY;
    let mut turns = Vec::new();
    for &written in moves {
        let turn = frame.turn(written);
        let (size, face) = (turn.size(), turn.named_face());
        let seen = turn.seen_from(face);
        let depth = seen.layers().end() + 1;
        if *seen.layers().start() > 0 || 2 * depth <= size.layers() {
            turns.push(turn);
            continue;
        }
        let rest = 1..=size.layers() - depth;
        turns.extend(Move::new(size, face.opposite(), rest, seen.quarters().into()));
        frame = frame.then(rotation(turn.axis(), turn.quarters()).inverse());
    }
    turns
}

fn rotation(axis: Axis, quarters: u8) -> Symmetry {
    (0..quarters).fold(Symmetry::IDENTITY, |turned, _| turned.then(Symmetry::quarter_turn(axis)))
}
