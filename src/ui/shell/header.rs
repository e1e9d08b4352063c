//! The header: the switch between cube and chess, that half's pages, and the tools.

use yew::prelude::*;

use super::language::use_language_switch;
use super::theme::use_theme_switch;
use crate::app::route::{Page, Route, Section};
use crate::app::words::t;
use crate::cube::Size;
use crate::ui::cube::solve::demonstration::NotationHelp;
use crate::ui::platform::keys::use_keys;
use crate::ui::widgets::{Dialog, Icon, fold, icon, icon_button};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub current: Page,
    /// Each visit may be in another language.
    pub visit: u32,
}

#[component]
pub fn Header(&HeaderProps { current, .. }: &HeaderProps) -> Html {
    let theme_switch = use_theme_switch();
    let language_switch = use_language_switch(Callback::from(|()| super::open_page()));
    let is_help_open = use_state(|| false);
    let setter = is_help_open.setter();
    let show_help = Callback::from(move |open| setter.set(open));
    let on_key = show_help.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        (event.key() == "?").then(|| on_key.emit(true)).is_some()
    }));

    // Oldest first, so that each half's switch leads back to the page last used there.
    let visited = use_mut_ref(Vec::<Page>::new);
    visited.borrow_mut().retain(|page| *page != current);
    visited.borrow_mut().push(current);
    let visited = visited.borrow();
    let last_in = |section: Section| {
        let last = visited.iter().copied().rfind(|page| page.section() == Some(section));
        last.or_else(|| section.pages().next()).unwrap_or(Page::Start)
    };
    let link = |page: Page, name: &'static str, state: Option<&'static str>| {
        html! { <a href={Route::to(page).to_string()} aria-current={state}>{name}</a> }
    };
    let half = |section: Section| {
        link(
            last_in(section),
            section.name(),
            (current.section() == Some(section)).then_some("true"),
        )
    };
    // The Library belongs to neither half, and keeps the pages of the one it was reached from.
    let section = visited.iter().rev().find_map(|page| page.section()).unwrap_or(Section::Cube);
    let pages: Vec<Page> = section.pages().collect();
    let tab = |&page: &Page| link(page, page.name(), (page == current).then_some("page"));

    // On a phone the pages are a menu, which a tap anywhere closes.
    let is_menu_open = use_state_eq(|| false);
    let (setter, was_open) = (is_menu_open.setter(), *is_menu_open);
    let toggle_menu = move |event: MouseEvent| {
        let is_on_button = event.target_unchecked_into::<web_sys::Element>().closest("button");
        setter.set(!was_open && matches!(is_on_button, Ok(Some(_))));
    };

    let library_class = if current == Page::Library { "quiet current" } else { "quiet" };
    html! {
        <header class="header">
            <a class="brand" href={Route::to(Page::Start).to_string()} aria-label="Cubemate">
                <img src="icons/icon.svg" alt="" /><span>{"Cubemate"}</span>
            </a>
            <nav class="halves" aria-label={t!("shell-sections")}>{for Section::ALL.map(half)}</nav>
            if pages.len() > 1 {
                <nav class={classes!("pages", is_menu_open.then_some("open"))} aria-label={t!("shell-pages")} onclick={toggle_menu}>
                    <button type="button" class="button quiet" aria-expanded={is_menu_open.to_string()}>
                        {if current.section().is_some() { current.name() } else { "Pages" }}{icon(Icon::ChevronDown)}
                    </button>
                    <div>{for pages.iter().map(tab)}</div>
                </nav>
            }
            <div class="header-tools">
                {icon_button(Icon::Library, "Library").class(library_class).link(Route::to(Page::Library).to_string())}
                {language_switch}{theme_switch}
                {icon_button(Icon::Help, t!("shell-help")).class("quiet").on(show_help.reform(|()| true))}
            </div>
            if *is_help_open {
                <Dialog title={t!("shell-help")} on_close={show_help.reform(|()| false)}>
                    if current.section() == Some(Section::Cube) {
                        {fold("See each move on a cube", html! { <NotationHelp size={Size::THREE} /> })}
                    }
                    {Html::from_html_unchecked(include_str!("help.html").into())}
                </Dialog>
            }
        </header>
    }
}
