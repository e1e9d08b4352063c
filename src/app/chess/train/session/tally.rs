//! How a session has gone: each card by its first answer, and what that says of the user.

use serde::{Deserialize, Serialize};

use crate::app::chess::train::cards::{Area, Graded, Subject};
use crate::app::chess::train::puzzles::main_motif;
use crate::app::saved::RowId;
use crate::app::words::{Worded, t};
use crate::chess::explain::Motif;
use crate::chess::explain::reason::Cause;

const MOST_TOPICS: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// Each card, what it is about, and whether it was right at once.
    first_answers: Vec<(RowId, Area, Option<Cause>, bool)>,
    /// What the session has done to the puzzle rating, and what the puzzle in hand has.
    pub rating_change: Option<i32>,
    pub last_rating_change: Option<i32>,
}

/// The cards that have one cause, or those of an area that have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    area: Area,
    cause: Option<Cause>,
    pub right: usize,
    pub missed: usize,
}

impl Topic {
    pub fn motif(&self) -> Option<Motif> {
        self.cause?.motif()
    }
}

impl Worded for Topic {
    fn words(&self) -> String {
        match (self.cause, self.area) {
            (Some(cause), _) => cause.words(),
            (None, Area::Mistakes) => t!("session-topic-mistakes").into(),
            (None, Area::Repertoire) => t!("training-tab-repertoire").into(),
            (None, Area::Puzzles) => t!("session-topic-puzzles").into(),
            (None, Area::Endings) => t!("training-tab-endings").into(),
        }
    }
}

impl Tally {
    pub(super) fn add(&mut self, Graded { question, subject, grade }: &Graded) {
        if self.first_answers.iter().any(|it| it.0 == question.id()) {
            return;
        }
        let cause = match subject {
            Subject::Mistake(mistake) => mistake.exercise.cause,
            Subject::Puzzle(puzzle) => main_motif(puzzle).map(Cause::Tactic),
            Subject::Position | Subject::Ending(_) => None,
        };
        self.first_answers.push((question.id(), subject.area(), cause, grade.is_right()));
    }

    pub(super) fn add_rating_change(&mut self, change: i32) {
        self.rating_change = Some(self.rating_change.unwrap_or(0).saturating_add(change));
        self.last_rating_change = Some(change);
    }

    /// How many cards have been asked, each counted once.
    pub fn answers(&self) -> usize {
        self.first_answers.len()
    }

    /// How many of those were right the first time.
    pub fn right(&self) -> usize {
        self.first_answers.iter().filter(|it| it.3).count()
    }

    /// The topics that were right more often than not, the best first.
    pub fn went_well(&self) -> Vec<Topic> {
        self.leading(|it| it.right.saturating_sub(it.missed))
    }

    /// The others, the most often missed first.
    pub fn to_practise(&self) -> Vec<Topic> {
        self.leading(|it| if it.right > it.missed { 0 } else { it.missed })
    }

    fn leading(&self, weight: fn(&Topic) -> usize) -> Vec<Topic> {
        let mut topics = Vec::<Topic>::new();
        for &(_, area, cause, is_right) in &self.first_answers {
            let is_same = |it: &Topic| it.cause == cause && (cause.is_some() || it.area == area);
            let place = topics.iter().position(is_same).unwrap_or_else(|| {
                topics.push(Topic { area, cause, right: 0, missed: 0 });
                topics.len() - 1
            });
            topics[place].right += usize::from(is_right);
            topics[place].missed += usize::from(!is_right);
        }
        topics.retain(|topic| weight(topic) > 0);
        let take_heaviest = || {
            let place = (0..topics.len()).rev().max_by_key(|&place| weight(&topics[place]))?;
            Some(topics.remove(place))
        };
        std::iter::from_fn(take_heaviest).take(MOST_TOPICS).collect()
    }
}
