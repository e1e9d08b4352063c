//! The page: Yew components that draw the state in [`crate::app`] and send it actions.

mod chess;
mod cube;
mod library;
mod platform;
mod shell;
mod start;
mod widgets;

use std::rc::Rc;

use crate::app::saved::Opening;

/// What every page is given, to hand to `use_model`. A page is mounted anew for each visit.
#[derive(Clone, yew::Properties)]
pub struct PageProps {
    opening: Rc<Opening>,
    visit: u32,
}

impl PartialEq for PageProps {
    fn eq(&self, other: &Self) -> bool {
        self.visit == other.visit
    }
}

/// Starts the page.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        platform::browser::report_crash(&panic.to_string());
    }));
    shell::start();
}
