//! The page: Yew components that draw the state in [`crate::app`] and send it actions.

mod chess;
mod cube;
mod library;
mod notices;
mod platform;
mod shell;
mod storage;
mod widgets;

use std::rc::Rc;

use crate::app::route::Route;
use crate::app::saved::Opening;

/// What every page is given, to hand to `use_model`. A page is mounted anew for each visit.
#[derive(Clone, yew::Properties)]
pub struct PageProps {
    pub link: Route,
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
    wasm_bindgen_futures::spawn_local(async {
        storage::open().await;
        shell::start();
    });
}
