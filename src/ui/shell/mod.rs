//! What is around every page: header, routing, theme, help and notices.

mod header;
mod help;
mod language;
mod notices;
mod pages;
mod theme;

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::future::join;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::PageProps;
use super::platform::storage::{self, settings};
use super::platform::{self, incoming, keys, navigation, sound};
use crate::app::chess::letters;
use crate::app::route::{Page, Route};
use crate::app::words::t;
use header::Header;
use notices::Notices;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = showLoadFailure)]
    fn show_load_failure();
}

thread_local! {
    static APP: RefCell<Option<yew::AppHandle<Shell>>> = RefCell::default();
}

/// Replaces the loading screen with the app.
pub fn start() {
    spawn_local(async {
        // Even the store may have something to say, so the words come first.
        let link = navigation::fragment().parse::<Route>();
        let page = link.map_or(Page::Start, |link| link.page);
        let Some(catalogue) = language::fetch(page).await else { return show_load_failure() };
        language::adopt(catalogue);
        storage::start();
        keys::start();
        sound::start();
        open_page();
        navigation::listen(open_page);
        incoming::start();
        std::mem::forget(storage::listen(Rc::new(|signal| {
            if matches!(signal, storage::Signal::Replaced) {
                open_page();
            }
        })));
    });
}

/// Leaves the page on show, and opens the one that the address names.
fn open_page() {
    storage::suspend();
    platform::notices::clear();
    let ((link, in_history), visit) = (navigation::arrive(), navigation::visit());
    let link = link.unwrap_or_else(|_| {
        platform::notices::notify(t!("shell-no-such-page"));
        Route::to(Page::Start)
    });
    spawn_local(async move {
        let opening = storage::open(link.clone(), in_history);
        let (opening, (view, catalogue)) =
            join(opening, join(pages::fetch(link.page), language::fetch(link.page))).await;
        // The address may have changed again meanwhile.
        if visit != navigation::visit() {
            return;
        }
        match catalogue {
            Some(catalogue) => language::adopt(catalogue),
            None => platform::notices::warn(t!("shell-language-unavailable")),
        }
        adopt_letters();
        document().set_title(&format!("{} · Cubemate", link.page.name()));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        show(ShellProps { page: PageProps { opening: Rc::new(opening), visit }, view });
    });
}

fn adopt_letters() {
    letters::adopt(settings::stored(letters::SETTING).as_deref());
}

fn show(props: ShellProps) {
    let Some(root) = document().get_element_by_id("app") else { return };
    APP.with_borrow_mut(|app| match app {
        Some(app) => app.update(props),
        None => *app = Some(yew::Renderer::with_root_and_props(root, props).render()),
    });
}

#[derive(PartialEq, Properties)]
struct ShellProps {
    page: PageProps,
    view: Callback<PageProps, Html>,
}

#[component]
fn Shell(ShellProps { page, view }: &ShellProps) -> Html {
    let current = page.opening.link.page;
    settings::use_changes();
    adopt_letters();
    html! {
        <>
            <Header {current} visit={page.visit} on_language={|()| open_page()} />
            <main><h1 class="unseen">{current.name()}</h1>{view.emit(page.clone())}</main>
            <Notices />
        </>
    }
}
