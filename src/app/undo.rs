//! Undo and Redo, over whole states.

use std::collections::VecDeque;

const DEPTH: usize = 200;
/// Changes of one sort with shorter pauses between them, such as typing, are undone together.
const PAUSE_MS: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Clone, Debug)]
pub struct History<T> {
    earlier: VecDeque<T>,
    later: Vec<T>,
    /// The sort and time of the last change, if the next may join it.
    run: Option<(&'static str, u64)>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { earlier: VecDeque::new(), later: Vec::new(), run: None }
    }
}

impl<T> History<T> {
    /// Notes the state that a change is replacing.
    pub fn record(&mut self, before: T) {
        if self.earlier.len() == DEPTH {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.later.clear();
        self.run = None;
    }

    /// The same, for one of a run of small changes of the given sort.
    pub fn record_run(&mut self, before: T, sort: &'static str, now: u64) {
        if !self.run.is_some_and(|(last, time)| last == sort && now.abs_diff(time) < PAUSE_MS) {
            self.record(before);
        }
        self.run = Some((sort, now));
    }

    pub fn can(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.earlier.is_empty(),
            Direction::Redo => !self.later.is_empty(),
        }
    }

    /// The state to go to from `present`, if there is one.
    pub fn step(&mut self, direction: Direction, present: T) -> Option<T> {
        self.run = None;
        match direction {
            Direction::Undo => self.earlier.pop_back().inspect(|_| self.later.push(present)),
            Direction::Redo => self.later.pop().inspect(|_| self.earlier.push_back(present)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Redo, Undo};
    use super::*;

    #[test]
    fn typing_is_undone_a_burst_at_a_time_and_redone() {
        let mut history = History::default();
        history.record_run("", "typing", 0);
        history.record_run("R", "typing", 900);
        history.record_run("R U", "typing", 2000);
        assert_eq!(history.step(Undo, "R U F"), Some("R U"));
        assert_eq!(history.step(Undo, "R U"), Some(""));
        assert_eq!(history.step(Undo, ""), None);
        assert_eq!(history.step(Redo, ""), Some("R U"));
        history.record("R U");
        assert!(!history.can(Redo));
    }
}
