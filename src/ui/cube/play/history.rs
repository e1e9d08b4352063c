//! Past attempts at one size, with their best and averages.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::cube::play::{Action, History, Record, wording};
use crate::app::saved::RowId;
use crate::cube::timing::{Measure, Score, Statistics};
use crate::text::{counted, grouped};
use crate::ui::platform::browser;
use crate::ui::widgets::{Icon, button, figures, fold, group, icon_button, paragraph};

const FIRST_ROWS: usize = 12;
const MORE_ROWS: usize = 100;

#[hook]
pub fn use_history(history: Option<&History>, send: &Callback<Action>) -> Html {
    let shown = use_state(|| FIRST_ROWS);
    let Some(history) = history else { return paragraph("muted", "Reading your attempts…") };
    let (statistics, count) = (history.statistics(), history.newest_first().len());
    let totals = [
        ("Attempts", grouped(count as u64)),
        ("Best", best(statistics, Measure::Single)),
        ("Average of 5", text(statistics.current(Measure::Ao5))),
        ("Average of 12", text(statistics.current(Measure::Ao12))),
    ];
    let rows = history.newest_first().take(*shown).map(|(id, record)| {
        html! { <AttemptRow key={*id} id={*id} record={record.clone()} send={send.clone()} /> }
    });
    let rows = html! { <div class="attempt-rows">{for rows}</div> };
    let more =
        (count > *shown).then(|| button("Show more").run(move || shown.set(*shown + MORE_ROWS)));
    group(
        "stack attempts",
        [figures(&totals), all_figures(statistics), rows, more.unwrap_or_default()],
    )
}

fn text(score: Option<Score>) -> String {
    score.map_or("–".into(), wording::score)
}

fn best(statistics: &Statistics, measure: Measure) -> String {
    text(statistics.best(measure).map(|best| Score::Time(best.millis)))
}

/// Each figure that there have been enough attempts for.
fn all_figures(statistics: &Statistics) -> Html {
    if statistics.current(Measure::Mo3).is_none() {
        return Html::default();
    }
    let row = |measure: Measure| {
        let current = statistics.current(measure)?;
        Some(html! {
            <tr>
                <th scope="row">{wording::measure(measure)}</th>
                <td>{wording::score(current)}</td>
                <td>{best(statistics, measure)}</td>
            </tr>
        })
    };
    let table = html! {
        <table class="play-figures">
            <tr><td /><th scope="col">{"Current"}</th><th scope="col">{"Best"}</th></tr>
            {for Measure::ALL.into_iter().filter_map(row)}
        </table>
    };
    fold("All figures", table)
}

#[derive(PartialEq, Properties)]
struct AttemptRowProps {
    id: RowId,
    record: Rc<Record>,
    send: Callback<Action>,
}

/// A component, so that a turn of the cube does not draw the list again.
#[component]
fn AttemptRow(props: &AttemptRowProps) -> Html {
    let (id, Record { ended, attempt }) = (props.id, &*props.record);
    group(
        "attempt",
        [
            button(wording::score(props.record.score()))
                .class("inline")
                .link(attempt.replay_route().to_string()),
            paragraph(
                "",
                counted(attempt.turns, "move") + if attempt.helped { ", helped" } else { "" },
            ),
            paragraph("muted", browser::date_and_time(*ended)),
            icon_button(Icon::Trash, "Delete this attempt")
                .class("quiet")
                .once()
                .on(props.send.reform(move |()| Action::Delete(id))),
        ],
    )
}
