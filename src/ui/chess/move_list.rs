//! The tree of moves. Only the pages near the one in view are drawn.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use crate::app::chess::move_list::{self, Page, Row};
use crate::chess::Color;
use crate::chess::game::{Game, NodeId};

/// Deeper variations are indented no further.
const MAX_INDENT: usize = 4;

#[derive(Properties, PartialEq)]
pub struct MoveListProps {
    pub game: Rc<Game>,
    pub cursor: NodeId,
    pub on_visit: Callback<NodeId>,
    /// A move was pressed with the right button, or held.
    pub on_menu: Callback<NodeId>,
    /// What follows the last move.
    pub children: Html,
}

#[component]
pub fn MoveList(props: &MoveListProps) -> Html {
    let pages = use_memo(props.game.clone(), |game| move_list::pages(game));
    let current_page = move_list::page_of(&pages, props.cursor);
    let scrolled_to = use_state_eq(|| 0);
    let list = use_node_ref();

    let shown = list.clone();
    use_effect_with((props.cursor, props.game.clone()), move |_| {
        shown.cast().and_then(|list| reveal_current(&list));
    });
    // The list shrinks when the drawer or the analysis opens.
    use_effect_with(list.clone(), |list| {
        let (list, element) = (list.clone(), list.cast::<Element>());
        let on_resize = Closure::<dyn Fn()>::new(move || {
            list.cast().and_then(|list| reveal_current(&list));
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let (Some(observer), Some(element)) = (&observer, element) {
            observer.observe(&element);
        }
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(on_resize);
        }
    });
    let onscroll = {
        let scrolled_to = scrolled_to.setter();
        move |event: Event| scrolled_to.set(page_in_view(&event.target_unchecked_into()))
    };

    let page = |(index, rows): (usize, &Page)| {
        let is_near = index.abs_diff(*scrolled_to) <= 1 || index.abs_diff(current_page) <= 1;
        html! {
            <div class="moves-page">
                if is_near {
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
        <div class="moves" data-testid="chess-moves" role="group" aria-label="Moves" tabindex="0" ref={list} {onscroll}>
            { for pages.iter().enumerate().map(page) }
            { props.children.clone() }
        </div>
    }
}

fn page_in_view(list: &HtmlElement) -> usize {
    let pages = std::iter::successors(list.first_element_child(), Element::next_element_sibling);
    let top = list.scroll_top();
    let above = pages.take_while(|page| page.unchecked_ref::<HtmlElement>().offset_top() <= top);
    above.count().saturating_sub(1)
}

/// Scrolls the list alone: `scrollIntoView` would also move the board off a phone's screen.
fn reveal_current(list: &HtmlElement) -> Option<()> {
    let current = list.query_selector("[aria-current]").ok()?;
    let middle = current.map_or(0, |current| {
        let current = current.unchecked_into::<HtmlElement>();
        current.offset_top() + current.offset_height() / 2
    });
    let (top, height) = (list.scroll_top(), list.client_height());
    let margin = height / 4;
    if !(top + margin..top + height - margin).contains(&middle) {
        list.set_scroll_top(middle - height / 2);
    }
    Some(())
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
    let half = |node: Option<NodeId>, absent: &'static str| match node {
        Some(node) => move_button(props, node, None),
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
    let mut is_interrupted = true;
    for &node in moves {
        let notes = props.game.annotations(node);
        let is_numbered = is_interrupted || props.game.move_number(node).1 == Color::White;
        parts.extend(notes.comments_before.iter().map(comment));
        parts.push(move_button(
            props,
            node,
            is_numbered.then(|| move_list::number(&props.game, node)),
        ));
        parts.extend(notes.comments.iter().map(comment));
        is_interrupted = !notes.comments.is_empty();
    }
    parts
}

fn move_button(props: &RowsProps, node: NodeId, number: Option<String>) -> Html {
    let notes = props.game.annotations(node);
    let judgement = notes.nags.iter().find(|nag| nag.judges_move());
    let mut text = number.unwrap_or_default();
    text.extend(props.game.san(node).map(|san| san.to_string()));
    for nag in &notes.nags {
        text += if nag.judges_move() { "" } else { " " };
        text += &nag.to_string();
    }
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
