//! The 48 rotations and reflections of a cube.

use std::sync::LazyLock;

use super::geometry::{Axis, Face, Point, Size, cross, dot};
use super::moves::Move;

/// A symmetry, held as where it sends the x, y and z directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symmetry([Point; 3]);

static ALL: LazyLock<Vec<Symmetry>> = LazyLock::new(|| {
    let mut rotations = Vec::new();
    // The trace falls as the angle grows: 0°, 90°, 120°, 180°.
    for trace in [3, 1, 0, -1] {
        for top in Face::ALL {
            let turned = Face::ALL.into_iter().filter_map(|front| Symmetry::sending(top, front));
            rotations.extend(turned.filter(|s| s.0[0][0] + s.0[1][1] + s.0[2][2] == trace));
        }
    }
    let reflections = rotations.iter().map(|rotation| Symmetry::mirror(Axis::X).then(*rotation));
    rotations.iter().copied().chain(reflections).collect()
});

impl Symmetry {
    pub const IDENTITY: Self = Self([[1, 0, 0], [0, 1, 0], [0, 0, 1]]);

    /// The 24 rotations, then the 24 reflections.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The 24 rotations, by growing angle.
    pub fn rotations() -> &'static [Self] {
        &ALL[..24]
    }

    /// The rotation that sends U to `top` and F to `front`, if those two are neighbours.
    pub fn sending(top: Face, front: Face) -> Option<Self> {
        let (y, z) = (top.normal(), front.normal());
        (top.axis() != front.axis()).then(|| Self([cross(y, z), y, z]))
    }

    /// A quarter turn, clockwise as seen from the axis's face.
    pub fn quarter_turn(axis: Axis) -> Self {
        let pole = axis.face().normal();
        Self(Self::IDENTITY.0.map(|v| if v == pole { v } else { cross(v, pole) }))
    }

    /// The reflection that swaps the two faces on `axis`.
    pub fn mirror(axis: Axis) -> Self {
        let mut images = Self::IDENTITY.0;
        images[axis as usize][axis as usize] = -1;
        Self(images)
    }

    pub fn is_reflection(self) -> bool {
        dot(cross(self.0[0], self.0[1]), self.0[2]) < 0
    }

    pub fn then(self, next: Self) -> Self {
        Self(self.0.map(|image| next.point(image)))
    }

    pub fn inverse(self) -> Self {
        Self([0, 1, 2].map(|i| self.0.map(|image| image[i])))
    }

    pub fn point(self, point: Point) -> Point {
        self.inverse().0.map(|row| dot(row, point))
    }

    pub fn face(self, face: Face) -> Face {
        Face::toward(self.point(face.normal()))
    }

    /// Where the sticker at place `sticker` is sent.
    pub fn sticker(self, size: Size, sticker: usize) -> usize {
        size.sticker_at(self.point(size.point_of(sticker)))
    }

    /// The move that does to the rotated or reflected cube what `turn` does to the original.
    pub fn turn(self, turn: Move) -> Move {
        let image = turn.seen_from(self.face(turn.axis().face()));
        if self.is_reflection() { image.inverse() } else { image }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_48_and_the_identity_is_first() {
        let distinct: std::collections::HashSet<_> = Symmetry::all().iter().collect();
        assert_eq!(distinct.len(), 48);
        assert_eq!(Symmetry::all()[0], Symmetry::IDENTITY);
        assert!(!Symmetry::rotations().iter().any(|s| s.is_reflection()));
    }

    #[test]
    fn a_mapped_move_moves_the_mapped_stickers() {
        let size = Size::ALL[2];
        for &symmetry in Symmetry::all() {
            for turn in Move::single_layers(size) {
                let image = symmetry.turn(turn).permutation();
                for (to, from) in turn.permutation().into_iter().enumerate() {
                    let expected = symmetry.sticker(size, from.into());
                    assert_eq!(usize::from(image[symmetry.sticker(size, to)]), expected);
                }
            }
        }
    }
}
