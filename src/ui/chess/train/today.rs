//! What is due today, and the progress of all three areas.

use yew::prelude::*;

use super::{Dispatch, count, section, sending, start};
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::drill::title;
use crate::app::chess::train::progress::{Counts, DAYS_AFTER, DAYS_BEFORE, DayFigures, Progress};
use crate::app::chess::train::schedule::KNOWN_DAYS;
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::text::counted;
use crate::ui::widgets::{Icon, button, figures, group, icon_button, paragraph};

const MOST_LISTED: usize = 12;
const CHART_HEIGHT: usize = 100;

pub fn today(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let progress = page.progress();
    let areas =
        Area::ALL.map(|area| area_card(page, area, progress.areas[area as usize], dispatch));
    html! {
        <>
            {due(page, &progress, dispatch)}
            {group("training-areas", areas)}
            if !progress.is_blank() { {history(&progress)} }
        </>
    }
}

fn due(page: &TrainPage, progress: &Progress, dispatch: &Dispatch) -> Html {
    if progress.due() == 0 {
        let (title, text) = match progress.next_in {
            Some(1) => ("Nothing is due today", "The next cards are due tomorrow.".into()),
            Some(days) => ("Nothing is due today", format!("The next cards are due in {days} days.")),
            None => (
                "Train a little every day",
                "Your mistakes, your openings and puzzles become cards. Each comes back just before \
                 you would forget it, and those that are due wait here."
                    .into(),
            ),
        };
        let puzzle = start("Solve a puzzle", "primary", Plan::NewPuzzles, dispatch);
        return section(
            title,
            Html::default(),
            [paragraph("training-lead", text), group("row", [puzzle])],
        );
    }
    let row = |name: String, kind: String, plan, tool: Html| {
        html! { <li>{start(name, "quiet training-due-name", plan, dispatch)}{paragraph("muted", kind)}{tool}</li> }
    };
    let repertoires = page.repertoires.entries.iter().filter_map(|entry| {
        let due = Some(entry.due(&page.cards, page.today)).filter(|&due| due > 0)?;
        Some(row(
            entry.stored.title().to_owned(),
            counted(due, "position"),
            Plan::DueOfRepertoire(entry.id),
            Html::default(),
        ))
    });
    let cards = page.due_cards();
    let listed = cards.iter().take(MOST_LISTED).map(|&(id, card)| {
        let kind = if card.subject.area() == Area::Mistakes { "Mistake" } else { "Puzzle" };
        let forget = icon_button(Icon::Trash, "Remove from the schedule").class("quiet").once();
        row(
            title(&card.subject),
            kind.into(),
            Plan::Card(id),
            forget.on(sending(dispatch, Action::Forget(id))),
        )
    });
    let list = html! { <ul class="training-due" data-testid="due-today">{for repertoires}{for listed}</ul> };
    let more = cards.len().checked_sub(MOST_LISTED).filter(|&more| more > 0);
    section(
        format!("{} due today", counted(progress.due(), "card")),
        start("Train them", "primary", Plan::Due(None), dispatch),
        [list]
            .into_iter()
            .chain(more.map(|more| paragraph("muted", format!("and {} more", count(more))))),
    )
}

fn area_card(page: &TrainPage, area: Area, counts: Counts, dispatch: &Dispatch) -> Html {
    let tab = Tab::from(area);
    let (about, way) = match area {
        Area::Mistakes => {
            ("Find the better move where you went wrong in your own games.", "Review your games")
        }
        Area::Repertoire => (
            "Play your openings against replies that vary, a whole line at a time.",
            "Choose an opening",
        ),
        Area::Puzzles => {
            ("Win material or give mate, in our puzzles or those you import.", "Choose puzzles")
        }
    };
    let body = match counts {
        Counts { learning: 0, known: 0, .. } => paragraph("muted", about),
        Counts { due, learning, known } => {
            figures(&[("Due", count(due)), ("Learning", count(learning)), ("Known", count(known))])
        }
    };
    let untried = if area == Area::Mistakes { page.games.untried_count(&page.cards) } else { 0 };
    let action = match untried {
        0 => button(way).on(sending(dispatch, Action::ShowTab(tab))),
        _ => start(
            format!("Train {}", counted(untried, "new mistake")),
            "",
            Plan::NewMistakes,
            dispatch,
        ),
    };
    section(tab.name(), Html::default(), [body, action])
}

fn history(progress: &Progress) -> Html {
    let sum = |of: fn(&DayFigures) -> usize| progress.days.values().map(of).sum::<usize>();
    let (right, wrong) = (sum(|day| day.right), sum(|day| day.wrong));
    let share =
        (100 * right).checked_div(right + wrong).map_or("–".into(), |it| format!("{it}%"));
    let named = [
        ("In a row", counted(progress.streak, "day")),
        ("Cards in two weeks", count(right + wrong)),
        ("Right at once", share),
    ];
    let legend = [("right", "Right"), ("wrong", "Missed"), ("due", "Due")]
        .map(|(class, name)| paragraph(class, name));
    let note = format!("A card counts as known once it can wait {KNOWN_DAYS} days.");
    let foot = group("row spread", [group("training-legend", legend), paragraph("muted", note)]);
    section("Progress", Html::default(), [figures(&named), chart(progress), foot])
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
                <title>{format!("{} right, {} missed, {} due", day.right, day.wrong, day.due)}</title>
                <rect class={if offset == 0 { "today" } else { "day" }} x={x.clone()} width="8" height={CHART_HEIGHT.to_string()} />
                {for bars}
            </g>
        }
    };
    let view =
        format!("{} 0 {} {CHART_HEIGHT}", -DAYS_BEFORE * 10, (DAYS_BEFORE + 1 + DAYS_AFTER) * 10);
    html! {
        <div class="training-chart">
            <svg viewBox={view} preserveAspectRatio="none" role="img" aria-label="Cards answered in the last two weeks, and cards due in the next">
                {for progress.days.iter().map(column)}
            </svg>
            {for ["Two weeks ago", "Today", "In a week"].map(|label| paragraph("muted", label))}
        </div>
    }
}
