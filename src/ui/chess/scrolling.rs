//! On a phone the tools lie below the first screen, so the page scrolls to what has just changed.

use gloo::utils::{document, window};
use yew::prelude::*;

use crate::app::chess::page::ChessPage;
use crate::app::chess::page::panels::Tab;
use crate::app::chess::page::screens::Screen;
use crate::ui::platform::browser;

/// As in the style sheet.
const HAS_ONE_COLUMN: &str = "(max-width: 599px), (max-width: 820px) and (min-height: 501px)";

fn scroll_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector)
        && browser::matches_media(HAS_ONE_COLUMN)
    {
        element.scroll_into_view();
    }
}

pub fn scroll_to_tools() {
    scroll_to(".chess-toolbar");
}

/// Another game or screen shows from the top, and a tab that opens comes up under the board.
#[hook]
pub fn use_scrolling(page: &ChessPage) {
    let view = (
        page.desk.game().id.clone(),
        matches!(page.screens.shown, Screen::Editor | Screen::Printout),
    );
    let (tab, has_remark) = (page.tab(), page.importer.needs_attention());
    let last_view = use_mut_ref(|| None);
    use_effect_with((view.clone(), tab), move |_| {
        // The explorer goes from game to game with the board in view.
        let is_new = last_view.replace(Some(view.clone())).as_ref() != Some(&view)
            && (view.1 || tab != Some(Tab::Explorer));
        if is_new {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if tab.is_some_and(|tab| !is_new || (tab == Tab::Import && has_remark)) {
            scroll_to(".drawer-tabs");
        }
    });
    let shows_new_file = page.importer.imports > 0 && tab == Some(Tab::Games);
    use_effect_with(page.importer.openings, move |_| {
        if shows_new_file {
            scroll_to(".drawer-tabs");
        }
    });
}
