//! Which edge of a 3×3 the wings at each edge of the cube are to make.

use std::cmp::Reverse;

use crate::cube::layout::PieceKind;
use crate::cube::solver::frame::skeleton;
use crate::cube::solver::orbit::{Orbit, Placed, is_odd_arrangement};
use crate::cube::{Cube, Face, Size};

/// The colours with the edges paired as on a 3×3 that can be solved. The centres must be at home.
pub fn paired(size: Size, colours: &[Face]) -> Vec<Face> {
    let cube = Cube::from_stickers(colours.to_vec()).unwrap_or_else(|| Cube::solved(size));
    let mut small = skeleton(&cube, Size::THREE).stickers().to_vec();
    if size.layers().is_multiple_of(2) {
        choose_edges(&cube, &mut small);
    }
    (0..size.stickers()).map(|sticker| small[on_three(size, sticker)]).collect()
}

/// The sticker of a 3×3 that one of a larger cube is part of.
fn on_three(size: Size, sticker: usize) -> usize {
    let line = |at: usize| usize::from(at > 0) + usize::from(at + 1 == usize::from(size.layers()));
    let (row, column) = size.row_and_column(sticker);
    9 * size.face_of(sticker) as usize + 3 * line(row) + line(column)
}

/// With no middle edges to go by, each edge is chosen to suit as many of its wings as can be.
fn choose_edges(cube: &Cube, small: &mut [Face]) {
    let edges = &Orbit::all(Size::THREE)[1];
    let mut votes = Vec::new();
    for wing in super::orbits_of(cube.size(), PieceKind::Wing).flat_map(|orbit| &orbit.slots) {
        let mut place = 0;
        for sticker in wing.iter().map(|&sticker| usize::from(sticker)) {
            place = on_three(cube.size(), sticker);
            small[place] = cube.stickers()[sticker];
        }
        let slot = (0..12).find(|&slot| edges.stickers(slot).any(|sticker| sticker == place));
        votes.extend(slot.and_then(|slot| Some((slot, edges.piece_in(slot, small)?))));
    }
    let mut options: Vec<_> = (0..12)
        .flat_map(|slot| (0..24).map(move |n| (slot, Placed { home: n / 2, twist: n % 2 })))
        .collect();
    options
        .sort_by_cached_key(|option| Reverse(votes.iter().filter(|&vote| vote == option).count()));
    let mut slots = Vec::new();
    let mut pieces = [Placed { home: u8::MAX, twist: 0 }; 12];
    for (slot, piece) in options {
        if !slots.contains(&slot) && pieces.iter().all(|taken| taken.home != piece.home) {
            slots.push(slot);
            pieces[slot] = piece;
        }
    }
    // The last two to be chosen have the fewest wings to lose.
    let corners = Orbit::corners(Size::THREE).pieces(small);
    if is_odd_arrangement(&pieces) != is_odd_arrangement(&corners) {
        pieces.swap(slots[10], slots[11]);
    }
    pieces[slots[11]].twist ^= pieces.iter().fold(0, |flips, piece| flips ^ piece.twist);
    for (slot, piece) in pieces.into_iter().enumerate() {
        edges.put(piece, slot, small);
    }
}
