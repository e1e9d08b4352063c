//! A 3×3 in one vector of bytes, so that a move is a shuffle.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use crate::cube::solver::frame::anchored;
use crate::cube::solver::orbit::{Orbit, Slot};
use crate::cube::{Cube, Face, Move, Size};

const SIZE: Size = Size::THREE;

/// Where the corners' bytes begin.
pub const CORNERS_AT: usize = 16;
/// A byte is the number of a piece, plus one of these for each step of its orientation.
pub const FLIP: u8 = 16;
pub const TWIST: u8 = 8;

/// The faces in the order of the moves' numbers. Each is followed by its opposite.
const FACES: [Face; 6] = [Face::U, Face::D, Face::R, Face::L, Face::F, Face::B];
pub const MOVES: usize = 18;

/// The move numbered `3 * face + quarters - 1`.
pub fn face_turn(number: usize) -> Move {
    Move::face(SIZE, FACES[number / 3], (number % 3 + 1) as i32)
}

pub const fn inverse_of(number: usize) -> usize {
    number + 2 - 2 * (number % 3)
}

/// A bit for each face that may turn after `face`. Opposite faces commute, so they keep one order.
pub const fn faces_after(face: usize) -> u8 {
    ALL_FACES & !(1 << face | 1 << (face & !1))
}

pub const fn faces_before(face: usize) -> u8 {
    ALL_FACES & !(1 << face | 1 << (face | 1))
}

pub const ALL_FACES: u8 = 0b11_1111;

/// The numbers of the set bits.
pub fn each_face(mut faces: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let face = (faces != 0).then(|| faces.trailing_zeros() as usize)?;
        faces &= faces - 1;
        Some(face)
    })
}

/// The edges, four to a slice. An edge's first sticker is on the axis after its slice's, so no
/// symmetry of the cube changes whether an edge is flipped.
pub static EDGES: LazyLock<Orbit> = LazyLock::new(|| {
    let axis = |sticker: u16| SIZE.face_of(sticker.into()).axis() as usize;
    let slice = |slot: &Slot| 3 - axis(slot[0]) - axis(slot[1]);
    let plain = &Orbit::all(SIZE)[1];
    let mut slots = in_groups(&plain.slots, slice);
    for slot in slots.iter_mut().filter(|slot| axis(slot[0]) != (slice(slot) + 1) % 3) {
        slot.reverse();
    }
    Orbit { size: SIZE, kind: plain.kind, slots }
});

/// The corners, four to a tetrad: those that half turns can exchange.
pub static CORNERS: LazyLock<Orbit> = LazyLock::new(|| {
    let is_near = |sticker: &&u16| SIZE.face_of(usize::from(**sticker)).is_positive();
    let plain = Orbit::corners(SIZE);
    let slots = in_groups(&plain.slots, |slot| slot.iter().filter(is_near).count() % 2);
    Orbit { size: SIZE, kind: plain.kind, slots }
});

fn in_groups(slots: &[Slot], group_of: impl Fn(&Slot) -> usize) -> Vec<Slot> {
    let group_of = &group_of;
    let members = |group| slots.iter().filter(move |slot| group_of(slot) == group).cloned();
    (0..3).flat_map(members).collect()
}

/// For each slot, the piece in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Cubies(pub [u8; 32]);

pub static TURNS: LazyLock<[Cubies; MOVES]> = LazyLock::new(|| {
    std::array::from_fn(|number| Cubies::of(&Cube::solved(SIZE).after(&[face_turn(number)])))
});

const fn halves(edges: u8, corners: u8) -> [u8; 32] {
    let mut bytes = [edges; 32];
    let mut place = CORNERS_AT;
    while place < bytes.len() {
        bytes[place] = corners;
        place += 1;
    }
    bytes
}

const PIECE_BITS: [u8; 32] = halves(FLIP - 1, TWIST - 1);
const ORIENTATION_BITS: [u8; 32] = halves(FLIP, 3 * TWIST);
const FULL_CIRCLE: [u8; 32] = halves(2 * FLIP, 3 * TWIST);

impl Cubies {
    pub const SOLVED: Self = {
        let mut bytes = [0; 32];
        let mut place = 0;
        while place < bytes.len() {
            bytes[place] = place as u8 & PIECE_BITS[place];
            place += 1;
        }
        Self(bytes)
    };

    /// `cube` must be a 3×3 that passes its check. It may be held any way up.
    pub fn of(cube: &Cube) -> Self {
        let colours = anchored(cube);
        let mut bytes = Self::SOLVED.0;
        for (orbit, start, step) in [(&*EDGES, 0, FLIP), (&*CORNERS, CORNERS_AT, TWIST)] {
            for (byte, piece) in bytes[start..].iter_mut().zip(orbit.pieces(&colours)) {
                *byte = piece.home + step * piece.twist;
            }
        }
        // The spare bytes mirror the corners, as they do after every shuffle.
        bytes.copy_within(CORNERS_AT..CORNERS_AT + 8, CORNERS_AT + 8);
        Self(bytes)
    }

    /// What is left to solve if the top is turned by so many quarters before and after.
    pub fn between_top_turns(self, before: u8, after: u8) -> Self {
        let top =
            |quarters: u8| quarters.checked_sub(1).map_or(Self::SOLVED, |n| TURNS[n as usize]);
        dispatch!(Level::new(), simd => top(after).then(simd, &self).then(simd, &top(before)))
    }

    pub fn inverse(self) -> Self {
        let mut bytes = Self::SOLVED.0;
        for (place, &byte) in self.0.iter().enumerate().take(CORNERS_AT + 8) {
            let (piece, circle) = (byte & PIECE_BITS[place], FULL_CIRCLE[place]);
            let home = (place & CORNERS_AT) + usize::from(piece);
            bytes[home] = Self::SOLVED.0[place] + (circle - (byte - piece)) % circle;
        }
        bytes.copy_within(CORNERS_AT..CORNERS_AT + 8, CORNERS_AT + 8);
        Self(bytes)
    }

    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::simd_from(simd, self.0)
    }

    #[inline(always)]
    pub fn then<S: Simd>(&self, simd: S, next: &Self) -> Self {
        Self(product(simd, self.vector(simd), next.vector(simd)).into())
    }
}

/// The cube `first` after the moves that make `second`.
#[inline(always)]
pub fn product<S: Simd>(simd: S, first: u8x32<S>, second: u8x32<S>) -> u8x32<S> {
    let moved = first.swizzle_dyn_within_blocks(second & u8x32::simd_from(simd, PIECE_BITS));
    let turned = moved + (second & u8x32::simd_from(simd, ORIENTATION_BITS));
    // Below a full circle the difference wraps round, and so is the larger.
    turned.min(turned - u8x32::simd_from(simd, FULL_CIRCLE))
}
