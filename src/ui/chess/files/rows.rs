//! A list of games, of which only the rows in view are drawn.

use std::collections::BTreeSet;
use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::Dispatch;
use crate::app::chess::files::collection::{Collection, Key, Shift};
use crate::app::chess::files::listing::{Row, View};
use crate::app::chess::files::{Action, Edit, Files, scrolling};
use crate::app::words::{self, t};
use crate::ui::widgets::{Icon, icon, paragraph};

/// As in the style sheet.
const ROW_HEIGHT: usize = 44;
const ROWS_A_PAGE: isize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Collection,
    /// The games that have the position on the board, each of which opens there.
    Explorer,
}

impl List {
    fn open(self, game: Key) -> Action {
        match self {
            Self::Collection => Action::OpenGame(game),
            Self::Explorer => Action::OpenGameHere(game),
        }
    }
}

pub fn rows(files: &Files, collection: &Rc<Collection>, list: List, dispatch: &Dispatch) -> Html {
    let (games, selection, can_drag) = match list {
        List::Collection => {
            (files.listing.shown.clone(), files.listing.selection.clone(), files.can_reorder())
        }
        List::Explorer => (files.explorer.games.clone(), None, false),
    };
    let (collection, places) = (collection.clone(), files.listing.places.clone());
    let contents = Contents { collection, games, places, selection };
    let view = (files.id(), files.listing.view.clone());
    html! { <Rows {contents} {list} {view} on_board={files.key_on_board()} {can_drag} {dispatch} /> }
}

#[derive(Clone)]
struct Contents {
    collection: Rc<Collection>,
    games: Rc<Vec<Key>>,
    places: Rc<Vec<u32>>,
    selection: Option<Rc<BTreeSet<Key>>>,
}

/// These are large, and are replaced whenever they change.
impl PartialEq for Contents {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.collection, &other.collection)
            && Rc::ptr_eq(&self.games, &other.games)
            && self.selection == other.selection
    }
}

#[derive(Clone, PartialEq, Properties)]
struct RowsProps {
    contents: Contents,
    list: List,
    /// The list starts again at the top when this changes.
    view: (Option<u32>, View),
    on_board: Option<Key>,
    can_drag: bool,
    dispatch: Dispatch,
}

#[component]
fn Rows(props: &RowsProps) -> Html {
    let (node, redraw, dragged) = (use_node_ref(), use_force_update(), use_state(|| None));
    let RowsProps { contents, list, on_board, .. } = props;
    let games = &contents.games;

    let (scrolled, height) =
        node.cast::<HtmlElement>().map_or((0, 0), |it| (it.scroll_top(), it.client_height()));
    let window =
        scrolling::window(games.len(), ROW_HEIGHT, scrolled.max(0) as usize, height as usize);
    let (element, pixels, again) = (node.clone(), (window.height, window.offset), redraw.clone());
    use_effect(move || {
        let Some(element) = element.cast::<HtmlElement>() else { return };
        for (name, pixels) in [("--height", pixels.0), ("--offset", pixels.1)] {
            let _ = element.style().set_property(name, &format!("{pixels}px"));
        }
        if element.client_height() != height {
            again.force_update();
        }
    });
    let (element, count) = (node.clone(), games.len());
    use_effect_with(props.view.clone(), move |_| reveal(&element, 0, count));
    let current = games.iter().position(|&game| Some(game) == *on_board);
    let element = node.clone();
    use_effect_with((current, *on_board), move |(row, _)| {
        row.iter().for_each(|&row| reveal(&element, row, count));
    });

    let own = props.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(actions) = actions_for_key(&event, &own, current) {
            event.prevent_default();
            actions.into_iter().for_each(|action| own.dispatch.emit(action));
        }
    };
    let active =
        current.filter(|row| window.rows.contains(row)).map(|row| row_id(*list, games[row]));
    let label =
        if *list == List::Collection { t!("games-list") } else { t!("games-list-with-position") };
    html! {
        <div ref={node} class="game-rows" role="listbox" tabindex="0" aria-label={label}
            aria-activedescendant={active} hidden={games.is_empty()} {onkeydown}
            aria-multiselectable={contents.selection.is_some().then_some("true")}
            onscroll={move |_| redraw.force_update()}>
            <div>{for window.rows.map(|place| row(props, place, &dragged))}</div>
        </div>
    }
}

