//! The open collection: its games, and the buttons that change it.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::{dialog, new_collection_button, stored_collections};
use super::rows::{List, rows};
use super::{Dispatch, sending, work};
use crate::app::chess::files::collection::{Collection, Shift};
use crate::app::chess::files::listing::{SortBy, View};
use crate::app::chess::files::{Action, Dialog, Edit, Files};
use crate::text::{counted, grouped};
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, button, error_line, group, icon_button, note_line, paragraph, text_of,
};

const ORDERS: [(SortBy, &str); 8] = [
    (SortBy::Number, "Unsorted"),
    (SortBy::White, "White"),
    (SortBy::Black, "Black"),
    (SortBy::Result, "Result"),
    (SortBy::Date, "Date"),
    (SortBy::Event, "Event"),
    (SortBy::Opening, "Opening"),
    (SortBy::Rating, "Rating"),
];

const SEARCH_HINT: &str = "Players, events, years, openings, codes such as B90 or B90-B99, \
    and ratings such as 2400+, <1800 or 2000-2200";

pub fn game_list(files: &Files, dispatch: &Dispatch) -> Html {
    match &files.collection {
        Some(collection) => open_collection(files, collection, dispatch),
        None if files.work().is_some() => work(files, dispatch),
        None => group(
            "stack no-collection",
            [
                paragraph(
                    "muted",
                    "A collection keeps games together, to search, explore and export as one file.",
                ),
                group("row", [new_collection_button(dispatch)]),
                stored_collections(files, dispatch),
            ],
        ),
    }
}

/// The fault of the collection's game on the board, which must show whatever tab is open, and any
/// dialog.
pub fn collection_messages(files: &Files, dispatch: &Dispatch) -> Html {
    let mend = button("Mend the text").icon(Icon::Pen).on(sending(dispatch, Action::Mend));
    let fault = files
        .game_report()
        .error
        .clone()
        .map(|error| group("game-fault", [error_line(Some(error)), mend]));
    html! { <>{fault}{dialog(files, dispatch)}</> }
}

fn open_collection(files: &Files, collection: &Rc<Collection>, dispatch: &Dispatch) -> Html {
    let nothing = match (files.game_count(), files.listing.shown.len()) {
        (0, _) => Some(empty(files, dispatch)),
        (_, 0) if files.work().is_some() => {
            Some(group("no-games", [paragraph("muted", "Looking…")]))
        }
        (_, 0) => Some(group("no-games", [paragraph("muted", "No game matches.")])),
        _ => None,
    };
    let notes = &files.game_report().notes;
    html! {
        <div class="game-list">
            {heading(collection, dispatch)}
            if files.game_count() > 0 { {search(&files.listing.view, dispatch)} }
            {rows(files, collection, List::Collection, dispatch)}
            {nothing}
            if !notes.is_empty() { {group("game-notes", notes.iter().cloned().map(note_line))} }
            {work(files, dispatch)}
            if files.game_count() > 0 { {footer(files, dispatch)} }
        </div>
    }
}

fn add_games() -> Action {
    Action::OpenDialog(Some(Dialog::add(String::new())))
}

fn heading(collection: &Collection, dispatch: &Dispatch) -> Html {
    let tool = |icon, label, is_enabled, action| {
        icon_button(icon, label)
            .class("quiet")
            .enabled(is_enabled)
            .once()
            .on(sending(dispatch, action))
    };
    let switch = sending(dispatch, Action::OpenDialog(Some(Dialog::Collections)));
    group(
        "game-heading",
        [
            button(collection.name.clone())
                .icon(Icon::ChevronDown)
                .class("quiet collection-name")
                .on(switch),
            tool(Icon::Plus, "Add games", true, add_games()),
            tool(Icon::Download, "Save all games", !collection.order.is_empty(), Action::ExportAll),
            tool(Icon::Close, "Close file", true, Action::Close),
        ],
    )
}

