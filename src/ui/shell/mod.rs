//! What is around every page: header, routing, theme, help and notices.

mod header;
mod pages;
mod theme;

use std::rc::Rc;

use futures_util::future::join;
use gloo::utils::{document, window};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::PageProps;
use super::notices::{self, Notices};
use super::platform::{keys, navigation, sound, storage};
use crate::app::route::{Page, Route};
use header::Header;

/// Leaves the page on show, and readies the one that the address names. `None` if the address has
/// changed again meanwhile.
fn arrive() -> impl Future<Output = Option<ShellProps>> {
    storage::suspend();
    notices::clear();
    let ((link, in_history), visit) = (navigation::arrive(), navigation::visit());
    let link = link.unwrap_or_else(|_| {
        notices::notify(format!("There is no such page, so this is {}.", Page::HOME.name()));
        Route::to(Page::HOME)
    });
    async move {
        let opening = storage::open(link.clone(), in_history);
        let (opening, view) = join(opening, pages::fetch(link.page)).await;
        if visit != navigation::visit() {
            return None;
        }
        document().set_title(&format!("{} · Cubemate", link.page.name()));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        Some(ShellProps { page: PageProps { opening: Rc::new(opening), visit }, view })
    }
}

/// Replaces the loading screen with the app.
pub fn start() {
    let Some(root) = document().get_element_by_id("app") else { return };
    let app = Rc::new(std::cell::RefCell::new(None::<yew::AppHandle<Shell>>));
    let open_page = move || {
        let (arrival, app, root) = (arrive(), app.clone(), root.clone());
        spawn_local(async move {
            let Some(page) = arrival.await else { return };
            match &mut *app.borrow_mut() {
                Some(app) => app.update(page),
                none => *none = Some(yew::Renderer::with_root_and_props(root, page).render()),
            }
        });
    };
    storage::start();
    keys::start();
    sound::start();
    open_page();
    navigation::listen(open_page.clone());
    std::mem::forget(storage::listen(Rc::new(move |signal| {
        if matches!(signal, storage::Signal::Replaced) {
            open_page();
        }
    })));
}

#[derive(PartialEq, Properties)]
struct ShellProps {
    page: PageProps,
    view: Callback<PageProps, Html>,
}

#[component]
fn Shell(ShellProps { page, view }: &ShellProps) -> Html {
    let current = page.opening.link.page;
    html! {
        <>
            <Header {current} />
            <main><h1 class="unseen">{current.name()}</h1>{view.emit(page.clone())}</main>
            <Notices />
        </>
    }
}
