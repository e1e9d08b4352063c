//! Key moments: the few moves that decided a game, with a try at each. It never changes the game.

mod moment;
mod wording;

use std::rc::Rc;

pub use self::moment::{Moment, MomentAction, Step};
pub use self::wording::Status;
use crate::app::model::Effect;
use crate::chess::Color;
use crate::chess::training::review::{Finding, Review};

/// Whose moves are shown, and for each moment that is over, whether it was found.
pub type Bookmark = (Option<Color>, Vec<bool>);

#[derive(Clone, Debug)]
pub enum Action {
    Moment(MomentAction),
    Next,
    /// Starts again with the moves of one side, or of both.
    Choose(Option<Color>),
    Flip,
}

pub struct Moments {
    /// The id of the game's review.
    pub game: u64,
    /// `None` for both.
    pub side: Option<Color>,
    /// Whether each moment that is over was found at the first try.
    pub found: Vec<bool>,
    /// `None` before the review has come, and after the last moment.
    pub moment: Option<Moment>,
    review: Option<Rc<Review>>,
    /// The user has turned the board away from the side to move.
    is_turned: bool,
}

impl Moments {
    pub fn new(game: u64, (side, found): Bookmark) -> Self {
        Self { game, side, found, moment: None, review: None, is_turned: false }
    }

    pub fn bookmark(&self) -> Bookmark {
        (self.side, self.found.clone())
    }

    pub fn has_review(&self) -> bool {
        self.review.is_some()
    }

    pub fn findings(&self) -> Vec<&Finding> {
        self.review.as_ref().map(|review| review.key_moments(self.side)).unwrap_or_default()
    }

    /// Whether training would have a card of the chosen side's.
    pub fn has_exercises(&self) -> bool {
        self.side.is_some() && self.findings().iter().any(|finding| finding.is_exercise)
    }

    pub fn is_flipped(&self) -> bool {
        let below = self.moment.as_ref().map(|moment| moment.finding.mover).or(self.side);
        (below == Some(Color::Black)) != self.is_turned
    }

    /// The first review to come stays, so that the moments do not change on the way.
    pub fn take_review(&mut self, review: Option<&Rc<Review>>) {
        if self.review.is_none() && review.is_some() {
            self.review = review.cloned();
            self.found.truncate(self.findings().len());
            self.begin_moment();
        }
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect<MomentAction>> {
        match (action, &mut self.moment) {
            (Action::Moment(action), Some(moment)) => return moment.update(action),
            (Action::Next, Some(moment)) => self.found.push(moment.is_found()),
            (Action::Choose(side), _) if side != self.side => {
                self.side = side;
                self.found.clear();
            }
            (Action::Flip, _) => {
                self.is_turned = !self.is_turned;
                return Vec::new();
            }
            _ => return Vec::new(),
        }
        self.begin_moment();
        vec![Moment::stop_judging()]
    }

    /// A damaged finding is passed over.
    fn begin_moment(&mut self) {
        self.moment = None;
        while let Some(&finding) = self.findings().get(self.found.len()) {
            self.moment = Moment::new(finding.clone());
            if self.moment.is_some() {
                return;
            }
            self.found.push(false);
        }
    }
}
