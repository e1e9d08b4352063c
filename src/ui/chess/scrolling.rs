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

/// The card of a marked move lies right under the board, where the board hides it once the page has
/// scrolled. A graph that is being dragged keeps still, and asks again when it is let go.
pub fn reveal_verdict() {
    let has = |selector| matches!(document().query_selector(selector), Ok(Some(_)));
    if has(".verdict-card")
        && !has(".review-graph :active")
        && browser::matches_media(HAS_ONE_COLUMN)
    {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// A line that is wider than its row follows the move on show.
fn reveal_move_of_line() -> Option<()> {
    let current = document().query_selector(".verdict-moves > [aria-pressed=true]").ok()??;
    let row = current.parent_element()?;
    let (own, all) = (current.get_bounding_client_rect(), row.get_bounding_client_rect());
    let from_middle = own.left() + own.right() - all.left() - all.right();
    row.set_scroll_left(row.scroll_left() + from_middle as i32 / 2);
    Some(())
}

/// Another game or screen shows from the top, and a tab that opens comes up under the board.
#[hook]
pub fn use_scrolling(page: &ChessPage, is_drawn: bool) {
    let view = (
        page.desk.game().id.clone(),
        matches!(page.screens.shown, Screen::Editor | Screen::Printout)
            || page.moments.open.is_some(),
    );
    let (tab, has_remark) =
        (page.tab().filter(|_| page.moments.open.is_none()), page.importer.needs_attention());
    let last_view = use_mut_ref(|| None);
    use_effect_with((view.clone(), tab, is_drawn), move |_| {
        if !is_drawn {
            return;
        }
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
    let in_moment = page.moments.moment().map(|it| (it.finding.ply, it.step(), it.shown));
    use_effect_with((page.desk.state().cursor, in_moment), move |_| {
        reveal_move_of_line();
        if in_moment.is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        } else if matches!(tab, None | Some(Tab::Review)) {
            reveal_verdict();
        }
    });
    let shows_new_file = page.importer.imports > 0 && tab == Some(Tab::Games);
    use_effect_with((page.importer.openings, is_drawn), move |_| {
        if shows_new_file && is_drawn {
            scroll_to(".drawer-tabs");
        }
    });
}
