//! What is due today, and the progress of all three areas.

use yew::prelude::*;

use super::{
    Dispatch, Handle, count, percent, positions, section, sending, start, train_new_mistakes,
};
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::drill::title;
use crate::app::chess::train::progress::{Counts, DAYS_AFTER, DAYS_BEFORE, DayFigures, Progress};
use crate::app::chess::train::schedule::KNOWN_DAYS;
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::app::saved::RowId;
use crate::app::words::t;
use crate::ui::widgets::{
    Icon, ListLayout, LongList, button, figures, group, icon_button, paragraph,
};

const CHART_HEIGHT: usize = 100;

pub fn today(model: &Handle) -> Html {
    let (page, dispatch) = (&*model.state(), &model.send);
    let progress = page.progress();
    let areas =
        Area::ALL.map(|area| area_card(page, area, progress.areas[area as usize], dispatch));
    html! {
        <>
            {due(model, &progress)}
            {group("training-areas", areas)}
            if !progress.is_blank() { {history(&progress)} }
        </>
    }
}

fn due(model: &Handle, progress: &Progress) -> Html {
    let dispatch = &model.send;
    if progress.due() == 0 {
        let (title, text) = match progress.next_in {
            Some(days) => (t!("training-nothing-due"), t!("training-next-due", days)),
            None => (t!("training-welcome"), t!("training-welcome-text").into()),
        };
        let puzzle = start(t!("training-solve-a-puzzle"), "primary", Plan::NewPuzzles, dispatch);
        return section(
            title,
            Html::default(),
            [paragraph("training-lead", text), group("row", [puzzle])],
        );
    }
    section(
        t!("training-due-today", count = progress.due()),
        start(t!("training-train-due"), "primary", Plan::Due(None), dispatch),
        [due_list(model)],
    )
}

/// The repertoires that have due positions, and then each due mistake and puzzle.
fn due_list(model: &Handle) -> Html {
    let (page, dispatch) = (model.state(), &model.send);
    let repertoires: Html = (page.repertoires.entries.iter())
        .filter_map(|entry| {
            let due = Some(entry.due(&page.cards, page.today)).filter(|&due| due > 0)?;
            let name =
                due_name(entry.stored.title().into(), Plan::DueOfRepertoire(entry.id), dispatch);
            Some(html! { <li>{name}{paragraph("muted", positions(due))}</li> })
        })
        .collect();
    let ids: Vec<_> = page.due_cards().into_iter().map(|(id, _)| id).collect();
    let (count, model) = (ids.len(), model.clone());
    let row = Callback::from(move |index: usize| {
        ids.get(index).and_then(|&id| due_card(&model, id)).unwrap_or_default()
    });
    let layout = ListLayout::InPage { first: 6, more: 50 };
    html! {
        <LongList {layout} {count} {row} label={t!("training-due-list")} class="training-due" test_id="due-today">
            {repertoires}
        </LongList>
    }
}

fn due_card(model: &Handle, id: RowId) -> Option<Html> {
    let (page, dispatch) = (model.state(), &model.send);
    let subject = &page.cards.get(id)?.subject;
    let kind = if subject.area() == Area::Mistakes {
        t!("training-kind-mistake")
    } else {
        t!("training-kind-puzzle")
    };
    let forget = icon_button(Icon::Trash, t!("training-forget")).class("quiet").once();
    Some(html! {
        <li key={id}>
            {due_name(title(subject), Plan::Card(id), dispatch)}
            {paragraph("muted", kind)}
            {forget.on(sending(dispatch, Action::Forget(id)))}
        </li>
    })
}

fn due_name(name: String, plan: Plan, dispatch: &Dispatch) -> Html {
    start(name, "quiet training-due-name", plan, dispatch)
}

fn area_card(page: &TrainPage, area: Area, counts: Counts, dispatch: &Dispatch) -> Html {
    let tab = Tab::from(area);
    let (about, way) = match area {
        Area::Mistakes => (t!("training-about-mistakes"), t!("training-go-to-mistakes")),
        Area::Repertoire => (t!("training-about-repertoire"), t!("training-go-to-repertoire")),
        Area::Puzzles => (t!("training-about-puzzles"), t!("training-go-to-puzzles")),
    };
    let body = match counts {
        Counts { learning: 0, known: 0, .. } => paragraph("muted", about),
        Counts { due, learning, known } => figures(&[
            (t!("training-due"), count(due)),
            (t!("training-learning"), count(learning)),
            (t!("training-known"), count(known)),
        ]),
    };
    let untried = if area == Area::Mistakes { page.games.untried_count(&page.cards) } else { 0 };
    let action = match untried {
        0 => button(way).on(sending(dispatch, Action::ShowTab(tab))),
        _ => train_new_mistakes(untried, "", dispatch),
    };
    section(tab.name(), Html::default(), [body, action])
}

fn history(progress: &Progress) -> Html {
    let sum = |of: fn(&DayFigures) -> usize| progress.days.values().map(of).sum::<usize>();
    let (right, wrong) = (sum(|day| day.right), sum(|day| day.wrong));
    let share = percent((100 * right).checked_div(right + wrong).map(|it| it as u32));
    let named = [
        (t!("training-streak"), t!("training-day-count", count = progress.streak)),
        (t!("training-recent-cards"), count(right + wrong)),
        (t!("training-right-at-once"), share),
    ];
    let legend = [
        ("right", t!("training-legend-right")),
        ("wrong", t!("training-legend-missed")),
        ("due", t!("training-due")),
    ]
    .map(|(class, name)| paragraph(class, name));
    let note = t!("training-known-note", days = KNOWN_DAYS);
    let foot = group("row spread", [group("training-legend", legend), paragraph("muted", note)]);
    section(t!("training-progress"), Html::default(), [figures(&named), chart(progress), foot])
}

fn chart(progress: &Progress) -> Html {
    let most =
        progress.days.values().map(|day| day.right + day.wrong + day.due).fold(5, usize::max);
    let column = |(&offset, day): (&i32, &DayFigures)| {
        let (x, mut top) = ((offset * 10 + 1).to_string(), CHART_HEIGHT);
        let bars = [("right", day.right), ("wrong", day.wrong), ("due", day.due)].map(|(class, cards)| {
            let height = (cards * CHART_HEIGHT).div_ceil(most).min(top);
            top -= height;
            html! { <rect {class} x={x.clone()} y={top.to_string()} width="8" height={height.to_string()} /> }
        });
        html! {
            <g>
                <title>{t!("training-chart-day", right = day.right, missed = day.wrong, due = day.due)}</title>
                <rect class={if offset == 0 { "today" } else { "day" }} x={x.clone()} width="8" height={CHART_HEIGHT.to_string()} />
                {for bars}
            </g>
        }
    };
    let view =
        format!("{} 0 {} {CHART_HEIGHT}", -DAYS_BEFORE * 10, (DAYS_BEFORE + 1 + DAYS_AFTER) * 10);
    html! {
        <div class="training-chart">
            <svg viewBox={view} preserveAspectRatio="none" role="img" aria-label={t!("training-chart")}>
                {for progress.days.iter().map(column)}
            </svg>
            {for [t!("training-chart-start"), t!("training-tab-today"), t!("training-chart-end")].map(|label| paragraph("muted", label))}
        </div>
    }
}
