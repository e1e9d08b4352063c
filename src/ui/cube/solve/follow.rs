//! Following a solution on a real cube, one turn at a time.

use yew::prelude::*;

use super::demonstration::{NotationHelp, Practice};
use super::milestone;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::solve::lesson::{self, Lesson, Step, stage_name};
use crate::app::cube::solve::{Action, Pace, Solve, Source, wording};
use crate::app::route::{Page, Route};
use crate::app::timeline::{Control, Jump};
use crate::app::words::t;
use crate::cube::method::{Algorithm, Method};
use crate::cube::notation::{self, Notation};
use crate::cube::{Move, Size};
use crate::ui::cube::solid::SolidCube;
use crate::ui::widgets::{Dialog, Icon, button, choices, group, icon_button, paragraph, progress};

const TURN_MS: u32 = 400;

pub fn view(
    state: &Solve,
    look: &Look,
    notation: Notation,
    (pace, set_pace): (Pace, Callback<Pace>),
    send: &Callback<Action>,
) -> Html {
    let Some(cube) = state.solver.cube_in_hand() else { return Html::default() };
    let (step, len) = (state.solver.step, state.solver.solution().len());
    let (names, is_playing) = (state.names(look), state.solver.is_playing());
    let on = |control| send.reform(move |()| Action::control(control));
    let (size, method) = (cube.size(), state.solver.lesson().and(state.solver.way.method));
    let position = if step < len {
        t!("solve-move-of", number = step + 1, total = len)
    } else {
        t!("solve-follow-done").into()
    };
    let pause = on(Control::Pause);
    let lost = lost(send);
    let help = html! { <NotationHelp {size} hues={state.entry().hues} /> };
    let bar = [
        icon_button(Icon::Close, t!("solve-close-follow"))
            .class("quiet")
            .once()
            .on(send.reform(|()| Action::Close)),
        group(
            "follow-progress",
            [
                paragraph("", position),
                progress(t!("solve-progress"), Some((100 * step / len) as u32)),
            ],
        ),
        html! { <Opener label={t!("solve-lost")} title={t!("solve-lost-title")} on_open={&pause}>{lost}</Opener> },
        html! { <Opener label={t!("solve-notation")} title={t!("solve-notation-title")} on_open={&pause}>{help}</Opener> },
    ];
    // After a slip on a smart cube, the turn to make is the one that undoes it.
    let way_back = state.mirror.way_back();
    let next = way_back.as_ref().and_then(|turns| turns.first().copied()).or(state.solver.next());
    let cube = state.mirror.off_the_way().unwrap_or(cube);
    let (name, words) = match next {
        Some(turn) => (notation::write(&[turn], notation), wording::turn(turn, &cube, &names)),
        None => (String::new(), t!("solve-well-done").into()),
    };
    let taught = state.solver.lesson().and_then(|lesson| Some((lesson, lesson.step_at(step)?)));
    let (icon, label) = if is_playing {
        (Icon::Pause, t!("timeline-pause"))
    } else {
        (Icon::Play, t!("solve-autoplay"))
    };
    let autoplay = [
        button(label).icon(icon).enabled(step < len).on(on(Control::Toggle)),
        choices::select(t!("solve-pace"), Pace::choices(), pace, set_pace),
    ];
    let steps = [
        button(t!("common-back"))
            .icon(Icon::Previous)
            .enabled(step > 0)
            .on(on(Control::Jump(Jump::Previous))),
        button(t!("common-next"))
            .class("primary")
            .enabled(step < len)
            .on(on(Control::Jump(Jump::Next))),
    ];
    let look = Look { hints: false, ..*look };
    let milestone = milestone::view(state, &look, send);
    let class = classes!(
        "card",
        "solve-screen",
        "follow",
        (method.is_some() || milestone.is_some()).then_some("taught"),
        is_playing.then_some("playing")
    );
    html! {
        <div {class} data-testid="follow" data-facelets={cube.to_string()}>
            {group("solve-bar", bar)}
            <div class="solve-main">
                <SolidCube picture={state.picture()} {look} in_hand=true arrow={next} turn_ms={TURN_MS} />
            </div>
            <div class="stack follow-text">
                <div class="follow-turn">
                    if !name.is_empty() { <span class="mono" data-testid="next-turn">{name}</span> }
                    <div>
                        if way_back.is_some() { <p class="error" role="alert">{t!("solve-smart-slip")}</p> }
                        <h2>{words}</h2>
                        if let Some(turn) = next { {paragraph("", wording::hold(turn, &cube, &names))} }
                        if next.is_none() && size == Size::THREE { {course()} }
                    </div>
                </div>
                if let Some(((lesson, taught), method)) = taught.zip(method) {
                    {teaching(state, (method, lesson, taught), &names, notation, send)}
                }
                {milestone.unwrap_or_default()}
            </div>
            <div class="solve-controls">
                {group("solve-steps", steps)}
                if state.mirror.is_in_step() {
                    {paragraph("muted follow-autoplay", t!("solve-smart-follows"))}
                } else {
                    {group("row follow-autoplay", autoplay)}
                }
            </div>
        </div>
    }
}

