//! A game or a position in forms that leave the page.

pub mod picture;
pub mod printout;

use super::study::Study;
use crate::app::model::Effect;
use crate::app::words::t;
use crate::chess::Color;
use crate::chess::notation::{san_line, uci_line, write_diagram, write_pgn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    CopyPgn,
    CopyFen,
    /// The line on show, without variations or comments.
    CopySan,
    CopyUci,
    /// The board drawn in characters.
    CopyText,
    SavePgn,
    SaveSvg,
}

pub fn effect<A>(export: Export, study: &Study) -> Effect<A> {
    let (game, node) = (&*study.state.game, study.state.cursor);
    let copy = |done, text| Effect::Copy { done, text };
    let save = |name, media_type, text| Effect::Download { name, media_type, parts: vec![text] };
    match export {
        Export::CopyPgn => copy(t!("chess-copied-pgn"), write_pgn(game)),
        Export::CopyFen => copy(t!("chess-copied-fen"), game.position(node).portable_fen()),
        Export::CopySan => copy(t!("chess-copied-moves"), san_line(game, game.line_end(node))),
        Export::CopyUci => copy(t!("chess-copied-moves"), uci_line(game, game.line_end(node))),
        Export::CopyText => {
            let below = if study.flipped { Color::Black } else { Color::White };
            copy(t!("chess-copied-board"), write_diagram(&game.position(node), below))
        }
        Export::SavePgn => {
            save(picture::file_name(game, "pgn"), "application/x-chess-pgn", write_pgn(game))
        }
        Export::SaveSvg => {
            save("position.svg".into(), "image/svg+xml", picture::svg(game, node, study.flipped))
        }
    }
}
