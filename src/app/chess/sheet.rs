//! The score sheet: a game, who plays it, its clock, and how it ended.
//!
//! The game is played at the end of the main line, its tip. A move anywhere else is analysis: it
//! presses no clock, wakes no computer and decides no result.

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::{Clock, Timestamp};
use crate::app::chess::files::Origin;
use crate::chess::game::{EditError, Game, NodeId, Outcome};
use crate::chess::{Color, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opponent {
    pub plays_white: bool,
    pub level: u8,
}

impl Opponent {
    pub fn color(self) -> Color {
        if self.plays_white { Color::White } else { Color::Black }
    }
}

/// How a game played on this page ended.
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
    /// Its milliseconds at the start of the turn, and the increment.
    pub clock: Option<(u32, u32)>,
}

/// The computer's answer to a [`Turn`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reply {
    pub node: NodeId,
    /// The position that was searched.
    pub position: Position,
    pub mv: Move,
    /// How the computer thinks it stands.
    pub centipawns: i32,
}

/// Everything that undo brings back.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub game: Rc<Game>,
    /// The move on show.
    pub cursor: NodeId,
    pub origin: Option<Origin>,
    pub opponent: Option<Opponent>,
    pub clock: Option<Clock>,
    pub ending: Option<Ending>,
}

impl Sheet {
    /// Opens a game at the end of its main line.
    pub fn new(game: Game) -> Self {
        let cursor = game.line_end(NodeId::ROOT);
        let game = Rc::new(game);
        Self { game, cursor, origin: None, opponent: None, clock: None, ending: None }
    }

    pub fn tip(&self) -> NodeId {
        self.game.line_end(NodeId::ROOT)
    }

    pub fn position(&self) -> Position {
        self.game.position(self.cursor)
    }

    fn side_to_move(&self) -> Color {
        self.game.position(self.tip()).turn()
    }

    /// Whether there is nothing here to lose.
    pub fn is_blank(&self) -> bool {
        *self.game == Game::default()
    }

    /// Whether a computer or a clock is waiting for the next move.
    pub fn is_in_play(&self) -> bool {
        (self.opponent.is_some() || self.clock.is_some()) && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some() || self.outcome().is_some()
    }

    pub fn is_paused(&self) -> bool {
        let stopped = self.clock.is_some_and(|clock| clock.running().is_none());
        stopped && self.is_in_play() && self.game.next(NodeId::ROOT).is_some()
    }

