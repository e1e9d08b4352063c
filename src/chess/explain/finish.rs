//! Mate and promotion.

use super::Motif;
use super::line::{Line, Win};
use crate::chess::{Bitboard, attacks};

pub fn mate(line: &Line, ply: usize) -> Option<Win> {
    let after = &line.positions[ply + 1];
    let by = after.checkers().first().filter(|_| after.is_checkmate())?;
    Some(Win::after(ply, Motif::Mate, by, vec![after.king(!line.us)], 0))
}

/// A rook or queen mates along the king's first rank, and the king's own men fill every square in
/// front of it. If a second piece bears on those squares, making room might not have helped, so
/// that is a plain mate.
pub fn back_rank_mate(line: &Line, ply: usize) -> Option<Win> {
    let (after, them) = (&line.positions[ply + 1], !line.us);
    let (king, rank) = (after.king(them), Bitboard::rank(them.back_rank()));
    let by = (after.checkers() & rank).first()?;
    let is_walled = |exit| {
        let helpers = after.attackers(exit, line.us, after.occupied()) & !Bitboard::from(by);
        after.by_color(them).contains(exit) && helpers.is_empty()
    };
    let mut exits = (attacks::king(king) & !rank).into_iter();
    (rank.contains(king) && exits.all(is_walled) && after.is_checkmate())
        .then(|| Win::after(ply, Motif::BackRankMate, by, vec![king], 0))
}

/// A pawn promotes, and the defender has to bear it or pay for it.
pub fn promotion(line: &Line, ply: usize) -> Option<Win> {
    let played = line.moves[ply];
    played
        .promotion()
        .filter(|_| line.pays_from(ply))
        .map(|_| Win::by_move(ply, Motif::Promotion, played, line.gain_from(ply)))
}
