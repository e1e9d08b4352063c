//! A position with its value, and how a file holds it.

use cubemate::chess::{Bitboard, Color, Piece, Position, Role, Setup};

/// The occupied squares, four bits for each of their pieces, the mover, and the value.
pub type Packed = [u8; 8 + 16 + 1 + 2];

/// All but the value.
pub fn position_part(&[position @ .., _, _]: &Packed) -> [u8; 25] {
    position
}

pub struct Sample {
    pub position: Position,
    /// For the mover, in the labeller's centipawns.
    pub value: i16,
}

impl Sample {
    pub fn pack(&self) -> Packed {
        let occupied = self.position.occupied();
        let pieces = occupied.into_iter().filter_map(|square| self.position.piece_at(square));
        let digits = pieces.map(|piece| (piece.color.index() << 3 | piece.role.index()) as u128);
        let digits: u128 = digits.enumerate().map(|(place, digit)| digit << (4 * place)).sum();
        let mut bytes = Packed::default();
        bytes[..8].copy_from_slice(&occupied.0.to_le_bytes());
        bytes[8..24].copy_from_slice(&digits.to_le_bytes());
        bytes[24] = self.position.turn().index() as u8;
        bytes[25..].copy_from_slice(&self.value.to_le_bytes());
        bytes
    }

    pub fn unpack(bytes: &Packed) -> Option<Self> {
        let occupied = Bitboard(u64::from_le_bytes(*bytes.first_chunk()?));
        let mut digits = u128::from_le_bytes(*bytes[8..].first_chunk()?);
        let mut setup = Setup::empty();
        setup.turn = *Color::ALL.get(usize::from(bytes[24]))?;
        for square in occupied {
            let (color, role) = (digits as usize >> 3 & 1, digits as usize & 7);
            setup.board[square.index()] =
                Some(Piece::new(Color::ALL[color], *Role::ALL.get(role)?));
            digits >>= 4;
        }
        let value = i16::from_le_bytes(*bytes.last_chunk()?);
        Some(Self { position: setup.validate().ok()?, value })
    }
}
