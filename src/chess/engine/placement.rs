//! Where the pieces stand, as inputs of the network.

use crate::chess::{Bitboard, Color, Position, Square};

/// The parts of the board that a side's king can be in. Each has its own inputs.
pub const KING_ZONES: usize = 3;
/// For each zone, one input for each side, role and square.
pub const PLACEMENTS: usize = KING_ZONES * 2 * 6 * 64;

/// The pieces of a position, and nothing else.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The three binary digits of each piece's role.
    roles: [Bitboard; 3],
    white: Bitboard,
    pub occupied: Bitboard,
}

/// How one side sees the board: from its own end, and mirrored so that its king is on the left.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    side: Color,
    flip: u8,
    zone: u8,
}

impl View {
    pub fn new(position: &Position, side: Color) -> Self {
        let king = position.king(side);
        let flip = side.fold(0, 56) | if king.file() > 3 { 7 } else { 0 };
        let zone = match (king.file() ^ flip & 7, king.rank() ^ flip >> 3) {
            (0..=1, 0..=1) => 0, // Castled.
            (_, 0..=1) => 1,
            _ => 2,
        };
        Self { side, flip, zone }
    }
}

impl Placement {
    pub fn of(position: &Position) -> Self {
        let (white, occupied) = (position.by_color(Color::White), position.occupied());
        Self { roles: position.role_planes(), white, occupied }
    }

    /// The squares that hold something else in another placement.
    pub fn differences(&self, other: &Self) -> Bitboard {
        let ([a, b, c], [x, y, z]) = (self.roles, other.roles);
        a ^ x | b ^ y | c ^ z | self.white ^ other.white | self.occupied ^ other.occupied
    }

    /// The input that stands for the piece on a square.
    pub fn input(&self, view: View, square: Square) -> usize {
        let digit = |plane: Bitboard| usize::from(plane.contains(square));
        let role = digit(self.roles[0]) + 2 * digit(self.roles[1]) + 4 * digit(self.roles[2]);
        let is_theirs = digit(view.side.fold(!self.white, self.white));
        (12 * usize::from(view.zone) + 6 * is_theirs + role) * 64
            + (square.index() ^ usize::from(view.flip))
    }
}
