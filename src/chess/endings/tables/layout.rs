//! How a table's positions are numbered, and the moves that stay within it.
//!
//! A row is the 64 positions that differ only in the black king's square. A set of them is a
//! bitboard, so a move is followed in a whole row at once.

use std::ops::ControlFlow;

use super::material::{Man, Material, Men};
use super::symmetry::Symmetry;
use crate::chess::{Bitboard, Color, Square, attacks};

/// Without pawns, the white king stands in this triangle.
const TRIANGLE: [Square; 10] = {
    use Square as S;
    [S::A1, S::B1, S::C1, S::D1, S::B2, S::C2, S::D2, S::C3, S::D3, S::D4]
};
/// By rank, what to add to the file for a square's place in [`TRIANGLE`].
const TRIANGLE_OFFSETS: [usize; 4] = [0, 3, 5, 6];

/// All of a position but the black king.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub turn: Color,
    pub white_king: Square,
    pub men: Men,
}

impl Row {
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.men.iter().fold(self.white_king.into(), |squares, (_, man)| squares | man.square)
    }

    /// The black king's squares for which this side is in check.
    pub fn checks(&self, color: Color) -> Bitboard {
        let (occupied, mut checks) = (self.occupied(), Bitboard::EMPTY);
        for (_, man) in self.men.iter().filter(|(_, man)| man.piece.color != color) {
            let attacked = attacks::of(man.piece, man.square, occupied);
            if color == Color::Black {
                checks |= attacked;
            } else if attacked.contains(self.white_king) {
                checks |= !attacks::between(man.square, self.white_king);
            }
        }
        checks
    }

    /// The black king's squares that make a legal position.
    pub fn legal(&self) -> Bitboard {
        let occupied = self.occupied();
        if occupied.len() <= self.men.iter().count() {
            return Bitboard::EMPTY;
        }
        !(occupied | attacks::king(self.white_king) | self.checks(!self.turn))
    }
}

/// How a move, or the taking back of one, pairs the positions of its two rows.
#[derive(Clone, Copy)]
pub enum Link {
    BlackKing,
    /// The other row may be stored as its mirror image.
    WhiteKing(Symmetry),
    /// It passes over these squares, where the black king would be in its way.
    Piece(Bitboard),
}

impl Link {
    /// Where these positions of the first row lead.
    #[inline(always)]
    pub fn forth(self, kings: Bitboard) -> Bitboard {
        match self {
            Self::BlackKing => {
                let beside = kings.west() | kings.east();
                let three = beside | kings;
                beside | three.forward(Color::White) | three.forward(Color::Black)
            }
            Self::WhiteKing(symmetry) => symmetry.apply(kings),
            Self::Piece(passed) => kings & !passed,
        }
    }

    /// What leads to these positions of the second row.
    #[inline(always)]
    pub fn back(self, kings: Bitboard) -> Bitboard {
        match self {
            Self::WhiteKing(symmetry) => symmetry.undo(kings),
            _ => self.forth(kings),
        }
    }
}

/// A row's number has these digits, the highest first: the white king, each piece, and the turn.
#[derive(Clone, Copy)]
pub struct Layout {
    men: Men,
    /// How many of the men are no pawns. They come first.
    pieces: usize,
    is_symmetric: bool,
}

impl Layout {
    pub fn new(material: Material) -> Self {
        let men = material.men();
        let pieces = men.iter().filter(|(_, man)| !man.is_pawn()).count();
        Self { men, pieces, is_symmetric: !men.has_pawn() }
    }

    pub fn rows(&self) -> usize {
        let kings = if self.is_symmetric { TRIANGLE.len() } else { 64 };
        kings << self.shift(self.pieces)
    }

    /// Where the digit of a piece starts. That of the white king follows the last.
    #[inline]
    fn shift(&self, place: usize) -> usize {
        1 + 6 * place
    }

    #[inline]
    pub fn row(&self, number: usize) -> Row {
        let digit = |place| Square::wrapping((number >> self.shift(place)) as u32);
        let mut men = self.men;
        for (place, man) in men.0.iter_mut().enumerate().take(self.pieces) {
            *man = man.map(|man| Man { square: digit(place), ..man });
        }
        let king = digit(self.pieces);
        let white_king = if self.is_symmetric { TRIANGLE[king.index()] } else { king };
        Row { turn: Color::ALL[number & 1], white_king, men }
    }

    /// The number of a row whose men are in the table's order, and the symmetry that it is stored in.
    #[inline]
    pub fn locate(&self, row: &Row) -> (usize, Symmetry) {
        let symmetry = match self.is_symmetric {
            true => Symmetry::into_triangle(row.white_king),
            false => Symmetry::default(),
        };
        (self.number(row, symmetry), symmetry)
    }

    #[inline]
    fn number(&self, row: &Row, symmetry: Symmetry) -> usize {
        let king = symmetry.square(row.white_king);
        let king = match self.is_symmetric {
            true => TRIANGLE_OFFSETS[usize::from(king.rank())] + usize::from(king.file()),
            false => king.index(),
        };
        let mut number = king << self.shift(self.pieces) | row.turn.index();
        for place in 0..self.pieces {
            if let Some(man) = row.men.0[place] {
                number |= symmetry.square(man.square).index() << self.shift(place);
            }
        }
        number
    }

    /// Visits the rows that a side's moves lead to, other than its captures and pawn moves. Such
    /// moves can be reversed, so for the side that has just moved these are the rows that it came from.
    #[inline(always)]
    pub fn each_link(
        &self,
        number: usize,
        mover: Color,
        mut visit: impl FnMut(usize, Link) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let turned = number ^ 1;
        if mover == Color::Black {
            visit(turned, Link::BlackKing)?;
        }
        let row = self.row(turned);
        let occupied = row.occupied();
        for place in 0..self.pieces {
            let Some(man) = row.men.0[place].filter(|it| it.piece.color == mover) else { continue };
            let others = turned & !(63 << self.shift(place));
            for to in attacks::of(man.piece, man.square, occupied) & !occupied {
                let passed = attacks::between(man.square, to);
                visit(others | to.index() << self.shift(place), Link::Piece(passed))?;
            }
        }
        if mover == Color::White {
            for white_king in attacks::king(row.white_king) & !occupied {
                let moved = Row { white_king, ..row };
                let (number, symmetry) = self.locate(&moved);
                visit(number, Link::WhiteKing(symmetry))?;
                // With the king on the diagonal, a position is stored twice.
                if let Some(twin) = symmetry.twin(white_king).filter(|_| self.is_symmetric) {
                    visit(self.number(&moved, twin), Link::WhiteKing(twin))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
