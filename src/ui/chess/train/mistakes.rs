//! The user's games: their review, its summary, and the list.

use yew::prelude::*;

use super::{
    Dispatch, bin_note, count, invitation, opening_picker, repeat_due, section, sending, start,
};
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::games::{GameRow, Games, GamesAction, Results, Summary};
use crate::app::chess::train::picker::Wanted;
use crate::app::chess::train::{Action, Plan, TrainPage};
use crate::chess::Color;
use crate::chess::training::review::{Phase, Side};
use crate::text::counted;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, button, error_line, group, icon_button, note_line, paragraph, progress,
};

const MOST_OPENINGS: usize = 10;

pub fn mistakes(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let (games, choose) = (&page.games, opening_picker(Wanted::Games, dispatch));
    let Some(collection) = &games.collection else {
        if games.is_loading() {
            return progress("Loading your games", None);
        }
        let text = "Give Cubemate your games as PGN, such as an export from lichess or chess.com. It \
                    reviews them on this device, and makes an exercise of each real mistake.";
        let choose = button("Choose games").class("primary").on(choose);
        return html! { <>{error_line(games.fault.clone())}{invitation("Learn from your own games", text, [choose])}</> };
    };
    let head = section(
        collection.name.clone(),
        button("Other games").on(choose),
        [
            player(games, dispatch),
            bin_note(page, &collection.id),
            games.fault.clone().map(note_line).unwrap_or_default(),
            review(page, dispatch),
        ],
    );
    let summary = (games.reviewed().0 > 0).then(|| summary(&games.summary()));
    html! { <>{head}{summary}{list(page, dispatch)}</> }
}

fn player(games: &Games, dispatch: &Dispatch) -> Html {
    let named = games
        .players
        .iter()
        .map(|(name, games)| (Some(name.clone()), format!("{name} ({})", counted(*games, "game"))));
    let options = named.chain([(None, "Both sides of every game".into())]);
    select(
        "You are",
        options,
        games.player.clone(),
        dispatch.reform(|it| Action::Games(GamesAction::SetPlayer(it))),
    )
}

fn review(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let ((done, all), untried) = (page.games.reviewed(), page.games.untried_count(&page.cards));
    let send = |action| sending(dispatch, Action::Games(action));
    let state = format!("{} of {} reviewed", count(done), counted(all, "game"));
    let control = match page.games.is_reviewing() {
        true => button("Stop").icon(Icon::Stop).once().on(send(GamesAction::Stop)),
        false if done < all => {
            let label = format!("Review {}", counted(all - done, "game"));
            button(label)
                .class(if untried == 0 { "primary" } else { "" })
                .once()
                .on(send(GamesAction::Review))
        }
        false => Html::default(),
    };
    let train = (untried > 0).then(|| {
        start(
            format!("Train {}", counted(untried, "new mistake")),
            "primary",
            Plan::NewMistakes,
            dispatch,
        )
    });
    let repeat = repeat_due(page, Area::Mistakes, dispatch);
    html! {
        <>
            if page.games.is_reviewing() { {progress("Reviewing", Some((100 * done / all.max(1)) as u32))} }
            <div class="row">
                {control}{train}{repeat}
                <p class="muted" data-testid="review-progress">{state}{(done == all && untried == 0).then_some(", with no new mistake")}</p>
            </div>
        </>
    }
}

fn percent(value: Option<u32>) -> String {
    value.map_or("–".into(), |value| format!("{value}%"))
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

fn summary(Summary { colors, openings, phases }: &Summary) -> Html {
    let cells = |name: String, it: &Results| {
        [name, count(it.games as usize), percent(it.score()), percent(it.accuracy())]
    };
    let by_color = Color::ALL.map(|color| cells(color.name().into(), &colors[color.index()]));
    let by_opening = openings
        .iter()
        .take(MOST_OPENINGS)
        .map(|(name, color, it)| cells(format!("{name}, as {}", color.name()), it));
    let by_phase = Phase::ALL.map(|phase| {
        let (mistakes, moves) = phases[phase as usize];
        let share = (100 * mistakes + moves / 2).checked_div(moves).map(|it| it as u32);
        [phase.name().into(), count(moves as usize), count(mistakes as usize), percent(share)]
    });
    let tables = [
        table(["Colour", "Games", "Score", "Accuracy"], by_color.into()),
        table(["Phase", "Moves", "Mistakes", "Share"], by_phase.into()),
        table(["Most played openings", "Games", "Score", "Accuracy"], by_opening.collect()),
    ];
    section("Summary", Html::default(), [group("training-tables", tables)])
}

fn list(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let (shown, pages) = (page.games.page, page.games.pages());
    let turn = |icon, label, to: Option<usize>| {
        let action = Action::Games(GamesAction::ShowPage(to.unwrap_or(shown)));
        icon_button(icon, label).class("quiet").enabled(to.is_some()).on(sending(dispatch, action))
    };
    let paging = (pages > 1).then(|| {
        let earlier = turn(Icon::Previous, "Earlier games", shown.checked_sub(1));
        let later = turn(Icon::Next, "Later games", Some(shown + 1).filter(|&it| it < pages));
        group(
            "row",
            [
                earlier,
                paragraph("muted", format!("{} of {}", count(shown + 1), count(pages))),
                later,
            ],
        )
    });
    let rows = page.games.rows(&page.repertoires).into_iter().map(|row| game(row, dispatch));
    section(
        "Games",
        paging.unwrap_or_default(),
        [html! { <ul class="training-games" data-testid="own-games">{for rows}</ul> }],
    )
}

fn game(
    GameRow { key, row, link, sides, exercises, departure }: GameRow,
    dispatch: &Dispatch,
) -> Html {
    let accuracy: Vec<_> = sides.iter().map(|side| percent(side.accuracy)).collect();
    let blunders = sides.iter().map(|side: &Side| side.blunders as usize).sum();
    html! {
        <li {key}>
            <div>
                <p><a href={link.to_string()} title={row.tooltip}>{row.title}</a>{" "}<b>{row.result}</b></p>
                {paragraph("muted", row.details)}
                if let Some((words, link)) = departure { <a class="training-departure" href={link.to_string()}>{words}</a> }
            </div>
            if !sides.is_empty() {
                <div class="training-verdict">
                    <p><b>{accuracy.join(" – ")}</b>{" accuracy"}</p>
                    {paragraph(if blunders > 0 { "bad" } else { "muted" }, counted(blunders, "blunder"))}
                </div>
            }
            if exercises > 0 { {start(format!("Retry {exercises}"), "", Plan::MistakesOfGame(key), dispatch)} }
        </li>
    }
}
