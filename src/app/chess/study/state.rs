//! A game with the move on show, who plays it, its clock, and how it ended.
//!
//! The game is played at the end of the main line, its tip. A move anywhere else is analysis: it
//! presses no clock, wakes no computer and decides no result.

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Strength;
use super::clock::{Clock, Timestamp};
use super::link_text::BadLink;
use crate::app::chess::analysis::levels::STRONGEST;
use crate::app::chess::board::Access;
use crate::chess::game::{EditError, Game, NodeId, Outcome};
use crate::chess::{Color, Move, Position};

/// Tags about the main line as a whole, which another main line makes untrue.
const TAGS_OF_THE_MAIN_LINE: [&str; 4] =
    ["Termination", "PlyCount", "WhiteAccuracy", "BlackAccuracy"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opponent {
    pub plays_white: bool,
    /// It plays at this level unless it has a rating.
    pub level: u8,
    pub rating: Option<u16>,
    #[serde(default)]
    pub has_coach: bool,
    /// Whether the user has taken a move back or had the engine's advice.
    #[serde(default)]
    pub was_helped: bool,
}

impl Opponent {
    /// `None` at one of the lower levels, which New game no longer offers.
    pub fn strength(self) -> Option<Strength> {
        (self.rating.is_some() || self.level == STRONGEST).then(|| Strength::of(self.rating))
    }

    pub fn color(self) -> Color {
        if self.plays_white { Color::White } else { Color::Black }
    }
}

/// How a game ended on this page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The last move ended it.
    Move,
    Claim,
    Agreement,
    Resignation,
    Time,
    /// It was broken off, and has no result.
    Stopped,
}

/// The computer is to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub node: NodeId,
    pub level: u8,
    pub rating: Option<u16>,
    /// Its milliseconds at the start of the turn, and the increment.
    pub clock: Option<(u32, u32)>,
}

/// Why no move may be made from the position on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    GameOver,
    Paused,
    ComputersTurn,
}

/// What a side's clock shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockFace {
    Live(Clock),
    /// The milliseconds that were left at the move on show.
    Recorded(u32),
}

/// Everything that undo brings back.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub game: Rc<Game>,
    /// The move on show.
    pub cursor: NodeId,
    /// It was begun here as a new game, rather than opened or entered for study.
    pub is_played: bool,
    pub opponent: Option<Opponent>,
    pub clock: Option<Clock>,
    pub ending: Option<Ending>,
    pub bad_link: Option<Rc<BadLink>>,
}

impl GameState {
    /// Opens a game for study, at the end of its main line.
    pub fn new(game: Game) -> Self {
        let cursor = game.line_end(NodeId::ROOT);
        let game = Rc::new(game);
        Self {
            game,
            cursor,
            is_played: false,
            opponent: None,
            clock: None,
            ending: None,
            bad_link: None,
        }
    }

    /// Shows the main line after so many moves, or all of them if it has fewer.
    pub fn at_ply(self, ply: usize) -> Self {
        let cursor = self.game.main_line().take(ply).last().unwrap_or(NodeId::ROOT);
        Self { cursor, ..self }
    }

    /// The same moves and place, with nobody playing them.
    pub fn for_analysis(&self) -> Self {
        let (is_played, opponent, clock, ending, bad_link) = Default::default();
        Self {
            game: self.game.clone(),
            cursor: self.cursor,
            is_played,
            opponent,
            clock,
            ending,
            bad_link,
        }
    }

