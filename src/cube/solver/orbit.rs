//! The sets of places that a cube's pieces can move between.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use crate::cube::layout::{Layout, PieceKind};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Move, Size};

/// The stickers of one place.
pub type Slot = ArrayVec<u16, 3>;

/// Places whose pieces can trade with each other and with no others.
pub struct Orbit {
    pub size: Size,
    pub kind: PieceKind,
    /// Wings cannot flip in place, so every move keeps the order of a wing slot's two stickers.
    pub slots: Vec<Slot>,
}

/// A piece as it lies in some slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// The slot that it belongs in; for a centre, the first of its colour.
    pub home: u8,
    /// Which of the slot's stickers shows the piece's first colour.
    pub twist: u8,
}

impl Orbit {
    /// The corners, then the edges and wings, then the centres.
    pub fn all(size: Size) -> &'static [Self] {
        static ORBITS: [OnceLock<Vec<Orbit>>; 6] = [const { OnceLock::new() }; 6];
        ORBITS[size.index()].get_or_init(|| {
            let layout = Layout::of(size);
            let mut taken = vec![false; layout.pieces.len()];
            let mut orbits = Vec::new();
            for kind in [PieceKind::Corner, PieceKind::Edge, PieceKind::Wing, PieceKind::Centre] {
                for (index, piece) in layout.pieces.iter().enumerate() {
                    if piece.kind == kind && !taken[index] {
                        orbits.push(Self::through(size, index, &mut taken));
                    }
                }
            }
            orbits
        })
    }

    pub fn corners(size: Size) -> &'static Self {
        &Self::all(size)[0]
    }

    /// A piece can reach just those places that a rotation of the whole cube takes it to.
    fn through(size: Size, piece: usize, taken: &mut [bool]) -> Self {
        let layout = Layout::of(size);
        let first = &layout.pieces[piece];
        let mut slots = Vec::new();
        for rotation in Symmetry::rotations() {
            let image: Slot = first.stickers().map(|s| rotation.sticker(size, s) as u16).collect();
            let index = usize::from(layout.piece_of[usize::from(image[0])]);
            if !std::mem::replace(&mut taken[index], true) {
                let is_wing = first.kind == PieceKind::Wing;
                slots.push(if is_wing { image } else { layout.pieces[index].stickers.clone() });
            }
        }
        Self { size, kind: first.kind, slots }
    }

    /// Whether these are the six middle centres of an odd cube, which never move apart.
    pub fn is_core(&self) -> bool {
        self.slots.len() == 6
    }

    /// In how many ways a piece can lie in a slot.
    pub fn twists(&self) -> usize {
        if self.kind == PieceKind::Wing { 1 } else { self.slots[0].len() }
    }

    pub fn stickers(&self, slot: usize) -> impl Iterator<Item = usize> + '_ {
        self.slots[slot].iter().map(|&sticker| sticker.into())
    }

    /// The face that a slot's first sticker is on.
    pub fn face(&self, slot: usize) -> Face {
        self.size.face_of(self.slots[slot][0].into())
    }

    /// The piece in `slot`; `None` if no piece has those colours.
    pub fn piece_in(&self, slot: usize, colours: &[Face]) -> Option<Placed> {
        let place = &self.slots[slot];
        for twist in 0..self.twists() {
            let shown = |i: usize| colours[usize::from(place[(i + twist) % place.len()])];
            let matches = |home: &usize| {
                self.stickers(*home).enumerate().all(|(i, s)| self.size.face_of(s) == shown(i))
            };
            if let Some(home) = (0..self.slots.len()).find(matches) {
                return Some(Placed { home: home as u8, twist: twist as u8 });
            }
        }
        None
    }

    /// The piece in each slot, leaving out any that does not exist.
    pub fn pieces(&self, colours: &[Face]) -> Vec<Placed> {
        (0..self.slots.len()).filter_map(|slot| self.piece_in(slot, colours)).collect()
    }

    /// Paints `slot` with `piece`.
    pub fn put(&self, piece: Placed, slot: usize, colours: &mut [Face]) {
        let place = &self.slots[slot];
        for (i, sticker) in self.stickers(piece.home.into()).enumerate() {
            let target = place[(i + usize::from(piece.twist)) % place.len()];
            colours[usize::from(target)] = self.size.face_of(sticker);
        }
    }

    /// For each slot, the slot that its piece comes from when `turn` is made.
    pub fn sources(&self, turn: Move) -> Vec<u8> {
        let mut slot_of = vec![0; self.size.stickers()];
        for slot in 0..self.slots.len() {
            self.stickers(slot).for_each(|sticker| slot_of[sticker] = slot as u8);
        }
        turn.permute(&mut slot_of);
        self.slots.iter().map(|slot| slot_of[usize::from(slot[0])]).collect()
    }
}

/// Whether it takes an odd number of swaps to sort distinct numbers below 32.
pub fn is_odd(numbers: impl IntoIterator<Item = u8>) -> bool {
    let (mut seen, mut inversions) = (0u32, 0);
    for number in numbers {
        inversions += (seen >> number).count_ones();
        seen |= 1 << number;
    }
    inversions % 2 == 1
}

/// Whether it takes an odd number of swaps to bring `pieces` home.
pub fn is_odd_arrangement(pieces: &[Placed]) -> bool {
    is_odd(pieces.iter().map(|piece| piece.home))
}

/// The colours renamed so that a cube solved as `held` (U's colour is `held.face(U)`, and so on)
/// would be the standard solved cube.
pub fn recoloured(colours: &[Face], held: Symmetry) -> Vec<Face> {
    let names = Face::ALL.map(|colour| held.inverse().face(colour));
    colours.iter().map(|&colour| names[colour as usize]).collect()
}

/// The rotation under which the pieces in `slots` have the right colours, if there is one.
pub fn held_by(size: Size, slots: &[Slot], colours: &[Face]) -> Option<Symmetry> {
    Symmetry::rotations().iter().copied().find(|rotation| {
        let mut stickers = slots.iter().flatten().map(|&sticker| usize::from(sticker));
        stickers.all(|sticker| colours[sticker] == rotation.face(size.face_of(sticker)))
    })
}
