//! The side panel: what to search for.

use yew::prelude::*;

use super::case_form::CaseFields;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::find::{
    Action, EXAMPLES, Edit, Fault, Find, Form, preset_of, presets, wording,
};
use crate::cube::finder::{Mask, Query};
use crate::jobs::cube::find::{Kind, MOST_RESULTS, Moves};
use crate::text::counted;
use crate::ui::cube::{CubeNet, PaintEvent, size_picker};
use crate::ui::widgets::choices::{segmented, select};
use crate::ui::widgets::{
    Icon, button, checkbox, error_line, fold, group, icon, number_field, paragraph, text_of,
    undo_buttons,
};

const KINDS: [(Kind, &str); 3] = [
    (Kind::FewPieces, "Few pieces"),
    (Kind::KeepStickers, "Keep stickers"),
    (Kind::SolveCase, "Solve a case"),
];
const MOVE_SETS: [(Moves, &str); 4] = [
    (Moves::AllLayers, "All layers"),
    (Moves::OuterFaces, "Outer faces"),
    (Moves::RowsAndColumns, "Rows and columns, top fixed"),
    (Moves::Typed, "Typed generators"),
];

pub fn form(find: &Find, send: &Callback<Action>) -> Html {
    let (form, settings) = (find.form(), find.form().settings());
    let edit = send.reform(Action::Edit);
    let number = |label, value: u32, most: u32, to_edit: fn(u32) -> Edit| {
        number_field(label, value, 1..=most, edit.reform(to_edit))
    };
    let tick =
        |label, is_on, to_edit: fn(bool) -> Edit| checkbox(label, is_on, edit.reform(to_edit));

    let scope = settings.scope();
    let max_moves = number("Most moves", scope.max_moves.into(), Query::MOST_MOVES.into(), |n| {
        Edit::MaxMoves(n as u8)
    });
    let max_results = || number("Most results", scope.max_results, MOST_RESULTS, Edit::MaxResults);
    let keep_going =
        || tick("Keep going with longer, random ones", settings.keep_going, Edit::KeepGoing);
    let (goal, limit, ticks) = match settings.kind {
        Kind::FewPieces => (
            paragraph(
                "muted",
                "Lists every way to move only a few pieces, once each and shortest first.",
            ),
            number("Most pieces off", settings.max_pieces.into(), Query::MOST_PIECES.into(), |n| {
                Edit::MaxPieces(n as u8)
            }),
            Some([tick("Keep the top face", settings.keep_face, Edit::KeepFace), keep_going()]),
        ),
        Kind::KeepStickers => (
            painter(form, &edit),
            max_results(),
            Some([
                tick("Fold turns of the top into one result", settings.folds_top, Edit::FoldTop),
                keep_going(),
            ]),
        ),
        Kind::SolveCase => (
            html! {
                <CaseFields case={settings.case.clone()} size={settings.size} send={send.clone()}
                    shown={form.shown_case().cloned()} fault={form.fault().cloned()} />
            },
            max_results(),
            None,
        ),
    };
    let choices = [
        size_picker(settings.size, edit.reform(Edit::Size)),
        segmented("Search", KINDS, settings.kind, edit.reform(Edit::Kind)),
        goal,
        group("row even", [max_moves, limit]),
        move_set(form, &edit),
        ticks.map(|ticks| group("", ticks)).unwrap_or_default(),
    ];

    let stop = button("Stop")
        .icon(Icon::Stop)
        .enabled(find.is_running())
        .on(send.reform(|()| Action::Stop));
    let onsubmit = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::Search
    });
    let example = |(title, parameters): (&'static str, &str)| {
        button(title).class("quiet").link(format!("#/cube/find?{parameters}"))
    };
    html! {
        <form class="panel" aria-label="Search" novalidate=true {onsubmit}>
            {group("stack", choices)}
            <div class="stack find-actions">
                <div class="row">
                    <button type="submit" class="button primary">{icon(Icon::Search)}{"Search"}</button>
                    {stop}
                    {undo_buttons(|direction| find.can(direction), send.reform(Action::Step))}
                </div>
                {verdict(form, find.cores(), &edit)}
            </div>
            {fold("Examples", group("find-examples", EXAMPLES.map(example)))}
        </form>
    }
}

fn painter(form: &Form, edit: &Callback<Edit>) -> Html {
    let size = form.settings().size;
    let named = presets(size).map(|preset| (Some(preset), wording::preset(preset, size)));
    let options = named.chain([(None, "Your own")]);
    let on_select = edit.reform(|preset: Option<_>| preset.map_or(Edit::ClearMask, Edit::Preset));
    html! {
        <div class="find-mask">
            {select("Stickers to keep: choose, or paint the net", options, preset_of(form.settings()), on_select)}
            {mask_net(&form.settings().mask(), edit)}
        </div>
    }
}

pub fn mask_net(mask: &Mask, edit: &Callback<Edit>) -> Html {
    let colour = |(sticker, &kept): (usize, &bool)| kept.then(|| mask.size().face_of(sticker));
    let picture =
        Picture::painted(mask.size(), mask.kept().iter().enumerate().map(colour).collect());
    let on_paint =
        edit.reform(|PaintEvent { sticker, starts_stroke }| Edit::Paint { sticker, starts_stroke });
    html! { <CubeNet {picture} {on_paint} /> }
}

fn move_set(form: &Form, edit: &Callback<Edit>) -> Html {
    let scope = form.settings().scope();
    let choice = select("Moves", MOVE_SETS, scope.moves, edit.reform(Edit::Moves));
    let generators = (scope.moves == Moves::Typed).then(|| {
        let oninput = edit.reform(|event: InputEvent| Edit::Generators(text_of(&event)));
        html! {
            <label class="field">
                <span>{"Generators"}</span>
                <input type="text" class="mono" value={scope.generators.clone()} placeholder="R U" data-page-undo=""
                    autocomplete="off" autocapitalize="characters" spellcheck="false" {oninput} />
            </label>
        }
    });
    group("row even", [choice].into_iter().chain(generators))
}

/// Why the search is refused, or else its cost. It stands below the buttons, so that they stay
/// where they are when its height changes.
fn verdict(form: &Form, cores: usize, edit: &Callback<Edit>) -> Html {
    let words = match form.fault() {
        // The case's own field says what is wrong with it.
        Some(fault @ (Fault::NoCase | Fault::Case(_))) => paragraph("note", wording::fault(fault)),
        Some(fault) => error_line(Some(wording::fault(fault))),
        None => paragraph("note", form.cost(cores).map(wording::cost).unwrap_or_default()),
    };
    let remedy = form.better_length(cores).map(|length| {
        let label = format!("Use {}", counted(length.into(), "move"));
        button(label).on(edit.reform(move |()| Edit::MaxMoves(length)))
    });
    [words].into_iter().chain(remedy).collect()
}