fn course() -> Html {
    let link = button(t!("solve-to-course")).link(Route::to(Page::CubeLearn).to_string());
    group("stack follow-course", [paragraph("", t!("solve-course-offer")), link])
}

fn lost(send: &Callback<Action>) -> Html {
    let enter = |source| send.reform(move |()| Action::Enter(source));
    let ways = [
        button(t!("solve-scan-again"))
            .icon(Icon::Camera)
            .class("primary")
            .once()
            .on(enter(Source::Camera)),
        button(t!("solve-tap-in-again")).icon(Icon::Pen).once().on(enter(Source::Taps)),
    ];
    [paragraph("", t!("solve-lost-advice")), group("row even", ways)].into_iter().collect()
}

fn teaching(
    state: &Solve,
    (method, lesson, step): (Method, &Lesson, &Step),
    names: &wording::Names,
    notation: Notation,
    send: &Callback<Action>,
) -> Html {
    let size = state.entry().size();
    let stage = |&stage| {
        let start =
            lesson.steps.iter().find(|step| step.stage == stage).map(|step| step.moves.start);
        let go = send.reform(move |()| Action::seek(start.unwrap_or(0)));
        button(stage_name(stage)).pressed(stage == step.stage).enabled(start.is_some()).on(go)
    };
    let turn = |made: usize| {
        let starts = made == step.algorithm_start && made > step.moves.start;
        html! {
            <span class={starts.then_some("starts")} aria-current={(made == state.solver.step).then_some("step")}>
                {notation::write(&state.solver.solution()[made..=made], notation)}
            </span>
        }
    };
    let practice = step.algorithm_name().map(|name| {
        let own = || state.solver.solution()[step.algorithm_start..step.moves.end].to_vec();
        let algorithms = algorithms(method, size, || (name.clone(), own()));
        html! {
            <Opener label={t!("lesson-practise")} class="inline" title={t!("lesson-practise-title")} on_open={send.reform(|()| Action::control(Control::Pause))}>
                <Practice {size} {algorithms} first={name} hues={state.entry().hues} bottom={state.solver.way.first} />
            </Opener>
        }
    });
    html! {
        <section class="stack follow-lesson" aria-label={t!("lesson-label")}>
            if method.stages(size).contains(&step.stage) {
                <div class="segmented" role="group" aria-label={t!("lesson-stages")}>{for method.stages(size).iter().map(stage)}</div>
            }
            <div class="row spread follow-title"><h3>{step.title()}</h3>{practice}</div>
            <p>
                <span aria-live="polite">{lesson.explain(step, names)}</span>
                {lesson::hidden_pieces(&state.picture()).map(|place| format!(" {place}"))}
            </p>
            <div class="follow-moves mono">
                {for step.moves.clone().map(turn)}
            </div>
        </section>
    }
}

/// All of the beginner's algorithms, or else the one in hand.
fn algorithms(
    method: Method,
    size: Size,
    own: impl Fn() -> (String, Vec<Move>),
) -> Vec<(String, Vec<Move>)> {
    let named = |&it: &Algorithm| (lesson::algorithm_name(it).into(), it.moves(size));
    match method {
        Method::Beginner => Algorithm::all(size).iter().map(named).collect(),
        Method::Cfop => vec![own()],
    }
}

#[derive(PartialEq, Properties)]
struct OpenerProps {
    label: AttrValue,
    #[prop_or_default]
    class: &'static str,
    title: &'static str,
    on_open: Callback<()>,
    children: Html,
}

/// A button that opens a dialog.
#[component]
fn Opener(props: &OpenerProps) -> Html {
    let is_open = use_state_eq(|| false);
    let (opener, closer, on_open) = (is_open.setter(), is_open.setter(), props.on_open.clone());
    let open = move || {
        opener.set(true);
        on_open.emit(());
    };
    html! {
        <>
            {button(props.label.clone()).class(props.class).once().run(open)}
            if *is_open {
                <Dialog title={props.title} on_close={move |()| closer.set(false)}>{props.children.clone()}</Dialog>
            }
        </>
    }
}
