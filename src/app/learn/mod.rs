//! A course: its list of lessons, the lesson in hand, and what has been learnt.
//!
//! This is the model of both courses. Each is a [`Subject`], which supplies the lessons as data and
//! runs the exercise of one step.

mod lesson;
mod progress;

pub use lesson::{Lesson, Link, Step, Subject, Text, Verdict};
pub use progress::Progress;

use super::cube::input::Input;
use super::incoming::Incoming;
use super::model::{Context, Effect, Effects, Model, map_effects};
use super::route::Route;
use super::saved::{Id, Place, Rows, Topic};
use super::words::t;
use progress::{Bookmark, Finished};

pub enum Action<A> {
    Read(Rows<Finished>),
    Open(&'static str),
    Close,
    /// To the next step, or from the last to the next lesson.
    Next,
    Previous,
    /// Begins the step afresh.
    Again,
    Exercise(A),
}

/// The lesson in hand.
pub struct Sitting<S: Subject> {
    pub lesson: &'static Lesson<S::Task>,
    pub step: usize,
    /// So many steps have been got through, and may be passed without doing them again.
    passed: usize,
    pub exercise: S,
}

pub struct Course<S: Subject> {
    pub progress: Progress,
    pub sitting: Option<Sitting<S>>,
    surroundings: S::Surroundings,
}

impl<S: Subject> Sitting<S> {
    pub fn text(&self) -> &'static str {
        (self.lesson.steps[self.step].text)()
    }

    pub fn is_last_step(&self) -> bool {
        self.step + 1 == self.lesson.steps.len()
    }

    fn is_finished(&self) -> bool {
        self.is_last_step() && self.exercise.is_done() && self.exercise.counts()
    }
}

impl<S: Subject> Model for Course<S> {
    type Action = Action<S::Action>;

    fn start(_: Id, _: &Place, link: &Route, context: &Context) -> (Self, Effects<Self>) {
        let progress = Progress::new(S::NAME);
        let mut effects = vec![progress.read(Action::Read)];
        let mut course = Self { progress, sitting: None, surroundings: Default::default() };
        effects.extend(link.get("lesson").into_iter().flat_map(|id| course.open(id, context)));
        (course, effects)
    }

    fn update(&mut self, action: Self::Action, context: &Context) -> Effects<Self> {
        match (action, &mut self.sitting) {
            (Action::Read(rows), _) => Vec::from_iter(self.progress.take(rows)),
            (Action::Open(id), _) => self.open(id, context),
            (_, None) => Vec::new(),
            (Action::Close, _) => {
                let finished = self.sitting.take().filter(Sitting::is_finished);
                Vec::from_iter(
                    finished.map(|it| Bookmark::store(None, S::BOOKMARKS, it.lesson.id, context)),
                )
            }
            (Action::Next, _) => self.go_on(context),
            (Action::Previous, Some(it)) if it.step == 0 => Vec::new(),
            (Action::Previous, &mut Some(Sitting { lesson, step, passed, .. })) => {
                self.begin(lesson, Bookmark::at(step - 1, passed), context)
            }
            (Action::Again, &mut Some(Sitting { lesson, step, passed, .. })) => {
                self.begin(lesson, Bookmark::at(step, passed), context)
            }
            (Action::Exercise(action), Some(sitting)) => {
                let effects = sitting.exercise.update(action, context);
                self.record(effects, context)
            }
        }
    }

    fn take_input(&mut self, input: &Input, context: &Context) -> Effects<Self> {
        S::notice(&mut self.surroundings, input);
        let Some(sitting) = &mut self.sitting else { return vec![Effect::SkipRedraw] };
        sitting.exercise.take_input(input, &self.surroundings);
        self.record(Vec::new(), context)
    }

    /// Whatever can be read has led to its own page.
    fn take_in(&mut self, _: Incoming, _: &Context) -> Effects<Self> {
        vec![Effect::warn(t!("incoming-unknown-text"))]
    }

