//! The user's games: their review, its summary, and the list.

use yew::prelude::*;

use super::{
    Dispatch, Handle, bin_note, count, invitation, opening_picker, percent, repeat_due, section,
    sending, start, train_new_mistakes,
};
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::games::{GameRow, Games, GamesAction, Results, Summary};
use crate::app::chess::train::picker::Wanted;
use crate::app::chess::train::{Action, Plan, TrainPage};
use crate::app::chess::wording::{side_key, side_name};
use crate::app::words::{Worded, t};
use crate::chess::Color;
use crate::chess::training::review::{Phase, Side};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, ListLayout, LongList, button, error_line, group, note_line, paragraph, progress, rich,
};

const MOST_OPENINGS: usize = 10;

pub fn mistakes(model: &Handle) -> Html {
    let (page, dispatch) = (&*model.state(), &model.send);
    let (games, choose) = (&page.games, opening_picker(Wanted::Games, dispatch));
    let Some(collection) = &games.collection else {
        if games.is_loading() {
            return progress(t!("training-loading-games"), None);
        }
        let text = t!("training-games-invitation-text");
        let choose = button(t!("training-choose-games")).class("primary").on(choose);
        return html! { <>{error_line(games.error.clone())}{invitation(t!("training-games-invitation"), text, [choose])}{super::fetching::form(page, dispatch)}</> };
    };
    let head = section(
        collection.name.clone(),
        button(t!("training-other-games")).on(choose),
        [
            super::fetching::form(page, dispatch),
            player(games, dispatch),
            bin_note(page, &collection.id),
            games.error.clone().map(note_line).unwrap_or_default(),
            review(page, dispatch),
        ],
    );
    let summary = (games.reviewed().0 > 0).then(|| summary(&games.summary()));
    html! { <>{head}{summary}{list(model)}</> }
}

fn player(games: &Games, dispatch: &Dispatch) -> Html {
    let named = games
        .players
        .iter()
        .map(|(name, games)| (Some(name.clone()), t!("training-player", name, count = *games)));
    let options = named.chain([(None, t!("training-both-sides").into())]);
    select(
        t!("training-you-are"),
        options,
        games.player.clone(),
        dispatch.reform(|it| Action::Games(GamesAction::SetPlayer(it))),
    )
}

fn review(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let ((done, all), untried) = (page.games.reviewed(), page.games.untried_count(&page.cards));
    let send = |action| sending(dispatch, Action::Games(action));
    let state = if done == all && untried == 0 {
        t!("training-reviewed-without-new", done, count = all)
    } else {
        t!("training-reviewed", done, count = all)
    };
    let control = if page.games.is_reviewing() {
        button(t!("common-stop")).icon(Icon::Stop).once().on(send(GamesAction::Stop))
    } else if done < all {
        button(t!("training-review-games", count = all - done))
            .class(if untried == 0 { "primary" } else { "" })
            .once()
            .on(send(GamesAction::Review))
    } else {
        Html::default()
    };
    let train = (untried > 0).then(|| train_new_mistakes(untried, "primary", dispatch));
    let repeat = repeat_due(page, Area::Mistakes, dispatch);
    html! {
        <>
            if page.games.is_reviewing() { {progress(t!("training-reviewing"), Some((100 * done / all.max(1)) as u32))} }
            <div class="row">
                {control}{train}{repeat}
                <p class="muted" data-testid="review-progress">{state}</p>
            </div>
        </>
    }
}

fn table<const N: usize>(headings: [&'static str; N], rows: Vec<[String; N]>) -> Html {
    let row = |cells: [String; N]| {
        let cell = |(place, text): (usize, String)| match place {
            0 => html! { <th scope="row">{text}</th> },
            _ => html! { <td>{text}</td> },
        };
        html! { <tr>{for cells.into_iter().enumerate().map(cell)}</tr> }
    };
    html! {
        <table class="training-table">
            <thead><tr>for heading in headings { <th scope="col">{heading}</th> }</tr></thead>
            <tbody>{for rows.into_iter().map(row)}</tbody>
        </table>
    }
}

fn opening_as(name: Option<&str>, color: Color) -> String {
    let side = side_key(color);
    match name {
        Some(name) => t!("training-opening-as", name, side),
        None => t!("training-no-opening-as", side),
    }
}

fn summary(Summary { colors, openings, phases }: &Summary) -> Html {
    let cells = |name: String, it: &Results| {
        [name, count(it.games as usize), percent(it.score()), percent(it.accuracy())]
    };
    let by_color = Color::ALL.map(|color| cells(side_name(color).into(), &colors[color.index()]));
    let by_opening = openings
        .iter()
        .take(MOST_OPENINGS)
        .map(|(name, color, it)| cells(opening_as(name.as_deref(), *color), it));
    let by_phase = Phase::ALL.map(|phase| {
        let (mistakes, moves) = phases[phase as usize];
        let share = (100 * mistakes + moves / 2).checked_div(moves).map(|it| it as u32);
        [phase.words(), count(moves as usize), count(mistakes as usize), percent(share)]
    });
    let tables = [
        table(
            [
                t!("training-colour"),
                t!("training-games"),
                t!("training-score"),
                t!("training-accuracy"),
            ],
            by_color.into(),
        ),
        table(
            [
                t!("training-phase"),
                t!("training-moves"),
                t!("training-mistake-column"),
                t!("training-share"),
            ],
            by_phase.into(),
        ),
        table(
            [
                t!("training-openings"),
                t!("training-games"),
                t!("training-score"),
                t!("training-accuracy"),
            ],
            by_opening.collect(),
        ),
    ];
    section(t!("training-summary"), Html::default(), [group("training-tables", tables)])
}

fn list(model: &Handle) -> Html {
    let ((_, count), model) = (model.state().games.reviewed(), model.clone());
    let row = Callback::from(move |index: usize| {
        let page = model.state();
        let row = page.games.row(index, &page.repertoires);
        row.map(|row| game(row, &model.send)).unwrap_or_default()
    });
    let (layout, label) = (ListLayout::InPage { first: 25, more: 50 }, t!("training-games"));
    let list = html! { <LongList {layout} {count} {row} {label} class="training-games" test_id="own-games" /> };
    section(label, Html::default(), [list])
}

fn game(
    GameRow { key, row, link, sides, exercises, departure }: GameRow,
    dispatch: &Dispatch,
) -> Html {
    let accuracy: Vec<_> = sides.iter().map(|side| percent(side.accuracy)).collect();
    let blunders: usize = sides.iter().map(|side: &Side| side.blunders as usize).sum();
    html! {
        <li {key}>
            <div>
                <p><a href={link.to_string()} title={row.tooltip}>{row.title}</a>{" "}<b>{row.result}</b></p>
                {paragraph("muted", row.details)}
                if let Some((words, link)) = departure { <a class="training-departure" href={link.to_string()}>{words}</a> }
            </div>
            if !sides.is_empty() {
                <div class="training-verdict">
                    <p>{rich!("training-game-accuracy", accuracy = html! { <b>{accuracy.join(" – ")}</b> })}</p>
                    {paragraph(if blunders > 0 { "bad" } else { "muted" }, t!("training-blunder-count", count = blunders))}
                </div>
            }
            if exercises > 0 { {start(t!("training-retry", count = exercises), "", Plan::MistakesOfGame(key), dispatch)} }
        </li>
    }
}
