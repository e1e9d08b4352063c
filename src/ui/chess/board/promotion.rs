//! The choice of a promotion, laid over the pawn's file.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::piece_image;
use crate::app::chess::board::{Gesture, cell};
use crate::app::chess::letters;
use crate::app::chess::wording::role_name;
use crate::app::words::t;
use crate::chess::{Color, Piece, Role, Square};

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    pub square: Square,
    pub flipped: bool,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn Chooser(props: &ChooserProps) -> Html {
    let group = use_node_ref();
    let opened = group.clone();
    use_effect_with((), move |()| {
        focus(opened.cast::<Element>().and_then(|it| it.first_element_child()))
    });

    // The tap that opens the chooser ends in a click on whatever has appeared under the finger.
    let was_pressed = use_mut_ref(|| false);
    let pressed = was_pressed.clone();
    let onpointerdown = move |_| *pressed.borrow_mut() = true;

    let on_gesture = props.on_gesture.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let button = event.target_unchecked_into::<Element>();
        match event.key().as_str() {
            "Escape" => on_gesture.emit(Gesture::Cancel),
            "ArrowDown" | "ArrowRight" => focus(button.next_element_sibling()),
            "ArrowUp" | "ArrowLeft" => focus(button.previous_element_sibling()),
            key => {
                let role = key.parse().ok().and_then(letters::promotion);
                let is_plain = !event.ctrl_key() && !event.meta_key();
                let Some(role) = role.filter(|_| is_plain) else {
                    return;
                };
                on_gesture.emit(Gesture::Promote(role));
            }
        }
        event.prevent_default();
    };

    let color = if props.square.rank() == 0 { Color::Black } else { Color::White };
    let choice = |role: Role| {
        let (on_gesture, was_pressed) = (props.on_gesture.clone(), was_pressed.clone());
        let onclick = move |event: MouseEvent| {
            if event.detail() == 0 || *was_pressed.borrow() {
                on_gesture.emit(Gesture::Promote(role));
            }
        };
        let letter = role.letter().to_ascii_lowercase().to_string();
        html! {
            <button type="button" data-promote={letter} aria-label={role_name(role)} {onclick}>
                { piece_image(Piece::new(color, role)) }
            </button>
        }
    };
    let (column, row) = cell(props.square, props.flipped);
    html! {
        <div class="promotion">
            <div
                class={classes!("choices", (row != 0).then_some("rising"))}
                data-column={column.to_string()}
                role="group"
                aria-label={t!("board-promote-to")}
                ref={group}
                {onpointerdown}
                {onkeydown}
            >
                { for Role::PROMOTIONS.map(choice) }
            </div>
        </div>
    }
}

fn focus(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}
