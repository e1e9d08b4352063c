//! Enemy pieces that are attacked, or soon may be.

use super::list::*;
use super::{Control, Side, Tally};
use crate::chess::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::chess::{Bitboard, attacks};

impl<T: Tally> Side<'_, T> {
    #[inline(always)]
    pub(super) fn threats(&mut self, ours: &Control, theirs: &Control) {
        let (position, us) = (self.position, self.us);
        let victims = position.by_color(!us) ^ self.theirs(King);
        let non_pawns = victims ^ self.theirs(Pawn);
        let exposed = victims & !theirs.of(Pawn) | non_pawns;
        let dominated = ours.twice & !theirs.twice & !theirs.of(Pawn);
        self.victims(PAWN_THREAT, non_pawns & ours.of(Pawn));
        self.victims(MINOR_THREAT, exposed & (ours.of(Knight) | ours.of(Bishop)));
        self.victims(ROOK_THREAT, exposed & ours.of(Rook));
        self.victims(OUTNUMBERED, victims & (ours.all & !theirs.all | dominated));
        self.add_for_each(UNDEFENDED, self.theirs(Pawn) & !theirs.all);
        self.add_for_each(UNDEFENDED + 1, non_pawns & !theirs.all);

        let empty = !position.occupied();
        let step = self.ours(Pawn).forward(us) & empty;
        let leap = (step & Bitboard::rank(us.fold(2, 5))).forward(us) & empty;
        let safe_pushes = (step | leap) & !theirs.of(Pawn) & (ours.all | !theirs.all);
        self.add_for_each(PAWN_PUSH_THREAT, attacks::pawns(us, safe_pushes) & non_pawns);

        let queens = self.theirs(Queen);
        if let Some(queen) = queens.first().filter(|_| !queens.has_several()) {
            let safe = !position.by_color(us) & (dominated | !theirs.all);
            let lines = attacks::bishop(queen, !empty) & ours.of(Bishop)
                | attacks::rook(queen, !empty) & ours.of(Rook);
            self.add_if(QUEEN_HARASSMENT, (attacks::knight(queen) & ours.of(Knight) & safe).any());
            self.add_if(QUEEN_HARASSMENT + 1, (lines & safe & ours.twice).any());
        }
    }

    #[inline(always)]
    fn victims(&mut self, term: usize, squares: Bitboard) {
        let first = term + 5 * usize::from(self.position.turn() == self.us);
        for square in squares {
            self.add(first + self.position.role_on_occupied(square).index());
        }
    }
}
