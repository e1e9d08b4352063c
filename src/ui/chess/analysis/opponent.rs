//! Playing against the computer: its moves, hints, and the choice of level.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::answer::use_answer;
use crate::app::chess::analysis::levels::{self, STRONGEST};
use crate::app::chess::analysis::question::Question;
use crate::app::chess::{Reply, Turn};
use crate::chess::Move;
use crate::chess::game::{Game, NodeId};
use crate::jobs::chess::engine::Task;
use crate::random;
use crate::ui::platform::browser;
use crate::ui::widgets::{group, paragraph, segmented};

/// Thinks while `turn` says that the computer is to move, then reports its move once.
#[hook]
pub fn use_opponent(game: Rc<Game>, turn: Option<Turn>, on_reply: Callback<Reply>) {
    let (seed, asked_at) = *use_memo(turn, |_| (random::fresh_seed() as u32, browser::now()));
    let question = turn.and_then(|Turn { node, level, clock }| {
        Question::new(&game, node, Task::Play { level, seed, clock })
    });
    let position = question.as_ref().map(|question| question.position);
    let answer = use_answer(question);
    let reply = answer.and_then(|answer| {
        let line = answer.lines.first()?;
        Some(Reply {
            node: turn?.node,
            position: position?,
            mv: line.moves[0],
            centipawns: line.centipawns,
        })
    });

    let latest = use_mut_ref(|| on_reply.clone());
    latest.replace(on_reply);
    use_effect_with(reply, move |&reply| {
        let thought = browser::now().saturating_sub(asked_at);
        let pause = levels::pause_before_move(turn.and_then(|turn| turn.clock), thought);
        let timer = reply.map(|reply| {
            Timeout::new(pause, move || {
                let on_reply = latest.borrow().clone();
                on_reply.emit(reply);
            })
        });
        move || drop(timer)
    });
}

#[derive(Clone, PartialEq)]
pub struct Hint {
    pub ask: Callback<()>,
    /// Gone again once the position changes.
    pub best: Option<Move>,
    pub busy: bool,
}

#[hook]
pub fn use_hint(game: Rc<Game>, node: NodeId) -> Hint {
    let asked = use_state(|| None::<Question>);
    let here = Question::new(&game, node, Task::Play { level: STRONGEST, seed: 0, clock: None });
    let is_asked = here.is_some() && *asked == here;
    let answer = use_answer(here.clone().filter(|_| is_asked));
    let forget = asked.clone();
    use_effect(move || {
        if !is_asked && forget.is_some() {
            forget.set(None);
        }
    });
    Hint {
        ask: Callback::from(move |()| asked.set(here.clone())),
        busy: is_asked && answer.is_none(),
        best: answer.and_then(|answer| answer.best_move()),
    }
}

#[derive(PartialEq, Properties)]
pub struct LevelPickerProps {
    pub level: u8,
    pub on_change: Callback<u8>,
}

#[component]
pub fn LevelPicker(props: &LevelPickerProps) -> Html {
    let (name, description) = levels::describe(props.level);
    let numbers = ["1", "2", "3", "4", "5", "6", "7", "8"];
    let on_select = props.on_change.reform(|index: usize| index as u8 + 1);
    group(
        "field level-picker",
        [
            paragraph("label", "Level"),
            segmented("Level", &numbers, usize::from(props.level).saturating_sub(1), on_select),
            paragraph("muted", format!("{name}: {description}.")),
        ],
    )
}
