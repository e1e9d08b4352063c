//! The opening's name, and the moves that a collection's games play from the position on show.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::rows::{List, rows};
use super::{Dispatch, ListsLibrary, indexing, loading, sending};
use crate::app::chess::desk::{self, Desk, OpenCollection};
use crate::app::chess::files::explorer::{Continuation, Filter, Side};
use crate::app::chess::letters;
use crate::app::chess::page::explorer::{self, Explorer};
use crate::app::chess::page::importer::{self, Purpose};
use crate::app::chess::page::{Action, ChessPage, Naming};
use crate::app::chess::wording::side_key;
use crate::app::saved::Kind;
use crate::app::words::{self, t};
use crate::chess::Color;
use crate::chess::explorer::Tally;
use crate::sorting::Sorting;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{button, group, paragraph, text_of};

/// It keeps its room along a line that has names, so that the moves do not jump while stepping.
pub fn opening_name(naming: &Naming) -> Html {
    if !naming.has_names() {
        return Html::default();
    }
    html! {
        <p class="chess-opening">
            if let Some(opening) = naming.opening() {
                <span data-testid="chess-opening" translate="no"><b>{&opening.eco}</b>{" "}{&opening.name}</span>
            } else if naming.is_at_start() {
                {t!("games-starting-position")}
            }
        </p>
    }
}

/// Shown while moves are being tried on a copy of a game.
pub fn trial_bar(desk: &Desk, dispatch: &Dispatch) -> Option<Html> {
    desk.tried_game()?;
    let way = |label, action| {
        button(label).class("quiet").once().on(sending(dispatch, Action::Desk(action)))
    };
    let parts = [
        paragraph("muted", t!("games-trying")),
        way(t!("board-back-to-game"), desk::Action::LeaveTrial),
        way(t!("games-keep-trial"), desk::Action::KeepTrial),
    ];
    Some(group("chess-bar variation-bar trial-bar", parts))
}

pub fn explorer(page: &ChessPage, dispatch: &Dispatch) -> Html {
    let is_awaited = page.importer.awaited(Purpose::Explore).is_some();
    let contents = match page.desk.collections().explored().filter(|_| !is_awaited) {
        Some(open) => findings(page, open, dispatch),
        None => loading(page, dispatch)
            .unwrap_or_else(|| group("no-games", [paragraph("muted", t!("games-explorer-about"))])),
    };
    html! {
        <div class="game-list">
            <ListsLibrary {dispatch} />
            {chooser(page, dispatch).unwrap_or_default()}
            {contents}
        </div>
    }
}

/// It is left out while there is nothing to choose.
fn chooser(page: &ChessPage, dispatch: &Dispatch) -> Option<Html> {
    let collections = page.desk.collections();
    let (listed, chosen) = (collections.listed(), collections.chosen());
    let unchosen = if listed.is_some() { t!("games-explore-open") } else { t!("common-choose") };
    let mut options = vec![(None, unchosen.to_owned())];
    options.extend(chosen.map(|open| (Some(open.games.id.clone()), open.games.name.clone())));
    let is_other = |id| [listed, chosen].iter().flatten().all(|open| &open.games.id != id);
    let others = page.importer.stored(Kind::Collection).filter(|summary| is_other(&summary.id));
    options.extend(others.map(|summary| (Some(summary.id.clone()), summary.title.clone())));
    options[1..].order_by(|a, b| words::compare(&a.1, &b.1));

    let shown = page.importer.awaited(Purpose::Explore).or(chosen.map(|open| &open.games.id));
    let on_choose = dispatch.reform(|id| Action::Importer(importer::Action::Explore(id)));
    (options.len() > 1).then(|| {
        group("explorer-choice", [select(t!("games-explored"), options, shown.cloned(), on_choose)])
    })
}

