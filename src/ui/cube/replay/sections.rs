//! The parts of the panel that tell about the sequence, and take it elsewhere.

use yew::prelude::*;

use super::stages;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::net::{self, Labels};
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::replay::{Action, Playback, Replay};
use crate::app::route::Route;
use crate::cube::notation::Notation;
use crate::text::grouped;
use crate::ui::platform::browser;
use crate::ui::widgets::{Icon, button, figures, fold, group, icon_button, paragraph};

/// A longer list of cycles is folded away.
const CYCLES_IN_VIEW: usize = 4;

pub fn about(state: &Replay, look: &Look, send: &Callback<Action>) -> Html {
    let Some(playback @ Playback { effect, metrics, reconstruction, .. }) = state.current() else {
        return paragraph("muted", "The cube is as it was before the error.");
    };
    let story = match reconstruction {
        Some(solve) => stages::list(state, solve, look, send),
        None => cycles(playback),
    };
    let figures = figures(&[
        ("Face turns (HTM)", grouped(metrics.half_turns)),
        ("Quarter turns", grouped(metrics.quarter_turns)),
        ("Slice turns", grouped(metrics.slice_turns)),
        ("Order", grouped(effect.order)),
    ]);
    group("stack effect", [story, figures])
}

fn cycles(playback: &Playback) -> Html {
    let effect = playback.described();
    let list = group("cycles mono", effect.cycles.iter().map(|it| paragraph("", it.to_string())));
    let list = if effect.cycles.len() > CYCLES_IN_VIEW { fold("Piece cycles", list) } else { list };
    html! { <>{paragraph("effect-summary", playback.summary())}{list}</> }
}

pub fn written(
    playback: Option<&Playback>,
    notation: Notation,
    picker: Html,
    send: &Callback<Action>,
) -> Html {
    let preview = playback.map(|playback| playback.preview(notation)).unwrap_or_default();
    let copy = icon_button(Icon::Copy, "Copy the sequence")
        .enabled(!preview.is_empty())
        .once()
        .on(send.reform(move |()| Action::Copy(notation)));
    html! {
        <div class="stack">
            {group("row tools", [picker, copy])}
            <p class="written mono" tabindex="0" hidden={preview.is_empty()} data-testid="cube-written">{preview}</p>
        </div>
    }
}

pub fn share(state: &Replay, picture: Picture, look: Look, send: &Callback<Action>) -> Html {
    let cube = state.playback.cube_at(state.step);
    let (source, step) = (state.source.clone(), state.step_for_link());
    let twizzle = state.current().and_then(Playback::twizzle_link);
    let twizzle = twizzle.map(|href| button("Twizzle").icon(Icon::External).link(href));
    let svg = Callback::from(move |()| net::svg(&picture, &look, Labels::Shown, None));
    let for_png = svg.clone();
    let link = |label, icon, route: Option<Route>| match route {
        Some(route) => button(label).icon(icon).link(route.to_string()),
        None => button(label).icon(icon).enabled(false).on(Callback::noop()),
    };
    let buttons = [
        link("Solve", Icon::Cube, state.current().map(|_| Route::solve(&cube))),
        link("Find algorithms", Icon::Search, state.case_search()),
        icon_button(Icon::Bookmark, "Save")
            .enabled(!source.is_blank())
            .once()
            .on(send.reform(|()| Action::Save)),
        icon_button(Icon::Link, "Copy link")
            .once()
            .run(move || browser::copy("Link", &browser::full_link(&source.route_at(step)))),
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
        group("row tools", buttons),
        fold("Export", group("exports", exports.into_iter().chain(twizzle))),
    ]
    .into_iter()
    .collect()
}
