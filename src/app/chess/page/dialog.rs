//! The dialogs that make, choose and fill collections, and that mend a game's text.

use super::importer;
use crate::app::chess::desk::Desk;
use crate::app::chess::files::{Input, Report};
use crate::app::model::Context;
use crate::app::saved::Id;
use crate::app::words::t;
use crate::chess::catalog::Catalog;
use crate::chess::notation::{Reading, read_game, read_games};

#[derive(Clone, Debug)]
pub enum Action {
    Open(Dialog),
    /// Opens the text of the game on the board.
    Mend,
    Type(String),
    Confirm,
    Close,
    /// These three also close it.
    OpenCollection(Id),
    Add(Input),
    AddGameOnBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Renames the open collection, and leads to the others.
    Collections,
    New {
        name: String,
    },
    Add {
        text: String,
        report: Report,
    },
    Mend {
        text: String,
        report: Report,
    },
}

impl Dialog {
    pub fn add(text: String) -> Self {
        Self::Add { text, report: Report::default() }
    }

    fn mend(text: String) -> Self {
        let reading = read_game(&text);
        let mut report = Report::of_error(reading.error.as_ref());
        report.error = match Catalog::of(&text).len() {
            0 | 1 if !reading.is_game() => {
                // Without a fault to point at, the text cannot be confirmed.
                report.fault = None;
                report.error.or_else(|| Some(t!("files-text-has-no-game").into()))
            }
            1 => report.error,
            count => Some(t!("files-text-has-several", count)),
        };
        Self::Mend { text, report }
    }

    fn with_text(self, text: String) -> Self {
        match self {
            Self::Collections => self,
            Self::New { .. } => Self::New { name: text },
            Self::Add { .. } => Self::add(text),
            Self::Mend { .. } => Self::mend(text),
        }
    }
}

/// Gives what is left for the importer to do.
pub(super) fn update(
    dialog: &mut Option<Dialog>,
    action: Action,
    desk: &mut Desk,
    context: &Context,
) -> Option<importer::Action> {
    match (action, dialog.take()) {
        (Action::Open(opened), _) => *dialog = Some(opened),
        (Action::Mend, _) => {
            *dialog = desk.home().map(|(home, key)| Dialog::mend(home.games.text_to_mend(key)));
        }
        (Action::Type(text), open) => *dialog = open.map(|open| open.with_text(text)),
        (Action::Close, _) => {}
        (Action::OpenCollection(id), _) => return Some(importer::Action::OpenCollection(id)),
        (Action::Add(input), _) => return Some(importer::Action::Add(input)),
        (Action::AddGameOnBoard, _) => desk.add_game(context),
        (Action::Confirm, Some(Dialog::New { name })) => {
            let name = Some(name.trim()).filter(|name| !name.is_empty());
            desk.create(name.unwrap_or(t!("files-name-new")).into(), context);
        }
        (Action::Confirm, Some(Dialog::Add { text, .. })) => match refusal_to_add(&text) {
            Some(report) => *dialog = Some(Dialog::Add { text, report }),
            None => return Some(importer::Action::Add(Input::Pasted(text))),
        },
        (Action::Confirm, Some(Dialog::Mend { text, report }))
            if report.fault.is_some() || report.error.is_none() =>
        {
            desk.mend(&text, context);
        }
        (Action::Confirm, open) => *dialog = open,
    }
    None
}

/// Why a pasted text is not added. One of several games may have a fault, which the list then
/// marks. A lone one is mended where it stands, and words that are no game are never taken for one.
fn refusal_to_add(text: &str) -> Option<Report> {
    let readings: Vec<Reading> = read_games(text).collect();
    let is_refused = |it: &&Reading| it.error.is_some() && (readings.len() == 1 || !it.is_game());
    match readings.iter().find(is_refused) {
        Some(reading) => Some(Report::of_error(reading.error.as_ref())),
        None if readings.iter().any(Reading::is_game) => None,
        None => Some(Report::saying(t!("files-text-has-no-game"))),
    }
}
