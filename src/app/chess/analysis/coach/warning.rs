//! What is wrong with a move, where that is plain enough to ask a beginner about.

use crate::app::chess::analysis::question::Advice;
use crate::app::chess::reasons;
use crate::app::words::{self, t};
use crate::chess::explain::reason::{Evidence, Point, Reason};
use crate::chess::game::Shape;
use crate::chess::judgement::seen_by;
use crate::chess::{Move, Position, Role};

/// In pawns. A question about every pawn would leave no game to play.
const LEAST_LOSS: i32 = 2;
/// In moves.
const LONGEST_MATE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Danger {
    /// The reply takes this piece.
    Taken(Role),
    Material,
    Mate,
    MissedMate,
    Stalemate,
}

#[derive(Clone, Debug)]
pub struct Warning {
    danger: Danger,
    reason: Reason,
    before: Position,
}

impl Warning {
    /// Both lines start in `before`. Without a reason there is no warning, whatever the scores say.
    pub fn of(
        before: Position,
        previous: Option<(Position, Move)>,
        best: &Advice,
        played: &Advice,
    ) -> Option<Self> {
        let score = |line: &Advice| Some(seen_by(before.turn(), line.score));
        let evidence = Evidence {
            before: &before,
            previous,
            played: &played.moves,
            best: &best.moves,
            played_score: score(played),
            best_score: score(best),
        };
        let mut reason = Reason::of_mistake(&evidence)?;
        // Weak opponents offer something at most moves, and that must not hide what the move loses.
        if reason.is_missed && mate_in(&reason) != Some(1) {
            reason = Reason::of_mistake(&Evidence { best: &[], ..evidence })?;
        }
        Some(Self { danger: danger(&reason, &before)?, reason, before })
    }

    /// `Your queen can be taken. Take that back?`
    pub fn question(&self) -> String {
        let danger = match self.danger {
            Danger::Taken(role) => t!("opponent-warning-taken", role = role.name()),
            Danger::Material => t!("opponent-warning-material").into(),
            Danger::Mate => t!("opponent-warning-mate").into(),
            Danger::MissedMate => t!("opponent-warning-missed-mate").into(),
            Danger::Stalemate => t!("opponent-warning-stalemate").into(),
        };
        words::sentences([Some(danger), Some(t!("opponent-take-that-back").into())])
    }

    /// The review's sentence. A missed mate is left for the user to find.
    pub fn details(&self) -> Option<String> {
        (!self.reason.is_missed).then(|| reasons::sentence(&self.reason, &self.before))
    }

    /// For the position after the move.
    pub(super) fn shapes(&self) -> Vec<Shape> {
        if self.reason.is_missed { Vec::new() } else { self.reason.shapes(1) }
    }
}

fn mate_in(reason: &Reason) -> Option<usize> {
    match reason.point {
        Point::Mate(moves) => moves,
        Point::BackRankMate(moves) => Some(moves),
        _ => None,
    }
}

fn danger(reason: &Reason, before: &Position) -> Option<Danger> {
    if reason.is_missed {
        return (mate_in(reason) == Some(1)).then_some(Danger::MissedMate);
    } else if let Some(moves) = mate_in(reason) {
        return (moves <= LONGEST_MATE).then_some(Danger::Mate);
    }
    match (reason.point, &reason.line[..]) {
        (Point::Stalemate, _) => Some(Danger::Stalemate),
        _ if reason.gain?.pawns() < LEAST_LOSS => None,
        (
            Point::Hanging(_) | Point::PutInReach(_) | Point::Unguarded(_) | Point::Miscount(_),
            &[played, reply, ..],
        ) => before.after(played).captured(reply).map(Danger::Taken),
        _ => Some(Danger::Material),
    }
}
