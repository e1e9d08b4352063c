//! Judges a position without searching: a sum of weighted terms, blended between middlegame and
//! endgame by the pieces left. The tuner runs the same code to count the terms.

use super::endgame::{self, FULL_SCALE};
use super::weights::*;
use crate::chess::Role::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::chess::{Bitboard, Color, Position, Square, attacks};

/// The [`phase`] of a full board.
pub const OPENING_PHASE: i32 = 24;

/// Is told how often each weight applies: positively for White, negatively for Black.
pub trait Tally {
    fn add(&mut self, weight: usize, times: i32);
}

struct Sum<'a> {
    weights: &'a Weights,
    total: Pair,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, weight: usize, times: i32) {
        self.total.0 += self.weights.0[weight].0 * times;
    }
}

/// Centipawns for the side to move.
pub fn evaluate(position: &Position, weights: &Weights) -> i32 {
    let mut sum = Sum { weights, total: Pair::default() };
    count_terms(position, &mut sum);
    let phase = phase(position);
    let blend = sum.total.middlegame() * phase + sum.total.endgame() * (OPENING_PHASE - phase);
    let us = position.turn();
    let leader = if us.fold(blend, -blend) >= 0 { us } else { !us };
    let value = blend.abs() * endgame::scale(position, leader) / (OPENING_PHASE * FULL_SCALE)
        + endgame::mating_progress(position, leader);
    if leader == us { value } else { -value }
}

/// From 0 with only kings and pawns up to [`OPENING_PHASE`].
pub fn phase(position: &Position) -> i32 {
    let minors = position.by_role(Knight) | position.by_role(Bishop);
    let phase = minors.len() + 2 * position.by_role(Rook).len() + 4 * position.by_role(Queen).len();
    OPENING_PHASE.min(phase as i32)
}

#[inline(always)]
pub fn count_terms(position: &Position, tally: &mut impl Tally) {
    let white = Side { position, us: Color::White, tally }.pieces();
    let black = Side { position, us: Color::Black, tally }.pieces();
    Side { position, us: Color::White, tally }.relations(&white, &black);
    Side { position, us: Color::Black, tally }.relations(&black, &white);
}

/// The squares that one side attacks.
struct Control {
    by_role: [Bitboard; 6],
    all: Bitboard,
    twice: Bitboard,
}

impl Control {
    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role.index()] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }

    #[inline(always)]
    fn of(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }
}

/// Counts the terms of one side. Everything is inlined so that each colour gets its own code.
struct Side<'a, T> {
    position: &'a Position,
    us: Color,
    tally: &'a mut T,
}

