//! How open the enemy's king is to attack.

use super::list::*;
use super::{Control, Side, Tally};
use crate::chess::Role::{King, Pawn, Queen};
use crate::chess::{Bitboard, attacks};

impl<T: Tally> Side<'_, T> {
    #[inline(always)]
    pub(super) fn king_attack(&mut self, ours: &Control, theirs: &Control) {
        let (position, us) = (self.position, self.us);
        let (king, occupied) = (position.king(!us), position.occupied());
        self.shelter();
        self.pins();
        self.add_for_each(KING_ZONE_DOUBLED, self.enemy_king_zone() & ours.twice);
        self.add_for_each(KING_ZONE_DOUBLED + 1, self.enemy_king_zone() & theirs.twice);
        self.add(KING_FLIGHT + (theirs.of(King) & !ours.all & !position.by_color(!us)).len());

        let weak = theirs.of(King) & !theirs.twice;
        self.add_for_each(KING_WEAK_SQUARE, weak & ours.all);
        let safe = !position.by_color(us) & (!theirs.all | weak & ours.twice);
        let [_, knight, bishop, rook, queen, _] = attacks::checks(!us, king, occupied);
        let mut check = |index: usize, squares: Bitboard| {
            self.add_if(SAFE_CHECK + index, (squares & safe & ours.by_role[index + 1]).any());
        };
        check(0, knight);
        check(1, bishop);
        check(2, rook);
        check(3, queen);
        if self.ours(Queen).any() {
            self.add_for_each(KING_EXPOSURE, queen & !position.by_color(!us));
        }
    }

    #[inline(always)]
    fn shelter(&mut self) {
        let (them, king) = (!self.us, self.position.king(!self.us));
        // Turned so that the king looks up the board, with its own rank first.
        let view = |pawns: Bitboard| {
            them.fold(pawns.0, pawns.0.swap_bytes()) >> (8 * (king.rank() ^ them.back_rank()))
        };
        let (shield, storm) = (view(self.theirs(Pawn)), view(self.ours(Pawn)));
        let middle = king.file().clamp(1, 6);
        for file in middle - 1..middle + 2 {
            let distance = |pawns: u64| {
                let ranks = (pawns & Bitboard::file(file).0).trailing_zeros() as usize / 8;
                ranks.min(4) + ranks / 8
            };
            self.add(PAWN_SHELTER + distance(shield));
            self.add(PAWN_STORM + distance(storm));
        }
    }

    #[inline(always)]
    fn pins(&mut self) {
        let (position, king) = (self.position, self.position.king(!self.us));
        let aligned = attacks::diagonals(king) & position.diagonal_sliders()
            | attacks::orthogonals(king) & position.straight_sliders();
        for slider in aligned & position.by_color(self.us) {
            let shields = attacks::between(king, slider) & position.occupied();
            let Some(shield) = shields.first().filter(|_| !shields.has_several()) else { continue };
            if position.by_color(self.us).contains(shield) {
                self.add_if(DISCOVERY, !self.ours(Pawn).contains(shield));
            } else {
                self.add(PIN + position.role_on_occupied(shield).index());
            }
        }
    }
}
