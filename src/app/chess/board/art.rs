//! Drawings that the page and exported pictures share. The board is 800 units wide.

use std::fmt::Write;

use super::cell;
use crate::chess::game::{Brush, Shape};
use crate::chess::{Piece, Square};

pub const LIGHT_SQUARE: &str = "#eedcbc";
pub const DARK_SQUARE: &str = "#b48a64";
/// Translucent: it is painted over a square.
pub const LAST_MOVE: &str = "rgba(205,210,40,0.45)";

macro_rules! drawings {
    ($($name:literal)*) => { [$(include_str!(concat!("../../../../static/pieces/", $name, ".svg"))),*] };
}

/// A whole SVG document, 100 units square, whose ids no other piece uses.
pub fn piece_svg(piece: Piece) -> &'static str {
    let white = drawings!("wP" "wN" "wB" "wR" "wQ" "wK");
    let black = drawings!("bP" "bN" "bB" "bR" "bQ" "bK");
    piece.color.fold(white, black)[piece.role.index()]
}

pub fn brush_color(brush: Brush) -> &'static str {
    match brush {
        Brush::Green => "#1b7a34",
        Brush::Red => "#c42b2b",
        Brush::Yellow => "#e89a00",
        Brush::Blue => "#1d5fc4",
    }
}

/// The top left corner of a square.
pub fn corner(square: Square, flipped: bool) -> (i32, i32) {
    let (column, row) = cell(square, flipped);
    (column * 100, row * 100)
}

/// The outline of an arrow or a ring, to be filled.
pub fn shape_path(shape: Shape, flipped: bool) -> String {
    let (left, top) = corner(shape.from, flipped);
    let (x, y) = (left + 50, top + 50);
    if shape.from == shape.to {
        // The circles run opposite ways, which leaves the inner one empty.
        return format!(
            "M{x} {y}m-48 0a48 48 0 0 1 96 0a48 48 0 0 1-96 0m7 0a41 41 0 0 0 82 0a41 41 0 0 0-82 0"
        );
    }
    let end = corner(shape.to, flipped);
    let (dx, dy) = ((end.0 - left) as f32, (end.1 - top) as f32);
    let length = (dx * dx + dy * dy).sqrt();
    let neck = length - 42.0;
    let half = [(26.0, 8.0), (neck, 8.0), (neck, 27.0), (length - 4.0, 0.0)];
    let mirrored = half.iter().rev().skip(1).map(|&(along, across)| (along, -across));
    let mut path = String::from("M");
    for (along, across) in half.into_iter().chain(mirrored) {
        let right = ((along * dx - across * dy) / length).round() as i32;
        let down = ((along * dy + across * dx) / length).round() as i32;
        let _ = write!(path, "{} {} ", x + right, y + down);
    }
    path + "z"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Color, Role};

    #[test]
    fn every_piece_has_its_own_drawing() {
        for (color, role) in Color::ALL.into_iter().flat_map(|c| Role::ALL.map(|r| (c, r))) {
            let id = format!("id=\"{}{}-", color.fold('w', 'b'), role.letter());
            assert!(piece_svg(Piece::new(color, role)).contains(&id), "{id}");
        }
    }

    #[test]
    fn an_arrow_points_into_its_square_either_way_up() {
        let arrow = Shape { brush: Brush::Green, from: Square::E2, to: Square::E4 };
        assert!(shape_path(arrow, false).contains(" 450 454 "));
        assert!(shape_path(arrow, true).contains(" 350 346 "));
    }
}
