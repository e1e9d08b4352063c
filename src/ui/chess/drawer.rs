//! The tabs under the moves.

use yew::prelude::*;

use crate::ui::widgets::{button, group};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Import,
    Games,
    Annotate,
    Review,
    Tags,
    Share,
}

const TABS: [(Tab, &str); 6] = [
    (Tab::Import, "Import"),
    (Tab::Games, "Games"),
    (Tab::Annotate, "Annotate"),
    (Tab::Review, "Review"),
    (Tab::Tags, "Tags"),
    (Tab::Share, "Share"),
];

/// Pressing the open tab folds the drawer away. `games`, the list of a file's games, stays in the
/// page while another tab is open, so that it keeps its search and its place.
pub fn drawer(
    open: Option<Tab>,
    on_open: &Callback<Option<Tab>>,
    contents: Option<Html>,
    games: Option<Html>,
) -> Html {
    let tabs = TABS.into_iter().filter(|&(tab, _)| tab != Tab::Games || games.is_some());
    let tabs = tabs.map(|(tab, label)| {
        let is_open = open == Some(tab);
        button(label)
            .class("quiet")
            .pressed(is_open)
            .on(on_open.reform(move |()| (!is_open).then_some(tab)))
    });
    let tabs = group("drawer-tabs", tabs);
    let shows_games = open == Some(Tab::Games) && games.is_some();
    html! {
        <>
            {tabs}
            <div class="drawer" hidden={contents.is_none()}>{contents.unwrap_or_default()}</div>
            <div class="drawer games" hidden={!shows_games}>{games.unwrap_or_default()}</div>
        </>
    }
}
