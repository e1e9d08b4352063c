//! Importing games, the open collection with its explorer, and the opening's name.

mod dialogs;
mod explorer;
mod game_list;
mod import;
mod rows;

use yew::prelude::*;

pub use self::explorer::{explorer, opening_name};
pub use self::game_list::{collection_messages, game_list};
pub use self::import::{import_panel, use_drops_and_pastes};
use super::study::sending;
use crate::app::chess::files::{Action, Files, Report};
use crate::app::words::t;
use crate::ui::widgets::{Icon, button, error_line, group, icon_button, note_line, progress};

type Dispatch = Callback<Action>;

/// The progress of long work with a way to stop it, or a way to go on with what was stopped.
fn work(files: &Files, dispatch: &Dispatch) -> Html {
    let parts = match files.work() {
        Some(work) => vec![
            html! { <span>{work.label}</span> },
            progress(work.label, Some(work.percent)),
            icon_button(Icon::Stop, t!("common-stop"))
                .class("quiet")
                .on(sending(dispatch, Action::Stop)),
        ],
        None if files.index.is_halted => vec![
            html! { <span>{t!("games-not-all-counted")}</span> },
            button(t!("common-try-again"))
                .class("inline")
                .on(sending(dispatch, Action::GoOnIndexing)),
        ],
        None => return Html::default(),
    };
    group("file-work", parts)
}

fn remarks(report: &Report) -> Html {
    let notes = report.notes.iter().map(|note| note_line(note.clone()));
    [error_line(report.error.clone())].into_iter().chain(notes).collect()
}

#[derive(PartialEq, Properties)]
struct OnShowProps {
    send: Callback<()>,
}

/// Tells the model that what stands beside it has come into view.
#[component]
fn OnShow(props: &OnShowProps) -> Html {
    let send = props.send.clone();
    use_effect_with((), move |()| send.emit(()));
    Html::default()
}
