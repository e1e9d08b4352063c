//! Undo and redo, by whole copies of the sheet.

use std::rc::Rc;

use super::clock::Timestamp;
use super::sheet::Sheet;
use crate::chess::game::NodeId;

/// The oldest copies are forgotten past either limit.
const MAX_STEPS: usize = 1000;
const MAX_MOVES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Another game took this one's place.
    Replace,
    Edit,
    /// A run of keystrokes in one field, undone together.
    Typing(NodeId, String),
}

#[derive(Debug)]
struct Step {
    sheet: Sheet,
    change: Change,
    at: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    past: Vec<Rc<Step>>,
    future: Vec<Rc<Step>>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Remembers the sheet as it was before `change`.
    pub fn record(&mut self, sheet: Sheet, change: Change, at: Timestamp) {
        let still_typing = matches!(change, Change::Typing(..))
            && self.future.is_empty()
            && self.past.last().is_some_and(|step| step.change == change);
        if still_typing {
            return;
        }
        self.future.clear();
        self.past.push(Rc::new(Step { sheet, change, at }));
        let mut moves = 0;
        let within_limits = self.past.iter().rev().take(MAX_STEPS).take_while(|step| {
            moves += step.sheet.game.move_count();
            moves <= MAX_MOVES
        });
        let forgotten = self.past.len() - within_limits.count();
        self.past.drain(..forgotten);
    }

    pub fn undo(&mut self, sheet: &mut Sheet, now: Timestamp) {
        travel(&mut self.past, &mut self.future, sheet, now);
    }

    pub fn redo(&mut self, sheet: &mut Sheet, now: Timestamp) {
        travel(&mut self.future, &mut self.past, sheet, now);
    }
}

fn travel(from: &mut Vec<Rc<Step>>, to: &mut Vec<Rc<Step>>, sheet: &mut Sheet, now: Timestamp) {
    let Some(step) = from.pop() else { return };
    let mut restored = step.sheet.clone();
    let same_turn = step.change != Change::Replace
        && restored.tip() == sheet.tip()
        && restored.ending == sheet.ending;
    if same_turn {
        // Undoing a comment or an arrow gives no time back.
        restored.clock = sheet.clock;
    } else if let Some(clock) = &mut restored.clock {
        clock.skip(step.at, now);
    }
    let sheet = std::mem::replace(sheet, restored);
    to.push(Rc::new(Step { sheet, change: step.change.clone(), at: now }));
}
