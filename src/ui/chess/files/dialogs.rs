//! Making, choosing and filling collections, and mending a game's text.

use yew::prelude::*;

use super::{Dispatch, OnShow, remarks, sending};
use crate::app::chess::files::{self, Action, Edit, Files, Input, LONGEST_IN_FIELD, Report};
use crate::app::saved::{Id, Kind};
use crate::app::words::{date_and_time, t};
use crate::ui::widgets::{
    Dialog, Icon, MarkedText, button, group, paragraph, text_of, upload_button,
};

pub fn dialog(files: &Files, dispatch: &Dispatch) -> Html {
    let Some(dialog) = &files.dialog else { return Html::default() };
    let (on_input, confirm) =
        (dispatch.reform(Action::TypeInDialog), sending(dispatch, Action::ConfirmDialog));
    let (title, body) = match dialog {
        files::Dialog::Collections => (t!("games-collections"), collections(files, dispatch)),
        files::Dialog::New { name } => {
            (t!("games-new-collection"), new_collection(name, &on_input, confirm))
        }
        files::Dialog::Add { text, report } => {
            (t!("games-add"), add_games(files, text, report, dispatch))
        }
        files::Dialog::Mend { text, report, .. } => {
            let can_confirm = report.error.is_none() || report.fault.is_some();
            let body = html! {
                <>
                    <MarkedText text={text.clone()} error={report.fault.clone()} label={t!("games-mend-field")}
                        class="mending" {on_input} />
                    {remarks(report)}
                    {group("row", [button(t!("games-mend-confirm")).class("primary").enabled(can_confirm).on(confirm)])}
                </>
            };
            (t!("games-mend"), body)
        }
    };
    // The key makes one dialog that leads to another open afresh.
    html! { <Dialog key={title} {title} on_close={sending(dispatch, Action::OpenDialog(None))}>{body}</Dialog> }
}

pub fn new_collection_button(dispatch: &Dispatch) -> Html {
    let dialog = files::Dialog::New { name: String::new() };
    button(t!("games-new-collection"))
        .icon(Icon::Plus)
        .on(sending(dispatch, Action::OpenDialog(Some(dialog))))
}

fn new_collection(name: &str, on_input: &Callback<String>, confirm: Callback<()>) -> Html {
    let onsubmit = confirm.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="collection-form" {onsubmit}>
            <label class="field">
                <span>{t!("common-name")}</span>
                <input type="text" maxlength="120" placeholder={t!("games-name-example")} autofocus=true
                    value={name.to_owned()} oninput={on_input.reform(|event: InputEvent| text_of(&event))} />
            </label>
            <button type="submit" class="button primary">{t!("games-create")}</button>
        </form>
    }
}

fn collections(files: &Files, dispatch: &Dispatch) -> Html {
    let name = files.collection.as_ref().map(|collection| collection.name.clone());
    html! {
        <>
            <Rename name={name.unwrap_or_default()} {dispatch} />
            {stored_collections(files, dispatch)}
            {group("row", [new_collection_button(dispatch)])}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RenameProps {
    name: AttrValue,
    dispatch: Dispatch,
}

/// The field keeps what is typed, though the collection takes no blank name.
#[component]
fn Rename(RenameProps { name, dispatch }: &RenameProps) -> Html {
    let typed = use_state(|| name.to_string());
    let (state, dispatch) = (typed.clone(), dispatch.clone());
    let oninput = move |event: InputEvent| {
        state.set(text_of(&event));
        dispatch.emit(Action::Edit(Edit::Rename(text_of(&event))));
    };
    html! {
        <div class="collection-form">
            <label class="field">
                <span>{t!("games-rename")}</span>
                <input type="text" maxlength="120" value={(*typed).clone()} {oninput} />
            </label>
        </div>
    }
}

pub fn stored_collections(files: &Files, dispatch: &Dispatch) -> Html {
    html! {
        <>
            <OnShow send={sending(dispatch, Action::ListLibrary)} />
            {stored(files, Kind::Collection, t!("games-open-collection"), &dispatch.reform(Action::OpenCollection))}
        </>
    }
}

fn stored(files: &Files, kind: Kind, label: &'static str, on_pick: &Callback<Id>) -> Html {
    let items: Vec<Html> = (files.stored(kind))
        .map(|summary| {
            let (id, on_pick) = (summary.id.clone(), on_pick.clone());
            // The second click of a double click would add the games again.
            let onclick = move |event: MouseEvent| {
                if event.detail() <= 1 {
                    on_pick.emit(id.clone());
                }
            };
            html! {
                <button type="button" {onclick}>
                    <span>{&summary.title}</span><span class="muted">{date_and_time(summary.time)}</span>
                </button>
            }
        })
        .collect();
    if items.is_empty() {
        return Html::default();
    }
    html! {
        <div class="stored-games" role="group" aria-label={label}>
            {paragraph("label", label)}<div>{for items}</div>
        </div>
    }
}

fn add_games(files: &Files, text: &str, report: &Report, dispatch: &Dispatch) -> Html {
    let add_stored = dispatch.reform(|id| Action::Add(Input::Stored(id)));
    let send = dispatch.clone();
    let on_paste = Callback::from(move |text: String| {
        (text.len() > LONGEST_IN_FIELD)
            .then(|| send.emit(Action::Add(Input::Pasted(text))))
            .is_some()
    });
    let add_game = button(t!("games-add-on-board")).class("primary").enabled(files.can_add_game());
    let add_pasted = button(t!("games-add-pasted")).enabled(!text.trim().is_empty());
    html! {
        <>
            <OnShow send={sending(dispatch, Action::ListLibrary)} />
            {group("row", [
                add_game.on(sending(dispatch, Action::Edit(Edit::AddGame))),
                upload_button(t!("games-merge-file"), dispatch.reform(|file| Action::Add(Input::File(file)))),
            ])}
            <MarkedText text={text.to_owned()} label={t!("games-add-field")} placeholder={t!("games-add-placeholder")}
                error={report.fault.clone()} on_input={dispatch.reform(Action::TypeInDialog)} {on_paste} />
            {remarks(report)}
            {group("row", [add_pasted.on(sending(dispatch, Action::ConfirmDialog))])}
            {stored(files, Kind::Game, t!("games-add-stored-game"), &add_stored)}
            {stored(files, Kind::Collection, t!("games-add-stored-collection"), &add_stored)}
        </>
    }
}
