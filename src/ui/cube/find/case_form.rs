//! The side panel's fields for a case.

use yew::prelude::*;

use super::form::mask_net;
use super::solutions::case_picture;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::find::case::{self, CaseEdit, ShownCase};
use crate::app::cube::find::{Action, Edit, FormError, wording};
use crate::app::words::t;
use crate::cube::finder::case::{CaseError, Given};
use crate::cube::{Face, Size};
use crate::jobs::cube::find::{CaseSettings, Counts};
use crate::ui::cube::{CubeNet, PaintEvent, use_look};
use crate::ui::widgets::choices::{segmented, select};
use crate::ui::widgets::{
    Icon, MarkedText, button, checkbox, error_line, group, icon_button, paragraph,
};

#[derive(PartialEq, Properties)]
pub struct CaseFieldsProps {
    pub case: CaseSettings,
    pub size: Size,
    pub shown: Option<ShownCase>,
    pub error: Option<FormError>,
    pub send: Callback<Action>,
}

#[component]
pub fn CaseFields(props: &CaseFieldsProps) -> Html {
    let CaseFieldsProps { case, size, shown, error, send } = props;
    let (look, _) = use_look();
    let edit = send.reform(|edit| Action::Edit(Edit::case(edit)));
    let error = match error {
        Some(FormError::Case(error)) => Some(error),
        _ => None,
    };
    let entry = match case.given {
        Given::Facelets => {
            html! { <Painter facelets={case.facelets.clone()} size={*size} error={error.cloned()} send={send.clone()} /> }
        }
        _ => text_entry(case, error, send),
    };
    let named = case::choices(&case.counts, *size).into_iter().map(|counts| {
        let name = wording::counts(&counts, *size);
        (counts, name)
    });
    let what_counts = [
        select(t!("find-counts"), named, case.counts.clone(), edit.reform(CaseEdit::Counts)),
        checkbox(t!("find-auf"), case.auf, edit.reform(CaseEdit::Auf)),
    ];
    let ways = [
        (Given::Algorithm, t!("find-given-algorithm")),
        (Given::Setup, t!("find-given-setup")),
        (Given::Cycle, t!("find-given-cycle")),
        (Given::Facelets, t!("find-given-paint")),
    ];
    let preview = shown.as_ref().map(|shown| case_picture(shown, 0, &look));
    let painted_mask =
        case.counts.mask(*size).filter(|_| matches!(case.counts, Counts::Painted(_)));
    html! {
        <>
            {segmented(t!("find-given"), ways, case.given, edit.reform(CaseEdit::Given))}
            {entry}
            {error_line(error.map(|error| wording::case_error(error, &look)))}
            <div class="find-counts">
                <div>{for what_counts}</div>
                // The painting would only be shown twice.
                if case.given != Given::Facelets || case.counts != Counts::Everything {
                    <div class="find-preview">{preview}</div>
                }
            </div>
            if let Some(mask) = painted_mask {
                <div class="find-mask">
                    {paragraph("note", t!("find-counts-paint-hint"))}
                    {mask_net(&mask, &send.reform(Action::Edit))}
                </div>
            }
        </>
    }
}

fn text_entry(case: &CaseSettings, error: Option<&CaseError>, send: &Callback<Action>) -> Html {
    let (label, placeholder) = match case.given {
        Given::Algorithm => (t!("find-algorithm-field"), "R U R' U R U2 R'"),
        Given::Setup => (t!("find-setup-field"), t!("find-setup-placeholder")),
        _ => (t!("find-cycle-field"), t!("find-cycle-placeholder")),
    };
    let edit = send.reform(|edit| Action::Edit(Edit::case(edit)));
    let onkeydown = send.filter_reform(|event: KeyboardEvent| {
        let searches = event.key() == "Enter" && !event.shift_key() && !event.is_composing();
        searches.then(|| event.prevent_default()).map(|()| Action::Search)
    });
    let clear = button(t!("common-clear")).class("inline").enabled(!case.text().is_empty());
    html! {
        <div class="field">
            <div class="row spread"><span class="label">{label}</span>{clear.on(edit.reform(|()| CaseEdit::Clear))}</div>
            <div onkeydown={move |event| _ = onkeydown.emit(event)}>
                <MarkedText text={case.text().to_owned()} {label} {placeholder} test_id="find-case" class="find-case-text"
                    error={error.and_then(CaseError::place)} is_example={case::is_example(case)} shares_undo=true
                    on_input={edit.reform(CaseEdit::Text)} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PainterProps {
    facelets: String,
    size: Size,
    error: Option<CaseError>,
    send: Callback<Action>,
}

#[component]
fn Painter(props: &PainterProps) -> Html {
    let (look, _) = use_look();
    let brush = use_state_eq(|| Face::U);
    let mut colours: Vec<_> = props.facelets.chars().map(Face::from_letter).collect();
    colours.resize(props.size.stickers(), None);
    let mut picture = Picture::painted(props.size, colours);
    if let Some(CaseError::Impossible(error)) = &props.error {
        for (sticker, marked) in picture.marked.iter_mut().enumerate() {
            *marked = error.stickers().contains(&sticker);
        }
    }
    let colour = *brush;
    let on_paint = props.send.reform(move |PaintEvent { sticker, starts_stroke }| {
        Action::Edit(Edit::Case { edit: CaseEdit::Colour(sticker, colour), starts_stroke })
    });
    let pots = Face::ALL.map(|home| {
        let name = t!("find-paint-colour", colour = look.colour_name(home));
        let fill = look.colour(home);
        let brush = brush.setter();
        html! {
            <button type="button" class="button icon-only find-pot" title={name.clone()} aria-label={name}
                aria-pressed={(home == colour).to_string()} onclick={move |_| brush.set(home)}>
                <svg viewBox="0 0 30 30" aria-hidden="true">
                    <rect x="1" y="1" width="28" height="28" rx="6" fill={fill.to_string()} />
                    <text x="15" y="21" fill={fill.ink().to_string()}>{look.letters.then(|| home.letter().to_string())}</text>
                </svg>
            </button>
        }
    });
    let clear = icon_button(Icon::Trash, t!("find-paint-clear"))
        .on(props.send.reform(|()| Action::Edit(Edit::case(CaseEdit::Clear))));
    html! {
        <div class="find-mask">
            {group("row spread find-pots", pots.into_iter().chain([clear]))}
            <CubeNet {picture} {on_paint} />
        </div>
    }
}
