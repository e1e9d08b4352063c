//! A session: the board, what it says, and the buttons of the moment.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::super::board::Board;
use super::{Dispatch, section, sending};
use crate::app::chess::board::{Gesture, placement};
use crate::app::chess::train::Action;
use crate::app::chess::train::drill::{Drill, DrillAction, Step, Tone};
use crate::app::chess::train::session::Session;
use crate::app::words::t;
use crate::ui::platform::keys::{shortcut_key, use_keys};
use crate::ui::widgets::{Icon, button, group, icon, icon_button, paragraph, progress};

pub fn session(session: &Session, dispatch: &Dispatch) -> Html {
    match &session.drill {
        Some(drill) => table(session, drill, dispatch),
        None if session.is_over => group("training", [ending(session, dispatch)]),
        None => group("training", [progress(t!("training-loading-puzzles"), None)]),
    }
}

fn score(session: &Session) -> String {
    t!("training-session-score", right = session.right, count = session.answers())
}

fn ending(session: &Session, dispatch: &Dispatch) -> Html {
    let title = if session.is_of_puzzles() {
        t!("training-no-puzzle-left")
    } else {
        t!("training-session-over")
    };
    let text = match session.answers() {
        0 if session.is_of_puzzles() => t!("training-choose-other-puzzles").into(),
        0 => t!("training-nothing-answered").into(),
        _ => {
            t!("training-session-result", right = session.right, count = session.answers())
        }
    };
    let back = Action::EndSession;
    let done =
        button(t!("common-done")).class("primary").once().on(sending(dispatch, back.clone()));
    let keys = html! { <Keys on_go={sending(dispatch, back)} dispatch={Callback::noop()} /> };
    section(title, Html::default(), [paragraph("training-lead", text), group("row", [done]), keys])
}

fn table(session: &Session, drill: &Drill, dispatch: &Dispatch) -> Html {
    let to_drill = dispatch.reform(Action::Drill);
    let (position, (tone, status)) = (drill.position(), drill.status());
    let left = session.left().map(|left| t!("training-cards-left", count = left));
    let standing: Vec<_> =
        left.into_iter().chain((session.answers() > 0).then(|| score(session))).collect();
    let (class, mark) = match tone {
        Tone::Plain => ("drill-status", None),
        Tone::Good => ("drill-status good", Some(Icon::Check)),
        Tone::Bad => ("drill-status bad", Some(Icon::Close)),
    };
    let on_go = match drill.step {
        Step::Done => sending(dispatch, Action::Next),
        _ => to_drill.reform(|()| DrillAction::TryAgain),
    };
    let comment = |(played, text): &(String, String)| html! { <p><b>{played}</b>{" "}{text}</p> };
    let (link_name, link) = drill.link();
    html! {
        <div class="drill">
            <header>
                {icon_button(Icon::Previous, t!("training-end-session")).class("quiet").once().on(sending(dispatch, Action::EndSession))}
                <div><h2>{drill.heading()}</h2>{paragraph("muted", standing.join(" · "))}</div>
                {icon_button(Icon::Flip, t!("training-flip")).class("quiet").on(to_drill.reform(|()| DrillAction::Flip))}
            </header>
            <Board pieces={placement(position)} flipped={drill.flipped} movable={drill.solver} marks={drill.marks()}
                shapes={drill.shapes()} fen={position.fen()} on_gesture={to_drill.reform(DrillAction::Gesture)} />
            <div class="drill-panel">
                <p {class} data-testid="drill-status" data-asking={drill.is_asking().to_string()}>{mark.map(icon)}<span>{status}</span></p>
                {buttons(drill, dispatch, &on_go)}
                <div class="drill-notes" role="group" aria-label={t!("training-notes")} tabindex="0">
                    <div class="stack" data-testid="drill-comments">{for drill.comments.iter().map(comment)}</div>
                    {drill.details().map(|details| paragraph("muted", details))}
                    <p class="drill-moves">for played in drill.written_moves() { <span>{played}</span>{" "} }</p>
                </div>
                <div class="drill-foot">
                    <MoveField is_refused={drill.was_mistyped()} on_enter={to_drill.reform(DrillAction::Type)} on_go={on_go.clone()} />
                    {button(link_name).link(link.to_string())}
                </div>
            </div>
            <Keys {on_go} dispatch={to_drill} />
        </div>
    }
}

fn buttons(drill: &Drill, dispatch: &Dispatch, on_go: &Callback<()>) -> Html {
    let send = |action| sending(dispatch, Action::Drill(action));
    let first = match drill.step {
        Step::Done => {
            return group(
                "row even",
                [button(t!("common-next")).class("primary").once().on(on_go.clone())],
            );
        }
        Step::Refuted => button(t!("common-try-again")).class("primary").once().on(on_go.clone()),
        Step::Asking | Step::Judging => button(t!("common-hint"))
            .icon(Icon::Bulb)
            .enabled(drill.can_hint())
            .once()
            .on(send(DrillAction::Hint)),
    };
    let reveal = button(t!("training-show-move"))
        .enabled(drill.step != Step::Judging)
        .once()
        .on(send(DrillAction::Reveal));
    group(
        "row even",
        [first, reveal, button(t!("training-skip")).once().on(sending(dispatch, Action::Next))],
    )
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
