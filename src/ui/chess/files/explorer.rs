//! The opening's name, and the moves that the collection's games play from the position on show.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::rows::{List, rows};
use super::{Dispatch, OnShow, sending, work};
use crate::app::chess::files::explorer::{Continuation, Filter, Side};
use crate::app::chess::files::{Action, Files};
use crate::chess::explorer::Tally;
use crate::chess::{Color, Move};
use crate::text::{counted, grouped};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{group, paragraph, text_of};

const SIDES: [(Side, &str); 3] =
    [(Side::Either, "Both colours"), (Side::White, "As White"), (Side::Black, "As Black")];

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
                {"Starting position"}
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
        0 if files.work().is_some() => Some("Looking…"),
        0 if explorer.filter.player.trim().is_empty() => Some("No game reaches this position."),
        0 => Some("No game of that player reaches this position."),
        _ => None,
    };
    html! {
        <div class="game-list">
            <div hidden=true><OnShow key={files.id().unwrap_or_default()} send={sending(dispatch, Action::Explore)} /></div>
            {filter(files, dispatch)}
            {work(files, dispatch)}
            if !explorer.continuations.is_empty() {
                <div class="explorer-moves">
                    <table aria-label="Moves played here">
                        <thead>
                            <tr>
                                <th>{"Move"}</th><th>{"Games"}</th>
                                <th title={format!("{}’s share of the points", side.name())}>{format!("{} scores", side.name())}</th>
                                <th>{"Results"}</th>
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
                    {format!("{} with this position", counted(explorer.total.games as usize, "game"))}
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
    let name = player.clone();
    let on_side =
        dispatch.reform(move |side| Action::SetFilter(Filter { player: name.clone(), side }));
    html! {
        <div class="game-search">
            <input type="search" aria-label="Player" placeholder="All players" list="explorer-players"
                value={player.clone()} {oninput} />
            if !player.is_empty() { {select("Colour", SIDES, side, on_side)} }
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
            <td><button type="button"><span class="muted">{number}</span>{" "}{&row.san}</button></td>
            <td>{grouped(row.tally.games.into())}</td>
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
    let [won, drawn, lost] = [white, draws, black].map(|count| grouped(count.into()));
    let label = format!("White won {won}, drew {drawn} and lost {lost}");
    html! {
        <div ref={node} class="explorer-bar" role="img" title={label.clone()} aria-label={label}
            hidden={tally.finished() == 0}>
            {for [white, draws, black].map(part)}
        </div>
    }
}
