//! The tab's one reviewer, which outlives the page.
//!
//! A page asks with [`Effect::Review`], and hears [`News`] through `Model::take_review_news`. The
//! reviewer stores each result itself.

mod messages;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use rustc_hash::FxHashSet;

pub use self::messages::{GameText, News, Request};
use super::reviews;
use crate::app::model::{Context, Effect, JobEvent, Notice, Slot};
use crate::app::route::{Page, Route, Section};
use crate::app::saved::{Rows, Topic};
use crate::app::words::t;
use crate::chess::training::review::{Progress, Review};
use crate::jobs::chess::training::{ReviewJob, ReviewReply};

pub const SLOT: &str = "reviewer";
/// Each has a table of its own, and a phone has little memory.
const MOST_WORKERS: usize = 4;
/// What another tab has stored is looked at no more often, since that reads every review.
const READING_PAUSE_MS: u32 = 5000;
/// So much of the games' texts is kept for a reload. Train asks for the rest again.
const MOST_KEPT_BYTES: usize = 1_500_000;

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    Request(Request),
    /// A page has come on show.
    Arrive(Page),
    Changed(Topic),
    ReadAgain,
    /// The stored reviews, with the number of the reading.
    Read(u32, Rows<Review>),
    Job(usize, JobEvent<ReviewReply>),
    TryAgain,
    Open(Route),
}

/// What a notice needs of a game that the user asked for: its players, and a link to it.
type Asked = (String, String);

struct Task {
    game: GameText,
    asked: Option<Asked>,
    /// The reading of the stored reviews that must come in before it starts.
    reading: u32,
    /// It has a review by an earlier engine.
    is_repeat: bool,
    worker: Option<usize>,
    progress: Progress,
}

impl Task {
    /// The lowest goes first.
    fn rank(&self) -> u8 {
        if self.asked.is_some() { 0 } else { 1 + u8::from(self.is_repeat) }
    }

    fn news(&self) -> Option<News> {
        let Progress { done, scores } = self.asked.as_ref().map(|_| self.progress.clone())?;
        Some(News::Progress { id: self.game.id, done, all: 100, scores })
    }
}

#[derive(Default)]
pub struct Reviewing {
    /// Those in hand and those that wait.
    tasks: Vec<Task>,
    /// What a failure has set aside, until the user tries again.
    failed: Vec<(GameText, Option<Asked>)>,
    page: Option<Page>,
    /// Which workers exist.
    is_alive: [bool; MOST_WORKERS],
    readings_begun: u32,
    readings_ended: u32,
    is_reading_due: bool,
    /// Whether it has left the order of its queue, to keep out of another tab's way.
    has_made_way: bool,
    news: Vec<News>,
}

impl Reviewing {
    /// Goes on with what [`Self::unfinished`] gave before a reload.
    pub fn resume(unfinished: &str) -> (Self, Effects) {
        let mut reviewing = Self::default();
        let kept: Vec<(u64, String, Option<Asked>)> =
            serde_json::from_str(unfinished).unwrap_or_default();
        let games = kept.into_iter().map(|(id, text, asked)| (GameText { id, text }, asked));
        let effects = reviewing.add(games.collect());
        (reviewing, effects)
    }

    pub fn unfinished(&self) -> String {
        let (mut kept, mut bytes) = (Vec::new(), 0);
        for task in self.in_order().map(|index| &self.tasks[index]) {
            if bytes + task.game.text.len() <= MOST_KEPT_BYTES {
                bytes += task.game.text.len();
                kept.push((task.game.id, &task.game.text, &task.asked));
            }
        }
        serde_json::to_string(&kept).unwrap_or_default()
    }