fn findings(page: &ChessPage, open: &OpenCollection, dispatch: &Dispatch) -> Html {
    let (explorer, position) = (&page.explorer.findings, page.desk.state().position());
    let side = page.explorer.filter.scoring_side();
    let number = format!("{}{}", position.fullmoves(), position.turn().fold(".", "..."));
    let row = |continuation: &Continuation| {
        let choose = sending(dispatch, Action::TryMove(continuation.played));
        continuation_row(&number, continuation, side, choose)
    };
    let nothing = match explorer.total.games {
        0 if open.work().is_some() => Some(t!("games-looking")),
        0 if page.explorer.filter.player.trim().is_empty() => Some(t!("games-position-unreached")),
        0 => Some(t!("games-position-unreached-by-player")),
        _ => None,
    };
    html! {
        <>
            {filter(&page.explorer, dispatch)}
            {indexing(open, dispatch).unwrap_or_default()}
            if !explorer.continuations.is_empty() {
                <div class="explorer-moves">
                    <table aria-label={t!("games-moves-played")}>
                        <thead>
                            <tr>
                                <th>{t!("games-column-move")}</th><th>{t!("games-column-games")}</th>
                                <th title={t!("games-score-meaning", side = side_key(side))}>{t!("games-column-score", side = side_key(side))}</th>
                                <th>{t!("games-column-results")}</th>
                            </tr>
                        </thead>
                        <tbody>{for explorer.continuations.iter().map(row)}</tbody>
                    </table>
                </div>
            }
            if let Some(nothing) = nothing {
                {group("no-games", [paragraph("muted", nothing)])}
            } else {
                <p class="label" data-testid="explorer-count">
                    {t!("games-count-with-position", count = explorer.total.games)}
                </p>
            }
            {rows(page, open, List::Explorer, dispatch)}
        </>
    }
}

fn filter(explorer: &Explorer, dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.reform(|filter| Action::Explorer(explorer::Action::SetFilter(filter)));
    let Filter { player, side } = explorer.filter.clone();
    let oninput =
        dispatch.reform(move |event: InputEvent| Filter { player: text_of(&event), side });
    let sides = [
        (Side::Either, t!("games-either-side")),
        (Side::White, t!("games-as-white")),
        (Side::Black, t!("games-as-black")),
    ];
    let name = player.clone();
    let on_side = dispatch.reform(move |side| Filter { player: name.clone(), side });
    html! {
        <div class="game-search">
            <input type="search" aria-label={t!("games-player")} placeholder={t!("games-all-players")} list="explorer-players"
                value={player.clone()} {oninput} />
            if !player.is_empty() { {select(t!("games-colour"), sides, side, on_side)} }
            <datalist id="explorer-players">
                for name in &explorer.suggestions { <option value={name.clone()} /> }
            </datalist>
        </div>
    }
}

/// The whole row is a target, and its button serves the keyboard.
fn continuation_row(number: &str, row: &Continuation, side: Color, choose: Callback<()>) -> Html {
    let score = row.tally.score(side).map_or_else(|| "–".into(), |score| format!("{score}%"));
    html! {
        <tr onclick={choose.reform(drop)}>
            <td><button type="button"><span class="muted">{number}</span>{" "}{letters::shown(&row.san)}</button></td>
            <td>{words::number(row.tally.games)}</td>
            <td>{score}</td>
            <td><Results tally={row.tally} /></td>
        </tr>
    }
}

#[derive(PartialEq, Properties)]
struct ResultsProps {
    tally: Tally,
}

#[component]
fn Results(&ResultsProps { tally }: &ResultsProps) -> Html {
    let (node, Tally { white, draws, black, .. }) = (use_node_ref(), tally);
    // The page's content policy allows no style attribute.
    use_effect_with((node.clone(), [white, draws, black]), |(node, [white, draws, black])| {
        let shares = format!("{white}fr {draws}fr {black}fr");
        node.cast::<HtmlElement>().map(|bar| bar.style().set_property("--shares", &shares));
    });
    let part = |count: u32| {
        let percent = (count * 100 + tally.finished() / 2) / tally.finished().max(1);
        html! { <span>{(percent >= 30).then(|| format!("{percent}%"))}</span> }
    };
    let label = t!("games-results", won = white, drawn = draws, lost = black);
    html! {
        <div ref={node} class="explorer-bar" role="img" title={label.clone()} aria-label={label}
            hidden={tally.finished() == 0}>
            {for [white, draws, black].map(part)}
        </div>
    }
}
