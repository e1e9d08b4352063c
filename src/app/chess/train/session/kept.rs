//! A session as it is stored, for a reload or a later visit.
//!
//! The daily session has a setting of its own, so that another one in between does not end it.

use serde::{Deserialize, Serialize};

use super::plan::Material;
use super::queue::{Queue, Queued};
use super::{Plan, Session, State};
use crate::app::chess::train::cards::Subject;
use crate::app::chess::train::drill::{Drill, Progress, Task};
use crate::app::chess::train::repertoires::KeptCourse;
use crate::app::chess::train::schedule::{self, Day};
use crate::app::chess::train::{Action, Effects};
use crate::app::model::{Context, Effect};

const DAILY_SETTING: &str = "chess-train-daily-session";
const OTHER_SETTING: &str = "chess-train-session";
/// It is written after each move. What lies beyond so many cards is listed afresh from the plan.
const MOST_CARDS: usize = 40;

#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub state: State,
    /// When it was last written.
    day: Day,
    in_hand: Option<(KeptTask, Progress)>,
    queue: Vec<(KeptTask, Option<u8>)>,
    is_cut: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum KeptTask {
    Card(Subject),
    Lines(KeptCourse),
}

impl KeptTask {
    fn of(task: &Task, is_in_hand: bool) -> Self {
        match task {
            Task::Lines(course) => Self::Lines(course.keep(is_in_hand)),
            _ => Self::Card(task.subject()),
        }
    }

    /// `None` if its repertoire is gone.
    fn restore(self, material: &Material) -> Option<Task> {
        match self {
            Self::Card(subject) => Task::of(&subject),
            Self::Lines(kept) => {
                Some(Task::Lines(kept.restore(material.repertoires, material.cards)?.into()))
            }
        }
    }
}

fn setting_of(plan: &Plan) -> &'static str {
    if plan.minutes().is_some() { DAILY_SETTING } else { OTHER_SETTING }
}

impl Kept {
    pub(super) fn store(session: &Session, day: Day) -> Effect<Action> {
        let drill = session.drill.as_ref().filter(|_| !session.is_looking);
        let in_hand = drill.map(|drill| (KeptTask::of(&drill.task, true), drill.progress()));
        let can_be_cut =
            matches!(session.state.plan, Plan::Daily(_) | Plan::Due(_) | Plan::NewMistakes);
        let (most, mut queue) = (if can_be_cut { MOST_CARDS } else { usize::MAX }, Vec::new());
        for Queued { task, pause } in &session.queue.0 {
            if queue.len() < most || pause.is_some() || matches!(task, Task::Lines(_)) {
                queue.push((KeptTask::of(task, false), *pause));
            }
        }
        let is_cut = queue.len() < session.queue.0.len();
        let kept = Self { state: session.state.clone(), day, in_hand, queue, is_cut };
        Effect::set_setting(setting_of(&session.state.plan), &Some(kept))
    }

    pub(super) fn find(id: u32, context: &Context) -> Option<Self> {
        let read = |name| context.setting::<Option<Self>>(name).filter(|it| it.state.id == id);
        [DAILY_SETTING, OTHER_SETTING].into_iter().find_map(read)
    }

    pub(super) fn is_ready(&self, material: &Material) -> bool {
        let mut tasks =
            self.in_hand.iter().map(|it| &it.0).chain(self.queue.iter().map(|it| &it.0));
        let has_lines = tasks.any(|task| matches!(task, KeptTask::Lines(_)));
        (!has_lines || material.repertoires.are_read())
            && (!self.is_cut || material.can_list(&self.state.plan))
    }

    pub(super) fn restore(self, material: &Material, context: &Context) -> (Session, Effects) {
        let Self { state, in_hand, queue: kept, is_cut, .. } = self;
        let mut queue = Queue::default();
        if state.is_over {
            return (Session { state, drill: None, queue, is_looking: false }, Vec::new());
        }
        for (task, pause) in kept {
            queue.0.extend(task.restore(material).map(|task| Queued { task, pause }));
        }
        if is_cut {
            let known: Vec<_> = queue.0.iter().filter_map(|it| it.task.id()).collect();
            let mut place = queue.0.len().min(MOST_CARDS);
            for task in material.tasks(&state.plan) {
                if task.id().is_some_and(|id| !known.contains(&id) && !state.seen.contains(&id)) {
                    queue.insert(place, task);
                    place += 1;
                }
            }
        }
        let resumed = in_hand
            .and_then(|(task, progress)| Drill::resume(task.restore(material)?, progress, context));
        let (drill, effects) = resumed.unzip();
        (Session { state, is_looking: drill.is_none(), drill, queue }, effects.unwrap_or_default())
    }
}

/// What Today says of a session that can be taken up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub id: u32,
    pub day: Day,
    pub minutes_left: Option<u32>,
    pub right: usize,
    pub answers: usize,
}

impl Unfinished {
    pub(super) fn of(State { id, plan, clock, tally, .. }: &State, day: Day) -> Self {
        let minutes_left = plan.minutes().map(|minutes| clock.minutes_left(minutes));
        Self { id: *id, day, minutes_left, right: tally.right(), answers: tally.answers() }
    }
}

/// Those of today. A new day has other cards due, and begins afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnfinishedSessions {
    pub daily: Option<Unfinished>,
    pub other: Option<Unfinished>,
}

impl UnfinishedSessions {
    pub fn read(context: &Context) -> Self {
        let read = |name| {
            let kept = context.setting::<Option<Kept>>(name).filter(|it| !it.state.is_over)?;
            Some(Unfinished::of(&kept.state, kept.day))
        };
        let mut all = Self { daily: read(DAILY_SETTING), other: read(OTHER_SETTING) };
        all.keep_those_of(schedule::today(context));
        all
    }

    pub fn keep_those_of(&mut self, today: Day) {
        for session in [&mut self.daily, &mut self.other] {
            session.take_if(|it| it.day != today);
        }
    }

    /// Whatever another tab has stored in its place stays.
    pub(super) fn discard(&mut self, id: u32, context: &Context) -> Effects {
        for session in [&mut self.daily, &mut self.other] {
            session.take_if(|it| it.id == id);
        }
        let setting = Kept::find(id, context).map(|kept| setting_of(&kept.state.plan));
        Vec::from_iter(setting.map(|name| Effect::set_setting(name, &None::<Kept>)))
    }
}
