//! Endgame knowledge that a sum of terms cannot hold.

use std::ops::Range;

use crate::chess::Role::{Bishop, Knight, Pawn, Queen, Rook};
use crate::chess::{Bitboard, Color, Position, Square};

pub const FULL_SCALE: i32 = 16;
/// From where a lead begins to look decisive to where it surely is, in centipawns.
const DECISIVE_LEADS: Range<i32> = 150..300;

/// In king moves.
#[inline]
pub fn distance(a: Square, b: Square) -> usize {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}

/// One side's pieces other than pawns, in textbook pawns.
fn force(position: &Position, color: Color) -> usize {
    let count = |role| position.pieces(color, role).len();
    3 * (count(Knight) + count(Bishop)) + 5 * count(Rook) + 9 * count(Queen)
}

/// How much of the leader's advantage counts, out of [`FULL_SCALE`]: less in drawn endings.
#[inline]
pub fn scale(position: &Position, leader: Color) -> i32 {
    let (pawns, bishops) = (position.pieces(leader, Pawn), position.pieces(leader, Bishop));
    let non_pawns = position.non_pawn_pieces();
    let ours = non_pawns & position.by_color(leader);
    if pawns.is_empty() {
        let (strong, weak) = (force(position, leader), force(position, !leader));
        let two_knights = strong == 6 && bishops.is_empty();
        return match strong {
            0..=3 => 0,
            _ if two_knights || strong <= weak + 3 => 3,
            _ => FULL_SCALE,
        };
    }
    if ours != bishops {
        return FULL_SCALE;
    }
    for file in [0, 7] {
        // Rook pawns cannot dislodge a king from a corner that no bishop attacks.
        let corner = Square::at(file, (!leader).back_rank());
        if (pawns & !Bitboard::file(file)).is_empty()
            && distance(position.king(!leader), corner) <= 1
            && bishops.into_iter().all(|bishop| bishop.is_light() != corner.is_light())
        {
            return 1;
        }
    }
    let opposite_bishops = non_pawns == position.by_role(Bishop)
        && (non_pawns.len(), ours.len(), (non_pawns & Bitboard::LIGHT).len()) == (2, 1, 1);
    if opposite_bishops { FULL_SCALE / 2 } else { FULL_SCALE }
}

/// The network has learnt who wins, and hardly tells a queen more from a knight more. So as a lead
/// becomes decisive, material beyond a minor piece counts on top of it.
#[inline]
pub fn with_surplus(position: &Position, leader: Color, lead: i32) -> i32 {
    if lead <= DECISIVE_LEADS.start {
        return lead;
    }
    let material = |color| force(position, color) + position.pieces(color, Pawn).len();
    let surplus = 100 * material(leader).saturating_sub(material(!leader) + 3) as i32;
    let Range { start, end } = DECISIVE_LEADS;
    lead + surplus * (lead.min(end) - start) / (end - start)
}

/// Against a bare king, a reward for driving it to a corner and closing in; otherwise 0.
#[inline]
pub fn mating_progress(position: &Position, leader: Color) -> i32 {
    if position.by_color(!leader).has_several() {
        return 0;
    }
    let (bishops, force) = (position.pieces(leader, Bishop), force(position, leader));
    if force < 5 || force == 6 && bishops.is_empty() {
        return 0;
    }
    let (hunter, prey) = (position.king(leader), position.king(!leader));
    let (file, rank) = (i32::from(prey.file()), i32::from(prey.rank()));
    let cornered = match bishops.first().filter(|_| !bishops.has_several()) {
        // Bishop and knight mate only in a corner of the bishop's colour.
        Some(bishop) if force == 6 && bishop.is_light() => 4 * (file - rank).abs(),
        Some(_) if force == 6 => 4 * (file + rank - 7).abs(),
        _ => ((2 * file - 7).abs() + (2 * rank - 7).abs()) / 2,
    };
    let apart = hunter.file().abs_diff(prey.file()) + hunter.rank().abs_diff(prey.rank());
    400 + 30 * cornered - 16 * i32::from(apart)
}
