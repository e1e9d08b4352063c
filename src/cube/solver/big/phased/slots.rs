//! Places on the cube, numbered alike in every orbit: slot `n` is where the `n`th rotation of the
//! whole cube takes the first.

use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Move, Size};

/// A bit for each slot.
pub type Mask = u32;

#[derive(Clone)]
pub struct Slots {
    size: Size,
    /// A centre's one sticker is listed twice.
    stickers: Vec<[usize; 2]>,
}

impl Slots {
    /// The orbit of the centre at this row and column of U.
    pub fn centres(size: Size, (row, column): (usize, usize)) -> Self {
        Self::through(size, [row * usize::from(size.layers()) + column; 2])
    }

    /// The orbit of the piece at this column of the UF edge. A middle edge's place has two slots,
    /// one for each way round.
    pub fn edges(size: Size, column: usize) -> Self {
        let face = size.stickers_per_face();
        let last_row = face - usize::from(size.layers());
        Self::through(size, [last_row + column, Face::F as usize * face + column])
    }

    fn through(size: Size, first: [usize; 2]) -> Self {
        let image = |rotation: &Symmetry| first.map(|sticker| rotation.sticker(size, sticker));
        Self { size, stickers: Symmetry::rotations().iter().map(image).collect() }
    }

    /// Just these slots, numbered in this order.
    pub fn only(&self, slots: &[u8]) -> Self {
        let stickers = slots.iter().map(|&slot| self.stickers[usize::from(slot)]).collect();
        Self { size: self.size, stickers }
    }

    /// For each slot, where `turn` takes its piece. The turn must keep them within these slots.
    pub fn targets(&self, turn: Move) -> Vec<u8> {
        let mut slot_of = vec![0; self.size.stickers()];
        for (slot, stickers) in self.stickers.iter().enumerate() {
            slot_of[stickers[0]] = slot as u8;
        }
        turn.inverse().permute(&mut slot_of);
        self.stickers.iter().map(|stickers| slot_of[stickers[0]]).collect()
    }

    /// What each slot shows.
    pub fn read(&self, colours: &[Face]) -> impl Iterator<Item = [Face; 2]> {
        self.stickers.iter().map(|stickers| stickers.map(|sticker| colours[sticker]))
    }

    /// The slots whose colours are `wanted`.
    pub fn mask(&self, colours: &[Face], wanted: impl Fn([Face; 2]) -> bool) -> Mask {
        self.read(colours).enumerate().map(|(slot, shown)| Mask::from(wanted(shown)) << slot).sum()
    }
}

/// What each of some moves does to a set of slots, a byte at a time.
pub struct MaskTurns {
    moves: usize,
    /// By byte, then by its value, then by move.
    parts: Vec<Mask>,
}

impl MaskTurns {
    pub fn new(slots: &Slots, moves: &[Move]) -> Self {
        let targets: Vec<_> = moves.iter().map(|&turn| slots.targets(turn)).collect();
        let mut parts = Vec::new();
        for (byte, value) in (0..3).flat_map(|byte| (0..256).map(move |value| (byte, value))) {
            let bits = || (0..8).filter(|bit| value >> bit & 1 == 1).map(|bit| 8 * byte + bit);
            parts.extend(targets.iter().map(|to| bits().map(|slot| 1 << to[slot]).sum::<Mask>()));
        }
        Self { moves: moves.len(), parts }
    }

    fn rows(&self, mask: Mask) -> [&[Mask]; 3] {
        let row = |byte: usize| 256 * byte + (mask >> (8 * byte) & 255) as usize;
        [0, 1, 2].map(|byte| &self.parts[row(byte) * self.moves..][..self.moves])
    }

    pub fn after(&self, mask: Mask, turn: usize) -> Mask {
        let [low, middle, high] = self.rows(mask);
        low[turn] | middle[turn] | high[turn]
    }

    pub fn successors(&self, mask: Mask) -> impl Iterator<Item = Mask> {
        let [low, middle, high] = self.rows(mask);
        low.iter().zip(middle).zip(high).map(|((low, middle), high)| low | middle | high)
    }
}
