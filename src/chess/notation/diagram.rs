//! A board in Unicode text.

use crate::chess::{Color, Piece, Position, Square};

/// Eight ranks of figurines and a line of file letters, with the side `below` at the bottom.
pub fn write_diagram(position: &Position, below: Color) -> String {
    let from_left = |step: u8| below.fold(step, 7 - step);
    let mut text = String::new();
    for rank in (0..8).rev().map(from_left) {
        text.push(Square::at(0, rank).rank_char());
        for file in (0..8).map(from_left) {
            text.extend([
                ' ',
                position.piece_at(Square::at(file, rank)).map_or('·', Piece::symbol),
            ]);
        }
        text.push('\n');
    }
    text + below.fold("  a b c d e f g h", "  h g f e d c b a")
}
