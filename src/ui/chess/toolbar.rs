//! The row of buttons above the moves.

use yew::prelude::*;

use super::letters::LettersChoice;
use super::study::{hint_and_flip, sending};
use crate::app::chess::desk;
use crate::app::chess::page::{Action, ChessPage, panels, screens};
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::ui::widgets::{Icon, button, group};

pub fn toolbar(page: &ChessPage, dispatch: &Callback<Action>) -> Html {
    let state = &page.study().state;
    let repeatable = |icon, label: &'static str| button(label).icon(icon).class("quiet");
    let tool = |icon, label| repeatable(icon, label).once();
    let send = |action| sending(dispatch, action);
    // A game that is played here has them in its own bar, which a phone keeps in view.
    let aids =
        (!state.is_played).then(|| hint_and_flip(state, page.computer.is_hinting(), dispatch));
    let hide = tool(
        if page.panels.hides_coming { Icon::EyeOff } else { Icon::Eye },
        t!("board-hide-moves"),
    );
    let hide = hide
        .pressed(page.panels.hides_coming)
        .on(send(Action::Panels(panels::Action::HideComing(!page.panels.hides_coming))));
    let mute = match page.feedback.is_muted {
        true => tool(Icon::Muted, t!("board-mute")).pressed(true),
        false => tool(Icon::Sound, t!("board-mute")).pressed(false),
    };
    let buttons = [
        tool(Icon::Plus, t!("board-new-game"))
            .on(send(Action::Screens(screens::Action::OpenNewGame))),
        tool(Icon::Pen, t!("board-set-up")).on(send(Action::Screens(screens::Action::OpenEditor))),
        aids.unwrap_or_default(),
        if state.is_in_play() && !page.panels.hides_coming { Html::default() } else { hide },
        repeatable(Icon::Undo, t!("common-undo"))
            .enabled(page.desk.can_step(Direction::Undo))
            .on(send(Action::History(Direction::Undo))),
        repeatable(Icon::Redo, t!("common-redo"))
            .enabled(page.desk.can_step(Direction::Redo))
            .on(send(Action::History(Direction::Redo))),
        tool(Icon::Bookmark, t!("common-save"))
            .enabled(!state.is_blank())
            .on(send(Action::Desk(desk::Action::Save))),
        mute.on(send(Action::Mute(!page.feedback.is_muted))),
        html! { <LettersChoice /> },
    ];
    group("chess-toolbar", buttons)
}
