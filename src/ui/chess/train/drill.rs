//! A session: the board, what it says, and the buttons of the moment.

use gloo::events::EventListener;
use gloo::utils::document;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::super::analysis::labelled_row;
use super::super::board::Board;
use super::{Dispatch, rating_figure, sending, summary};
use crate::app::chess::board::{Gesture, placement};
use crate::app::chess::explanation::{Branch, Line};
use crate::app::chess::train::drill::{Drill, DrillAction, Step, Task, Tone};
use crate::app::chess::train::session::{Session, SessionAction};
use crate::app::chess::train::{Action, TrainPage};
use crate::app::timeline::Jump;
use crate::app::words::t;
use crate::ui::platform::keys::{shortcut_key, use_keys};
use crate::ui::widgets::{Icon, button, group, icon, icon_button, paragraph, progress};

pub fn session(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let end = sending(dispatch, Action::EndSession);
    match &page.session {
        Some(session @ Session { drill: Some(drill), .. }) => table(page, session, drill, dispatch),
        Some(session) if session.state.is_over => {
            let keys = html! { <Keys on_go={end} dispatch={Callback::noop()} /> };
            group("training", [summary::summary(page, &session.state, dispatch), keys])
        }
        _ => {
            let cancel = button(t!("common-cancel")).once().on(end);
            group("training", [progress(t!("session-preparing"), None), group("row", [cancel])])
        }
    }
}

/// What is left of the session, and its score.
fn standing(session: &Session) -> String {
    let (state, tally) = (&session.state, &session.state.tally);
    let left = match state.plan.minutes().map(|minutes| state.clock.minutes_left(minutes)) {
        Some(0) => Some(t!("session-last-exercise").into()),
        Some(minutes) if state.clock.is_running() => Some(t!("session-minutes-left", minutes)),
        Some(minutes) => Some(t!("session-paused", minutes)),
        None => session.left().map(|count| t!("training-cards-left", count)),
    };
    let score = (tally.answers() > 0)
        .then(|| t!("training-session-score", right = tally.right(), count = tally.answers()));
    Vec::from_iter(left.into_iter().chain(score)).join(" · ")
}

fn table(page: &TrainPage, session: &Session, drill: &Drill, dispatch: &Dispatch) -> Html {
    let to_drill = dispatch.reform(Action::Drill);
    let (position, (tone, verdict, reason)) = (&drill.shown_position(), drill.status_in_parts());
    let state = &session.state;
    let spent = state.plan.minutes().map(|minutes| state.clock.percent_of(minutes));
    let leave = if spent.is_some() { t!("session-pause") } else { t!("training-end-session") };
    let rating = state.tally.last_rating_change.and_then(|it| rating_figure(page, Some(it)));
    let (class, mark) = match tone {
        Tone::Plain => ("drill-status", None),
        Tone::Good => ("drill-status good", Some(Icon::Check)),
        Tone::Bad => ("drill-status bad", Some(Icon::Close)),
    };
    let on_go = match drill.step {
        Step::Done => sending(dispatch, Action::Next),
        _ if drill.task.is_showing() => to_drill.reform(|()| DrillAction::Reveal),
        _ => to_drill.reform(|()| DrillAction::TryAgain),
    };
    let comment = |(played, text): &(String, String)| html! { <p><b>{played}</b>{" "}{text}</p> };
    let (link_name, link) = drill.link();
    html! {
        <div class="drill">
            <header>
                {icon_button(Icon::Previous, leave).class("quiet").once().on(sending(dispatch, Action::EndSession))}
                <div><h2>{drill.heading()}</h2><p class="muted" data-testid="session-standing">{standing(session)}</p></div>
                {icon_button(Icon::Flip, t!("training-flip")).class("quiet").on(to_drill.reform(|()| DrillAction::Flip))}
                if spent.is_some() { {progress(t!("session-time-spent"), spent)} }
            </header>
            <Board pieces={placement(position)} flipped={drill.flipped} movable={drill.solver} marks={drill.marks()}
                shapes={drill.shapes()} fen={position.fen()} on_gesture={to_drill.reform(DrillAction::Gesture)} />
            <div class="drill-panel">
                <p {class} data-testid="drill-status" data-asking={drill.is_asking().to_string()}>
                    {mark.map(icon).unwrap_or_default()}<span>{verdict}if let Some(reason) = reason { {" "}<span>{reason}</span> }</span>
                    if drill.referee.progress.is_some() { {progress(t!("endings-working"), drill.referee.progress)} }
                </p>
                {buttons(drill, session.is_time_up(), dispatch, &on_go)}
                {reason_lines(drill, &to_drill)}
                <div class="drill-notes" role="group" aria-label={t!("training-notes")} tabindex="0">
                    <div class="stack" data-testid="drill-comments">{for drill.comments.iter().map(comment)}</div>
                    if let Some((name, value)) = rating {
                        <p class="drill-rating" data-testid="puzzle-rating">{name}{" "}<b>{value}</b></p>
                    }
                    if let Some(details) = drill.details() { {paragraph("muted", details)} }
                    if drill.explanations.lines().next().is_none() {
                        <p class="drill-moves">for played in drill.written_moves() { <span>{played}</span>{" "} }</p>
                    }
                </div>
                <div class="drill-foot">
                    <MoveField is_refused={drill.was_mistyped()} on_enter={to_drill.reform(DrillAction::Type)} on_go={on_go.clone()} />
                    if drill.ending().is_some() { {ways_back(drill, &to_drill)} }
                    {button(link_name).link(link.to_string())}
                </div>
            </div>
            <Keys {on_go} dispatch={to_drill} />
            <Visibility on_change={dispatch.reform(|it| Action::Session(SessionAction::SetVisible(it)))} />
        </div>
    }
}

