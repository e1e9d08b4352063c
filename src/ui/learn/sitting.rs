//! A lesson: the cube or board, what it asks, what it says, and Next.

use yew::prelude::*;

use super::links;
use crate::app::learn::{Action, Course, Sitting, Subject, Verdict};
use crate::app::words::t;
use crate::ui::platform::keys::{shortcut_key, use_keys};
use crate::ui::platform::navigation::use_back;
use crate::ui::widgets::{Icon, button, icon, icon_button, progress};

/// What a subject puts into the frame.
#[derive(Default)]
pub struct Parts {
    pub class: &'static str,
    pub stage: Html,
    pub verdict: Option<Verdict>,
    /// Under the verdict.
    pub below: Html,
    /// Before Next.
    pub buttons: Vec<Html>,
    /// Whether beginning the step afresh would change anything.
    pub can_repeat: bool,
}

/// Back leads to the list, Space and the arrows through the steps, and `h` to `hint`.
#[hook]
pub fn use_course_keys<A: 'static>(is_open: bool, send: &Callback<Action<A>>, hint: fn() -> A) {
    use_back(is_open, send.reform(|()| Action::Close));
    let send = send.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let action = match shortcut_key(&event).as_str() {
            _ if !is_open => return false,
            " " | "arrowright" => Action::Next,
            "arrowleft" => Action::Previous,
            "h" => Action::Exercise(hint()),
            _ => return false,
        };
        if !event.repeat() {
            send.emit(action);
        }
        true
    }));
}

pub fn sitting<S: Subject>(
    course: &Course<S>,
    sitting: &Sitting<S>,
    send: &Callback<Action<S::Action>>,
    parts: Parts,
) -> Html {
    let on = |action: fn() -> Action<S::Action>| send.reform(move |()| action());
    let Sitting { lesson, step, exercise, .. } = sitting;
    let (number, total) = (step + 1, lesson.steps.len());
    let label = match (sitting.is_last_step(), course.following()) {
        (false, _) => t!("common-next"),
        (true, Some(_)) => t!("learn-next-lesson"),
        (true, None) => t!("learn-finish"),
    };
    let next = button(label).class(if exercise.is_done() { "primary" } else { "" });
    let next = next.enabled(course.can_go_on()).once().test_id("learn-next");
    let (class, mark, verdict) = match parts.verdict {
        None => ("", None, String::new()),
        Some(Verdict::Hint(text)) => ("hint", Some(Icon::Bulb), text),
        Some(Verdict::Right(text)) => ("good", Some(Icon::Check), text),
        Some(Verdict::Wrong(text)) => ("bad", Some(Icon::Close), text),
    };
    let share = 100 * (step + usize::from(exercise.is_done())) / total;
    html! {
        <div class={classes!("sitting", parts.class)} data-testid="sitting" data-lesson={lesson.id}
            data-step={number.to_string()} data-done={exercise.is_done().to_string()}>
            <header>
                {icon_button(Icon::Close, t!("learn-all-lessons")).class("quiet").once().on(on(|| Action::Close))}
                <div><h2>{(lesson.title)()}</h2>if total > 1 { <p class="muted">{t!("learn-step", number, total)}</p> }</div>
                {icon_button(Icon::Previous, t!("learn-previous")).class("quiet").enabled(*step > 0).on(on(|| Action::Previous))}
                {icon_button(Icon::Restore, t!("learn-again")).class("quiet").enabled(parts.can_repeat).once().on(on(|| Action::Again))}
                {progress(t!("learn-progress"), Some(share as u32))}
            </header>
            <div class="sitting-stage">{parts.stage}</div>
            <div class="sitting-panel">
                <p class="sitting-text" data-testid="lesson-text">{sitting.text()}</p>
                <p class={classes!("sitting-verdict", class)} role="status" data-testid="lesson-verdict">
                    if let Some(mark) = mark { {icon(mark)}<span>{verdict}</span> }
                </p>
                <div class="stack sitting-below">{parts.below}</div>
                if sitting.is_last_step() && exercise.is_done() { {links(lesson.onward)} }
            </div>
            <div class="row even sitting-buttons">
                <>{for parts.buttons}</>
                {next.on(on(|| Action::Next))}
            </div>
        </div>
    }
}
