//! The header: the switch between cube and chess, that half's pages, and the tools. On a phone the
//! pages of both halves and the tools are one menu.

use yew::prelude::*;

use super::help;
use super::language::use_language_switch;
use super::theme::use_theme_switch;
use crate::app::route::{Page, Route, Section};
use crate::app::words::t;
use crate::ui::platform::keys::use_keys;
use crate::ui::platform::navigation::use_back;
use crate::ui::widgets::{Icon, button, icon};

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub current: Page,
    /// Each visit may be in another language.
    pub visit: u32,
    /// Opens the page on show again.
    pub on_language: Callback<()>,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let current = props.current;
    let theme_switch = use_theme_switch();
    let language_switch = use_language_switch(props.on_language.clone());
    let (is_help_open, show_help) = use_flag();
    let (is_menu_open, show_menu) = use_flag();
    use_back(is_menu_open, show_menu.reform(|()| false));
    let (on_help_key, on_escape) = (show_help.clone(), show_menu.clone());
    use_keys(Callback::from(move |event: KeyboardEvent| {
        match &*event.key() {
            "?" => on_help_key.emit(true),
            "Escape" if is_menu_open => on_escape.emit(false),
            _ => return false,
        }
        true
    }));
    let on_visit = show_menu.clone();
    use_effect_with(props.visit, move |_| on_visit.emit(false));

    // Oldest first, so that each half's switch leads back to the page last used there.
    let visited = use_mut_ref(Vec::<Page>::new);
    visited.borrow_mut().retain(|page| *page != current);
    visited.borrow_mut().push(current);
    let visited = visited.borrow();
    let half = |section: Section| {
        let last = visited.iter().copied().rfind(|page| page.section() == Some(section));
        let page = last.or_else(|| section.pages().next()).unwrap_or(Page::Start);
        link(page, section.name(), (current.section() == Some(section)).then_some("true"))
    };
    // The start page and the Library belong to neither half, and keep the pages of the last one.
    let last_half = visited.iter().rev().find_map(|page| page.section()).unwrap_or(Section::Cube);
    let pages_of = |section: Section| {
        let tab = |page: Page| link(page, page.name(), (page == current).then_some("page"));
        html! {
            <div class={classes!((section == last_half).then_some("current"))} role="group" aria-label={section.name()}>
                <span class="label" aria-hidden="true">{section.name()}</span>
                {for section.pages().map(tab)}
            </div>
        }
    };

    // A tap anywhere closes the menu, but for one that opens the list of languages.
    let close_menu = show_menu.filter_reform(|event: MouseEvent| {
        let list = event.target_unchecked_into::<web_sys::Element>().closest(".language");
        matches!(list, Ok(None)).then_some(false)
    });
    let library_class = if current == Page::Library { "quiet current" } else { "quiet" };
    html! {
        <header class="header">
            <a class="brand" href={Route::to(Page::Start).to_string()} aria-label="Cubemate" title={Page::Start.name()}>
                <img src="icons/icon.svg" alt="" /><span>{"Cubemate"}</span>
            </a>
            <nav class="halves" aria-label={t!("shell-sections")}>{for Section::ALL.map(half)}</nav>
            <button type="button" class="button quiet menu-button" aria-expanded={is_menu_open.to_string()}
                title={t!("shell-menu")} data-testid="menu" onclick={show_menu.reform(move |_| !is_menu_open)}>
                <span>{current.name()}</span>{icon(Icon::Menu)}
            </button>
            <div class={classes!("header-menu", is_menu_open.then_some("open"))} onclick={move |event| _ = close_menu.emit(event)}>
                <div>
                    <nav class="pages" aria-label={t!("shell-pages")}>{for Section::ALL.map(pages_of)}</nav>
                    <div class="header-tools">
                        {button(Page::Library.name()).icon(Icon::Library).titled().class(library_class).link(Route::to(Page::Library).to_string())}
                        {language_switch}
                        {theme_switch}
                        {button(t!("shell-help")).icon(Icon::Help).titled().class("quiet").on(show_help.reform(|()| true))}
                    </div>
                </div>
            </div>
            if is_help_open {
                {help::view(current, show_help.reform(|()| false))}
            }
        </header>
    }
}

fn link(page: Page, name: &'static str, state: Option<&'static str>) -> Html {
    html! { <a href={Route::to(page).to_string()} aria-current={state}>{name}</a> }
}

#[hook]
fn use_flag() -> (bool, Callback<bool>) {
    let flag = use_state_eq(|| false);
    let setter = flag.setter();
    (*flag, Callback::from(move |value| setter.set(value)))
}
