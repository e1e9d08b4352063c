//! A list of games.

use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use super::Dispatch;
use crate::app::chess::desk::OpenCollection;
use crate::app::chess::files::collection::{Collection, Key, Shift};
use crate::app::chess::files::listing::{Row, View};
use crate::app::chess::page::list::{self, Edit};
use crate::app::chess::page::{Action, ChessPage, explorer};
use crate::app::words::{self, t};
use crate::ui::widgets::{Icon, ListLayout, Listbox, LongList, icon, paragraph};

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Collection,
    /// The games that have the position on the board, each of which opens there.
    Explorer,
}

impl List {
    fn open(self, game: Key) -> Action {
        match self {
            Self::Collection => Action::List(list::Action::OpenGame(game)),
            Self::Explorer => Action::Explorer(explorer::Action::OpenGame(game)),
        }
    }
}

pub fn rows(page: &ChessPage, open: &OpenCollection, list: List, dispatch: &Dispatch) -> Html {
    let (games, selection, can_drag) = match list {
        List::Collection => {
            (page.list.shown(), page.list.selection.clone(), page.list.can_reorder())
        }
        List::Explorer => (&page.explorer.findings.games, None, false),
    };
    if games.is_empty() {
        return Html::default();
    }
    let (collection, places) = (open.games.clone(), open.places.clone());
    let contents = Contents { collection, games: games.clone(), places, selection };
    // The list starts again at its top when this changes.
    let View { query, sort, is_reversed, is_by_position } = &page.list.view;
    let view = format!("{} {} {is_reversed} {is_by_position} {query}", open.serial, *sort as u8);
    html! { <Rows {contents} {list} {view} on_board={page.desk.key_in(open)} {can_drag} {dispatch} /> }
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
    view: String,
    on_board: Option<Key>,
    can_drag: bool,
    dispatch: Dispatch,
}

#[component]
fn Rows(props: &RowsProps) -> Html {
    let dragged = use_state(|| None);
    let RowsProps { contents, list, on_board, dispatch, .. } = props;
    let (list, games) = (*list, contents.games.clone());
    let current = games.iter().position(|&game| Some(game) == *on_board);
    let (own, send) = (props.clone(), dispatch.clone());
    let listbox = Listbox {
        current_id: on_board.map(|game| row_id(list, game)),
        is_multiple: contents.selection.is_some(),
        on_go: Callback::from(move |row: usize| {
            if let Some(&game) = games.get(row) {
                send.emit(list.open(game));
            }
        }),
        on_key: Callback::from(move |event| takes_key(&event, &own)),
    };
    let own = props.clone();
    let row = Callback::from(move |place| row(&own, place, &dragged));
    let label = match list {
        List::Collection => t!("games-list"),
        List::Explorer => t!("games-list-with-position"),
    };
    html! {
        <LongList key={props.view.clone()} layout={ListLayout::Scroller} count={contents.games.len()}
            {row} {label} {current} {listbox} class="game-rows" />
    }
}

/// Says whether it was a key of this list's own.
fn takes_key(event: &KeyboardEvent, props: &RowsProps) -> bool {
    let is_shifting = event.alt_key() && props.list == List::Collection;
    let action = match event.key().as_str() {
        "ArrowUp" if is_shifting => Some(list::Action::Edit(Edit::Shift(Shift::Up))),
        "ArrowDown" if is_shifting => Some(list::Action::Edit(Edit::Shift(Shift::Down))),
        " " if props.contents.selection.is_some() => {
            props.on_board.map(|game| list::Action::Select { game, extends: event.shift_key() })
        }
        _ => return false,
    };
    if let Some(action) = action {
        props.dispatch.emit(Action::List(action));
    }
    true
}

fn row_id(list: List, game: Key) -> String {
    format!("game-{}-{game}", list as u8)
}

/// The game that is being dragged, and the one that it is over.
type Dragged = UseStateHandle<Option<(Key, Key)>>;

fn row(props: &RowsProps, place: usize, dragged: &Dragged) -> Html {
    let RowsProps { contents, list, on_board, can_drag, dispatch, .. } = props;
    let Contents { collection, games, places, selection } = contents;
    let Some(&game) = games.get(place) else { return Html::default() };
    let (list, is_selecting) = (*list, selection.is_some());
    let Row { title, result, details, tooltip } = Row::new(collection, game);
    let is_on_board = *on_board == Some(game);
    let is_selected = selection.as_ref().map_or(is_on_board, |it| it.contains(&game));
    let onclick = dispatch.reform(move |event: MouseEvent| {
        let has_modifier = event.ctrl_key() || event.meta_key() || event.shift_key();
        match list == List::Collection && (is_selecting || has_modifier) {
            true => Action::List(list::Action::Select { game, extends: event.shift_key() }),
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
        send.emit(Action::List(list::Action::Edit(Edit::Drag { game: moved, target: game })));
    };
    let state = dragged.clone();
    let ondragend = move |_| state.set(None);
    let number = |game: Key| places.get(game as usize).copied().unwrap_or_default();
    let landing =
        dragged.filter(|&(moved, over)| over == game && moved != game).map(|(moved, _)| {
            if number(moved) < number(game) { "lands-below" } else { "lands-above" }
        });

    html! {
        <li key={game} id={row_id(list, game)} role="option" title={tooltip}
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
                {paragraph("mark faulty", t!("files-mark-faulty"))}
            } else if collection.is_edited(game) {
                {paragraph("mark", t!("games-mark-edited"))}
            }
            {paragraph("details", details)}
            {paragraph("result", result)}
        </li>
    }
}