fn actions_for_key(
    event: &KeyboardEvent,
    RowsProps { contents, list, on_board, .. }: &RowsProps,
    current: Option<usize>,
) -> Option<Option<Action>> {
    let is_editable = *list == List::Collection;
    let step = match event.key().as_str() {
        "ArrowUp" if event.alt_key() && is_editable => {
            return Some(Some(Action::Edit(Edit::Shift(Shift::Up))));
        }
        "ArrowDown" if event.alt_key() && is_editable => {
            return Some(Some(Action::Edit(Edit::Shift(Shift::Down))));
        }
        " " if contents.selection.is_some() => {
            return Some(on_board.map(|game| Action::Select { game, extends: event.shift_key() }));
        }
        "ArrowDown" => 1,
        "ArrowUp" => -1,
        "PageDown" => ROWS_A_PAGE,
        "PageUp" => -ROWS_A_PAGE,
        _ => return None,
    };
    let last = contents.games.len().saturating_sub(1);
    let row = current.map_or(0, |row| row.saturating_add_signed(step).min(last));
    Some(contents.games.get(row).filter(|_| Some(row) != current).map(|&game| list.open(game)))
}

/// Scrolls no further than it takes to show a row.
fn reveal(list: &NodeRef, row: usize, rows: usize) {
    let Some(list) = list.cast::<HtmlElement>() else { return };
    let (scrolled, view) = (list.scroll_top().max(0) as usize, list.client_height() as usize);
    list.set_scroll_top(scrolling::scroll_to(row, rows, ROW_HEIGHT, scrolled, view) as i32);
}

fn row_id(list: List, game: Key) -> String {
    format!("game-{}-{game}", list as u8)
}

/// The game that is being dragged, and the one that it is over.
type Dragged = UseStateHandle<Option<(Key, Key)>>;

fn row(props: &RowsProps, place: usize, dragged: &Dragged) -> Html {
    let RowsProps { contents, list, on_board, can_drag, dispatch, .. } = props;
    let Contents { collection, games, places, selection } = contents;
    let (game, list, is_selecting) = (games[place], *list, selection.is_some());
    let Row { title, result, details, tooltip } = Row::new(collection, game);
    let is_on_board = *on_board == Some(game);
    let is_selected = selection.as_ref().map_or(is_on_board, |it| it.contains(&game));
    let onclick = dispatch.reform(move |event: MouseEvent| {
        let has_modifier = event.ctrl_key() || event.meta_key() || event.shift_key();
        match list == List::Collection && (is_selecting || has_modifier) {
            true => Action::Select { game, extends: event.shift_key() },
            false => list.open(game),
        }
    });

    let state = dragged.clone();
    let ondragstart = move |event: DragEvent| {
        // Firefox starts no drag that carries nothing.
        event.data_transfer().map(|data| data.set_data("application/x-cubemate-game", ""));
        state.set(Some((game, game)));
    };
    let state = dragged.clone();
    let ondragover = move |event: DragEvent| {
        let Some((moved, over)) = *state else { return };
        event.prevent_default();
        if over != game {
            state.set(Some((moved, game)));
        }
    };
    let (state, send) = (dragged.clone(), dispatch.clone());
    let ondrop = move |event: DragEvent| {
        let Some((moved, _)) = *state else { return };
        event.prevent_default();
        state.set(None);
        send.emit(Action::Edit(Edit::Drag { game: moved, target: game }));
    };
    let state = dragged.clone();
    let ondragend = move |_| state.set(None);
    let number = |game: Key| places.get(game as usize).copied().unwrap_or_default();
    let landing =
        dragged.filter(|&(moved, over)| over == game && moved != game).map(|(moved, _)| {
            if number(moved) < number(game) { "lands-below" } else { "lands-above" }
        });

    html! {
        <div key={game} id={row_id(list, game)} role="option" title={tooltip}
            class={classes!(is_on_board.then_some("on-board"), landing)}
            aria-selected={is_selected.to_string()} aria-posinset={(place + 1).to_string()}
            aria-setsize={games.len().to_string()} draggable={can_drag.to_string()}
            {onclick} {ondragstart} {ondragover} {ondrop} {ondragend}>
            if is_selecting {
                <p class="number tick">{icon(Icon::Check)}</p>
            } else {
                {paragraph("number", words::number(u64::from(number(game)) + 1))}
            }
            {paragraph("players", title)}
            if collection.is_faulty(game) {
                {paragraph("mark faulty", t!("games-mark-faulty"))}
            } else if collection.is_edited(game) {
                {paragraph("mark", t!("games-mark-edited"))}
            }
            {paragraph("details", details)}
            {paragraph("result", result)}
        </div>
    }
}
