//! The ways to do a task: with buttons and keys, on one's own cube, or on a smart one.

use yew::prelude::*;

use super::sheet::Cases;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::learn::wording::hold;
use crate::app::cube::learn::{Exercise, Task};
use crate::app::cube::solve::wording::Names;
use crate::app::route::{Page, Route};
use crate::app::words::{self, t};
use crate::cube::algs::moves_of;
use crate::cube::method::Goal;
use crate::cube::notation::{self, Notation};
use crate::ui::cube::devices::DeviceButton;
use crate::ui::cube::tracked;
use crate::ui::platform::keys::use_keys;
use crate::ui::platform::{input, use_setting};
use crate::ui::widgets::choices::segmented;
use crate::ui::widgets::{Icon, button, fold, group, paragraph};

const TURNS: &str = "U R F L D B y U' R' F' L' D' B' y'";

pub struct Hands {
    is_on_own_cube: bool,
    choose: Callback<bool>,
}

/// A turn's key is its letter, with Shift for the other way.
#[hook]
pub fn use_hands(is_open: bool) -> Hands {
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let letter = event.code().strip_prefix("Key").unwrap_or_default().to_owned();
        let letter = if event.key().is_ascii() { event.key() } else { letter };
        let name = format!("{letter}{}", if event.shift_key() { "'" } else { "" });
        let turn =
            moves_of(TURNS).into_iter().find(|it| it.to_string().eq_ignore_ascii_case(&name));
        let Some(turn) = turn.filter(|_| is_open) else { return false };
        if !event.repeat() {
            input::turn(turn);
        }
        true
    }));
    let (is_on_own_cube, choose) = use_setting("device-learn-own-cube");
    Hands { is_on_own_cube, choose }
}

impl Hands {
    /// Whether the task is done on a cube that the page cannot follow.
    pub fn is_unseen(&self, exercise: &Exercise) -> bool {
        self.is_on_own_cube && exercise.task.takes_any_cube() && !exercise.is_smart
    }

    pub fn view(&self, exercise: &Exercise, look: Look, names: &Names) -> Html {
        if !exercise.task.takes_any_cube() {
            return pad(exercise);
        }
        let is_on_own_cube = self.is_on_own_cube || exercise.is_smart;
        let way = match is_on_own_cube {
            _ if exercise.is_smart => smart(exercise, names),
            true => own_cube(exercise, look, names),
            false => pad(exercise),
        };
        let ways = [(false, t!("method-on-screen")), (true, t!("method-on-own-cube"))];
        html! {
            <>
                <div class="stack">{way}</div>
                <div class="row sitting-ways">
                    if !exercise.is_smart { {segmented(t!("method-where"), ways, is_on_own_cube, self.choose.clone())} }
                    if is_on_own_cube { <DeviceButton /> }
                </div>
            </>
        }
    }
}

fn pad(exercise: &Exercise) -> Html {
    let turns = moves_of(TURNS).into_iter().filter(|&turn| exercise.can_turn(turn));
    group("sitting-pad", turns.map(|turn| button(turn.to_string()).run(move || input::turn(turn))))
}

fn smart(exercise: &Exercise, names: &Names) -> Html {
    let how_to_hold = hold(exercise.cube(), names);
    let Some(tracker) = &exercise.setting_up else {
        return [paragraph("", how_to_hold), pad(exercise)].into_iter().collect();
    };
    html! {
        <>
            {paragraph("", words::sentences([Some(t!("method-set-up-smart")), Some(&*how_to_hold)]))}
            <p class="mono sitting-setup" data-testid="lesson-setup">{tracked::moves(tracker)}</p>
            {tracked::way_back(tracker).unwrap_or_default()}
        </>
    }
}

fn own_cube(exercise: &Exercise, look: Look, names: &Names) -> Html {
    if exercise.is_met() {
        return Html::default();
    }
    let setup = |from: &'static str| {
        html! {
            <>
                {paragraph("", words::sentences([Some(from), Some(&*hold(&exercise.problem.cube, names))]))}
                <p class="mono sitting-setup" data-testid="lesson-setup">
                    {notation::write(&exercise.problem.setup, Notation::Standard)}
                </p>
            </>
        }
    };
    let from_stage = match exercise.task.goal() {
        Some(Goal::Daisy) => t!("method-set-up-daisy"),
        _ => t!("method-set-up"),
    };
    let as_it_is = |goal| {
        let scan = Route::to(Page::Solve).with("method", &"beginner");
        html! {
            <>
                {paragraph("", t!("method-as-it-is"))}
                <Cases {goal} {look} />
                {group("row", [button(t!("method-scan")).icon(Icon::Camera).link(scan.to_string())])}
            </>
        }
    };
    let guidance = match exercise.task {
        Task::Try(case) => {
            vec![setup(from_stage), fold(t!("method-not-that-far"), as_it_is(case.goal()))]
        }
        Task::Stage(goal) => vec![as_it_is(goal), fold(t!("method-past-this"), setup(from_stage))],
        Task::Solve | Task::SolveAlone => vec![setup(t!("method-set-up-whole"))],
        _ => Vec::new(),
    };
    guidance.into_iter().collect()
}
