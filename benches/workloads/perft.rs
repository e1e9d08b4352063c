//! Perft by us and by cozy-chess, each counting the last ply in bulk.

use cozy_chess::Board;
use cubemate::chess::Position;

pub fn ours(fen: &str, depth: u32) -> u64 {
    Position::from_fen(fen).expect("a valid FEN").perft(depth)
}

pub fn cozy_chess(fen: &str, depth: u32) -> u64 {
    count(&fen.parse().expect("a valid FEN"), depth)
}

fn count(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for m in moves {
                let mut next = board.clone();
                next.play_unchecked(m);
                nodes += count(&next, depth - 1);
            }
            false
        });
    }
    nodes
}
