//! Choosing a repertoire, and the bar that adds the line on show to it.

use yew::prelude::*;

use super::study::sending;
use crate::app::chess::letters::shown;
use crate::app::chess::page::{self, ChessPage, repertoire::Action};
use crate::app::chess::repertoires::{Line, link_to_training};
use crate::app::chess::wording::side_key;
use crate::app::words::t;
use crate::chess::Color;
use crate::chess::notation::san_line;
use crate::ui::widgets::{Dialog, Icon, button, group, icon_button, paragraph};

fn send(dispatch: &Callback<page::Action>, action: Action) -> Callback<()> {
    sending(dispatch, page::Action::Repertoire(action))
}

pub fn repertoire_button(dispatch: &Callback<page::Action>) -> Html {
    button(t!("repertoire-add-to")).once().on(send(dispatch, Action::Choose))
}

pub fn repertoire_dialog(page: &ChessPage, dispatch: &Callback<page::Action>) -> Html {
    let Some(all) = page.repertoire.all.as_ref().filter(|_| page.repertoire.is_choosing) else {
        return Html::default();
    };
    let state = &page.study().state;
    let line = shown(&san_line(&state.game, state.cursor));
    let stored = all.iter().map(|(id, stored)| {
        button(stored.title_with_side())
            .class("primary")
            .once()
            .on(send(dispatch, Action::AddTo(*id)))
    });
    let new = Color::ALL.map(|color| {
        let label = t!("repertoire-start", side = side_key(color));
        button(label).icon(Icon::Plus).once().on(send(dispatch, Action::AddToNew(color)))
    });
    html! {
        <Dialog title={t!("repertoire-add-to")} on_close={send(dispatch, Action::Cancel)}>
            if line.is_empty() { {paragraph("", t!("repertoire-no-line-yet"))} }
            else { <p class="repertoire-line" translate="no">{line}</p> }
            {group("repertoire-choices", stored.chain(new))}
        </Dialog>
    }
}

pub fn repertoire_bar(page: &ChessPage, dispatch: &Callback<page::Action>) -> Html {
    let state = &page.study().state;
    let Some((id, stored)) = page.repertoire.in_hand().filter(|_| !state.is_in_play()) else {
        return Html::default();
    };
    let line = Line::to(&state.game, state.cursor);
    let add = match &line {
        Some(line) if stored.has(line) => {
            button(t!("repertoire-added")).icon(Icon::Check).enabled(false)
        }
        _ => button(t!("repertoire-add-line"))
            .icon(Icon::Plus)
            .class("primary")
            .enabled(line.is_some()),
    };
    let parts = [
        html! { <a href={link_to_training(*id).to_string()} translate="no">{stored.title()}</a> },
        add.test_id("repertoire-add").on(send(dispatch, Action::AddTo(*id))),
        icon_button(Icon::Close, t!("repertoire-leave"))
            .class("quiet")
            .on(send(dispatch, Action::Leave)),
    ];
    group("repertoire-bar", parts)
}
