//! What each stage must achieve.

use serde::{Deserialize, Serialize};

use crate::cube::layout::{Layout, Piece, PieceKind};
use crate::cube::{Cube, Face, Move, Size};

/// A part of a solve that takes one algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// The corner and edge of the front-right slot.
    F2l,
    Oll,
    Pll,
    /// The first look of two-look OLL.
    EdgeOrientation,
    /// The first look of two-look PLL.
    CornerPermutation,
}

impl Stage {
    pub const ALL: [Self; 5] =
        [Self::F2l, Self::Oll, Self::Pll, Self::EdgeOrientation, Self::CornerPermutation];

    /// Whether the stage and those before it are complete, but for a turn of the top.
    /// [`Self::F2l`] asks only for the cross and its own slot.
    pub fn is_done(self, cube: &Cube) -> bool {
        recoloured(cube).is_some_and(|cube| self.last_turn(&cube).is_some())
    }

    /// The quarter turns of the top that complete the stage, on a cube whose centres are home.
    pub(super) fn last_turn(self, cube: &Cube) -> Option<u8> {
        let mut cube = cube.clone();
        (0..4).find(|_| {
            let done = pieces().all(|piece| self.accepts(piece, &cube));
            cube.apply(top_turn(1));
            done
        })
    }

    fn accepts(self, piece: &Piece, cube: &Cube) -> bool {
        match self.demand(piece) {
            Demand::Nothing => true,
            Demand::Oriented => piece.stickers().take(1).all(|top| is_home(cube, top)),
            Demand::Solved => piece.stickers().all(|sticker| is_home(cube, sticker)),
        }
    }

    /// What the stage asks of the place of `piece`.
    pub(super) fn demand(self, piece: &Piece) -> Demand {
        let is_corner = piece.kind == PieceKind::Corner;
        if !touches(piece, Face::U) {
            let in_cross = !is_corner && touches(piece, Face::D);
            let matters = self != Self::F2l || in_cross || is_in_slot(piece);
            return if matters { Demand::Solved } else { Demand::Nothing };
        }
        match (self, is_corner) {
            (Self::F2l, _) | (Self::EdgeOrientation, true) => Demand::Nothing,
            (Self::Pll, _) | (Self::CornerPermutation, true) => Demand::Solved,
            _ => Demand::Oriented,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    Nothing,
    /// The top colour faces up.
    Oriented,
    Solved,
}

/// The corners and edges.
pub(super) fn pieces() -> impl Iterator<Item = &'static Piece> {
    Layout::of(Size::THREE).pieces.iter().filter(|piece| piece.kind != PieceKind::Centre)
}

pub(super) fn touches(piece: &Piece, face: Face) -> bool {
    piece.stickers().any(|sticker| Size::THREE.face_of(sticker) == face)
}

/// Whether `piece` belongs in the front-right slot.
pub(super) fn is_in_slot(piece: &Piece) -> bool {
    touches(piece, Face::F) && touches(piece, Face::R) && !touches(piece, Face::U)
}

pub(super) fn is_home(cube: &Cube, sticker: usize) -> bool {
    cube.stickers()[sticker] == Size::THREE.face_of(sticker)
}

pub(super) fn top_turn(quarters: u8) -> Move {
    Move::face(Size::THREE, Face::U, quarters.into())
}

/// The face whose centre has `colour`.
pub(super) fn face_with(cube: &Cube, colour: Face) -> Option<Face> {
    Face::ALL.into_iter().find(|&face| cube.stickers()[9 * face as usize + 4] == colour)
}

/// The cube with each colour renamed after the face where its centre is.
/// `None` unless it is a 3×3 with a centre for each of its colours.
pub(super) fn recoloured(cube: &Cube) -> Option<Cube> {
    if cube.size() != Size::THREE {
        return None;
    }
    let names = Face::ALL.map(|colour| face_with(cube, colour));
    let stickers = cube.stickers().iter().map(|&colour| names[colour as usize]);
    Cube::from_stickers(stickers.collect::<Option<_>>()?)
}
