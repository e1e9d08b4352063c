//! The sheet: every case of a set, by group, to read and to choose from.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::parts::{CASES_LAYOUT, View, statuses};
use crate::app::cube::train::deck::{Card, DeckId};
use crate::app::cube::train::records::{Exercise, Status};
use crate::app::cube::train::{Action, Edit, Mode, Pick, time, wording};
use crate::app::words::t;
use crate::ui::widgets::choices::menu;
use crate::ui::widgets::{Icon, LongList, button, icon_button};

pub fn view(view: &View) -> Html {
    let train = view.train;
    let is_learnt = |card: &&Card| train.notebook.status(card.id) == Status::Learnt;
    let (total, learnt) = (train.deck.len(), train.deck.iter().filter(is_learnt).count());
    let drill = match train.practised().len() {
        count if count == total && total > 1 => t!("drill-start-all", count),
        count => t!("drill-start", count),
    };
    let picks = [
        (Pick::Learning, t!("drill-pick-learning")),
        (Pick::NotLearnt, t!("drill-pick-not-learnt")),
        (Pick::Slowest, t!("drill-pick-slowest")),
        (Pick::Nothing, t!("drill-pick-nothing")),
    ];
    html! {
        <div class="sheet">
            {for train.deck.chunk_by(|a, b| a.group == b.group).map(|cards| group_view(view, cards))}
            <div class="sheet-foot card">
                <p class="muted">{t!("drill-learnt-count", learnt, total)}</p>
                if let DeckId::Own(id) = train.deck_id {
                    {icon_button(Icon::Pen, t!("drill-edit-set")).on(view.edit(move || Edit::OpenSet(Some(id))))}
                    {icon_button(Icon::Trash, t!("drill-delete-set")).once().on(view.edit(move || Edit::DeleteSet(id)))}
                }
                {menu(t!("drill-choose-cases"), t!("common-choose"), picks, view.send.reform(Action::Pick))}
                {button(drill).class("primary").once().on(view.act(|| Action::Switch(Mode::Drill)))}
            </div>
        </div>
    }
}

fn group_view(view: &View, cards: &[Card]) -> Html {
    let label = match cards[0].group {
        "" => t!("drill-all-cases"),
        group => wording::group_name(group),
    };
    let ids = Vec::from_iter(cards.iter().map(|card| card.id));
    let row =
        view.rows(move |view, index| Some(card_view(view, view.train.card(*ids.get(index)?)?)));
    html! {
        <section>
            <h2>{chooser(view, cards, label)}</h2>
            <LongList layout={CASES_LAYOUT} count={cards.len()} {row} {label} class="case-grid" />
        </section>
    }
}

/// A box that chooses all of `cards` for the drill and the quiz.
fn chooser(view: &View, cards: &[Card], label: &str) -> Html {
    let ids: Vec<_> = cards.iter().map(|card| card.id).collect();
    let checked = ids.iter().all(|&id| view.train.is_chosen(id));
    let onchange = view.send.reform(move |event: Event| {
        Action::Choose(ids.clone(), event.target_unchecked_into::<HtmlInputElement>().checked())
    });
    html! { <label class="check"><input type="checkbox" {checked} {onchange} /><span>{label}</span></label> }
}

fn card_view<'a>(view: &View<'a>, card: &'a Card) -> Html {
    let (id, status) = (card.id, view.train.notebook.status(card.id));
    let statuses = statuses();
    let (next, _) = statuses[(status as usize + 1) % statuses.len()];
    let class = ["quiet status", "quiet status learning", "quiet status learnt"][status as usize];
    let mean = view.train.trials.form(id, Exercise::Drill).mean;
    let open = icon_button(Icon::Pen, t!("drill-open-case", name = card.name));
    html! {
        <li key={id}>
            <article class={classes!("case", "card", view.train.is_chosen(id).then_some("chosen"))}>
                {view.diagram(card)}
                <div class="case-name">
                    {chooser(view, std::slice::from_ref(card), &card.name)}
                    <span class="muted" translate="no">{card.nickname}</span>
                    {mean.map(|mean| html! { <span class="case-mean" title={t!("drill-recent-mean")}>{time(mean)}</span> })}
                </div>
                <p class="mono">{view.algorithm(card)}</p>
                <div class="case-tools">
                    {button(statuses[status as usize].1).class(class).on(view.edit(move || Edit::Mark(id, next)))}
                    {view.links(card)}
                    {open.class("quiet").on(view.edit(move || Edit::OpenCard(Some(id))))}
                </div>
            </article>
        </li>
    }
}
