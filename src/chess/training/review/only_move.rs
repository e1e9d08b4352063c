//! Which good moves are worth praising: those that a player could have missed.

use crate::chess::engine::exchange::{gains, worth};
use crate::chess::game::Score;
use crate::chess::judgement::{BLUNDER, loss, winning_chance};
use crate::chess::{Move, Position, Role};

/// A move that leaves less than this has saved nothing.
const HELD: i32 = 350;
/// With this much after the next best move, the game was won either way.
const WON_ANYWAY: i32 = 720;

/// Whether a move is forced, or one that any player would try first.
pub fn is_obvious(before: &Position, previous: Option<Move>, played: Move) -> bool {
    let is_recapture = previous.is_some_and(|it| it.is_capture() && it.to() == played.to());
    let is_safe = gains(before, played, 0);
    before.is_check()
        || before.legal_moves().len() <= 2
        || is_recapture
        || is_safe && (played.is_capture() || played.promotion().is_some())
        || is_safe && flees(before, played)
        || before.after(played).is_checkmate()
}

/// Whether the piece that moves was about to be lost.
fn flees(before: &Position, played: Move) -> bool {
    let (square, us) = (played.from(), before.turn());
    let attackers = |color| before.attackers(square, color, before.occupied());
    let worth_at = |square| before.role_at(square).filter(|&it| it != Role::King).map(worth);
    let is_cheaper = |attacker| worth_at(attacker).is_some_and(|it| Some(it) < worth_at(square));
    attackers(!us).into_iter().any(|attacker| attackers(us).is_empty() || is_cheaper(attacker))
}

/// Whether a move with this score keeps enough to be praised.
pub fn holds(score: Score) -> bool {
    winning_chance(score) >= HELD
}

pub fn stands_alone(score: Score, next_best: Score) -> bool {
    loss(score, next_best) >= BLUNDER && winning_chance(next_best) <= WON_ANYWAY
}
