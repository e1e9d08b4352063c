//! Following a solution on a real cube, one turn at a time.

use yew::prelude::*;

use super::demonstration::{NotationHelp, Practice};
use crate::app::cube::drawing::look::Look;
use crate::app::cube::solve::guide::Source;
use crate::app::cube::solve::lesson::{self, Lesson, Step, stage_name};
use crate::app::cube::solve::{Action, Pace, Solve, wording};
use crate::app::timeline::Jump;
use crate::cube::method::{Algorithm, Method};
use crate::cube::notation::{self, Notation};
use crate::cube::{Move, Size};
use crate::ui::cube::solid::SolidCube;
use crate::ui::widgets::{Dialog, Icon, button, choices, group, icon_button, paragraph, progress};

const TURN_MS: u32 = 400;

/// What the keys need to know.
#[derive(Clone, Copy)]
pub struct Keys {
    step: usize,
    len: usize,
    is_playing: bool,
}

impl Keys {
    pub fn of(state: &Solve) -> Self {
        Self { step: state.step, len: state.solution().len(), is_playing: state.is_playing }
    }

    pub fn action(self, key: &str) -> Option<Action> {
        match key {
            " " => Some(Action::Play(!self.is_playing)),
            key => Jump::from_key(key).map(|jump| Action::Seek(jump.target(self.step, self.len))),
        }
    }
}

pub fn view(
    state: &Solve,
    look: &Look,
    notation: Notation,
    (pace, set_pace): (Pace, Callback<Pace>),
    send: &Callback<Action>,
) -> Html {
    let Some(cube) = state.cube_in_hand() else { return Html::default() };
    let (names, Keys { step, len, is_playing }) = (state.names(look), Keys::of(state));
    let (size, method) = (cube.size(), state.lesson().and(state.way.method));
    let position = if step < len { format!("Move {} of {len}", step + 1) } else { "Done".into() };
    let pause = send.reform(|()| Action::Play(false));
    let lost = lost(send);
    let help = html! { <NotationHelp {size} hues={state.entry.hues} /> };
    let bar = [
        icon_button(Icon::Close, "Show the whole solution")
            .class("quiet")
            .once()
            .on(send.reform(|()| Action::Close)),
        group(
            "follow-progress",
            [paragraph("", position), progress("Progress", Some((100 * step / len) as u32))],
        ),
        html! { <Opener label="I am lost" title="Lost your place?" on_open={&pause}>{lost}</Opener> },
        html! { <Opener label="Notation" title="How turns are written" on_open={&pause}>{help}</Opener> },
    ];
    let (name, words) = match state.next() {
        Some(turn) => (notation::write(&[turn], notation), wording::turn(turn, &cube, &names)),
        None => (String::new(), "Solved. Well done!".into()),
    };
    let taught = state.lesson().and_then(|lesson| Some((lesson, lesson.step_at(step)?)));
    let (icon, label) = if is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Autoplay") };
    let autoplay = [
        button(label)
            .icon(icon)
            .enabled(step < len)
            .on(send.reform(move |()| Action::Play(!is_playing))),
        choices::select("Pace", Pace::CHOICES, pace, set_pace),
    ];
    let seek = |to: Jump| send.reform(move |()| Action::Seek(to.target(step, len)));
    let steps = [
        button("Back").icon(Icon::Previous).enabled(step > 0).on(seek(Jump::Previous)),
        button("Next").class("primary").enabled(step < len).on(seek(Jump::Next)),
    ];
    let look = Look { hints: false, ..*look };
    let class = classes!(
        "card",
        "solve-screen",
        "follow",
        method.map(|_| "taught"),
        is_playing.then_some("playing")
    );
    html! {
        <div {class} data-testid="follow" data-facelets={cube.to_string()}>
            {group("solve-bar", bar)}
            <div class="solve-main">
                <SolidCube picture={state.picture()} {look} in_hand=true arrow={state.next()} turn_ms={TURN_MS} />
            </div>
            <div class="stack follow-text">
                <div class="follow-turn">
                    if !name.is_empty() { <span class="mono" data-testid="next-turn">{name}</span> }
                    <div>
                        <h2>{words}</h2>
                        if let Some(turn) = state.next() { {paragraph("", wording::hold(turn, &cube, &names))} }
                    </div>
                </div>
                if let Some(((lesson, taught), method)) = taught.zip(method) {
                    {teaching(state, (method, lesson, taught), &names, notation, send)}
                }
            </div>
            <div class="solve-controls">
                {group("solve-steps", steps)}
                {group("row follow-autoplay", autoplay)}
            </div>
        </div>
    }
}

fn lost(send: &Callback<Action>) -> Html {
    let enter = |source| send.reform(move |()| Action::Enter(source));
    let ways = [
        button("Scan it again")
            .icon(Icon::Camera)
            .class("primary")
            .once()
            .on(enter(Source::Camera)),
        button("Tap it in again").icon(Icon::Pen).once().on(enter(Source::Taps)),
    ];
    let text = "If your cube no longer matches the picture, enter it as it is now. \
        You get a new solution from there.";
    [paragraph("", text), group("row even", ways)].into_iter().collect()
}

fn teaching(
    state: &Solve,
    (method, lesson, step): (Method, &Lesson, &Step),
    names: &wording::Names,
    notation: Notation,
    send: &Callback<Action>,
) -> Html {
    let size = state.entry.size();
    let stage = |&stage| {
        let start =
            lesson.steps.iter().find(|step| step.stage == stage).map(|step| step.moves.start);
        let go = send.reform(move |()| Action::Seek(start.unwrap_or(0)));
        button(stage_name(stage)).pressed(stage == step.stage).enabled(start.is_some()).on(go)
    };
    let turn = |made: usize| {
        let starts = made == step.algorithm_start && made > step.moves.start;
        html! {
            <span class={starts.then_some("starts")} aria-current={(made == state.step).then_some("step")}>
                {notation::write(&state.solution()[made..=made], notation)}
            </span>
        }
    };
    let practice = step.algorithm_name().map(|name| {
        let own = || state.solution()[step.algorithm_start..step.moves.end].to_vec();
        let algorithms = algorithms(method, size, || (name.clone(), own()));
        html! {
            <Opener label="Practise" class="inline" title="Practise an algorithm" on_open={send.reform(|()| Action::Play(false))}>
                <Practice {size} {algorithms} first={name} hues={state.entry.hues} bottom={state.way.first} />
            </Opener>
        }
    });
    html! {
        <section class="stack follow-lesson" aria-label="Lesson">
            <div class="segmented" role="group" aria-label="Stages">{for method.stages(size).iter().map(stage)}</div>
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
