//! Short messages at the foot of the window, and words for screen readers.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

use crate::ui::platform::subscribers::{Subscribers, use_subscription};
use crate::ui::widgets::{Icon, button, icon_button};

#[derive(Clone)]
struct Notice {
    text: AttrValue,
    action: Option<(&'static str, Callback<()>)>,
    /// A warning stays until it is dismissed; anything else fades, or gives way to the next.
    is_warning: bool,
}

thread_local! {
    static NOTICES: RefCell<Vec<Notice>> = RefCell::default();
    static FADE: RefCell<Option<Timeout>> = RefCell::default();
    static CHANGES: Subscribers = Subscribers::default();
}

pub fn notify(text: impl Into<AttrValue>) {
    show(Notice { text: text.into(), action: None, is_warning: false });
}

/// A notice with a button, such as Undo.
pub fn offer(text: impl Into<AttrValue>, label: &'static str, action: Callback<()>) {
    show(Notice { text: text.into(), action: Some((label, action)), is_warning: false });
}

pub fn warn(text: impl Into<AttrValue>) {
    show(Notice { text: text.into(), action: None, is_warning: true });
}

/// Says `text` to screen readers only.
pub fn announce(text: &str) {
    if let Some(region) = document().get_element_by_id("announcer") {
        region.set_text_content(Some(text));
    }
}

/// Removes all but the warnings.
pub fn clear() {
    keep_only(&|notice| notice.is_warning);
}

fn show(notice: Notice) {
    if !notice.is_warning {
        FADE.replace(Some(Timeout::new(if notice.action.is_some() { 9000 } else { 3500 }, clear)));
    }
    NOTICES.with_borrow_mut(|notices| {
        notices
            .retain(|other| other.text != notice.text && (other.is_warning || notice.is_warning));
        notices.push(notice);
    });
    CHANGES.with(Subscribers::notify);
}

fn keep_only(wanted: &dyn Fn(&Notice) -> bool) {
    NOTICES.with_borrow_mut(|notices| notices.retain(wanted));
    CHANGES.with(Subscribers::notify);
}

#[component]
pub fn Notices() -> Html {
    use_subscription(&CHANGES);
    let view = |Notice { text, action, is_warning }: Notice| {
        let own_text = text.clone();
        let dismiss = Callback::from(move |()| keep_only(&|notice| notice.text != own_text));
        let action = action.map(|(label, action)| {
            let dismiss = dismiss.clone();
            button(label).on(action.reform(move |()| dismiss.emit(())))
        });
        html! {
            <div class={if is_warning { "notice warning" } else { "notice" }}>
                <p>{text}</p>
                {action}
                {icon_button(Icon::Close, "Dismiss").on(dismiss)}
            </div>
        }
    };
    let notices = NOTICES.with_borrow(Clone::clone);
    html! { <div class="notices" role="status" data-testid="notices">{for notices.into_iter().map(view)}</div> }
}
