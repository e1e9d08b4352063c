//! The page as an address: `#/chess?fen=…&moves=…&step=K`.

use super::sheet::Sheet;
use super::study::{Notice, Study};
use crate::app::route::{Page, Route};
use crate::chess::Position;
use crate::chess::game::NodeId;
use crate::chess::notation::{read_game, read_moves, write_movetext};

impl Study {
    /// Opens as much of a link as can be read, with a notice about the rest.
    pub fn from_link(link: &Route) -> Self {
        let given = |name| link.get(name).filter(|text| !text.trim().is_empty());
        let mut reading = given("fen").map(|fen| ("position", read_game(fen)));
        let start = match &reading {
            Some((_, fen)) => fen.error.is_none().then(|| *fen.game.start()),
            None => Some(Position::start()),
        };
        if let (Some(start), Some(moves)) = (start, given("moves")) {
            let mut played = read_moves(start, moves);
            played.notes.extend(reading.into_iter().flat_map(|(_, fen)| fen.notes));
            reading = Some(("moves", played));
        }
        let Some((part, reading)) = reading else { return Self::default() };

        let mut sheet = Sheet::new(reading.game);
        let number = |name| given(name)?.parse::<usize>().ok();
        let in_variation = number("node").and_then(|address| sheet.game.at_address(address));
        let on_main_line =
            |step| std::iter::once(NodeId::ROOT).chain(sheet.game.main_line()).nth(step);
        sheet.cursor =
            in_variation.or(number("step").and_then(on_main_line)).unwrap_or(sheet.cursor);

        let mut study = Self::new(sheet);
        study.notice = match reading.error {
            Some(error) => Some(Notice::BadLink(format!("The link’s {part}: {error}"))),
            None => reading.notes.first().map(|note| Notice::Remark(note.to_string())),
        };
        study
    }
}

impl Sheet {
    pub fn link(&self) -> Route {
        let mut route = Route::to(Page::Chess);
        if *self.game.start() != Position::start() {
            route = route.with("fen", &self.game.start().portable_fen());
        }
        let mut moves = write_movetext(&self.game);
        if let Some(outcome) = self.game.outcome() {
            moves = format!("{moves} {outcome}");
        }
        route = route.with("moves", &moves);
        if !self.game.is_main_line(self.cursor) {
            route.with("node", &self.game.address(self.cursor))
        } else if self.cursor != self.tip() {
            route.with("step", &self.game.ply(self.cursor))
        } else {
            route
        }
    }
}
