//! The reviews of the user's games, and the asking for those that are missing.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Entry, GamesAction};
use crate::app::chess::files::collection::Collection;
use crate::app::chess::reviewing::{GameText, News, Request};
use crate::app::chess::reviews;
use crate::app::chess::train::cards::Question;
use crate::app::chess::train::{Action, Effects};
use crate::app::model::{Context, Effect};
use crate::app::saved::Rows;
use crate::app::words::t;
use crate::chess::training::review::{Finding, Review};

const STOPPED_SETTING: &str = "chess-review-stopped";
/// The reviewer keeps a copy of each text, so it is given the rest when it has done these.
const MOST_QUEUED: usize = 500;

struct Reviewed {
    review: Rc<Review>,
    /// What each of its exercises asks. Every render counts these, and must not read their FENs.
    questions: Vec<Option<Question>>,
}

impl Reviewed {
    fn new(review: Rc<Review>) -> Self {
        let question = |finding: &Finding| Some(Question::of_mistake(&finding.before()?));
        Self { questions: review.exercises().map(question).collect(), review }
    }
}

#[derive(Default)]
pub struct Reviews {
    by_id: FxHashMap<u64, Reviewed>,
    are_read: bool,
    /// How many games are to have a review, and how many of those lack one by this engine.
    pub wanted: usize,
    pub lacking: usize,
    /// The most that have lacked one since the review began.
    at_start: usize,
    is_running: bool,
    /// How many games there were when the user pressed Stop. More games start the review again.
    stopped_at: Option<usize>,
}

impl Reviews {
    pub fn new(context: &Context) -> Self {
        Self { stopped_at: context.setting(STOPPED_SETTING), ..Self::default() }
    }

    pub fn read() -> Effect<Action> {
        Effect::read_rows(reviews::table(), |rows| Action::Games(GamesAction::Reviews(rows)))
    }

    pub fn take(&mut self, Rows { rows, .. }: Rows<Review>) {
        for (id, review) in rows {
            if self.by_id.get(&id).is_none_or(|known| known.review.engine < review.engine) {
                self.by_id.insert(id, Reviewed::new(Rc::new(review)));
            }
        }
        self.are_read = true;
    }

    pub fn are_read(&self) -> bool {
        self.are_read
    }

    pub fn of(&self, entry: &Entry) -> Option<&Review> {
        Some(&self.by_id.get(&entry.moves_id()?)?.review)
    }

    /// Those of both sides.
    pub fn exercises(&self, entry: &Entry) -> impl Iterator<Item = (&Finding, Question)> {
        let reviewed = entry.moves_id().and_then(|id| self.by_id.get(&id));
        let all = reviewed.into_iter().flat_map(|it| it.review.exercises().zip(&it.questions));
        all.filter_map(|(finding, question)| Some((finding, (*question)?)))
    }

    pub fn percent(&self) -> Option<u32> {
        let done = self.at_start.saturating_sub(self.lacking);
        (self.is_running && self.lacking > 0).then(|| (100 * done / self.at_start.max(1)) as u32)
    }

    fn lacks(&self, entry: &Entry) -> bool {
        entry.moves_id().is_some() && !self.of(entry).is_some_and(Review::is_current)
    }

    fn count(&mut self, entries: &[Entry]) {
        let lacking = entries.iter().filter(|entry| self.lacks(entry)).count();
        let added = lacking.saturating_sub(self.lacking);
        self.at_start = if self.is_running { self.at_start + added } else { lacking };
        self.wanted = entries.iter().filter_map(Entry::moves_id).count();
        self.lacking = lacking;
    }

    fn set_stopped(&mut self, stopped_at: Option<usize>) -> Effect<Action> {
        self.stopped_at = stopped_at;
        Effect::set_setting(STOPPED_SETTING, &stopped_at)
    }

    pub fn stop(&mut self) -> Effects {
        self.is_running = false;
        vec![self.set_stopped(Some(self.wanted)), Effect::Review(Request::StopAll)]
    }

    pub fn go_on(&mut self) -> Effects {
        vec![self.set_stopped(None)]
    }

    /// Queues the newest games that lack a review, unless the user has stopped that.
    pub fn follow(&mut self, entries: &[Entry], collection: &Collection) -> Effects {
        if !self.are_read {
            return Vec::new();
        }
        self.count(entries);
        let mut effects = Vec::new();
        if let Some(games) = self.stopped_at.filter(|&games| games != self.wanted) {
            effects.push(self.set_stopped((self.wanted < games).then_some(self.wanted)));
        }
        if self.stopped_at.is_none() && self.lacking > 0 {
            let mut seen = FxHashSet::default();
            let game = |entry: &Entry| {
                let id = entry.moves_id().filter(|&id| self.lacks(entry) && seen.insert(id))?;
                Some(GameText { id, text: collection.text(entry.key)?.text().into() })
            };
            let games = entries.iter().filter_map(game).take(MOST_QUEUED).collect();
            effects.push(Effect::Review(Request::Queue(games)));
            self.is_running = true;
        }
        effects
    }

    pub fn take_news(
        &mut self,
        news: &News,
        entries: &[Entry],
        collection: Option<&Collection>,
    ) -> Effects {
        match news {
            News::Reviewed(id, review) => {
                let was_lacking = self.lacking > 0;
                self.by_id.insert(*id, Reviewed::new(review.clone()));
                if self.are_read {
                    self.count(entries);
                }
                if was_lacking && self.lacking == 0 {
                    return vec![Effect::Announce(t!("training-review-finished").into())];
                }
            }
            // The reviewer offers to try again. It is not remembered, so the next visit does too.
            News::Failed(_) => self.stopped_at = Some(self.wanted),
            News::Waiting(0) => {
                let was_running = std::mem::replace(&mut self.is_running, false);
                if let Some(collection) = collection.filter(|_| was_running) {
                    let at_start = self.at_start;
                    let effects = self.follow(entries, collection);
                    self.at_start = at_start;
                    return effects;
                }
            }
            News::Waiting(_) => self.is_running = true,
            News::Progress { .. } => return vec![Effect::SkipRedraw],
        }
        Vec::new()
    }
}
