//! Keyboard shortcuts, which give way to whatever has the focus.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

const TAKES_EVERY_KEY: &str =
    "textarea, select, dialog, input:not([type=range], [type=checkbox], [type=radio])";
const TAKES_ARROWS: &str = "input[type=range], input[type=radio]";
const TAKES_SPACE: &str = "button, summary, input[type=checkbox], input[type=radio]";

/// Calls `handler` for each key pressed without Ctrl, Alt or Meta while the user is not typing.
/// It returns whether it used the key.
#[hook]
pub fn use_keys(handler: Callback<KeyboardEvent, bool>) {
    let latest = use_mut_ref(|| handler.clone());
    latest.replace(handler);
    use_memo((), move |()| {
        EventListener::new_with_options(
            &window(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let Some(event) =
                    event.dyn_ref::<KeyboardEvent>().filter(|event| is_shortcut(event))
                else {
                    return;
                };
                let handler = latest.borrow().clone();
                if handler.emit(event.clone()) {
                    event.prevent_default();
                }
            },
        )
    });
}

fn is_shortcut(event: &KeyboardEvent) -> bool {
    let target = event.target_dyn_into::<Element>();
    let within = |selector| {
        target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
    };
    let taken = match event.key().as_str() {
        " " | "Enter" => within(TAKES_SPACE),
        "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Home" | "End" => {
            within(TAKES_ARROWS)
        }
        _ => false,
    };
    let modified = event.ctrl_key() || event.alt_key() || event.meta_key();
    !(taken || modified || event.default_prevented() || within(TAKES_EVERY_KEY))
}
