//! The open collection: its games, and the buttons that change it.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::{dialog, new_collection_button, stored_collections};
use super::rows::{List, rows};
use super::{Dispatch, sending, work};
use crate::app::chess::files::collection::{Collection, Shift};
use crate::app::chess::files::listing::{SortBy, View};
use crate::app::chess::files::{Action, Dialog, Edit, Files};
use crate::app::words::t;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Icon, button, error_line, group, icon_button, note_line, paragraph, text_of,
};

fn orders() -> [(SortBy, &'static str); 8] {
    [
        (SortBy::Number, t!("games-order-unsorted")),
        (SortBy::White, t!("common-white")),
        (SortBy::Black, t!("common-black")),
        (SortBy::Result, t!("games-order-result")),
        (SortBy::Date, t!("games-order-date")),
        (SortBy::Event, t!("games-order-event")),
        (SortBy::Opening, t!("games-order-opening")),
        (SortBy::Rating, t!("games-order-rating")),
    ]
}

pub fn game_list(files: &Files, dispatch: &Dispatch) -> Html {
    match &files.collection {
        Some(collection) => open_collection(files, collection, dispatch),
        None if files.work().is_some() => work(files, dispatch),
        None => group(
            "stack no-collection",
            [
                paragraph("muted", t!("games-about")),
                group("row", [new_collection_button(dispatch)]),
                stored_collections(files, dispatch),
            ],
        ),
    }
}

/// The fault of the collection's game on the board, which must show whatever tab is open, and any
/// dialog.
pub fn collection_messages(files: &Files, dispatch: &Dispatch) -> Html {
    let mend = button(t!("games-mend")).icon(Icon::Pen).on(sending(dispatch, Action::Mend));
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
            Some(group("no-games", [paragraph("muted", t!("games-looking"))]))
        }
        (_, 0) => Some(group("no-games", [paragraph("muted", t!("games-no-match"))])),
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
            tool(Icon::Plus, t!("games-add"), true, add_games()),
            tool(
                Icon::Download,
                t!("games-save-all"),
                !collection.order.is_empty(),
                Action::ExportAll,
            ),
            tool(Icon::Close, t!("games-close"), true, Action::Close),
        ],
    )
}

fn empty(files: &Files, dispatch: &Dispatch) -> Html {
    let add_game = files.can_add_game().then(|| {
        button(t!("games-add-this"))
            .class("primary")
            .once()
            .on(sending(dispatch, Action::Edit(Edit::AddGame)))
    });
    let add_others = button(t!("games-add-others")).on(sending(dispatch, add_games()));
    group(
        "no-games",
        [paragraph("muted", t!("games-none-yet")), add_game.unwrap_or_default(), add_others],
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
                <input type="search" aria-label={t!("games-search")} title={t!("games-search-hint")}
                    placeholder={t!("games-search-placeholder")} value={view.query.clone()} {oninput} />
            },
            group(
                "game-order",
                [
                    button(t!("games-by-position")).pressed(view.is_by_position).on(changing(
                        view,
                        dispatch,
                        |view, ()| view.is_by_position ^= true,
                    )),
                    select(
                        t!("games-sort-by"),
                        orders(),
                        view.sort,
                        changing(view, dispatch, |view, sort| view.sort = sort),
                    ),
                    icon_button(Icon::ArrowUp, t!("games-reverse"))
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
    let count = match (listing.shown.len(), files.game_count()) {
        _ if is_selecting => t!("games-count-selected", count = chosen),
        (shown, count) if shown < count => t!("games-count-shown", shown, count),
        (_, count) => t!("games-count", count),
    };
    let link = |label, action| button(label).class("inline").on(sending(dispatch, action));
    let edit = |label, edit| {
        button(label).class("inline").once().on(sending(dispatch, Action::Edit(edit)))
    };
    let links = match is_selecting {
        true => vec![
            link(t!("games-select-all"), Action::SelectAll),
            link(t!("common-done"), Action::Selecting(false)),
        ],
        false => [
            (files.can_add_game(), edit(t!("games-add-this"), Edit::AddGame)),
            (listing.view.is_sorted(), edit(t!("games-keep-order"), Edit::KeepOrder)),
            (true, link(t!("games-select"), Action::Selecting(true))),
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
        shift(t!("games-move-up"), "quiet", Shift::Up),
        shift(t!("games-move-down"), "quiet turned", Shift::Down),
        tool(Icon::Copy, t!("games-duplicate"))
            .once()
            .on(sending(dispatch, Action::Edit(Edit::Duplicate))),
        tool(Icon::Download, t!("games-export")).once().on(sending(dispatch, Action::ExportChosen)),
        tool(Icon::Trash, t!("games-delete"))
            .once()
            .on(sending(dispatch, Action::Edit(Edit::Delete))),
    ];
    let label = if is_selecting { t!("games-tools-selected") } else { t!("games-tools-on-board") };
    html! {
        <div class="game-footer">
            {group("game-count", [count].into_iter().chain(links))}
            <div class="game-tools" role="group" aria-label={label}>{for tools}</div>
        </div>
    }
}
