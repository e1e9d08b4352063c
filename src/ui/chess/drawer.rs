//! The tabs under the moves, and the column of games that a wide window has beside the board.

use yew::prelude::*;

use super::analysis::{ReviewForm, review_view};
use super::export::export_panel;
use super::files::{explorer, game_list, import_panel};
use super::study::{Tags, annotate, sending};
use super::tools::{Tool, Tools};
use crate::app::chess::page::panels::{self, Tab};
use crate::app::chess::page::{Action, ChessPage};
use crate::app::words::t;
use crate::ui::widgets::{button, group};

const TABS: [Tab; 7] =
    [Tab::Import, Tab::Games, Tab::Explorer, Tab::Annotate, Tab::Review, Tab::Tags, Tab::Share];

fn label(tab: Tab) -> &'static str {
    match tab {
        Tab::Import => t!("common-import"),
        Tab::Games => t!("board-tab-games"),
        Tab::Explorer => t!("board-tab-explorer"),
        Tab::Annotate => t!("board-tab-annotate"),
        Tab::Review => t!("board-tab-review"),
        Tab::Tags => t!("board-tab-tags"),
        Tab::Share => t!("board-tab-share"),
    }
}

/// Pressing the open tab folds the drawer away.
pub fn drawer(page: &ChessPage, tools: &Tools, dispatch: &Callback<Action>) -> Html {
    let (open, has_column) = (page.tab(), page.has_column());
    let tabs =
        TABS.into_iter().filter(|tab| !(has_column && tab.is_about_collection())).map(|tab| {
            let toggle = Action::Panels(panels::Action::Open((open != Some(tab)).then_some(tab)));
            let class = if tab == Tab::Import { "quiet import-tab" } else { "quiet" };
            button(label(tab))
                .class(class)
                .pressed(open == Some(tab))
                .once()
                .on(sending(dispatch, toggle))
        });
    html! { <>{group("drawer-tabs", tabs)}{open.map(|tab| contents(page, tab, tools, dispatch))}</> }
}

pub fn collection_column(page: &ChessPage, tools: &Tools, dispatch: &Callback<Action>) -> Html {
    let tabs = TABS.into_iter().filter(|tab| tab.is_about_collection()).map(|tab| {
        let open = sending(dispatch, Action::Panels(panels::Action::OpenInColumn(tab)));
        button(label(tab)).class("quiet").pressed(page.panels.column_tab == tab).on(open)
    });
    let parts =
        [group("drawer-tabs", tabs), contents(page, page.panels.column_tab, tools, dispatch)];
    group("chess-collection card", parts)
}

fn contents(page: &ChessPage, tab: Tab, tools: &Tools, dispatch: &Callback<Action>) -> Html {
    // An empty board opens on this one.
    let contents = match tab {
        Tab::Import => import_panel(page, dispatch),
        _ => tools.draw(Tool::Tab(tab), page, dispatch),
    };
    let class = match tab {
        Tab::Games => "drawer list games",
        Tab::Explorer => "drawer list",
        _ => "drawer",
    };
    group(class, [contents])
}

pub fn tool_tab(page: &ChessPage, tab: Tab, dispatch: &Callback<Action>) -> Html {
    let state = &page.study().state;
    let (game, to_study) = (page.review.game().clone(), dispatch.reform(Action::Study));
    match tab {
        Tab::Import => import_panel(page, dispatch),
        Tab::Games => game_list(page, dispatch),
        Tab::Explorer => explorer(page, dispatch),
        Tab::Annotate => annotate(
            state,
            &to_study,
            page.pen(),
            &dispatch.reform(|it| Action::Panels(panels::Action::Pen(it))),
        ),
        Tab::Review => review_view(page, ReviewForm::Tab, dispatch),
        // The fields of one game's tags are not those of the next.
        Tab::Tags => {
            html! { <Tags key={page.desk.game().id.to_string()} {game} dispatch={to_study} /> }
        }
        Tab::Share => export_panel(page, dispatch),
    }
}
