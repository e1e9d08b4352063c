//! The sheet: every case of a set, by group, to read and to choose from.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::parts::{STATUSES, View};
use crate::app::cube::train::deck::{Card, DeckId};
use crate::app::cube::train::records::{Exercise, Status};
use crate::app::cube::train::{Action, Edit, Mode, Pick, time};
use crate::text::counted;
use crate::ui::widgets::choices::menu;
use crate::ui::widgets::{Icon, button, icon_button};

const PICKS: [(Pick, &str); 4] = [
    (Pick::Learning, "Those I am learning"),
    (Pick::NotLearnt, "All but the learnt"),
    (Pick::Slowest, "My ten worst"),
    (Pick::Nothing, "Clear the choice"),
];

pub fn view(view: &View) -> Html {
    let train = view.train;
    let is_learnt = |card: &&Card| train.notebook.status(card.id) == Status::Learnt;
    let (total, learnt) = (train.deck.len(), train.deck.iter().filter(is_learnt).count());
    let drill = match train.practised().len() {
        count if count == total && total > 1 => format!("Drill all {total}"),
        count => format!("Drill {}", counted(count, "case")),
    };
    html! {
        <div class="sheet">
            for cards in train.deck.chunk_by(|a, b| a.group == b.group) {
                <section>
                    <h2>{chooser(view, cards, Some(cards[0].group).filter(|it| !it.is_empty()).unwrap_or("All cases"))}</h2>
                    <div class="case-grid">{for cards.iter().map(|card| card_view(view, card))}</div>
                </section>
            }
            <div class="sheet-foot card">
                <p class="muted">{format!("{learnt} of {total} learnt")}</p>
                if let DeckId::Own(id) = train.deck_id {
                    {icon_button(Icon::Pen, "Edit this set").on(view.edit(move || Edit::OpenSet(Some(id))))}
                    {icon_button(Icon::Trash, "Delete this set").once().on(view.edit(move || Edit::DeleteSet(id)))}
                }
                {menu("Choose cases", "Choose…", PICKS, view.send.reform(Action::Pick))}
                {button(drill).class("primary").once().on(view.act(|| Action::Switch(Mode::Drill)))}
            </div>
        </div>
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
    let (next, _) = STATUSES[(status as usize + 1) % STATUSES.len()];
    let class = ["quiet status", "quiet status learning", "quiet status learnt"][status as usize];
    let mean = view.train.trials.form(id, Exercise::Drill).mean;
    let open = icon_button(Icon::Pen, format!("Algorithms and times of {}", card.name));
    html! {
        <article key={id} class={classes!("case", "card", view.train.is_chosen(id).then_some("chosen"))}>
            {view.diagram(card)}
            <div class="case-name">
                {chooser(view, std::slice::from_ref(card), &card.name)}
                <span class="muted">{card.nickname}</span>
                {mean.map(|mean| html! { <span class="case-mean" title="Recent mean">{time(mean)}</span> })}
            </div>
            <p class="mono">{view.algorithm(card)}</p>
            <div class="case-tools">
                {button(STATUSES[status as usize].1).class(class).on(view.edit(move || Edit::Mark(id, next)))}
                {view.links(card)}
                {open.class("quiet").on(view.edit(move || Edit::OpenCard(Some(id))))}
            </div>
        </article>
    }
}
