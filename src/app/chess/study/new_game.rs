//! The choices for a new game, and the game that they make.

use chrono::{Datelike, NaiveDate};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Strength;
use super::clock::{Clock, TimeControl};
use super::state::{GameState, Opponent};
use crate::app::chess::analysis::levels::STRONGEST;
use crate::app::model::{Context, Effect};
use crate::app::words::{Worded, t};
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::read_game;
use crate::chess::training::identity::OWN_GAME_ID;
use crate::chess::{Color, Position};
use crate::random;

const SETTING: &str = "chess-new-game";

/// Names a game against the computer, so that My games has it once however often it is reopened.
pub const GAME_ID_TAG: &str = "GameId";

pub const USUAL_CLOCK: TimeControl = TimeControl { minutes: 10.0, increment: 5 };

/// A short annotated game, open at its start.
pub fn example() -> GameState {
    let texts = [
        ("EVENT", t!("board-example-event")),
        ("SITE", t!("board-example-site")),
        ("WINNER", t!("board-example-winner")),
        ("OPPONENTS", t!("board-example-opponents")),
        ("INTRODUCTION", t!("board-example-introduction")),
        ("WINS_PAWN", t!("board-example-wins-pawn")),
        ("DOUBLE_ATTACK", t!("board-example-double-attack")),
        ("PINS", t!("board-example-pins")),
    ];
    let mut pgn = include_str!("example.pgn").to_owned();
    for (name, text) in texts {
        pgn = pgn.replace(name, text);
    }
    GameState::new(read_game(&pgn).game).at_ply(0)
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
pub enum Start {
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
    /// These two are as in [`Opponent`].
    pub level: u8,
    pub rating: Option<u16>,
    /// `None` until the user has decided, and then it depends on the rating.
    pub coach: Option<bool>,
    #[serde(rename = "opening")]
    pub start: Start,
    pub clock: Option<TimeControl>,
    /// Fifty moves and threefold repetition end the game without a claim.
    pub automatic_claims: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            computer: false,
            side: Side::White,
            level: STRONGEST,
            rating: Strength::FIRST_GUESS.rating(),
            coach: None,
            start: Start::Standard,
            clock: None,
            automatic_claims: false,
        }
    }
}

impl Choices {
    pub fn stored(context: &Context) -> Self {
        context.setting(SETTING)
    }

    pub fn store<A: 'static>(&self) -> Effect<A> {
        Effect::set_setting(SETTING, self)
    }

    pub fn strength(&self) -> Strength {
        Strength::of(self.rating)
    }

    pub fn with_strength(self, strength: Strength) -> Self {
        Self { level: STRONGEST, rating: strength.rating(), ..self }
    }

    pub fn has_coach(&self) -> bool {
        self.coach.unwrap_or(self.strength().is_coached_at_first())
    }

    /// `date` is today in PGN's form, `2026.01.31`.
    pub fn game(&self, current: Position, date: &str, seed: u64) -> GameState {
        let mut random = random::seeded(seed);
        let start = match self.start {
            Start::Standard => Position::start(),
            Start::Chess960 => Position::chess960(random.random_range(0..960)).unwrap_or_default(),
            Start::Current => current,
        };
        let plays_white =
            self.side == Side::Black || (self.side == Side::Random && random.random());
        let (level, rating, has_coach) = (self.level, self.rating, self.has_coach());
        let opponent = Opponent { plays_white, level, rating, has_coach, was_helped: false };
        let opponent = self.computer.then_some(opponent);
        begin(start, opponent, self.clock, date, seed)
    }
}

/// The same game once more. Against the computer the colours change, unless the position was set up.
pub fn rematch(last: &GameState, date: &str, seed: u64) -> GameState {
    let opponent = last.opponent.map(|it| {
        let plays_white = it.plays_white != last.has_even_start();
        Opponent { plays_white, was_helped: false, ..it }
    });
    begin(*last.game.start(), opponent, last.clock.map(|clock| clock.control), date, seed)
}

