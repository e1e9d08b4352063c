//! What draws people to a move, or puts them off it.

use crate::chess::Role;

/// The cues that a move shows, each with its amount. That is 1 unless the cue says otherwise.
pub type Cues = Vec<(Cue, f32)>;

/// Something about a move that bears on how often people play it.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Moves(Role),
    /// Its amount fades over the first moves of the game.
    MovesEarly(Role),
    /// Its amount grows as the pieces come off.
    MovesLate(Role),
    /// By the steps that it comes nearer to the centre.
    Centralises(Role),
    /// By the ranks that it gains.
    Advances(Role),
    Retreats,
    /// By the steps that it comes nearer to the enemy king.
    NearsKing,
    /// A knight or a bishop leaves its first rank.
    Develops,
    Castles,
    ForfeitsCastling,
    /// A pawn moves in front of its king while the enemy has a queen.
    LoosensKing,
    PushesPassedPawn,
    /// A pawn moves on a file that is so far from the nearer edge.
    PushesOnFile(u8),
    Promotes,
    Underpromotes,
    /// The piece made its side's last move too.
    MovesAgain,
    /// It goes back to where that move began.
    Returns,
    /// By the steps between its square and that of the opponent's last move.
    FarFromLastMove,

    Takes(Role),
    TakesLastMover,
    Recaptures,
    /// The exchange that it starts wins material.
    TakesFreely,
    /// By the squares that a capture crosses.
    TakesFromAfar,
    /// The exchange on its square loses material.
    StepsIntoDanger(Role),
    /// A pawn can take it there.
    StepsBeforePawn,
    /// A piece that could be won moves to a safe square.
    Escapes(Role),
    /// The piece that it flees from has just moved.
    AnswersLastMove,
    /// It newly attacks something that is unguarded or worth more.
    Threatens,
    ThreatensTwo,
    AttacksLastMover,
    Checks,
    Mates,

    /// These compare a move with the best one, by a search of so many plies.
    IsBest(u8),
    /// By the share of the point.
    LosesChances(u8),
    /// By the square root of that share, since people tell small losses apart more finely.
    LosesSomeChances(u8),
    /// By the logarithm of the centipawns, which still differ in a game that is decided.
    LosesGround(u8),
    /// By tens of pawns, at the greatest depth.
    LosesPawns,
    /// A review would call it one, at the greatest depth.
    Blunders,
}

/// What a player needs in order to notice a cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Faculty {
    /// Only a feeling for where pieces go.
    Habit,
    /// To see what attacks what.
    Sight,
    /// To think of the replies.
    Calculation,
}

impl Cue {
    pub(super) fn faculty(self) -> Faculty {
        match self {
            _ if self < Self::Takes(Role::Pawn) => Faculty::Habit,
            _ if self <= Self::Mates => Faculty::Sight,
            _ => Faculty::Calculation,
        }
    }
}
