//! State of the Play page: an attempt, the moves waiting to be played, and hints.

mod attempt;
pub mod command;
pub mod keymap;
pub mod results;

use std::collections::VecDeque;

pub use attempt::{Attempt, Ending, SavedAttempt};

use crate::cube::{Move, Size, simplify};

/// What waits its turn, so that all happens in the order it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Turn(Move),
    Shuffle,
    Quit,
}

pub enum Action {
    /// Steps from the command line, a key, a button or a drag.
    Queue(Vec<Step>),
    /// The delay between moves has passed.
    Tick,
    /// Plays all that is queued, when there is no delay.
    Drain,
    Resize(Size),
    Scrambled(Size, Vec<Move>),
    Undo,
    Redo,
    AskHint,
    /// A solution of the cube as it stood when `AskHint` was sent, and still stands.
    Solution(Vec<Move>),
    WorkerFailed,
    /// Brings back the attempt that the last shuffle replaced.
    Unshuffle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Scramble(Size),
    Solution,
}

#[derive(Clone)]
pub struct Play {
    pub attempt: Attempt,
    pub queue: VecDeque<Step>,
    /// What the worker has been asked for.
    pub waiting: Option<Waiting>,
    /// An unfinished attempt that a shuffle replaced.
    pub abandoned: Option<Attempt>,
    /// The attempts that have ended during this visit, for the page to record.
    pub ended: Vec<SavedAttempt>,
    solution: Vec<Move>,
    hint_shown: bool,
}

impl Play {
    pub fn scrambling(size: Size) -> Self {
        Self {
            waiting: Some(Waiting::Scramble(size)),
            ..Self::resuming(Attempt::new(size, Vec::new()))
        }
    }

    pub fn resuming(attempt: Attempt) -> Self {
        Self {
            attempt,
            queue: VecDeque::new(),
            waiting: None,
            abandoned: None,
            ended: Vec::new(),
            solution: Vec::new(),
            hint_shown: false,
        }
    }

    /// The size that new moves are for.
    pub fn size(&self) -> Size {
        match self.waiting {
            Some(Waiting::Scramble(size)) => size,
            _ => self.attempt.cube().size(),
        }
    }

    pub fn is_scrambling(&self) -> bool {
        matches!(self.waiting, Some(Waiting::Scramble(_)))
    }

    /// Whether a move queued now would be played.
    pub fn takes_moves(&self) -> bool {
        match self.queue.iter().rfind(|step| !matches!(step, Step::Turn(_))) {
            Some(last) => *last == Step::Shuffle,
            None => self.is_scrambling() || self.attempt.is_open(),
        }
    }

    pub fn hint(&self) -> Option<Move> {
        self.solution.first().copied().filter(|_| self.hint_shown)
    }

    /// `now` is in milliseconds.
    pub fn act(&mut self, action: Action, now: u64) {
        match action {
            Action::Queue(steps) => {
                let was_idle = self.queue.is_empty();
                self.queue.extend(steps);
                if was_idle {
                    self.take_step(now);
                }
            }
            Action::Tick => _ = self.take_step(now),
            Action::Drain => while self.take_step(now) {},
            Action::Resize(size) => {
                self.queue.clear();
                self.waiting = Some(Waiting::Scramble(size));
            }
            Action::Scrambled(size, scramble) if self.waiting == Some(Waiting::Scramble(size)) => {
                let old = self.switch_to(Attempt::new(size, scramble));
                self.abandoned = Some(old).filter(|old| old.is_open() && !old.moves().is_empty());
            }
            Action::Unshuffle => {
                if let Some(attempt) = self.abandoned.take() {
                    self.queue.clear();
                    self.switch_to(attempt);
                }
            }
            Action::Undo | Action::Redo if !self.is_scrambling() => {
                self.queue.clear();
                let turn = if matches!(action, Action::Undo) {
                    self.attempt.undo()
                } else {
                    self.attempt.redo(now)
                };
                turn.into_iter().for_each(|turn| self.follow(turn));
            }
            Action::AskHint if self.attempt.is_open() && !self.is_scrambling() => {
                match self.solution.is_empty() {
                    true => self.waiting = Some(Waiting::Solution),
                    false => self.show_hint(),
                }
            }
            Action::Solution(solution) if self.waiting == Some(Waiting::Solution) => {
                (self.solution, self.waiting) = (solution, None);
                self.show_hint();
            }
            Action::WorkerFailed => {
                self.queue.clear();
                self.waiting = None;
            }
            _ => {}
        }
    }

    fn switch_to(&mut self, attempt: Attempt) -> Attempt {
        (self.waiting, self.solution, self.hint_shown) = (None, Vec::new(), false);
        std::mem::replace(&mut self.attempt, attempt)
    }

