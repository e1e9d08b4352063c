//! The end of a session: how it went, and what to do next.

use yew::prelude::*;

use super::today::fetch_button;
use super::{Dispatch, endings, rating_figure, section, sending, start, train_new_mistakes};
use crate::app::chess::train::session::{DAILY_MINUTES, State, Topic};
use crate::app::chess::train::{Action, Focus, Plan, TrainPage};
use crate::app::words::{Worded, t};
use crate::chess::explain::reason::Cause;
use crate::ui::widgets::{button, error_line, figures, group, paragraph};

const MOST_OFFERS: usize = 3;

pub fn summary(page: &TrainPage, state: &State, dispatch: &Dispatch) -> Html {
    let (tally, is_daily) = (&state.tally, state.plan.minutes().is_some());
    let (title, if_empty) = match state.plan {
        Plan::NewPuzzles => (t!("training-no-puzzle-left"), t!("training-choose-other-puzzles")),
        Plan::Daily(_) => (t!("session-daily-over"), t!("training-nothing-answered")),
        _ => (t!("training-session-over"), t!("training-nothing-answered")),
    };
    let result = match tally.answers() {
        0 => paragraph("training-lead", if_empty),
        count => {
            let time = t!("session-minutes", minutes = state.clock.minutes_spent());
            let rating = tally.rating_change.and_then(|it| rating_figure(page, Some(it)));
            let text = t!("training-session-result", right = tally.right(), count);
            let streak = t!("training-day-count", count = page.progress().streak);
            let named = [(t!("session-time"), time), (t!("training-streak"), streak)];
            let topics = [
                topics(t!("session-went-well"), "good", &tally.went_well()),
                topics(t!("session-to-practise"), "bad", &tally.to_practise()),
            ];
            html! {
                <>
                    {paragraph("training-lead", text)}
                    {figures(&Vec::from_iter(named.into_iter().chain(rating)))}
                    {group("session-topics", topics)}
                </>
            }
        }
    };
    let lacks_puzzles = is_daily && page.puzzles.are_shipped_missing();
    let error = error_line(lacks_puzzles.then(|| t!("session-no-puzzles").into()));
    let done = button(t!("common-done")).class("primary").once();
    let done = done.on(sending(dispatch, Action::EndSession));
    let ways = [done].into_iter().chain(offers(page, state, dispatch).take(MOST_OFFERS));
    let body = html! { <div class="stack session-summary" data-testid="session-summary">{result}{error}</div> };
    section(title, Html::default(), [body, group("row session-ways", ways)])
}

fn topics(title: &'static str, class: &'static str, topics: &[Topic]) -> Html {
    if topics.is_empty() {
        return Html::default();
    }
    let row = |topic: &Topic| {
        let count = topic.right + topic.missed;
        html! { <li><span>{topic.words()}</span>{paragraph("muted", t!("training-session-score", right = topic.right, count))}</li> }
    };
    html! { <div {class}><h3>{title}</h3><ul>{for topics.iter().map(row)}</ul></div> }
}

/// The most useful first.
fn offers(page: &TrainPage, state: &State, dispatch: &Dispatch) -> impl Iterator<Item = Html> {
    let (due, untried) = (page.progress().due(), page.games.untried_count(&page.cards));
    let repeat = || start(t!("training-repeat-due", count = due), "", Plan::Due(None), dispatch);
    let practise = state.tally.to_practise().iter().find_map(Topic::motif).map(|motif| {
        let label = t!("session-practise", motif = Cause::Tactic(motif).words());
        start(label, "", Plan::Weakness(Focus { motif: Some(motif), ..Focus::default() }), dispatch)
    });
    let (is_daily, minutes) = (state.plan.minutes().is_some(), DAILY_MINUTES[0]);
    let next_ending =
        if let Plan::Ending(id) = &state.plan { page.next_new_ending(id) } else { None };
    [
        next_ending.map(|ending| endings::play(ending, "", dispatch)),
        (due > 0).then(repeat),
        practise,
        (is_daily && page.games.is_empty()).then(|| fetch_button(dispatch)),
        is_daily.then(|| start(t!("session-more", minutes), "", Plan::Daily(minutes), dispatch)),
        (untried > 0).then(|| train_new_mistakes(untried, "", dispatch)),
    ]
    .into_iter()
    .flatten()
}
