//! An engine's line with its positions, and the material that can be trusted in it.

use super::Gain;
use crate::chess::explain::captures::{lead, net};
use crate::chess::game::Score;
use crate::chess::{Color, Move, Position};

/// The moves beyond these were searched too little to mean anything.
const RELIABLE_PLIES: usize = 12;

pub struct Variation {
    pub moves: Vec<Move>,
    /// The position before each move, and the one after the last.
    pub positions: Vec<Position>,
    /// For the side that moves first.
    pub score: Option<Score>,
    /// The numbers of plies after which no exchange is under way.
    rests: Vec<usize>,
}

impl Variation {
    /// Takes the reliable part of `line`, as far as it is legal.
    pub fn new(start: &Position, line: &[Move], score: Option<Score>) -> Self {
        let mut positions = vec![*start];
        for (ply, &played) in line.iter().take(RELIABLE_PLIES).enumerate() {
            let Ok(next) = positions[ply].play(played) else { break };
            positions.push(next);
        }
        let moves = line[..positions.len() - 1].to_vec();
        let is_at_rest = |&plies: &usize| {
            let position = &positions[plies];
            let Some(&next) = moves.get(plies) else {
                return !position.is_check() && winning_capture(position).is_none();
            };
            let is_check_in_between = positions[plies + 1].is_check()
                && moves.get(plies + 2).is_none_or(|&it| changes_material(it));
            !position.is_check() && !changes_material(next) && !is_check_in_between
        };
        let rests = (1..=moves.len()).filter(is_at_rest).collect();
        Self { moves, positions, score, rests }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn mover(&self) -> Color {
        self.start().turn()
    }

    /// The position after so many plies, or the last one.
    pub fn after(&self, plies: usize) -> &Position {
        &self.positions[plies.min(self.moves.len())]
    }

    pub fn end(&self) -> &Position {
        self.after(RELIABLE_PLIES)
    }

    /// The first rest after at least so many plies, or else the end.
    pub fn rest_from(&self, plies: usize) -> usize {
        self.rests.iter().copied().find(|&rest| rest >= plies).unwrap_or(self.moves.len())
    }

    /// In how many of its own moves `side` mates.
    pub fn mate_by(&self, side: Color) -> Option<usize> {
        if self.end().is_checkmate() {
            return (self.end().turn() != side).then_some(self.moves.len().div_ceil(2));
        }
        match self.score? {
            Score::Mate(moves) if moves != 0 && (moves > 0) == (side == self.mover()) => {
                Some(moves.unsigned_abs() as usize)
            }
            _ => None,
        }
    }

    /// The score in centipawns, with a mate as a lead that no material equals.
    pub fn centipawns(&self) -> Option<i32> {
        const DECISIVE: i32 = 5000;
        self.score.map(|score| match score {
            Score::Centipawns(centipawns) => centipawns.clamp(-DECISIVE, DECISIVE),
            Score::Mate(moves) => moves.signum() * DECISIVE,
        })
    }

    /// The pawns' worth that `side` has won between two points of the line.
    pub fn won(&self, side: Color, from: usize, plies: usize) -> i32 {
        lead(self.after(plies), side) - lead(self.after(from), side)
    }

    /// What `side` has won at the last rest.
    pub fn outcome(&self, side: Color) -> i32 {
        self.rests.last().map_or(0, |&plies| self.won(side, 0, plies))
    }

    /// What `side` wins and keeps, and the plies that show it. Once something is won, only a piece
    /// on top of a pawn is worth further moves.
    pub fn gain(&self, side: Color, from: usize) -> Option<(Gain, usize)> {
        let mut found: Option<(i32, usize)> = None;
        for (index, &plies) in self.rests.iter().enumerate() {
            let here = self.won(side, from, plies);
            let kept = self.rests[index..].iter().map(|&it| self.won(side, from, it)).min()?;
            // A pawn may be given back from a piece, but a piece may not be on loan.
            let is_kept = kept > 0 && (kept == here || kept > 1 && kept + 1 == here);
            let is_more = found.is_none_or(|(earlier, _)| earlier < 3 && kept > 2 * earlier);
            if is_kept && is_more && self.is_within_sight(side, plies, here) {
                found = Some((here, plies));
            }
        }
        let (_, plies) = found?;
        let gain = Gain::between(self.after(from), self.after(plies), side, from);
        // With each move that takes nothing, the loser might have chosen to pay in another way.
        let is_choice =
            |&ply: &usize| self.positions[ply].turn() != side && !changes_material(self.moves[ply]);
        let is_exact = (1..plies).filter(is_choice).count() <= 1;
        (is_exact || gain.pawns() > 1).then_some((Gain { is_exact, ..gain }, plies))
    }

    /// A gain that takes long, or many quiet moves of the winner, is only one way in which the game
    /// may go. A pawn is sooner in doubt than a piece.
    fn is_within_sight(&self, side: Color, plies: usize, pawns: i32) -> bool {
        let first = usize::from(side != self.mover());
        let (most_plies, most_quiet) = if pawns > 1 { (10, 2) } else { (first + 4, 1) };
        let is_quiet = |&ply: &usize| {
            self.positions[ply].turn() == side
                && !changes_material(self.moves[ply])
                && !self.positions[ply].is_check()
                && !self.positions[ply + 1].is_check()
        };
        plies <= most_plies && (0..plies).filter(is_quiet).count() <= most_quiet
    }
}

fn changes_material(played: Move) -> bool {
    played.is_capture() || played.promotion().is_some()
}

/// The capture or promotion that nets the most for the side to move, with what it nets.
pub fn winning_capture(position: &Position) -> Option<(Move, i32)> {
    let captures = position.legal_moves().into_iter().filter(|&it| changes_material(it));
    captures.map(|it| (it, net(position, it))).filter(|it| it.1 > 0).max_by_key(|it| it.1)
}

pub fn mating_move(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&it| position.after(it).is_checkmate())
}
