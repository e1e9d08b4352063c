//! The pieces and layers of a cube of one size, derived from its geometry on first use.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::geometry::{Axis, Face, Point, Size, cross, dot};
use super::symmetry::Symmetry;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PieceKind {
    Corner,
    /// The middle piece of an edge; only odd cubes have them.
    Edge,
    /// Any other piece of an edge.
    Wing,
    Centre,
}

/// The place of one physical piece.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub kind: PieceKind,
    /// The centre of the piece.
    pub point: Point,
    /// The U or D sticker first, else the F or B one; a corner's go on clockwise.
    pub stickers: ArrayVec<u16, 3>,
}

impl Piece {
    pub fn stickers(&self) -> impl Iterator<Item = usize> + '_ {
        self.stickers.iter().map(|&sticker| sticker.into())
    }
}

pub(crate) struct Layout {
    pub pieces: Vec<Piece>,
    /// For each sticker, its index in `pieces`.
    pub piece_of: Vec<u8>,
    /// By axis and layer: fours of stickers, each sent to the next by a quarter turn.
    cycles: [Vec<Vec<[u16; 4]>>; 3],
}

impl Layout {
    pub fn of(size: Size) -> &'static Self {
        static LAYOUTS: [OnceLock<Layout>; 6] = [const { OnceLock::new() }; 6];
        LAYOUTS[size.index()].get_or_init(|| {
            let pieces = pieces(size);
            let mut piece_of = vec![0; size.stickers()];
            for (index, piece) in pieces.iter().enumerate() {
                piece.stickers().for_each(|sticker| piece_of[sticker] = index as u8);
            }
            Self { pieces, piece_of, cycles: Axis::ALL.map(|axis| cycles(size, axis)) }
        })
    }

    pub fn piece_with(&self, sticker: usize) -> &Piece {
        &self.pieces[usize::from(self.piece_of[sticker])]
    }

    pub fn cycles(&self, axis: Axis, layer: u8) -> &[[u16; 4]] {
        &self.cycles[axis as usize][usize::from(layer)]
    }
}

fn pieces(size: Size) -> Vec<Piece> {
    let outermost = size.layers() as i8 - 1;
    let mut pieces = Vec::new();
    for sticker in 0..size.stickers() {
        let point = size.point_of(sticker).map(|c| c.clamp(-outermost, outermost));
        let mut normals: ArrayVec<Point, 3> =
            [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L]
                .into_iter()
                .map(Face::normal)
                .filter(|&normal| dot(normal, point) == outermost)
                .collect();
        if normals[0] != size.face_of(sticker).normal() {
            continue;
        }
        let kind = match normals.len() {
            3 => PieceKind::Corner,
            2 if point.contains(&0) => PieceKind::Edge,
            2 => PieceKind::Wing,
            _ => PieceKind::Centre,
        };
        if kind == PieceKind::Corner && cross(normals[0], normals[1]) == normals[2] {
            normals.swap(1, 2);
        }
        let sticker_facing =
            |normal: &Point| size.sticker_at([0, 1, 2].map(|i| point[i] + normal[i]));
        let stickers = normals.iter().map(|normal| sticker_facing(normal) as u16).collect();
        pieces.push(Piece { kind, point, stickers });
    }
    pieces
}

fn cycles(size: Size, axis: Axis) -> Vec<Vec<[u16; 4]>> {
    let turn = Symmetry::quarter_turn(axis);
    let mut layers = vec![Vec::new(); size.layers().into()];
    for first in 0..size.stickers() {
        let mut cycle = [first; 4];
        for i in 1..4 {
            cycle[i] = turn.sticker(size, cycle[i - 1]);
        }
        // Listed once, from its lowest sticker; a sticker on the axis stays where it is.
        if cycle[1..].iter().all(|&other| other > first) {
            let layer = size.layer_of(size.point_of(first), axis);
            layers[usize::from(layer)].push(cycle.map(|sticker| sticker as u16));
        }
    }
    layers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_are_the_surface_of_the_cube() {
        for size in Size::ALL {
            let n = usize::from(size.layers());
            assert_eq!(Layout::of(size).pieces.len(), n.pow(3) - (n - 2).pow(3));
        }
    }

    #[test]
    fn a_corner_lists_its_stickers_clockwise() {
        let corner = Layout::of(Size::THREE).piece_with(8);
        let faces: Vec<Face> = corner.stickers().map(|s| Size::THREE.face_of(s)).collect();
        assert_eq!(faces, [Face::U, Face::R, Face::F]);
    }
}
