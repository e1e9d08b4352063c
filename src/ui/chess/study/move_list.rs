//! The tree of moves. Of a long game, only the pages in view are drawn.

use std::ops::Range;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use crate::app::chess::study::move_list::{self, Page, Row};
use crate::app::words::t;
use crate::chess::game::{Game, NodeId};
use crate::ui::chess::letters::use_letters;

/// Deeper variations are indented no further.
const MAX_INDENT: usize = 4;
/// A game of up to so many pages is drawn whole, for screen readers and the browser's search.
const DRAWN_WHOLE: usize = 8;
/// How far beyond the edges of the list pages are drawn.
const MARGIN_PX: i32 = 100;

#[derive(Properties, PartialEq)]
pub struct MoveListProps {
    pub game: Rc<Game>,
    pub cursor: NodeId,
    /// Shows only the way to the cursor.
    pub hides_coming: bool,
    pub on_visit: Callback<NodeId>,
    /// A move was pressed with the right button, or held.
    pub on_menu: Callback<NodeId>,
    /// What follows the last move.
    pub children: Html,
}

#[component]
pub fn MoveList(props: &MoveListProps) -> Html {
    let last = props.hides_coming.then_some(props.cursor);
    // A review's remarks name moves too.
    let inputs = (props.game.clone(), last, use_letters());
    let pages = use_memo(inputs, |(game, last, _)| move_list::pages(game, *last));
    let current_page = move_list::page_of(&pages, props.cursor);
    let in_view = use_state_eq(|| 0..1);
    let list = use_node_ref();

    let set_in_view = in_view.setter();
    let measure = use_callback(list.clone(), move |follow_cursor: bool, list| {
        let Some(list) = list.cast::<HtmlElement>() else { return };
        if follow_cursor {
            reveal_current(&list);
        }
        set_in_view.set(pages_in_view(&list));
    });
    let follow = measure.clone();
    use_effect_with((props.cursor, props.game.clone(), last), move |_| follow.emit(true));
    // The list shrinks when the drawer or the analysis opens.
    let follow = measure.clone();
    use_effect_with(list.clone(), |list| {
        let on_resize = Closure::<dyn Fn()>::new(move || follow.emit(true));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let (Some(observer), Some(list)) = (&observer, list.cast::<Element>()) {
            observer.observe(&list);
        }
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(on_resize);
        }
    });
    let onscroll = measure.reform(|_| false);

    let page = |(index, rows): (usize, &Page)| {
        let is_drawn =
            pages.len() <= DRAWN_WHOLE || index == current_page || in_view.contains(&index);
        html! {
            <div class="moves-page">
                if is_drawn {
                    <Rows
                        game={props.game.clone()}
                        rows={rows.clone()}
                        cursor={(index == current_page).then_some(props.cursor)}
                        on_visit={&props.on_visit}
                        on_menu={&props.on_menu}
                    />
                }
            </div>
        }
    };
    html! {
        <div class="moves" data-testid="chess-moves" role="group" aria-label={t!("board-moves")} tabindex="0" ref={list} {onscroll}>
            { for pages.iter().enumerate().map(page) }
            { props.children.clone() }
        </div>
    }
}

fn pages_in_view(list: &HtmlElement) -> Range<usize> {
    let pages = list.child_nodes();
    let indices: Vec<u32> = (0..pages.length()).collect();
    let top_of = |index| pages.get(index)?.dyn_ref().map(HtmlElement::offset_top);
    let starting_above =
        |y| indices.partition_point(|&index| top_of(index).is_some_and(|top| top <= y));
    let top = list.scroll_top();
    let first = starting_above(top - MARGIN_PX).saturating_sub(1);
    first..starting_above(top + list.client_height() + MARGIN_PX)
}

/// Brings the move on show into view with its comment, or with as much of that as fits.
///
/// It scrolls the list alone: `scrollIntoView` would also scroll the page.
fn reveal_current(list: &HtmlElement) {
    let find = |selector| list.query_selector(selector).ok().flatten();
    let Some(current) = find("[aria-current]") else { return list.set_scroll_top(0) };
    let comment = find(".pair:has(> [aria-current]) + .comment, [aria-current] + .comment");
    let origin = list.get_bounding_client_rect().top() as i32 - list.scroll_top();
    let start = current.get_bounding_client_rect().top() as i32 - origin;
    let end = comment.unwrap_or(current).get_bounding_client_rect().bottom() as i32 - origin;
    let (top, height) = (list.scroll_top(), list.client_height());
    let spare = (height - (end - start)).max(0);
    if start < top + spare / 4 || end > top + height - spare / 4 {
        list.set_scroll_top(start - spare / 2);
    }
}

#[derive(Properties, PartialEq)]
struct RowsProps {
    game: Rc<Game>,
    rows: Page,
    cursor: Option<NodeId>,
    on_visit: Callback<NodeId>,
    on_menu: Callback<NodeId>,
}

#[component]
fn Rows(props: &RowsProps) -> Html {
    use_letters();
    let half = |node: Option<NodeId>, absent: &'static str| match node {
        Some(node) => move_button(props, node, move_list::annotated_move(&props.game, node)),
        None => html! { <span class="absent">{ absent }</span> },
    };
    let row = |row: &Row| match row {
        &Row::Pair { number, white, black } => html! {
            <div class="pair">
                <span class="number">{ number }</span>{ half(white, "…") }{ half(black, "") }
            </div>
        },
        Row::Comment(text) => html! { <p class="comment">{ text }</p> },
        Row::Variation { depth, opens, moves } => html! {
            <div class={classes!("variation", opens.then_some("opens"))} data-depth={MAX_INDENT.min(*depth).to_string()}>
                { for running_text(props, moves) }
            </div>
        },
    };
    props.rows.iter().map(row).collect()
}

fn running_text(props: &RowsProps, moves: &[NodeId]) -> Vec<Html> {
    let comment = |text: &String| html! { <span class="comment">{ text }</span> };
    let mut parts = Vec::new();
    for (node, text) in move_list::numbered(&props.game, moves) {
        parts.extend(move_list::comments_before(&props.game, node).iter().map(comment));
        parts.push(move_button(props, node, text));
        parts.extend(move_list::comments_after(&props.game, node).iter().map(comment));
    }
    parts
}

fn move_button(props: &RowsProps, node: NodeId, text: String) -> Html {
    let notes = props.game.annotations(node);
    let judgement = notes.nags.iter().find(|nag| nag.judges_move());
    let oncontextmenu = props.on_menu.reform(move |event: MouseEvent| {
        event.prevent_default();
        node
    });
    html! {
        <button
            type="button"
            class="move"
            tabindex="-1"
            aria-current={(props.cursor == Some(node)).then_some("step")}
            data-nag={judgement.map(|nag| nag.0.to_string())}
            data-eval={notes.eval.map(|eval| eval.score.to_string())}
            onclick={props.on_visit.reform(move |_| node)}
            {oncontextmenu}
        >
            { text }
        </button>
    }
}
