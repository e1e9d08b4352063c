//! What a player would count in a position. The engine and the tuner run the same code.
//!
//! Everything is inlined, so that the sums stay in registers.

mod king;
mod list;
mod pawns;
mod pieces;
mod threats;

pub use list::TERMS;

use arrayvec::ArrayVec;

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// Is told how often each term applies to one side.
pub trait Tally: Copy {
    fn add(&mut self, term: usize, times: usize);
}

/// Counts for White and for Black. Returns White's lead in material, at its textbook worth.
#[inline(always)]
pub fn count<T: Tally>(position: &Position, tallies: &mut [T; 2]) -> i32 {
    let mut controls = [Control::new(), Control::new()];
    for (us, (tally, control)) in Color::ALL.into_iter().zip(tallies.iter_mut().zip(&mut controls))
    {
        let mut side = Side { position, us, tally: *tally };
        side.pawn_structure();
        side.pieces(control);
        *tally = side.tally;
    }
    for (us, tally) in Color::ALL.into_iter().zip(tallies) {
        let (ours, theirs) = (&controls[us.index()], &controls[(!us).index()]);
        let mut side = Side { position, us, tally: *tally };
        side.freedom(ours, theirs);
        side.passed_pawns(ours, theirs);
        side.king_attack(ours, theirs);
        side.threats(ours, theirs);
        *tally = side.tally;
    }
    controls[0].material - controls[1].material
}

/// What one side has, and the squares that it attacks.
struct Control {
    material: i32,
    by_role: [Bitboard; 6],
    all: Bitboard,
    twice: Bitboard,
    /// What each piece from knight to queen attacks. Any more than these go without [`list::FREEDOM`].
    reaches: ArrayVec<(Role, Bitboard), 8>,
}

impl Control {
    #[inline(always)]
    fn new() -> Self {
        let none = Bitboard::EMPTY;
        Self { material: 0, by_role: [none; 6], all: none, twice: none, reaches: ArrayVec::new() }
    }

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

/// Counts the terms of one side.
struct Side<'a, T> {
    position: &'a Position,
    us: Color,
    tally: T,
}

impl<T: Tally> Side<'_, T> {
    #[inline(always)]
    fn add(&mut self, term: usize) {
        self.tally.add(term, 1);
    }

    /// Without a branch, which would be hard to predict.
    #[inline(always)]
    fn add_if(&mut self, term: usize, applies: bool) {
        self.tally.add(term, applies.into());
    }

    #[inline(always)]
    fn add_for_each(&mut self, term: usize, squares: Bitboard) {
        self.tally.add(term, squares.len());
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
    fn enemy_half(&self) -> Bitboard {
        Bitboard(self.us.fold(!0 << 32, !0 >> 32))
    }

    #[inline(always)]
    fn enemy_king_zone(&self) -> Bitboard {
        let around = attacks::king(self.position.king(!self.us));
        around | around.forward(!self.us)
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
