//! The dialog that takes games, a repertoire or puzzles.

use yew::prelude::*;

use super::Dispatch;
use crate::app::chess::files::Input;
use crate::app::chess::train::picker::{PickerAction, Wanted};
use crate::app::chess::train::{Action, TrainPage};
use crate::app::saved::Kind;
use crate::chess::Color;
use crate::ui::widgets::choices::{menu, segmented};
use crate::ui::widgets::{
    Dialog, Icon, button, error_line, group, paragraph, progress, text_of, upload_button,
};

pub fn picker(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let Some(wanted) = page.picker.wanted else { return Html::default() };
    let dispatch = dispatch.reform(Action::Picker);
    let title = match wanted {
        Wanted::Games => "Choose games",
        Wanted::Repertoire(_) => "Add a repertoire",
        Wanted::Puzzles => "Import puzzles",
    };
    let body = match page.picker_work() {
        Some(work) => {
            let stop =
                button("Stop").icon(Icon::Stop).once().on(dispatch.reform(|()| PickerAction::Stop));
            group(
                "stack",
                [paragraph("", work.label), progress(work.label, Some(work.percent)), stop],
            )
        }
        None => form(page, wanted, &dispatch),
    };
    html! { <Dialog {title} on_close={dispatch.reform(|()| PickerAction::Close)}>{body}</Dialog> }
}

fn form(page: &TrainPage, wanted: Wanted, dispatch: &Callback<PickerAction>) -> Html {
    let stored =
        page.stored(&[Kind::Collection, Kind::Game]).map(|it| (it.id.clone(), it.title.clone()));
    let stored: Vec<_> = stored.filter(|_| wanted != Wanted::Puzzles).collect();
    let first = match wanted {
        Wanted::Games => Html::default(),
        Wanted::Repertoire(color) => {
            let sides = Color::ALL.map(|color| (color, format!("I play {}", color.name())));
            segmented("Your side", sides, color, dispatch.reform(PickerAction::ChooseSide))
        }
        Wanted::Puzzles => paragraph(
            "muted",
            "PGN, EPD, the CSV of the lichess puzzle database, or a table with the columns FEN and Solution, up to 100 MB.",
        ),
    };
    let text = page.picker.text.clone();
    let use_text = button("Use this text").class("primary").enabled(!text.trim().is_empty());
    html! {
        <>
            {first}
            {upload_button("Open file", dispatch.reform(|upload| PickerAction::Use(Input::File(upload))))}
            if !stored.is_empty() {
                {menu("From the Library", "Choose…", stored, dispatch.reform(|id| PickerAction::Use(Input::Stored(id))))}
            }
            <label class="field">
                <span>{if wanted == Wanted::Puzzles { "Or paste them" } else { "Or paste PGN" }}</span>
                <textarea class="mono" rows="6" spellcheck="false" autocapitalize="off" value={text}
                    oninput={dispatch.reform(|event: InputEvent| PickerAction::Type(text_of(&event)))} />
            </label>
            {error_line(page.picker.error.clone())}
            {use_text.once().on(dispatch.reform(|()| PickerAction::UseText))}
        </>
    }
}
