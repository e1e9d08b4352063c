//! A game as it goes onto the board, with what the reader had to say about its text.

use std::ops::Range;

use crate::app::words::{Worded, t};
use crate::chess::Position;
use crate::chess::catalog::GameText;
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::{ReadError, Reading, closing_result, unread_comment};

/// These describe an end that a game which was cut short does not reach.
const TAGS_OF_THE_END: [&str; 2] = [TERMINATION, "PlyCount"];
pub const TERMINATION: &str = "Termination";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub error: Option<String>,
    /// The bytes that the error is about.
    pub fault: Option<Range<usize>>,
    pub notes: Vec<String>,
}

impl Report {
    pub fn of_error(error: Option<&ReadError>) -> Self {
        let placed = |ReadError { line, column, problem, .. }: &ReadError| {
            let (line, column) = (line.to_string(), column.to_string());
            t!("files-fault", line, column, reason = problem.words())
        };
        let fault = error.map(|error| error.at.clone());
        Self { error: error.map(placed), fault, notes: Vec::new() }
    }

    /// An error that is about no particular place in the text.
    pub fn saying(error: impl Into<String>) -> Self {
        Self { error: Some(error.into()), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.error.is_none() && self.notes.is_empty()
    }
}

pub struct Opened {
    pub game: Game,
    pub report: Report,
    /// The text from the fault to the game's end, result included.
    pub unread: Option<String>,
}

impl Opened {
    pub fn new(text: GameText, reading: Reading) -> Self {
        let Reading { mut game, error, notes, is_whole_despite_error, .. } = reading;
        let notes = notes.iter().map(Worded::words).collect();
        let report = Report { notes, ..Report::of_error(error.as_ref()) };
        let Some(error) = error else { return Self { game, report, unread: None } };
        let rest = text.text_from(error.at.start);
        if is_whole_despite_error {
            let tag = rest.get(..error.at.len()).unwrap_or_default();
            game.annotations_mut(NodeId::ROOT).comments.push(unread_comment(tag));
            return Self { game, report, unread: None };
        }
        let mut unread = rest.trim_ascii().to_owned();
        if let Some(outcome) = game.outcome().filter(|&it| closing_result(&unread) != Some(it)) {
            unread = format!("{unread}\n{outcome}");
        }
        hide_ending(&mut game, &unread);
        Self { game, report, unread: Some(unread) }
    }

    /// Whether a fault left neither a move nor a position.
    pub fn is_unreadable(&self) -> bool {
        self.unread.is_some()
            && self.game.move_count() == 0
            && *self.game.start() == Position::start()
    }
}

/// Takes away what belongs to the end of the unread text. A result of the user's own stays.
pub fn hide_ending(game: &mut Game, unread: &str) {
    if game.outcome().is_some() && game.outcome() == closing_result(unread) {
        game.set_outcome(None);
    }
    TAGS_OF_THE_END.into_iter().for_each(|name| game.remove_tag(name));
}
