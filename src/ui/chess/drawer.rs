//! The tabs under the moves, and the column of games that a wide window has beside the board.

use yew::prelude::*;

use super::analysis::ReviewPanel;
use super::export::export_panel;
use super::files::{explorer, game_list, import_panel};
use super::study::{Tags, annotate, sending};
use crate::app::chess::page::{Action, ChessPage, Tab};
use crate::app::chess::study;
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
pub fn drawer(page: &ChessPage, has_column: bool, dispatch: &Callback<Action>) -> Html {
    let is_here = |tab: Tab| match tab {
        Tab::Games => !has_column,
        Tab::Explorer => !has_column && page.files.is_open(),
        _ => true,
    };
    let open = page.tab().filter(|&tab| is_here(tab));
    let tabs = TABS.into_iter().filter(|&tab| is_here(tab)).map(|tab| {
        let toggle = Action::OpenTab((open != Some(tab)).then_some(tab));
        let class = if tab == Tab::Import { "quiet import-tab" } else { "quiet" };
        button(label(tab))
            .class(class)
            .pressed(open == Some(tab))
            .once()
            .on(sending(dispatch, toggle))
    });
    html! { <>{group("drawer-tabs", tabs)}{open.map(|tab| contents(page, tab, dispatch))}</> }
}

pub fn collection_column(page: &ChessPage, dispatch: &Callback<Action>) -> Html {
    let tabs = TABS.into_iter().filter(|tab| tab.is_about_collection()).map(|tab| {
        let open = sending(dispatch, Action::OpenCollectionTab(tab));
        button(label(tab)).class("quiet").pressed(page.collection_tab == tab).on(open)
    });
    let parts = [group("drawer-tabs", tabs), contents(page, page.collection_tab, dispatch)];
    group("chess-collection card", parts)
}

fn contents(page: &ChessPage, tab: Tab, dispatch: &Callback<Action>) -> Html {
    let state = &page.study().state;
    let (game, files) = (state.game.clone(), &page.files);
    let (to_study, to_files) = (dispatch.reform(Action::Study), dispatch.reform(Action::Files));
    let contents = match tab {
        Tab::Import => import_panel(files, &to_files),
        Tab::Games => game_list(files, &to_files),
        Tab::Explorer => {
            let on_play = to_study.reform(|mv| study::Action::Play(vec![mv]));
            explorer(files, &to_files, &on_play)
        }
        Tab::Annotate => annotate(state, &to_study, page.pen(), &dispatch.reform(Action::Pen)),
        Tab::Review => {
            let (run, elsewhere) = (page.review_run(), page.reviewed_elsewhere());
            html! { <ReviewPanel {game} node={state.cursor} {run} {elsewhere} {dispatch} /> }
        }
        // The fields of one game's tags are not those of the next.
        Tab::Tags => html! { <Tags key={page.arrivals} {game} dispatch={to_study} /> },
        Tab::Share => export_panel(page, dispatch),
    };
    let class = match tab {
        Tab::Games => "drawer list games",
        Tab::Explorer => "drawer list",
        _ => "drawer",
    };
    group(class, [contents])
}
