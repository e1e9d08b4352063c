//! What the tables say of a position and its moves, with the fifty-move rule taken into account.

use std::cmp::{Ordering, Reverse};

use super::check_covered;
use super::tables::{Metric, Tables, Value};
use crate::chess::{Move, Position, Role, Square};

/// After so many plies without a capture or a pawn move, the weaker side claims a draw.
pub(super) const FIFTY_MOVES: u32 = 100;
/// No mate takes more than 86 plies, so after a capture in a line of this length the fifty moves
/// cannot matter, and the tables of that count are needed only for the first position.
const LINE_PLIES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        ["loss", "draw", "win"][self as usize]
    }

    /// For the other side.
    #[must_use]
    pub fn opposite(self) -> Self {
        [Self::Win, Self::Draw, Self::Loss][self as usize]
    }
}

/// The result of best play, for the side to move or for the side that makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    value: Value,
    /// The fifty moves would run out before the quickest mate, unless they are restarted. A draw is
    /// then due to that rule, and a win may take longer than [`Self::mate`] says.
    pub is_hurried: bool,
}

impl Verdict {
    pub fn outcome(self) -> Outcome {
        match self.value.cmp(&Value::DRAW) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        }
    }

    /// The winner's moves until mate, which are negative for a loss.
    pub fn mate(self) -> Option<i32> {
        let moves = i32::from(self.value.plies()?.div_ceil(2));
        Some(if self.outcome() == Outcome::Win { moves } else { -moves })
    }
}

/// Each gives `None` unless the position has been planned and its tables made.
impl Tables {
    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        let Some(&(_, mut best)) = self.ranked_moves(position)?.first() else {
            return self.verdict_on_arrival(position);
        };
        if best.outcome() == Outcome::Draw {
            best.is_hurried = self.value(position, Metric::Mate)? != Value::DRAW;
        }
        Some(best)
    }

    /// The best first: the quickest mate, the most natural draw, or the longest defence.
    pub fn ranked_moves(&self, position: &Position) -> Option<Vec<(Move, Verdict)>> {
        check_covered(position).ok()?;
        let judge = |played| Some((played, self.verdict_of_move(position, played)?));
        let mut moves: Vec<_> =
            position.legal_moves().into_iter().map(judge).collect::<Option<_>>()?;
        moves.sort_by_cached_key(|&(played, verdict)| {
            Reverse((verdict.value, !verdict.is_hurried, naturalness(position, played)))
        });
        Some(moves)
    }

    /// A move, and the best play after it.
    pub fn line(&self, position: &Position, first: Move) -> Option<Vec<Move>> {
        let (mut line, mut position) = (vec![first], position.after(first));
        while line.len() < LINE_PLIES
            && !position.is_insufficient_material()
            && position.halfmoves() < FIFTY_MOVES
            && let Some(&(best, _)) = self.ranked_moves(&position)?.first()
        {
            line.push(best);
            position = position.after(best);
        }
        Some(line)
    }

    fn verdict_of_move(&self, position: &Position, played: Move) -> Option<Verdict> {
        let after = self.verdict_on_arrival(&position.after(played))?;
        let value = after.value.before_move();
        if value < Value::DRAW && position.halfmoves() >= FIFTY_MOVES {
            // The mover claims the draw instead.
            return Some(Verdict { value: Value::DRAW, is_hurried: true });
        }
        Some(Verdict { value, ..after })
    }

    /// The side that has just moved could claim a draw too, if this was the fiftieth move.
    fn verdict_on_arrival(&self, position: &Position) -> Option<Verdict> {
        let left = FIFTY_MOVES.saturating_sub(position.halfmoves());
        let is_in_time = |value: Value| value.plies().is_none_or(|plies| u32::from(plies) <= left);
        let value = self.value(position, Metric::Mate)?;
        if is_in_time(value) {
            return Some(Verdict { value, is_hurried: false });
        }
        let restarts_in_time = is_in_time(self.value(position, Metric::Zeroing)?);
        Some(Verdict {
            value: if restarts_in_time { value } else { Value::DRAW },
            is_hurried: true,
        })
    }
}

/// Among moves of one value, people take what they can, leave nothing to be taken, make a queen,
/// and keep the king near the pawns or else the centre.
fn naturalness(position: &Position, played: Move) -> impl Ord + use<> {
    let after = position.after(played);
    let king = after.king(position.turn());
    let distance = |to: Square| {
        king.file().abs_diff(to.file()).pow(2) + king.rank().abs_diff(to.rank()).pow(2)
    };
    let pawns = after.by_role(Role::Pawn).into_iter().map(distance).min();
    let centre = distance(Square::D4) + distance(Square::E5);
    let promotion = played.promotion().map(Role::index);
    (played.is_capture(), !has_capture(&after), promotion, Reverse((pawns, centre)))
}

pub(super) fn has_capture(position: &Position) -> bool {
    position.legal_moves().iter().any(|it| it.is_capture())
}
