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

/// Pressing the open tab folds the drawer away.
pub fn drawer(open: Option<(Tab, Html)>, has_games: bool, on_open: &Callback<Option<Tab>>) -> Html {
    let (open, contents) = open.unzip();
    let tabs = TABS.into_iter().filter(|&(tab, _)| tab != Tab::Games || has_games);
    let tabs = tabs.map(|(tab, label)| {
        let is_open = open == Some(tab);
        let toggle = on_open.reform(move |()| (!is_open).then_some(tab));
        button(label).class("quiet").pressed(is_open).on(toggle)
    });
    let class = if open == Some(Tab::Games) { "drawer games" } else { "drawer" };
    let contents = contents.map(|contents| group(class, [contents]));
    [group("drawer-tabs", tabs)].into_iter().chain(contents).collect()
}
