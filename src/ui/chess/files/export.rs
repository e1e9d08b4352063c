//! Copying and saving the game, the position and the board.

use std::rc::Rc;

use yew::prelude::*;

use super::{GameFile, reading};
use crate::app::chess::picture;
use crate::chess::Color;
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::{san_line, uci_line, write_diagram, write_pgn};
use crate::ui::platform::browser::{copy, download, download_png};
use crate::ui::widgets::{button, group, paragraph};

pub(super) const PGN: &str = "application/x-chess-pgn";

#[derive(Properties, PartialEq, Clone)]
pub struct ExportProps {
    pub file: GameFile,
    pub game: Rc<Game>,
    pub node: NodeId,
    pub flipped: bool,
    pub link: AttrValue,
}

type Export = (&'static str, fn(&ExportProps));

const COPIES: [Export; 6] = [
    ("PGN", |props| copy("PGN", &write_pgn(&props.game))),
    ("FEN", |props| copy("FEN", &props.game.position(props.node).portable_fen())),
    ("SAN", |props| copy("Moves", &san_line(&props.game, props.game.line_end(props.node)))),
    ("UCI", |props| copy("Moves", &uci_line(&props.game, props.game.line_end(props.node)))),
    ("Link", |props| copy("Link", &props.link)),
    ("Text", |props| {
        let below = if props.flipped { Color::Black } else { Color::White };
        copy("Board", &write_diagram(&props.game.position(props.node), below));
    }),
];

const SAVES: [Export; 4] = [
    ("PGN", |props| {
        download(&picture::file_name(&props.game, "pgn"), PGN, &write_pgn(&props.game))
    }),
    ("SVG", |props| download("position.svg", "image/svg+xml", &svg(props))),
    ("PNG", |props| download_png("position.png", svg(props), 1200, 1200)),
    ("All games", |props| reading::export(&props.file.desk)),
];

fn svg(props: &ExportProps) -> String {
    picture::svg(&props.game, props.node, props.flipped)
}

#[component]
pub fn ExportPanel(props: &ExportProps) -> Html {
    let row = |verb: &'static str, exports: &[Export]| {
        let buttons = exports.iter().map(|&(label, export)| {
            let props = props.clone();
            button(label).run(move || export(&props))
        });
        html! {
            <div class="export-row" role="group" aria-label={verb}>
                {paragraph("label", verb)}{group("row", buttons)}
            </div>
        }
    };
    let saves = &SAVES[..SAVES.len() - usize::from(props.file.game_count() == 0)];
    let fen = html! {
        <label class="export-row">
            <span class="label">{"FEN"}</span>
            <input type="text" class="mono" readonly=true value={props.game.position(props.node).portable_fen()} />
        </label>
    };
    group("game-export", [fen, row("Copy", &COPIES), row("Save", saves), props.file.work()])
}
