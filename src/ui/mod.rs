//! The page: Yew components that draw the state in [`crate::app`] and send it actions.

mod chess;
mod cube;
mod learn;
mod library;
mod platform;
mod shell;
mod start;
mod widgets;

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::app::saved::Opening;

#[wasm_bindgen]
extern "C" {
    /// Defined in `static/scripts/boot.js`, since no Rust can be trusted to run after a panic.
    #[wasm_bindgen(js_name = showRecoveryPanel)]
    fn show_recovery_panel(message: &str, work: &str);
}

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
        let work = platform::storage::store().shown_content().unwrap_or_default();
        show_recovery_panel(&panic.to_string(), &work);
    }));
    shell::start();
}
