//! What plainly changes where no tactic decides: the king's safety, and the pawns.

use super::variation::{Variation, mating_move};
use super::{Cause, Point, Reason, Voice};
use crate::chess::explain::captures::lead;
use crate::chess::{Bitboard, CastlingSide, Color, Move, Position, Role, Square, attacks};

/// A change belongs to a move if it comes within so many plies.
const SOON: usize = 3;
/// The plies in which an attack or a pawn's run must show.
const RUN: usize = 8;
/// In centipawns, the lead from which a pawn ending counts as won.
const WON_ENDING: i32 = 200;

/// What a line does for `side`, if anything.
type Rule = fn(&Variation, Color) -> Option<Reason>;

/// The weightiest first.
const RULES: [Rule; 11] = [
    pawn_ending,
    mate_threat,
    king_attack,
    passed_pawn_runs,
    queen_trade,
    shelter,
    castling_lost,
    new_passed_pawn,
    doubled_pawns,
    seventh_rank,
    outpost,
];
/// So many of the rules can explain a loss of any size.
const DECISIVE_RULES: usize = 5;
/// In centipawns. The others may be true of a move that loses more, but are not why.
pub const SLIGHT_LOSS: i32 = 300;

/// Something that happens in one line and not in the other. Without a best line nothing is known
/// to be the move's fault.
pub fn of_mistake(played: &Variation, best: &Variation, loss: Option<i32>) -> Option<Reason> {
    let (mover, first) = (played.mover(), played.moves[0]);
    best.moves.first()?;
    let is_slight = loss.is_none_or(|loss| loss <= SLIGHT_LOSS);
    let rules = if is_slight { &RULES[..] } else { &RULES[..DECISIVE_RULES] };
    let found = rules.iter().find_map(|rule| {
        let allowed = rule(played, !mover).filter(|_| rule(best, !mover).is_none());
        let missed = || rule(best, mover).filter(|_| rule(played, mover).is_none());
        allowed.or_else(|| Some(missed()?.instead_of(first)))
    });
    found.or_else(|| {
        let castles_later = played.moves.iter().step_by(2).take(2).any(is_castling);
        Some(castles(best).filter(|_| is_slight && !castles_later)?.instead_of(first))
    })
}

pub fn achieved(line: &Variation) -> Option<Reason> {
    RULES.iter().find_map(|rule| rule(line, line.mover())).or_else(|| castles(line))
}

/// `None` if the line ends before the side that profits has moved.
fn reason(
    line: &Variation,
    side: Color,
    cause: Cause,
    point: Point,
    plies: usize,
) -> Option<Reason> {
    let voice = if side == line.mover() { Voice::Achieves } else { Voice::Allows };
    let moves = line.moves.get(..plies.max(voice.first_ply() + 1))?;
    Some(Reason::new(cause, voice, point, moves))
}

/// The plies after which something first holds, if that is soon and it lasts.
fn onset(line: &Variation, holds: &dyn Fn(&Position) -> bool) -> Option<usize> {
    let settled = line.rest_from(SOON);
    let lasts = holds(line.after(settled)) && holds(line.after(line.rest_from(settled + 2)));
    (1..=settled.min(SOON))
        .find(|&plies| holds(line.after(plies)))
        .filter(|_| lasts && !holds(line.start()))
}

/// Whether the last of so many plies is the first move itself, a capture or an answer to a check.
/// What a player does of their own accord later on is not the first move's doing.
fn is_consequence(line: &Variation, plies: usize) -> bool {
    plies == 1 || line.moves[plies - 1].is_capture() || line.after(plies - 1).is_check()
}

fn pawn_ending(line: &Variation, side: Color) -> Option<Reason> {
    let score = score_for(line, side)?;
    let has_only_pawns =
        |it: &Position| it.occupied() == it.by_role(Role::Pawn) | it.by_role(Role::King);
    let plies = line.rest_from(SOON);
    if has_only_pawns(line.start()) || !has_only_pawns(line.after(plies)) {
        return None;
    }
    reason(line, side, Cause::PawnEnding, Point::PawnEnding, plies).filter(|_| score >= WON_ENDING)
}

fn mate_threat(line: &Variation, side: Color) -> Option<Reason> {
    let plies = first_ply(line, side) + 1;
    let mate = mating_move(&line.after(plies).play(Move::NULL).ok()?)?;
    let mut found = reason(line, side, Cause::KingSafety, Point::ThreatensMate, plies)?;
    found.marks.push((plies, mate.from(), mate.to()));
    Some(found)
}

