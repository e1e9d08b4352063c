//! The open collection: its games, and the buttons that change it.

use yew::prelude::*;

use super::dialogs::{new_collection_button, stored_collections};
use super::rows::{List, rows};
use super::{Dispatch, exporting, indexing, loading, sending};
use crate::app::chess::desk::{Desk, OpenCollection};
use crate::app::chess::files::collection::{Collection, Shift};
use crate::app::chess::files::listing::{SortBy, View};
use crate::app::chess::page::dialog::{self, Dialog};
use crate::app::chess::page::list::{self, Edit};
use crate::app::chess::page::{Action, ChessPage, importer};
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

pub fn game_list(page: &ChessPage, dispatch: &Dispatch) -> Html {
    if let Some(open) = page.desk.collections().listed() {
        return open_collection(page, open, dispatch);
    }
    loading(page, dispatch).unwrap_or_else(|| {
        let parts = [
            paragraph("muted", t!("games-about")),
            group("row", [new_collection_button(dispatch)]),
            stored_collections(page, dispatch),
        ];
        group("stack no-collection", parts)
    })
}

/// What must show whatever tab is open: the fault of a collection's game on the board, and its
/// collection if that is not the open one.
pub fn about_home(desk: &Desk, dispatch: &Dispatch) -> Html {
    let listed = desk.collections().listed().map(|open| open.serial);
    let home = desk.home().filter(|(home, _)| Some(home.serial) != listed).map(|(home, _)| {
        let open = Action::Importer(importer::Action::OpenCollection(home.games.id.clone()));
        let parts = [
            paragraph("muted", t!("games-home", name = &home.games.name)),
            button(t!("games-open-home")).class("inline").once().on(sending(dispatch, open)),
        ];
        group("game-home", parts)
    });
    let fault = desk.report().and_then(|report| report.error.clone()).map(|error| {
        let mend = sending(dispatch, Action::Dialog(dialog::Action::Mend));
        group(
            "game-fault",
            [error_line(Some(error)), button(t!("games-mend")).icon(Icon::Pen).on(mend)],
        )
    });
    html! { <>{home}{fault}</> }
}

fn open_collection(page: &ChessPage, open: &OpenCollection, dispatch: &Dispatch) -> Html {
    let has_games = !open.games.order.is_empty();
    let nothing = page.list.shown().is_empty().then(|| match open.work() {
        _ if !has_games => empty(&page.desk, dispatch),
        Some(_) => group("no-games", [paragraph("muted", t!("games-looking"))]),
        None => group("no-games", [paragraph("muted", t!("games-no-match"))]),
    });
    let notes = page.desk.report().map(|report| &report.notes).filter(|notes| !notes.is_empty());
    let work = loading(page, dispatch).or_else(|| exporting(page, dispatch));
    html! {
        <div class="game-list">
            {heading(&open.games, dispatch)}
            if has_games { {search(&page.list.view, dispatch)} }
            {rows(page, open, List::Collection, dispatch)}
            {nothing.unwrap_or_default()}
            {notes.map(|notes| group("game-notes", notes.iter().cloned().map(note_line))).unwrap_or_default()}
            {work.or_else(|| indexing(open, dispatch)).unwrap_or_default()}
            if has_games { {footer(page, open.games.order.len(), dispatch)} }
        </div>
    }
}

fn add_games() -> Action {
    Action::Dialog(dialog::Action::Open(Dialog::add(String::new())))
}

fn heading(collection: &Collection, dispatch: &Dispatch) -> Html {
    let tool = |icon, label, is_enabled, action| {
        icon_button(icon, label)
            .class("quiet")
            .enabled(is_enabled)
            .once()
            .on(sending(dispatch, action))
    };
    let switch = sending(dispatch, Action::Dialog(dialog::Action::Open(Dialog::Collections)));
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
                Action::List(list::Action::ExportAll),
            ),
            tool(Icon::Close, t!("games-close"), true, Action::Importer(importer::Action::Close)),
        ],
    )
}

fn empty(desk: &Desk, dispatch: &Dispatch) -> Html {
    let add_game = desk.can_add_game().then(|| {
        button(t!("games-add-this"))
            .class("primary")
            .once()
            .on(sending(dispatch, Action::Dialog(dialog::Action::AddGameOnBoard)))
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
            Action::List(list::Action::SetView(view))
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

fn footer(page: &ChessPage, count: usize, dispatch: &Dispatch) -> Html {
    let (games, to_list) = (&page.list, &dispatch.reform(Action::List));
    let (chosen, is_selecting) = (games.chosen(&page.desk).len(), games.selection.is_some());
    let count = match games.shown().len() {
        _ if is_selecting => t!("games-count-selected", count = chosen),
        shown if shown < count => t!("games-count-shown", shown, count),
        _ => t!("games-count", count),
    };
    let mut line =
        vec![html! { <p class="muted" role="status" data-testid="game-count">{count}</p> }];
    let link = |label| button(label).class("inline");
    let edit = |edit| sending(to_list, list::Action::Edit(edit));
    if is_selecting {
        line.push(link(t!("games-select-all")).on(sending(to_list, list::Action::SelectAll)));
        line.push(link(t!("common-done")).on(sending(to_list, list::Action::Selecting(false))));
    } else {
        if page.desk.can_add_game() {
            let add = sending(dispatch, Action::Dialog(dialog::Action::AddGameOnBoard));
            line.push(link(t!("games-add-this")).once().on(add));
        }
        if games.view.is_sorted() && games.has_own_order() {
            line.push(link(t!("games-keep-order")).once().on(edit(Edit::KeepOrder)));
        }
        line.push(link(t!("games-select")).on(sending(to_list, list::Action::Selecting(true))));
    }

    let tool = |icon, label| icon_button(icon, label).class("quiet").enabled(chosen > 0);
    let shift = |label, class, shift| {
        let can_shift = chosen > 0 && games.can_reorder();
        tool(Icon::ArrowUp, label).class(class).enabled(can_shift).on(edit(Edit::Shift(shift)))
    };
    let tools = [
        shift(t!("games-move-up"), "quiet", Shift::Up),
        shift(t!("games-move-down"), "quiet turned", Shift::Down),
        tool(Icon::Copy, t!("games-duplicate")).once().on(edit(Edit::Duplicate)),
        tool(Icon::Download, t!("games-export"))
            .once()
            .on(sending(to_list, list::Action::ExportChosen)),
        tool(Icon::Trash, t!("games-delete")).once().on(edit(Edit::Delete)),
    ];
    let label = if is_selecting { t!("games-tools-selected") } else { t!("games-tools-on-board") };
    html! {
        <div class="game-footer">
            {group("game-count", line)}
            <div class="game-tools" role="group" aria-label={label}>{for tools}</div>
        </div>
    }
}
