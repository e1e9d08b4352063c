//! The row of buttons above the moves.

use yew::prelude::*;

use super::study::sending;
use crate::app::chess::page::{Action, ChessPage};
use crate::app::chess::study;
use crate::app::undo::Direction;
use crate::ui::widgets::{Icon, button, group};

pub fn toolbar(page: &ChessPage, dispatch: &Callback<Action>) -> Html {
    let state = &page.study().state;
    let repeatable = |icon, label: &'static str| button(label).icon(icon).class("quiet");
    let tool = |icon, label| repeatable(icon, label).once();
    let send = |action| sending(dispatch, action);
    let hint = tool(Icon::Bulb, "Hint").enabled(state.lock().is_none());
    let hint = if page.hint.is_busy() { hint.class("quiet busy") } else { hint };
    let hide = tool(if page.hides_coming { Icon::EyeOff } else { Icon::Eye }, "Hide moves");
    let hide = hide.pressed(page.hides_coming).on(send(Action::HideComing(!page.hides_coming)));
    let mute = match page.is_muted {
        true => tool(Icon::Muted, "Mute").pressed(true),
        false => tool(Icon::Sound, "Mute").pressed(false),
    };
    let buttons = [
        tool(Icon::Plus, "New game").on(send(Action::OpenNewGame)),
        tool(Icon::Pen, "Set up").on(send(Action::OpenEditor)),
        tool(Icon::Flip, "Flip").on(send(Action::Study(study::Action::Flip))),
        hint.on(send(Action::AskHint)),
        if state.is_in_play() && !page.hides_coming { Html::default() } else { hide },
        repeatable(Icon::Undo, "Undo")
            .enabled(page.can_step(Direction::Undo))
            .on(send(Action::History(Direction::Undo))),
        repeatable(Icon::Redo, "Redo")
            .enabled(page.can_step(Direction::Redo))
            .on(send(Action::History(Direction::Redo))),
        tool(Icon::Bookmark, "Save").enabled(!state.is_blank()).on(send(Action::Save)),
        mute.on(send(Action::Mute(!page.is_muted))),
    ];
    group("chess-toolbar", buttons)
}
