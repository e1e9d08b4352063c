//! What lies under the moves: how things stand, and the buttons of the task in hand.

use yew::prelude::*;

use super::sending;
use crate::app::chess::analysis::Opponent;
use crate::app::chess::page::Action;
use crate::app::chess::study::{self, Edit, GameState, Message, Study};
use crate::app::undo::Direction;
use crate::ui::chess::scrolling::scroll_to_tools;
use crate::ui::widgets::{Icon, button, group};

pub fn status(study: &Study, opponent: &Opponent, dispatch: &Callback<Action>) -> Html {
    let state = &study.state;
    let link =
        |label: String, action| button(label).class("quiet").once().on(sending(dispatch, action));
    let (tone, text) = match &study.message {
        _ if opponent.has_failed() => (Some("refusal"), "The computer could not think".to_owned()),
        Some(Message::Refusal(refusal)) => (Some("refusal"), refusal.to_string()),
        _ if opponent.is_weighing_draw() => (None, "The computer considers your offer".to_owned()),
        _ => (state.verdict(state.cursor).map(|_| "verdict"), state.situation()),
    };
    let remedy = match study.message {
        _ if opponent.has_failed() => Some(link("Try again".into(), Action::RetryOpponent)),
        Some(Message::Undoable(loss)) => {
            Some(link(format!("{loss}. Undo"), Action::History(Direction::Undo)))
        }
        _ if state.is_played && state.is_over() => Some(link("Rematch".into(), Action::Rematch)),
        _ => None,
    };
    html! {
        <div class={classes!("chess-status", tone)}>
            <p data-testid="chess-status">{text}</p>
            {remedy}
            {button("Tools").icon(Icon::ChevronDown).class("quiet to-tools").run(scroll_to_tools)}
        </div>
    }
}

/// Shown for a game that was begun here.
pub fn game_bar(state: &GameState, dispatch: &Callback<Action>) -> Html {
    if !state.is_played {
        return Html::default();
    }
    let (in_game, is_open) = (Action::Study, !state.is_over());
    let draw = match (state.can_claim_draw(), state.opponent) {
        (true, _) => "Claim draw",
        (false, Some(_)) => "Offer draw",
        (false, None) => "Agree draw",
    };
    let mut buttons = vec![
        (Icon::TakeBack, "Take back", state.can_take_back(), in_game(study::Action::TakeBack)),
        (Icon::Half, draw, is_open, Action::OfferDraw),
        (Icon::Flag, "Resign", is_open, in_game(study::Action::Resign)),
    ];
    buttons.extend(state.clock.map(|_| {
        let toggle = in_game(study::Action::TogglePause);
        match state.is_paused() {
            true => (Icon::Play, "Start clock", true, toggle),
            false => (Icon::Pause, "Pause clock", state.is_clock_running(), toggle),
        }
    }));
    let view = |(icon, label, enabled, action): (Icon, &'static str, bool, Action)| {
        button(label)
            .icon(icon)
            .class("quiet")
            .enabled(enabled)
            .once()
            .on(sending(dispatch, action))
    };
    group("chess-bar game-bar", buttons.into_iter().map(view))
}

/// Shown while the timeline runs along a variation, or lags behind a game in play.
pub fn variation_bar(study: &Study, dispatch: &super::Dispatch) -> Html {
    use study::Action::{BackToGame, Edit as Change};
    let state = &study.state;
    let is_on_it = !state.game.is_main_line(state.cursor);
    let buttons = match (state.is_in_play(), is_on_it) {
        (true, true) => vec![
            ("Back to game", true, BackToGame),
            ("Play on from here", true, study::Action::PlayOnFromHere),
            ("Delete", true, Change(Edit::Delete)),
        ],
        (true, false) if state.cursor != state.tip() => vec![("Back to game", true, BackToGame)],
        (false, _) if study.is_in_variation() => vec![
            ("Back to game", true, BackToGame),
            ("Promote", is_on_it, Change(Edit::Promote)),
            ("Make main line", is_on_it, Change(Edit::MakeMainLine)),
            ("Delete", is_on_it, Change(Edit::Delete)),
        ],
        _ => return Html::default(),
    };
    let view = |(label, enabled, action): (&'static str, bool, study::Action)| {
        button(label).class("quiet").enabled(enabled).once().on(sending(dispatch, action))
    };
    group("chess-bar variation-bar", buttons.into_iter().map(view))
}
