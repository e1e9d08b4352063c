//! Undo and redo, by whole copies of the game's state.
//!
//! Unlike the other pages' history, it turns a clock back, and bounds its memory by moves.

use std::rc::Rc;

use super::clock::Timestamp;
use super::state::GameState;
use crate::app::undo::Direction;
use crate::chess::game::NodeId;

/// The oldest copies are forgotten past either limit.
const MAX_STEPS: usize = 1000;
const MAX_MOVES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Edit,
    /// A run of keystrokes in one field, undone together.
    Typing(NodeId, String),
}

#[derive(Debug)]
struct Step {
    state: GameState,
    change: Change,
    at: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    past: Vec<Rc<Step>>,
    future: Vec<Rc<Step>>,
}

impl History {
    pub fn can(&self, direction: Direction) -> bool {
        let steps = if direction == Direction::Undo { &self.past } else { &self.future };
        !steps.is_empty()
    }

    /// Remembers the state as it was before `change`.
    pub fn record(&mut self, state: GameState, change: Change, at: Timestamp) {
        let still_typing = matches!(change, Change::Typing(..))
            && self.future.is_empty()
            && self.past.last().is_some_and(|step| step.change == change);
        if still_typing {
            return;
        }
        self.future.clear();
        self.past.push(Rc::new(Step { state, change, at }));
        let mut moves = 0;
        let within_limits = self.past.iter().rev().take(MAX_STEPS).take_while(|step| {
            moves += step.state.game.move_count();
            moves <= MAX_MOVES
        });
        let forgotten = self.past.len() - within_limits.count();
        self.past.drain(..forgotten);
    }

    pub fn step(&mut self, direction: Direction, state: &mut GameState, now: Timestamp) {
        match direction {
            Direction::Undo => travel(&mut self.past, &mut self.future, state, now),
            Direction::Redo => travel(&mut self.future, &mut self.past, state, now),
        }
    }
}

fn travel(from: &mut Vec<Rc<Step>>, to: &mut Vec<Rc<Step>>, state: &mut GameState, now: Timestamp) {
    let Some(step) = from.pop() else { return };
    let mut restored = step.state.clone();
    let same_turn = restored.tip() == state.tip() && restored.ending == state.ending;
    if same_turn {
        // Undoing a comment or an arrow gives no time back.
        restored.clock = state.clock;
    } else if let Some(clock) = &mut restored.clock {
        clock.skip(step.at, now);
    }
    let state = std::mem::replace(state, restored);
    to.push(Rc::new(Step { state, change: step.change.clone(), at: now }));
}
