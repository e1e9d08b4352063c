//! Importing games, the open collection, the explorer and the opening's name.

mod dialogs;
mod explorer;
mod game_list;
mod import;
mod rows;

use yew::prelude::*;

pub use self::dialogs::dialog;
pub use self::explorer::{explorer, opening_name, trial_bar};
pub use self::game_list::{about_home, game_list};
pub use self::import::import_panel;
use super::study::sending;
use crate::app::chess::desk::{self, CollectionEvent, OpenCollection};
use crate::app::chess::files::{Report, Work};
use crate::app::chess::page::{Action, ChessPage, importer, list};
use crate::app::words::t;
use crate::ui::widgets::{Icon, button, error_line, group, icon_button, note_line, progress};

type Dispatch = Callback<Action>;

fn work_bar(work: Work, stop: Action, dispatch: &Dispatch) -> Html {
    let parts = [
        html! { <span>{work.label}</span> },
        progress(work.label, Some(work.percent)),
        icon_button(Icon::Stop, t!("common-stop")).class("quiet").on(sending(dispatch, stop)),
    ];
    group("file-work", parts)
}

fn loading(page: &ChessPage, dispatch: &Dispatch) -> Option<Html> {
    Some(work_bar(page.importer.work()?, Action::Importer(importer::Action::Stop), dispatch))
}

pub fn exporting(page: &ChessPage, dispatch: &Dispatch) -> Option<Html> {
    Some(work_bar(page.list.work()?, Action::List(list::Action::StopExport), dispatch))
}

/// How far its games have been played through, or a way to go on if that was stopped.
fn indexing(open: &OpenCollection, dispatch: &Dispatch) -> Option<Html> {
    let action = |event| Action::Desk(desk::Action::Collection(open.serial, event));
    if let Some(work) = open.work() {
        return Some(work_bar(work, action(CollectionEvent::StopIndexing), dispatch));
    }
    open.index.as_ref().filter(|index| index.is_halted)?;
    let go_on = sending(dispatch, action(CollectionEvent::GoOnIndexing));
    let parts = [
        html! { <span>{t!("games-not-all-counted")}</span> },
        button(t!("common-try-again")).class("inline").on(go_on),
    ];
    Some(group("file-work", parts))
}

fn remarks(report: &Report) -> Html {
    let notes = report.notes.iter().map(|note| note_line(note.clone()));
    [error_line(report.error.clone())].into_iter().chain(notes).collect()
}

#[derive(PartialEq, Properties)]
struct ListsLibraryProps {
    dispatch: Dispatch,
}

/// Has the Library listed afresh when what stands beside it comes into view.
#[component]
fn ListsLibrary(props: &ListsLibraryProps) -> Html {
    let dispatch = props.dispatch.clone();
    use_effect_with((), move |()| dispatch.emit(Action::Importer(importer::Action::ListLibrary)));
    Html::default()
}
