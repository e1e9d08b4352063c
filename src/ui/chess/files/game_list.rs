//! The games of the open file. Only the rows in view are drawn.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::import::FileProps;
use super::{GameFile, reading};
use crate::app::chess::files::catalog::COLUMNS;
use crate::app::chess::files::listing::{self, Order};
use crate::app::chess::files::shelf::OpenFile;
use crate::text::{counted, grouped};
use crate::ui::notices;
use crate::ui::widgets::{Icon, group, icon_button, paragraph, select, text_of};

/// As in the style sheet.
const ROW_HEIGHT: usize = 44;

#[component]
pub fn GameList(FileProps { file }: &FileProps) -> Html {
    let (list, redraw) = (use_node_ref(), use_force_update());
    let open = file.state.shelf.current().cloned();
    let (order, query) = (file.desk.order.get(), file.desk.query.borrow().clone());
    let sorted = use_memo((file.id(), order), |_| {
        open.as_ref().map_or_else(Vec::new, |open| listing::sorted(open, order))
    });
    let view = (file.id(), order, query.clone());
    let games = use_memo(view.clone(), |_| {
        open.as_ref().map_or_else(Vec::new, |open| listing::matching(open, &sorted, &query))
    });
    let on_board = file.origin.filter(|origin| Some(origin.file) == file.id()).map(|o| o.game);

    let element = list.cast::<HtmlElement>();
    let (scrolled, height) =
        element.map_or((0, 0), |list| (list.scroll_top(), list.client_height()));
    let window =
        listing::window(games.len(), ROW_HEIGHT, scrolled.max(0) as usize, height as usize);
    let (node, height, offset) = (list.clone(), window.height, window.offset);
    use_effect(move || {
        if let Some(list) = node.cast::<HtmlElement>() {
            for (name, pixels) in [("--height", height), ("--offset", offset)] {
                let _ = list.style().set_property(name, &format!("{pixels}px"));
            }
        }
    });
    // A new search or order starts at the top; coming back to the tab finds the open game.
    let is_mounted = use_mut_ref(|| false);
    let (node, own, again) = (list.clone(), games.clone(), redraw.clone());
    use_effect_with(view, move |_| {
        let row = own.iter().position(|&game| Some(game) == on_board && !*is_mounted.borrow());
        is_mounted.replace(true);
        reveal(&node, row.unwrap_or(0), own.len());
        again.force_update();
    });
    let Some(open) = open else { return Html::default() };

    let (node, own, desk, shown) = (list.clone(), games.clone(), file.desk.clone(), open.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowDown" => 1,
            "ArrowUp" => -1,
            "PageDown" => 10,
            "PageUp" => -10,
            _ => return,
        };
        event.prevent_default();
        let current = own.iter().position(|&game| Some(game) == on_board);
        let row = current.map_or(0, |row| row.saturating_add_signed(step).min(own.len() - 1));
        if let Some(&game) = own.get(row).filter(|_| Some(row) != current) {
            reveal(&node, row, own.len());
            desk.open_game(&shown, game);
        }
    };
    let in_view = &games[window.rows.clone()];
    let active = on_board.filter(|game| in_view.contains(game)).map(|game| format!("game-{game}"));
    let rows = window.rows.map(|place| row(file, &open, &games, place, on_board));
    let again = redraw.clone();
    let rows = html! {
        <div ref={list} class="game-rows" role="listbox" tabindex="0" aria-label="Games"
            aria-activedescendant={active} hidden={games.is_empty()} {onkeydown}
            onscroll={move |_| again.force_update()}>
            <div>{for rows}</div>
        </div>
    };
    let nothing = games.is_empty().then(|| paragraph("muted no-games", "No game matches."));
    let (search, footer) = (search(file, query, redraw), footer(file, &open, games.len()));
    group(
        "game-list",
        [search, rows, nothing.unwrap_or_default(), file.remarks(), file.work(), footer],
    )
}