fn begin(
    start: Position,
    opponent: Option<Opponent>,
    control: Option<TimeControl>,
    date: &str,
    seed: u64,
) -> GameState {
    let mut game = Game::new(start);
    let mut tag = |name: &str, value: &str| {
        // A few short tags in a new game are within every limit.
        let _ = game.set_tag(name, value);
    };
    tag("Date", date);
    if let Some(opponent) = opponent {
        tag(opponent.color().name(), &name_of(opponent));
        tag(Color::name(!opponent.color()), t!("board-player-you"));
        tag(GAME_ID_TAG, &format!("{OWN_GAME_ID}{seed:016x}"));
    }
    if let Some(control) = control {
        tag("TimeControl", &format!("{}+{}", control.initial_ms() / 1000, control.increment));
    }
    GameState { is_played: true, opponent, clock: control.map(Clock::new), ..GameState::new(game) }
}

fn name_of(opponent: Opponent) -> String {
    match opponent.strength().map(Strength::rating) {
        Some(Some(rating)) => t!("opponent-player", rating = rating.to_string()),
        Some(None) => t!("opponent-player-full").into(),
        None => t!("board-player-computer", level = opponent.level),
    }
}

/// A day in PGN's form, `2026.01.31`.
pub fn date_tag(day: NaiveDate) -> String {
    format!("{}.{:02}.{:02}", day.year(), day.month(), day.day())
}

/// A change in the New game dialog.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Computer(bool),
    Side(Side),
    Strength(Strength),
    Coach(bool),
    Start(Start),
    Clock(Option<TimeControl>),
    Minutes(String),
    Increment(String),
    AutomaticClaims(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormError {
    FinishedPosition,
    Minutes,
    Increment,
}

impl Worded for FormError {
    fn words(&self) -> String {
        String::from(match self {
            Self::FinishedPosition => t!("board-start-finished"),
            Self::Minutes => t!("board-minutes-invalid"),
            Self::Increment => t!("board-increment-invalid"),
        })
    }
}

/// The New game dialog. Its choices hold the last times that could be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub choices: Choices,
    pub minutes: String,
    pub increment: String,
}

impl Form {
    /// "This position" is not remembered, since by the next game it means another one.
    pub fn new(mut choices: Choices) -> Self {
        if choices.start == Start::Current {
            choices.start = Start::Standard;
        }
        let mut form = Self { choices, minutes: String::new(), increment: String::new() };
        form.choose(Choice::Clock(choices.clock));
        form
    }

    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Computer(computer) => self.choices.computer = computer,
            Choice::Side(side) => self.choices.side = side,
            Choice::Strength(strength) => self.choices = self.choices.with_strength(strength),
            Choice::Coach(is_on) => self.choices.coach = Some(is_on),
            Choice::Start(start) => self.choices.start = start,
            Choice::Clock(clock) => {
                let TimeControl { minutes, increment } = clock.unwrap_or(USUAL_CLOCK);
                (self.minutes, self.increment) = (minutes.to_string(), increment.to_string());
                self.choices.clock = clock;
            }
            Choice::Minutes(text) => self.minutes = text,
            Choice::Increment(text) => self.increment = text,
            Choice::AutomaticClaims(on) => self.choices.automatic_claims = on,
        }
        if let (Some(_), Ok(control)) = (self.choices.clock, self.time_control()) {
            self.choices.clock = Some(control);
        }
    }

    fn time_control(&self) -> Result<TimeControl, FormError> {
        let minutes = read_minutes(&self.minutes).filter(|it| (0.25..=180.0).contains(it));
        let increment = self.increment.trim().parse().ok().filter(|&seconds| seconds <= 180);
        Ok(TimeControl {
            minutes: minutes.ok_or(FormError::Minutes)?,
            increment: increment.ok_or(FormError::Increment)?,
        })
    }

    /// Why no game can start as chosen, with `shown` on the board.
    pub fn error(&self, shown: &GameState) -> Option<FormError> {
        let is_finished = Game::new(shown.position()).status(NodeId::ROOT).ends_game();
        if self.choices.start == Start::Current && is_finished {
            return Some(FormError::FinishedPosition);
        }
        self.choices.clock.and_then(|_| self.time_control().err())
    }
}

/// `2.5`, `2,5`, `2½` or `2:30`.
fn read_minutes(text: &str) -> Option<f32> {
    let text = text.trim().replace(',', ".").replace('½', ".5");
    let Some((minutes, seconds)) = text.split_once(':') else { return text.parse().ok() };
    let seconds = seconds.parse::<u8>().ok().filter(|&seconds| seconds < 60)?;
    Some(f32::from(minutes.parse::<u8>().ok()?) + f32::from(seconds) / 60.0)
}
