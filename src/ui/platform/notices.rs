//! Short messages over the page, and words for screen readers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

use super::subscribers::{Subscribers, use_subscription};
use crate::app::model::Notice;

const FADE_MS: u32 = 4000;
const FADE_WITH_BUTTON_MS: u32 = 9000;
/// More than this many would hide the page, so the oldest that would fade anyway goes early.
const MOST_FADING: usize = 3;

pub struct Shown {
    pub number: u32,
    pub notice: Notice<Callback<()>>,
    /// It stays when the page is left.
    is_lasting: bool,
    _fade: Option<Timeout>,
}

thread_local! {
    static SHOWN: RefCell<Vec<Rc<Shown>>> = RefCell::default();
    static COUNT: Cell<u32> = const { Cell::new(0) };
    static CHANGES: Subscribers = Subscribers::default();
}

pub fn notify(text: impl Into<String>) {
    show(Notice { text: text.into(), is_warning: false, button: None });
}

/// A notice with a button, such as Undo.
pub fn offer(text: impl Into<String>, label: &'static str, action: Callback<()>) {
    show(Notice { text: text.into(), is_warning: false, button: Some((label, action)) });
}

pub fn warn(text: impl Into<String>) {
    show(Notice { text: text.into(), is_warning: true, button: None });
}

/// Says `text` to screen readers only.
pub fn announce(text: &str) {
    if let Some(region) = document().get_element_by_id("announcer") {
        region.set_text_content(Some(text));
    }
}

/// It takes the place of any with the same text.
pub fn show(notice: Notice<Callback<()>>) {
    add(notice, false);
}

/// For a cause that outlasts the page. Withdraw it when the cause ends.
pub fn show_lasting(notice: Notice<Callback<()>>) {
    add(notice, true);
}

pub fn withdraw(text: &str) {
    remove(|shown| shown.notice.text == text);
}

pub fn dismiss(number: u32) {
    remove(|shown| shown.number == number);
}

/// Removes those of a page that is being left.
pub fn clear() {
    remove(|shown| !shown.is_lasting);
}

fn add(notice: Notice<Callback<()>>, is_lasting: bool) {
    withdraw(&notice.text);
    let number = COUNT.replace(COUNT.get() + 1);
    let life = if notice.button.is_some() { FADE_WITH_BUTTON_MS } else { FADE_MS };
    let _fade = (!notice.is_warning).then(|| Timeout::new(life, move || dismiss(number)));
    let crowded_out = SHOWN.with_borrow_mut(|all| {
        all.push(Rc::new(Shown { number, notice, is_lasting, _fade }));
        let mut fading = all.iter().rev().filter(|shown| !shown.notice.is_warning);
        fading.nth(MOST_FADING).map(|shown| shown.number)
    });
    remove(|shown| Some(shown.number) == crowded_out);
}

fn remove(is_unwanted: impl Fn(&Shown) -> bool) {
    SHOWN.with_borrow_mut(|all| all.retain(|shown| !is_unwanted(shown)));
    CHANGES.with(Subscribers::notify);
}

/// Those on show, oldest first.
#[hook]
pub fn use_notices() -> Vec<Rc<Shown>> {
    use_subscription(&CHANGES);
    SHOWN.with_borrow(Clone::clone)
}