    fn address(&self) -> Option<Route> {
        let lesson = self.sitting.as_ref().map_or("", |it| it.lesson.id);
        Some(Route::to(S::PAGE).with("lesson", &lesson))
    }

    fn storage_changed(&mut self, topic: &Topic) -> Effects<Self> {
        Vec::from_iter(self.progress.is_about(topic).then(|| self.progress.read(Action::Read)))
    }
}

impl<S: Subject> Course<S> {
    /// The first unfinished lesson after the one finished last, so that whoever skips ahead is not
    /// sent back before the end.
    pub fn next_lesson(&self) -> Option<&'static Lesson<S::Task>> {
        let latest = self.progress.latest();
        let start = S::LESSONS.iter().position(|it| Some(it.id) == latest).unwrap_or(0);
        let (earlier, later) = S::LESSONS.split_at(start);
        later.iter().chain(earlier).find(|lesson| !self.progress.has(lesson.id))
    }

    /// The lesson that follows the one in hand.
    pub fn following(&self) -> Option<&'static Lesson<S::Task>> {
        let id = self.sitting.as_ref()?.lesson.id;
        S::LESSONS.iter().skip_while(|lesson| lesson.id != id).nth(1)
    }

    pub fn can_go_on(&self) -> bool {
        self.sitting.as_ref().is_some_and(|it| {
            it.exercise.is_done() || it.step < it.passed || self.progress.has(it.lesson.id)
        })
    }

    fn open(&mut self, id: &str, context: &Context) -> Effects<Self> {
        let Some(lesson) = S::LESSONS.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
        else {
            return vec![Effect::notify(t!("learn-no-such-lesson"))];
        };
        let bookmark = Bookmark::of(S::BOOKMARKS, lesson.id, context);
        let bookmark = bookmark.filter(|it| it.step < lesson.steps.len()).unwrap_or_default();
        self.begin(lesson, bookmark, context)
    }

    fn begin(
        &mut self,
        lesson: &'static Lesson<S::Task>,
        Bookmark { step, passed, exercise }: Bookmark,
        context: &Context,
    ) -> Effects<Self> {
        let Step { text, task } = &lesson.steps[step];
        let saved = serde_json::from_str(&exercise).ok();
        let exercise = S::begin(task, saved, &self.surroundings, context);
        self.sitting = Some(Sitting { lesson, step, passed, exercise });
        self.record(vec![Effect::Announce(text().into())], context)
    }

    fn go_on(&mut self, context: &Context) -> Effects<Self> {
        let Some(sitting) = self.sitting.as_ref().filter(|_| self.can_go_on()) else {
            return Vec::new();
        };
        let &Sitting { lesson, step, passed, .. } = sitting;
        if !sitting.is_last_step() {
            return self.begin(lesson, Bookmark::at(step + 1, passed.max(step + 1)), context);
        }
        // Both change one setting, so the next lesson's bookmark waits for its first action.
        let forget = Bookmark::store(None, S::BOOKMARKS, lesson.id, context);
        let mut effects = match self.following() {
            Some(next) => self.open(next.id, context),
            None => self.update(Action::Close, context),
        };
        effects.push(forget);
        effects
    }

    /// Stores where the lesson stands, and that it is finished once it is.
    fn record(&mut self, effects: Vec<Effect<S::Action>>, context: &Context) -> Effects<Self> {
        let mut effects = map_effects(effects, Action::Exercise);
        let Some(sitting @ &Sitting { lesson, step, passed, ref exercise }) = self.sitting.as_ref()
        else {
            return effects;
        };
        if sitting.is_finished() {
            effects.extend(self.progress.finish(lesson.id, context));
        }
        let exercise = serde_json::to_string(&exercise.saved()).unwrap_or_default();
        let bookmark = Bookmark { step, passed, exercise };
        effects.push(Bookmark::store(Some(bookmark), S::BOOKMARKS, lesson.id, context));
        effects
    }
}
