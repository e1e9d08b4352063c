//! The choices for a new game, and the game that they make.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::clock::{Clock, TimeControl};
use super::sheet::{Opponent, Sheet};
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::read_game;
use crate::chess::{Color, Position};
use crate::random;

/// A short annotated game, open at its start.
pub fn example() -> Sheet {
    Sheet { cursor: NodeId::ROOT, ..Sheet::new(read_game(include_str!("example.pgn")).game) }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    White,
    Black,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    Standard,
    Chess960,
    /// The position on the board.
    Current,
}

/// Remembered from one game to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub computer: bool,
    /// The person's side against the computer.
    pub side: Side,
    pub level: u8,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    /// Fifty moves and threefold repetition end the game without a claim.
    pub automatic_claims: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            computer: false,
            side: Side::White,
            level: 3,
            opening: Opening::Standard,
            clock: None,
            automatic_claims: false,
        }
    }
}

impl Choices {
    /// `date` is today in PGN's form, `2026.01.31`.
    pub fn sheet(&self, current: Position, date: &str, seed: u64) -> Sheet {
        let mut random = random::seeded(seed);
        let mut game = Game::new(match self.opening {
            Opening::Standard => Position::start(),
            Opening::Chess960 => {
                Position::chess960(random.random_range(0..960)).unwrap_or_default()
            }
            Opening::Current => current,
        });
        let plays_white =
            self.side == Side::Black || (self.side == Side::Random && random.random());
        let opponent = self.computer.then_some(Opponent { plays_white, level: self.level });

        let mut tag = |name: &str, value: &str| {
            // A few short tags in a new game are within every limit.
            let _ = game.set_tag(name, value);
        };
        tag("Date", date);
        if let Some(opponent) = opponent {
            tag(opponent.color().name(), &format!("Computer, level {}", self.level));
            tag(Color::name(!opponent.color()), "You");
        }
        if let Some(control) = self.clock {
            tag("TimeControl", &format!("{}+{}", control.initial_ms() / 1000, control.increment));
        }
        Sheet { opponent, clock: self.clock.map(Clock::new), ..Sheet::new(game) }
    }
}
