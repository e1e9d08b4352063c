//! The board as a picture that stands by itself, and a name to save a game under.

use std::fmt::Write;

use crate::app::chess::board::art;
use crate::app::words::t;
use crate::chess::game::{Game, NodeId};
use crate::chess::{Color, Square};

/// The position at a node, with its last move, arrows and circles, 800 pixels square.
pub fn svg(game: &Game, node: NodeId, flipped: bool) -> String {
    let position = game.position(node);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 800 800\" width=\"800\" \
         height=\"800\" role=\"img\" font-family=\"sans-serif\" font-size=\"18\" \
         font-weight=\"600\">\n<title>{}</title>\n<desc>{position}</desc>\n",
        escaped(&title(game))
    );
    let last_move = game.move_at(node).map(|played| [played.from(), played.to()]);
    for square in Square::all() {
        let (x, y) = art::corner(square, flipped);
        let (fill, ink) = match square.is_light() {
            true => (art::LIGHT_SQUARE, art::DARK_SQUARE),
            false => (art::DARK_SQUARE, art::LIGHT_SQUARE),
        };
        let place = format!("x=\"{x}\" y=\"{y}\" width=\"100\" height=\"100\"");
        let marked = last_move.filter(|squares| squares.contains(&square)).map(|_| art::LAST_MOVE);
        for fill in [fill].into_iter().chain(marked) {
            let _ = write!(svg, "<rect {place} fill=\"{fill}\" shape-rendering=\"crispEdges\"/>");
        }
        let labels = [(x == 0, 4, 19, square.rank_char()), (y == 700, 86, 95, square.file_char())];
        for (_, right, down, label) in labels.into_iter().filter(|label| label.0) {
            let (x, y) = (x + right, y + down);
            let _ = write!(svg, "<text x=\"{x}\" y=\"{y}\" fill=\"{ink}\">{label}</text>");
        }
        if let Some(piece) = position.piece_at(square) {
            // Each copy of a drawing needs ids of its own.
            let drawing = art::piece_svg(piece).replace("<svg", &format!("<svg {place}"));
            let drawing = drawing.replace("id=\"", &format!("id=\"{square}-"));
            svg.push_str(&drawing.replace("url(#", &format!("url(#{square}-")));
        }
        svg.push('\n');
    }
    for &shape in &game.annotations(node).shapes {
        let (path, fill) = (art::shape_path(shape, flipped), art::brush_color(shape.brush));
        let _ = writeln!(svg, "<path d=\"{path}\" fill=\"{fill}\" opacity=\"0.75\"/>");
    }
    svg + "</svg>\n"
}

pub(super) fn title(game: &Game) -> String {
    let known = |name| game.tag(name).filter(|value| !matches!(*value, "" | "?"));
    match Color::ALL.map(|color| known(color.name())) {
        [Some(white), Some(black)] => format!("{white} – {black}"),
        [white, black] => {
            white.or(black).or(known("Event")).unwrap_or(t!("chess-untitled-game")).into()
        }
    }
}

/// `Müller-Ana-Okafor-Bo.pgn`.
pub fn file_name(game: &Game, extension: &str) -> String {
    let title = title(game);
    let is_letter = |c: char| {
        c.is_ascii_alphanumeric() || ('\u{c0}'..'\u{2000}').contains(&c) || c > '\u{3040}'
    };
    let words: Vec<_> = title.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "game".into() } else { words.join("-") };
    format!("{}.{extension}", &stem[..stem.floor_char_boundary(80)])
}

/// Text that stays text in XML, less the characters that XML forbids.
fn escaped(text: &str) -> String {
    let text = text.replace(|c| matches!(c, '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}'), " ");
    html_escape::encode_text(&text).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    #[test]
    fn the_picture_has_every_piece_the_last_move_and_the_shapes() {
        let game = read_game("e4 d5 exd5 {[%cal Gd8d5]}").game;
        let svg = svg(&game, game.line_end(NodeId::ROOT), true);
        assert_eq!(svg.matches("<svg ").count(), 1 + 31);
        assert_eq!(svg.matches(art::LAST_MOVE).count(), 2);
        assert_eq!(svg.matches("opacity=\"0.75\"").count(), 1);
        assert!(svg.contains("<svg x=\"300\" y=\"0\"") && svg.contains("url(#e1-wK"));
    }

    #[test]
    fn hostile_names_stay_text() {
        let game = read_game("[White \"</title><script>&\u{1}\"] [Black \"../Müller\"] *").game;
        let svg = svg(&game, NodeId::ROOT, false);
        assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;  – ../Müller</title>"));
        assert_eq!(file_name(&game, "svg"), "title-script-Müller.svg");
        assert_eq!(file_name(&Game::default(), "pgn"), "Chess-game.pgn");
    }
}
