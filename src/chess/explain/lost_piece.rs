//! Pieces that are lost to a single threat: hanging, trapped, or a rook for a minor piece.

use super::Motif;
use super::captures::{gain_on, net, worth, worth_at};
use super::line::{Line, Win};
use crate::chess::{Move, Position, Role};

/// The line starts by taking a piece that has no guard, and keeps most of it. A guard is no help
/// to a piece that is left to one of a third of its worth, such as a queen to a bishop.
pub fn hanging_piece(line: &Line, ply: usize) -> Option<Win> {
    let (start, played) = (&line.positions[ply], line.moves[ply]);
    let prize = start.captured(played).filter(|&role| ply == 0 && role != Role::Pawn).map(worth)?;
    let guards = start.attackers(played.to(), !line.us, start.occupied() ^ played.from());
    let has_captured = line.owed() > 0 && !line.origin.by_color(!line.us).contains(played.to());
    let is_left = !has_captured && !start.is_check();
    let hangs = guards.is_empty() || is_left && prize >= 3 * worth_at(start, played.from());
    let is_trade = has_captured && line.owed() > worth(Role::Pawn) && prize - line.owed() <= 2;
    let is_kept = line.is_mate() || 2 * line.gain_from(0) > prize && line.profit() > 0;
    (hangs && !is_trade && is_kept).then(|| Win::by_move(ply, Motif::HangingPiece, played, prize))
}

/// After the move a piece is attacked, is lost wherever it goes, and is then won.
pub fn trapped_piece(line: &Line, ply: usize) -> Option<Win> {
    let after = &line.positions[ply + 1];
    let unanswered = after.play(Move::NULL).ok().filter(|_| line.wins_material_from(ply))?;
    let pieces = after.by_color(!line.us) & !after.by_role(Role::Pawn) & !after.by_role(Role::King);
    let wins = (pieces & !after.pinned()).into_iter().filter_map(|square| {
        line.capture_of(square, ply + 1)?;
        let is_lost = |flight: &_| net(after, *flight) < 0;
        if gain_on(&unanswered, square) == 0 || !after.legal_moves_from(square).iter().all(is_lost)
        {
            return None;
        }
        let attackers = after.attackers(square, line.us, after.occupied());
        let by = attackers.into_iter().min_by_key(|&it| worth_at(after, it))?;
        Some(Win::after(ply, Motif::TrappedPiece, by, vec![square], worth_at(after, square)))
    });
    wins.max_by_key(|win| win.prize)
}

/// In all, a rook is won and a minor piece is given for it, pawns aside.
pub fn exchange(line: &Line, ply: usize) -> Option<Win> {
    let lead = |position: &Position, role| {
        position.pieces(line.us, role).len() as i32 - position.pieces(!line.us, role).len() as i32
    };
    let won = |role| lead(line.end(), role) - lead(&line.origin, role);
    let played = line.moves[ply];
    let is_exchange = line.positions[ply].captured(played) == Some(Role::Rook)
        && (won(Role::Rook), won(Role::Queen)) == (1, 0)
        && line.profit() - won(Role::Pawn) == 2
        && line.profit() > 0
        && !line.is_mate()
        && line.moves.iter().all(|played| played.promotion().is_none());
    is_exchange.then(|| Win::by_move(ply, Motif::Exchange, played, 2))
}
