//! The Library page: all that is saved in this browser, the bin, and backups.

mod backup;
mod folder;
mod list;
mod preview;
mod versions;

use yew::prelude::*;

use super::PageProps;
use super::platform::keys::use_undo_keys;
use super::platform::use_model;
use super::widgets::{Dialog, button, choices, group, paragraph, text_of, undo_buttons};
use crate::app::library::{Action, Category, Library};
use crate::app::words::t;

#[component]
pub fn LibraryPage(props: &PageProps) -> Html {
    let model = use_model::<Library>(props);
    use_undo_keys(model.send.reform(Action::Step));
    let (library, send) = (model.state(), &model.send);
    let backups = send.reform(Action::Backups);
    group(
        "library",
        [
            group("library-main stack", [toolbar(&library, send), list::view(&model)]),
            group(
                "library-side stack",
                [backup::view(&library.backups, &backups), html! { <folder::FolderCard /> }],
            ),
            preview::view(&library.backups.importing, &backups),
            versions::view(&library, send),
            question(&library, send),
        ],
    )
}

fn toolbar(library: &Library, send: &Callback<Action>) -> Html {
    let bin = match library.on_side(true).count() {
        0 => t!("library-bin").into(),
        count => t!("library-bin-counted", count),
    };
    let sides = [(false, t!("library-your-work").into()), (true, bin)];
    let kinds = library.categories().into_iter().map(|kind: Category| (Some(kind), kind.name()));
    let kinds = [(None, t!("library-all-kinds"))].into_iter().chain(kinds);
    let filter = &library.filter;
    html! {
        <div class="library-toolbar">
            {choices::segmented(t!("library-show"), sides, filter.shows_bin, send.reform(Action::ShowBin))}
            <input type="search" aria-label={t!("library-search-label")} placeholder={t!("library-search")} value={filter.query.clone()}
                oninput={send.reform(|event: InputEvent| Action::Search(text_of(&event)))} />
            {choices::select(t!("library-kind"), kinds, filter.category, send.reform(Action::ShowCategory))}
            {group("row", [undo_buttons(|direction| library.history.can(direction), send.reform(Action::Step))])}
        </div>
    }
}

/// The one thing here that cannot be undone is asked about first.
fn question(library: &Library, send: &Callback<Action>) -> Html {
    if library.to_destroy.is_empty() {
        return Html::default();
    }
    let cancel = send.reform(|()| Action::AskToDestroy(Vec::new()));
    let answers = [
        button(t!("library-keep-in-bin")).once().on(cancel.clone()),
        button(t!("library-destroy")).class("danger").once().on(send.reform(|()| Action::Destroy)),
    ];
    html! {
        <Dialog title={t!("library-destroy-question")} on_close={cancel}>
            {paragraph("library-question", library.describe(&library.to_destroy).destroy_warning())}
            {group("row even", answers)}
        </Dialog>
    }
}
