//! The cases of the method as cards, and all of them on one page.

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::learn::pictures;
use crate::app::cube::learn::wording::{case_rule, goal_name};
use crate::app::cube::solve::lesson::algorithm_name;
use crate::app::words::t;
use crate::cube::method::{Algorithm, Case, Goal};
use crate::ui::widgets::paragraph;

#[derive(PartialEq, Properties)]
pub struct CasesProps {
    pub goal: Goal,
    pub look: Look,
}

/// A component, so that its pictures are made only once.
#[component]
pub fn Cases(&CasesProps { goal, look }: &CasesProps) -> Html {
    let algorithm = |&it: &Algorithm| html! { <div><dt>{algorithm_name(it)}</dt><dd class="mono">{it.text()}</dd></div> };
    let card = |&case: &Case| {
        let picture = Html::from_html_unchecked(pictures::of_case(case, &look).into());
        html! { <li>{picture}{paragraph("", case_rule(case))}</li> }
    };
    html! {
        <div class="method-cases">
            if !goal.algorithms().is_empty() { <dl>{for goal.algorithms().iter().map(algorithm)}</dl> }
            <ul>{for goal.cases().iter().map(card)}</ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub look: Look,
}

#[component]
pub fn Sheet(&SheetProps { look }: &SheetProps) -> Html {
    let stage = |goal| html! { <li><h3>{goal_name(goal)}</h3><Cases {goal} {look} /></li> };
    html! {
        <article class="method-sheet" data-testid="method-sheet">
            <h2>{t!("method-title")}</h2>
            {paragraph("", t!("method-sheet-key"))}
            <ol>{for Goal::ALL.map(stage)}</ol>
        </article>
    }
}
