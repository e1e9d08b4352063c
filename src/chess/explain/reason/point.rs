//! What a reason says, as data from which each language makes its sentences.

use crate::chess::explain::captures::worth;
use crate::chess::{Color, Position, Role, Square};

/// How the judged move stands to the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Allows,
    /// The opponent was already threatening it.
    Ignores,
    Misses,
    Achieves,
}

impl Voice {
    /// The index in a line of the first move by the side that profits.
    pub fn first_ply(self) -> usize {
        usize::from(matches!(self, Self::Allows | Self::Ignores))
    }
}

/// A piece or a pawn, where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub role: Role,
    pub square: Square,
}

impl Man {
    pub(super) fn on(position: &Position, square: Square) -> Option<Self> {
        Some(Self { role: position.role_at(square)?, square })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// In so many moves, or in too many to be worth counting.
    Mate(Option<usize>),
    BackRankMate(usize),
    /// It can simply be taken where it stands.
    Hanging(Man),
    /// The judged move puts it where it is taken.
    PutInReach(Man),
    /// The judged move takes its guard away, or uncovers it.
    Unguarded(Man),
    Fork(Man, Man),
    /// The piece in front, and the one behind.
    Pin(Man, Man),
    /// The pin was there already.
    UsesPin(Man, Man),
    Skewer(Man, Man),
    /// The target of the piece that is uncovered.
    Discovery(Man),
    Trapped(Man),
    Promotion,
    /// The judged move starts captures on this square that end badly.
    Miscount(Square),
    Recapture(Square),
    /// Nothing but the reason's [`Gain`].
    Material,
    Stalemate,
    PerpetualCheck,
    StopsMate,
    Saves(Man),
    /// A new threat to take it, in a line that goes on to win material.
    Attacks(Man),
    ThreatensMate,
    /// Checks drive the king about.
    KingAttack,
    /// The pawns in front of the king go.
    Shelter,
    CastlingLost,
    Castles,
    NewPassedPawn(Square),
    /// The passed pawn on this square runs.
    PassedPawnRuns(Square),
    /// The pieces come off, and the side that profits wins the ending.
    PawnEnding,
    /// Doubled and isolated, on this square's file.
    DoubledPawns(Square),
    /// A knight settles on this square, from which no pawn can drive it.
    Outpost(Square),
    SeventhRank,
    /// The side that is ahead in material gets the queens off.
    QueenTrade,
}

/// The material that changes hands, as the side that profits sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    /// By [`Role::index`], how many more are won than given.
    pub(super) counts: [i32; 5],
    /// It is counted from the position after so many plies: 1 if the first move only takes back.
    pub from: usize,
    /// If not, the loser has other ways to pay, and a sentence says only that material is won.
    pub is_exact: bool,
}

impl Gain {
    pub(super) fn between(start: &Position, end: &Position, side: Color, from: usize) -> Self {
        let lead = |position: &Position, role| {
            position.pieces(side, role).len() as i32 - position.pieces(!side, role).len() as i32
        };
        let mut counts = [0; 5];
        for (count, role) in counts.iter_mut().zip(Role::ALL) {
            *count = lead(end, role) - lead(start, role);
        }
        // A bishop for a knight is an even trade, and only clutters the sentence.
        let [_, knights, bishops, ..] = &mut counts;
        while *knights * *bishops < 0 {
            *knights -= knights.signum();
            *bishops -= bishops.signum();
        }
        Self { counts, from, is_exact: true }
    }

    pub fn pawns(self) -> i32 {
        Role::ALL.into_iter().zip(self.counts).map(|(role, count)| worth(role) * count).sum()
    }

    /// The pawns' worth that a sentence promises.
    pub fn claimed(self) -> i32 {
        if self.is_exact { self.pawns() } else { 1 }
    }

    /// The most valuable first.
    pub fn won(self) -> Vec<(Role, u32)> {
        self.with_sign(1)
    }

    pub fn given(self) -> Vec<(Role, u32)> {
        self.with_sign(-1)
    }

    fn with_sign(self, sign: i32) -> Vec<(Role, u32)> {
        let all = Role::ALL.into_iter().zip(self.counts).rev();
        all.filter(|it| it.1 * sign > 0).map(|(role, count)| (role, count.unsigned_abs())).collect()
    }
}
