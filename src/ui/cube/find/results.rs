//! The results, a page at a time, under a bar that sorts, filters and exports them.

use web_sys::Element;
use yew::prelude::*;

use super::card::ResultCard;
use super::session::Session;
use crate::app::cube::find::{Listing, Order, Run, Status, View, as_json, as_text};
use crate::cube::finder::Card;
use crate::cube::notation::Notation;
use crate::jobs::cube::find::Hit;
use crate::text::grouped;
use crate::ui::cube::{LookButton, use_look, use_notation};
use crate::ui::platform::browser;
use crate::ui::widgets::{
    Icon, button, error_line, group, icon_button, paragraph, progress, select, text_of,
};

#[hook]
pub fn use_results(session: &Session) -> Html {
    let (look, _) = use_look();
    let (notation, notation_picker) = use_notation();
    let list = use_node_ref();
    let state = session.state();
    let Some(run) = &state.run else {
        let invitation = paragraph("find-empty", "Choose what to look for, then press Search.");
        return group("card find-results", [invitation]);
    };

    let listing = Listing::new(run.hits(), &state.view);
    let card = |hit: &&Hit| {
        let (card, size) = (hit.card.clone(), run.settings.size);
        let is_shortest = run.proves_shortest(&card);
        html! { <ResultCard key={hit.class} {card} {size} {look} {notation} {is_shortest} /> }
    };
    let nothing = listing.hits.is_empty().then(|| {
        let text = if run.hits().is_empty() { run.advice() } else { "No result fits the filter." };
        paragraph("find-empty", text)
    });
    let bar = (run.status == Status::Running).then(|| progress("Search progress", run.percent()));
    html! {
        <section class="card find-results" aria-label="Results">
            <div class="find-head">
                <h2 data-testid="find-count">{run.headline()}</h2>
                <p class="muted" data-testid="find-standing">{run.standing()}</p>
                {bar}
            </div>
            {group("row find-tools", [tools(session, &state.view), notation_picker, html! { <LookButton /> }])}
            {error_line(run.error.clone())}
            {nothing}
            <ol ref={list.clone()} class="find-cards">{for listing.on_page().iter().map(card)}</ol>
            {foot(session, run, &listing, notation, list)}
        </section>
    }
}

fn tools(session: &Session, view: &View) -> Html {
    let oninput = session.on(|session, event: InputEvent| {
        let order = session.state().view.order;
        session.set_view(View { order, filter: text_of(&event), page: 0 });
    });
    let on_order = session.on(|session, index: usize| {
        let filter = session.state().view.filter.clone();
        session.set_view(View { order: Order::ALL[index], filter, page: 0 });
    });
    let orders = ["Shortest first", "Fewest pieces first", "Newest first"];
    html! {
        <>
            <input type="search" aria-label="Filter" placeholder="Filter: three corners, 8 moves, no S"
                value={view.filter.clone()} autocomplete="off" spellcheck="false" {oninput} />
            {select("Sort", &orders, view.order as usize, on_order)}
        </>
    }
}

fn foot(
    session: &Session,
    run: &Run,
    listing: &Listing,
    notation: Notation,
    list: NodeRef,
) -> Html {
    let size = run.settings.size;
    let export = |label, file_name, media_type, write: fn(&[Card]) -> String| {
        let download = session.on(move |session, ()| {
            let state = session.state();
            let hits = state.run.as_ref().map_or(&[][..], Run::hits);
            let cards = Listing::new(hits, &state.view).cards(size, notation);
            browser::download(file_name, media_type, &write(&cards));
        });
        button(label)
            .icon(Icon::Download)
            .class("quiet")
            .enabled(!listing.hits.is_empty())
            .on(download)
    };
    let turn = |icon, label, page: usize| {
        let list = list.clone();
        let turn = session.on(move |session, ()| {
            let view = View { page, ..session.state().view.clone() };
            session.set_view(view);
            list.cast().iter().for_each(show_top);
        });
        icon_button(icon, label).class("quiet").enabled(page < listing.pages).on(turn)
    };

    let mut items = vec![
        export("Text", "cubemate-finds.txt", "text/plain", as_text),
        export("JSON", "cubemate-finds.json", "application/json", as_json),
    ];
    let mut place = Vec::new();
    if listing.hits.len() < run.hits().len() {
        place.push(format!("{} shown", grouped(listing.hits.len() as u64)));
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
