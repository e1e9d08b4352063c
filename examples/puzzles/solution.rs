//! The line of a puzzle: it goes on for as long as the solver has exactly one good move.

use cubemate::chess::engine::{Engine, Limits, Line, Search};
use cubemate::chess::mining::after;
use cubemate::chess::{Color, Move, Position, Role};

/// What each of the solver's moves is searched for before a puzzle counts as proved.
pub const PROOF_NODES: u64 = 200_000;
const MOST_PLIES: usize = 9;
/// In pawns, what a line that does not mate must have won by its end.
const LEAST_GAIN: i32 = 2;

/// In centipawns, the least that the solver's move must be worth.
const WINNING: i32 = 250;
/// The most that the next best may be worth, beside a win and beside a mate.
const NEXT_BEST: i32 = 70;
const NEXT_BEST_TO_MATE: i32 = 300;

pub struct Solution {
    /// It starts and ends with the solver's move.
    pub line: Vec<Move>,
    /// In centipawns, by how much its least clear move is the only win. A puzzle has at least 0.
    pub margin: i32,
}

pub fn best_lines(engine: &mut Engine, position: Position, lines: usize, nodes: u64) -> Vec<Line> {
    let mut limits = Limits::nodes(nodes);
    limits.lines = lines;
    // Where a queen wins a rook mostly does too, and that is no other idea.
    limits.moves = position.legal_moves().to_vec();
    limits.moves.retain(|it| it.promotion().is_none_or(|role| role == Role::Queen));
    let mut search = Search::new(position, &[], limits);
    engine.finish(&mut search);
    search.lines().to_vec()
}

/// `None` if the two are so near that no shift of the position would make one the only win.
fn margin(best: &Line, next: &Line) -> Option<i32> {
    let most = if best.mate().is_some() { NEXT_BEST_TO_MATE } else { NEXT_BEST };
    let (above, below) = (best.centipawns() - WINNING, most - next.centipawns());
    (above + below >= 0).then_some(above.min(below))
}

/// A side's lead in pawns.
fn material(position: &Position, color: Color) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    let lead = |role: Role| count(color, role) - count(!color, role);
    Role::ALL.iter().map(|&role| [1, 3, 3, 5, 9, 0][role.index()] * lead(role)).sum()
}

impl Solution {
    pub fn find(
        engine: &mut Engine,
        start: Position,
        nodes: u64,
        least_margin: i32,
    ) -> Option<Self> {
        let (mut line, mut position) = (Vec::new(), start);
        let (mut least, mut is_mating) = (i32::MAX, false);
        while line.len() < MOST_PLIES {
            let [best, next] = best_lines(engine, position, 2, nodes).try_into().ok()?;
            least = margin(&best, &next).filter(|&it| it >= least_margin)?.min(least);
            is_mating |= line.is_empty() && best.mate().is_some();
            line.push(best.moves()[0]);
            position = after(&position, best.moves()[0]);
            if position.is_checkmate() {
                return Some(Self { line, margin: least });
            }
            let reply = match best.moves().get(1) {
                Some(&reply) => reply,
                None => best_lines(engine, position, 1, nodes / 4).pop()?.moves()[0],
            };
            position = after(&position, reply);
            let gain = material(&position, start.turn()) - material(&start, start.turn());
            if !is_mating && gain >= LEAST_GAIN {
                return Some(Self { line, margin: least });
            }
            line.push(reply);
            // A later mate in one needs no search, and may have rivals, since any mate counts.
            let mates = |&it: &Move| after(&position, it).is_checkmate();
            if let Some(mate) = position.legal_moves().into_iter().find(mates) {
                line.push(mate);
                return Some(Self { line, margin: least });
            }
        }
        None
    }
}
