//! A modal dialog, open for as long as it is rendered.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, icon_button};
use crate::app::words::t;
use crate::ui::platform::navigation::use_back;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    use_back(true, props.on_close.clone());
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        dialog.as_ref().map(HtmlDialogElement::show_modal);
        // Closing, unlike removal, hands the focus back.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let (backdrop, on_close) = (node.clone(), props.on_close.clone());
    let onclick = move |event: MouseEvent| {
        // The second click of a double click on whatever opened it lands on the backdrop.
        if event.target_dyn_into() == backdrop.get() && event.detail() <= 1 {
            on_close.emit(());
        }
    };
    let (dialog, on_close) = (node.clone(), props.on_close.clone());
    let oncancel = move |event: Event| {
        // A file picker that is dismissed sends this event too, from inside the dialog.
        if event.target_dyn_into() == dialog.get() {
            on_close.emit(());
        }
    };
    html! {
        <dialog ref={node} aria-label={&props.title} {oncancel} {onclick}>
            <div class="dialog-head">
                <h2>{&props.title}</h2>
                {icon_button(Icon::Close, t!("common-close")).class("quiet").on(props.on_close.clone())}
            </div>
            <div class="dialog-body stack">{props.children.clone()}</div>
        </dialog>
    }
}
