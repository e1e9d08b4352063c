//! One worker's question to the engine or the tables of endings, and the latest answer to it.

use super::EngineEvent;
use super::question::{Advice, Question};
use crate::app::model::{Effect, JobEvent};
use crate::jobs::chess::endings::ExactLinesJob;
use crate::jobs::chess::engine::EngineJob;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Attempt {
    First,
    /// A worker that dies gets one more try before the user is troubled.
    Second,
    Failed,
}

#[derive(Clone, Debug)]
pub struct EngineQuery {
    slot: &'static str,
    asks_tables: bool,
    question: Option<Question>,
    attempt: Attempt,
    /// Best first.
    pub lines: Vec<Advice>,
}

impl EngineQuery {
    pub fn new(slot: &'static str) -> Self {
        Self {
            slot,
            asks_tables: false,
            question: None,
            attempt: Attempt::First,
            lines: Vec::new(),
        }
    }

    pub fn to_tables(slot: &'static str) -> Self {
        Self { asks_tables: true, ..Self::new(slot) }
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn has_failed(&self) -> bool {
        self.attempt == Attempt::Failed
    }

    pub fn is_waiting(&self) -> bool {
        self.question.is_some() && self.lines.is_empty() && !self.has_failed()
    }

    /// Another question drops the work in hand and its answer; the same one changes nothing.
    pub fn ask(&mut self, question: Option<Question>) -> Vec<Effect<EngineEvent>> {
        if question == self.question {
            return Vec::new();
        }
        *self = Self { question, asks_tables: self.asks_tables, ..Self::new(self.slot) };
        self.start()
    }

    fn start(&self) -> Vec<Effect<EngineEvent>> {
        vec![match &self.question {
            Some(question) if self.asks_tables => {
                Effect::start_job::<ExactLinesJob>(self.slot, &question.request, |it| it)
            }
            Some(question) => Effect::start_job::<EngineJob>(self.slot, &question.request, |it| it),
            None => Effect::stop_job(self.slot),
        }]
    }

    pub fn receive(&mut self, event: EngineEvent) -> Vec<Effect<EngineEvent>> {
        let Some(question) = &self.question else { return Vec::new() };
        match event {
            JobEvent::Reply(reply) if reply.findings.is_empty() => {}
            JobEvent::Reply(reply) => self.lines = question.answer(&reply),
            JobEvent::Done if !self.lines.is_empty() => {}
            JobEvent::Failed if self.attempt == Attempt::First => {
                self.attempt = Attempt::Second;
                return self.start();
            }
            JobEvent::Done | JobEvent::Failed => self.attempt = Attempt::Failed,
        }
        Vec::new()
    }
}
