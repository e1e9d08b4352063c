//! The game that a link spells out, and what is kept of one with a fault.

use serde::{Deserialize, Serialize};

use crate::app::route::Route;
use crate::app::words::{Worded, t};
use crate::chess::Position;
use crate::chess::game::Game;
use crate::chess::notation::{read_game, read_moves};

/// A link's position and moves, as they were written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinkText {
    fen: Option<String>,
    moves: Option<String>,
}

/// A link that could be read only in part. It stays with its game, so that it can be mended.
#[derive(Clone, Debug, PartialEq)]
pub struct BadLink {
    pub text: LinkText,
    pub error: String,
}

/// As much of a link as can be read.
#[derive(Default)]
pub struct LinkReading {
    pub game: Game,
    pub fault: Option<BadLink>,
    /// How it was read, where that was a judgement.
    pub remark: Option<String>,
}

#[derive(Clone, Copy)]
enum Part {
    Position,
    Moves,
}

impl LinkText {
    pub fn of(link: &Route) -> Self {
        let given = |name| link.get(name).filter(|text| !text.trim().is_empty()).map(String::from);
        Self { fen: given("fen"), moves: given("moves") }
    }

    pub fn read(self) -> LinkReading {
        let mut reading = self.fen.as_ref().map(|fen| (Part::Position, read_game(fen)));
        let start = match &reading {
            Some((_, fen)) => fen.error.is_none().then(|| *fen.game.start()),
            None => Some(Position::start()),
        };
        if let (Some(start), Some(moves)) = (start, &self.moves) {
            let mut played = read_moves(start, moves);
            played.notes.extend(reading.into_iter().flat_map(|(_, fen)| fen.notes));
            reading = Some((Part::Moves, played));
        }
        let Some((part, reading)) = reading else { return LinkReading::default() };
        let error = reading.error.map(|error| match part {
            Part::Position => t!("board-link-bad-position", reason = error.problem.words()),
            Part::Moves => t!("board-link-bad-moves", reason = error.problem.words()),
        });
        LinkReading {
            game: reading.game,
            remark: reading.notes.first().filter(|_| error.is_none()).map(Worded::words),
            fault: error.map(|error| BadLink { text: self, error }),
        }
    }

    /// The same game as text for the paste field.
    pub fn as_pgn(&self) -> String {
        match (&self.fen, &self.moves) {
            (Some(fen), Some(moves)) => format!("[FEN \"{fen}\"]\n{moves}"),
            (fen, moves) => fen.clone().or(moves.clone()).unwrap_or_default(),
        }
    }
}
