//! The user's weaknesses: what costs most, and the mistakes in groups.

use yew::prelude::*;

use super::{Dispatch, count, percent, section, sending};
use crate::app::chess::train::Action;
use crate::app::chess::train::games::weaknesses::{
    Facet, GAMES_FOR_TREND, Group, Periods, Rate, Trend, Weakness, Weaknesses,
};
use crate::app::chess::train::games::{Games, GamesAction, Results, Summary};
use crate::app::chess::wording::{side_key, side_name};
use crate::app::words::{self, Worded, t};
use crate::chess::Color;
use crate::chess::explain::Motif;
use crate::chess::explain::reason::Cause;
use crate::chess::training::time_left::TimeLeft;
use crate::ui::widgets::choices::segmented;
use crate::ui::widgets::{button, fold, group, paragraph};

const MOST_OPENINGS: usize = 10;
const GROUPS_AT_FIRST: usize = 5;

pub fn weaknesses(games: &Games, dispatch: &Dispatch) -> Html {
    let found = games.weaknesses();
    if found.games == 0 {
        return Html::default();
    }
    let facets = [
        (Facet::Cause, t!("mine-by-cause")),
        (Facet::Phase, t!("mine-by-phase")),
        (Facet::Opening, t!("mine-by-opening")),
        (Facet::Time, t!("mine-by-time")),
    ];
    let has_groups = |facet| found.of_facet(facet).next().is_some();
    let facets = facets.into_iter().filter(|&(facet, _)| has_groups(facet));
    let facet = [games.facet, Facet::Cause].into_iter().find(|&it| has_groups(it));
    let facet = facet.unwrap_or(Facet::Phase);
    let show = dispatch.reform(|facet| Action::Games(GamesAction::Show(facet)));
    let body = html! {
        <>
            {lead(found, dispatch)}
            if found.all.whole().mistakes > 0 {
                <div class="weakness-head">
                    {segmented(t!("mine-group-by"), facets, facet, show)}
                    {paragraph("muted", t!("mine-rate-unit"))}
                </div>
                {bars(found, facet, games.shows_all_groups, dispatch)}
            }
            {fold(t!("mine-results"), tables(games.summary()))}
        </>
    };
    section(
        t!("mine-weaknesses"),
        paragraph("muted", t!("mine-sample", count = found.games)),
        [body],
    )
}

fn train(weakness: &Weakness, class: &'static str, dispatch: &Dispatch) -> Html {
    let action = Action::TrainWeakness(weakness.group.clone());
    if !weakness.can_be_trained() {
        return Html::default();
    }
    button(t!("mine-train-this")).class(class).once().on(sending(dispatch, action))
}

fn lead(found: &Weaknesses, dispatch: &Dispatch) -> Html {
    let costliest = found.costliest();
    let headline = match costliest {
        Some((cause, ..)) => {
            let key = cause
                .motif()
                .map_or(if cause == Cause::Material { "material" } else { "other" }, Motif::theme);
            t!("mine-costs-most", cause = key, name = cause.words())
        }
        None if found.all.whole().mistakes == 0 => t!("mine-no-mistake").into(),
        None => t!("mine-no-cause").into(),
    };
    let text = words::sentences([
        costliest.map(|(_, it, share)| t!("mine-cost", count = it.periods.whole().mistakes, share)),
        found.haste().map(|times| t!("mine-haste", times = words::decimal(times, 1))),
    ]);
    html! {
        <div class="weakness-lead" data-testid="weakness-lead">
            <div>
                <h3>{headline}</h3>
                <p>{text}</p>
                {paragraph("muted", overall_trend(found))}
            </div>
            if let Some((_, weakness, _)) = costliest { {train(weakness, "", dispatch)} }
        </div>
    }
}

fn written(rate: Rate) -> String {
    words::decimal(rate.in_hundred_moves(), 1)
}

fn overall_trend(&Weaknesses { recent_games, all, .. }: &Weaknesses) -> String {
    if recent_games == 0 {
        return t!("mine-no-trend-yet", count = GAMES_FOR_TREND);
    }
    let trend = all.trend().map_or("level", trend_key);
    t!(
        "mine-trend",
        trend,
        count = recent_games,
        recent = written(all.recent()),
        earlier = written(all.earlier())
    )
}

fn trend_key(trend: Trend) -> &'static str {
    match trend {
        Trend::Rarer => "rarer",
        Trend::Commoner => "commoner",
    }
}