/// Scrolls no further than it takes to show a row.
fn reveal(list: &NodeRef, row: usize, rows: usize) {
    let Some(list) = list.cast::<HtmlElement>() else { return };
    let view = list.client_height() as usize;
    let scrolled =
        listing::scroll_to(row, rows, ROW_HEIGHT, list.scroll_top().max(0) as usize, view);
    list.set_scroll_top(scrolled as i32);
}

fn row(
    file: &GameFile,
    open: &Rc<OpenFile>,
    games: &[usize],
    place: usize,
    on_board: Option<usize>,
) -> Html {
    let game = games[place];
    let (players, details) = listing::summary(open, game);
    let (desk, shown) = (file.desk.clone(), open.clone());
    let cells = [
        paragraph("number", grouped(game as u64 + 1)),
        paragraph("players", players),
        paragraph("result", open.label(game, listing::RESULT)),
        paragraph("details", details),
        paragraph("edited", if open.edit(game).is_some() { "edited" } else { "" }),
    ];
    html! {
        <div key={game} id={format!("game-{game}")} role="option"
            aria-selected={(on_board == Some(game)).to_string()}
            aria-posinset={(place + 1).to_string()} aria-setsize={games.len().to_string()}
            onclick={move |_| desk.open_game(&shown, game)}>
            {for cells}
        </div>
    }
}

fn search(file: &GameFile, query: String, redraw: UseForceUpdateHandle) -> Html {
    let (desk, again) = (file.desk.clone(), redraw.clone());
    let oninput = move |event: InputEvent| {
        desk.query.replace(text_of(&event));
        again.force_update();
    };
    let (desk, order) = (file.desk.clone(), file.desk.order.get());
    let sort = Callback::from(move |order| {
        desk.order.set(order);
        redraw.force_update();
    });
    let orders = [&["File order"], &COLUMNS[..]].concat();
    let by_column = sort.reform(move |at: usize| Order { column: at.checked_sub(1), ..order });
    let turn_round = sort.reform(move |()| Order { descending: !order.descending, ..order });
    group(
        "game-search",
        [
            html! {
                <input type="search" aria-label="Search games" placeholder="Search players, events…"
                    value={query} {oninput} />
            },
            select("Sort by", &orders, order.column.map_or(0, |column| column + 1), by_column),
            icon_button(Icon::ArrowUp, "Reverse the order")
                .pressed(order.descending)
                .on(turn_round),
        ],
    )
}

fn footer(file: &GameFile, open: &OpenFile, matches: usize) -> Html {
    let mut count = counted(open.catalog.len(), "game");
    if matches < open.catalog.len() {
        count = format!("{} of {count}", grouped(matches as u64));
    }
    let names: Vec<_> = file.state.shelf.files().iter().map(|file| file.name.as_str()).collect();
    let desk = file.desk.clone();
    let name = match names[..] {
        [only] => paragraph("file-name", only.to_owned()),
        _ => {
            let show = move |place| desk.update_shelf(|shelf| shelf.show(place));
            select("File", &names, 0, Callback::from(show))
        }
    };
    let close = file.action(|desk| {
        let Some(open) = desk.state().shelf.current().cloned() else { return };
        desk.update_shelf(|shelf| shelf.close(open.id));
        desk.report(None, Vec::new());
        let (desk, text) = (desk.clone(), format!("Closed {}.", open.name));
        let reopen = move |()| desk.update_shelf(|shelf| shelf.open(OpenFile::clone(&open)));
        notices::offer(text, "Undo", Callback::from(reopen));
    });
    group(
        "game-footer",
        [
            name,
            html! { <p class="muted" role="status" data-testid="game-count">{count}</p> },
            icon_button(Icon::Download, "Save all games")
                .class("quiet")
                .on(file.action(reading::export)),
            icon_button(Icon::Close, "Close file").class("quiet").on(close),
        ],
    )
}
