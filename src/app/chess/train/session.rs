//! A sitting: tasks one after another, of which a missed one comes again at the end.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::cards::Question;
use super::drill::{Drill, DrillAction, Step, Task};
use super::{Effects, Plan, Tab, TrainPage};
use crate::app::model::Context;

pub struct Session {
    plan: Plan,
    /// `None` while the first puzzle is being fetched, and when all is done.
    pub drill: Option<Drill>,
    waiting: VecDeque<Task>,
    pub is_over: bool,
    asked: FxHashSet<Question>,
    /// How many of those were right the first time.
    pub right: usize,
}

impl Session {
    /// How many cards have been asked, each counted once.
    pub fn answers(&self) -> usize {
        self.asked.len()
    }

    /// How many cards remain to be answered, unless there is no end to them.
    pub fn left(&self) -> Option<usize> {
        let waiting: usize = self.waiting.iter().map(Task::cards).sum();
        let in_hand = self.drill.as_ref().map_or(0, Drill::cards_left);
        (self.plan != Plan::NewPuzzles).then_some(waiting + in_hand)
    }

    pub fn is_of_puzzles(&self) -> bool {
        self.plan == Plan::NewPuzzles
    }
}

impl TrainPage {
    pub(super) fn start_session(&mut self, plan: Plan, context: &Context) -> Effects {
        // An answer would replace a card that has not been read yet.
        if self.cards.is_whole.is_none() || self.session.is_some() {
            return Vec::new();
        }
        let waiting = self.tasks(&plan).into();
        self.session = Some(Session {
            plan,
            drill: None,
            waiting,
            is_over: false,
            asked: FxHashSet::default(),
            right: 0,
        });
        self.next(context)
    }

    pub(super) fn drill(&mut self, action: DrillAction, context: &Context) -> Effects {
        let Some(session) = &mut self.session else { return Vec::new() };
        let Some(drill) = &mut session.drill else { return Vec::new() };
        let mut effects = drill.update(action, context);
        for graded in drill.take_grades() {
            let is_first = session.asked.insert(graded.question);
            session.right += usize::from(is_first && graded.grade.is_right());
            effects.extend(self.cards.record(graded, self.today));
        }
        effects
    }

    /// Before the task is done, this skips it.
    pub(super) fn next(&mut self, context: &Context) -> Effects {
        let Some(session) = self.session.as_mut().filter(|it| !it.is_over) else {
            return Vec::new();
        };
        if session.is_of_puzzles() {
            return self.find_puzzle(context);
        }
        if let Some(drill) = session.drill.take() {
            let (is_done, was_missed) = (drill.step == Step::Done, drill.was_missed());
            let question = *drill.position();
            match drill.task {
                Task::Lines(mut course) => {
                    if !is_done {
                        course.skip_line(&question);
                    }
                    session.waiting.push_front(Task::Lines(course));
                }
                task if is_done && was_missed => session.waiting.push_back(task),
                _ => {}
            }
        }
        let mut drills = std::iter::from_fn(|| session.waiting.pop_front());
        let next = drills.find_map(|task| Drill::begin(task, context));
        self.show_drill(next)
    }

    /// With no drill, the session is over.
    pub(super) fn show_drill(&mut self, next: Option<(Drill, Effects)>) -> Effects {
        let Some(session) = &mut self.session else { return Vec::new() };
        let (drill, effects) = next.unzip();
        (session.is_over, session.drill) = (drill.is_none(), drill);
        Drill::halt().into_iter().chain(effects.unwrap_or_default()).collect()
    }

    pub(super) fn end_session(&mut self) -> Effects {
        if self.session.take().is_some_and(|it| it.is_of_puzzles() && it.is_over) {
            self.tab = Tab::Puzzles;
        }
        self.puzzles.stop_looking();
        Drill::halt().into()
    }
}
