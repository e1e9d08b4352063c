//! The side panel: what to search for.

use yew::prelude::*;

use super::session::Session;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::find::{EXAMPLES, Edit, Form};
use crate::cube::finder::{Preset, Query, in_megabytes};
use crate::jobs::cube::find::{MOST_RESULTS, Moves};
use crate::text::counted;
use crate::ui::cube::{CubeNet, PaintEvent, size_picker};
use crate::ui::widgets::{
    Icon, button, checkbox, error_line, fold, group, icon, number_field, paragraph, segmented,
    select, text_of,
};

const MOVE_SETS: [(Moves, &str); 4] = [
    (Moves::AllLayers, "All layers"),
    (Moves::OuterFaces, "Outer faces"),
    (Moves::RowsAndColumns, "Rows and columns, top fixed"),
    (Moves::Typed, "Typed generators"),
];

pub fn form(session: &Session) -> Html {
    let state = session.state();
    let (form, settings) = (&state.form, state.form.settings());
    let edit = session.on(Session::edit);
    let number = |label, value: u32, most: u32, to_edit: fn(u32) -> Edit| {
        number_field(label, value, 1..=most, edit.reform(to_edit))
    };
    let tick =
        |label, is_on, to_edit: fn(bool) -> Edit| checkbox(label, is_on, edit.reform(to_edit));

    let max_moves =
        number("Most moves", settings.max_moves.into(), Query::MOST_MOVES.into(), |n| {
            Edit::MaxMoves(n as u8)
        });
    let (goal, limit) = match settings.uses_mask {
        true => (
            painter(form, &edit),
            number("Most results", settings.max_results, MOST_RESULTS, Edit::MaxResults),
        ),
        false => (
            paragraph(
                "muted",
                "Lists every way to move only a few pieces, once each and shortest first.",
            ),
            number("Most pieces off", settings.max_pieces.into(), Query::MOST_PIECES.into(), |n| {
                Edit::MaxPieces(n as u8)
            }),
        ),
    };
    let keep_face = (!settings.uses_mask)
        .then(|| tick("Keep the top face", settings.keep_face, Edit::KeepFace));
    let keep_going =
        tick("Keep going with longer, random ones", settings.keep_going, Edit::KeepGoing);
    let kinds = ["Move few pieces", "Keep stickers"];
    let choices = [
        size_picker(settings.size, edit.reform(Edit::Size)),
        segmented(
            "Search",
            &kinds,
            settings.uses_mask.into(),
            edit.reform(|i| Edit::UsesMask(i == 1)),
        ),
        goal,
        group("row even", [max_moves, limit]),
        move_set(form, &edit),
        group("", keep_face.into_iter().chain([keep_going])),
    ];

    let stop = button("Stop")
        .icon(Icon::Stop)
        .enabled(state.is_running())
        .on(session.on(|s, ()| s.stop()));
    let onsubmit = session.on(|session, event: SubmitEvent| {
        event.prevent_default();
        session.search();
    });
    let example = |(title, parameters): (&'static str, &str)| {
        button(title).class("quiet").link(format!("#/cube/find?{parameters}"))
    };
    html! {
        <form class="panel" aria-label="Search" novalidate=true {onsubmit}>
            {group("stack", choices)}
            <div class="stack find-actions">
                <div class="row even">
                    <button type="submit" class="button primary">{icon(Icon::Search)}{"Search"}</button>
                    {stop}
                </div>
                {verdict(form, &edit)}
            </div>
            {fold("Examples", group("find-examples", EXAMPLES.map(example)))}
        </form>
    }
}

fn painter(form: &Form, edit: &Callback<Edit>) -> Html {
    let mask = form.settings().mask();
    let size = mask.size();
    let colour = |(sticker, &kept): (usize, &bool)| kept.then(|| size.face_of(sticker));
    let picture = Picture::painted(size, mask.kept().iter().enumerate().map(colour).collect());
    let on_paint =
        edit.reform(|PaintEvent { sticker, starts_stroke }| Edit::Paint { sticker, starts_stroke });

    let stage = if size.layers() == 3 { "First two layers" } else { "All but the last layer" };
    let names = [
        "Cross",
        "First face",
        "First layer",
        stage,
        "All corners",
        "All edges",
        "Centres",
        "Your own",
    ];
    let chosen = form.preset().map_or(Preset::ALL.len(), |preset| preset as usize);
    let on_select =
        edit.reform(|index| Preset::ALL.get(index).map_or(Edit::ClearMask, |&p| Edit::Preset(p)));
    html! {
        <div class="find-mask">
            {select("Stickers to keep: choose, or paint the net", &names, chosen, on_select)}
            <CubeNet {picture} {on_paint} />
        </div>
    }
}

fn move_set(form: &Form, edit: &Callback<Edit>) -> Html {
    let settings = form.settings();
    let on_select = edit.reform(|index: usize| Edit::Moves(MOVE_SETS[index].0));
    let choice = select("Moves", &MOVE_SETS.map(|set| set.1), settings.moves as usize, on_select);
    let generators = (settings.moves == Moves::Typed).then(|| {
        let oninput = edit.reform(|event: InputEvent| Edit::Generators(text_of(&event)));
        html! {
            <label class="field">
                <span>{"Generators"}</span>
                <input type="text" class="mono" value={settings.generators.clone()} placeholder="R U"
                    autocomplete="off" autocapitalize="characters" spellcheck="false" {oninput} />
            </label>
        }
    });
    group("row even", [choice].into_iter().chain(generators))
}

/// Why the search is refused, or else its memory. It stands below the buttons, since leaving a
/// field can change its height in the middle of a click on them.
fn verdict(form: &Form, edit: &Callback<Edit>) -> Html {
    match form.memory() {
        Ok(bytes) => paragraph(
            "note",
            format!("Needs about {} of memory for each core.", in_megabytes(bytes)),
        ),
        Err(refusal) => {
            let remedy = refusal.longest_that_fits.map(|length| {
                let label = format!("Use {}", counted(length.into(), "move"));
                button(label).on(edit.reform(move |()| Edit::MaxMoves(length)))
            });
            [error_line(Some(refusal.reason.clone()))].into_iter().chain(remedy).collect()
        }
    }
}
