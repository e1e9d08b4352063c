//! The results, a page at a time, under a bar that sorts, filters and exports them.

use web_sys::Element;
use yew::prelude::*;

use super::card::ResultCard;
use crate::app::cube::find::{
    Action, Export, Find, Finding, Listing, Order, Run, Status, View, wording,
};
use crate::text::grouped;
use crate::ui::cube::{LookButton, use_look, use_notation};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, button, error_line, group, icon_button, note_line, paragraph, progress, text_of,
};

const ORDERS: [(Order, &str); 3] = [
    (Order::Shortest, "Shortest first"),
    (Order::FewestPieces, "Fewest pieces first"),
    (Order::Newest, "Newest first"),
];

#[hook]
pub fn use_results(find: &Find, send: &Callback<Action>) -> Html {
    let (look, _) = use_look();
    let (notation, notation_picker) = use_notation();
    let list = use_node_ref();
    let Some((run, listing)) = find.run().zip(find.listing(notation)) else {
        let invitation = paragraph("find-empty", "Choose what to look for, then press Search.");
        return group("card find-results", [invitation]);
    };

    let size = run.settings.size;
    let card = |&finding: &&Finding| {
        let (is_shortest, tipped) = (run.proves_shortest(finding), run.tipping(finding));
        html! {
            <ResultCard key={finding.class} finding={finding.clone()} send={send.clone()}
                {size} {look} {notation} {is_shortest} {tipped} />
        }
    };
    let nothing = listing.findings.is_empty().then(|| {
        let is_filtered = !run.findings().is_empty();
        let text = if is_filtered { "No result fits the filter." } else { wording::advice(run) };
        paragraph("find-empty", text)
    });
    let unreadable = listing.unreadable.first().map(|term| wording::unreadable_term(term, size));
    let bar = (run.status == Status::Running).then(|| progress("Search progress", run.percent()));
    html! {
        <section class="card find-results" aria-label="Results">
            <div class="find-head">
                <h2 data-testid="find-count">{wording::headline(run)}</h2>
                <p class="muted" data-testid="find-standing">{wording::standing(run)}</p>
                {bar}
            </div>
            {group("row find-tools", [tools(find.view(), send), notation_picker, html! { <LookButton /> }])}
            {error_line(run.refusal.map(wording::refusal))}
            {unreadable.map(note_line)}
            {nothing}
            <ol ref={list.clone()} class="find-cards">{for listing.on_page().iter().map(card)}</ol>
            {foot(run, &listing, list, send)}
        </section>
    }
}

fn tools(view: &View, send: &Callback<Action>) -> Html {
    let oninput = send.reform(|event: InputEvent| Action::Filter(text_of(&event)));
    html! {
        <>
            <input type="search" aria-label="Filter" placeholder="Filter: 3 corners, 8 moves, no S"
                value={view.filter.clone()} autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
            {select("Sort", ORDERS, view.order, send.reform(Action::Sort))}
        </>
    }
}

fn foot(run: &Run, listing: &Listing, list: NodeRef, send: &Callback<Action>) -> Html {
    let export = |label, format| {
        button(label)
            .icon(Icon::Download)
            .class("quiet")
            .enabled(!listing.findings.is_empty())
            .on(send.reform(move |()| Action::Export(format)))
    };
    let turn = |icon, label, page: usize| {
        let list = list.clone();
        let turn = send.reform(move |()| {
            list.cast().iter().for_each(show_top);
            Action::TurnTo(page)
        });
        icon_button(icon, label).class("quiet").enabled(page < listing.pages).on(turn)
    };

    let mut items = vec![export("Text", Export::Text), export("JSON", Export::Json)];
    let mut place = Vec::new();
    if listing.findings.len() < run.findings().len() {
        place.push(format!("{} shown", grouped(listing.findings.len() as u64)));
    }
    if listing.pages > 1 {
        place.push(format!("Page {} of {}", listing.page + 1, listing.pages));
    }
    items.push(paragraph("muted", place.join(" · ")));
    if listing.pages > 1 {
        items.push(turn(Icon::Previous, "Previous page", listing.page.wrapping_sub(1)));
        items.push(turn(Icon::Next, "Next page", listing.page + 1));
    }
    group("row find-foot", items)
}

/// On a desktop the list scrolls, and on a phone the page.
fn show_top(list: &Element) {
    list.set_scroll_top(0);
    if let Some(results) = list.parent_element() {
        results.scroll_into_view();
    }
}
