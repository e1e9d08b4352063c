//! Keyboard shortcuts, which give way to whatever the user is typing in or has tabbed to.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::app::undo::Direction;

const TAKES_EVERY_KEY: &str =
    "textarea, select, dialog, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const TAKES_ARROWS: &str = "input[type=range], input[type=radio]";
const TAKES_SPACE: &str = "button, summary, input:is([type=checkbox], [type=radio], [type=file])";
/// A field whose text is the page's own state has `data-page-undo`, and shares the page's history.
const HAS_OWN_UNDO: &str = "dialog, :is(textarea, input:not([type=range], [type=checkbox], \
    [type=radio], [type=file])):not([data-page-undo])";

thread_local! {
    /// Whether the focus was left behind by a click, as opposed to moved by Tab.
    static IS_FOCUS_FROM_POINTER: Cell<bool> = const { Cell::new(false) };
}

/// Starts to follow how the focus moves.
pub fn start() {
    let on = |name: &'static str, handle: fn(&Event)| {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), name, options, handle).forget();
    };
    on("pointerdown", |_| IS_FOCUS_FROM_POINTER.set(true));
    on("keydown", |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Tab") {
            IS_FOCUS_FROM_POINTER.set(false);
        }
    });
}

/// Hands the keys back to the page from a control that was used with the pointer.
pub fn release_focus(control: &HtmlElement) {
    if IS_FOCUS_FROM_POINTER.get() {
        let _ = control.blur();
    }
}

fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event.target_dyn_into::<web_sys::Element>();
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

#[hook]
fn use_keydown(handler: Callback<KeyboardEvent, bool>) {
    let latest = use_mut_ref(|| handler.clone());
    latest.replace(handler);
    use_memo((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), "keydown", options, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            let handler = latest.borrow().clone();
            if !event.default_prevented() && handler.emit(event.clone()) {
                event.prevent_default();
            }
        })
    });
}

/// Calls `handler` for each key pressed without Ctrl, Alt or Meta while the user is not typing.
/// It returns whether it used the key.
#[hook]
pub fn use_keys(handler: Callback<KeyboardEvent, bool>) {
    use_keydown(Callback::from(move |event: KeyboardEvent| {
        let is_used = is_shortcut(&event) && handler.emit(event.clone());
        // Firefox presses a button when Space comes up, even if its going down was used.
        if is_used && event.key() == " " && is_within(&event, TAKES_SPACE) {
            release_focus(&event.target_unchecked_into());
        }
        is_used
    }));
}

pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    let is_taken = match event.key().as_str() {
        " " => is_within(event, TAKES_SPACE) && !IS_FOCUS_FROM_POINTER.get(),
        "Enter" => is_within(event, TAKES_SPACE) || is_within(event, "a"),
        "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Home" | "End" => {
            is_within(event, TAKES_ARROWS)
        }
        _ => false,
    };
    let is_modified = event.ctrl_key() || event.alt_key() || event.meta_key();
    !(is_taken || is_modified || is_within(event, TAKES_EVERY_KEY))
}

/// The key's name in lower case. Layouts without Latin letters have shortcuts in their usual places.
pub fn shortcut_key(event: &KeyboardEvent) -> String {
    let key = Some(event.key().to_lowercase()).filter(|key| key.is_ascii());
    key.unwrap_or_else(|| event.code().trim_start_matches("Key").to_lowercase())
}

/// Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y.
#[hook]
pub fn use_undo_keys(on_step: Callback<Direction>) {
    use_keydown(Callback::from(move |event: KeyboardEvent| {
        let letter = shortcut_key(&event);
        let direction = match (letter.as_str(), event.shift_key()) {
            ("z", false) => Direction::Undo,
            ("z", true) => Direction::Redo,
            ("y", false) if event.ctrl_key() => Direction::Redo,
            _ => return false,
        };
        let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        (is_command && !is_within(&event, HAS_OWN_UNDO)).then(|| on_step.emit(direction)).is_some()
    }));
}
