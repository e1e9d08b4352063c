//! Timing the chosen cases on a real cube.

use serde::{Deserialize, Serialize};

use super::deck::{Card, CardId, SIZE, card_id};
use super::diagram::last_layer_up;
use super::records::{Exercise, Trial};
use super::schedule::Pool;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::input::Input;
use crate::app::cube::stopwatch::{self, State, TimedBy};
use crate::app::cube::timing::{self, Terms, Timing};
use crate::app::cube::wording::case_title;
use crate::app::model::{Context, Effect, JobEvent, map_effects};
use crate::app::saved::RowId;
use crate::app::words::t;
use crate::cube::algs::{Stage, moves_of, random_turns, recognise};
use crate::cube::notation::{self, Notation};
use crate::cube::timing::Penalty;
use crate::cube::{Cube, Move, invert, simplify};
use crate::jobs::cube::solve::{Reply, Request, SolveJob};
use crate::random::{self, Generator};

const WORKER: &str = "scramble";
/// A shorter scramble could be the algorithm backwards.
const FEWEST_MOVES: usize = 14;
const REST_TIMER: &str = "case at rest";
/// A smart cube that has stayed on another case for so long has had the wrong algorithm.
const REST_MS: u32 = 2500;

pub enum Action {
    Timing(timing::Action),
    Input(Input),
    Rested,
    Solver(JobEvent<Reply>),
    /// Shows the case and its algorithm, which makes this try a failure.
    Reveal,
    Skip,
    TryAgain,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub card: CardId,
    pub scramble: String,
    pub is_revealed: bool,
}

impl Prompt {
    pub fn cube(&self) -> Cube {
        Cube::solved(SIZE).after(&moves_of(&self.scramble))
    }
}

/// A scramble in the making. It ends in random turns, so that a case has no scramble of its own.
struct Order {
    card: CardId,
    cube: Cube,
    ending: Vec<Move>,
    /// How many scrambles have come out too short.
    misses: usize,
}

#[derive(Default)]
pub struct Drill {
    pub timing: Timing,
    pub current: Option<Prompt>,
    /// The try that has just ended, and its row.
    pub last: Option<(Prompt, RowId)>,
    pub has_failed: bool,
    next: Option<Prompt>,
    order: Option<Order>,
}

type Effects = Vec<Effect<Action>>;

impl Drill {
    /// Drops the scrambles of cases that are no longer chosen, and orders what is missing.
    pub(super) fn supply(&mut self, pool: &Pool, context: &Context) -> Effects {
        let is_stale = |id: CardId| pool.cards.iter().all(|card| card.id != id);
        self.order.take_if(|order| is_stale(order.card));
        self.next.take_if(|prompt| is_stale(prompt.card));
        if self.timing.stopwatch.state() == State::Idle {
            self.current.take_if(|prompt| is_stale(prompt.card));
        }
        self.current = self.current.take().or_else(|| self.next.take());
        let bottom = last_layer_up(context.setting(Look::SETTING)).0.top.opposite();
        let wanted = self.current.as_ref().map(|prompt| (prompt.scramble.as_str(), bottom));
        let mut effects = map_effects(self.timing.follow(wanted), Action::Timing);
        if self.next.is_some() || self.order.is_some() || self.has_failed {
            return effects;
        }
        let random = &mut random::seeded(context.seed());
        let previous = self.current.as_ref().or(self.last.as_ref().map(|last| &last.0));
        let card = pool.draw(Exercise::Drill, previous.map(|prompt| prompt.card), random);
        let order = card.map(|card| (card.id, card.random_state(random)));
        effects.extend(order.map(|(card, cube)| self.place(card, cube, 0, random)));
        effects
    }

    fn place(
        &mut self,
        card: CardId,
        cube: Cube,
        misses: usize,
        random: &mut Generator,
    ) -> Effect<Action> {
        // Only a case of very few moves needs a long ending, which makes the scramble long.
        let ending = random_turns(2 + misses / 3, random);
        let request = Request::Solve(cube.clone().after(&invert(&ending)));
        self.order = Some(Order { card, cube, ending, misses });
        Effect::start_job::<SolveJob>(WORKER, &request, Action::Solver)
    }

