//! The line of a puzzle: it goes on for as long as the solver has exactly one good move.

use cubemate::chess::engine::{Engine, Limits, Line, Search};
use cubemate::chess::{Color, Move, Position, Role};

/// In centipawns, the least that the solver's move must be worth.
pub const WINNING: i32 = 250;
/// The most that the next best may be worth, beside a win and beside a mate.
const NEXT_BEST: i32 = 70;
const NEXT_BEST_TO_MATE: i32 = 300;
/// The line is worked out three times. Most positions fail the first, and never cost the last.
const NODES: [u64; 3] = [4000, 30_000, 200_000];
const MOST_PLIES: usize = 9;
/// In pawns, what a line that does not mate must have won by its end.
const LEAST_GAIN: i32 = 2;

pub struct Solution {
    pub start: Position,
    /// It starts and ends with the solver's move.
    pub line: Vec<Move>,
    /// The position after each move.
    pub positions: Vec<Position>,
}

pub fn best_lines(engine: &mut Engine, position: Position, lines: usize, nodes: u64) -> Vec<Line> {
    let mut limits = Limits::nodes(nodes);
    limits.lines = lines;
    let mut search = Search::new(position, &[], limits);
    engine.finish(&mut search);
    search.lines().to_vec()
}

/// The best line, if it wins and no other does. A later mate in one may have rivals, since any
/// mate counts.
fn only_win(engine: &mut Engine, position: Position, is_first: bool, nodes: u64) -> Option<Line> {
    let [best, next] = best_lines(engine, position, 2, nodes).try_into().ok()?;
    let most = if best.mate().is_some() { NEXT_BEST_TO_MATE } else { NEXT_BEST };
    let is_alone = next.centipawns() <= most || !is_first && best.mate() == Some(1);
    (best.centipawns() >= WINNING && is_alone).then_some(best)
}

/// Picking up a piece that was left hanging is no puzzle.
fn takes_for_free(position: &Position, line: &[Move]) -> bool {
    let end = line.iter().take(2).try_fold(*position, |it, &played| it.play(played));
    end.is_ok_and(|end| material(&end, position.turn()) > material(position, position.turn()) + 1)
}

/// In pawns.
pub fn worth(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 0][role.index()]
}

/// A side's lead in pawns.
pub fn material(position: &Position, color: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    Role::ALL.iter().map(|&role| worth(role) * (count(color, role) - count(!color, role))).sum()
}

impl Solution {
    /// `is_wanted` is asked after each working out, so that an unwanted one costs little.
    pub fn find(
        engine: &mut Engine,
        start: Position,
        is_wanted: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        NODES.into_iter().try_fold(None, |_, nodes| {
            Self::at(engine, start, nodes).filter(&is_wanted).map(Some)
        })?
    }

    fn at(engine: &mut Engine, start: Position, nodes: u64) -> Option<Self> {
        let mut solution = Self { start, line: Vec::new(), positions: Vec::new() };
        let mut best = only_win(engine, start, true, nodes)?;
        let is_mating = best.mate().is_some();
        if !is_mating && takes_for_free(&start, best.moves()) {
            return None;
        }
        loop {
            solution.push(best.moves()[0])?;
            if solution.end().is_checkmate() {
                return Some(solution);
            }
            solution.push(*best.moves().get(1)?)?;
            let gain = material(solution.end(), start.turn()) - material(&start, start.turn());
            if !is_mating && solution.line.len() > 2 && gain >= LEAST_GAIN {
                solution.line.pop();
                solution.positions.pop();
                return Some(solution);
            }
            best = only_win(engine, *solution.end(), false, nodes)
                .filter(|_| solution.line.len() < MOST_PLIES)?;
        }
    }

    fn push(&mut self, played: Move) -> Option<()> {
        self.positions.push(self.end().play(played).ok()?);
        self.line.push(played);
        Some(())
    }

    pub fn end(&self) -> &Position {
        self.positions.last().unwrap_or(&self.start)
    }

    pub fn solver_moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// Mate in one, in two or in more, or a win of material, from 0 to 3.
    pub fn kind(&self) -> usize {
        if self.end().is_checkmate() { self.solver_moves().min(3) - 1 } else { 3 }
    }
}
