//! What the eyes are on: the session's controls, the scramble and the time.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::Send;
use crate::app::cube::timer::wording::{capitalised, event_name};
use crate::app::cube::timer::{Action, Dialog, Settings, Timer};
use crate::app::saved::RowId;
use crate::cube::timing::{Event, Measure, Penalty, Solve, write_time};
use crate::text::shortened;
use crate::ui::cube::stopwatch::StopwatchFace;
use crate::ui::platform::wake_lock::use_wake_lock;
use crate::ui::widgets::{
    Icon, button, choices, error_line, group, icon_button, paragraph, text_of,
};

pub fn view(timer: &Timer, send: &Send) -> Html {
    let clock = if timer.settings.is_typed { typing(timer, send) } else { face(timer, send) };
    group(
        "stage timer-stage",
        [toolbar(timer, send), scramble(timer, send), clock, last_solve(timer, send)],
    )
}

pub fn event_list(timer: &Timer, label: &'static str, on_choose: Callback<Event>) -> Html {
    let event = &timer.sessions.details().event;
    let other = event.size().is_none().then(|| event.clone());
    let named = Event::all().chain(other).map(|event| (event.clone(), event_name(&event)));
    choices::select(label, named, event.clone(), on_choose)
}

fn toolbar(timer: &Timer, send: &Send) -> Html {
    let sessions = timer.sessions.list().into_iter().map(|(id, it)| (id, shortened(&it.title())));
    let open = |dialog: Dialog| send.reform(move |()| Action::Open(dialog.clone()));
    let settings = Settings { is_typed: !timer.settings.is_typed, ..timer.settings };
    let session = [
        event_list(timer, "Event", send.reform(Action::ChooseEvent)),
        choices::select(
            "Session",
            sessions,
            timer.sessions.open,
            send.reform(Action::ChooseSession),
        ),
        icon_button(Icon::Pen, "Edit session").class("quiet").on(open(Dialog::Session)),
        icon_button(Icon::Plus, "New session")
            .class("quiet")
            .once()
            .on(send.reform(|()| Action::NewSession)),
    ];
    let tools = [
        (icon_button(Icon::Previous, "Previous scramble").class("quiet"))
            .enabled(timer.scrambles.has_previous())
            .on(send.reform(|()| Action::PreviousScramble)),
        (icon_button(Icon::Next, "Next scramble").class("quiet next-scramble"))
            .enabled(timer.scrambles.shown.is_some())
            .on(send.reform(|()| Action::NextScramble)),
        (button("Type times").class("quiet").pressed(timer.settings.is_typed))
            .on(send.reform(move |()| Action::Configure(settings))),
        button("Settings").icon(Icon::Palette).class("quiet").on(open(Dialog::Settings)),
    ];
    group("timer-toolbar", [group("timer-session", session), group("timer-tools", tools)])
}

fn scramble(timer: &Timer, send: &Send) -> Html {
    let (text, event) = (timer.scrambles.text(), &timer.sessions.details().event);
    let remark = match event {
        Event::Other(_) => {
            paragraph("muted", "Cubemate does not scramble this event. You can still time it.")
        }
        _ if text.is_empty() && timer.scrambles.has_failed => html! {
            <p class="muted">
                {"No scramble could be made. "}
                {button("Try again").class("inline").on(send.reform(|()| Action::NextScramble))}
            </p>
        },
        _ if text.is_empty() => paragraph("muted", "Making a scramble…"),
        Event::LastLayer | Event::LastSlot | Event::Cross(_) => {
            paragraph("muted", "Scramble with your cross colour on the bottom.")
        }
        _ => Html::default(),
    };
    let length = match text.split(' ').count() {
        ..30 => "short",
        30..65 => "long",
        _ => "longest",
    };
    html! {
        <div class={classes!("timer-scramble", length)}>
            <p class="mono" data-testid="timer-scramble">{text}</p>
            {remark}
        </div>
    }
}

