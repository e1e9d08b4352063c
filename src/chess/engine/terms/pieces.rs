//! How active the pieces are.

use super::list::*;
use super::{Control, Side, Tally, fill};
use crate::chess::Role::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::chess::engine::exchange::worth;
use crate::chess::{Bitboard, attacks};

impl<T: Tally> Side<'_, T> {
    /// Also works out what they attack.
    #[inline(always)]
    pub(super) fn pieces(&mut self, control: &mut Control) {
        let (position, us) = (self.position, self.us);
        let ahead = self.ours(Pawn).forward(us);
        control.add(Pawn, ahead.west());
        control.add(Pawn, ahead.east());
        control.add(King, attacks::king(position.king(us)));
        control.material = worth(Pawn) * self.ours(Pawn).len() as i32;

        let attackers = self.mobility_of(Knight, KNIGHT_MOBILITY, control)
            + self.mobility_of(Bishop, BISHOP_MOBILITY, control)
            + self.mobility_of(Rook, ROOK_MOBILITY, control)
            + self.mobility_of(Queen, QUEEN_MOBILITY, control);
        self.add_if(KING_ATTACKERS + attackers.min(5), self.ours(Queen).any());
        self.add_if(BISHOP_PAIR, self.ours(Bishop).has_several());
        let contestable = attacks::pawns(!us, fill(self.theirs(Pawn), !us));
        let far_enough = self.enemy_half() | self.enemy_half().forward(!us);
        let outposts = control.of(Pawn) & !contestable & far_enough;
        self.add_if(OUTPOST, (outposts & self.ours(Knight)).any());
        self.add_if(OUTPOST + 1, (outposts & self.ours(Bishop)).any());
        let minors = self.ours(Knight) | self.ours(Bishop);
        self.add_for_each(MINOR_BEHIND_PAWN, minors.forward(us) & position.by_role(Pawn));
    }

    /// Counts the pieces of one role, and returns how many bear on the enemy king.
    #[inline(always)]
    fn mobility_of(&mut self, role: Role, mobility: usize, control: &mut Control) -> usize {
        let (us, occupied) = (self.us, self.position.occupied());
        let stuck_pawns = self.ours(Pawn) & occupied.forward(!us);
        let open = !(attacks::pawns(!us, self.theirs(Pawn)) | stuck_pawns | self.ours(King));
        let (king_zone, mut attackers) = (self.enemy_king_zone(), 0);
        for square in self.ours(role) {
            // Pieces in a battery support each other, so they see through one another.
            let reach = match role {
                Knight => attacks::knight(square),
                Bishop => attacks::bishop(square, occupied ^ self.ours(Queen)),
                Rook => attacks::rook(square, occupied ^ self.ours(Queen) ^ self.ours(Rook)),
                _ => attacks::bishop(square, occupied) | attacks::rook(square, occupied),
            };
            control.add(role, reach);
            control.material += worth(role);
            let _ = control.reaches.try_push((role, reach));
            self.add(mobility + (reach & open).len());
            attackers += usize::from((reach & king_zone).any());
            if role == Bishop {
                let colour = if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
                self.add_for_each(BISHOP_PAWNS, self.ours(Pawn) & colour);
            } else if role == Rook {
                let lacks = |pawns| usize::from((Bitboard::file(square.file()) & pawns).is_empty());
                self.add(ROOK_FILE + lacks(self.ours(Pawn)) + lacks(self.position.by_role(Pawn)));
            }
        }
        self.add_for_each(KING_ZONE_ATTACK + role.index() - 1, control.of(role) & king_zone);
        attackers
    }

    #[inline(always)]
    pub(super) fn freedom(&mut self, ours: &Control, theirs: &Control) {
        let for_minors =
            self.position.by_color(self.us) | theirs.all & !ours.twice | theirs.of(Pawn);
        let for_rooks = for_minors | theirs.of(Knight) | theirs.of(Bishop);
        let barred = [for_minors, for_minors, for_rooks, for_rooks | theirs.of(Rook)];
        for &(role, reach) in &ours.reaches {
            let safe = reach & !barred[role.index() - 1];
            let beyond_one = Bitboard(safe.0 & safe.0.wrapping_sub(1));
            let squares = usize::from(safe.any())
                + usize::from(beyond_one.any())
                + usize::from(beyond_one.has_several());
            self.add(FREEDOM + 4 * (role.index() - 1) + squares);
        }
        self.add_for_each(SPACE, self.enemy_half() & ours.all & !theirs.all);
    }
}
