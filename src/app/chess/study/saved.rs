//! A game as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::clock::{Clock, Timestamp};
use super::link_text::LinkText;
use super::{Ending, GameState, Opponent, Study};
use crate::chess::notation::{read_game, write_pgn};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SavedGame {
    pgn: String,
    /// The move on show, counted in the order in which PGN writes moves; 0 is the start.
    cursor: usize,
    flipped: bool,
    /// Format 1 lacks it: there a game was played here if it has an opponent or a clock.
    #[serde(default)]
    played: bool,
    opponent: Option<Opponent>,
    clock: Option<Clock>,
    ending: Option<Ending>,
    bad_link: Option<LinkText>,
}

impl SavedGame {
    pub fn new(state: &GameState, flipped: bool) -> Self {
        let GameState { ref game, cursor, is_played, opponent, clock, ending, ref bad_link } =
            *state;
        let bad_link = bad_link.as_ref().map(|link| link.text.clone());
        let (pgn, cursor) = (write_pgn(game), game.address(cursor));
        Self { pgn, cursor, flipped, played: is_played, opponent, clock, ending, bad_link }
    }

    /// `None` if the game is damaged.
    pub fn restore(self, now: Timestamp) -> Option<Study> {
        let Self { pgn, cursor, flipped, played, opponent, clock, ending, bad_link } = self;
        let bad_link = bad_link.and_then(|text| text.read().fault).map(Rc::new);
        let mut state = GameState::new(read_game(&pgn).into_result().ok()?);
        let cursor = state.game.at_address(cursor).unwrap_or(state.cursor);
        let is_played = played || opponent.is_some() || clock.is_some();
        state = GameState { cursor, is_played, opponent, clock, ending, bad_link, ..state };
        // The computer could not think while the page was closed.
        if let (Some(_), Some(clock)) = (state.turn(), &mut state.clock) {
            clock.restart_move(now);
        }
        Some(Study { flipped, ..Study::new(state) })
    }
}

/// What PGN cannot say of a game that was begun here, as a collection keeps it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Play {
    opponent: Option<Opponent>,
    clock: Option<Clock>,
    ending: Option<Ending>,
}

impl Play {
    /// With the time that each side has `now`.
    pub fn of(state: &GameState, now: Timestamp) -> Option<Self> {
        let GameState { is_played, opponent, mut clock, ending, .. } = *state;
        if let Some(clock) = &mut clock {
            clock.stop(now);
        }
        is_played.then_some(Self { opponent, clock, ending })
    }

    /// The clock waits to be started, and no time has been lost meanwhile.
    pub fn resume(self, state: &mut GameState) {
        state.is_played = true;
        state.opponent = self.opponent;
        state.clock = self.clock.map(Clock::paused);
        state.ending = self.ending;
    }
}
