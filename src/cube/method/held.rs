//! A cube in someone's hands, with the colour that each of its faces is to have.

use super::Piece;
use crate::cube::geometry::Axis;
use crate::cube::layout::{Layout, PieceKind};
use crate::cube::{Cube, Face, Move, Size};

pub const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// A place is named by its faces, as in `[U, F, R]`, and a sticker by its place with its own face
/// first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    pub cube: Cube,
    /// The solved cube, held the same way.
    goal: Cube,
}

impl Held {
    /// A 3×3's centres give the colours. A 2×2 has none, so its layer of the colour `first` is
    /// taken to be where the most corners are right already.
    pub fn new(cube: Cube, first: Face) -> Self {
        let size = cube.size();
        let goal =
            |turns: Vec<Move>| Self { cube: cube.clone(), goal: Cube::solved(size).after(&turns) };
        let merit = |held: &Self| {
            let counts = |piece: &&crate::cube::layout::Piece| match size.layers() {
                2 => piece.stickers().any(|sticker| held.goal.stickers()[sticker] == first),
                _ => piece.kind == PieceKind::Centre,
            };
            let pieces = Layout::of(size).pieces.iter().filter(counts);
            let right = pieces.filter(|piece| piece.stickers().all(|s| held.is_right(s))).count();
            (right, held.colour(Face::D) == first)
        };
        rotations(size).map(goal).max_by_key(merit).unwrap_or_else(|| goal(Vec::new()))
    }

    pub fn size(&self) -> Size {
        self.cube.size()
    }

    pub fn after(&self, moves: &[Move]) -> Self {
        let (mut held, n) = (self.clone(), self.size().layers());
        for &turn in moves {
            held.cube.apply(turn);
            if turn.layers().contains(&(n / 2)) && turn.layers().contains(&((n - 1) / 2)) {
                held.goal.apply(Move::rotation(self.size(), turn.axis(), turn.quarters().into()));
            }
        }
        held
    }

    /// The colour that a face is to have.
    pub fn colour(&self, face: Face) -> Face {
        self.goal.stickers()[face as usize * self.size().stickers_per_face()]
    }

    fn is_right(&self, sticker: usize) -> bool {
        self.cube.stickers()[sticker] == self.goal.stickers()[sticker]
    }

    pub(super) fn sticker(&self, place: &[Face]) -> usize {
        let outermost = self.size().layers() as i8 - 1;
        let along = |i: usize| place.iter().map(|face| face.normal()[i]).sum::<i8>() * outermost;
        self.size().sticker_at([0, 1, 2].map(|i| along(i) + place[0].normal()[i]))
    }

    pub(super) fn shows(&self, sticker: &[Face]) -> Face {
        self.cube.stickers()[self.sticker(sticker)]
    }

    /// The colours in a place, in the order of its faces.
    pub(super) fn piece(&self, place: &[Face]) -> Piece {
        let on = |face: &Face| {
            let piece = Layout::of(self.size()).piece_with(self.sticker(place));
            let sticker = piece.stickers().find(|&sticker| self.size().face_of(sticker) == *face);
            sticker.map(|sticker| self.cube.stickers()[sticker])
        };
        place.iter().filter_map(on).collect()
    }

    /// The piece that belongs in a place.
    pub(super) fn wanted(&self, place: &[Face]) -> Piece {
        place.iter().map(|&face| self.colour(face)).collect()
    }

    /// Where the piece that belongs in `home` has its sticker for the first of those faces.
    pub(super) fn find(&self, home: &[Face]) -> Option<usize> {
        let (wanted, colours) = (self.wanted(home), self.cube.stickers());
        let mut pieces =
            Layout::of(self.size()).pieces.iter().filter(|it| it.stickers.len() == home.len());
        let piece = pieces.find(|piece| piece.stickers().all(|s| wanted.contains(&colours[s])))?;
        piece.stickers().find(|&sticker| colours[sticker] == wanted[0])
    }

    pub(super) fn is_home(&self, place: &[Face]) -> bool {
        self.piece(place) == self.wanted(place)
    }

    /// Whether the piece that belongs in `home` is in `place`, any way round.
    pub(super) fn holds(&self, place: &[Face], home: &[Face]) -> bool {
        let wanted = self.wanted(home);
        self.piece(place).iter().all(|colour| wanted.contains(colour))
    }

    /// Turns of the top by nothing, a quarter either way and a half.
    pub(super) fn top_turns(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        [0, 1, -1, 2].map(|quarters| Move::face(self.size(), Face::U, quarters)).into_iter()
    }

    /// The turn of the top that takes its front right corner home, and with it the others if they are in order.
    pub(super) fn aligning_turn(&self) -> Option<Move> {
        self.top_turns().find(|&turn| self.after(&[turn]).is_home(&[Face::F, Face::U, Face::R]))
    }

    /// Turns of the whole cube by nothing, a quarter either way and a half, with the top staying on top.
    pub(super) fn spins(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        [0, 1, -1, 2].map(|quarters| Move::rotation(self.size(), Axis::Y, quarters)).into_iter()
    }

    /// Every spin followed by every turn of the top, with the cube that they lead to.
    pub(super) fn line_ups(&self) -> impl Iterator<Item = ([Move; 2], Self)> {
        let setups = self.spins().flat_map(|spin| self.top_turns().map(move |turn| [spin, turn]));
        setups.map(|setup| (setup, self.after(&setup)))
    }

    /// The same cube with `colour` at the bottom.
    pub(super) fn upright(&self, colour: Face) -> Self {
        self.after(&self.rotation_down(colour))
    }

    /// The same cube, spun so that this edge has a sticker in front, and none on the left.
    pub(super) fn facing(&self, edge: &Piece) -> Self {
        let is_seen = |held: &Self| {
            let mut near =
                [Face::U, Face::R, Face::D].map(|it| held.piece(&[Face::F, it])).into_iter();
            near.any(|piece| piece.iter().all(|colour| edge.contains(colour)))
        };
        self.spins().map(|spin| self.after(&[spin])).find(is_seen).unwrap_or_else(|| self.clone())
    }

    pub(super) fn rotation_down(&self, colour: Face) -> Vec<Move> {
        let is_down = |turns: &Vec<Move>| self.after(turns).colour(Face::D) == colour;
        rotations(self.size()).find(is_down).unwrap_or_default()
    }
}

/// The 24 ways to turn the whole cube: one to choose the top, then a spin. Single turns come first.
pub fn rotations(size: Size) -> impl Iterator<Item = Vec<Move>> {
    use Axis::{X, Y, Z};
    (0..4).flat_map(move |spin| {
        [(X, 0), (X, 1), (X, -1), (Z, 2), (Z, 1), (Z, -1)].map(|tip| {
            let turns = [tip, (Y, spin)].into_iter().filter(|(_, quarters)| *quarters != 0);
            turns.map(|(axis, quarters)| Move::rotation(size, axis, quarters)).collect()
        })
    })
}
