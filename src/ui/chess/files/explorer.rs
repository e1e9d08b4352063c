//! The opening's name, and the moves that the collection's games play from the position on show.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::rows::{List, rows};
use super::{Dispatch, OnShow, sending, work};
use crate::app::chess::files::explorer::{Continuation, Filter, Side};
use crate::app::chess::files::{Action, Files};
use crate::app::chess::letters;
use crate::app::chess::wording::side_key;
use crate::app::words::{self, t};
use crate::chess::explorer::Tally;
use crate::chess::{Color, Move};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{group, paragraph, text_of};

/// It keeps its room along a line that has names, so that the moves do not jump while stepping.
pub fn opening_name(files: &Files) -> Html {
    let naming = &files.naming;
    if !naming.has_names() {
        return Html::default();
    }
    html! {
        <p class="chess-opening">
            if let Some(opening) = naming.opening() {
                <span data-testid="chess-opening"><b>{&opening.eco}</b>{" "}{&opening.name}</span>
            } else if naming.is_at_start() {
                {t!("games-starting-position")}
            }
        </p>
    }
}

pub fn explorer(files: &Files, dispatch: &Dispatch, on_play: &Callback<Move>) -> Html {
    let Some(collection) = &files.collection else { return work(files, dispatch) };
    let explorer = &files.explorer;
    let side = explorer.filter.scoring_side();
    let row = |continuation: &Continuation| {
        let played = continuation.played;
        let choose = match files.would_change_game(played) {
            true => sending(dispatch, Action::FollowMove(played)),
            false => on_play.reform(move |()| played),
        };
        continuation_row(&files.move_number(), continuation, side, choose)
    };
    let nothing = match explorer.total.games {
        0 if files.work().is_some() => Some(t!("games-looking")),
        0 if explorer.filter.player.trim().is_empty() => Some(t!("games-position-unreached")),
        0 => Some(t!("games-position-unreached-by-player")),
        _ => None,
    };
    html! {
        <div class="game-list">
            <div hidden=true><OnShow key={files.id().unwrap_or_default()} send={sending(dispatch, Action::Explore)} /></div>
            {filter(files, dispatch)}
            {work(files, dispatch)}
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
            {rows(files, collection, List::Explorer, dispatch)}
        </div>
    }
}

fn filter(files: &Files, dispatch: &Dispatch) -> Html {
    let Filter { player, side } = files.explorer.filter.clone();
    let oninput = dispatch.reform(move |event: InputEvent| {
        Action::SetFilter(Filter { player: text_of(&event), side })
    });
    let sides = [
        (Side::Either, t!("games-either-side")),
        (Side::White, t!("games-as-white")),
        (Side::Black, t!("games-as-black")),
    ];
    let name = player.clone();
    let on_side =
        dispatch.reform(move |side| Action::SetFilter(Filter { player: name.clone(), side }));
    html! {
        <div class="game-search">
            <input type="search" aria-label={t!("games-player")} placeholder={t!("games-all-players")} list="explorer-players"
                value={player.clone()} {oninput} />
            if !player.is_empty() { {select(t!("games-colour"), sides, side, on_side)} }
            <datalist id="explorer-players">
                for name in &files.explorer.suggestions { <option value={name.clone()} /> }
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
