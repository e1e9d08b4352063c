//! The dialog that takes games, a repertoire or puzzles.

use yew::prelude::*;

use super::repertoire::start_in_dialog;
use super::{Dispatch, sending};
use crate::app::chess::files::Input;
use crate::app::chess::my_games;
use crate::app::chess::train::picker::{PickerAction, Wanted};
use crate::app::chess::train::wording::i_play;
use crate::app::chess::train::{Action, TrainPage};
use crate::app::saved::{Id, Kind};
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::chess::Color;
use crate::ui::widgets::choices::{menu, segmented};
use crate::ui::widgets::{
    Dialog, Icon, button, error_line, group, paragraph, progress, text_of, upload_button,
};

pub fn picker(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let Some(wanted) = page.picker.wanted else { return Html::default() };
    let from_nothing = match wanted {
        Wanted::Repertoire(color) => start_in_dialog(color, dispatch),
        _ => Html::default(),
    };
    let dispatch = dispatch.reform(Action::Picker);
    let title = match wanted {
        Wanted::Games => t!("mine-add-title"),
        Wanted::Repertoire(_) => t!("training-add-repertoire"),
        Wanted::Puzzles => t!("training-import-puzzles"),
    };
    let body = match page.picker_work() {
        Some(work) => {
            let stop = button(t!("common-stop"))
                .icon(Icon::Stop)
                .once()
                .on(dispatch.reform(|()| PickerAction::Stop));
            group(
                "stack",
                [paragraph("", work.label), progress(work.label, Some(work.percent)), stop],
            )
        }
        None if let Some(offer) = &page.picker.offer => {
            super::puzzle_part::form(offer, page.picker.error.clone(), &dispatch)
        }
        None => form(page, wanted, from_nothing, &dispatch),
    };
    html! { <Dialog {title} on_close={dispatch.reform(|()| PickerAction::Close)}>{body}</Dialog> }
}

fn form(
    page: &TrainPage,
    wanted: Wanted,
    from_nothing: Html,
    dispatch: &Callback<PickerAction>,
) -> Html {
    let stored =
        page.stored(&[Kind::Collection, Kind::Game]).map(|it| (it.id.clone(), it.title.clone()));
    let is_offered = |(id, _): &(Id, String)| match wanted {
        Wanted::Games => *id != my_games::id(),
        Wanted::Repertoire(_) => true,
        Wanted::Puzzles => false,
    };
    let stored: Vec<_> = stored.filter(is_offered).collect();
    let first = match wanted {
        Wanted::Games => Html::default(),
        Wanted::Repertoire(color) => {
            let sides = Color::ALL.map(|color| (color, i_play(color)));
            segmented(
                t!("training-your-side"),
                sides,
                color,
                dispatch.reform(PickerAction::ChooseSide),
            )
        }
        Wanted::Puzzles => paragraph("muted", t!("puzzles-formats")),
    };
    let text = page.picker.text.clone();
    let use_text =
        button(t!("training-use-text")).class("primary").enabled(!text.trim().is_empty());
    let use_file = |file: &Upload| {
        let action = PickerAction::Use(Input::File(file.clone()));
        let label = t!("training-use-file", name = &file.name);
        button(label).class("primary training-file").once().on(sending(dispatch, action))
    };
    html! {
        <>
            {first}
            {from_nothing}
            {for page.picker.files.iter().map(use_file)}
            {upload_button(t!("training-open-file"), dispatch.reform(|upload| PickerAction::Use(Input::File(upload))))}
            if !stored.is_empty() {
                {menu(t!("training-from-library"), t!("common-choose"), stored, dispatch.reform(|id| PickerAction::Use(Input::Stored(id))))}
            }
            <label class="field">
                <span>{if wanted == Wanted::Puzzles { t!("training-paste-puzzles") } else { t!("training-paste-pgn") }}</span>
                <textarea class="mono" rows="6" spellcheck="false" autocapitalize="off" value={text}
                    oninput={dispatch.reform(|event: InputEvent| PickerAction::Type(text_of(&event)))} />
            </label>
            {error_line(page.picker.error.clone())}
            {use_text.test_id("import-confirm").once().on(dispatch.reform(|()| PickerAction::UseText))}
        </>
    }
}
