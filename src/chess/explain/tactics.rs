//! Which tactics a line holds, and in which order to name them.

use super::line::{Line, Win};
use super::{Motif, Tactic, alignment, double_attack, finish, lost_piece};
use crate::chess::{Move, Position};

/// Each looks at one of the punisher's moves. Of two that win as much by the same move, the
/// earlier is named first.
const RULES: [fn(&Line, usize) -> Option<Win>; 10] = [
    finish::back_rank_mate,
    finish::mate,
    lost_piece::hanging_piece,
    double_attack::fork,
    double_attack::discovered_attack,
    alignment::skewer,
    alignment::pin,
    lost_piece::trapped_piece,
    finish::promotion,
    lost_piece::exchange,
];

/// The tactics by which `line` punishes `mistake`, which was made in `before`. Each motif comes
/// once, and the most telling first. The line is read as far as it is legal.
pub fn tactics(before: &Position, mistake: Move, line: &[Move]) -> Vec<Tactic> {
    punishment(before, mistake, line).map(|line| find(&line)).unwrap_or_default()
}

/// [`tactics`] where the move before is not known, so that a recapture looks like a gain.
pub fn tactics_from(start: &Position, line: &[Move]) -> Vec<Tactic> {
    find(&Line::new(start, start, line))
}

pub(super) fn punishment(before: &Position, mistake: Move, line: &[Move]) -> Option<Line> {
    let start = before.play(mistake).ok()?;
    Some(Line::new(before, &start, line))
}

pub(super) fn find(line: &Line) -> Vec<Tactic> {
    let mut wins = Vec::new();
    for ply in line.own_plies() {
        wins.extend(RULES.iter().filter_map(|rule| rule(line, ply)));
    }
    let mut tactics = Vec::new();
    while let Some(first) = wins.iter().min_by_key(|win| precedence(win)) {
        let tactic = first.tactic.clone();
        wins.retain(|win| win.tactic.motif != tactic.motif);
        tactics.push(tactic);
    }
    tactics
}

/// Mate outweighs the means to it, a pin that takes nothing itself only helps, and the exchange is
/// only a result. Of the rest, the earlier blow is the one that was overlooked, and of two in one
/// move, the greater.
fn precedence(win: &Win) -> (u8, usize, i32) {
    let class = match win.tactic.motif {
        Motif::BackRankMate | Motif::Mate => 0,
        Motif::Pin if win.prize == 0 => 2,
        Motif::Exchange => 3,
        _ => 1,
    };
    (class, win.tactic.ply, -win.prize)
}
