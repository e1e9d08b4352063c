//! The printed view: the game as text with diagrams, and nothing to press.

use yew::prelude::*;

use crate::app::chess::board::art;
use crate::app::chess::export::printout::{Block, Printout};
use crate::app::chess::page::ChessPage;
use crate::app::words::t;
use crate::chess::Square;
use crate::chess::game::{Game, NodeId};
use crate::ui::chess::board::piece_address;
use crate::ui::widgets::paragraph;

/// Deeper variations are indented no further.
const MAX_INDENT: usize = 4;
/// Light enough to spare ink, and to keep black pieces clear in grey.
const DARK_SQUARE: &str = "#c9c9c9";

pub fn printout(page: &ChessPage) -> Html {
    let (state, flipped) = (&page.review.for_export(&page.study().state), page.study().flipped);
    let Printout { title, details, blocks } = Printout::of(state, page.panels.hides_coming);
    let view = |block| match block {
        Block::Moves(text) => paragraph("main-line", text),
        Block::Comment(text) => paragraph("", text),
        Block::Variation { depth, text } => {
            html! { <p data-depth={depth.min(MAX_INDENT).to_string()}>{text}</p> }
        }
        Block::Diagram { node, caption } => html! {
            <figure>{diagram(&state.game, node, flipped)}<figcaption>{caption}</figcaption></figure>
        },
    };
    html! {
        <article class="printout" data-testid="chess-printout">
            <header><h2>{title}</h2><p>{details}</p></header>
            <div class="printout-text">{for blocks.into_iter().map(view)}</div>
        </article>
    }
}

/// A drawing, since browsers leave the board's backgrounds out of a print.
fn diagram(game: &Game, node: NodeId, flipped: bool) -> Html {
    let position = game.position(node);
    let (mut dark, mut parts) = (String::new(), Vec::new());
    for square in Square::all() {
        let (x, y) = art::corner(square, flipped);
        if !square.is_light() {
            dark += &format!("M{x} {y}h100v100h-100z");
        }
        let labels = [
            (x == 0, -22, y + 60, square.rank_char()),
            (y == 700, x + 50, 834, square.file_char()),
        ];
        parts.extend(labels.into_iter().filter(|label| label.0).map(|(_, x, y, label)| {
            html! { <text x={x.to_string()} y={y.to_string()} text-anchor="middle">{label}</text> }
        }));
        parts.extend(position.piece_at(square).map(|piece| {
            html! { <image href={piece_address(piece)} x={x.to_string()} y={y.to_string()} width="100" height="100" /> }
        }));
    }
    parts.extend(game.annotations(node).shapes.iter().map(|&shape| {
        html! { <path d={art::shape_path(shape, flipped)} fill={art::brush_color(shape.brush)} opacity="0.75" /> }
    }));
    html! {
        <svg viewBox="-42 -4 884 850" role="img" aria-label={t!("board-diagram", fen = position.fen())}>
            <path d={dark} fill={DARK_SQUARE} />
            <path d="M0 0h800v800H0z" fill="none" stroke="#000" stroke-width="4" />
            {for parts}
        </svg>
    }
}