fn bars(found: &Weaknesses, facet: Facet, shows_all: bool, dispatch: &Dispatch) -> Html {
    let is_cut = !shows_all && found.of_facet(facet).count() > GROUPS_AT_FIRST + 1;
    let shown = || found.of_facet(facet).take(if is_cut { GROUPS_AT_FIRST } else { usize::MAX });
    let rates = || shown().map(|it| it.periods.whole());
    let has_solid = rates().any(|rate| rate.is_solid() && rate.mistakes > 0);
    // A rate from a few moves must not dwarf the others.
    let counted = rates().filter(|rate| rate.is_solid() || !has_solid);
    let longest = counted.map(Rate::in_hundred_moves).fold(0.1, f64::max);
    let more = sending(dispatch, Action::Games(GamesAction::ShowAllGroups));
    html! {
        <div class="weakness-list">
            <ul class="weakness-bars" data-testid="weaknesses">
                for weakness in shown() { {bar(weakness, longest, dispatch)} }
            </ul>
            if is_cut { {button(t!("common-show-more")).class("quiet").once().on(more)} }
        </div>
    }
}

fn bar(weakness: &Weakness, longest: f64, dispatch: &Dispatch) -> Html {
    let Weakness { group, periods, missed, games, .. } = weakness;
    let rate @ Rate { mistakes, moves } = periods.whole();
    let in_moves = || t!("mine-in-moves", count = mistakes, moves);
    let (name, detail) = match group {
        Group::Cause(None) => {
            (t!("mine-cause-unknown").into(), t!("mine-mistakes", count = mistakes))
        }
        Group::Cause(Some(cause)) => {
            let allowed = mistakes - missed;
            let kind = if *missed == 0 {
                "allowed"
            } else if allowed == 0 {
                "missed"
            } else {
                "both"
            };
            (cause.words(), t!("mine-allowed-missed", kind, allowed, missed = *missed))
        }
        Group::Phase(phase) => (phase.words(), in_moves()),
        Group::Opening(name, color) => {
            (opening_as(name.as_deref(), *color), t!("mine-in-games", count = *games, mistakes))
        }
        Group::Time(TimeLeft::OverHalf) => (t!("mine-time-over-half").into(), in_moves()),
        Group::Time(TimeLeft::OverFifth) => (t!("mine-time-over-fifth").into(), in_moves()),
        Group::Time(TimeLeft::Short) => (t!("mine-time-short").into(), in_moves()),
    };
    let length = (100.0 * rate.in_hundred_moves() / longest).min(100.0) as u32;
    let allowed = match group {
        Group::Cause(Some(_)) => length * (mistakes - missed) / mistakes.max(1),
        _ => length,
    };
    html! {
        <li class={classes!((!rate.is_solid() || *group == Group::Cause(None)).then_some("unsure"))}>
            <div class="weakness-name"><b>{name}</b>{paragraph("muted", detail)}</div>
            <svg aria-hidden="true">
                <rect class="missed" width={format!("{length}%")} height="100%" />
                <rect width={format!("{allowed}%")} height="100%" />
            </svg>
            <div class="weakness-rate"><b>{written(rate)}</b>{change(*periods)}</div>
            {train(weakness, "quiet", dispatch)}
        </li>
    }
}

fn change(periods: Periods) -> Html {
    let Some(trend) = periods.trend().map(trend_key) else { return Html::default() };
    let title = t!(
        "mine-change-title",
        recent = written(periods.recent()),
        earlier = written(periods.earlier())
    );
    html! { <span class={trend} {title}>{t!("mine-change", trend)}</span> }
}

fn opening_as(name: Option<&str>, color: Color) -> String {
    let side = side_key(color);
    match name {
        Some(name) => t!("training-opening-as", name, side),
        None => t!("training-no-opening-as", side),
    }
}

fn table(heading: &'static str, rows: Vec<(String, &Results)>) -> Html {
    let headings = [heading, t!("training-games"), t!("training-score"), t!("training-accuracy")];
    html! {
        <table class="training-table">
            <thead><tr>for heading in headings { <th scope="col">{heading}</th> }</tr></thead>
            <tbody>
                for (name, results) in rows {
                    <tr>
                        <th scope="row">{name}</th>
                        for cell in [count(results.games as usize), percent(results.score()), percent(results.accuracy())] { <td>{cell}</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn tables(Summary { colors, openings }: &Summary) -> Html {
    let by_color = Color::ALL.map(|color| (side_name(color).into(), &colors[color.index()]));
    let openings = openings.iter().take(MOST_OPENINGS);
    let by_opening = openings.map(|(name, color, it)| (opening_as(name.as_deref(), *color), it));
    let tables = [
        table(t!("training-colour"), by_color.into()),
        table(t!("training-openings"), by_opening.collect()),
    ];
    group("stack", tables)
}
