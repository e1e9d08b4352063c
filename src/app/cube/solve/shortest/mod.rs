//! The shortest solution that is known for the cube on show, and the work of finding a shorter one.

pub mod proof;
pub mod wording;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::solver::Solver;
use crate::app::model::{Context, Effect, JobEvent, map_effects};
use crate::cube::solver::optimal::Wanted;
use crate::cube::solver::{Known, Shortening, has_slices};
use crate::cube::{Cube, Move, Size};
use crate::jobs::cube::shorten::{Request, ShortenJob, Standing};
use proof::Proof;

/// A worker of its own, so that the next cube's first answer never waits for it.
pub(super) const SHORTENER: &str = "shortener";
/// It lets the first answer be drawn, and the next key be typed.
pub(super) const DELAY_MS: u32 = 50;

pub enum Action {
    Begin,
    Heard(JobEvent<Standing>),
    /// Keeps the solution on show.
    Stop,
    Prove(Wanted),
    /// Takes one of the proof's solutions.
    Choose(usize),
    Proof(proof::Action),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Background {
    #[default]
    Idle,
    Running,
    /// It has had its time, or was stopped.
    Over,
}

/// What a reload finds again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    standing: Standing,
    is_over: bool,
    ignores_scramble: bool,
}

#[derive(Default)]
pub struct Shortest {
    cube: Option<Cube>,
    /// The solvers' best. On a 3×3 it is in face turns.
    known: Option<Known>,
    /// The scramble taken back, where that is another kind of solution: a 3×3's with slices, or a
    /// larger cube's, which has no stages.
    undone: Option<Vec<Move>>,
    ignores_scramble: bool,
    /// Whether the shortest solution was on show after the last action.
    is_shown: bool,
    background: Background,
    /// It lags behind while the background runs, to spare the store.
    saved: Option<Saved>,
    /// Whether the user has asked for a proof, now or before a reload.
    is_asked_for: bool,
    pub proof: Proof,
}

/// What is on show.
impl Shortest {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn is_shortening(&self) -> bool {
        self.background == Background::Running
    }

    /// No solution in face turns is shorter.
    pub fn least(&self) -> u8 {
        self.known.as_ref().map_or(1, |known| known.least)
    }

    pub fn is_undone_scramble(&self, solution: &[Move]) -> bool {
        self.undone.as_deref() == Some(solution) && !self.ignores_scramble
    }

    fn best(&self) -> Option<&[Move]> {
        let known = self.known.as_ref().map(|known| &known.best[..]);
        let is_fewer = |undone: &&[Move]| known.is_none_or(|known| undone.len() < known.len());
        self.undone.as_deref().filter(|_| !self.ignores_scramble).filter(is_fewer).or(known)
    }

    pub(super) fn saved(&self, entry: &Entry) -> Option<Saved> {
        // Nothing is stored of an example that was only looked at.
        self.saved.clone().filter(|_| !entry.is_example() || self.is_asked_for)
    }
}

impl Shortest {
    /// Ends every action: hears of the solver's answer, and gives it a shorter one unless it
    /// `is_followed`.
    pub(super) fn keep_up(
        &mut self,
        solver: &mut Solver,
        entry: &Entry,
        is_followed: bool,
    ) -> Vec<Effect<Action>> {
        let mut effects = self.turn_to(&solver.cube);
        let is_wanted = solver.way.method_for(entry.size()).is_none();
        let was_shown = std::mem::replace(&mut self.is_shown, is_wanted && solver.has_moves());
        if self.is_shown {
            self.take_answer(solver.solution(), &entry.undone);
            // An answer that has only just come cannot have been followed.
            let is_free = solver.step == 0 && !(is_followed && was_shown);
            if let Some(best) = self.best().filter(|_| is_free) {
                solver.replace_solution(best);
            }
        }
        let is_optimal = self.known.as_ref().is_some_and(Known::is_optimal);
        if !is_wanted || is_optimal && self.proof.awaits_table_for_one() {
            effects.extend(of_proof(self.proof.close()));
        }
        let may_run = self.is_shown
            && solver.step == 0
            && !is_followed
            && !self.proof.is_searching()
            && !self.is_undone_scramble(solver.solution())
            && Shortening::suits(entry.size())
            && self.known.is_some()
            && !is_optimal;
        match self.background {
            Background::Idle if may_run => {
                self.background = Background::Running;
                effects.push(Effect::after(SHORTENER, DELAY_MS, Action::Begin));
            }
            Background::Running if !may_run => effects.extend(self.halt(Background::Idle)),
            _ => {}
        }
        effects
    }

