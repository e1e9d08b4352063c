//! Pawn structure and passed pawns.

use super::list::*;
use super::{Control, Side, Tally, fill};
use crate::chess::Role::{King, Pawn, Rook};
use crate::chess::engine::endgame::distance;
use crate::chess::{Bitboard, Square, attacks};

impl<T: Tally> Side<'_, T> {
    #[inline(always)]
    pub(super) fn pawn_structure(&mut self) {
        let (us, pawns) = (self.us, self.ours(Pawn));
        let ahead = fill(pawns, us);
        let files = fill(ahead, !us);
        self.add_for_each(ISOLATED_PAWN, pawns & !(files.west() | files.east()));
        self.add_for_each(DOUBLED_PAWN, pawns & ahead.forward(us));
        let opposed = fill(self.theirs(Pawn), !us);
        self.add_for_each(EXPOSED_PAWN, pawns & !(opposed | ahead.west() | ahead.east()));
        for square in pawns & pawns.east() {
            self.add(ABREAST_PAWN + self.rank(square));
        }
        for square in pawns & attacks::pawns(us, pawns) {
            self.add(DEFENDED_PAWN + self.rank(square));
        }
    }

    #[inline(always)]
    pub(super) fn passed_pawns(&mut self, ours: &Control, theirs: &Control) {
        let (position, us) = (self.position, self.us);
        let stopped = fill(self.theirs(Pawn).forward(!us), !us);
        let behind_ours = fill(self.ours(Pawn).forward(!us), !us);
        for pawn in self.ours(Pawn) & !(stopped | stopped.west() | stopped.east() | behind_ours) {
            let rank = self.rank(pawn);
            self.add(PASSED_PAWN + rank);
            self.add(PASSER_FILE + usize::from(pawn.file().min(7 - pawn.file())));
            let path = fill(Bitboard::from(pawn).forward(us), us);
            let next = Square::at(pawn.file(), us.fold(pawn.rank() + 1, pawn.rank() - 1));
            let obstacles = theirs.all & !ours.all | position.by_color(!us);
            self.add_if(BLOCKED_PASSER + rank, position.occupied().contains(next));
            self.add_if(FREE_PASSER + rank, (path & obstacles).is_empty());
            if rank >= 3 {
                self.add(PASSER_OWN_KING + distance(position.king(us), next));
                self.add(PASSER_ENEMY_KING + distance(position.king(!us), next));
                let behind = Bitboard::file(pawn.file()) & !path;
                self.add_if(PASSER_ROOK, (behind & self.ours(Rook)).any());
                self.add_if(PASSER_ROOK + 1, (behind & self.theirs(Rook)).any());
                self.add_if(ESCORTED_PASSER, ours.all.contains(next));
            }
            if position.by_color(!us) == self.theirs(Pawn) | self.theirs(King) {
                let queening = Square::at(pawn.file(), (!us).back_rank());
                let steps = (7 - rank).min(5) + usize::from(position.turn() != us);
                self.add_if(UNSTOPPABLE_PASSER, steps < distance(position.king(!us), queening));
            }
        }
    }
}
