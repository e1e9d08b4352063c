//! A sitting: tasks one after another, of which a missed one comes again. It outlives a reload.

mod clock;
mod kept;
mod plan;
mod queue;
mod tally;

use serde::{Deserialize, Serialize};

use self::clock::Clock;
use self::kept::Kept;
pub use self::kept::{Unfinished, UnfinishedSessions};
pub use self::plan::{DAILY_MINUTES, Focus, Plan, daily_minutes};
use self::plan::{Material, Source};
use self::queue::Queue;
pub use self::tally::{Tally, Topic};
use super::drill::{Drill, DrillAction, Step, Task};
use super::puzzles::Found;
use super::{Action, Effects, Tab, TrainPage};
use crate::app::model::{Context, Effect};
use crate::app::saved::RowId;

const SLOT: &str = "session-clock";

#[derive(Clone, Copy, Debug)]
pub enum SessionAction {
    ChooseMinutes(u32),
    /// Takes up the unfinished session of this id.
    Resume(u32),
    /// Goes to its summary.
    Finish(u32),
    Discard(u32),
    /// The tab has come into view, or has gone out of it.
    SetVisible(bool),
    Tick,
}

/// All of a session but its tasks.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    /// The address has it, so that a reload or Back finds the session.
    id: u32,
    pub plan: Plan,
    pub clock: Clock,
    pub tally: Tally,
    pub is_over: bool,
    /// The place in the plan's round of sources.
    turn: usize,
    /// The mistakes and puzzles that have been on show, so that a skipped one does not come back.
    seen: Vec<RowId>,
    new_puzzles: usize,
    /// How many more new puzzles it may ask, if there is a limit.
    puzzles_left: Option<usize>,
}

pub struct Session {
    pub state: State,
    /// `None` while the first task is being fetched, and when all is done.
    pub drill: Option<Drill>,
    queue: Queue,
    /// The next task is being fetched. The last stays on show meanwhile, and takes no answer.
    is_looking: bool,
}

/// A session that opens once the page has read what it needs.
pub enum Awaited {
    New(Plan),
    Kept(Box<Kept>),
}

impl Awaited {
    /// The session that an address names.
    pub(super) fn by_id(id: u32, context: &Context) -> Option<Self> {
        Kept::find(id, context).map(|kept| Self::Kept(kept.into()))
    }

    fn is_ready(&self, material: &Material) -> bool {
        match self {
            Self::New(plan) => material.is_read() && material.can_list(plan),
            Self::Kept(kept) => material.is_read() && kept.is_ready(material),
        }
    }
}

impl Session {
    fn new(mut plan: Plan, material: &Material, context: &Context) -> Self {
        let queue = Queue::new(material.tasks(&plan));
        let puzzles_left = plan.most_puzzles(queue.cards());
        if let Plan::Weakness(focus) = &mut plan {
            focus.mistakes.clear();
        }
        let state = State {
            id: context.seed() as u32,
            plan,
            clock: Clock::default(),
            tally: Tally::default(),
            is_over: false,
            turn: 0,
            seen: Vec::new(),
            new_puzzles: 0,
            puzzles_left,
        };
        Self { state, drill: None, queue, is_looking: true }
    }

    /// How many cards remain to be answered, unless time or the user ends the session.
    pub fn left(&self) -> Option<usize> {
        let in_hand = self.drill.as_ref().filter(|_| !self.is_looking).map_or(0, Drill::cards_left);
        Some(self.state.puzzles_left? + self.queue.cards() + in_hand)
            .filter(|_| self.state.plan.minutes().is_none())
    }

    /// The exercise in hand is the last, however long it takes.
    pub fn is_time_up(&self) -> bool {
        self.state.plan.minutes().is_some_and(|minutes| self.state.clock.minutes_left(minutes) == 0)
    }

    /// Puts back what is left of the task in hand. Before that is done, this skips it.
    fn put_away(&mut self) {
        self.is_looking = true;
        self.state.tally.last_rating_change = None;
        let Some(drill) = &self.drill else { return };
        let (is_done, plan) = (drill.step == Step::Done, &self.state.plan);
        match drill.task.clone() {
            Task::Lines(mut course) => {
                if !is_done {
                    course.skip_line(drill.position());
                }
                // A line that has been shown is asked at once.
                if course.is_showing() {
                    self.state.turn = 0;
                }
                let gives_way = plan.minutes().is_some() && !course.is_showing();
                self.queue.insert(usize::from(gives_way), Task::Lines(course));
            }
            task if is_done && drill.was_missed() && *plan != Plan::NewPuzzles => {
                self.queue.repeat(task, plan.minutes().is_some());
            }
            _ => {}
        }
    }

