//! What is around every page: header, routing, theme, help and notices.

mod halves;
mod theme;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::app::route::{Page, Route};
use crate::ui::notices::{self, Notices};
use crate::ui::platform::address;
use crate::ui::platform::keys::use_keys;
use crate::ui::widgets::{Dialog, Icon, icon_button};
use crate::ui::{PageProps, storage};

/// Fetches the page that the address names, and readies its work. `None` if it cannot be fetched.
async fn arrive() -> Option<Route> {
    let mut loaded = None;
    // The address may change again while a page is on its way.
    let route = loop {
        let route = address::current();
        let page = route.as_ref().map_or(Page::default(), |route| route.page);
        if loaded == Some(page) {
            break route;
        }
        loaded = Some(halves::load(page).await.then_some(page)?);
    };
    notices::clear();
    let route = route.unwrap_or_else(|| {
        notices::notify("There is no such page, so this is Replay.");
        Route::default()
    });
    storage::begin_work(&route);
    document().set_title(&format!("{} · Cubemate", route.page.name()));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    Some(route)
}

/// Replaces the loading screen with the app. If that cannot be fetched, `boot.js` has said so.
pub async fn start() {
    if let (Some(link), Some(root)) = (arrive().await, document().get_element_by_id("app")) {
        yew::Renderer::<Shell>::with_root_and_props(root, PageProps { link }).render();
    }
}

#[component]
fn Shell(first: &PageProps) -> Html {
    let visit = use_state(|| (0, first.link.clone()));
    let setter = visit.setter();
    use_memo((), |()| {
        let mut visits = 0;
        EventListener::new(&window(), "hashchange", move |_| {
            visits += 1;
            let setter = setter.clone();
            spawn_local(async move {
                match arrive().await {
                    Some(link) => setter.set((visits, link)),
                    None => notices::warn(
                        "That page could not be loaded. Check the connection, then reload.",
                    ),
                }
            });
        })
    });
    let (key, link) = (*visit).clone();
    let current = link.page;
    html! {
        <>
            <Header {current} />
            <main><h1 class="unseen">{current.name()}</h1>{halves::view(key, link)}</main>
            <Notices />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct HeaderProps {
    current: Page,
}

#[component]
fn Header(props: &HeaderProps) -> Html {
    let theme_switch = theme::use_theme_switch();
    let help_open = use_state(|| false);
    let setter = help_open.setter();
    let show_help = Callback::from(move |open| setter.set(open));
    let on_key = show_help.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        (event.key() == "?").then(|| on_key.emit(true)).is_some()
    }));

    let tab = |page: Page| {
        html! { <a href={Route::to(page).to_string()} aria-current={(page == props.current).then_some("page")}>{page.name()}</a> }
    };
    let library_class = if props.current == Page::Library { "quiet current" } else { "quiet" };
    html! {
        <header class="header">
            <a class="brand" href="#/cube"><img src="icons/icon.svg" alt="" />{"Cubemate"}</a>
            <nav aria-label="Pages">
                <div class="nav-group" role="group" aria-label="Cube">
                    <span aria-hidden="true">{"Cube"}</span>
                    {for [Page::Replay, Page::Play, Page::Solve, Page::Find].map(tab)}
                </div>
                {tab(Page::Chess)}
            </nav>
            <div class="header-tools">
                {icon_button(Icon::Library, "Library").class(library_class).link(Route::to(Page::Library).to_string())}
                {theme_switch}
                {icon_button(Icon::Help, "Help").class("quiet").on(show_help.reform(|()| true))}
            </div>
            if *help_open {
                <Dialog title="Help" on_close={show_help.reform(|()| false)}>
                    {Html::from_html_unchecked(include_str!("help.html").into())}
                </Dialog>
            }
        </header>
    }
}
