//! The tasks that a session has yet to ask.

use std::collections::VecDeque;

use crate::app::chess::train::drill::Task;

/// So many other exercises come before a missed one does again, if there are any.
const PAUSE: u8 = 3;

pub struct Queued {
    pub task: Task,
    /// For a task that was missed: how many more exercises come first.
    pub pause: Option<u8>,
}

#[derive(Default)]
pub struct Queue(pub VecDeque<Queued>);

impl Queue {
    pub fn new(tasks: Vec<Task>) -> Self {
        Self(tasks.into_iter().map(|task| Queued { task, pause: None }).collect())
    }

    pub fn cards(&self) -> usize {
        self.0.iter().map(|it| it.task.cards()).sum()
    }

    pub fn insert(&mut self, place: usize, task: Task) {
        self.0.insert(place.min(self.0.len()), Queued { task, pause: None });
    }

    /// A session that the clock ends may never reach the back, so there it `comes_soon`.
    pub fn repeat(&mut self, task: Task, comes_soon: bool) {
        let other_repeats = self.0.iter().take_while(|it| it.pause.is_some()).count();
        let place = if comes_soon { other_repeats } else { self.0.len() };
        self.0.insert(place, Queued { task, pause: Some(PAUSE) });
    }

    pub fn count_turn(&mut self) {
        for pause in self.0.iter_mut().filter_map(|it| it.pause.as_mut()) {
            *pause = pause.saturating_sub(1);
        }
    }

    pub fn take_ready(&mut self) -> Option<Task> {
        let place = self.0.iter().position(|it| it.pause.unwrap_or(0) == 0)?;
        self.0.remove(place).map(|it| it.task)
    }

    pub fn take_any(&mut self) -> Option<Task> {
        self.0.pop_front().map(|it| it.task)
    }
}
