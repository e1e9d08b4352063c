//! The engine's view of the position on show: running analysis, and a hint when asked for.

use super::EngineEvent;
use super::levels::STRONGEST;
use super::query::EngineQuery;
use super::question::{Advice, Question};
use super::score::Standing;
use crate::app::model::Effect;
use crate::chess::Move;
use crate::chess::game::{Game, NodeId};
use crate::jobs::chess::engine::Task;

pub const MOST_LINES: u8 = 3;

type Effects = Vec<Effect<EngineEvent>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnalysisStatus {
    GameOver,
    Thinking,
    Depth(u32),
    Failed,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub is_on: bool,
    pub line_count: u8,
    query: EngineQuery,
    /// Stays while the next position is being searched, so that the bar does not jump.
    standing: Option<Standing>,
}

impl Analysis {
    pub fn new(line_count: Option<u8>) -> Self {
        let line_count = line_count.unwrap_or(MOST_LINES).clamp(1, MOST_LINES);
        Self { is_on: false, line_count, query: EngineQuery::new("analysis"), standing: None }
    }

    /// Switching it on again also starts a failed one afresh.
    pub fn switch(&mut self, on: bool) -> Effects {
        (self.is_on, self.standing) = (on, None);
        self.query.ask(None)
    }

    pub fn follow(&mut self, game: &Game, node: NodeId) -> Effects {
        if !self.is_on {
            return Vec::new();
        }
        let result = Standing::final_at(game, node);
        let task = Task::Analyse { lines: self.line_count };
        let question = Question::new(game, node, task).filter(|_| result.is_none());
        self.standing = result.or(self.standing.take());
        self.query.ask(question)
    }

    pub fn receive(&mut self, event: EngineEvent) -> Effects {
        let effects = self.query.receive(event);
        self.standing =
            self.lines().first().map(|it| Standing::of(it.score)).or(self.standing.take());
        effects
    }

    pub fn lines(&self) -> &[Advice] {
        &self.query.lines
    }

    pub fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()
    }

    pub fn best_move(&self) -> Option<Move> {
        Some(self.lines().first()?.moves[0])
    }

    pub fn status(&self) -> AnalysisStatus {
        match self.lines().first() {
            _ if self.query.has_failed() => AnalysisStatus::Failed,
            Some(best) => AnalysisStatus::Depth(best.depth),
            None if self.query.is_waiting() => AnalysisStatus::Thinking,
            None => AnalysisStatus::GameOver,
        }
    }
}

/// The best move, shown until the position changes.
#[derive(Clone, Debug)]
pub struct Hint(EngineQuery);

impl Default for Hint {
    fn default() -> Self {
        Self(EngineQuery::new("hint"))
    }
}

impl Hint {
    fn question(game: &Game, node: NodeId) -> Option<Question> {
        Question::new(game, node, Task::Play { level: STRONGEST, seed: 0, clock: None })
    }

    pub fn ask(&mut self, game: &Game, node: NodeId) -> Effects {
        if self.0.has_failed() {
            *self = Self::default();
        }
        self.0.ask(Self::question(game, node))
    }

    pub fn follow(&mut self, game: &Game, node: NodeId) -> Effects {
        let is_outdated = |asked| Self::question(game, node).as_ref() != Some(asked);
        if self.0.question().is_some_and(is_outdated) { self.0.ask(None) } else { Vec::new() }
    }

    pub fn receive(&mut self, event: EngineEvent) -> Effects {
        self.0.receive(event)
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_waiting()
    }

    pub fn best_move(&self) -> Option<Move> {
        Some(self.0.lines.first()?.moves[0])
    }
}
