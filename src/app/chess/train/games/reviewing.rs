//! Reviews the user's games in the background. Each review is stored as it ends, so going on after
//! a reload is only a matter of looking for the games that have none.

use super::{Games, GamesAction};
use crate::app::chess::reviews;
use crate::app::chess::train::{Action, Effects};
use crate::app::model::{Context, Effect, JobEvent, Slot};
use crate::app::words::t;
use crate::jobs::chess::training::{ReviewJob, ReviewReply};

const SLOT: &str = "review";
/// Each has a table of its own, and a phone has little memory.
const MOST_WORKERS: usize = 4;

impl Games {
    pub fn is_reviewing(&self) -> bool {
        !self.workers.is_empty()
    }

    /// How many of the user's games have a review, and how many there are.
    pub fn reviewed(&self) -> (usize, usize) {
        (self.own.iter().filter(|(game, _)| self.review(game).is_some()).count(), self.own.len())
    }

    pub(super) fn set_reviewing(&mut self, is_reviewing: bool) -> Effects {
        self.choices.is_reviewing = is_reviewing;
        let mut effects = vec![self.remember()];
        if !is_reviewing {
            self.workers.clear();
            effects.extend((0..MOST_WORKERS).map(|worker| Effect::EndWorker(Slot(SLOT, worker))));
        }
        effects
    }

    /// Gives each idle worker a game.
    pub(super) fn go_on_reviewing(&mut self, context: &Context) -> Effects {
        let (true, Some(collection), Some(reviews)) =
            (self.choices.is_reviewing, &self.collection, &self.reviews)
        else {
            return Vec::new();
        };
        let mut waiting =
            self.own.iter().map(|(game, _)| game).filter(|it| !reviews.contains_key(&it.id));
        let mut effects = Vec::new();
        for worker in 0..context.cores.min(MOST_WORKERS) {
            if !self.workers.contains_key(&worker)
                && let Some(game) =
                    waiting.find(|game| self.workers.values().all(|&id| id != game.id))
                && let Some(text) = collection.text(game.key)
            {
                self.workers.insert(worker, game.id);
                let on_event = move |event| Action::Games(GamesAction::Reviewed(worker, event));
                effects.push(Effect::start_job::<ReviewJob>(
                    Slot(SLOT, worker),
                    &text.text().into(),
                    on_event,
                ));
            }
        }
        if self.workers.is_empty() {
            effects = self.set_reviewing(false);
            effects.push(Effect::Announce(t!("training-review-finished").into()));
        }
        effects
    }

    pub(super) fn take_review(&mut self, worker: usize, event: JobEvent<ReviewReply>) -> Effects {
        match (event, self.workers.get(&worker)) {
            (JobEvent::Reply(ReviewReply::Progress(_)), _) => {}
            (JobEvent::Reply(ReviewReply::Reviewed(review)), Some(&id)) => {
                self.reviews.get_or_insert_default().insert(id, review.clone());
                return vec![Effect::replace_row(reviews::table(), id, &review)];
            }
            (JobEvent::Failed, _) => return self.set_reviewing(false),
            _ => _ = self.workers.remove(&worker),
        }
        Vec::new()
    }
}
