//! What is around every page: header, routing, theme, help and notices.

mod theme;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::chess::ChessPage;
use super::find::FindPage;
use super::keys::use_keys;
use super::library::LibraryPage;
use super::notices::{self, Notices};
use super::play::PlayPage;
use super::replay::ReplayPage;
use super::solve::SolvePage;
use super::storage;
use super::widgets::{Dialog, Icon, icon_button};
use crate::app::route::{Page, Route};

/// Reads the address, and readies the work that it names.
fn arrive() -> Route {
    let route = window().location().hash().unwrap_or_default().parse().unwrap_or_else(|_| {
        notices::notify("There is no such page, so this is Replay.");
        Route::default()
    });
    storage::begin_work(&route);
    document().set_title(&format!("{} · Cubemate", route.page.name()));
    route
}

#[component]
pub fn Shell() -> Html {
    let visit = use_state(|| (0u32, arrive()));
    let setter = visit.setter();
    use_memo((), |()| {
        let mut visits = 0;
        EventListener::new(&window(), "hashchange", move |_| {
            visits += 1;
            notices::clear();
            setter.set((visits, arrive()));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        })
    });
    let (key, link) = (*visit).clone();
    let current = link.page;
    let page = match current {
        Page::Replay => html! { <ReplayPage {key} {link} /> },
        Page::Play => html! { <PlayPage {key} {link} /> },
        Page::Solve => html! { <SolvePage {key} {link} /> },
        Page::Find => html! { <FindPage {key} {link} /> },
        Page::Chess => html! { <ChessPage {key} {link} /> },
        Page::Library => html! { <LibraryPage {key} {link} /> },
    };
    html! {
        <>
            <Header {current} />
            <main><h1 class="unseen">{current.name()}</h1>{page}</main>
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
