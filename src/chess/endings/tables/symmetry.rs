//! The eight ways to turn and mirror a board, none of which matters without pawns.

use crate::chess::{Bitboard, Square};

const FILES: u8 = 7;
const RANKS: u8 = 56;

/// A mirroring of files and ranks, and after it perhaps one in the a1–h8 diagonal.
#[derive(Clone, Copy, Default)]
pub struct Symmetry {
    mirrors: u8,
    transposes: bool,
}

impl Symmetry {
    /// The one that brings a square into the triangle a1–d1–d4.
    #[inline]
    pub fn into_triangle(square: Square) -> Self {
        let files = if square.file() > 3 { FILES } else { 0 };
        let ranks = if square.rank() > 3 { RANKS } else { 0 };
        let mirrors = files | ranks;
        let mirrored = Self { mirrors, transposes: false }.square(square);
        Self { mirrors, transposes: mirrored.rank() > mirrored.file() }
    }

    /// The second way into the triangle, which a square on a long diagonal has.
    #[inline]
    pub fn twin(self, square: Square) -> Option<Self> {
        let image = self.square(square);
        (image.file() == image.rank()).then_some(Self { transposes: !self.transposes, ..self })
    }

    #[inline]
    pub fn square(self, square: Square) -> Square {
        let index = square.index() as u32 ^ u32::from(self.mirrors);
        Square::wrapping(if self.transposes { index >> 3 | index << 3 } else { index })
    }

    #[inline]
    pub fn apply(self, squares: Bitboard) -> Bitboard {
        self.transpose(self.mirror(squares))
    }

    #[inline]
    pub fn undo(self, squares: Bitboard) -> Bitboard {
        self.mirror(self.transpose(squares))
    }

    #[inline]
    fn mirror(self, Bitboard(bits): Bitboard) -> Bitboard {
        Bitboard(match self.mirrors {
            0 => bits,
            RANKS => bits.swap_bytes(),
            FILES => bits.reverse_bits().swap_bytes(),
            _ => bits.reverse_bits(),
        })
    }

    /// Swaps the off-diagonal blocks of four, two and one squares a side.
    #[inline]
    fn transpose(self, Bitboard(mut bits): Bitboard) -> Bitboard {
        if self.transposes {
            let mut swap = |lower: u64, distance: u32| {
                let differing = (bits ^ bits >> distance) & lower;
                bits ^= differing | differing << distance;
            };
            swap(0x0000_0000_f0f0_f0f0, 28);
            swap(0x0000_cccc_0000_cccc, 14);
            swap(0x00aa_00aa_00aa_00aa, 7);
        }
        Bitboard(bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_of_squares_goes_where_its_squares_go_and_comes_back() {
        for symmetry in Square::all().map(Symmetry::into_triangle) {
            for square in Square::all() {
                let image = symmetry.apply(square.into());
                assert_eq!(image, symmetry.square(square).into());
                assert_eq!(symmetry.undo(image), square.into());
            }
        }
    }
}
