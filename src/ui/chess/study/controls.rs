//! What lies under the moves: how things stand, and the buttons of the task in hand.

use yew::prelude::*;

use super::sending;
use crate::app::chess::analysis::Opponent;
use crate::app::chess::page::{Action, ChessPage, computer};
use crate::app::chess::study::{self, Edit, GameState, Loss, Message, Study};
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::ui::chess::scrolling::scroll_to_tools;
use crate::ui::widgets::{Icon, button, group};

pub fn status(study: &Study, opponent: &Opponent, dispatch: &Callback<Action>) -> Html {
    let state = &study.state;
    let link = |label: &'static str, action| {
        button(label).class("quiet").once().on(sending(dispatch, action))
    };
    let (tone, text) = match &study.message {
        _ if opponent.has_failed() => (Some("refusal"), t!("board-computer-failed").to_owned()),
        Some(Message::Refusal(refusal)) => (Some("refusal"), refusal.to_string()),
        _ if opponent.is_weighing_draw() => (None, t!("board-computer-weighs-draw").to_owned()),
        _ => (state.verdict(state.cursor).map(|_| "verdict"), state.situation()),
    };
    let remedy = match study.message {
        _ if opponent.has_failed() => {
            Some(link(t!("common-try-again"), Action::Computer(computer::Action::RetryOpponent)))
        }
        Some(Message::Undoable(loss)) => {
            Some(link(undoing(loss), Action::History(Direction::Undo)))
        }
        _ if state.is_played && state.is_over() => Some(link(t!("board-rematch"), Action::Rematch)),
        _ => None,
    };
    html! {
        <div class={classes!("chess-status", tone)}>
            <p data-testid="chess-status">{text}</p>
            {remedy}
            {button(t!("board-tools")).icon(Icon::ChevronDown).class("quiet to-tools").run(scroll_to_tools)}
        </div>
    }
}

fn undoing(loss: Loss) -> &'static str {
    match loss {
        Loss::Game => t!("board-undo-replaced"),
        Loss::Moves => t!("board-undo-deleted"),
        Loss::Result => t!("board-undo-result"),
    }
}

pub fn hint_and_flip(state: &GameState, is_hinting: bool, dispatch: &Callback<Action>) -> Html {
    let hint = button(t!("common-hint"))
        .icon(Icon::Bulb)
        .class(if is_hinting { "quiet busy" } else { "quiet" })
        .enabled(state.lock().is_none())
        .once()
        .on(sending(dispatch, Action::Computer(computer::Action::AskHint)));
    let flip = button(t!("board-flip")).icon(Icon::Flip).class("quiet").once();
    html! { <>{flip.on(sending(dispatch, Action::Study(study::Action::Flip)))}{hint}</> }
}

/// Shown for a game that was begun here. The button for the `next` opponent takes the place of
/// those that only a game in play needs.
pub fn game_bar(page: &ChessPage, next: Option<Html>, dispatch: &Callback<Action>) -> Html {
    let state = &page.study().state;
    if !state.is_played {
        return Html::default();
    }
    let (in_game, is_open) = (Action::Study, !state.is_over());
    let draw = match (state.can_claim_draw(), state.opponent) {
        (true, _) => t!("board-claim-draw"),
        (false, Some(_)) => t!("board-offer-draw"),
        (false, None) => t!("board-agree-draw"),
    };
    let mut buttons = vec![
        (
            Icon::TakeBack,
            t!("board-take-back"),
            state.can_take_back(),
            in_game(study::Action::TakeBack),
        ),
        (Icon::Half, draw, is_open, Action::Computer(computer::Action::OfferDraw)),
        (Icon::Flag, t!("board-resign"), is_open, in_game(study::Action::Resign)),
    ];
    buttons.extend(state.clock.map(|_| {
        let toggle = in_game(study::Action::TogglePause);
        match state.is_paused() {
            true => (Icon::Play, t!("board-start-clock"), true, toggle),
            false => (Icon::Pause, t!("board-pause-clock"), state.is_clock_running(), toggle),
        }
    }));
    if next.is_some() {
        buttons.truncate(1);
    }
    let view = |(icon, label, enabled, action): (Icon, &'static str, bool, Action)| {
        button(label)
            .icon(icon)
            .class("quiet")
            .enabled(enabled)
            .once()
            .on(sending(dispatch, action))
    };
    let aids = hint_and_flip(state, page.computer.is_hinting(), dispatch);
    group("chess-bar game-bar", [aids].into_iter().chain(buttons.into_iter().map(view)).chain(next))
}

/// Shown while the timeline runs along a variation, or lags behind a game in play.
pub fn variation_bar(study: &Study, dispatch: &super::Dispatch) -> Html {
    use study::Action::{BackToGame, Edit as Change};
    let state = &study.state;
    let is_on_it = !state.game.is_main_line(state.cursor);
    let buttons = match (state.is_in_play(), is_on_it) {
        (true, true) => vec![
            (t!("board-back-to-game"), true, BackToGame),
            (t!("board-play-on"), true, study::Action::PlayOnFromHere),
            (t!("common-delete"), true, Change(Edit::Delete)),
        ],
        (true, false) if state.cursor != state.tip() => {
            vec![(t!("board-back-to-game"), true, BackToGame)]
        }
        (false, _) if study.is_in_variation() => vec![
            (t!("board-back-to-game"), true, BackToGame),
            (t!("board-promote-variation"), is_on_it, Change(Edit::Promote)),
            (t!("board-make-main-line"), is_on_it, Change(Edit::MakeMainLine)),
            (t!("common-delete"), is_on_it, Change(Edit::Delete)),
        ],
        _ => return Html::default(),
    };
    let view = |(label, enabled, action): (&'static str, bool, study::Action)| {
        button(label).class("quiet").enabled(enabled).once().on(sending(dispatch, action))
    };
    group("chess-bar variation-bar", buttons.into_iter().map(view))
}
