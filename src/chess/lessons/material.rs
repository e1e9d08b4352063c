//! Counting material as a beginner is taught to, once the captures are over.

use crate::chess::explain::captures::{lead, worth};
use crate::chess::{Move, Position};

/// More than any material.
const MATE: i32 = 1000;
/// Checks that answer checks could go on for ever.
const LONGEST_EXCHANGE: u32 = 8;

/// The best of these moves for the side to move, and its lead once the captures are over. Of equal
/// moves it takes the one that captures most at once.
pub fn best_of(position: &Position, moves: impl Iterator<Item = Move>) -> Option<(Move, i32)> {
    let valued = moves.map(|it| (it, -settled(&position.after(it), -MATE, MATE, LONGEST_EXCHANGE)));
    valued.max_by_key(|&(it, lead)| {
        (lead, position.after(it).is_checkmate(), position.captured(it).map(worth))
    })
}

/// Whether a lead from [`best_of`] stands for a mate.
pub fn is_mate(lead: i32) -> bool {
    lead.abs() == MATE
}

fn settled(position: &Position, mut least: i32, most: i32, plies: u32) -> i32 {
    let (moves, is_check) = (position.legal_moves(), position.is_check());
    if moves.is_empty() {
        return if is_check { -MATE } else { 0 };
    }
    let standing = lead(position, position.turn());
    if plies == 0 {
        return standing;
    }
    if !is_check {
        least = least.max(standing);
    }
    for &it in moves.iter().filter(|it| is_check || it.is_capture() || it.promotion().is_some()) {
        if least >= most {
            break;
        }
        least = least.max(-settled(&position.after(it), -most, -least, plies - 1));
    }
    least
}
