//! A board and the moves made on it by hand. It knows no game tree, clock or undo.

pub mod art;
mod input;

pub use input::{Access, Intent, MoveInput, MoveRefusal};

use crate::app::chess::wording::side_key;
use crate::app::words::t;
use crate::chess::game::Shape;
use crate::chess::{Bitboard, Piece, Position, Role, Square};

/// What stands on each square, by the square's index.
pub type Placement = [Option<Piece>; 64];

pub fn placement(position: &Position) -> Placement {
    position.to_setup().board
}

/// `white knight`.
pub fn piece_name(piece: Piece) -> String {
    t!("chess-piece", side = side_key(piece.color), role = piece.role.name())
}

/// Something done to the board with a mouse, a finger or the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A movable piece was pressed; a tap or a drop follows.
    Lift(Square),
    Tap(Square),
    /// A piece was dragged to another square, or off the board.
    Drop(Square, Option<Square>),
    Draw(Shape),
    Promote(Role),
    Cancel,
}

/// Squares to point out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub selected: Option<Square>,
    pub destinations: Bitboard,
    /// The destinations that take a piece.
    pub captures: Bitboard,
    pub last_move: Bitboard,
    pub premove: Bitboard,
    /// A king in check, or whatever else is in trouble.
    pub danger: Bitboard,
    /// Where a pawn waits to be told what to become.
    pub promotion: Option<Square>,
}

/// The column and row, from the top left, at which a square is shown.
pub fn cell(square: Square, flipped: bool) -> (i32, i32) {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    if flipped { (7 - file, rank) } else { (file, 7 - rank) }
}

/// The square shown at a column and row, if that is on the board.
pub fn square_at(column: i32, row: i32, flipped: bool) -> Option<Square> {
    let (file, rank) = if flipped { (7 - column, row) } else { (column, 7 - row) };
    Square::new(file.try_into().ok()?, rank.try_into().ok()?)
}

/// Pairs each piece that has appeared with the nearest like it that has gone, as (from, to).
///
/// Comparing placements rather than reading a move serves castling, undo and jumps alike.
pub fn slides(before: &Placement, after: &Placement) -> Vec<(Square, Square)> {
    let changed = || Square::all().filter(|square| before[square.index()] != after[square.index()]);
    let mut gone = *before;
    let mut slides = Vec::new();
    for to in changed() {
        let Some(piece) = after[to.index()] else { continue };
        let nearest = |piece: Piece| {
            let origins = changed().filter(|&from| from != to && gone[from.index()] == Some(piece));
            origins.min_by_key(|from| {
                from.file().abs_diff(to.file()).pow(2) + from.rank().abs_diff(to.rank()).pow(2)
            })
        };
        let promoted = || {
            let on_last_rank = to.rank() == (!piece.color).back_rank();
            let pawn = nearest(Piece::new(piece.color, Role::Pawn));
            pawn.filter(|from| on_last_rank && from.rank().abs_diff(to.rank()) == 1)
        };
        if let Some(from) = nearest(piece).or_else(promoted) {
            gone[from.index()] = None;
            slides.push((from, to));
        }
    }
    slides
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slides_of(fen: &str, uci: &str) -> Vec<(Square, Square)> {
        let before: Position = fen.parse().unwrap();
        let after = before.play(before.parse_uci(uci).unwrap()).unwrap();
        slides(&placement(&before), &placement(&after))
    }

    #[test]
    fn castling_slides_both_pieces_and_a_promotion_its_pawn() {
        let fen = "1r4k1/P7/8/8/8/8/8/4K2R w K - 0 1";
        assert_eq!(slides_of(fen, "e1g1"), [(Square::H1, Square::F1), (Square::E1, Square::G1)]);
        assert_eq!(slides_of(fen, "a7b8n"), [(Square::A7, Square::B8)]);
    }

    #[test]
    fn cells_and_squares_agree_either_way_up() {
        for flipped in [false, true] {
            for square in Square::all() {
                let (column, row) = cell(square, flipped);
                assert_eq!(square_at(column, row, flipped), Some(square));
            }
            assert_eq!(square_at(-1, 0, flipped), None);
            assert_eq!(square_at(0, 8, flipped), None);
        }
        assert_eq!(cell(Square::A1, false), (0, 7));
    }
}
