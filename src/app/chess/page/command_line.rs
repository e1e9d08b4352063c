//! The field under the board, and its answer to the last line.

use crate::app::chess::command::{self, Answer};
use crate::app::chess::typing::Typist;
use crate::app::model::{Context, Effect};
use crate::chess::Position;

#[derive(Clone, Debug)]
pub enum Action {
    Dismiss,
    Leave,
}

#[derive(Default)]
pub struct CommandLine {
    pub answer: Answer,
    /// Counts the lines, since two may get the same answer.
    pub lines: usize,
}

impl CommandLine {
    pub fn update(&mut self, action: Action) {
        self.answer = match action {
            Action::Dismiss => Answer::default(),
            Action::Leave => std::mem::take(&mut self.answer).after_leaving(),
        };
    }

    /// The answer then has the command, if the line was one. `lock` says why no move may be made.
    pub fn enter<A: 'static>(
        &mut self,
        line: &str,
        (position, lock): (Position, Option<String>),
        context: &Context,
    ) -> Option<Effect<A>> {
        let question = self.answer.question;
        let mut typist = Typist::new(context);
        self.answer = command::answer(line, &position, lock.as_deref(), question, &mut typist);
        self.lines += 1;
        typist.remember()
    }

    pub fn follow(&mut self, position: &Position) {
        if self.answer.is_outdated(position) {
            self.answer = Answer::default();
        }
    }
}