/// The lines to step through. The game's has its reason over it, unless the verdict has told that.
fn reason_lines(drill: &Drill, dispatch: &Callback<DrillAction>) -> Html {
    let (all, on_show) = (&drill.explanations, dispatch.reform(DrillAction::ShowPlace));
    let row = |line: &Line| {
        let label = match (&drill.task, line.branch) {
            (Task::Puzzle(..), Branch::Better) => t!("session-solution"),
            _ => line.label(),
        };
        labelled_row(label, line, &all.before, all.place, &on_show, Html::default())
    };
    let second = all.sentences().nth(1).map(|sentence| paragraph("", sentence));
    let parts = [all.own.as_ref().map(row), second, all.of_game.as_ref().map(row)];
    html! { <div class="drill-lines" data-testid="reason-line">{for parts.into_iter().flatten()}</div> }
}

fn buttons(drill: &Drill, is_last: bool, dispatch: &Dispatch, on_go: &Callback<()>) -> Html {
    let send = |action| sending(dispatch, Action::Drill(action));
    let skip = button(t!("training-skip")).once().on(sending(dispatch, Action::Next));
    let again = drill
        .ending()
        .map(|_| button(t!("endings-start-again")).once().on(send(DrillAction::StartAgain)));
    let take_back =
        |class| button(t!("endings-take-back")).class(class).once().on(send(DrillAction::TakeBack));
    let first = match drill.step {
        _ if drill.referee.has_failed => {
            let retry = button(t!("common-try-again")).class("primary").once().on(on_go.clone());
            return group("row even", [retry, skip]);
        }
        Step::Done => {
            let label = match (is_last, drill.task.is_showing()) {
                (true, _) => t!("session-finish"),
                (false, true) => t!("session-play-it"),
                (false, false) => t!("common-next"),
            };
            let next = button(label).class("primary").once().on(on_go.clone());
            return group("row even", [next].into_iter().chain(again));
        }
        _ if drill.task.is_showing() => {
            let play = button(t!("session-make-move")).class("primary").on(on_go.clone());
            let ask = button(t!("session-ask-at-once")).once().on(send(DrillAction::AskAtOnce));
            return group("row even", [play, ask, skip]);
        }
        Step::Refuted if let Some(again) = again => {
            return group("row even", [take_back("primary"), again, skip]);
        }
        _ if drill.is_doubtful() => take_back(""),
        Step::Refuted => button(t!("common-try-again")).class("primary").once().on(on_go.clone()),
        Step::Asking | Step::Judging => button(t!("common-hint"))
            .icon(Icon::Bulb)
            .enabled(drill.can_hint())
            .once()
            .on(send(DrillAction::Hint)),
    };
    let reveal = button(t!("training-show-move"))
        .enabled(drill.can_reveal())
        .once()
        .on(send(DrillAction::Reveal));
    group("row even", [first, reveal, skip])
}

