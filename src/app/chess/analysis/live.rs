//! The view of the position on show: running analysis by the engine or the tables of endings, and
//! a hint when asked for.

use super::EngineEvent;
use super::exact::{self, Exact};
use super::levels::STRONGEST;
use super::query::EngineQuery;
use super::question::{Advice, Question};
use super::score::Standing;
use crate::app::model::{Effect, JobEvent};
use crate::chess::Move;
use crate::chess::endings::is_covered;
use crate::chess::game::{Game, NodeId};
use crate::jobs::chess::endings::percent_made;
use crate::jobs::chess::engine::Task;

pub const MOST_LINES: u8 = 3;
const TABLES_SLOT: &str = "tables";

type Effects = Vec<Effect<EngineEvent>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnalysisStatus {
    GameOver,
    Thinking,
    Depth(u32),
    /// So many percent of them are made.
    MakingTables(u32),
    Exact(Exact),
    Failed,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub is_on: bool,
    pub line_count: u8,
    /// At most one of these two has a question. Each has a worker, which keeps what it has learnt.
    query: EngineQuery,
    exact: EngineQuery,
    percent_made: Option<u32>,
    /// They could not be made, perhaps for lack of memory, and the engine stands in.
    lacks_tables: bool,
    /// Stays while the next position is being searched, so that the bar does not jump.
    standing: Option<Standing>,
}

impl Analysis {
    pub fn new(line_count: Option<u8>) -> Self {
        let line_count = line_count.unwrap_or(MOST_LINES).clamp(1, MOST_LINES);
        Self {
            is_on: false,
            line_count,
            query: EngineQuery::new("analysis"),
            exact: EngineQuery::to_tables(TABLES_SLOT),
            percent_made: None,
            lacks_tables: false,
            standing: None,
        }
    }

    /// Switching it on again also starts a failed one afresh.
    pub fn switch(&mut self, on: bool) -> Effects {
        let mut effects = self.query.ask(None);
        *self = Self { is_on: on, ..Self::new(Some(self.line_count)) };
        effects.push(Effect::EndWorker(TABLES_SLOT.into()));
        effects
    }

    pub fn follow(&mut self, game: &Game, node: NodeId) -> Effects {
        if !self.is_on {
            return Vec::new();
        }
        let result = Standing::final_at(game, node);
        let task = Task::Analyse { lines: self.line_count };
        let mut question = Question::new(game, node, task).filter(|_| result.is_none());
        let exact = question.take_if(|it| is_covered(&it.position) && !self.lacks_tables);
        self.standing = result.or(self.standing.take());
        let mut effects = self.query.ask(question);
        effects.extend(self.exact.ask(exact));
        effects
    }

    pub fn receive(&mut self, event: EngineEvent) -> Effects {
        self.percent_made = if let JobEvent::Reply(it) = &event { percent_made(it) } else { None };
        let effects =
            if self.is_exact() { &mut self.exact } else { &mut self.query }.receive(event);
        self.lacks_tables |= self.exact.has_failed();
        self.standing = self.standing_after(0).or(self.standing.take());
        effects
    }

    fn is_exact(&self) -> bool {
        self.exact.question().is_some()
    }

    fn asked(&self) -> &EngineQuery {
        if self.is_exact() { &self.exact } else { &self.query }
    }

    pub fn lines(&self) -> &[Advice] {
        &self.asked().lines
    }

    /// How the line at this index stands.
    pub fn standing_after(&self, index: usize) -> Option<Standing> {
        let line = self.lines().get(index)?;
        Some(if self.is_exact() { exact::standing(line) } else { Standing::of(line.score) })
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
            Some(best) if self.is_exact() => AnalysisStatus::Exact(Exact::of(best)),
            Some(best) => AnalysisStatus::Depth(best.depth),
            None if let Some(percent) = self.percent_made.filter(|_| self.is_exact()) => {
                AnalysisStatus::MakingTables(percent)
            }
            None if self.asked().is_waiting() => AnalysisStatus::Thinking,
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
