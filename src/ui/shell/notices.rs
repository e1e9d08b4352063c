//! The stack of notices over the page.

use gloo::utils::document;
use yew::prelude::*;

use crate::app::model::Notice;
use crate::app::words::t;
use crate::ui::platform::notices::{dismiss, use_notices};
use crate::ui::widgets::{Icon, button, icon_button};

#[component]
pub fn Notices() -> Html {
    let shown = use_notices();
    let shown = shown.iter().map(|shown| {
        let (Notice { text, is_warning, button: action }, number) = (&shown.notice, shown.number);
        let dismiss = move || dismiss(number);
        let action = action
            .as_ref()
            .map(|(label, action)| button(*label).once().on(action.reform(move |()| dismiss())));
        html! {
            <div key={number} class={classes!("notice", is_warning.then_some("warning"))}>
                <p>{text}</p>
                <div>{action}{icon_button(Icon::Close, t!("shell-dismiss")).once().run(dismiss)}</div>
            </div>
        }
    });
    let list = html! { <div class="notices" role="status" data-testid="notices">{for shown}</div> };
    // The offer of a new release is there too, so neither covers the other.
    match document().get_element_by_id("notice-stack") {
        Some(stack) => create_portal(list, stack),
        None => list,
    }
}
