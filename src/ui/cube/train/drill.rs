//! The drill: a scramble, the stopwatch, and what the last case was.

use yew::prelude::*;

use super::parts::View;
use crate::app::cube::train::drill::Action::{Reveal, Skip, Stopwatch, TryAgain};
use crate::app::cube::train::records::{Exercise, Trial};
use crate::app::cube::train::{Action, time};
use crate::ui::cube::stopwatch::StopwatchFace;
use crate::ui::widgets::{Icon, button, group, icon_button, paragraph};

pub fn view(view: &View) -> Html {
    let (train, drill) = (view.train, &view.train.drill);
    let (resting, caption) = match train.last_try() {
        Some((_, _, trial)) => {
            let name = train.card(trial.card).map(|card| card.title()).unwrap_or_default();
            (
                time(trial.millis),
                format!("That was {name}{}", if trial.is_failed { ", failed" } else { "" }),
            )
        }
        None => (time(0), "Hold Space or the screen, then let go".into()),
    };
    let on_action = view.send.reform(|action| Action::Drill(Stopwatch(action)));
    html! {
        <div class="workspace exercise">
            <section class="stage" aria-label="Drill">
                {prompt(view)}
                <StopwatchFace stopwatch={drill.stopwatch.clone()} {on_action} {resting} caption={Html::from(caption)} />
            </section>
            <section class="panel" aria-label="Results">
                {last_try(view)}
                {view.ranking(Exercise::Drill)}
            </section>
        </div>
    }
}

fn prompt(view: &View) -> Html {
    let drill = &view.train.drill;
    let Some(prompt) = &drill.current else {
        let again = button("Try again").on(view.act(|| Action::Drill(TryAgain)));
        return match drill.has_failed {
            true => group("drill-prompt", [paragraph("", "No scramble could be made."), again]),
            false => group("drill-prompt", [paragraph("muted", "Making a scramble…")]),
        };
    };
    let revealed = view.train.card(prompt.card).filter(|_| prompt.is_revealed);
    let reveal =
        button("Show the algorithm").icon(Icon::Bulb).class("quiet").enabled(revealed.is_none());
    let skip = button("Skip").icon(Icon::Next).class("quiet").once();
    html! {
        <div class="drill-prompt">
            <p class="drill-scramble mono" data-testid="timer-scramble">{&prompt.scramble}</p>
            <div class="row">
                {reveal.on(view.act(|| Action::Drill(Reveal)))}
                {skip.on(view.act(|| Action::Drill(Skip)))}
            </div>
            {revealed.map(|card| view.solved_case(card, &prompt.cube()))}
        </div>
    }
}

fn last_try(view: &View) -> Html {
    let last = view.train.last_try();
    let Some(((prompt, id, trial), card)) =
        last.and_then(|it| Some((it, view.train.card(it.2.card)?)))
    else {
        return paragraph(
            "muted",
            "Scramble with the last layer on top, then time your algorithm. The cube need not be \
             solved again in between: it is enough that this step is.",
        );
    };
    let toggled = Trial { is_failed: !trial.is_failed, ..trial };
    let failed = button("Failed").pressed(trial.is_failed).once();
    let delete = icon_button(Icon::Trash, "Delete this time").once();
    html! {
        <div class="stack" data-testid="train-last">
            {view.solved_case(card, &prompt.cube())}
            <div class="row tools">
                {view.status_picker(card)}
                {failed.on(view.act(move || Action::ChangeTrial(id, toggled)))}
                {delete.on(view.act(move || Action::DeleteTrial(id, trial)))}
            </div>
        </div>
    }
}
