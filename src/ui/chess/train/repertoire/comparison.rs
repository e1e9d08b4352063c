//! The replies that a repertoire lacks, and where an opponent's games meet it.

use yew::prelude::*;

use super::super::fetching::opponent_button;
use super::super::{Dispatch, Handle, section, sending};
use super::line_item;
use crate::app::chess::train::repertoires::comparison::{Compared, Comparison, ComparisonAction};
use crate::app::chess::train::repertoires::{Entry, RepertoiresAction};
use crate::app::chess::train::{Action, Plan, Tab, TrainPage};
use crate::app::chess::wording::side_key;
use crate::app::saved::Kind;
use crate::app::words::t;
use crate::chess::training::meeting::{Meeting, Spot};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, ListLayout, LongList, button, error_line, group, paragraph, progress,
};

pub fn comparison(model: &Handle, entry: &Entry) -> Html {
    let (page, dispatch) = (&*model.state(), &model.send);
    let Comparison { against, error, compared, .. } = &page.comparison;
    let send = |action| sending(dispatch, Action::Comparison(action));
    let body = match (page.comparison.work(), compared) {
        (Some(work), _) => {
            let stop = button(t!("common-stop")).icon(Icon::Stop).on(send(ComparisonAction::Stop));
            group("stack", [progress(work.label, Some(work.percent)), group("row", [stop])])
        }
        _ if page.comparison.is_halted() => {
            let go_on = button(t!("common-try-again")).on(send(ComparisonAction::GoOn));
            group("row", [paragraph("muted", t!("games-not-all-counted")), go_on])
        }
        (None, Some(compared)) if compared.games > 0 || against.is_some() => {
            findings(model, entry, compared)
        }
        (None, _) if against.is_none() && !page.games.is_loading() => {
            let bring = button(t!("repertoire-bring-games"))
                .on(sending(dispatch, Action::ShowTab(Tab::Mistakes)));
            let text = t!("repertoire-no-own-games", side = side_key(entry.stored.color));
            group("stack", [paragraph("muted", text), group("row", [bring])])
        }
        (None, _) => error_line(error.clone()),
    };
    section(
        t!("repertoire-comparison"),
        opponent_button(page, dispatch),
        [choices(page, entry, dispatch), body],
    )
}

fn choices(page: &TrainPage, entry: &Entry, dispatch: &Dispatch) -> Html {
    let Comparison { against, opponent, players, .. } = &page.comparison;
    let own = page.games.collection.as_ref().map(|it| &it.id);
    let others = page
        .stored(&[Kind::Collection])
        .filter(|it| ![own, entry.stored.collection.as_ref()].contains(&Some(&it.id)))
        .map(|it| (Some(it.id.clone()), it.title.clone()));
    let games = [(None, t!("files-name-my-games").to_owned())].into_iter().chain(others);
    let named = players.iter().map(|name| (Some(name.clone()), name.clone()));
    let anyone = [(None, t!("repertoire-anyone").to_owned())].into_iter().chain(named);
    let choose = dispatch.reform(|id| Action::Comparison(ComparisonAction::Against(id)));
    let set = dispatch.reform(|name| Action::Comparison(ComparisonAction::SetOpponent(name)));
    html! {
        <div class="repertoire-against">
            {select(t!("repertoire-against"), games, against.clone(), choose)}
            if !players.is_empty() { {select(t!("repertoire-opponent"), anyone, opponent.clone(), set)} }
        </div>
    }
}

fn findings(model: &Handle, entry: &Entry, Compared { meeting, games, .. }: &Compared) -> Html {
    let comparison = &model.state().comparison;
    let (count, color) = (*games, entry.stored.color);
    let counted = match (&comparison.against, &comparison.opponent) {
        (None, _) => t!("repertoire-own-games", count, side = side_key(color)),
        (Some(_), Some(name)) => t!("repertoire-their-games", count, name, side = side_key(!color)),
        (Some(_), None) => t!("repertoire-all-games", count),
    };
    let has_opponent = comparison.opponent.is_some();
    html! {
        <>
            {paragraph("muted", counted)}
            if !meeting.gaps.is_empty() {
                {list(model, t!("repertoire-gaps"), "repertoire-gaps", |it| &it.gaps)}
            } else if count > 0 {
                {paragraph("", t!("repertoire-no-gaps"))}
            }
            if has_opponent && !meeting.covered.is_empty() {
                {list(model, t!("repertoire-covered"), "repertoire-covered", |it| &it.covered)}
            }
        </>
    }
}

fn list(
    model: &Handle,
    label: &'static str,
    test_id: &'static str,
    spots: fn(&Meeting) -> &[Spot],
) -> Html {
    let count = model.state().comparison.compared.as_ref().map_or(0, |it| spots(&it.meeting).len());
    let model = model.clone();
    let row = Callback::from(move |index: usize| {
        let page = model.state();
        let found = page.comparison.compared.as_ref().and_then(|it| spots(&it.meeting).get(index));
        let found = found.zip(page.repertoires.chosen());
        found.map(|(found, entry)| spot(index, found, entry, &model.send)).unwrap_or_default()
    });
    let layout = ListLayout::InPage { first: 5, more: 25 };
    html! {
        <div>
            <h3 class="label">{label}</h3>
            <LongList {layout} {count} {row} {label} {test_id} class="repertoire-lines" />
        </div>
    }
}

fn spot(index: usize, spot: &Spot, entry: &Entry, dispatch: &Dispatch) -> Html {
    let (game, count, color) = (spot.game(), spot.tally.games, entry.stored.color);
    let detail = match spot.tally.score(color) {
        Some(score) => t!("repertoire-count-and-score", count, score, side = side_key(color)),
        None => t!("repertoire-all-games", count),
    };
    let way = if entry.answers(spot) {
        let (narrow, dispatch) = (RepertoiresAction::NarrowTo(spot.clone()), dispatch.clone());
        button(t!("training-drill-section")).once().run(move || {
            dispatch.emit(Action::Repertoires(narrow.clone()));
            dispatch.emit(Action::Start(Plan::Branch));
        })
    } else {
        button(t!("repertoire-answer")).link(entry.link_to_board(&game).to_string())
    };
    line_item(index, &game, entry, Some(detail), way)
}
