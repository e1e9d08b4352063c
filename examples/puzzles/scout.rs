//! A search of forcing moves that counts only material. It is many times quicker than the engine,
//! and may be wrong, since it only decides which positions the engine is shown.

use cubemate::chess::mining::{after, gains, passed, worth};
use cubemate::chess::{Move, Position, Role};

/// In centipawns: a rook for a knight will do.
const LEAST_GAIN: i32 = 170;
/// No attack is followed that has this much to win back.
const MOST_NEEDED: i32 = 1300;
/// With more moves than this to choose from, the defender does not try those that lose material.
const FEW_DEFENCES: usize = 8;

/// What the attacker must still do, and what is left to do it with.
#[derive(Clone, Copy)]
struct Task {
    needed: i32,
    moves: usize,
    quiet_moves: usize,
}

/// How many moves it takes to mate or win material, if just one first move does it so soon.
pub fn only_win(position: &Position, most_moves: usize, quiet_moves: usize) -> Option<usize> {
    let task = |moves| Task { needed: LEAST_GAIN, moves, quiet_moves };
    let moves = (1..=most_moves).find(|&moves| can_win(position, task(moves)))?;
    let mut wins = position.legal_moves().into_iter().filter(|&it| wins(position, it, task(moves)));
    wins.nth(1).is_none().then_some(moves)
}

/// Whether checks alone mate in so many moves.
pub fn mates_in(position: &Position, moves: usize) -> bool {
    let is_lost = |checked: Position| {
        let replies = checked.legal_moves();
        replies.iter().all(|&it| moves > 1 && mates_in(&after(&checked, it), moves - 1))
    };
    let next = position.legal_moves().into_iter().map(|it| after(position, it));
    next.filter(Position::is_check).any(is_lost)
}

fn yield_of(position: &Position, played: Move) -> i32 {
    position.captured(played).map_or(0, worth)
        + played.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

fn can_win(position: &Position, task: Task) -> bool {
    position.legal_moves().iter().any(|&played| wins(position, played, task))
}

fn wins(position: &Position, played: Move, mut task: Task) -> bool {
    let next = after(position, played);
    task.needed -= yield_of(position, played);
    task.moves -= 1;
    if task.needed > 0 && !next.is_check() {
        if task.moves == 0 {
            return false;
        }
        if !played.is_capture() && !position.is_check() {
            if task.quiet_moves == 0 || !gains(position, played, 0) {
                return false;
            }
            task.quiet_moves -= 1;
        }
        let invites_recapture =
            position.captured(played).is_some_and(|role| !gains(position, played, worth(role)));
        if !invites_recapture && !can_win(&passed(&next), Task { moves: 1, ..task }) {
            return false;
        }
    }
    is_lost(&next, task)
}

fn is_lost(position: &Position, task: Task) -> bool {
    if task.moves == 0 && task.needed > 0 {
        return position.is_checkmate();
    }
    let mut defences = position.legal_moves();
    if defences.is_empty() {
        return position.is_check();
    }
    let wins_back = |&it: &Move| it.is_capture() && gains(position, it, 1 - task.needed);
    if task.needed <= 0 && !defences.iter().any(wins_back) {
        return true;
    }
    if task.moves == 0 {
        return false;
    }
    // Captures first, and then the flights of attacked pieces.
    defences.sort_by_cached_key(|&it| {
        let is_attacked =
            position.attackers(it.from(), !position.turn(), position.occupied()).any();
        let saved = position.role_at(it.from()).filter(|_| is_attacked).map_or(0, worth);
        -yield_of(position, it) - saved / 16
    });
    let tries_all = position.is_check() || defences.len() <= FEW_DEFENCES;
    defences.iter().filter(|&&it| tries_all || gains(position, it, 0)).all(|&it| {
        let needed = task.needed + yield_of(position, it);
        needed < MOST_NEEDED && can_win(&after(position, it), Task { needed, ..task })
    })
}
