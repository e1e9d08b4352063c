//! The coach of a game against the computer: it checks the user's moves, and gives hints in words.
//!
//! Nothing of it is stored. After a reload it checks the last move again, and so asks again.

mod tip;
mod warning;

pub use self::tip::Tip;
pub use self::warning::Warning;
use super::EngineEvent;
use super::levels::STRONGEST;
use super::query::EngineQuery;
use super::question::Question;
use crate::app::chess::study::GameState;
use crate::app::model::Effect;
use crate::chess::game::{Game, NodeId, Shape};
use crate::chess::{Move, Position};
use crate::jobs::chess::engine::Task;

type Effects = Vec<Effect<EngineEvent>>;

#[derive(Clone, Debug)]
pub struct Coach {
    check: EngineQuery,
    /// It stands until the user answers it.
    warning: Option<Warning>,
    hint: EngineQuery,
    tip: Option<Tip>,
}

impl Default for Coach {
    fn default() -> Self {
        let (check, hint) = (EngineQuery::new("coach"), EngineQuery::new("coach's hint"));
        Self { check, warning: None, hint, tip: None }
    }
}

impl Coach {
    pub fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    pub fn tip(&self) -> Option<&Tip> {
        self.tip.as_ref()
    }

    pub fn is_hinting(&self) -> bool {
        self.hint.is_waiting()
    }

    /// Whether the computer's move must wait. A check that fails holds nothing up.
    pub fn holds_reply(&self) -> bool {
        self.check.is_waiting() || self.warning.is_some()
    }

    pub fn shapes(&self, state: &GameState) -> Vec<Shape> {
        match (&self.warning, &self.tip) {
            (Some(warning), _) if state.cursor == state.tip() => warning.shapes(),
            (_, Some(tip)) => tip.shapes(),
            _ => Vec::new(),
        }
    }

    /// Drops whatever it was doing, as for another game.
    pub fn reset(&mut self) -> Effects {
        let mut effects = self.check.ask(None);
        effects.extend(self.hint.ask(None));
        *self = Self::default();
        effects
    }

    pub fn let_stand(&mut self) {
        self.warning = None;
    }

    /// The first request for a position gives words, and the second the move. The events go to
    /// [`Self::take_hint`].
    pub fn ask_hint(&mut self, state: &GameState) -> Effects {
        if let Some(tip) = &mut self.tip {
            tip.shows_move = true;
        } else if self.hint.has_failed() {
            self.hint = Self::default().hint;
        }
        self.hint.ask(hint_question(state))
    }

    /// It starts only checks, whose events go to [`Self::take_check`].
    pub fn follow(&mut self, state: &GameState) -> Effects {
        let question = check_question(state);
        if question.as_ref() != self.check.question() {
            self.warning = None;
        }
        let mut effects = self.check.ask(question);
        if self.hint.question().is_some_and(|asked| hint_question(state).as_ref() != Some(asked)) {
            self.tip = None;
            effects.extend(self.hint.ask(None));
        }
        effects
    }

    pub fn take_check(&mut self, event: EngineEvent, state: &GameState) -> Effects {
        let (game, was_waiting) = (&state.game, self.check.is_waiting());
        let effects = self.check.receive(event);
        if let (true, Some(node)) = (was_waiting, game.parent(state.tip()))
            && let [best, played] = &self.check.lines[..]
        {
            self.warning = Warning::of(game.position(node), arrival(game, node), best, played);
        }
        effects
    }

    pub fn take_hint(&mut self, event: EngineEvent, state: &GameState) -> Effects {
        let effects = self.hint.receive(event);
        if let (None, Some(best)) = (&self.tip, self.hint.lines.first()) {
            let previous = arrival(&state.game, state.cursor);
            self.tip = Some(Tip::new(state.position(), previous, best));
        }
        effects
    }
}

/// About the user's last move, until the computer has answered it.
fn check_question(state: &GameState) -> Option<Question> {
    if !state.is_coached() || state.opponent?.color() != state.side_to_move() {
        return None;
    }
    let (before, played) = arrival(&state.game, state.tip())?;
    let index = before.legal_moves().iter().position(|&legal| legal == played)?;
    Question::new(&state.game, state.game.parent(state.tip())?, Task::Compare { index })
}

fn hint_question(state: &GameState) -> Option<Question> {
    let task = Task::Play { level: STRONGEST, seed: 0, clock: None };
    state.awaits_coached_move().then(|| Question::new(&state.game, state.cursor, task))?
}

/// The move that led to a node, and the position in which it was made.
fn arrival(game: &Game, node: NodeId) -> Option<(Position, Move)> {
    Some((game.position(game.parent(node)?), game.move_at(node)?))
}
