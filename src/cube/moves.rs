//! One turn of a block of neighbouring layers.

use std::fmt;
use std::ops::RangeInclusive;

use super::geometry::{Axis, Face, Size};
use super::layout::Layout;

/// A turn of one or more neighbouring layers, on a cube of a given size.
///
/// Moves with the same effect are equal, however they were named.
///
/// ```
/// use cubemate::cube::{Face, Move, Size};
///
/// let wide = Move::new(Size::THREE, Face::R, 1..=2, -1).unwrap();
/// assert_eq!(wide.to_string(), "Rw'");
/// assert_eq!(Move::new(Size::THREE, Face::L, 2..=3, 1), Some(wide));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    size: Size,
    axis: Axis,
    first: u8,
    last: u8,
    quarters: u8,
}

impl Move {
    /// Turns `layers`, counted from 1 at `face`, by `quarter_turns` clockwise as seen from it.
    /// `None` if the cube has no such layers.
    pub fn new(
        size: Size,
        face: Face,
        layers: RangeInclusive<u8>,
        quarter_turns: i32,
    ) -> Option<Self> {
        let (first, last) = (*layers.start(), *layers.end());
        (1 <= first && first <= last && last <= size.layers()).then(|| {
            let quarters = (quarter_turns & 3) as u8;
            Self { size, axis: Axis::X, first: first - 1, last: last - 1, quarters }.seen_from(face)
        })
    }

    /// A turn of one face, clockwise by `quarter_turns`.
    pub fn face(size: Size, face: Face, quarter_turns: i32) -> Self {
        Self::layer(size, Axis::X, 0, quarter_turns).seen_from(face)
    }

    /// The move that undoes this one.
    #[must_use]
    #[inline(always)]
    pub fn inverse(self) -> Self {
        self.times(-1)
    }

    /// The size of cube that the move is for.
    pub fn size(self) -> Size {
        self.size
    }

    /// A turn of one layer, counted from 0 at the axis's face.
    pub(crate) fn layer(size: Size, axis: Axis, layer: u8, quarter_turns: i32) -> Self {
        debug_assert!(layer < size.layers());
        Self { size, axis, first: layer, last: layer, quarters: (quarter_turns & 3) as u8 }
    }

    pub(crate) fn rotation(size: Size, axis: Axis, quarter_turns: i32) -> Self {
        Self { last: size.layers() - 1, ..Self::layer(size, axis, 0, quarter_turns) }
    }

    /// Every turn of one layer, by axis, then layer, then amount.
    pub(crate) fn single_layers(size: Size) -> impl Iterator<Item = Self> {
        Axis::ALL.into_iter().flat_map(move |axis| {
            (0..size.layers())
                .flat_map(move |layer| (1..4).map(move |q| Self::layer(size, axis, layer, q)))
        })
    }

    /// The same layers and amount, counted from `face` instead of from this move's axis.
    pub(crate) fn seen_from(self, face: Face) -> Self {
        let turn = Self { axis: face.axis(), ..self };
        if face.is_positive() {
            return turn;
        }
        let far = self.size.layers() - 1;
        Self { first: far - self.last, last: far - self.first, ..turn.inverse() }
    }

    #[inline(always)]
    pub(crate) fn times(self, factor: i32) -> Self {
        self.with_quarters(i32::from(self.quarters) * (factor & 3))
    }

    #[inline(always)]
    pub(crate) fn with_quarters(self, quarter_turns: i32) -> Self {
        Self { quarters: (quarter_turns & 3) as u8, ..self }
    }

    pub(crate) fn axis(self) -> Axis {
        self.axis
    }

    /// The turned layers, from 0 at the axis's face.
    pub(crate) fn layers(self) -> RangeInclusive<u8> {
        self.first..=self.last
    }

    /// Clockwise quarter turns as seen from the axis's face, 0 to 3 (`R4` is a move of 0).
    pub(crate) fn quarters(self) -> u8 {
        self.quarters
    }

    pub(crate) fn is_rotation(self) -> bool {
        self.first == 0 && self.last == self.size.layers() - 1
    }

    /// The face that cubers name the move after: the nearer one, and for a 3×3's slices the
    /// one that M, E or S follows.
    pub(crate) fn named_face(self) -> Face {
        let beyond = self.size.layers() - 1 - self.last;
        let follows_far_face = self.is_middle_of_three() && self.axis != Axis::Z;
        let face = self.axis.face();
        if self.first > beyond || follows_far_face { face.opposite() } else { face }
    }

    fn is_middle_of_three(self) -> bool {
        self.size == Size::THREE && (self.first, self.last) == (1, 1)
    }

    /// Moves whatever stands for the stickers: colours, numbers or marks.
    pub(crate) fn permute<T: Copy>(self, stickers: &mut [T]) {
        if self.quarters == 0 {
            return;
        }
        let layout = Layout::of(self.size);
        let mut layer = self.first;
        while layer <= self.last {
            for &[a, b, c, d] in layout.cycles(self.axis, layer) {
                let [a, b, c, d] = [a as usize, b as usize, c as usize, d as usize];
                let (p, q, r, s) = (stickers[a], stickers[b], stickers[c], stickers[d]);
                (stickers[a], stickers[b], stickers[c], stickers[d]) = match self.quarters {
                    1 => (s, p, q, r),
                    2 => (r, s, p, q),
                    _ => (q, r, s, p),
                };
            }
            layer += 1;
        }
    }

    /// For each place, the place that its sticker comes from.
    pub(crate) fn permutation(self) -> Vec<u16> {
        Self::permutation_of(self.size, &[self])
    }

    /// For each place, the place that its sticker comes from after all of `moves`.
    pub(crate) fn permutation_of(size: Size, moves: &[Self]) -> Vec<u16> {
        let mut sources: Vec<u16> = (0..size.stickers() as u16).collect();
        moves.iter().for_each(|turn| turn.permute(&mut sources));
        sources
    }
}

/// The sequence that undoes `moves`.
pub fn invert(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|turn| turn.inverse()).collect()
}

/// Standard notation. Above the 3×3 inner layers are numbered, since programs disagree about `M`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = self.named_face();
        let Self { first, last, quarters, .. } = self.seen_from(face);
        match (first + 1, last + 1) {
            _ if self.is_rotation() => f.write_str(["x", "y", "z"][self.axis as usize]),
            _ if self.is_middle_of_three() => f.write_str(["M", "E", "S"][self.axis as usize]),
            (1, 1) => face.fmt(f),
            (1, 2) => write!(f, "{face}w"),
            (1, last) => write!(f, "{last}{face}w"),
            (first, last) if first == last => write!(f, "{first}{face}"),
            (first, last) => write!(f, "{first}-{last}{face}w"),
        }?;
        f.write_str(["4", "", "2", "'"][usize::from(quarters)])
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