fn ways_back(drill: &Drill, dispatch: &Callback<DrillAction>) -> Html {
    let way = |icon, label, action| {
        icon_button(icon, label).enabled(drill.can_take_back()).once().on(sending(dispatch, action))
    };
    html! {
        <>
            {way(Icon::First, t!("endings-to-start"), DrillAction::StartAgain)}
            {way(Icon::Undo, t!("endings-undo"), DrillAction::TakeBack)}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct VisibilityProps {
    on_change: Callback<bool>,
}

/// Tells whether the tab is in view, so that the session's clock runs only then.
#[component]
fn Visibility(props: &VisibilityProps) -> Html {
    let on_change = props.on_change.clone();
    use_effect_with((), move |()| {
        if document().hidden() {
            on_change.emit(false);
        }
        let tell = move |_: &Event| on_change.emit(!document().hidden());
        let listener = EventListener::new(&document(), "visibilitychange", tell);
        move || drop(listener)
    });
    Html::default()
}

#[derive(PartialEq, Properties)]
struct KeysProps {
    on_go: Callback<()>,
    dispatch: Callback<DrillAction>,
}

#[component]
fn Keys(props: &KeysProps) -> Html {
    let (on_go, dispatch) = (props.on_go.clone(), props.dispatch.clone());
    use_keys(Callback::from(move |event: KeyboardEvent| {
        if let Some(jump) = Jump::from_key(&event.key()) {
            dispatch.emit(DrillAction::Jump(jump));
            return true;
        }
        match shortcut_key(&event).as_str() {
            _ if event.repeat() => return event.key() == " ",
            " " | "enter" => on_go.emit(()),
            "h" => dispatch.emit(DrillAction::Hint),
            "s" => dispatch.emit(DrillAction::Reveal),
            "f" => dispatch.emit(DrillAction::Flip),
            "escape" => dispatch.emit(DrillAction::Gesture(Gesture::Cancel)),
            _ => return false,
        }
        true
    }));
    Html::default()
}

#[derive(PartialEq, Properties)]
struct MoveFieldProps {
    is_refused: bool,
    on_enter: Callback<String>,
    /// Enter in the empty field, so that the hands can stay on the keys.
    on_go: Callback<()>,
}

#[component]
fn MoveField(props: &MoveFieldProps) -> Html {
    let (field, entered) = (use_node_ref(), use_state(|| 0_u32));
    let (input, is_refused) = (field.clone(), props.is_refused);
    // A refused move stays, to be corrected or typed over.
    use_effect_with(*entered, move |_| match input.cast::<HtmlInputElement>() {
        Some(input) if is_refused => input.select(),
        Some(input) => input.set_value(""),
        None => {}
    });
    let (on_enter, on_go) = (props.on_enter.clone(), props.on_go.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        match event.key().as_str() {
            "Enter" if input.value().trim().is_empty() => on_go.emit(()),
            "Enter" => {
                on_enter.emit(input.value());
                entered.set(*entered + 1);
            }
            "Escape" => drop(input.blur()),
            _ => {}
        }
    };
    html! {
        <input ref={field} type="text" class="mono" aria-label={t!("training-your-move")} placeholder={t!("training-type-a-move")} autocomplete="off"
            autocapitalize="off" spellcheck="false" enterkeyhint="send" {onkeydown} />
    }
}