    /// The recorded result, or else the one that the final position forces.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or_else(|| self.forced_outcome(self.tip()))
    }

    pub fn forced_outcome(&self, node: NodeId) -> Option<Outcome> {
        let status = self.game.status(node);
        status.outcome(self.game.position(node).turn()).filter(|_| status.ends_game())
    }

    /// The computer, if the next move of the game is its to make.
    pub fn computer_to_move(&self) -> Option<Opponent> {
        self.opponent
            .filter(|opponent| self.is_in_play() && opponent.color() == self.side_to_move())
    }

    pub fn turn(&self) -> Option<Turn> {
        let opponent = self.computer_to_move().filter(|_| !self.is_paused())?;
        let times = |clock: Clock| (clock.banked(opponent.color()), clock.control.increment_ms());
        Some(Turn { node: self.tip(), level: opponent.level, clock: self.clock.map(times) })
    }

    /// Why no move may be made from the position on show.
    pub fn lock(&self) -> Option<&'static str> {
        // An imported game may run on past an automatic draw.
        let dead_end = self.game.next(self.cursor).is_none();
        let at_tip = self.cursor == self.tip();
        if (dead_end && self.game.status(self.cursor).ends_game())
            || (at_tip && self.ending.is_some())
        {
            Some("The game is over")
        } else if at_tip && self.computer_to_move().is_some() {
            Some("It is the computer’s move")
        } else {
            None
        }
    }

    pub fn game_mut(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }

    /// Plays a move after `node`, and shows it if `node` was on show.
    pub fn play(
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

    pub fn end(&mut self, outcome: Outcome, ending: Ending, now: Timestamp) {
        self.game_mut().set_outcome(Some(outcome));
        self.close(ending, now);
    }

    pub fn close(&mut self, ending: Ending, now: Timestamp) {
        self.ending = Some(ending);
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
    }

    /// The person resigns; between two people, the one to move.
    pub fn resign(&mut self, now: Timestamp) {
        let winner = self.opponent.map_or(!self.side_to_move(), Opponent::color);
        self.end(Outcome::win_for(winner), Ending::Resignation, now);
        self.cursor = self.tip();
    }

    /// Ends the game if a side's time is up, and says whether it did.
    pub fn check_flag(&mut self, now: Timestamp) -> bool {
        let Some(loser) = self.clock.and_then(|clock| clock.flagged(now)) else { return false };
        let position = self.game.position(self.tip());
        // A forced capture of the other side's last piece also leaves it no way to mate.
        let can_lose = position.legal_moves().iter().any(|&mv| {
            let next = position.after(mv);
            next.can_mate(!loser) && next.has_legal_moves()
        });
        let outcome = if can_lose { Outcome::win_for(!loser) } else { Outcome::Draw };
        self.end(outcome, Ending::Time, now);
        let _ = self.game_mut().set_tag("Termination", "Time forfeit");
        true
    }

    /// What a side's clock read at the move on show, if the game records it.
    pub fn recorded_time(&self, color: Color) -> Option<u32> {
        let recent = [Some(self.cursor), self.game.parent(self.cursor)];
        let own = |&node: &NodeId| node != NodeId::ROOT && self.game.move_number(node).1 == color;
        self.time_after(recent.into_iter().flatten().find(own)?)
    }

    fn time_after(&self, node: NodeId) -> Option<u32> {
        self.game
            .annotations(node)
            .clock
            .map(|left| left.as_millis().try_into().unwrap_or(u32::MAX))
    }

    pub fn toggle_pause(&mut self, now: Timestamp) {
        let (paused, side) = (self.is_paused(), self.side_to_move());
        match &mut self.clock {
            Some(clock) if paused => clock.start(side, now),
            Some(clock) => clock.stop(now),
            None => {}
        }
    }

    /// Promotes or deletes moves, and brings result and clock into line if the tip has changed.
    pub fn rearrange(&mut self, now: Timestamp, change: impl FnOnce(&mut Game)) {
        let old_tip = self.tip();
        let was_decided_there = self.ending.is_some() || self.forced_outcome(old_tip).is_some();
        let way_back = self.game.path(self.cursor);
        change(self.game_mut());
        let survivor = way_back.into_iter().rfind(|&node| self.game.contains(node));
        self.cursor = survivor.unwrap_or(NodeId::ROOT);
        if self.tip() == old_tip {
            return;
        }
        if was_decided_there {
            self.clear_result();
        }
        self.rewind_clock(now);
        if let Some(outcome) = self.forced_outcome(self.tip()) {
            self.end(outcome, Ending::Move, now);
        }
    }

    pub fn clear_result(&mut self) {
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
            && self.game.is_main_line(self.cursor)
    }

    /// The last move of the line on show that a person made.
    fn last_own_move(&self) -> Option<NodeId> {
        let last = self.game.line_end(self.cursor);
        let by_computer = self.game.is_main_line(last)
            && self.opponent.is_some_and(|it| it.color() == self.game.move_number(last).1);
        let own = if by_computer { self.game.parent(last)? } else { last };
        (own != NodeId::ROOT).then_some(own)
    }

    pub fn can_take_back(&self) -> bool {
        self.was_ended_off_the_board() || self.last_own_move().is_some()
    }

    /// Withdraws a resignation, draw or loss on time; failing that, the last move a person made.
    pub fn take_back(&mut self, now: Timestamp) {
        if self.was_ended_off_the_board() {
            self.clear_result();
            return self.rewind_clock(now);
        }
        let Some(node) = self.last_own_move() else { return };
        let before = self.game.parent(node).unwrap_or(NodeId::ROOT);
        let is_game_move = self.game.is_main_line(node);
        if is_game_move {
            self.clear_result();
        }
        // A variation left at this point would become the game, and play would jump to its end.
        let with_variations = is_game_move && (self.opponent.is_some() || self.clock.is_some());
        self.cursor = before;
        self.rearrange(now, |game| {
            game.delete(node);
            while let Some(other) = game.next(before).filter(|_| with_variations) {
                game.delete(other);
            }
        });
    }
}
