//! A puzzle's themes, under lichess's names.

use super::captures::{lead, reach};
use super::line::Line;
use super::tactics::{find, punishment};
use crate::chess::{Bitboard, Move, Position, Role};

const MATES: [&str; 5] = ["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"];
/// An endgame has at most this many pieces besides kings and pawns.
const ENDGAME_PIECES: usize = 6;

/// The themes of the puzzle in which `line` punishes `mistake`. Its motifs come first, in the order
/// of `tactics`.
pub fn themes(before: &Position, mistake: Move, line: &[Move]) -> Vec<&'static str> {
    let Some(line) = punishment(before, mistake, line) else { return Vec::new() };
    let mut themes: Vec<_> = find(&line).iter().map(|tactic| tactic.motif.theme()).collect();
    let any = |has: fn(&Line, usize) -> bool| line.own_plies().any(|ply| has(&line, ply));
    let others = [
        (line.is_mate(), MATES[(line.moves.len() / 2).min(MATES.len() - 1)]),
        (is_smothered_mate(&line), "smotheredMate"),
        (any(discovers_check), "discoveredCheck"),
        (any(|line, ply| line.positions[ply + 1].checkers().has_several()), "doubleCheck"),
        (any(is_sacrifice), "sacrifice"),
        (any(is_quiet), "quietMove"),
        (any(|line, ply| line.moves[ply].is_en_passant()), "enPassant"),
        (any(underpromotes), "underPromotion"),
    ];
    themes.extend(others.into_iter().filter_map(|(has, theme)| has.then_some(theme)));
    themes.extend(endgame(&line.positions[0]));
    themes
}

fn is_smothered_mate(line: &Line) -> bool {
    let (end, them) = (line.end(), !line.us);
    line.is_mate() && (reach(end, end.king(them)) & !end.by_color(them)).is_empty()
}

fn discovers_check(line: &Line, ply: usize) -> bool {
    (line.positions[ply + 1].checkers() & line.positions[ply].by_color(line.us)).any()
}

/// The reply takes material, and the punisher is still two pawns down after moving again.
fn is_sacrifice(line: &Line, ply: usize) -> bool {
    let lead = |position| lead(position, line.us);
    let is_down = |later| lead(later) <= lead(&line.positions[0]) - 2;
    line.positions.get(ply + 3).is_some_and(is_down) && line.moves[ply + 1].is_capture()
}

/// A free choice that checks, takes and attacks nothing, and prepares what follows. In an ending
/// that is how kings and pawns usually move, so there they do not count.
fn is_quiet(line: &Line, ply: usize) -> bool {
    let (before, after, played) = (&line.positions[ply], &line.positions[ply + 1], line.moves[ply]);
    let attacks = (reach(after, played.to()) & after.by_color(!line.us)).any();
    let is_loud = attacks || after.is_check() || line.taken_at(ply) > 0;
    let is_usual = is_endgame(before) && !pieces(before).contains(played.from());
    ply + 2 < line.moves.len() && !before.is_check() && !is_loud && !is_usual
}

fn underpromotes(line: &Line, ply: usize) -> bool {
    line.moves[ply].promotion().is_some_and(|role| role != Role::Queen)
}

fn pieces(position: &Position) -> Bitboard {
    position.occupied() ^ position.by_role(Role::Pawn) ^ position.by_role(Role::King)
}

fn is_endgame(position: &Position) -> bool {
    pieces(position).len() <= ENDGAME_PIECES
}

fn endgame(start: &Position) -> impl Iterator<Item = &'static str> {
    let pieces = pieces(start);
    let kind = match pieces {
        _ if pieces.is_empty() => Some("pawnEndgame"),
        _ if pieces == start.by_role(Role::Knight) => Some("knightEndgame"),
        _ if pieces == start.by_role(Role::Bishop) => Some("bishopEndgame"),
        _ if pieces == start.by_role(Role::Rook) => Some("rookEndgame"),
        _ if pieces == start.by_role(Role::Queen) => Some("queenEndgame"),
        _ => None,
    };
    is_endgame(start).then_some("endgame").into_iter().chain(kind)
}