    /// `card` is that of the prompt.
    pub(super) fn update(
        &mut self,
        action: Action,
        card: Option<&Card>,
        context: &Context,
    ) -> Effects {
        use timing::Action::{Guide, Stopwatch};
        // A permutation ends with the last turn of the top.
        let goal = card.and_then(Card::stage).filter(|&stage| stage != Stage::Pll);
        let terms = Terms { goal, ..Terms::default() };
        let is_idle = self.timing.stopwatch.state() == State::Idle;
        match action {
            Action::Timing(Stopwatch(stopwatch::Action::Press(_))) if self.current.is_none() => {}
            Action::Timing(Stopwatch(action)) => {
                return map_effects(self.timing.work_by_hand(action, terms), Action::Timing);
            }
            Action::Timing(Guide(action)) => {
                return map_effects(self.timing.update_guide(action), Action::Timing);
            }
            Action::Input(Input::Timer(_)) if card.is_none() => {}
            Action::Input(input) => {
                let effects = self.timing.take_input(&input, context.instant, terms);
                let mut effects = map_effects(effects, Action::Timing);
                effects.push(Effect::after(REST_TIMER, REST_MS, Action::Rested));
                return effects;
            }
            Action::Rested => return self.judge(card, terms, context).unwrap_or_default(),
            Action::Solver(event) => return self.receive(event, context),
            Action::Reveal => self.current.iter_mut().for_each(|it| it.is_revealed = true),
            Action::Skip => _ = self.current.take_if(|_| is_idle),
            Action::TryAgain => self.has_failed = false,
        }
        Vec::new()
    }

    /// Fails the try if it has led to another case. A pair passes through others on its way.
    fn judge(&mut self, card: Option<&Card>, terms: Terms, context: &Context) -> Option<Effects> {
        let is_turning = self.timing.stopwatch.timed_by() == Some(TimedBy::Cube);
        let stage = card?.stage().filter(|&stage| is_turning && stage != Stage::F2l)?;
        let (left, _) = recognise(stage, &self.timing.cube_in_hand()?)?;
        if card_id(left.id) == card?.id {
            return None;
        }
        let end = stopwatch::Action::GiveUp(context.instant - f64::from(REST_MS));
        let mut effects = map_effects(self.timing.work_by_hand(end, terms), Action::Timing);
        effects.push(Effect::warn(t!("drill-left-case", name = case_title(left.id))));
        Some(effects)
    }

    /// The try that has just ended, once.
    pub(super) fn take_try(&mut self, context: &Context) -> Option<(RowId, Trial)> {
        let solve = self.timing.take_finished()?;
        let (prompt, id) = (self.current.take()?, context.seed());
        let is_failed = prompt.is_revealed || solve.penalty == Penalty::Dnf;
        let mut trial =
            Trial::new(prompt.card, Exercise::Drill, context.now, solve.millis, is_failed);
        trial.solve.scramble =
            if solve.scramble.is_empty() { prompt.scramble.clone() } else { solve.scramble };
        trial.solve.record = solve.record;
        self.last = Some((prompt, id));
        Some((id, trial))
    }

    fn receive(&mut self, event: JobEvent<Reply>, context: &Context) -> Effects {
        let solution = match event {
            JobEvent::Reply(Reply::Sequence(solution)) => moves_of(&solution),
            JobEvent::Reply(Reply::Refused(_)) | JobEvent::Failed => {
                (self.order, self.has_failed) = (None, true);
                return Vec::new();
            }
            JobEvent::Reply(_) | JobEvent::Done => return Vec::new(),
        };
        let Some(Order { card, cube, ending, misses }) = self.order.take() else {
            return Vec::new();
        };
        let scramble = simplify(&[invert(&solution), ending.clone()].concat());
        if scramble.len() < FEWEST_MOVES {
            let random = &mut random::seeded(context.seed());
            return vec![self.place(card, cube, misses + 1, random)];
        }
        let scramble = notation::write(&scramble, Notation::Standard);
        self.next = Some(Prompt { card, scramble, is_revealed: false });
        Vec::new()
    }
}