fn empty(files: &Files, dispatch: &Dispatch) -> Html {
    let add_game = files.can_add_game().then(|| {
        button("Add this game")
            .class("primary")
            .once()
            .on(sending(dispatch, Action::Edit(Edit::AddGame)))
    });
    let add_others = button("Add from a file or the Library").on(sending(dispatch, add_games()));
    group(
        "no-games",
        [paragraph("muted", "No games yet."), add_game.unwrap_or_default(), add_others],
    )
}

fn search(view: &View, dispatch: &Dispatch) -> Html {
    fn changing<T: 'static>(
        view: &View,
        dispatch: &Dispatch,
        change: fn(&mut View, T),
    ) -> Callback<T> {
        let view = view.clone();
        dispatch.reform(move |value| {
            let mut view = view.clone();
            change(&mut view, value);
            Action::SetView(view)
        })
    }
    let oninput = changing(view, dispatch, |view, event: InputEvent| view.query = text_of(&event));
    group(
        "game-search",
        [
            html! {
                <input type="search" aria-label="Search games" title={SEARCH_HINT}
                    placeholder="Player, opening, B90, 2400+" value={view.query.clone()} {oninput} />
            },
            group(
                "game-order",
                [
                    button("This position").pressed(view.is_by_position).on(changing(
                        view,
                        dispatch,
                        |view, ()| view.is_by_position ^= true,
                    )),
                    select(
                        "Sort by",
                        ORDERS,
                        view.sort,
                        changing(view, dispatch, |view, sort| view.sort = sort),
                    ),
                    icon_button(Icon::ArrowUp, "Reverse the order")
                        .class("reverse")
                        .pressed(view.is_reversed)
                        .on(changing(view, dispatch, |view, ()| view.is_reversed ^= true)),
                ],
            ),
        ],
    )
}

fn footer(files: &Files, dispatch: &Dispatch) -> Html {
    let (listing, chosen) = (&files.listing, files.chosen().len());
    let is_selecting = listing.selection.is_some();
    let all = counted(files.game_count(), "game");
    let count = match listing.shown.len() {
        _ if is_selecting => format!("{} selected", grouped(chosen as u64)),
        shown if shown < files.game_count() => format!("{} of {all}", grouped(shown as u64)),
        _ => all,
    };
    let link = |label, action| button(label).class("inline").on(sending(dispatch, action));
    let edit = |label, edit| {
        button(label).class("inline").once().on(sending(dispatch, Action::Edit(edit)))
    };
    let links = match is_selecting {
        true => vec![link("All", Action::SelectAll), link("Done", Action::Selecting(false))],
        false => [
            (files.can_add_game(), edit("Add this game", Edit::AddGame)),
            (listing.view.is_sorted(), edit("Keep this order", Edit::KeepOrder)),
            (true, link("Select", Action::Selecting(true))),
        ]
        .into_iter()
        .filter_map(|(is_shown, link)| is_shown.then_some(link))
        .collect(),
    };
    let count = html! { <p class="muted" role="status" data-testid="game-count">{count}</p> };

    let tool = |icon, label| icon_button(icon, label).class("quiet").enabled(chosen > 0);
    let shift = |label, class, shift| {
        let button =
            tool(Icon::ArrowUp, label).class(class).enabled(chosen > 0 && files.can_reorder());
        button.on(sending(dispatch, Action::Edit(Edit::Shift(shift))))
    };
    let tools = [
        shift("Move up", "quiet", Shift::Up),
        shift("Move down", "quiet turned", Shift::Down),
        tool(Icon::Copy, "Duplicate").once().on(sending(dispatch, Action::Edit(Edit::Duplicate))),
        tool(Icon::Download, "Export as PGN").once().on(sending(dispatch, Action::ExportChosen)),
        tool(Icon::Trash, "Delete from the collection")
            .once()
            .on(sending(dispatch, Action::Edit(Edit::Delete))),
    ];
    let label = if is_selecting { "Selected games" } else { "The game on the board" };
    html! {
        <div class="game-footer">
            {group("game-count", [count].into_iter().chain(links))}
            <div class="game-tools" role="group" aria-label={label}>{for tools}</div>
        </div>
    }
}
