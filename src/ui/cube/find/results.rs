//! The results, under a bar that sorts, filters and exports them.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::card::ResultCard;
use super::solutions::{SolutionRow, insights};
use crate::app::cube::find::{Action, Export, Find, Listing, Order, Run, Status, wording};
use crate::app::words::{Worded, t};
use crate::jobs::cube::find::Settings;
use crate::ui::cube::{LookButton, use_look, use_notation};
use crate::ui::platform::ModelHandle;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, ListLayout, LongList, button, error_line, group, note_line, paragraph, progress, text_of,
};

/// At first, few enough nets to draw without taking much from the workers. Both numbers make whole
/// rows at most widths.
const LAYOUT: ListLayout = ListLayout::InPage { first: 36, more: 72 };

#[hook]
pub fn use_results(page: &Rc<ModelHandle<Find>>) -> Html {
    let (find, send) = (page.state(), &page.send);
    let (look, _) = use_look();
    let (notation, notation_picker) = use_notation();
    let section = use_node_ref();
    // On a phone the form fills the screen. Only the opening example leaves it there.
    let is_opening = use_mut_ref(|| *find.form().settings() == Settings::default());
    let (node, is_running) = (section.clone(), find.is_running());
    use_effect_with(find.run().map(Run::started_at), move |_| {
        if !is_opening.replace(false)
            && is_running
            && let Some(results) = node.cast::<Element>()
        {
            results.scroll_into_view();
        }
    });
    let Some((run, listing)) = find.run().zip(find.listing(notation)) else {
        let invitation = paragraph("find-empty", t!("find-invitation"));
        return group("card find-results", [invitation]);
    };

    let (page, places, order) = (page.clone(), listing.places.clone(), listing.order);
    let item = move |index: usize| {
        let (find, send) = (page.state(), page.send.clone());
        let run = find.run()?;
        let finding = run.findings().get(*places.get(index)?)?;
        Some(match &run.case {
            Some(case) => html! {
                <SolutionRow key={finding.class} finding={finding.clone()} case={case.clone()}
                    {send} {look} {notation} {order} />
            },
            None => html! {
                <ResultCard key={finding.class} finding={finding.clone()} size={run.settings.size}
                    {send} {look} {notation} is_shortest={run.proves_shortest(finding)}
                    changed_hold={run.changed_hold(finding)} />
            },
        })
    };
    let row = Callback::from(move |index| item(index).unwrap_or_default());
    let heading = run.case.as_ref().map(|case| insights(run, case, &look, send));
    let key = format!("{} {order:?} {}", run.started_at(), find.view().filter());
    let class = if run.case.is_some() { "find-solutions" } else { "find-cards" };
    let list = html! {
        <LongList {key} layout={LAYOUT} count={listing.findings.len()} {row} {class}
            label={t!("find-results")} test_id="find-results">{heading.unwrap_or_default()}</LongList>
    };
    let nothing =
        listing.findings.is_empty().then(|| paragraph("find-empty", wording::advice(run)));
    let unreadable = listing.unreadable.first().map(|term| wording::unreadable_term(term, run));
    let bar = (run.status == Status::Running).then(|| progress(t!("find-progress"), run.percent()));
    html! {
        <section ref={section} class="card find-results" aria-label={t!("find-results")}>
            <div class="find-head">
                <h2 data-testid="find-count">{wording::headline(run)}</h2>
                <p class="muted" data-testid="find-standing">{wording::standing(run)}</p>
                {bar}
            </div>
            {group("row find-tools", [tools(run, find.view().filter(), listing.order, send), notation_picker, html! { <LookButton /> }])}
            {error_line(run.refusal.map(|refusal| refusal.words()))}
            {unreadable.map(note_line).unwrap_or_default()}
            {list}
            {nothing.unwrap_or_default()}
            {foot(run, &listing, send)}
        </section>
    }
}

fn tools(run: &Run, filter: &str, order: Order, send: &Callback<Action>) -> Html {
    let orders = Order::offered(run).iter().map(|&order| (order, wording::order(order)));
    let placeholder = wording::filter_placeholder(run);
    let oninput = send.reform(|event: InputEvent| Action::Filter(text_of(&event)));
    html! {
        <>
            <input type="search" aria-label={t!("find-filter")} {placeholder}
                value={filter.to_owned()} autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
            {select(t!("find-sort"), orders, order, send.reform(Action::Sort))}
        </>
    }
}

fn foot(run: &Run, listing: &Listing, send: &Callback<Action>) -> Html {
    let export = |label, format| {
        button(label)
            .icon(Icon::Download)
            .class("quiet")
            .enabled(!listing.findings.is_empty())
            .on(send.reform(move |()| Action::Export(format)))
    };
    let count = listing.findings.len();
    let shown = (count < run.findings().len()).then(|| paragraph("muted", t!("find-shown", count)));
    let exports = [export(t!("find-export-text"), Export::Text), export("JSON", Export::Json)];
    group("row find-foot", exports.into_iter().chain(shown))
}