impl<T: Tally> Side<'_, T> {
    #[inline(always)]
    fn add(&mut self, weight: usize) {
        self.tally.add(weight, self.us.fold(1, -1));
    }

    #[inline(always)]
    fn add_for_each(&mut self, weight: usize, squares: Bitboard) {
        self.tally.add(weight, self.us.fold(1, -1) * squares.len() as i32);
    }

    #[inline(always)]
    fn ours(&self, role: Role) -> Bitboard {
        self.position.pieces(self.us, role)
    }

    #[inline(always)]
    fn theirs(&self, role: Role) -> Bitboard {
        self.position.pieces(!self.us, role)
    }

    /// Counted from this side's end of the board.
    #[inline(always)]
    fn rank(&self, square: Square) -> usize {
        usize::from(square.rank() ^ self.us.back_rank())
    }

    #[inline(always)]
    fn place(&mut self, role: Role, square: Square) {
        if role != King {
            self.add(MATERIAL + role.index());
        }
        let from_edge = usize::from(square.file().min(7 - square.file()));
        self.add(PLACEMENT + 32 * role.index() + 4 * self.rank(square) + from_edge);
    }

    /// The terms that need no knowledge of what the enemy's pieces attack.
    #[inline(always)]
    fn pieces(&mut self) -> Control {
        let (position, us) = (self.position, self.us);
        let none = Bitboard::EMPTY;
        let mut control = Control { by_role: [none; 6], all: none, twice: none };
        control.add(Pawn, attacks::pawns(us, self.ours(Pawn)));
        control.add(King, attacks::king(position.king(us)));
        if position.turn() == us {
            self.add(TEMPO);
        }
        self.place(King, position.king(us));
        self.pawn_structure();
        self.shelter();

        let attackers = self.officers(Knight, KNIGHT_MOBILITY, &mut control)
            + self.officers(Bishop, BISHOP_MOBILITY, &mut control)
            + self.officers(Rook, ROOK_MOBILITY, &mut control)
            + self.officers(Queen, QUEEN_MOBILITY, &mut control);
        if self.ours(Queen).any() {
            self.add(KING_ATTACKERS + attackers.min(5));
        }
        if self.ours(Bishop).has_several() {
            self.add(BISHOP_PAIR);
        }
        let contestable = attacks::pawns(!us, fill(self.theirs(Pawn), !us));
        let outposts = control.of(Pawn) & !contestable & fill(Bitboard::rank(us.fold(3, 4)), us);
        self.add_for_each(OUTPOST, outposts & self.ours(Knight));
        self.add_for_each(OUTPOST + 1, outposts & self.ours(Bishop));
        let minors = self.ours(Knight) | self.ours(Bishop);
        self.add_for_each(MINOR_BEHIND_PAWN, minors.forward(us) & position.by_role(Pawn));
        control
    }

    /// Counts the pieces of one role, and returns how many bear on the enemy king.
    #[inline(always)]
    fn officers(&mut self, role: Role, mobility: usize, control: &mut Control) -> usize {
        let (position, us) = (self.position, self.us);
        let occupied = position.occupied();
        let stuck_pawns = self.ours(Pawn) & occupied.forward(!us);
        let open = !(attacks::pawns(!us, self.theirs(Pawn)) | stuck_pawns | self.ours(King));
        let around_king = attacks::king(position.king(!us));
        let king_zone = around_king | around_king.forward(!us);
        let mut attackers = 0;
        for square in self.ours(role) {
            self.place(role, square);
            // Pieces in a battery support each other, so they see through one another.
            let reach = match role {
                Knight => attacks::knight(square),
                Bishop => attacks::bishop(square, occupied ^ self.ours(Queen)),
                Rook => attacks::rook(square, occupied ^ self.ours(Queen) ^ self.ours(Rook)),
                _ => attacks::bishop(square, occupied) | attacks::rook(square, occupied),
            };
            control.add(role, reach);
            self.add(mobility + (reach & open).len());
            if (reach & king_zone).any() {
                attackers += 1;
                self.add_for_each(KING_ZONE_ATTACK + role.index() - 1, reach & king_zone);
            }
            let file = Bitboard::file(square.file());
            if role == Bishop {
                let colour = if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
                self.add_for_each(BISHOP_PAWNS, self.ours(Pawn) & colour);
            } else if role == Rook && (file & self.ours(Pawn)).is_empty() {
                self.add(ROOK_FILE + usize::from((file & self.theirs(Pawn)).is_empty()));
            }
        }
        attackers
    }

    #[inline(always)]
    fn pawn_structure(&mut self) {
        let (us, pawns) = (self.us, self.ours(Pawn));
        for square in pawns {
            self.place(Pawn, square);
        }
        let ahead = fill(pawns, us);
        let files = fill(ahead, !us);
        let isolated = pawns & !(files.west() | files.east());
        self.add_for_each(ISOLATED_PAWN, isolated);
        self.add_for_each(DOUBLED_PAWN, pawns & ahead.forward(us));
        let held_back = attacks::pawns(!us, self.theirs(Pawn)).forward(!us);
        self.add_for_each(
            BACKWARD_PAWN,
            pawns & held_back & !(ahead.west() | ahead.east() | isolated),
        );
        for square in pawns & pawns.east() {
            self.add(ABREAST_PAWN + self.rank(square));
        }
        for square in pawns & attacks::pawns(us, pawns) {
            self.add(DEFENDED_PAWN + self.rank(square));
        }
    }

    #[inline(always)]
    fn shelter(&mut self) {
        let (us, king) = (self.us, self.position.king(self.us));
        let in_front = fill(Bitboard::rank(king.rank()), us);
        let middle = king.file().clamp(1, 6);
        for file in middle - 1..middle + 2 {
            for (term, pawns) in [(PAWN_SHELTER, self.ours(Pawn)), (PAWN_STORM, self.theirs(Pawn))]
            {
                let pawns = pawns & in_front & Bitboard::file(file);
                let nearest = us.fold(pawns.first(), pawns.last());
                let distance = nearest.map_or(5, |pawn| pawn.rank().abs_diff(king.rank()).min(4));
                self.add(term + usize::from(distance));
            }
        }
    }

    /// The terms that depend on what both sides attack.
    #[inline(always)]
    fn relations(&mut self, ours: &Control, theirs: &Control) {
        self.passed_pawns(ours, theirs);
        self.threats(ours, theirs);

        let (king, occupied) = (self.position.king(!self.us), self.position.occupied());
        let weak = theirs.of(King) & !theirs.twice;
        self.add_for_each(KING_WEAK_SQUARE, weak & ours.all);
        let safe = !self.position.by_color(self.us) & (!theirs.all | weak & ours.twice);
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let checks = [attacks::knight(king), diagonal, straight, diagonal | straight];
        for (index, squares) in checks.into_iter().enumerate() {
            if (squares & safe & ours.by_role[index + 1]).any() {
                self.add(SAFE_CHECK + index);
            }
        }
    }

    #[inline(always)]
    fn passed_pawns(&mut self, ours: &Control, theirs: &Control) {
        let (position, us) = (self.position, self.us);
        let stopped = fill(self.theirs(Pawn).forward(!us), !us);
        let behind_ours = fill(self.ours(Pawn).forward(!us), !us);
        for pawn in self.ours(Pawn) & !(stopped | stopped.west() | stopped.east() | behind_ours) {
            let rank = self.rank(pawn);
            self.add(PASSED_PAWN + rank);
            let path = fill(Bitboard::from(pawn).forward(us), us);
            let next = Square::at(pawn.file(), us.fold(pawn.rank() + 1, pawn.rank() - 1));
            if position.occupied().contains(next) {
                self.add(BLOCKED_PASSER + rank);
            } else if (path & (theirs.all & !ours.all | position.by_color(!us))).is_empty() {
                self.add(FREE_PASSER + rank);
            }
            if rank >= 3 {
                self.add(PASSER_OWN_KING + endgame::distance(position.king(us), next));
                self.add(PASSER_ENEMY_KING + endgame::distance(position.king(!us), next));
            }
            if position.by_color(!us) == self.theirs(Pawn) | self.theirs(King) {
                let queening = Square::at(pawn.file(), (!us).back_rank());
                let steps = (7 - rank).min(5) + usize::from(position.turn() != us);
                if steps < endgame::distance(position.king(!us), queening) {
                    self.add(UNSTOPPABLE_PASSER);
                }
            }
        }
    }

    #[inline(always)]
    fn threats(&mut self, ours: &Control, theirs: &Control) {
        let (position, us) = (self.position, self.us);
        let to_move = usize::from(position.turn() == us);
        let victims = position.by_color(!us) ^ self.theirs(King);
        let officers = victims ^ self.theirs(Pawn);
        let loose = victims & !theirs.of(Pawn) | officers;
        for (term, attacked) in [
            (PAWN_THREAT, officers & ours.of(Pawn)),
            (MINOR_THREAT, loose & (ours.of(Knight) | ours.of(Bishop))),
            (ROOK_THREAT, loose & ours.of(Rook)),
        ] {
            for square in attacked {
                self.add(term + 5 * to_move + position.role_on_occupied(square).index());
            }
        }
        self.add_for_each(UNDEFENDED_VICTIM + to_move, victims & ours.all & !theirs.all);
        let pushes = self.ours(Pawn).forward(us) & !position.occupied() & !theirs.of(Pawn);
        let safe_pushes = pushes & (ours.all | !theirs.all);
        self.add_for_each(PAWN_PUSH_THREAT, attacks::pawns(us, safe_pushes) & officers);
    }
}

/// The squares, and all those in front of them as `color` sees it.
#[inline(always)]
fn fill(squares: Bitboard, color: Color) -> Bitboard {
    let mut set = squares.0;
    set |= color.fold(set << 8, set >> 8);
    set |= color.fold(set << 16, set >> 16);
    Bitboard(set | color.fold(set << 32, set >> 32))
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::chess::{Piece, Setup};

    #[test]
    fn swapping_the_colours_keeps_the_value() {
        let (weights, mut random) = (Weights::tuned(), crate::random::seeded(3));
        for number in 0..30 {
            let mut position = Position::chess960(number * 31).unwrap();
            for _ in 0..250 {
                let Some(&m) = position.legal_moves().choose(&mut random) else { break };
                position = position.after(m);
                let mut swapped = Setup { turn: !position.turn(), ..Setup::empty() };
                for square in position.occupied() {
                    let Piece { color, role } = position.piece_at(square).unwrap();
                    swapped.board[square.index() ^ 56] = Some(Piece::new(!color, role));
                }
                let swapped = swapped.validate().unwrap();
                assert_eq!(
                    evaluate(&position, &weights),
                    evaluate(&swapped, &weights),
                    "{position}"
                );
            }
        }
    }
}
