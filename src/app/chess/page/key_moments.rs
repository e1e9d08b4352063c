//! Opens Key moments over the game on the board, and leads on from its end.

use super::importer::{Importer, Purpose};
use super::own_games;
use super::review::Review;
use crate::app::chess::desk::Desk;
use crate::app::chess::moments::{self, Bookmark, Moment, Moments};
use crate::app::chess::study;
use crate::app::model::{Context, Effect, map_effects};
use crate::app::route::{Page, Route};
use crate::chess::Color;

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    Open,
    /// Asks again for a review that has failed.
    Retry,
    /// Closes it, perhaps for the game after so many plies.
    Close(Option<usize>),
    Inside(moments::Action),
    /// Goes to the game's mistakes in Train, by way of My games if that lacks it.
    Train,
    Added,
}

/// What a link or a reload has asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    OwnSide,
    At(Bookmark),
}

impl Wish {
    pub fn of(link: &Route) -> Option<Self> {
        let side = match link.get("moments")? {
            "" | "0" => return None,
            "white" => Some(Color::White),
            "black" => Some(Color::Black),
            "both" => None,
            _ => return Some(Self::OwnSide),
        };
        Some(Self::At((side, Vec::new())))
    }
}

#[derive(Default)]
pub struct KeyMoments {
    pub open: Option<Moments>,
    /// The user's side in the game, if it is known.
    own: Option<Color>,
    wish: Option<Wish>,
    /// The loading that brings the game which the wish is about.
    awaited: Option<Purpose>,
}

/// Whether the game on the board has moves to look back on.
pub fn is_on_offer(desk: &Desk) -> bool {
    !desk.state().is_in_play() && desk.state().game.move_count() > 0
}

impl KeyMoments {
    pub(super) fn wish_for(&mut self, wish: Option<Wish>, awaited: Option<Purpose>) {
        self.wish = wish;
        self.awaited = awaited;
    }

    pub fn moment(&self) -> Option<&Moment> {
        self.open.as_ref()?.moment.as_ref()
    }

    pub(super) fn bookmark(&self) -> Option<Bookmark> {
        match &self.wish {
            Some(Wish::At(bookmark)) if self.awaited.is_none() => Some(bookmark.clone()),
            _ => self.open.as_ref().map(Moments::bookmark),
        }
    }

    /// Nobody trains their opponent's mistakes.
    pub fn can_train(&self) -> bool {
        let is_own = |open: &Moments| self.own.is_none() || self.own == open.side;
        self.open.as_ref().is_some_and(|open| open.has_exercises() && is_own(open))
    }

    pub(super) fn update(
        &mut self,
        action: Action,
        review: &mut Review,
        desk: &mut Desk,
        context: &Context,
    ) -> Effects {
        match (action, &mut self.open) {
            (Action::Open, None) => self.wish_for(Some(Wish::OwnSide), None),
            (Action::Retry, Some(_)) => return vec![review.ask(false, desk)],
            (Action::Close(ply), Some(open)) => {
                // The board goes on from where the user was.
                if let Some(ply) = ply.or(open.moment.as_ref().map(|it| it.finding.ply.max(1) - 1))
                {
                    let node = desk.state().clone().at_ply(ply).cursor;
                    desk.apply(study::Action::Visit(node), context);
                }
                self.open = None;
                return vec![Moment::stop_judging()];
            }
            (Action::Inside(action), Some(open)) => {
                let wrap = |action| Action::Inside(moments::Action::Moment(action));
                return map_effects(open.update(action), wrap);
            }
            (Action::Train, Some(open)) if !own_games::is_mine(desk) => {
                return vec![own_games::add(open.side, desk, context, |_| Action::Added)];
            }
            (Action::Train | Action::Added, Some(open)) => {
                let train = Route::to(Page::ChessTrain).with("tab", &"mistakes");
                return vec![Effect::Go(train.with("game", &open.game))];
            }
            _ => {}
        }
        Vec::new()
    }

    pub(super) fn follow(
        &mut self,
        review: &mut Review,
        desk: &Desk,
        importer: &Importer,
    ) -> Option<Effect<Action>> {
        self.open.take_if(|open| open.game != review.id());
        let is_loading = self.awaited.is_some_and(|purpose| importer.awaited(purpose).is_some());
        let mut request = None;
        if let Some(wish) = self.wish.take_if(|_| !is_loading).filter(|_| is_on_offer(desk)) {
            self.own = own_games::own_side(desk);
            let bookmark = match wish {
                Wish::At(bookmark) => bookmark,
                // Whoever has turned the board round is likely to have had Black.
                Wish::OwnSide => {
                    (self.own.or(desk.study().flipped.then_some(Color::Black)), Vec::new())
                }
            };
            self.open = Some(Moments::new(review.id(), bookmark));
            request = review.current().is_none().then(|| review.ask(false, desk));
        }
        if let Some(open) = &mut self.open {
            open.take_review(review.current());
        }
        request
    }
}
