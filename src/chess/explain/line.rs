//! A line with every position in it, in which a piece can be followed to its capture.

use super::captures::{gain_on, lead, taken};
use super::{Motif, Tactic};
use crate::chess::{Color, Move, Position, Square};

/// The punisher plays the even plies.
pub struct Line {
    /// The position before the mistake, or the first one if the mistake is not known.
    pub origin: Position,
    pub moves: Vec<Move>,
    /// The position before each move, and the one after the last.
    pub positions: Vec<Position>,
    pub us: Color,
    /// The punisher's lead at the end, once the last move is answered on its square.
    final_lead: i32,
}

/// A tactic, and the worth of what it wins. A discovered check has the king's.
pub struct Win {
    pub tactic: Tactic,
    pub prize: i32,
}

impl Win {
    /// A tactic that shows once the move at `ply` is played.
    pub fn after(ply: usize, motif: Motif, by: Square, targets: Vec<Square>, prize: i32) -> Self {
        Self { tactic: Tactic { motif, ply, seen_after: ply + 1, by, targets }, prize }
    }

    /// A tactic that is the move at `ply` itself.
    pub fn by_move(ply: usize, motif: Motif, played: Move, prize: i32) -> Self {
        let (by, targets) = (played.from(), vec![played.to()]);
        Self { tactic: Tactic { motif, ply, seen_after: ply, by, targets }, prize }
    }
}

impl Line {
    /// Takes `moves` as far as they are legal.
    pub fn new(origin: &Position, start: &Position, moves: &[Move]) -> Self {
        let (us, mut end, mut positions) = (start.turn(), *start, vec![*start]);
        for &played in moves {
            if !end.is_legal(played) {
                break;
            }
            end = end.after(played);
            positions.push(end);
        }
        let moves = moves[..positions.len() - 1].to_vec();
        let recapture = moves.last().map_or(0, |last| gain_on(&end, last.to()));
        let final_lead = lead(&end, us) + if end.turn() == us { recapture } else { -recapture };
        Self { origin: *origin, moves, positions, us, final_lead }
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn own_plies(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.moves.len()).step_by(2)
    }

    pub fn is_mate(&self) -> bool {
        self.end().turn() != self.us && self.end().is_checkmate()
    }

    /// The material that the punisher nets from the move at `ply` to the end.
    pub fn gain_from(&self, ply: usize) -> i32 {
        self.final_lead - lead(&self.positions[ply], self.us)
    }

    /// The material that the mistake costs in all.
    pub fn profit(&self) -> i32 {
        self.final_lead - lead(&self.origin, self.us)
    }

    /// Whether the moves from `ply` on mate or win material.
    pub fn pays_from(&self, ply: usize) -> bool {
        self.gain_from(ply) > 0 || self.is_mate()
    }

    /// Whether the moves from `ply` on win material, and no mate makes that beside the point.
    pub fn wins_material_from(&self, ply: usize) -> bool {
        self.gain_from(ply) > 0 && !self.is_mate()
    }

    /// Whether a prize is large enough to be the point of the line. A pawn is so only where the
    /// line wins nothing else.
    pub fn is_point(&self, prize: i32) -> bool {
        prize > 1 || prize == 1 && self.gain_from(0) == 1 && self.profit() == 1 && !self.is_mate()
    }

    /// The worth of the defender that captures at `ply`, if it is taken back at once and at a loss.
    pub fn ransom(&self, ply: usize) -> Option<i32> {
        let is_retaken = self.moves.get(ply + 1)?.to() == self.moves[ply].to();
        is_retaken.then(|| self.taken_at(ply + 1)).filter(|&paid| paid > self.taken_at(ply))
    }

    /// What the mistake itself took.
    pub fn owed(&self) -> i32 {
        self.gain_from(0) - self.profit()
    }

    /// The ply that captures the piece which stands on `square` before the move at `ply`,
    /// wherever it has gone by then.
    pub fn capture_of(&self, mut square: Square, ply: usize) -> Option<usize> {
        for (ply, played) in self.moves.iter().enumerate().skip(ply) {
            if played.from() == square {
                square = played.to();
            } else if played.is_capture() && played.to() == square {
                return Some(ply);
            } else if self.positions[ply + 1].role_at(square).is_none() {
                // A rook has castled, or a pawn was taken in passing.
                return None;
            }
        }
        None
    }

    /// The ply, from `ply` on, at which the piece on `square` moves or is captured.
    pub fn next_event(&self, square: Square, ply: usize) -> Option<usize> {
        let touches = |played: &Move| played.from() == square || played.to() == square;
        self.moves.iter().skip(ply).position(touches).map(|later| ply + later)
    }

    /// The ply, from `ply` on, at which the piece on `square` captures with its next move.
    pub fn next_capture_by(&self, square: Square, ply: usize) -> Option<usize> {
        let next = self.next_event(square, ply)?;
        (self.moves[next].from() == square && self.moves[next].is_capture()).then_some(next)
    }

    /// What the move at `ply` takes.
    pub fn taken_at(&self, ply: usize) -> i32 {
        taken(&self.positions[ply], self.moves[ply])
    }
}
