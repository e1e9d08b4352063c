//! The side panel: what to search for.

use yew::prelude::*;

use super::case_form::CaseFields;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::find::{
    Action, Edit, Example, Find, Form, FormError, examples, preset_of, presets, wording,
};
use crate::app::words::{Worded, t};
use crate::cube::finder::{Mask, Query};
use crate::jobs::cube::find::{Kind, MOST_RESULTS, Moves};
use crate::ui::cube::{CubeNet, PaintEvent, size_picker};
use crate::ui::widgets::choices::{segmented, select};
use crate::ui::widgets::{
    Icon, button, checkbox, error_line, fold, group, icon, number_field, paragraph, text_of,
    undo_buttons,
};

pub fn form(find: &Find, send: &Callback<Action>) -> Html {
    let (form, settings) = (find.form(), find.form().settings());
    let edit = send.reform(Action::Edit);
    let number = |label, value: u32, most: u32, to_edit: fn(u32) -> Edit| {
        number_field(label, value, 1..=most, edit.reform(to_edit))
    };
    let tick =
        |label, is_on, to_edit: fn(bool) -> Edit| checkbox(label, is_on, edit.reform(to_edit));

    let scope = settings.scope();
    let max_moves =
        number(t!("find-most-moves"), scope.max_moves.into(), Query::MOST_MOVES.into(), |n| {
            Edit::MaxMoves(n as u8)
        });
    let max_results =
        || number(t!("find-most-results"), scope.max_results, MOST_RESULTS, Edit::MaxResults);
    let keep_going = || tick(t!("find-keep-going"), settings.keep_going, Edit::KeepGoing);
    let (goal, limit, ticks) = match settings.kind {
        Kind::FewPieces => (
            paragraph("muted", t!("find-few-pieces-about")),
            number(
                t!("find-most-pieces"),
                settings.max_pieces.into(),
                Query::MOST_PIECES.into(),
                |n| Edit::MaxPieces(n as u8),
            ),
            Some([tick(t!("find-keep-face"), settings.keep_face, Edit::KeepFace), keep_going()]),
        ),
        Kind::KeepStickers => (
            painter(form, &edit),
            max_results(),
            Some([tick(t!("find-fold-top"), settings.folds_top, Edit::FoldTop), keep_going()]),
        ),
        Kind::SolveCase => (
            html! {
                <CaseFields case={settings.case.clone()} size={settings.size} send={send.clone()}
                    shown={form.shown_case().cloned()} error={form.error().cloned()} />
            },
            max_results(),
            None,
        ),
    };
    let kinds = [
        (Kind::FewPieces, t!("find-kind-few-pieces")),
        (Kind::KeepStickers, t!("find-kind-keep-stickers")),
        (Kind::SolveCase, t!("find-kind-solve-case")),
    ];
    let choices = [
        size_picker(settings.size, edit.reform(Edit::Size)),
        segmented(t!("find-kind"), kinds, settings.kind, edit.reform(Edit::Kind)),
        goal,
        group("row even", [max_moves, limit]),
        move_set(form, &edit),
        ticks.map(|ticks| group("", ticks)).unwrap_or_default(),
    ];

    let stop = button(t!("common-stop"))
        .icon(Icon::Stop)
        .enabled(find.is_running())
        .on(send.reform(|()| Action::Stop));
    let onsubmit = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::Search
    });
    let example = |Example { title, parameters }| {
        button(title).class("quiet").link(format!("#/cube/find?{parameters}"))
    };
    html! {
        <form class="panel" aria-label={t!("find-form")} novalidate=true {onsubmit}>
            {group("stack", choices)}
            <div class="stack find-actions">
                <div class="row">
                    <button type="submit" class="button primary">{icon(Icon::Search)}{t!("find-search")}</button>
                    {stop}
                    {undo_buttons(|direction| find.can(direction), send.reform(Action::Step))}
                </div>
                {verdict(form, find.cores(), &edit)}
            </div>
            {fold(t!("find-examples"), group("find-examples", examples().map(example)))}
        </form>
    }
}

fn painter(form: &Form, edit: &Callback<Edit>) -> Html {
    let size = form.settings().size;
    let named = presets(size).map(|preset| (Some(preset), wording::preset(preset, size)));
    let options = named.chain([(None, t!("find-mask-own"))]);
    let on_select = edit.reform(|preset: Option<_>| preset.map_or(Edit::ClearMask, Edit::Preset));
    html! {
        <div class="find-mask">
            {select(t!("find-mask"), options, preset_of(form.settings()), on_select)}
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
    let sets = [
        (Moves::AllLayers, t!("find-move-set-all")),
        (Moves::OuterFaces, t!("find-move-set-outer")),
        (Moves::RowsAndColumns, t!("find-move-set-rows-columns")),
        (Moves::Typed, t!("find-move-set-typed")),
    ];
    let choice = select(t!("find-move-set"), sets, scope.moves, edit.reform(Edit::Moves));
    let generators = (scope.moves == Moves::Typed).then(|| {
        let oninput = edit.reform(|event: InputEvent| Edit::Generators(text_of(&event)));
        html! {
            <label class="field">
                <span>{t!("find-generators")}</span>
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
    let words = match form.error() {
        // The case's own field says what is wrong with it.
        Some(error @ (FormError::NoCase | FormError::Case(_))) => paragraph("note", error.words()),
        Some(error) => error_line(Some(error.words())),
        None => paragraph("note", form.cost(cores).map(wording::cost).unwrap_or_default()),
    };
    let remedy = form.better_length(cores).map(|length| {
        let label = t!("find-use-length", count = length);
        button(label).on(edit.reform(move |()| Edit::MaxMoves(length)))
    });
    [words].into_iter().chain(remedy).collect()
}