    /// What the page on show has yet to be told.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// The game that a worker has in hand.
    #[cfg(test)]
    pub fn in_hand(&self, worker: usize) -> Option<&GameText> {
        self.tasks.iter().find(|task| task.worker == Some(worker)).map(|task| &task.game)
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Effects {
        let count = self.tasks.len();
        let is_request = matches!(action, Action::Request(_));
        let mut effects = self.handle(action, context);
        effects.extend(self.employ_workers(context));
        if is_request || self.tasks.len() != count {
            self.news.push(News::Waiting(self.tasks.len()));
        }
        effects
    }

    fn handle(&mut self, action: Action, context: &Context) -> Effects {
        match action {
            Action::Request(request) => return self.take_request(request),
            Action::Arrive(page) => {
                self.page = Some(page);
                // A row replaces only what has been read since the page opened.
                if self.tasks.iter().any(|task| task.is_repeat) {
                    return vec![self.read()];
                }
            }
            Action::Changed(Topic::Rows(table)) if table == reviews::table() => {
                if !self.tasks.is_empty() && !std::mem::replace(&mut self.is_reading_due, true) {
                    if !self.has_made_way {
                        self.make_way(context);
                    }
                    return vec![Effect::after(SLOT, READING_PAUSE_MS, Action::ReadAgain)];
                }
            }
            Action::Changed(_) => {}
            Action::ReadAgain => {
                self.is_reading_due = false;
                return vec![self.read()];
            }
            Action::Read(reading, Rows { rows, .. }) => self.take_stored(reading, &rows, context),
            Action::Job(worker, event) => return self.take_event(worker, event),
            Action::TryAgain => {
                let failed = std::mem::take(&mut self.failed);
                return self.add(failed);
            }
            Action::Open(link) => return vec![Effect::Go(link)],
        }
        Vec::new()
    }

    fn take_request(&mut self, request: Request) -> Effects {
        match request {
            Request::Now { game, players, link } => {
                return self.add(vec![(game, Some((players, link.to_string())))]);
            }
            Request::Queue(games) => {
                return self.add(games.into_iter().map(|game| (game, None)).collect());
            }
            Request::Stop(id) => self.tasks.retain(|task| task.game.id != id),
            Request::StopAll => self.tasks.clear(),
            Request::Ask => self.news.extend(self.tasks.iter().filter_map(Task::news)),
        }
        Vec::new()
    }

    /// New games go before those that wait already, since they are likely to be the latest.
    fn add(&mut self, games: Vec<(GameText, Option<Asked>)>) -> Effects {
        let mut known: FxHashSet<u64> = self.tasks.iter().map(|task| task.game.id).collect();
        let (mut added, reading) = (Vec::new(), self.readings_begun + 1);
        for (game, asked) in games {
            if known.insert(game.id) {
                let progress = Progress::default();
                let task = Task { game, asked, reading, is_repeat: false, worker: None, progress };
                self.news.extend(task.news());
                added.push(task);
            } else if asked.is_none() {
                let is_queued = |task: &Task| task.game.id == game.id && task.asked.is_none();
                // Train asks again whenever another tab stores a review, in that tab's order too.
                let place = self.tasks.iter().position(is_queued).filter(|_| !self.has_made_way);
                added.extend(place.map(|place| self.tasks.remove(place)));
            } else if let Some(task) = self.tasks.iter_mut().find(|task| task.game.id == game.id) {
                task.asked = asked;
                self.news.extend(task.news());
            }
        }
        let has_new = added.iter().any(|task| task.reading == reading);
        added.append(&mut self.tasks);
        self.tasks = added;
        Vec::from_iter(has_new.then(|| self.read()))
    }

    fn read(&mut self) -> Effect<Action> {
        self.readings_begun += 1;
        let reading = self.readings_begun;
        Effect::read_rows(reviews::table(), move |rows| Action::Read(reading, rows))
    }

    /// Drops the games that need no review.
    fn take_stored(&mut self, reading: u32, rows: &[(u64, Review)], context: &Context) {
        let mut has_met_another_tab = false;
        self.tasks.retain_mut(|task| {
            let Ok(place) = rows.binary_search_by_key(&task.game.id, |(id, _)| *id) else {
                return true;
            };
            let review = &rows[place].1;
            task.is_repeat = true;
            if review.is_current() {
                has_met_another_tab |= task.worker.is_some();
                self.news.push(News::Reviewed(task.game.id, Rc::new(review.clone())));
            }
            !review.is_current()
        });
        self.readings_ended = self.readings_ended.max(reading);
        if has_met_another_tab {
            self.make_way(context);
        }
    }

    /// Two tabs with one queue would go through it in step, so each goes on from a random place.
    fn make_way(&mut self, context: &Context) {
        self.has_made_way = true;
        let place = context.seed() as usize % self.tasks.len().max(1);
        let mut later = self.tasks.split_off(place);
        later.append(&mut self.tasks);
        self.tasks = later;
    }

    fn take_event(&mut self, worker: usize, event: JobEvent<ReviewReply>) -> Effects {
        let Some(index) = self.tasks.iter().position(|task| task.worker == Some(worker)) else {
            return Vec::new();
        };
        match event {
            JobEvent::Reply(ReviewReply::Progress(progress)) => {
                self.tasks[index].progress = progress;
                self.news.extend(self.tasks[index].news());
                Vec::new()
            }
            JobEvent::Reply(ReviewReply::Reviewed(review)) => self.finish(index, review),
            JobEvent::Done | JobEvent::Failed => self.fail(index),
        }
    }

    fn finish(&mut self, index: usize, review: Review) -> Effects {
        let Task { game, asked, .. } = self.tasks.remove(index);
        let mut effects = vec![Effect::replace_row(reviews::table(), game.id, &review)];
        self.news.push(News::Reviewed(game.id, Rc::new(review)));
        // The board says so itself.
        if let Some((players, link)) = asked.filter(|_| self.page != Some(Page::Chess)) {
            let button = link.parse().ok().map(|link| (t!("reviewing-show"), Action::Open(link)));
            let text = t!("reviewing-ended", players);
            effects.push(Effect::Notice(Notice { text, is_warning: false, button }));
        }
        effects
    }

    /// Whatever stopped one worker would stop the next, so all wait for the user.
    fn fail(&mut self, index: usize) -> Effects {
        // In case the game itself is the cause, it goes last.
        let culprit = self.tasks.remove(index);
        self.tasks.push(culprit);
        self.failed.clear();
        for Task { game, asked, worker, .. } in self.tasks.drain(..) {
            if asked.is_some() || worker.is_some() {
                self.news.push(News::Failed(game.id));
            }
            self.failed.push((game, asked));
        }
        let (text, button) = (t!("reviewing-failed"), (t!("common-try-again"), Action::TryAgain));
        vec![Effect::Notice(Notice { text: text.into(), is_warning: true, button: Some(button) })]
    }

    /// The places of the tasks, in the order in which they are to be done.
    fn in_order(&self) -> impl Iterator<Item = usize> {
        (0..3).flat_map(move |rank| {
            (0..self.tasks.len()).filter(move |&index| self.tasks[index].rank() == rank)
        })
    }

    fn next(&self) -> Option<usize> {
        let is_ready = |task: &Task| task.worker.is_none() && task.reading <= self.readings_ended;
        self.in_order().find(|&index| is_ready(&self.tasks[index]))
    }

    /// Gives the workers the first games, and ends those that have none.
    fn employ_workers(&mut self, context: &Context) -> Effects {
        // Other pages, the Timer above all, should not notice the work.
        let is_on_chess = self.page.and_then(Page::section) == Some(Section::Chess);
        let allowed = if is_on_chess { context.cores.min(MOST_WORKERS) } else { 1 };
        let mut effects = Vec::new();
        while let Some(index) = self.next()
            && let Some(worker) = self.worker_for(index, allowed)
        {
            let task = &mut self.tasks[index];
            task.worker = Some(worker);
            self.is_alive[worker] = true;
            let on_event = move |event| Action::Job(worker, event);
            effects.push(Effect::start_job::<ReviewJob>(
                Slot(SLOT, worker),
                &task.game.text,
                on_event,
            ));
        }
        for worker in 0..MOST_WORKERS {
            if self.is_idle(worker) && std::mem::take(&mut self.is_alive[worker]) {
                effects.push(Effect::EndWorker(Slot(SLOT, worker)));
            }
        }
        self.has_made_way &= !self.tasks.is_empty();
        effects
    }

    fn is_idle(&self, worker: usize) -> bool {
        self.tasks.iter().all(|task| task.worker != Some(worker))
    }

    /// A game that the user waits for takes the worker of the queued game that has got least far.
    fn worker_for(&mut self, index: usize, allowed: usize) -> Option<usize> {
        let idle = (0..allowed).find(|&worker| self.is_idle(worker));
        if idle.is_some() || self.tasks[index].asked.is_none() {
            return idle;
        }
        let queued = self.tasks.iter_mut().filter(|it| it.worker.is_some() && it.asked.is_none());
        let task = queued.min_by_key(|task| task.progress.done)?;
        task.progress = Progress::default();
        task.worker.take()
    }
}
