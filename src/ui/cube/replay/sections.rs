//! The parts of the panel that tell about the sequence, and take it elsewhere.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::net::{self, Labels};
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::replay::{Playback, Replay};
use crate::app::route::{Page, Route};
use crate::cube::notation::{self, Notation};
use crate::text::grouped;
use crate::ui::platform::browser;
use crate::ui::storage;
use crate::ui::widgets::{Icon, button, figures, fold, group, icon_button, paragraph};

/// A longer list of cycles is folded away.
const CYCLES_IN_VIEW: usize = 4;

pub fn effect(playback: &Playback) -> Html {
    let (effect, metrics) = (&playback.effect, playback.metrics);
    let cycles =
        group("cycles mono", effect.cycles.iter().map(|cycle| paragraph("", cycle.to_string())));
    group(
        "stack effect",
        [
            paragraph("effect-summary", effect.summary()),
            if effect.cycles.len() > CYCLES_IN_VIEW {
                fold("Piece cycles", cycles)
            } else {
                cycles
            },
            figures(&[
                ("Order", grouped(effect.order)),
                ("Half turns", grouped(metrics.half_turns)),
                ("Quarter turns", grouped(metrics.quarter_turns)),
                ("Slice turns", grouped(metrics.slice_turns)),
            ]),
        ],
    )
}

pub fn written(playback: &Rc<Playback>, notation: Notation, picker: Html) -> Html {
    let whole = playback.clone();
    let copy = move || browser::copy("Sequence", &notation::write(whole.moves(), notation));
    group(
        "stack",
        [
            group(
                "row tools",
                [
                    picker,
                    icon_button(Icon::Copy, "Copy the sequence")
                        .enabled(!playback.moves().is_empty())
                        .run(copy),
                ],
            ),
            html! { <p class="written mono" tabindex="0" data-testid="cube-written">{playback.preview(notation)}</p> },
        ],
    )
}

pub fn share(state: &Replay, picture: Picture, look: Look) -> Html {
    let (cube, state, source) =
        (state.playback.cube_at(state.step), state.clone(), state.source.clone());
    let twizzle =
        state.playback.twizzle_link().map(|href| button("Twizzle").icon(Icon::External).link(href));
    let svg = Callback::from(move |()| net::svg(&picture, &look, Labels::Shown, None));
    let for_png = svg.clone();
    let buttons = [
        button("Solve").icon(Icon::Cube).link(Route::solve(&cube).to_string()),
        button("Save")
            .icon(Icon::Bookmark)
            .run(move || storage::keep(Page::Replay, &source.title(), &*source)),
        button("Copy link")
            .icon(Icon::Link)
            .run(move || browser::copy("Link", &browser::full_link(&state.route()))),
    ];
    let exports = [
        button("Net as SVG")
            .icon(Icon::Download)
            .run(move || browser::download("cube.svg", "image/svg+xml", &svg.emit(()))),
        button("Net as PNG").icon(Icon::Download).run(move || {
            browser::download_png(
                "cube.png",
                for_png.emit(()),
                net::WIDTH as u32,
                net::HEIGHT as u32,
            )
        }),
        button("Net as text").icon(Icon::Copy).run(move || browser::copy("Net", &cube.text_net())),
    ];
    [
        group("row even", buttons),
        fold("Export", group("exports", exports.into_iter().chain(twizzle))),
    ]
    .into_iter()
    .collect()
}
