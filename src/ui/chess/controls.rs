//! The rows of buttons under the moves.

use yew::prelude::*;

use super::{Dispatch, sending};
use crate::app::chess::{Action, Edit, Saved, Study};
use crate::app::route::Page;
use crate::ui::chess::analysis::Hint;
use crate::ui::platform::browser;
use crate::ui::storage;
use crate::ui::widgets::{Icon, button, group};

/// What the toolbar asks of the page rather than of the reducer.
pub struct Requests {
    pub new_game: Callback<()>,
    pub set_up: Callback<()>,
    pub hint: Hint,
}

pub fn toolbar(study: &Study, dispatch: &Dispatch, requests: Requests) -> Html {
    let sheet = &study.sheet;
    let send = |action| sending(dispatch, action);
    let (kept, flipped) = (sheet.clone(), study.flipped);
    let save = Callback::from(move |()| {
        let saved = Saved::new(&kept, flipped).for_keeping(browser::now());
        storage::keep(Page::Chess, &kept.title(), &saved);
    });
    let is_open = !sheet.is_over();
    let draw = if sheet.can_claim_draw() {
        "Claim draw"
    } else if sheet.opponent.is_some() {
        "Offer draw"
    } else {
        "Agree draw"
    };
    // A timed game has more use for a pause than for the position editor.
    let pause_or_set_up =
        match (sheet.clock.is_some_and(|it| it.running().is_some()), sheet.is_paused()) {
            (true, _) => (Icon::Pause, "Pause clock", true, send(Action::Pause)),
            (_, true) => (Icon::Play, "Start clock", true, send(Action::Pause)),
            _ => (Icon::Pen, "Set up", true, requests.set_up),
        };
    let buttons = [
        (Icon::Plus, "New game", true, requests.new_game),
        pause_or_set_up,
        (Icon::Flip, "Flip", true, send(Action::Flip)),
        (Icon::Bulb, "Hint", sheet.lock().is_none(), requests.hint.ask),
        (Icon::TakeBack, "Take back", sheet.can_take_back(), send(Action::TakeBack)),
        (Icon::Half, draw, is_open, send(Action::Draw)),
        (Icon::Flag, "Resign", is_open, send(Action::Resign)),
        (Icon::Undo, "Undo", study.history.can_undo(), send(Action::Undo)),
        (Icon::Redo, "Redo", study.history.can_redo(), send(Action::Redo)),
        (Icon::Bookmark, "Save", !sheet.is_blank(), save),
    ];
    let view = |(icon, label, enabled, action): (Icon, &'static str, bool, Callback<()>)| {
        button(label).icon(icon).class("quiet").enabled(enabled).on(action)
    };
    group(
        if requests.hint.busy { "chess-toolbar hinting" } else { "chess-toolbar" },
        buttons.map(view),
    )
}

/// Shown while the timeline runs along a variation.
pub fn variation_bar(study: &Study, dispatch: &Dispatch) -> Html {
    if !study.is_in_variation() {
        return Html::default();
    }
    let is_on_it = !study.sheet.game.is_main_line(study.sheet.cursor);
    let buttons = [
        ("Back to game", true, Action::LeaveVariation),
        ("Promote", is_on_it, Action::Edit(Edit::Promote)),
        ("Make main line", is_on_it, Action::Edit(Edit::MakeMainLine)),
        ("Delete", is_on_it, Action::Edit(Edit::Delete)),
    ];
    let view = |(label, enabled, action): (&'static str, bool, Action)| {
        button(label).class("quiet").enabled(enabled).on(sending(dispatch, action))
    };
    group("variation-bar", buttons.map(view))
}
