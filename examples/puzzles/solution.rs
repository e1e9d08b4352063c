//! The line of a puzzle: it goes on for as long as the solver has exactly one good move.

use cubemate::chess::engine::{Engine, Limits, Line, Search};
use cubemate::chess::mining::after;
use cubemate::chess::{Color, Move, Position, Role};

/// What each of the solver's moves is searched for before a puzzle counts as proved.
pub const PROOF_NODES: u64 = 200_000;
const MOST_PLIES: usize = 9;
/// In pawns, what a line that does not mate must have won by its end.
const LEAST_GAIN: i32 = 2;

/// What makes a move the only win, in centipawns.
#[derive(Clone, Copy)]
pub struct Bar {
    /// The least that the solver's move must be worth.
    winning: i32,
    /// The most that the next best may be worth, beside a win and beside a mate.
    next_best: i32,
    next_best_to_mate: i32,
}

impl Bar {
    pub const PUZZLE: Self = Self { winning: 250, next_best: 70, next_best_to_mate: 300 };
    /// No puzzle, but a position that differs a little may be one.
    pub const NEAR_MISS: Self = Self { winning: 150, next_best: 320, next_best_to_mate: 550 };
    const LEAST_GAP: i32 = 180;

    fn is_cleared(self, best: &Line, next: &Line) -> bool {
        let most = if best.mate().is_some() { self.next_best_to_mate } else { self.next_best };
        best.centipawns() >= self.winning
            && next.centipawns() <= most.min(best.centipawns() - Self::LEAST_GAP)
    }
}

pub struct Solution {
    /// It starts and ends with the solver's move.
    pub line: Vec<Move>,
    /// Every move clears [`Bar::PUZZLE`].
    pub is_puzzle: bool,
}

pub fn best_lines(engine: &mut Engine, position: Position, lines: usize, nodes: u64) -> Vec<Line> {
    let mut limits = Limits::nodes(nodes);
    limits.lines = lines;
    let mut search = Search::new(position, &[], limits);
    engine.finish(&mut search);
    search.lines().to_vec()
}

/// A side's lead in pawns.
fn material(position: &Position, color: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    let lead = |role: Role| count(color, role) - count(!color, role);
    Role::ALL.iter().map(|&role| [1, 3, 3, 5, 9, 0][role.index()] * lead(role)).sum()
}

impl Solution {
    pub fn find(engine: &mut Engine, start: Position, nodes: u64, bar: Bar) -> Option<Self> {
        let (mut line, mut position) = (Vec::new(), start);
        let (mut is_puzzle, mut is_mating) = (true, false);
        while line.len() < MOST_PLIES {
            let [best, next] = best_lines(engine, position, 2, nodes).try_into().ok()?;
            bar.is_cleared(&best, &next).then_some(())?;
            is_puzzle &= Bar::PUZZLE.is_cleared(&best, &next);
            is_mating |= line.is_empty() && best.mate().is_some();
            line.push(best.moves()[0]);
            position = after(&position, best.moves()[0]);
            if position.is_checkmate() {
                return Some(Self { line, is_puzzle });
            }
            let reply = match best.moves().get(1) {
                Some(&reply) => reply,
                None => best_lines(engine, position, 1, nodes / 4).pop()?.moves()[0],
            };
            position = after(&position, reply);
            let gain = material(&position, start.turn()) - material(&start, start.turn());
            if !is_mating && gain >= LEAST_GAIN {
                return Some(Self { line, is_puzzle });
            }
            line.push(reply);
            // A later mate in one needs no search, and may have rivals, since any mate counts.
            let mates = |&it: &Move| after(&position, it).is_checkmate();
            if let Some(mate) = position.legal_moves().into_iter().find(mates) {
                line.push(mate);
                return Some(Self { line, is_puzzle });
            }
        }
        None
    }
}
