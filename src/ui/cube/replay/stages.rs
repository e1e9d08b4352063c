//! A reconstruction, stage by stage.

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::replay::stages::{self, StageLine};
use crate::app::cube::replay::{Action, Replay};
use crate::app::words::t;
use crate::cube::reconstruction::Reconstruction;

pub fn list(state: &Replay, solve: &Reconstruction, look: &Look, send: &Callback<Action>) -> Html {
    let line = |StageLine { name, detail, moves, turns, steps }| {
        // The stage whose case is on the cube, or whose moves are being made.
        let current = steps.contains(&state.step).then_some("step");
        let onclick = send.reform(move |_| {
            super::show_cube();
            Action::Seek(steps.start)
        });
        html! {
            <li>
                <button type="button" aria-current={current} {onclick}>
                    <b>{name}</b>
                    <span class="muted">{detail}</span>
                    <span class="stage-turns" aria-hidden="true">{turns}</span>
                    <span class="unseen">{t!("replay-stage-turns", count = turns)}</span>
                    <span class="mono">{moves}</span>
                </button>
            </li>
        }
    };
    html! {
        <>
            <h2 class="row spread label">{t!("replay-stages")}<span>{t!("replay-stages-unit")}</span></h2>
            <ol class="solve-stages" data-testid="cube-stages">
                {for stages::lines(&state.playback, solve, look).into_iter().map(line)}
            </ol>
            for (heading, moves, link) in stages::crosses(&state.playback, solve, look) {
                <p class="best-cross">{heading}{" "}<a class="mono" href={link.to_string()}>{moves}</a></p>
            }
        </>
    }
}
