//! Making, choosing and filling collections, and mending a game's text.

use yew::prelude::*;

use super::{Dispatch, ListsLibrary, remarks, sending};
use crate::app::chess::files::{Input, Report};
use crate::app::chess::page::list::{self, Edit};
use crate::app::chess::page::{Action, ChessPage, LONGEST_IN_FIELD, dialog};
use crate::app::saved::{Id, Kind};
use crate::app::words::{date_and_time, t};
use crate::ui::widgets::{
    Dialog, Icon, MarkedText, button, group, paragraph, text_of, upload_button,
};

pub fn dialog(page: &ChessPage, dispatch: &Dispatch) -> Html {
    let Some(open) = &page.dialog else { return Html::default() };
    let (on_input, confirm) = (
        dispatch.reform(|text| Action::Dialog(dialog::Action::Type(text))),
        sending(dispatch, Action::Dialog(dialog::Action::Confirm)),
    );
    let (title, body) = match open {
        dialog::Dialog::Collections => (t!("games-collections"), collections(page, dispatch)),
        dialog::Dialog::New { name } => {
            (t!("games-new-collection"), new_collection(name, &on_input, confirm))
        }
        dialog::Dialog::Add { text, report } => {
            (t!("games-add"), add_games(page, text, report, dispatch))
        }
        dialog::Dialog::Mend { text, report } => {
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
    html! { <Dialog key={title} {title} on_close={sending(dispatch, Action::Dialog(dialog::Action::Close))}>{body}</Dialog> }
}

pub fn new_collection_button(dispatch: &Dispatch) -> Html {
    let new = dialog::Dialog::New { name: String::new() };
    button(t!("games-new-collection"))
        .icon(Icon::Plus)
        .on(sending(dispatch, Action::Dialog(dialog::Action::Open(new))))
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

fn collections(page: &ChessPage, dispatch: &Dispatch) -> Html {
    let name = page.desk.collections().listed().map(|open| open.games.name.clone());
    html! {
        <>
            <Rename name={name.unwrap_or_default()} {dispatch} />
            {stored_collections(page, dispatch)}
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
        dispatch.emit(Action::List(list::Action::Edit(Edit::Rename(text_of(&event)))));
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

pub fn stored_collections(page: &ChessPage, dispatch: &Dispatch) -> Html {
    html! {
        <>
            <ListsLibrary {dispatch} />
            {stored(page, Kind::Collection, t!("games-open-collection"), &dispatch.reform(|id| Action::Dialog(dialog::Action::OpenCollection(id))))}
        </>
    }
}

fn stored(page: &ChessPage, kind: Kind, label: &'static str, on_pick: &Callback<Id>) -> Html {
    let open = page.desk.collections().listed().map(|open| &open.games.id);
    let items: Vec<Html> = (page.importer.stored(kind))
        .filter(|summary| Some(&summary.id) != open)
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

fn add_games(page: &ChessPage, text: &str, report: &Report, dispatch: &Dispatch) -> Html {
    let add_stored = dispatch.reform(|id| Action::Dialog(dialog::Action::Add(Input::Stored(id))));
    let send = dispatch.clone();
    let on_paste = Callback::from(move |text: String| {
        (text.len() > LONGEST_IN_FIELD)
            .then(|| send.emit(Action::Dialog(dialog::Action::Add(Input::Pasted(text)))))
            .is_some()
    });
    let add_game =
        button(t!("games-add-on-board")).class("primary").enabled(page.desk.can_add_game());
    let add_pasted = button(t!("games-add-pasted")).enabled(!text.trim().is_empty());
    html! {
        <>
            <ListsLibrary {dispatch} />
            {group("row", [
                add_game.on(sending(dispatch, Action::Dialog(dialog::Action::AddGameOnBoard))),
                upload_button(t!("games-merge-file"), dispatch.reform(|file| Action::Dialog(dialog::Action::Add(Input::File(file))))),
            ])}
            <MarkedText text={text.to_owned()} label={t!("games-add-field")} placeholder={t!("games-add-placeholder")}
                error={report.fault.clone()} on_input={dispatch.reform(|text| Action::Dialog(dialog::Action::Type(text)))} {on_paste} />
            {remarks(report)}
            {group("row", [add_pasted.on(sending(dispatch, Action::Dialog(dialog::Action::Confirm)))])}
            {stored(page, Kind::Game, t!("games-add-stored-game"), &add_stored)}
            {stored(page, Kind::Collection, t!("games-add-stored-collection"), &add_stored)}
        </>
    }
}
