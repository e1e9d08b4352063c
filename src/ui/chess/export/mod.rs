//! Copying, saving and printing the game, the position and the board.

mod printout;

use gloo::utils::window;
pub use printout::printout;
use yew::prelude::*;

use super::repertoire::repertoire_button;
use super::study::sending;
use crate::app::chess::export::{Export, picture};
use crate::app::chess::page::{Action, ChessPage, list, screens};
use crate::app::words::t;
use crate::ui::platform::browser;
use crate::ui::widgets::{Icon, button, group, paragraph};

const PNG_PIXELS: u32 = 1200;

pub fn export_panel(page: &ChessPage, dispatch: &Callback<Action>) -> Html {
    let export =
        |label: &'static str, what| button(label).on(sending(dispatch, Action::Export(what)));
    let (linked, drawn) = (page.study().clone(), page.study().clone());
    let copies = vec![
        export("PGN", Export::CopyPgn),
        export("FEN", Export::CopyFen),
        export("SAN", Export::CopySan),
        export("UCI", Export::CopyUci),
        button(t!("common-link")).run(move || {
            browser::copy(t!("common-link-copied"), &browser::full_link(&linked.link()))
        }),
        export(t!("board-copy-text"), Export::CopyText),
    ];
    let mut saves = vec![
        export("PGN", Export::SavePgn),
        export("SVG", Export::SaveSvg),
        button("PNG").run(move || {
            let svg = picture::svg(&drawn.state.game, drawn.state.cursor, drawn.flipped);
            browser::download_png("position.png", svg, PNG_PIXELS, PNG_PIXELS);
        }),
    ];
    if page.has_collection() {
        saves.push(
            button(t!("board-save-all"))
                .on(sending(dispatch, Action::List(list::Action::ExportAll))),
        );
    }
    saves.push(
        button(t!("board-print"))
            .icon(Icon::Print)
            .on(sending(dispatch, Action::Screens(screens::Action::OpenPrintout))),
    );
    let row = |verb: &'static str, buttons| {
        html! {
            <div class="export-row" role="group" aria-label={verb}>
                {paragraph("label", verb)}{group("row", buttons)}
            </div>
        }
    };
    let fen = html! {
        <label class="export-row">
            <span class="label">{"FEN"}</span>
            <input type="text" class="mono" readonly=true value={page.study().state.position().portable_fen()} />
        </label>
    };
    let writing = super::files::exporting(page, dispatch).unwrap_or_default();
    group(
        "game-export",
        [
            fen,
            row(t!("common-copy"), copies),
            row(t!("common-save"), saves),
            row(t!("repertoire-learn"), vec![repertoire_button(dispatch)]),
            writing,
        ],
    )
}

/// Above the printed view on screen; it is not printed.
pub fn print_bar(dispatch: &Callback<Action>) -> Html {
    let buttons = [
        button(t!("board-back-to-board"))
            .icon(Icon::Previous)
            .on(sending(dispatch, Action::Screens(screens::Action::Close))),
        button(t!("board-print")).icon(Icon::Print).class("primary").run(|| drop(window().print())),
    ];
    group("print-bar", buttons)
}
