//! The list of endings, by group.

use yew::prelude::*;

use super::{Dispatch, paragraph, repeat_due, section, start};
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::{Plan, Tab, TrainPage, endings};
use crate::app::words::t;
use crate::chess::endings::named::{Ending, GROUPS, Group};
use crate::chess::endings::playout::Goal;
use crate::ui::widgets::group;

pub fn endings(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let next = page.next_new_ending("").map(|ending| play(ending, "primary", dispatch));
    let ways = group("row", next.into_iter().chain([repeat_due(page, Area::Endings, dispatch)]));
    let lead = paragraph("training-lead", t!("endings-lead"));
    html! {
        <>
            {section(Tab::Endings.name(), Html::default(), [lead, ways])}
            {for GROUPS.iter().map(|it| listed_group(page, it, dispatch))}
        </>
    }
}

pub fn play(ending: &Ending, class: &'static str, dispatch: &Dispatch) -> Html {
    let label = t!("endings-begin", name = endings::name(ending.id));
    start(label, class, Plan::Ending(ending.id.into()), dispatch)
}

fn listed_group(page: &TrainPage, Group { id, endings }: &Group, dispatch: &Dispatch) -> Html {
    let done = endings.iter().filter_map(|it| page.memory_of_ending(it)).count();
    let tried = paragraph("muted", t!("endings-tried", done, count = endings.len()));
    let rows = endings.iter().map(|it| row(page, it, dispatch));
    section(
        t!("endings-group", id = *id),
        tried,
        [html! { <ul class="training-endings">{for rows}</ul> }],
    )
}

fn row(page: &TrainPage, ending: &Ending, dispatch: &Dispatch) -> Html {
    let (state, label) = match page.memory_of_ending(ending) {
        None => ("new", ""),
        Some(memory) if memory.due <= page.today => ("due", t!("training-due")),
        Some(memory) if memory.is_known() => ("known", t!("endings-known")),
        Some(_) => ("learning", t!("training-learning")),
    };
    let goal = match ending.goal {
        Goal::Win => t!("endings-goal-win"),
        Goal::Hold => t!("endings-goal-hold"),
    };
    let plan = Plan::Ending(ending.id.into());
    html! {
        <li data-testid="ending" data-id={ending.id} data-state={state}>
            {start(endings::name(ending.id), "quiet training-due-name", plan, dispatch)}
            {paragraph("ending-state", label)}
            {paragraph("muted", goal)}
        </li>
    }
}
