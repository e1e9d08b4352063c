//! The cube course.

mod hands;
mod sheet;

use gloo::utils::window;
use yew::prelude::*;

use super::solid::SolidCube;
use super::use_look;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::learn::wording::kind_name;
use crate::app::cube::learn::{Action, Exercise, Moves, Task};
use crate::app::cube::solve::lesson::algorithm_name;
use crate::app::cube::solve::wording::Names;
use crate::app::learn::{self, Course, Subject};
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::cube::Move;
use crate::cube::layout::PieceKind;
use crate::ui::PageProps;
use crate::ui::learn::{Parts, list, sitting, use_course_keys};
use crate::ui::platform::keys::use_undo_keys;
use crate::ui::platform::{input, use_model};
use crate::ui::widgets::{Icon, button, group, paragraph};

/// Slow enough for a beginner to see which way it went.
const TURN_MS: u32 = 350;

#[component]
pub fn LearnPage(props: &PageProps) -> Html {
    let model = use_model::<Course<Exercise>>(props);
    let (course, send) = (model.state(), &model.send);
    let to_exercise = send.reform(learn::Action::Exercise);
    let (look, _) = use_look();
    let hands = hands::use_hands(course.sitting.is_some());
    use_course_keys(course.sitting.is_some(), send, || Action::Hint);
    let undo = to_exercise.clone();
    use_undo_keys(Callback::from(move |direction| {
        if direction == Direction::Undo {
            undo.emit(Action::Undo);
        }
    }));
    let Some(it) = &course.sitting else {
        return list(&course, send, ["learn-cube", t!("method-title"), t!("method-about")]);
    };
    let parts = match it.exercise.task {
        Task::Summary => summary(look),
        _ => parts(&it.exercise, look, &hands, &to_exercise),
    };
    sitting(&course, it, send, parts)
}

fn summary(look: Look) -> Parts {
    let print = button(t!("method-print")).icon(Icon::Print).once().run(|| drop(window().print()));
    Parts {
        class: "on-paper",
        stage: html! { <sheet::Sheet {look} /> },
        buttons: vec![print],
        ..Parts::default()
    }
}

fn parts(exercise: &Exercise, look: Look, hands: &hands::Hands, send: &Callback<Action>) -> Parts {
    let picture = exercise.picture();
    let names = look.palette(picture.hues).map(|(_, name)| name);
    let arrow = exercise.guide().next().filter(|_| exercise.shows_moves());
    let on_turn = (!exercise.is_smart && !matches!(exercise.task, Task::Name(_)))
        .then(|| Callback::from(input::turn));
    let below = match exercise.task {
        Task::Name(_) => kinds(exercise, send),
        Task::Pieces(_) | Task::Finished(_) => paragraph("muted", t!("method-look-around")),
        _ => [moves(exercise, &names), hands.view(exercise, look, &names)].into_iter().collect(),
    };
    Parts {
        class: "on-cube",
        stage: html! {
            <div data-testid="lesson-cube" data-facelets={exercise.cube().to_string()}>
                <SolidCube {picture} {look} in_hand=true {arrow} {on_turn} turn_ms={TURN_MS} />
            </div>
        },
        verdict: exercise.verdict(&names),
        below,
        buttons: buttons(exercise, hands, send),
        can_repeat: true,
    }
}

fn kinds(exercise: &Exercise, send: &Callback<Action>) -> Html {
    let answer = |kind| {
        let choice = button(kind_name(kind)).pressed(exercise.answer == Some(kind));
        choice.on(send.reform(move |()| Action::Name(kind)))
    };
    group("row even", [PieceKind::Centre, PieceKind::Edge, PieceKind::Corner].map(answer))
}

fn buttons(exercise: &Exercise, hands: &hands::Hands, send: &Callback<Action>) -> Vec<Html> {
    if matches!(exercise.task, Task::Name(_) | Task::Pieces(_) | Task::Finished(_)) {
        return Vec::new();
    }
    let undo = button(t!("common-undo")).icon(Icon::Undo).enabled(exercise.can_undo());
    let undo =
        undo.class(if exercise.shows_slip() && !exercise.is_done() { "primary" } else { "" });
    let hint = if exercise.shows_moves() {
        button(t!("method-make-turn")).icon(Icon::Play)
    } else {
        button(t!("common-hint")).icon(Icon::Bulb)
    };
    let done =
        button(t!("method-done-by-hand")).icon(Icon::Check).enabled(!exercise.is_met()).once();
    vec![
        if hands.is_unseen(exercise) {
            done.on(send.reform(|()| Action::DoneByHand))
        } else {
            undo.on(send.reform(|()| Action::Undo))
        },
        hint.enabled(exercise.can_hint()).test_id("learn-hint").on(send.reform(|()| Action::Hint)),
    ]
}

/// The turns in hand, once they are no secret, and the next one in words.
fn moves(exercise: &Exercise, names: &Names) -> Html {
    let guide = exercise.guide();
    let is_given = matches!(exercise.task, Task::Turns(..)) && !exercise.is_met();
    if !is_given && !exercise.shows_moves() {
        return Html::default();
    }
    let Moves { turns, next, lining_up } = guide.moves();
    let turn = |(index, turn): (usize, &Move)| {
        let class = classes!(
            (index < next).then_some("made"),
            lining_up.contains(&index).then_some("lining-up")
        );
        html! { <span {class} aria-current={(index == next).then_some("step")}>{turn.to_string()}</span> }
    };
    let name = match guide.plan().and_then(|plan| plan.algorithm) {
        _ if guide.has_slipped() => Some(t!("method-way-back")),
        algorithm => algorithm.map(algorithm_name),
    };
    html! {
        <div class="sitting-moves" data-testid="lesson-moves">
            if let Some(name) = name { {paragraph("label", name)} }
            <p class="mono">{for turns.iter().enumerate().map(turn)}</p>
            if let Some(words) = exercise.next_turn_in_words(names) { {paragraph("", words)} }
        </div>
    }
}
