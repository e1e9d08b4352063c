//! What the coach says under the board, and the offer of the next opponent.

use yew::prelude::*;

use super::sending;
use crate::app::chess::analysis::coach::Coach;
use crate::app::chess::page::computer::{self, Answer};
use crate::app::chess::page::{Action, screens};
use crate::app::chess::study::Strength;
use crate::app::words::t;
use crate::ui::widgets::{Icon, button, group, paragraph};

pub fn coach_card(coach: &Coach, dispatch: &Callback<Action>) -> Html {
    let send = |action| sending(dispatch, Action::Computer(action));
    let (class, parts) = if let Some(warning) = coach.warning() {
        let answer = |label: &'static str, class, answer| {
            button(label).class(class).once().on(send(computer::Action::AnswerCoach(answer)))
        };
        let answers = [
            answer(t!("board-take-back"), "primary", Answer::TakeBack),
            answer(t!("opponent-play-on"), "", Answer::PlayOn),
            answer(t!("opponent-coach-off"), "quiet", Answer::TurnOff),
        ];
        let details = warning.details().map(|text| paragraph("", text)).unwrap_or_default();
        let parts =
            vec![paragraph("advice-question", warning.question()), details, group("row", answers)];
        ("advice asking", parts)
    } else if let Some(tip) = coach.tip() {
        let more = (!tip.shows_move)
            .then(|| button(t!("opponent-show-move")).once().on(send(computer::Action::AskHint)));
        ("advice", vec![paragraph("", tip.text()), more.unwrap_or_default()])
    } else {
        return Html::default();
    };
    html! { <div {class} data-testid="chess-coach" role="alert" aria-label={t!("opponent-coach")}>{for parts}</div> }
}

pub fn next_opponent(suggested: Strength, dispatch: &Callback<Action>) -> Html {
    let next = button(t!("opponent-next", opponent = suggested.label()));
    let play = sending(dispatch, Action::Screens(screens::Action::PlayNextOpponent));
    next.icon(Icon::Play).class("quiet next-opponent").once().on(play)
}
