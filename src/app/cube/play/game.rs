//! An attempt, the moves that wait to be played on it, and its hints.

use std::collections::VecDeque;

use super::attempt::{Attempt, Ending};
use super::pace::Pace;
use crate::app::cube::input::{Source, TimedTurn};
use crate::app::cube::tracking::Hold;
use crate::app::undo::Direction;
use crate::cube::method::Aim;
use crate::cube::{Face, Move, Size, simplify};

/// What waits its turn, so that all happens in the order it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Turn(Move),
    Shuffle,
    Quit,
}

/// What the worker is needed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Scramble(Size),
    Solution,
}

/// Some turns of a solution, and the step of a method that they make.
pub struct Part {
    pub moves: Vec<Move>,
    pub step: Option<Taught>,
}

pub struct Taught {
    pub aim: Aim,
    pub piece: Vec<Face>,
    /// The colour that the method starts with.
    pub first: Face,
}

pub struct Game {
    pub attempt: Attempt,
    pub queue: VecDeque<Step>,
    pub waiting: Option<Waiting>,
    /// What is left of it. No part is empty.
    solution: VecDeque<Part>,
    is_hint_shown: bool,
    pace: Pace,
}

impl Game {
    pub fn new(attempt: Attempt) -> Self {
        let queue = VecDeque::new();
        Self {
            attempt,
            queue,
            waiting: None,
            solution: VecDeque::new(),
            is_hint_shown: false,
            pace: Pace::default(),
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

    /// Whether the attempt on show can be played on.
    pub fn is_open(&self) -> bool {
        self.attempt.is_open() && !self.is_scrambling()
    }

    /// Whether a move queued now would be played.
    pub fn takes_moves(&self) -> bool {
        match self.queue.iter().rfind(|step| !matches!(step, Step::Turn(_))) {
            Some(last) => *last == Step::Shuffle,
            None => self.is_scrambling() || self.attempt.is_open(),
        }
    }

    pub fn queued_turns(&self) -> impl Iterator<Item = Move> {
        self.queue
            .iter()
            .filter_map(|step| if let Step::Turn(turn) = step { Some(*turn) } else { None })
    }

    pub fn hint(&self) -> Option<Move> {
        self.solution.front()?.moves.first().copied().filter(|_| self.is_hint_shown)
    }

    /// The step of a method that the last hint belongs to, for as long as it is followed.
    pub fn hinted_step(&self) -> Option<&Taught> {
        self.solution.front()?.step.as_ref()
    }

    /// Gives the hint again, from a new solution.
    pub(super) fn renew_hint(&mut self) {
        self.solution.clear();
        self.is_hint_shown = false;
        self.ask_hint();
    }

    pub fn can(&self, direction: Direction) -> bool {
        !self.is_scrambling()
            && match direction {
                Direction::Undo => self.attempt.can_undo(),
                Direction::Redo => self.attempt.can_redo(),
            }
    }

    pub(super) fn has_step(&self) -> bool {
        !self.queue.is_empty() && !self.is_scrambling()
    }

    /// Gives the attempt that was on show. The queue stays, for moves typed after `shuffle`.
    pub(super) fn switch_to(&mut self, attempt: Attempt) -> Attempt {
        self.drop_hint();
        self.solution.clear();
        std::mem::replace(&mut self.attempt, attempt)
    }

    /// A turn that has to wait behind typed ones has the time at which it is played.
    pub(super) fn play(&mut self, timed: &TimedTurn, now: u64) {
        let turn = match timed.source {
            Source::Screen => timed.turn,
            // It is meant for the cube on show, and not for the next.
            Source::SmartCube if !self.is_open() => return,
            // It names a face by its colour, wherever rotations have taken that.
            Source::SmartCube => {
                let queued: Vec<Move> = self.queued_turns().collect();
                Hold::of(&self.attempt.cube().clone().after(&queued)).turn(timed.turn)
            }
        };
        if !self.attempt.has_started() {
            self.pace = Pace::default();
        }
        let moment = self.pace.moment(timed, now);
        self.enqueue([Step::Turn(turn)], moment);
    }

    /// The first step is taken at once unless others are waiting.
    pub(super) fn enqueue(&mut self, steps: impl IntoIterator<Item = Step>, now: u64) {
        let was_idle = self.queue.is_empty();
        self.queue.extend(steps);
        if was_idle {
            self.take_step(now);
        }
    }

    pub(super) fn take_step(&mut self, now: u64) {
        let step = if self.is_scrambling() { None } else { self.queue.pop_front() };
        match step {
            Some(Step::Shuffle) => self.waiting = Some(Waiting::Scramble(self.size())),
            Some(Step::Turn(turn)) if self.is_open() && turn.size() == self.size() => {
                self.attempt.turn(turn, now);
                self.follow(turn);
            }
            Some(Step::Quit) if self.is_open() => {
                self.attempt.stop(Ending::GaveUp, now);
                self.drop_hint();
            }
            _ => {}
        }
    }

    pub(super) fn retrace(&mut self, direction: Direction, now: u64) {
        if !self.can(direction) {
            return;
        }
        self.queue.clear();
        let turn = match direction {
            Direction::Undo => self.attempt.undo(),
            Direction::Redo => self.attempt.redo(now),
        };
        if let Some(turn) = turn {
            self.follow(turn);
        }
    }

    pub(super) fn ask_hint(&mut self) {
        if !self.is_open() {
            return;
        }
        if self.solution.is_empty() {
            self.waiting = Some(Waiting::Solution);
        } else {
            self.show_hint();
        }
    }

    /// `solution` is for the cube as it stands.
    pub(super) fn give_hint(&mut self, solution: Vec<Part>) {
        self.solution = solution.into_iter().filter(|part| !part.moves.is_empty()).collect();
        self.waiting = None;
        self.show_hint();
    }

    fn show_hint(&mut self) {
        self.is_hint_shown = true;
        self.attempt.helped = true;
    }

    fn drop_hint(&mut self) {
        self.is_hint_shown = false;
        self.waiting = None;
    }

    /// After the cube has turned. Fresh solutions could go round in circles, so the one in hand is
    /// kept for as long as the player follows it.
    fn follow(&mut self, turn: Move) {
        if let Some(Part { moves, step }) = self.solution.pop_front() {
            // A method's moves are followed as they are written, even where two of them cancel.
            let rest = match moves.split_first() {
                Some((&next, rest)) if next == turn => rest.to_vec(),
                _ => simplify(&[&[turn.inverse()], &moves[..]].concat()),
            };
            if rest.len() > moves.len() {
                self.solution.clear();
            } else if !rest.is_empty() {
                self.solution.push_front(Part { moves: rest, step });
            }
        }
        self.drop_hint();
        if !self.attempt.is_open() {
            self.queue.clear();
        }
    }
}
