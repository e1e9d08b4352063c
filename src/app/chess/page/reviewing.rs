//! A review from start to end. It goes on while another game is on the board.

use std::rc::Rc;

use super::documents::OpenGame;
use super::versions::loses_something;
use super::{Action, ChessPage};
use crate::app::chess::analysis::EngineEvent;
use crate::app::chess::analysis::review::Run;
use crate::app::chess::study::{self, Edit};
use crate::app::model::{Context, Effect, Effects, JobEvent};
use crate::jobs::chess::engine::EngineJob;

const SLOT: &str = "review";

#[derive(Clone)]
pub struct Review {
    /// The game as it was when it last left the board.
    pub game: OpenGame,
    run: Rc<Run>,
}

impl ChessPage {
    pub fn review_run(&self) -> Option<Rc<Run>> {
        self.review.as_ref().map(|review| review.run.clone())
    }

    /// The title of the game under review, if another one is on the board.
    pub fn reviewed_elsewhere(&self) -> Option<String> {
        let game = &self.review.as_ref()?.game;
        (!game.is_same_game(&self.games.current)).then(|| game.study.state.players())
    }

    pub(super) fn start_review(&mut self) -> Effects<Self> {
        if self.review.is_some() {
            return Vec::new();
        }
        let run = Rc::new(Run::new(&self.study().state.game));
        let start = Effect::start_job::<EngineJob>(SLOT, &run.request, Action::Reviewed);
        self.review = Some(Review { game: self.games.current.clone(), run });
        vec![start]
    }

    pub(super) fn take_review_event(
        &mut self,
        event: EngineEvent,
        context: &Context,
    ) -> Effects<Self> {
        let Some(review) = &mut self.review else { return Vec::new() };
        if let JobEvent::Reply(reply) = event {
            Rc::make_mut(&mut review.run).take(reply);
            return Vec::new();
        }
        let word = match self.reviewed_elsewhere() {
            Some(players) => Effect::notify(format!("The review of {players} has ended.")),
            None => Effect::Announce("The review has ended.".into()),
        };
        let mut effects = self.stop_review(context);
        effects.push(word);
        effects
    }

    /// Keeps what has been found.
    pub(super) fn stop_review(&mut self, context: &Context) -> Effects<Self> {
        let mut effects = self.write_findings(context);
        effects.extend(self.review.take().map(|_| Effect::stop_job(SLOT)));
        effects
    }

    pub(super) fn write_findings(&mut self, context: &Context) -> Effects<Self> {
        let Some(Review { mut game, run }) = self.review.clone() else { return Vec::new() };
        let is_on_board = game.is_same_game(&self.games.current);
        let study = if is_on_board { &mut self.games.current.study } else { &mut game.study };
        let annotated = run.annotate(&study.state.game).filter(|new| *new != *study.state.game);
        let Some(annotated) = annotated else { return Vec::new() };
        let before = study.state.clone();
        let edit = study::Action::Edit(Edit::Annotated(Rc::new(annotated)));
        // Time stands still for a game that is off the board.
        study.apply(edit, game.left_at.filter(|_| !is_on_board).unwrap_or(context.now));
        if is_on_board {
            return Vec::new();
        }
        let mut effects = Vec::new();
        if loses_something(&before.game, &game.study.state.game) {
            effects = self.keep_version(&game, &before);
        }
        effects.extend(self.store(&mut game));
        self.games.update(&game);
        self.review = Some(Review { game, run });
        effects
    }

    /// Findings about other moves than the game now has are of no use.
    pub(super) fn check_review(&mut self) -> Effects<Self> {
        let current = &self.games.current;
        let is_outdated = |review: &mut Review| {
            review.game.is_same_game(current) && !review.run.fits(&current.study.state.game)
        };
        match self.review.take_if(is_outdated) {
            Some(_) => vec![
                Effect::stop_job(SLOT),
                Effect::notify("The review was stopped because the game's moves changed."),
            ],
            None => Vec::new(),
        }
    }
}
