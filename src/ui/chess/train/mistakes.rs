//! The user's games: bringing them in, their review, the weaknesses that it finds, and the list.

use yew::prelude::*;

use super::weaknesses::weaknesses;
use super::{
    Dispatch, Handle, bin_note, fetching, opening_picker, percent, repeat_due, section, sending,
    start, train_new_mistakes,
};
use crate::app::chess::my_games;
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::games::names::Strangers;
use crate::app::chess::train::games::{GameRow, Games, GamesAction};
use crate::app::chess::train::picker::Wanted;
use crate::app::chess::train::{Action, Plan, TrainPage};
use crate::app::route::{Page, Route};
use crate::app::words::t;
use crate::chess::training::review::Side;
use crate::ui::widgets::choices::menu;
use crate::ui::widgets::{
    Icon, ListLayout, LongList, button, error_line, icon_button, paragraph, progress, rich,
};

pub fn mistakes(model: &Handle) -> Html {
    let (page, dispatch) = (&*model.state(), &model.send);
    html! { <>{head(page, dispatch)}{weaknesses(&page.games, dispatch)}{list(model)}</> }
}

fn sending_games(dispatch: &Dispatch, action: GamesAction) -> Callback<()> {
    sending(dispatch, Action::Games(action))
}

fn head(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let games = &page.games;
    let is_new = games.count() == 0 && !games.is_loading();
    let add =
        button(t!("mine-add-file")).icon(Icon::Plus).on(opening_picker(Wanted::Games, dispatch));
    let body = html! {
        <>
            if is_new { {paragraph("training-lead", t!("mine-invitation"))} }
            {fetching::form(page, dispatch)}
            {bin_note(page, &my_games::id())}
            {error_line(games.error.clone())}
            if let Some(work) = games.work() { {progress(work.label, Some(work.percent))} }
            if !games.strangers.keys.is_empty() { {strangers(&games.strangers, dispatch)} }
            if !games.is_empty() { {review(page, dispatch)} }
        </>
    };
    section(t!("files-name-my-games"), add, [body])
}

fn strangers(Strangers { keys, players }: &Strangers, dispatch: &Dispatch) -> Html {
    let named = players
        .iter()
        .map(|(name, games)| (Some(name.clone()), t!("training-player", name, count = *games)));
    let options = named.chain([(None, t!("training-both-sides").into())]);
    let claim = dispatch.reform(|name| Action::Games(GamesAction::Claim(name)));
    let remove = button(t!("mine-remove-strangers", count = keys.len())).once();
    html! {
        <div class="own-question" data-testid="strangers">
            <p role="status">{t!("mine-strangers", count = keys.len())}</p>
            {menu(t!("training-you-are"), t!("common-choose"), options, claim)}
            {remove.on(sending_games(dispatch, GamesAction::RemoveStrangers))}
        </div>
    }
}

fn review(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let ((done, all), untried) = (page.games.reviewed(), page.games.untried_count(&page.cards));
    let state = if done == all && untried == 0 {
        t!("training-reviewed-without-new", done, count = all)
    } else {
        t!("training-reviewed", done, count = all)
    };
    let reviewing = page.games.reviewing();
    let control = if reviewing.is_some() {
        button(t!("common-stop"))
            .icon(Icon::Stop)
            .once()
            .on(sending_games(dispatch, GamesAction::Stop))
    } else if done < all {
        let review = button(t!("training-review-games", count = all - done));
        review.once().on(sending_games(dispatch, GamesAction::Review))
    } else {
        Html::default()
    };
    html! {
        <div class="own-review">
            <div class="row">
                if untried > 0 { {train_new_mistakes(untried, "primary", dispatch)} }
                {repeat_due(page, Area::Mistakes, dispatch)}
            </div>
            <div class="own-progress">
                <div>
                    <p class="muted" data-testid="review-progress">{state}</p>
                    if reviewing.is_some() { {progress(t!("training-reviewing"), reviewing)} }
                </div>
                {control}
            </div>
        </div>
    }
}

fn names(games: &Games, dispatch: &Dispatch) -> Html {
    let name = |(_, name): &(_, String)| {
        let disown = icon_button(Icon::Close, t!("mine-disown", name)).once();
        let disown = disown.on(sending_games(dispatch, GamesAction::Disown(name.clone())));
        html! { <li key={name.clone()}><span translate="no">{name}</span>{disown}</li> }
    };
    html! {
        <div class="own-names" data-testid="own-names">
            {paragraph("muted", t!("mine-playing-as"))}
            <ul>{for games.names.own.iter().map(name)}</ul>
        </div>
    }
}

fn list(model: &Handle) -> Html {
    let (games, handle) = (&model.state().games, model.clone());
    let row = Callback::from(move |index: usize| {
        let page = handle.state();
        let row = page.games.row(index, &page.repertoires);
        row.map(|row| game(row, &handle.send)).unwrap_or_default()
    });
    let (layout, label) = (ListLayout::InPage { first: 25, more: 50 }, t!("training-games"));
    let (count, is_loading) = (games.count(), games.is_loading());
    let body = html! {
        <>
            if !games.names.own.is_empty() { {names(games, &model.send)} }
            <LongList {layout} {count} {is_loading} {row} {label} class="training-games" test_id="my-games">
                if count == 0 {
                    <li class="muted">{if is_loading { t!("training-loading-games") } else { t!("mine-no-games") }}</li>
                }
            </LongList>
        </>
    };
    let board = Route::to(Page::Chess).with_document(&my_games::id());
    let open = (count > 0).then(|| button(t!("mine-open-on-board")).link(board.to_string()));
    section(label, open.unwrap_or_default(), [body])
}

fn game(game: GameRow, dispatch: &Dispatch) -> Html {
    let GameRow { id, key, row, link, moments, half_points, note, sides, exercises, departure } =
        game;
    let accuracy: Vec<_> = sides.iter().map(|side| percent(side.accuracy)).collect();
    let blunders: usize = sides.iter().map(|side: &Side| side.blunders as usize).sum();
    let result = half_points.map(|half_points| ["lost", "drawn", "won"][half_points as usize]);
    html! {
        <li key={id}>
            <div>
                <p>
                    <a href={link.to_string()} title={row.tooltip} translate="no">{row.title}</a>{" "}
                    <b class={result} title={result.map(|result| t!("mine-result", result))}>{row.result}</b>
                </p>
                {paragraph("muted", row.details)}
                if let Some(note) = note { {paragraph("own-note", note)} }
                if let Some((words, link)) = departure { <a class="training-departure" href={link.to_string()}>{words}</a> }
            </div>
            <div class="training-verdict">
                if !sides.is_empty() {
                    <p>{rich!("training-game-accuracy", accuracy = html! { <b>{accuracy.join(" – ")}</b> })}</p>
                    {paragraph(if blunders > 0 { "bad" } else { "muted" }, t!("training-blunder-count", count = blunders))}
                }
            </div>
            <div class="row own-actions">
                if exercises > 0 { {start(t!("training-retry", count = exercises), "", Plan::MistakesOfGame(key), dispatch)} }
                if let Some(link) = moments { {button(t!("mine-key-moments")).link(link.to_string())} }
            </div>
        </li>
    }
}