    /// Whether at most the move on show differs. An unchanged game is the very same one.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
            && (self.clock, self.ending) == (other.clock, other.ending)
            && self.opponent == other.opponent
            && self.bad_link == other.bad_link
    }

    pub fn tip(&self) -> NodeId {
        self.game.line_end(NodeId::ROOT)
    }

    pub fn position(&self) -> Position {
        self.game.position(self.cursor)
    }

    pub fn side_to_move(&self) -> Color {
        self.game.position(self.tip()).turn()
    }

    /// Whether there is nothing here to lose.
    pub fn is_blank(&self) -> bool {
        *self.game == Game::default()
    }

    /// Whether a game that was begun here is waiting for its next move.
    pub fn is_in_play(&self) -> bool {
        self.is_played && !self.is_over()
    }

    pub fn is_coached(&self) -> bool {
        self.opponent.is_some_and(|opponent| opponent.has_coach) && self.is_in_play()
    }

    /// Whether the position on show is that of a coached game, with the user to move.
    pub fn awaits_coached_move(&self) -> bool {
        self.is_coached() && self.cursor == self.tip() && self.lock().is_none()
    }

    /// Whether it began with all the pieces at home, rather than from a position that was set up.
    pub fn has_even_start(&self) -> bool {
        let start = self.game.start();
        start.occupied().len() == 32 && start.fullmoves() == 1
    }

    /// Looking back at a game that the user has won takes nothing from the win.
    pub(super) fn note_help(&mut self) {
        let outcome = self.outcome();
        if let Some(opponent) = &mut self.opponent {
            opponent.was_helped |= outcome != Some(Outcome::win_for(!opponent.color()));
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some() || self.outcome().is_some()
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_some_and(|clock| clock.running().is_some())
    }

    pub fn is_paused(&self) -> bool {
        let has_begun = self.game.next(NodeId::ROOT).is_some();
        self.clock.is_some() && !self.is_clock_running() && has_begun && self.is_in_play()
    }

    /// The recorded result, or else the one that the final position forces.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or_else(|| self.forced_outcome(self.tip()))
    }

    pub fn forced_outcome(&self, node: NodeId) -> Option<Outcome> {
        self.game.status(node).outcome(self.game.position(node).turn())
    }

    pub fn turn(&self) -> Option<Turn> {
        let opponent = self.opponent.filter(|opponent| {
            self.is_in_play() && opponent.color() == self.side_to_move() && !self.is_paused()
        })?;
        let times = |clock: Clock| (clock.banked(opponent.color()), clock.control.increment_ms());
        let rating = opponent.strength().and_then(Strength::rating);
        Some(Turn { node: self.tip(), level: opponent.level, rating, clock: self.clock.map(times) })
    }

    pub fn lock(&self) -> Option<Lock> {
        // An imported game may run on past an automatic draw.
        let dead_end = self.game.next(self.cursor).is_none();
        if dead_end && self.game.status(self.cursor).ends_game() {
            Some(Lock::GameOver)
        } else if self.cursor != self.tip() {
            None
        } else if self.ending.is_some() {
            Some(Lock::GameOver)
        } else if self.is_paused() {
            Some(Lock::Paused)
        } else {
            self.turn().map(|_| Lock::ComputersTurn)
        }
    }

    pub fn access(&self) -> Access {
        match self.lock() {
            None => Access::Move,
            Some(Lock::ComputersTurn) => Access::Premove,
            Some(Lock::GameOver | Lock::Paused) => Access::Closed,
        }
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }

    /// Plays a move after `node`, and shows it if `node` was on show.
    pub(super) fn play(
        &mut self,
        node: NodeId,
        mv: Move,
        automatic_claims: bool,
        now: Timestamp,
    ) -> Result<(), EditError> {
        let is_shown = self.cursor == node;
        let node = self.branch_if_finished(node)?;
        let continues_game = node == self.tip();
        let is_timed = continues_game && self.is_in_play();
        let game = Rc::make_mut(&mut self.game);
        let played = game.play(node, mv)?;
        if let Some(clock) = self.clock.as_mut().filter(|_| is_timed) {
            let mover = game.move_number(played).1;
            clock.press(mover, now);
            let tenths = u64::from(clock.banked(mover) / 100);
            game.annotations_mut(played).clock = Some(Duration::from_millis(tenths * 100));
        }
        if is_shown {
            self.cursor = played;
        }
        if continues_game {
            let claimed = automatic_claims && self.can_claim_draw();
            if let Some(outcome) = self.forced_outcome(played).or(claimed.then_some(Outcome::Draw))
            {
                self.end(outcome, Ending::Move, now);
            }
        }
        Ok(())
    }

    /// Moves tried after a game's last move were never played, so they must not lengthen it. PGN
    /// has one way to say so: a variation that repeats the last move.
    fn branch_if_finished(&mut self, node: NodeId) -> Result<NodeId, EditError> {
        let is_final = node == self.tip() && self.game.outcome().is_some();
        let Some(parent) = self.game.parent(node).filter(|_| is_final) else { return Ok(node) };
        let last = self.game.played(node);
        let twin = self.game.children(parent).skip(1).find(|&it| self.game.played(it) == last);
        let mut position = self.game.position(parent);
        twin.map_or_else(|| self.game_mut().append(parent, &mut position, last), Ok)
            .map_err(EditError::TooLarge)
    }

    pub fn can_claim_draw(&self) -> bool {
        !self.is_over() && self.game.status(self.tip()).allows_claim()
    }

    pub(super) fn end(&mut self, outcome: Outcome, ending: Ending, now: Timestamp) {
        self.game_mut().set_outcome(Some(outcome));
        self.close(ending, now);
    }

    pub(super) fn close(&mut self, ending: Ending, now: Timestamp) {
        self.ending = Some(ending);
        self.stop_clock(now);
    }

    pub fn stop_clock(&mut self, now: Timestamp) {
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
    }

    /// The side that Resign gives up for: the person, or between two people the one to move.
    pub fn resigning_side(&self) -> Color {
        self.opponent.map_or_else(|| self.side_to_move(), |opponent| !opponent.color())
    }

    pub(super) fn resign(&mut self, now: Timestamp) {
        self.end(self.forfeit_by(self.resigning_side()), Ending::Resignation, now);
    }

    /// Ends the game if a side's time is up, and says whether it did.
    pub(super) fn check_flag(&mut self, now: Timestamp) -> bool {
        let Some(loser) = self.clock.and_then(|clock| clock.flagged(now)) else { return false };
        self.end(self.forfeit_by(loser), Ending::Time, now);
        let _ = self.game_mut().set_tag("Termination", "Time forfeit");
        true
    }

    /// Resigning or running out of time loses only if the other side could still mate (FIDE 5.1.2
    /// and 6.9). A forced capture of its last piece also leaves it no way to.
    fn forfeit_by(&self, loser: Color) -> Outcome {
        let position = self.game.position(self.tip());
        let can_lose = position.legal_moves().iter().any(|&mv| {
            let next = position.after(mv);
            match next.has_legal_moves() {
                true => next.can_mate(!loser),
                false => next.is_check() && next.turn() == loser,
            }
        });
        if can_lose { Outcome::win_for(!loser) } else { Outcome::Draw }
    }

    /// A running clock is always shown, or a player could lose on time unawares while looking back.
    pub fn clock_face(&self, color: Color) -> Option<ClockFace> {
        if let Some(clock) = self.clock
            && (self.is_clock_running() || self.cursor == self.tip())
        {
            return Some(ClockFace::Live(clock));
        }
        let way_back = std::iter::successors(Some(self.cursor), |&node| self.game.parent(node));
        let is_own =
            |&node: &NodeId| node != NodeId::ROOT && self.game.move_number(node).1 == color;
        let recorded = way_back.filter(is_own).find_map(|node| self.time_after(node));
        recorded.or(self.clock.map(|clock| clock.control.initial_ms())).map(ClockFace::Recorded)
    }

    fn time_after(&self, node: NodeId) -> Option<u32> {
        let left = self.game.annotations(node).clock?;
        Some(left.as_millis().try_into().unwrap_or(u32::MAX))
    }

    pub(super) fn toggle_pause(&mut self, now: Timestamp) {
        let (paused, side) = (self.is_paused(), self.side_to_move());
        match &mut self.clock {
            Some(clock) if paused => clock.start(side, now),
            _ => self.stop_clock(now),
        }
    }

    /// Promotes or deletes moves. A result belongs to the main line's last move, and goes with it.
    pub(super) fn rearrange(&mut self, now: Timestamp, change: impl FnOnce(&mut Game)) {
        let (old_tip, was_paused) = (self.tip(), self.is_paused());
        let way_back = self.game.path(self.cursor);
        change(self.game_mut());
        let survivor = way_back.into_iter().rfind(|&node| self.game.contains(node));
        self.cursor = survivor.unwrap_or(NodeId::ROOT);
        if self.tip() == old_tip {
            return;
        }
        self.note_help();
        self.clear_result();
        TAGS_OF_THE_MAIN_LINE.into_iter().for_each(|tag| self.game_mut().remove_tag(tag));
        self.rewind_clock(now);
        if was_paused {
            self.stop_clock(now);
        }
        if let Some(outcome) = self.forced_outcome(self.tip()) {
            self.end(outcome, Ending::Move, now);
        }
    }

    pub(super) fn clear_result(&mut self) {
        if self.ending.take() == Some(Ending::Time) {
            self.game_mut().remove_tag("Termination");
        }
        self.game_mut().set_outcome(None);
    }

    /// Sets the clock to what it read after the last move.
    fn rewind_clock(&mut self, now: Timestamp) {
        let Some(old) = self.clock else { return };
        let mut clock = Clock::new(old.control);
        for node in self.game.main_line() {
            if let Some(ms) = self.time_after(node) {
                clock.set(self.game.move_number(node).1, ms);
            }
        }
        if self.is_in_play() && self.tip() != NodeId::ROOT {
            clock.start(self.side_to_move(), now);
        }
        self.clock = Some(clock);
    }

    fn was_ended_off_the_board(&self) -> bool {
        self.ending.is_some_and(|ending| ending != Ending::Move)
    }

    /// The last move of the game that a person made.
    fn last_own_move(&self) -> Option<NodeId> {
        let last = self.tip();
        let by_computer =
            self.opponent.is_some_and(|it| it.color() == self.game.move_number(last).1);
        let own = if by_computer { self.game.parent(last)? } else { last };
        (own != NodeId::ROOT).then_some(own)
    }

    pub fn can_take_back(&self) -> bool {
        self.is_played && (self.was_ended_off_the_board() || self.last_own_move().is_some())
    }

    /// Withdraws a resignation, draw or loss on time; failing that, the last move a person made.
    pub(super) fn take_back(&mut self, now: Timestamp) {
        if self.was_ended_off_the_board() {
            self.clear_result();
            self.rewind_clock(now);
        } else if let Some(before) = self.last_own_move().and_then(|node| self.game.parent(node)) {
            // A variation left at this point, such as a review's better line, would become the game.
            self.rearrange(now, |game| {
                while let Some(next) = game.next(before) {
                    game.delete(next);
                }
            });
        }
        self.cursor = self.tip();
    }
}