/// Checks, while there are pieces enough to mate with.
fn king_attack(line: &Variation, side: Color) -> Option<Reason> {
    let is_attack = |&plies: &usize| {
        let position = line.after(plies);
        position.turn() != side && position.is_check() && has_attackers(position, side)
    };
    let checks: Vec<usize> = (1..=line.moves.len().min(RUN)).filter(is_attack).collect();
    let &[first, .., last] = &checks[..] else { return None };
    let is_sound = score_for(line, side).is_none_or(|score| score >= 0);
    let found = reason(line, side, Cause::KingSafety, Point::KingAttack, last);
    let king = line.after(first).king(!side);
    Some(found.filter(|_| first <= 2 && is_sound)?.circling(first - 1, king))
}

/// The queen and another piece.
fn has_attackers(position: &Position, side: Color) -> bool {
    let pieces =
        position.by_color(side) & position.non_pawn_pieces() & !position.by_role(Role::King);
    position.pieces(side, Role::Queen).any() && pieces.has_several()
}

/// The other king, which stays on its wing, is left with fewer pawns close in front of it.
fn shelter(line: &Variation, side: Color) -> Option<Reason> {
    let king = line.start().king(!side);
    let beside = widened(king.into()).forward(!side);
    let front = beside | beside.forward(!side);
    let cover = |position: &Position| {
        let pawns = position.pieces(!side, Role::Pawn) & front;
        (0..8).filter(|&file| (pawns & Bitboard::file(file)).any()).count()
    };
    let is_castled = !(3..=4).contains(&king.file()) && relative_rank(king, !side) <= 1;
    let plies = onset(line, &|position| {
        let stays = widened(Bitboard::file(king.file())).contains(position.king(!side));
        stays && cover(position) < cover(line.start()) && has_attackers(position, side)
    });
    let plies = plies.filter(|&plies| is_castled && is_consequence(line, plies))?;
    let found = reason(line, side, Cause::KingSafety, Point::Shelter, plies)?;
    Some(found.circling(1, line.after(1).king(!side)))
}

fn castling_lost(line: &Variation, side: Color) -> Option<Reason> {
    let may_castle = |position: &Position| {
        CastlingSide::ALL.into_iter().any(|it| position.castling_rook(!side, it).is_some())
    };
    let plies = onset(line, &|position| !may_castle(position))?;
    let has_castled = is_castling(&line.moves[plies - 1]);
    let matters = !has_castled
        && is_consequence(line, plies)
        && has_attackers(line.after(line.rest_from(plies)), side);
    let found =
        reason(line, side, Cause::KingSafety, Point::CastlingLost, plies).filter(|_| matters)?;
    Some(found.circling(1, line.after(1).king(!side)))
}

fn is_castling(played: &Move) -> bool {
    played.castling_side().is_some()
}

fn castles(line: &Variation) -> Option<Reason> {
    let side = line.mover();
    let matters = line.moves.first().is_some_and(is_castling) && has_attackers(line.start(), !side);
    reason(line, side, Cause::KingSafety, Point::Castles, 1).filter(|_| matters)
}

/// A passed pawn makes two steps or more, reaches the sixth rank or beyond, and is not lost.
fn passed_pawn_runs(line: &Variation, side: Color) -> Option<Reason> {
    let shown = first_ply(line, side);
    passed_pawns(line.after(shown), side).into_iter().find_map(|start| {
        let (mut square, mut steps, mut plies) = (start, 0, 0);
        for (ply, played) in line.moves.iter().enumerate().take(RUN).skip(shown) {
            if played.to() == square {
                return None;
            } else if played.from() == square && relative_rank(square, side) < 7 {
                (square, steps, plies) = (played.to(), steps + 1, ply + 1);
            }
        }
        let has_run = steps >= 2 && relative_rank(square, side) >= 5;
        let found = reason(line, side, Cause::PassedPawn, Point::PassedPawnRuns(start), plies);
        Some(found.filter(|_| has_run)?.circling(shown, start))
    })
}

