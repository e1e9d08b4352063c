//! The daily session, what is due today, and the progress of all areas.

use yew::prelude::*;

use super::{
    Dispatch, Handle, count, percent, positions, rating_figure, section, sending, start,
    train_new_mistakes,
};
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::drill::title;
use crate::app::chess::train::progress::{Counts, DAYS_AFTER, DAYS_BEFORE, DayFigures, Progress};
use crate::app::chess::train::schedule::KNOWN_DAYS;
use crate::app::chess::train::session::{DAILY_MINUTES, SessionAction, Unfinished};
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::app::saved::RowId;
use crate::app::words::{self, Worded, t};
use crate::chess::explain::reason::Cause;
use crate::ui::widgets::choices::segmented;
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
            if let Some(session) = page.unfinished.other { {unfinished(session, dispatch)} }
            {daily(page, &progress, dispatch)}
            if progress.due() > 0 { {due(model, &progress)} }
            {group("training-areas", areas)}
            if !progress.is_blank() { {history(&progress)} }
        </>
    }
}

fn daily(page: &TrainPage, progress: &Progress, dispatch: &Dispatch) -> Html {
    let send = |action| sending(dispatch, Action::Session(action));
    if let Some(Unfinished { id, minutes_left, right, answers, .. }) = page.unfinished.daily {
        let left =
            (t!("session-time-left"), t!("session-minutes", minutes = minutes_left.unwrap_or(0)));
        let score = (t!("training-right-at-once"), t!("session-share", right, count = answers));
        let ways = [
            resume_button(id, "primary", dispatch),
            button(t!("session-finish")).once().on(send(SessionAction::Finish(id))),
        ];
        let named = Vec::from_iter([left].into_iter().chain((answers > 0).then_some(score)));
        return section(
            t!("session-daily-paused"),
            Html::default(),
            [figures(&named), group("row session-ways", ways)],
        );
    }
    let (is_newcomer, untried) = (page.games.is_empty(), page.games.untried_count(&page.cards));
    let motifs = page.results.motifs_to_practise(&page.games.weakest_motifs());
    let motifs: Vec<_> = motifs.into_iter().map(|motif| Cause::Tactic(motif).words()).collect();
    let about = words::sentences([
        Some(
            if progress.is_blank() && untried == 0 {
                t!("session-about-first")
            } else {
                t!("session-about")
            }
            .into(),
        ),
        (!motifs.is_empty()).then(|| t!("session-weak-motifs", motifs = words::list(&motifs))),
        progress.next_in.filter(|_| progress.due() == 0).map(|days| t!("training-next-due", days)),
    ]);
    let named = [
        (progress.due() > 0).then(|| (t!("training-due"), count(progress.due()))),
        (untried > 0).then(|| (t!("session-new-mistakes"), count(untried))),
        rating_figure(page, None),
    ];
    let named: Vec<_> = named.into_iter().flatten().collect();
    let lengths = DAILY_MINUTES.map(|minutes| (minutes, t!("session-minutes", minutes)));
    let choose = dispatch.reform(|minutes| Action::Session(SessionAction::ChooseMinutes(minutes)));
    let begin =
        button(t!("session-start")).class("primary").icon(Icon::Play).test_id("session-start");
    let ways = [
        begin.once().on(sending(dispatch, Action::Start(Plan::Daily(page.minutes)))),
        segmented(t!("session-length"), lengths, page.minutes, choose),
    ];
    let body = html! {
        <>
            {paragraph("training-lead", about)}
            if !named.is_empty() { {figures(&named)} }
            {group("row session-ways", ways)}
            if is_newcomer && !page.games.is_loading() {
                {group("session-invitation", [paragraph("", t!("session-invitation")), fetch_button(dispatch)])}
            }
        </>
    };
    section(t!("session-daily"), Html::default(), [body])
}

/// Leads to the tab on which the user's games are fetched, also from a session's summary.
pub fn fetch_button(dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    button(t!("session-fetch-games")).once().run(move || {
        dispatch.emit(Action::EndSession);
        dispatch.emit(Action::ShowTab(Tab::Mistakes));
    })
}

fn resume_button(id: u32, class: &'static str, dispatch: &Dispatch) -> Html {
    let resume = sending(dispatch, Action::Session(SessionAction::Resume(id)));
    button(t!("session-resume")).class(class).test_id("session-resume").once().on(resume)
}

fn unfinished(Unfinished { id, right, answers, .. }: Unfinished, dispatch: &Dispatch) -> Html {
    let discard = sending(dispatch, Action::Session(SessionAction::Discard(id)));
    let close = icon_button(Icon::Close, t!("training-end-session")).class("quiet").once();
    let score = (answers > 0).then(|| t!("training-session-score", right, count = answers));
    let row = [resume_button(id, "", dispatch), paragraph("muted", score.unwrap_or_default())];
    section(t!("session-unfinished"), close.on(discard), [group("row", row)])
}

fn due(model: &Handle, progress: &Progress) -> Html {
    section(
        t!("training-due-today", count = progress.due()),
        start(t!("training-train-due"), "", Plan::Due(None), &model.send),
        [due_list(model)],
    )
}

/// The repertoires that have due positions, and then each other due card.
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
    let ids: Vec<_> = page.cards.due(page.today).into_iter().map(|(id, _)| id).collect();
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
    let kind = match subject.area() {
        Area::Mistakes => t!("training-kind-mistake"),
        Area::Endings => t!("endings-kind"),
        Area::Repertoire | Area::Puzzles => t!("training-kind-puzzle"),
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
        Area::Endings => (t!("endings-about"), t!("endings-choose")),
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
