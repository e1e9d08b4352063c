//! The computer as a player: its moves, their pace, and its answer to the offer of a draw.

use super::EngineEvent;
use super::levels;
use super::query::EngineQuery;
use super::question::Question;
use crate::app::chess::study::clock::Timestamp;
use crate::app::chess::study::{Action, ComputerMove, GameState, Turn};
use crate::app::model::{Context, Effect, map_effects};
use crate::jobs::chess::engine::Task;

/// The computer agrees to a draw when it is this far behind, or late in a level game.
const LOSING: i32 = -100;
const LEVEL: i32 = 20;
const LATE_PLY: usize = 60;
/// A sound judgement within a moment, whatever level is playing.
const WEIGHING: Task = Task::Play { level: 7, seed: 0, clock: None };

const PAUSE_TIMER: &str = "opponent's pause";

#[derive(Clone, Debug)]
pub enum OpponentEvent {
    Thought(EngineEvent),
    Paused,
    WeighedDraw(EngineEvent),
}

type Effects = Vec<Effect<OpponentEvent>>;

#[derive(Clone, Copy, Debug)]
struct Thinking {
    turn: Turn,
    seed: u32,
    since: Timestamp,
    /// Whether the pause before the move is over.
    is_due: bool,
}

#[derive(Clone, Debug)]
pub struct Opponent {
    thinking: Option<Thinking>,
    next_move: EngineQuery,
    draw_offer: EngineQuery,
    /// The worker failed, and the game waits for the user to try again.
    has_failed: bool,
}

impl Default for Opponent {
    fn default() -> Self {
        let (next_move, draw_offer) = (EngineQuery::new("opponent"), EngineQuery::new("draw"));
        Self { thinking: None, next_move, draw_offer, has_failed: false }
    }
}

impl Opponent {
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn is_weighing_draw(&self) -> bool {
        self.draw_offer.is_waiting()
    }

    /// Thinks whenever it is the computer's turn, and about nothing that has since changed.
    pub fn follow(&mut self, state: &GameState, context: &Context) -> Effects {
        let turn = state.turn();
        if turn != self.thinking.map(|thinking| thinking.turn) {
            let (seed, since) = (context.seed() as u32, context.now);
            self.thinking = turn.map(|turn| Thinking { turn, seed, since, is_due: false });
            self.has_failed &= state.is_paused();
        }
        let question = self.thinking.and_then(|Thinking { turn, seed, .. }| {
            let Turn { node, level, rating, clock } = turn;
            let task = match rating {
                Some(rating) => Task::PlayRated { rating, seed, clock },
                None => Task::Play { level, seed, clock },
            };
            Question::new(&state.game, node, task)
        });
        let mut effects = map_effects(self.next_move.ask(question), OpponentEvent::Thought);
        // An offer stands through the computer's own move, but not past the end of the game.
        if self.is_weighing_draw() {
            effects.extend(self.offer_draw(state));
        }
        effects
    }

    pub fn offer_draw(&mut self, state: &GameState) -> Effects {
        let is_open = state.is_in_play() && state.opponent.is_some();
        let question = Question::new(&state.game, state.tip(), WEIGHING).filter(|_| is_open);
        map_effects(self.draw_offer.ask(question), OpponentEvent::WeighedDraw)
    }

    /// Drops whatever it was doing, as for another game.
    pub fn reset(&mut self) -> Effects {
        let mut effects = map_effects(self.next_move.ask(None), OpponentEvent::Thought);
        effects.extend(map_effects(self.draw_offer.ask(None), OpponentEvent::WeighedDraw));
        *self = Self::default();
        effects
    }

    /// Also gives what the computer does in the game, apart from its [move](Self::due_move).
    pub fn receive(
        &mut self,
        event: OpponentEvent,
        state: &GameState,
        context: &Context,
    ) -> (Effects, Option<Action>) {
        match event {
            OpponentEvent::Thought(event) => {
                let effects = self.take_thought(event, context.now);
                // Nobody should win on time because a worker would not load.
                let must_pause = self.has_failed && state.is_clock_running();
                (effects, must_pause.then_some(Action::TogglePause))
            }
            OpponentEvent::Paused => {
                // The timer may be that of a move which has been taken back.
                if let Some(thinking) = &mut self.thinking {
                    thinking.is_due = !self.next_move.is_waiting();
                }
                (Vec::new(), None)
            }
            OpponentEvent::WeighedDraw(event) => {
                let mut effects = self.draw_offer.receive(event);
                let answer = self
                    .draw_offer
                    .lines
                    .first()
                    .map(|line| answer_to_draw(state, line.centipawns));
                if !self.draw_offer.is_waiting() {
                    effects.extend(self.draw_offer.ask(None));
                }
                (map_effects(effects, OpponentEvent::WeighedDraw), answer)
            }
        }
    }

    fn take_thought(&mut self, event: EngineEvent, now: Timestamp) -> Effects {
        let was_waiting = self.next_move.is_waiting();
        let mut effects = map_effects(self.next_move.receive(event), OpponentEvent::Thought);
        let Some(thinking) = self.thinking.filter(|_| was_waiting) else { return effects };
        if self.next_move.has_failed() {
            self.has_failed = true;
        } else if !self.next_move.is_waiting() {
            let thought = now.saturating_sub(thinking.since);
            let pause = levels::pause_before_move(thinking.turn.clock, thought);
            effects.push(Effect::after(PAUSE_TIMER, pause, OpponentEvent::Paused));
        }
        effects
    }

    /// Its move, once it has been chosen and the pause is over.
    pub fn due_move(&self) -> Option<ComputerMove> {
        let node = self.thinking.filter(|thinking| thinking.is_due)?.turn.node;
        let position = self.next_move.question()?.position;
        Some(ComputerMove { node, position, mv: self.next_move.lines.first()?.moves[0] })
    }
}

/// `centipawns` are for the side to move at the end of the game.
fn answer_to_draw(state: &GameState, centipawns: i32) -> Action {
    let is_own_turn = state.opponent.is_some_and(|it| it.color() == state.side_to_move());
    let standing = if is_own_turn { centipawns } else { -centipawns };
    let acceptable = if state.game.ply(state.tip()) >= LATE_PLY { LEVEL } else { LOSING };
    if standing <= acceptable { Action::Draw } else { Action::DeclineDraw }
}
