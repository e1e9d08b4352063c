//! The cube as the search holds it: a byte for each sticker, which tells how its piece looks.

use super::mask::Mask;
use crate::cube::layout::Layout;
use crate::cube::{Face, Move, Size};

/// A power of two above any cube's sticker count, so that a masked index needs no bounds check.
const CAPACITY: usize = 512;
/// Every label is below this.
pub const LABELS: usize = 64;
/// The label of a sticker that a mask does not keep.
pub const BLANK: u8 = 63;

/// A sticker's colour, then that of the next sticker of its piece (its own, for a centre).
/// Those two tell the piece and how it is turned, so one sticker speaks for a whole place.
pub fn label(own: Face, next: Face) -> u8 {
    (own as u8) << 3 | next as u8
}

pub fn colour_of(label: u8) -> usize {
    usize::from(label >> 3)
}

#[derive(Clone)]
pub struct State {
    labels: Box<[u8; CAPACITY]>,
    stickers: usize,
}

impl State {
    /// The solved cube with each face in the colour that `colour` gives it.
    pub fn solved(size: Size, colour: impl Fn(Face) -> Face) -> Self {
        let mut labels = Box::new([0; CAPACITY]);
        for piece in &Layout::of(size).pieces {
            for (own, next) in
                piece.stickers().zip(piece.stickers().chain(piece.stickers()).skip(1))
            {
                labels[own] = label(colour(size.face_of(own)), colour(size.face_of(next)));
            }
        }
        Self { labels, stickers: size.stickers() }
    }

    /// The solved cube with only the kept stickers coloured.
    pub fn masked(mask: &Mask) -> Self {
        let mut labels = Box::new([0; CAPACITY]);
        for (sticker, &kept) in mask.kept().iter().enumerate() {
            let face = mask.size().face_of(sticker);
            labels[sticker] = if kept { label(face, face) } else { BLANK };
        }
        Self { labels, stickers: mask.kept().len() }
    }

    pub fn at(&self, place: u16) -> u8 {
        self.labels[usize::from(place) % CAPACITY]
    }

    /// Becomes `start` after `moves`.
    pub fn set(&mut self, start: &Self, moves: &[Move]) {
        self.labels[..self.stickers].copy_from_slice(&start.labels[..self.stickers]);
        self.apply(moves);
    }

    pub fn apply(&mut self, moves: &[Move]) {
        for turn in moves {
            turn.permute(&mut self.labels[..]);
        }
    }
}
