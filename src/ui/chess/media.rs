//! Following a media query, where it decides what is drawn and not just how.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::ui::platform::browser;

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let matches = use_state_eq(|| browser::matches_media(query));
    let setter = matches.setter();
    use_effect_with(query, move |&query| {
        let list = window().match_media(query).ok().flatten();
        let update = move |_: &Event| setter.set(browser::matches_media(query));
        let listener = list.map(|list| EventListener::new(&list, "change", update));
        move || drop(listener)
    });
    *matches
}

/// Whether the page is being printed. Browsers differ in which of the two signs comes in time.
#[hook]
pub fn use_printing() -> bool {
    let is_printing = use_state_eq(|| false);
    let setter = is_printing.setter();
    use_effect_with((), move |()| {
        let listeners = [("beforeprint", true), ("afterprint", false)].map(|(name, value)| {
            let setter = setter.clone();
            EventListener::new(&window(), name, move |_| setter.set(value))
        });
        move || drop(listeners)
    });
    use_media("print") || *is_printing
}
