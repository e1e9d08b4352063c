//! The squares that the mover's opponent attacks.

use crate::chess::{Bitboard, Piece, Position, Role, attacks};

#[derive(Clone, Copy, Default)]
pub struct Threats {
    pub all: Bitboard,
    /// For each of the mover's roles, where a piece of less worth could take it.
    by_lesser: [Bitboard; 6],
}

impl Threats {
    pub fn of(position: &Position) -> Self {
        let them = !position.turn();
        let reach = |role| {
            let from = |square| attacks::of(Piece::new(them, role), square, position.occupied());
            position.pieces(them, role).into_iter().fold(Bitboard::EMPTY, |all, at| all | from(at))
        };
        let pawns = attacks::pawns(them, position.pieces(them, Role::Pawn));
        let minors = pawns | reach(Role::Knight) | reach(Role::Bishop);
        let rooks = minors | reach(Role::Rook);
        Self {
            all: rooks | reach(Role::Queen) | attacks::king(position.king(them)),
            by_lesser: [Bitboard::EMPTY, pawns, pawns, minors, rooks, Bitboard::EMPTY],
        }
    }

    pub fn to(&self, role: Role) -> Bitboard {
        self.by_lesser[role.index()]
    }
}
