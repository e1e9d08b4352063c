//! The page: Yew components that draw the state in [`crate::app`] and send it actions.

mod chess;
mod cube;
mod library;
mod notices;
mod platform;
mod shell;
mod storage;
mod widgets;

use crate::app::route::Route;

/// What every page is given. A page is mounted anew for each link that is followed.
#[derive(PartialEq, yew::Properties)]
pub struct PageProps {
    pub link: Route,
}

/// Starts the page.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        platform::browser::report_crash(&panic.to_string())
    }));
    wasm_bindgen_futures::spawn_local(async {
        storage::open().await;
        shell::start().await;
    });
}