fn new_passed_pawn(line: &Variation, side: Color) -> Option<Reason> {
    let earlier = passed_pawns(line.start(), side);
    let plies = onset(line, &|position| passed_pawns(position, side).len() > earlier.len())?;
    let plies = line.rest_from(plies);
    let is_new = |it: &Square| (earlier & Bitboard::file(it.file())).is_empty();
    // One that has hardly left home is no danger yet.
    let matters = |it: &Square| is_new(it) && relative_rank(*it, side) >= 3;
    let pawn = passed_pawns(line.after(plies), side).into_iter().find(matters)?;
    let found = reason(line, side, Cause::PassedPawn, Point::NewPassedPawn(pawn), plies)?;
    Some(found.circling(plies, pawn))
}

fn doubled_pawns(line: &Variation, side: Color) -> Option<Reason> {
    let weak = |position: &Position| {
        let pawns = position.pieces(!side, Role::Pawn);
        pawns.into_iter().find(|pawn| {
            let file = Bitboard::file(pawn.file());
            (pawns & file).has_several() && (pawns & (file.west() | file.east())).is_empty()
        })
    };
    let plies = onset(line, &|position| weak(position).is_some())?;
    let pawn = weak(line.after(plies))?;
    let found = reason(line, side, Cause::PawnStructure, Point::DoubledPawns(pawn), plies)?;
    Some(found.circling(plies, pawn))
}

fn queen_trade(line: &Variation, side: Color) -> Option<Reason> {
    let (first, has_queens) =
        (first_ply(line, side), |it: &Position| it.by_role(Role::Queen).any());
    let plies = (first + 1..=first + SOON).find(|&plies| !has_queens(line.after(plies)))?;
    let is_ahead = |plies| lead(line.after(plies), side) > 1;
    let is_trade = Color::ALL.into_iter().all(|it| line.after(first).pieces(it, Role::Queen).any());
    let helps =
        is_trade && is_ahead(0) && is_ahead(line.rest_from(plies)) && score_for(line, side)? > 0;
    reason(line, side, Cause::QueenTrade, Point::QueenTrade, plies).filter(|_| helps)
}

/// The square to which the side's first move takes a piece of this kind, if it is not taken there.
fn landing(line: &Variation, side: Color, role: Role) -> Option<Square> {
    let first = first_ply(line, side);
    let played = line.moves.get(first).filter(|it| !it.is_capture())?;
    let stays = line.after(first + 2).pieces(side, role).contains(played.to());
    (stays && relative_rank(played.from(), side) < relative_rank(played.to(), side))
        .then(|| played.to())
}

/// There a rook meets pawns, or shuts the king in.
fn seventh_rank(line: &Variation, side: Color) -> Option<Reason> {
    let square = landing(line, side, Role::Rook).filter(|&it| relative_rank(it, side) == 6)?;
    let position = line.after(first_ply(line, side));
    let matters = (position.pieces(!side, Role::Pawn) & Bitboard::rank(square.rank())).any()
        || relative_rank(position.king(!side), side) == 7;
    reason(line, side, Cause::PieceActivity, Point::SeventhRank, 1).filter(|_| matters)
}

/// In the opponent's half, away from the edge, and guarded by a pawn.
fn outpost(line: &Variation, side: Color) -> Option<Reason> {
    let square = landing(line, side, Role::Knight)?;
    let position = line.after(first_ply(line, side));
    let threatened = ahead(attacks::pawns(!side, position.pieces(!side, Role::Pawn)), !side);
    let is_outpost = relative_rank(square, side) >= 4
        && (1..=6).contains(&square.file())
        && attacks::pawns(side, position.pieces(side, Role::Pawn)).contains(square)
        && !threatened.contains(square);
    reason(line, side, Cause::PieceActivity, Point::Outpost(square), 1).filter(|_| is_outpost)
}

fn first_ply(line: &Variation, side: Color) -> usize {
    usize::from(side != line.mover())
}

fn score_for(line: &Variation, side: Color) -> Option<i32> {
    Some(line.centipawns()? * if side == line.mover() { 1 } else { -1 })
}

/// These squares, and all that lie in front of them for `side`.
fn ahead(squares: Bitboard, side: Color) -> Bitboard {
    (0..6).fold(squares, |all, _| all | all.forward(side))
}

fn passed_pawns(position: &Position, side: Color) -> Bitboard {
    let watched = ahead(widened(position.pieces(!side, Role::Pawn)).forward(!side), !side);
    position.pieces(side, Role::Pawn) & !watched
}

fn widened(squares: Bitboard) -> Bitboard {
    squares | squares.west() | squares.east()
}

/// From 0, as `side` counts.
fn relative_rank(square: Square, side: Color) -> u8 {
    square.rank().abs_diff(side.back_rank())
}