    /// Takes up what was saved for `cube`.
    pub(super) fn restore(&mut self, cube: &Option<Cube>, saved: Saved) -> Vec<Effect<Action>> {
        let effects = self.turn_to(cube);
        if let Some(known) = cube.as_ref().and_then(|cube| saved.standing.checked(cube)) {
            self.take_known(known);
            if saved.is_over && self.background == Background::Idle {
                self.background = Background::Over;
            }
            self.ignores_scramble |= saved.ignores_scramble;
            self.saved = Some(saved);
            self.is_asked_for = true;
        }
        effects
    }

    pub(super) fn ignore_scramble(&mut self) {
        self.ignores_scramble = true;
        self.note_saved();
    }

    pub(super) fn update(&mut self, action: Action, context: &Context) -> Vec<Effect<Action>> {
        let Some(cube) = self.cube.clone() else {
            let Action::Proof(action) = action else { return Vec::new() };
            return of_proof(self.proof.update(action, context));
        };
        match action {
            Action::Begin => {
                let start = |known| {
                    let request = Request { cube, standing: Standing::of(known) };
                    Effect::start_job::<ShortenJob>(SHORTENER, &request, Action::Heard)
                };
                self.known.as_ref().map(start).into_iter().collect()
            }
            Action::Heard(JobEvent::Reply(standing)) => {
                standing.checked(&cube).into_iter().for_each(|known| self.take_known(known));
                Vec::new()
            }
            Action::Heard(_) | Action::Stop => self.halt(Background::Over),
            Action::Prove(wanted) => {
                self.is_asked_for = true;
                of_proof(self.proof.begin(cube, wanted, self.known.clone()))
            }
            Action::Choose(index) => {
                if let Some((known, moves)) = self.known.as_mut().zip(self.proof.all().get(index)) {
                    known.best = moves.clone();
                    self.ignore_scramble();
                }
                Vec::new()
            }
            Action::Proof(action) => {
                self.known.clone().into_iter().for_each(|known| self.proof.learn(known));
                let effects = self.proof.update(action, context);
                self.proof.known().into_iter().for_each(|known| self.take_known(known));
                if self.background != Background::Running {
                    self.note_saved();
                }
                of_proof(effects)
            }
        }
    }

    fn turn_to(&mut self, cube: &Option<Cube>) -> Vec<Effect<Action>> {
        if self.cube == *cube {
            return Vec::new();
        }
        let mut effects = of_proof(self.proof.close());
        if self.background == Background::Running {
            effects.extend(self.halt(Background::Idle));
        }
        *self = Self { cube: cube.clone(), ..Self::default() };
        effects
    }

    fn halt(&mut self, background: Background) -> Vec<Effect<Action>> {
        self.background = background;
        self.note_saved();
        vec![Effect::stop_timer(SHORTENER), Effect::stop_job(SHORTENER)]
    }

    fn note_saved(&mut self) {
        let is_over = self.background == Background::Over;
        let ignores_scramble = self.ignores_scramble;
        let saved = |known| Saved { standing: Standing::of(known), is_over, ignores_scramble };
        self.saved = self.known.as_ref().map(saved);
    }

    /// `shown` solves the cube. `undone` is from the text, which may have been of another cube.
    fn take_answer(&mut self, shown: &[Move], undone: &[Move]) {
        let Some(cube) = self.cube.clone() else { return };
        let is_apart = |moves: &[Move]| cube.size() > Size::THREE || has_slices(moves);
        let is_new = is_apart(undone) && self.undone.as_deref() != Some(undone);
        if is_new && cube.clone().after(undone).is_solved() {
            self.undone = Some(undone.to_vec());
        }
        let is_of_slices = cube.size() == Size::THREE && has_slices(shown);
        if !self.is_undone_scramble(shown) && !is_of_slices {
            self.take_known(Known::first(cube.size(), shown.to_vec()));
        }
        if let Some(known) = self.known.as_mut().filter(|_| !is_apart(undone)) {
            known.offer(&cube, undone);
        }
    }

    /// `news` has been checked.
    fn take_known(&mut self, news: Known) {
        let known = self.known.get_or_insert_with(|| news.clone());
        known.least = known.least.max(news.least);
        if news.best.len() < known.best.len() {
            known.best = news.best;
        }
    }
}

fn of_proof(effects: Vec<Effect<proof::Action>>) -> Vec<Effect<Action>> {
    map_effects(effects, Action::Proof)
}
