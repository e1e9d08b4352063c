//! The squares that a piece attacks.
//!
//! Sliders use Gerd Isenberg's "kindergarten" method: a multiplication gathers the six inner
//! squares of a line into an index. The tables take 12 KB, so they stay in the first-level cache,
//! compress to little, and need no work at start-up.

use super::{Bitboard, Color, Piece, Role, Square};

const A_FILE: u64 = Bitboard::file(0).0;
const B_FILE: u64 = Bitboard::file(1).0;
/// Multiplying by the c2-h7 diagonal turns the a-file into the top six bits.
const FILE_GATHER: u64 = 0x0080_4020_1008_0400;

/// What is reached from one square on an empty board.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Reach {
    diagonal: u64,
    antidiagonal: u64,
    both_diagonals: u64,
    orthogonals: u64,
    rank: u64,
    knight: u64,
    king: u64,
}

/// The squares met by repeating a step, up to and including the first that is occupied.
const fn slide(from: Square, files: i8, ranks: i8, occupied: u64) -> u64 {
    let (mut met, mut square) = (0, from);
    while let Some(next) = square.offset(files, ranks) {
        met |= 1 << next.index();
        if occupied >> next.index() & 1 != 0 {
            break;
        }
        square = next;
    }
    met
}

const fn slide_both_ways(from: Square, files: i8, ranks: i8, occupied: u64) -> u64 {
    slide(from, files, ranks, occupied) | slide(from, -files, -ranks, occupied)
}

/// One step each way along each of four directions.
const fn leaps(from: Square, steps: [(i8, i8); 4]) -> u64 {
    let (mut met, mut i) = (0, 0);
    while i < steps.len() {
        met |= slide_both_ways(from, steps[i].0, steps[i].1, !0);
        i += 1;
    }
    met
}

static REACH: [Reach; 64] = {
    let mut table = [Reach {
        diagonal: 0,
        antidiagonal: 0,
        both_diagonals: 0,
        orthogonals: 0,
        rank: 0,
        knight: 0,
        king: 0,
    }; 64];
    let mut index = 0;
    while let Some(square) = Square::from_index(index) {
        table[index] = Reach {
            diagonal: slide_both_ways(square, 1, 1, 0),
            antidiagonal: slide_both_ways(square, 1, -1, 0),
            both_diagonals: slide_both_ways(square, 1, 1, 0) | slide_both_ways(square, 1, -1, 0),
            orthogonals: slide_both_ways(square, 1, 0, 0) | slide_both_ways(square, 0, 1, 0),
            rank: slide_both_ways(square, 1, 0, 0),
            knight: leaps(square, [(1, 2), (2, 1), (2, -1), (1, -2)]),
            king: leaps(square, [(0, 1), (1, 1), (1, 0), (1, -1)]),
        };
        index += 1;
    }
    table
};

/// By the slider's file and the occupied inner files: the files it attacks, on every rank.
static ACROSS_FILES: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (file, inner) = (entry / 64, entry % 64);
        let first_rank = slide_both_ways(Square::at(file as u8, 0), 1, 0, (inner as u64) << 1);
        table[file][inner] = first_rank * A_FILE;
        entry += 1;
    }
    table
};

/// By the slider's rank and the gathered occupancy: what it attacks on the a-file.
static ALONG_A_FILE: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let inner_squares = A_FILE & !Bitboard::BACK_RANKS.0;
    let (mut entry, mut occupied) = (0, 0u64);
    while entry < 8 * 64 {
        let rank = entry / 64;
        table[rank][(occupied.wrapping_mul(FILE_GATHER) >> 58) as usize] =
            slide_both_ways(Square::at(0, rank as u8), 0, 1, occupied);
        // Steps through the 64 subsets, then starts again.
        occupied = occupied.wrapping_sub(inner_squares) & inner_squares;
        entry += 1;
    }
    table
};

/// Attacks along a `line` that has at most one square on each file.
fn across(line: u64, square: Square, occupied: Bitboard) -> u64 {
    let inner = (line & occupied.0).wrapping_mul(B_FILE) >> 58;
    line & ACROSS_FILES[usize::from(square.file())][inner as usize]
}

#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let reach = &REACH[square.index()];
    Bitboard(
        across(reach.diagonal, square, occupied) | across(reach.antidiagonal, square, occupied),
    )
}

#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (square.file(), square.rank());
    let in_file = (occupied.0 >> file & A_FILE).wrapping_mul(FILE_GATHER) >> 58;
    let along_file = ALONG_A_FILE[usize::from(rank)][in_file as usize] << file;
    Bitboard(across(REACH[square.index()].rank, square, occupied) | along_file)
}

pub fn knight(square: Square) -> Bitboard {
    Bitboard(REACH[square.index()].knight)
}

pub fn king(square: Square) -> Bitboard {
    Bitboard(REACH[square.index()].king)
}

pub fn pawn(color: Color, square: Square) -> Bitboard {
    pawns(color, square.into())
}

pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns.west() | pawns.east()).forward(color)
}

#[inline]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => bishop(square, occupied) | rook(square, occupied),
        Role::King => king(square),
    }
}

/// By [`Role::index`], the squares from which a piece would check the king of this colour.
pub fn checks(color: Color, king: Square, occupied: Bitboard) -> [Bitboard; 6] {
    let (diagonal, straight) = (bishop(king, occupied), rook(king, occupied));
    [pawn(color, king), knight(king), diagonal, straight, diagonal | straight, Bitboard::EMPTY]
}

/// Both diagonals through a square, without it.
pub fn diagonals(square: Square) -> Bitboard {
    Bitboard(REACH[square.index()].both_diagonals)
}

/// The rank and the file through a square, without it.
pub fn orthogonals(square: Square) -> Bitboard {
    Bitboard(REACH[square.index()].orthogonals)
}

/// The whole rank, file or diagonal through two different squares; empty if there is none.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    let reach = &REACH[a.index()];
    let through_b = |line: Bitboard| if line.contains(b) { line | a } else { Bitboard::EMPTY };
    through_b(Bitboard(reach.diagonal))
        | through_b(Bitboard(reach.antidiagonal))
        | through_b(Bitboard::file(a.file()))
        | through_b(Bitboard::rank(a.rank()))
}

/// The squares strictly between two that share a line.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let from_lower = line(a, b).0 & (!0 << a.index() ^ !0 << b.index());
    Bitboard(from_lower & from_lower.wrapping_sub(1))
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;

    #[test]
    fn table_lookups_agree_with_walking_the_board() {
        let mut random = crate::random::seeded(1);
        for square in Square::all() {
            for _ in 0..200 {
                let occupied = random.next_u64() & random.next_u64();
                let walk = |files, ranks| slide_both_ways(square, files, ranks, occupied);
                assert_eq!(rook(square, Bitboard(occupied)).0, walk(1, 0) | walk(0, 1));
                assert_eq!(bishop(square, Bitboard(occupied)).0, walk(1, 1) | walk(1, -1));
            }
        }
    }

    #[test]
    fn between_excludes_both_ends_and_needs_a_line() {
        assert_eq!(between(Square::F4, Square::C1), Bitboard::from(Square::D2) | Square::E3);
        assert_eq!(between(Square::A1, Square::B3), Bitboard::EMPTY);
        assert_eq!(between(Square::A1, Square::A1), Bitboard::EMPTY);
    }
}