    fn show_hint(&mut self) {
        self.hint_shown = true;
        self.attempt.helped = true;
    }

    /// Whether there was a step that could be taken.
    fn take_step(&mut self, now: u64) -> bool {
        let step = if self.is_scrambling() { None } else { self.queue.pop_front() };
        match step {
            Some(Step::Shuffle) => self.waiting = Some(Waiting::Scramble(self.size())),
            Some(Step::Turn(turn)) if self.attempt.is_open() && turn.size() == self.size() => {
                self.attempt.turn(turn, now);
                self.follow(turn);
            }
            Some(Step::Quit) if self.attempt.is_open() => {
                self.attempt.give_up(now);
                self.finish();
            }
            _ => {}
        }
        step.is_some()
    }

    /// After the cube has turned. Fresh solutions could go round in circles, so the one in hand is
    /// kept for as long as the player follows it.
    fn follow(&mut self, turn: Move) {
        let rest = simplify(&[&[turn.inverse()], &self.solution[..]].concat());
        self.solution = if rest.len() <= self.solution.len() { rest } else { Vec::new() };
        (self.hint_shown, self.waiting) = (false, None);
        if !self.attempt.is_open() {
            self.queue.clear();
            self.finish();
        }
    }

    fn finish(&mut self) {
        (self.hint_shown, self.waiting) = (false, None);
        // Giving up before the first move is only declining the scramble.
        if self.attempt.turns() > 0 {
            self.ended.push(self.attempt.to_saved());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::notation;

    fn moves(text: &str) -> Vec<Move> {
        notation::parse(text, Size::THREE).unwrap().moves().to_vec()
    }

    fn scrambled(text: &str) -> Play {
        Play::resuming(Attempt::new(Size::THREE, moves(text)))
    }

    fn enter(play: &mut Play, line: &str, now: u64) {
        play.act(
            Action::Queue(command::parse(line, play.size(), play.takes_moves()).unwrap().steps),
            now,
        );
    }

    #[test]
    fn solving_stops_the_clock_and_drops_the_queue() {
        let mut play = scrambled("R U");
        enter(&mut play, "y", 500);
        enter(&mut play, "u'f'rrr", 1000);
        play.act(Action::Drain, 4000);
        assert_eq!(
            (play.attempt.ending(), play.attempt.turns(), play.attempt.elapsed(9999)),
            (Some(Ending::Solved), 2, 3000)
        );
        assert!(play.queue.is_empty() && !play.takes_moves());
        assert_eq!(play.ended.len(), 1);
    }

    #[test]
    fn moves_before_q_are_played_first_and_in_order() {
        let mut play = scrambled("F2");
        enter(&mut play, "ru", 0);
        enter(&mut play, "dq", 0);
        assert_eq!(play.attempt.moves(), moves("R"));
        (0..3).for_each(|_| play.act(Action::Tick, 700));
        assert_eq!(
            (play.attempt.moves(), play.attempt.ending()),
            (&moves("R U D")[..], Some(Ending::GaveUp))
        );
    }

    #[test]
    fn moves_typed_during_a_shuffle_wait_for_it_and_it_can_be_undone() {
        let mut play = scrambled("F2");
        enter(&mut play, "r shuffle u", 0);
        play.act(Action::Drain, 0);
        play.act(Action::Scrambled(Size::THREE, moves("B")), 0);
        play.act(Action::Drain, 0);
        assert_eq!(play.attempt.moves(), moves("U"));
        play.act(Action::Unshuffle, 0);
        assert_eq!(play.attempt.moves(), moves("R"));
    }

    #[test]
    fn a_hint_marks_the_attempt_and_is_kept_while_followed() {
        let mut play = scrambled("R U2");
        play.act(Action::AskHint, 0);
        play.act(Action::Solution(moves("U2 R'")), 0);
        assert!(play.attempt.helped);
        enter(&mut play, "u", 0);
        play.act(Action::AskHint, 0);
        assert_eq!(play.hint(), Some(moves("U")[0]));
        enter(&mut play, "f", 0);
        play.act(Action::AskHint, 0);
        assert_eq!((play.hint(), play.waiting), (None, Some(Waiting::Solution)));
    }

    #[test]
    fn undo_and_redo_retrace_the_moves() {
        let mut play = scrambled("F2");
        enter(&mut play, "r", 0);
        let turned = play.attempt.cube().clone();
        play.act(Action::Undo, 0);
        assert_eq!(play.attempt.cube(), scrambled("F2").attempt.cube());
        play.act(Action::Redo, 0);
        assert_eq!(Attempt::from_saved(&play.attempt.to_saved()).unwrap().cube(), &turned);
    }
}
