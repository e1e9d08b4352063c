//! Where a big cube's solution stands, and what the cube should look like at its next check.

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::solve::milestones::{Milestone, Stage};
use crate::app::cube::solve::{Action, Solve};
use crate::app::words::t;
use crate::ui::cube::small_net;
use crate::ui::widgets::button;

/// `None` once the cube is solved, and for a solution without milestones.
pub fn view(state: &Solve, look: &Look, send: &Callback<Action>) -> Option<Html> {
    let (all, step) = (state.milestones(), state.solver.step);
    let next = all.iter().find(|it| it.moves.contains(&step))?;
    let reached = all.iter().find(|it| it.moves.end == step);
    let shown = reached.unwrap_or(next);
    let cube = state.solver.cube_after(shown.moves.end)?;
    let picture = Picture { hues: state.entry().hues, ..Picture::of(&cube).unmarked() };
    let heading = match reached {
        Some(_) => t!("milestone-check-now").into(),
        None => t!("milestone-after-move", number = shown.moves.end),
    };
    let stage = |stage: Stage| {
        let first = all.iter().find(|it: &&Milestone| it.stage() == Some(stage));
        let start = first.map(|it| it.moves.start);
        let go = send.reform(move |()| Action::seek(start.unwrap_or(0)));
        button(stage.name()).pressed(next.stage() == Some(stage)).enabled(start.is_some()).on(go)
    };
    Some(html! {
        <section class="stack follow-lesson" aria-label={t!("milestone-label")}>
            if next.part.is_some() {
                <div class="segmented" role="group" aria-label={t!("lesson-stages")}>{for Stage::ALL.map(stage)}</div>
            }
            <div class={classes!("follow-milestone", reached.map(|_| "reached"))} data-testid="milestone" data-facelets={cube.to_string()}>
                <div aria-live="polite"><h3>{heading}</h3><p>{shown.sight()}</p></div>
                {small_net(&picture, look)}
            </div>
        </section>
    })
}
