//! The chess course.

use yew::prelude::*;

use super::board::Board;
use crate::app::chess::learn::{Action, Exercise, Scene};
use crate::app::learn::{self, Course};
use crate::app::words::t;
use crate::chess::Color;
use crate::ui::PageProps;
use crate::ui::learn::{Parts, list, sitting, use_course_keys};
use crate::ui::platform::use_model;
use crate::ui::widgets::{Icon, button};

#[component]
pub fn LearnPage(props: &PageProps) -> Html {
    let model = use_model::<Course<Exercise>>(props);
    let (course, send) = (model.state(), &model.send);
    use_course_keys(course.sitting.is_some(), send, || Action::Hint);
    match &course.sitting {
        Some(it) => {
            sitting(&course, it, send, parts(&it.exercise, &send.reform(learn::Action::Exercise)))
        }
        None => list(&course, send, ["learn-chess", t!("course-title"), t!("course-about")]),
    }
}

fn parts(exercise: &Exercise, send: &Callback<Action>) -> Parts {
    let Scene { pieces, marks, shapes, fen } = exercise.scene();
    let help = if exercise.has_failed() {
        button(t!("common-try-again"))
            .class("primary")
            .once()
            .on(send.reform(|()| Action::TryAgain))
    } else {
        let hint = button(t!("common-hint")).icon(Icon::Bulb).enabled(exercise.can_hint());
        hint.once().test_id("learn-hint").on(send.reform(|()| Action::Hint))
    };
    Parts {
        class: "on-board",
        stage: html! {
            <Board {pieces} flipped=false movable={Color::White} {marks} {shapes}
                fen={fen.map(AttrValue::from)} on_gesture={send.reform(Action::Gesture)} />
        },
        verdict: exercise.verdict(),
        buttons: Vec::from_iter(exercise.is_a_task().then_some(help)),
        can_repeat: exercise.is_a_task(),
        ..Parts::default()
    }
}