fn face(timer: &Timer, send: &Send) -> Html {
    let precision = timer.settings.precision;
    let last = timer.log.solves().last();
    let resting = last.map_or_else(|| write_time(0, precision), |(_, solve)| solve.text(precision));
    let hint = match timer.rules().has_inspection {
        true => "Press Space or tap here to inspect",
        false => "Hold Space, or hold here, until green",
    };
    html! {
        <StopwatchFace stopwatch={timer.stopwatch.clone()} on_action={send.reform(Action::Stopwatch)} {resting}
            caption={caption(timer, hint)} hides_time={timer.settings.hides_time} />
    }
}

/// A new best, or else the last solve's phases, the current averages, or how to begin.
fn caption(timer: &Timer, hint: &'static str) -> Html {
    let (precision, last) = (timer.settings.precision, timer.log.solves().last());
    if let Some((text, (id, _))) = timer.celebration().zip(last) {
        return html! { <span key={*id} class="celebration">{text}</span> };
    }
    let average = |measure: Measure| {
        Some(format!(
            "{} {}",
            measure.name(),
            timer.log.statistics().current(measure)?.text(precision)
        ))
    };
    let parts: Vec<String> = match last {
        Some((_, solve)) if !solve.splits.is_empty() => {
            solve.phases().map(|millis| write_time(millis, precision)).collect()
        }
        _ => [Measure::Ao5, Measure::Ao12].into_iter().filter_map(average).collect(),
    };
    if parts.is_empty() { hint.into() } else { parts.join(" · ").into() }
}

fn typing(timer: &Timer, send: &Send) -> Html {
    let onsubmit = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::EnterTyped
    });
    html! {
        <form class="timer-typing" {onsubmit}>
            <div class="row">
                <TimeField value={timer.typed.clone()} on_input={send.reform(Action::Type)} />
                <button type="submit" class="button primary">{"Add"}</button>
            </div>
            {error_line(timer.typing_error.map(|error| capitalised(&format!("{error}."))))}
            <div class="stopwatch-caption">{caption(timer, "Type 12.34, or just 1234, and press Enter")}</div>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct TimeFieldProps {
    value: String,
    on_input: Callback<String>,
}

#[component]
fn TimeField(props: &TimeFieldProps) -> Html {
    use_wake_lock(true);
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| _ = node.cast::<HtmlElement>().map(|field| field.focus()));
    html! {
        <input ref={node} type="text" inputmode="decimal" autocomplete="off" aria-label="Time" placeholder="0.00"
            value={props.value.clone()} oninput={props.on_input.reform(|event: InputEvent| text_of(&event))} />
    }
}

fn last_solve(timer: &Timer, send: &Send) -> Html {
    let buttons = timer.log.solves().last().map(|&(id, ref solve)| {
        let comment = icon_button(Icon::Pen, "Comment")
            .on(send.reform(move |()| Action::Open(Dialog::Solve(id))));
        solve_buttons(timer, id, solve, comment, send)
    });
    html! { <div class="row timer-last" role="group" aria-label="Last solve">{buttons}</div> }
}

/// The penalties, the crosses and Delete, with one more button before the last.
pub fn solve_buttons(timer: &Timer, id: RowId, solve: &Solve, more: Html, send: &Send) -> Html {
    let toggle = |label: String, penalty: Penalty| {
        let is_on = solve.penalty == penalty;
        let penalty = if is_on { Penalty::None } else { penalty };
        let button = button(label).pressed(is_on).enabled(solve.millis > 0).once();
        button.on(send.reform(move |()| Action::Penalise(id, penalty)))
    };
    let seconds = if let Penalty::Plus(seconds) = solve.penalty { seconds } else { 2 };
    let scramble = solve.scramble.clone();
    html! {
        <>
            {toggle(format!("+{seconds}"), Penalty::Plus(seconds))}
            {toggle("DNF".into(), Penalty::Dnf)}
            if timer.sessions.details().event.has_cross() && !scramble.is_empty() {
                {button("Best crosses").on(send.reform(move |()| Action::FindCrosses(scramble.clone())))}
            }
            {more}
            {icon_button(Icon::Trash, "Delete solve").once().on(send.reform(move |()| Action::Delete(id)))}
        </>
    }
}
