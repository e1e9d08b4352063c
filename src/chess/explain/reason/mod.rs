//! Why a move is bad or good, read from the engine's lines. It claims only what they bear out.

mod choice;
mod english;
mod point;
mod strategy;
#[cfg(test)]
pub mod tests;
mod threat;
mod variation;
mod winnings;

use serde::{Deserialize, Serialize};

pub use point::{Gain, Man, Point, Voice};

use super::Motif;
use super::captures::worth;
use crate::chess::game::{Brush, Score, Shape};
use crate::chess::notation::San;
use crate::chess::{Move, Position, Role, Square};

/// What is known of a move. Both lines start in `before`, and the scores are the mover's.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub before: &'a Position,
    /// The opponent's last move, and the position in which it was made.
    pub previous: Option<(Position, Move)>,
    pub played: &'a [Move],
    /// It may be empty.
    pub best: &'a [Move],
    pub played_score: Option<Score>,
    pub best_score: Option<Score>,
}

/// The kind of a reason, by which mistakes are grouped. Reviews store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Tactic(Motif),
    /// Material changes hands, by no tactic that has a name.
    Material,
    Stalemate,
    PerpetualCheck,
    KingSafety,
    PassedPawn,
    PawnEnding,
    PawnStructure,
    PieceActivity,
    QueenTrade,
}

impl Cause {
    pub fn motif(self) -> Option<Motif> {
        match self {
            Self::Tactic(motif) => Some(motif),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub cause: Cause,
    /// Whether it tells what the best move would have done. `line` then starts with that move.
    pub is_missed: bool,
    /// The played or the best move, and as many more as show the point. It is never empty.
    pub line: Vec<Move>,
    pub voice: Voice,
    pub point: Point,
    pub gain: Option<Gain>,
    /// The tactics in the line. The one that the sentence names is first.
    pub motifs: Vec<Motif>,
    /// The move that is judged.
    played: Move,
    /// The index in `line` of the move that makes the point.
    key: usize,
    /// Arrows and circles that picture the point, each with the plies of `line` played by then.
    marks: Vec<(usize, Square, Square)>,
}

impl Reason {
    /// The main thing that the played move allows or misses, if the lines show one.
    pub fn of_mistake(evidence: &Evidence) -> Option<Self> {
        choice::of_mistake(evidence)
    }

    /// What a right answer or an only move achieves, if its line shows it.
    pub fn of_good_move(
        before: &Position,
        previous: Option<(Position, Move)>,
        line: &[Move],
        score: Option<Score>,
    ) -> Option<Self> {
        choice::of_good_move(before, previous, line, score)
    }

    /// `line` must not be empty. Its first move is the one judged, until [`Self::instead_of`].
    fn new(cause: Cause, voice: Voice, point: Point, line: &[Move]) -> Self {
        Self {
            cause,
            is_missed: false,
            line: line.to_vec(),
            voice,
            point,
            gain: None,
            motifs: cause.motif().into_iter().collect(),
            played: line[0],
            key: voice.first_ply().min(line.len() - 1),
            marks: Vec::new(),
        }
    }

    /// Turns what the best move achieves into what `played` misses.
    fn instead_of(self, played: Move) -> Self {
        Self { is_missed: true, voice: Voice::Misses, played, ..self }
    }

    fn circling(mut self, plies_shown: usize, square: Square) -> Self {
        self.marks.push((plies_shown, square, square));
        self
    }

    /// The move that is judged, in standard letters.
    pub fn played(&self, before: &Position) -> String {
        San::new(before, self.played).to_string()
    }

    /// The moves that lead to the point, in standard letters: the opponent's reply or the better
    /// move, and any that follow it up to the blow.
    pub fn quoted(&self, before: &Position) -> String {
        let (mut position, mut moves) = (*before, Vec::new());
        for (ply, &played) in self.line[..=self.key].iter().enumerate() {
            if ply >= self.voice.first_ply() {
                moves.push(San::new(&position, played).to_string());
            }
            position = position.after(played);
        }
        moves.join(" ")
    }

    /// The gain, unless the point's own sentence tells it.
    pub fn untold_gain(&self) -> Option<Gain> {
        self.gain.filter(|gain| match self.point {
            _ if !gain.is_exact => false,
            // Beside a piece, a pawn more or less is not worth a sentence.
            Point::Hanging(man) | Point::PutInReach(man) | Point::Unguarded(man) => {
                (gain.pawns() - worth(man.role)).abs() > i32::from(man.role != Role::Pawn)
            }
            Point::Promotion | Point::Miscount(_) | Point::Recapture(_) => false,
            Point::Material => false,
            _ => true,
        })
    }

    /// The arrows and circles for the position after so many plies of `line`. The next move is
    /// red if it punishes the mover, green if it serves the mover, and blue if it only answers.
    pub fn shapes(&self, plies_shown: usize) -> Vec<Shape> {
        let first = self.voice.first_ply();
        let brush = match (plies_shown % 2 == first, first) {
            (true, 0) => Brush::Green,
            (true, _) => Brush::Red,
            (false, _) => Brush::Blue,
        };
        let next = self.line.get(plies_shown).filter(|next| !next.is_null());
        let mut shapes =
            Vec::from_iter(next.map(|it| Shape { brush, from: it.from(), to: it.to() }));
        for &(plies, from, to) in &self.marks {
            if plies == plies_shown && !shapes.iter().any(|it| (it.from, it.to) == (from, to)) {
                shapes.push(Shape { brush: Brush::Yellow, from, to });
            }
        }
        shapes
    }
}