    /// With no drill, the session is over.
    fn show(&mut self, next: Option<(Drill, Effects)>) -> Effects {
        let (drill, effects) = next.unzip();
        let id = drill.as_ref().and_then(|drill| drill.task.id());
        self.state.seen.extend(id.filter(|id| !self.state.seen.contains(id)));
        self.queue.count_turn();
        self.state.is_over = drill.is_none();
        if self.state.is_over {
            self.state.clock.stop();
        }
        self.drill = drill;
        self.is_looking = false;
        effects.unwrap_or_default()
    }
}

impl TrainPage {
    fn material(&self) -> Material<'_> {
        let Self { cards, games, repertoires, results, today, .. } = self;
        Material { cards, games, repertoires, results, today: *today }
    }

    /// Whether a session has the page, or is about to.
    pub fn is_in_session(&self) -> bool {
        self.session.is_some() || self.awaited.is_some()
    }

    pub(super) fn session_id(&self) -> Option<u32> {
        match &self.awaited {
            Some(Awaited::Kept(kept)) => Some(kept.state.id),
            _ => self.session.as_ref().map(|session| session.state.id),
        }
    }

    /// A summary leads straight to another session.
    pub(super) fn start_session(&mut self, plan: Plan, context: &Context) -> Effects {
        if self.awaited.is_some() || self.session.as_ref().is_some_and(|it| !it.state.is_over) {
            return Vec::new();
        }
        let mut effects = self.end_session(context);
        if plan.most_puzzles(0) != Some(0) {
            effects.extend(self.puzzles.load_for(&plan.wish(0, &self.games, &self.results)));
        }
        self.awaited = Some(Awaited::New(plan));
        effects
    }

    pub(super) fn update_session(&mut self, action: SessionAction, context: &Context) -> Effects {
        match (action, &mut self.session) {
            (SessionAction::ChooseMinutes(minutes), _) => {
                self.minutes = minutes;
                return vec![Effect::set_setting(plan::MINUTES_SETTING, &minutes)];
            }
            (SessionAction::Resume(id) | SessionAction::Finish(id), None) => {
                self.unfinished = UnfinishedSessions::read(context);
                self.awaited = Awaited::by_id(id, context);
                if let (Some(Awaited::Kept(kept)), SessionAction::Finish(_)) =
                    (&mut self.awaited, action)
                {
                    kept.state.is_over = true;
                }
            }
            (SessionAction::Discard(id), None) => return self.unfinished.discard(id, context),
            (SessionAction::SetVisible(true), Some(session)) if !session.state.is_over => {
                session.state.clock.touch(context.now);
            }
            (SessionAction::SetVisible(false), Some(session)) => {
                session.state.clock.tick(context.now);
                session.state.clock.stop();
                return vec![Kept::store(session, self.today)];
            }
            (SessionAction::Tick, Some(session)) if !session.state.is_over => {
                session.state.clock.tick(context.now);
                return vec![next_tick()];
            }
            _ => {}
        }
        Vec::new()
    }

    pub(super) fn drill(&mut self, action: DrillAction, context: &Context) -> Effects {
        let Some(session) = self.session.as_mut().filter(|it| !it.is_looking) else {
            return Vec::new();
        };
        let Some(drill) = &mut session.drill else { return Vec::new() };
        if action.is_the_users() {
            session.state.clock.touch(context.now);
        }
        let before = drill.progress();
        let mut effects = drill.update(action, context);
        let has_changed = drill.progress() != before;
        for graded in drill.take_grades() {
            let tally = &mut session.state.tally;
            tally.add(&graded);
            if self.cards.memory(graded.question).is_none()
                && let Some((change, write)) =
                    self.results.record(&graded, self.games.own_rating(), context.now)
            {
                tally.add_rating_change(change);
                effects.push(write);
            }
            effects.extend(self.cards.record(graded, self.today));
        }
        effects.extend(has_changed.then(|| Kept::store(session, self.today)));
        effects
    }

    pub(super) fn next(&mut self, context: &Context) -> Effects {
        match &mut self.session {
            Some(session) if !session.state.is_over && !session.is_looking => {
                session.state.clock.touch(context.now);
                session.put_away();
                Drill::halt().into()
            }
            _ => Vec::new(),
        }
    }

    /// Opens the awaited session, and finds the next task, as soon as what they need is there.
    pub(super) fn go_on(&mut self, context: &Context) -> Effects {
        let mut effects = Vec::new();
        if self.awaited.as_ref().is_some_and(|it| it.is_ready(&self.material()))
            && let Some(awaited) = self.awaited.take()
        {
            let (mut session, first) = match awaited {
                Awaited::New(plan) => (Session::new(plan, &self.material(), context), Vec::new()),
                Awaited::Kept(kept) => kept.restore(&self.material(), context),
            };
            // The link then leads to the list, which says why the game has no exercise.
            if matches!(session.state.plan, Plan::MistakesOfLinkedGame(_))
                && session.state.seen.is_empty()
                && session.queue.cards() == 0
            {
                return first;
            }
            if !session.state.is_over {
                session.state.clock.touch(context.now);
            }
            effects = first;
            effects.extend([next_tick(), Kept::store(&session, self.today)]);
            self.session = Some(session);
        }
        if self.session.as_ref().is_some_and(|session| session.is_looking) {
            effects.extend(self.look_for_task(context));
        }
        effects
    }

    /// The plan's sources take turns, and one that has nothing passes.
    fn look_for_task(&mut self, context: &Context) -> Effects {
        let Self { session: Some(session), cards, games, results, puzzles, .. } = self else {
            return Vec::new();
        };
        let sources = if session.is_time_up() { &[] } else { session.state.plan.sources() };
        let (Session { state, queue, .. }, mut next) = (&mut *session, None);
        let begin = |task| Drill::begin(task, context);
        for _ in sources {
            next = match sources[state.turn % sources.len()] {
                Source::Queue => std::iter::from_fn(|| queue.take_ready()).find_map(begin),
                Source::NewMistakes => (games.new_mistakes(cards).into_iter().map(Task::Mistake))
                    .filter(|task| task.id().is_some_and(|id| !state.seen.contains(&id)))
                    .find_map(begin),
                Source::NewPuzzles if state.puzzles_left == Some(0) => None,
                Source::NewPuzzles => {
                    let wish = state.plan.wish(state.new_puzzles, games, results);
                    let rating = results.rating(games.own_rating(), context.now).points();
                    let is_new = |it| cards.memory(it).is_none() && !state.seen.contains(&it.id());
                    match puzzles.find(&wish, rating, &is_new, context) {
                        Found::Later(effects) => return effects,
                        Found::Puzzle(task) => {
                            state.new_puzzles += 1;
                            state.puzzles_left = state.puzzles_left.map(|left| left - 1);
                            begin(*task)
                        }
                        Found::Unreadable if state.plan == Plan::NewPuzzles => {
                            self.tab = Tab::Puzzles;
                            return self.end_session(context);
                        }
                        Found::Nothing | Found::Unreadable => {
                            state.puzzles_left = Some(0);
                            None
                        }
                    }
                }
            };
            state.turn = (state.turn + 1) % sources.len();
            if next.is_some() {
                break;
            }
        }
        if next.is_none() && !sources.is_empty() {
            next = std::iter::from_fn(|| queue.take_any()).find_map(begin);
        }
        let mut effects = session.show(next);
        effects.push(Kept::store(session, self.today));
        effects
    }

    /// A daily session that has time left waits under Today. Any other can simply be started again.
    pub(super) fn end_session(&mut self, context: &Context) -> Effects {
        self.awaited = None;
        self.puzzles.stop_looking();
        self.unfinished = UnfinishedSessions::read(context);
        let Some(mut session) = self.session.take() else { return Vec::new() };
        let mut effects = vec![Effect::stop_timer(SLOT)];
        effects.extend(Drill::halt());
        effects.push(Drill::free_tables());
        let State { id, plan, clock, is_over, .. } = &mut session.state;
        if plan.minutes().is_some() && !*is_over {
            clock.tick(context.now);
            self.unfinished.daily = Some(Unfinished::of(&session.state, self.today));
            effects.push(Kept::store(&session, self.today));
            return effects;
        }
        if *plan == Plan::NewPuzzles && *is_over {
            self.tab = Tab::Puzzles;
        }
        effects.extend(self.unfinished.discard(*id, context));
        effects
    }
}

fn next_tick() -> Effect<Action> {
    Effect::after(SLOT, clock::TICK_MS, Action::Session(SessionAction::Tick))
}
