//! Forks and discovered attacks: one move makes two threats, and only one can be met.

use super::Motif;
use super::captures::{reach, threatens, worth_at};
use super::line::{Line, Win};
use crate::chess::{Bitboard, Position, Role, Square, attacks};

/// The piece that moves threatens two at once. Then one of them falls, or the defender gives up
/// something greater for the forking piece.
pub fn fork(line: &Line, ply: usize) -> Option<Win> {
    let (after, by) = (&line.positions[ply + 1], line.moves[ply].to());
    let targets = threatened(line, after, by);
    if !targets.has_several() || !line.pays_from(ply) {
        return None;
    }
    let prize = if line.moves.get(ply + 1)?.to() == by {
        line.ransom(ply + 1)?
    } else {
        let captures = targets.into_iter().filter_map(|target| line.capture_of(target, ply + 1));
        captures.filter(|&it| line.gain_from(it) > 0).map(|it| line.taken_at(it)).max()?
    };
    Some(Win::after(ply, Motif::Fork, by, by_worth(after, targets), prize))
}

/// The move opens the line of a bishop, rook or queen. That piece checks, or captures along the
/// line, or saving its target leaves the piece that moved free to take another.
pub fn discovered_attack(line: &Line, ply: usize) -> Option<Win> {
    let (before, after, played) = (&line.positions[ply], &line.positions[ply + 1], line.moves[ply]);
    let unmoved = before.by_color(line.us) & after.by_color(line.us);
    let wins = unmoved.into_iter().filter_map(|by| {
        let opened = reach(after, by) & !reach(before, by);
        let target = (opened & after.by_color(!line.us)).first()?;
        if !attacks::between(by, target).contains(played.from()) {
            return None;
        }
        let prize = if target == after.king(!line.us) {
            worth_at(after, target)
        } else {
            let capture = capture_along(line, ply, by, target)
                .or_else(|| capture_by_mover(line, ply, by, target))?;
            let prize = line.taken_at(capture);
            let matters = line.positions[capture + 1].is_checkmate() || line.is_point(prize);
            (matters && line.pays_from(ply)).then_some(prize)?
        };
        Some(Win::after(ply, Motif::DiscoveredAttack, by, vec![target], prize))
    });
    wins.max_by_key(|win| win.prize)
}

/// The ply at which the uncovered piece takes its target, or what stood behind that. A later
/// capture counts only if it was threatened from the start.
fn capture_along(line: &Line, ply: usize, by: Square, target: Square) -> Option<usize> {
    let capture = line.next_capture_by(by, ply + 1)?;
    let takes_target = line.next_event(target, ply + 1) == Some(capture);
    let follows = if capture == ply + 2 {
        takes_target || attacks::between(by, line.moves[capture].to()).contains(target)
    } else {
        takes_target && threatens(&line.positions[ply + 1], by, target)
    };
    follows.then_some(capture)
}

/// The ply at which the piece that moved captures, since the uncovered one's target had to flee.
fn capture_by_mover(line: &Line, ply: usize, by: Square, target: Square) -> Option<usize> {
    let flees = line.moves.get(ply + 1)?.from() == target
        && threatened(line, &line.positions[ply + 1], by).contains(target);
    line.next_capture_by(line.moves[ply].to(), ply + 1).filter(|&it| flees && it == ply + 2)
}

/// The enemies that `attacker` threatens to win.
fn threatened(line: &Line, position: &Position, attacker: Square) -> Bitboard {
    let enemies = (reach(position, attacker) & position.by_color(!line.us)).into_iter();
    enemies
        .filter(|&it| line.is_point(worth_at(position, it)) && threatens(position, attacker, it))
        .fold(Bitboard::EMPTY, |all, it| all | it)
}

fn by_worth(position: &Position, squares: Bitboard) -> Vec<Square> {
    Role::ALL.into_iter().rev().flat_map(|role| squares & position.by_role(role)).collect()
}
