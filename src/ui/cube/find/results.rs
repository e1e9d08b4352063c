//! The results, a page at a time, under a bar that sorts, filters and exports them.

use web_sys::Element;
use yew::prelude::*;

use super::card::ResultCard;
use super::solutions::{SolutionRow, insights};
use crate::app::cube::find::{Action, Export, Find, Finding, Listing, Order, Run, Status, wording};
use crate::jobs::cube::find::Settings;
use crate::text::grouped;
use crate::ui::cube::{LookButton, use_look, use_notation};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, button, error_line, group, icon_button, note_line, paragraph, progress, text_of,
};

#[hook]
pub fn use_results(find: &Find, send: &Callback<Action>) -> Html {
    let (look, _) = use_look();
    let (notation, notation_picker) = use_notation();
    let list = use_node_ref();
    // On a phone the form fills the screen. Only the opening example leaves it there.
    let is_opening = use_mut_ref(|| *find.form().settings() == Settings::default());
    let (node, is_running) = (list.clone(), find.is_running());
    use_effect_with(find.run().map(Run::started_at), move |_| {
        if !is_opening.replace(false) && is_running {
            node.cast().iter().for_each(show_top);
        }
    });
    let Some((run, listing)) = find.run().zip(find.listing(notation)) else {
        let invitation = paragraph("find-empty", "Choose what to look for, then press Search.");
        return group("card find-results", [invitation]);
    };

    let size = run.settings.size;
    let item = |&finding: &&Finding| match &run.case {
        Some(case) => html! {
            <SolutionRow key={finding.class} finding={finding.clone()} case={case.clone()}
                send={send.clone()} {look} {notation} order={listing.order} />
        },
        None => html! {
            <ResultCard key={finding.class} finding={finding.clone()} send={send.clone()} {size} {look}
                {notation} is_shortest={run.proves_shortest(finding)} tipped={run.tipping(finding)} />
        },
    };
    let heading = run.case.as_ref().filter(|_| listing.page == 0);
    let heading = heading.map(|case| insights(run, case, &look, send));
    let nothing = listing.findings.is_empty().then(|| {
        let is_filtered = !run.findings().is_empty();
        let text = if is_filtered { "No result fits the filter." } else { wording::advice(run) };
        paragraph("find-empty", text)
    });
    let unreadable = listing.unreadable.first().map(|term| wording::unreadable_term(term, run));
    let bar = (run.status == Status::Running).then(|| progress("Search progress", run.percent()));
    html! {
        <section class="card find-results" aria-label="Results">
            <div class="find-head">
                <h2 data-testid="find-count">{wording::headline(run)}</h2>
                <p class="muted" data-testid="find-standing">{wording::standing(run)}</p>
                {bar}
            </div>
            {group("row find-tools", [tools(run, &find.view().filter, listing.order, send), notation_picker, html! { <LookButton /> }])}
            {error_line(run.refusal.map(wording::refusal))}
            {unreadable.map(note_line)}
            <ol ref={list.clone()} class={if run.case.is_some() { "find-solutions" } else { "find-cards" }}>
                {heading}
                <>{for listing.on_page().iter().map(item)}</>
            </ol>
            {nothing}
            {foot(run, &listing, list, send)}
        </section>
    }
}

fn tools(run: &Run, filter: &str, order: Order, send: &Callback<Action>) -> Html {
    let orders = Order::offered(run).iter().map(|&order| (order, wording::order(order)));
    let placeholder = match run.case {
        Some(_) => "Filter: 14 moves, no F2",
        None => "Filter: 3 corners, 8 moves, no S",
    };
    let oninput = send.reform(|event: InputEvent| Action::Filter(text_of(&event)));
    html! {
        <>
            <input type="search" aria-label="Filter" {placeholder}
                value={filter.to_owned()} autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
            {select("Sort", orders, order, send.reform(Action::Sort))}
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
