//! What captures win, counted in pawns as players count.

use crate::chess::{Bitboard, Color, Move, Position, Role, Square, attacks};

/// The king is worth more than all the rest, so that it is always the greater target.
pub fn worth(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 200][role.index()]
}

/// The worth of what stands on a square, if anything does.
pub fn worth_at(position: &Position, square: Square) -> i32 {
    position.role_at(square).map_or(0, worth)
}

/// How far `side` is ahead in material.
pub fn lead(position: &Position, side: Color) -> i32 {
    let total = |color| position.by_color(color).into_iter().map(|it| worth_at(position, it));
    total(side).sum::<i32>() - total(!side).sum::<i32>()
}

/// The squares that the piece on `square` attacks or guards.
pub fn reach(position: &Position, square: Square) -> Bitboard {
    let piece = position.piece_at(square);
    piece.map_or(Bitboard::EMPTY, |piece| attacks::of(piece, square, position.occupied()))
}

/// What a move takes, and gains by promoting.
pub fn taken(position: &Position, played: Move) -> i32 {
    let promoted = played.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
    position.captured(played).map_or(0, worth) + promoted
}

/// What a legal move nets once both sides have captured on its square for as long as that pays.
/// Unlike the engine's estimate, this plays legal moves, so a pinned piece guards nothing.
pub fn net(position: &Position, played: Move) -> i32 {
    taken(position, played) - gain_on(&position.after(played), played.to())
}

/// What the side to move nets by capturing on `square`, or 0 if it would rather not.
pub fn gain_on(position: &Position, square: Square) -> i32 {
    let captures = position.legal_moves_among(Bitboard::FULL, square.into());
    let cheapest = captures
        .iter()
        .filter(|it| it.is_capture())
        .min_by_key(|&&it| worth_at(position, it.from()) - taken(position, it));
    cheapest.map_or(0, |&capture| net(position, capture).max(0))
}

/// Whether the piece on `attacker` threatens to win `target`, whoever is to move: the target is
/// worth more, or has no guard, or now has one guard too few.
pub fn threatens(position: &Position, attacker: Square, target: Square) -> bool {
    let Some(piece) = position.piece_at(attacker) else { return false };
    let occupied = position.occupied() ^ attacker;
    let guards = position.attackers(target, !piece.color, occupied);
    let helpers = position.attackers(target, piece.color, occupied) & occupied;
    let prize = worth_at(position, target);
    let can_start = (helpers | attacker).into_iter().any(|it| worth_at(position, it) <= prize)
        || guards == position.king(!piece.color).into();
    prize > worth(piece.role) || guards.is_empty() || helpers.len() >= guards.len() && can_start
}
