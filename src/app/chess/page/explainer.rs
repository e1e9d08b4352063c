//! What the review says of the move on show, and the stepping through its lines.
//!
//! A line that the game lacks is played on a trial copy, so the timeline, the keys and the analysis
//! work in it and the game stays as it is.

use std::rc::Rc;

use crate::app::chess::desk::{self, Desk};
use crate::app::chess::explanation::{Branch, Explanation};
use crate::app::chess::remark;
use crate::app::chess::study::{self, Study};
use crate::app::model::Context;
use crate::app::saved::Id;
use crate::chess::game::{Game, NodeId, Shape};

#[derive(Clone, Debug)]
pub enum Action {
    /// Shows the position after so many plies of a line.
    Show(Branch, usize),
    /// Goes back to the marked move.
    Leave,
}

/// A line that is being stepped through.
struct Walk {
    branch: Branch,
    /// The game that has the line, and whether that is a copy made for it.
    game: Id,
    is_own_trial: bool,
}

#[derive(Default)]
pub struct Explainer {
    /// The game and the move that `explanation` is about.
    subject: Option<(Rc<Game>, NodeId)>,
    explanation: Option<Explanation>,
    walk: Option<Walk>,
}

impl Explainer {
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    pub fn is_in_line(&self) -> bool {
        self.walk.is_some()
    }

    /// The line on show and how many of its plies, unless the board has left it.
    pub fn place(&self, study: &Study) -> Option<(Branch, usize)> {
        let ((_, node), explanation) = (self.subject.as_ref()?, self.explanation()?);
        let Some(Walk { branch, .. }) = self.walk else { return Some((Branch::Played, 1)) };
        let (game, moves) = (&study.state.game, &explanation.line(branch)?.moves);
        let fork = game.parent(*node)?;
        let start = game.ply(fork);
        let nodes = study.line.get(start..start + moves.len())?;
        let is_on_it = game.parent(nodes[0]) == Some(fork)
            && nodes.iter().zip(moves).all(|(&node, &played)| game.played(node) == played);
        let plies = study.step().checked_sub(start)?;
        (is_on_it && (1..=moves.len()).contains(&plies)).then_some((branch, plies))
    }

    pub fn shapes(&self, study: &Study) -> Vec<Shape> {
        let place = self.explanation().zip(self.place(study));
        place.map(|(it, (branch, plies))| it.shapes(branch, plies)).unwrap_or_default()
    }

    pub fn update(&mut self, action: Action, desk: &mut Desk, context: &Context) {
        let Some((_, node)) = self.subject else { return };
        match action {
            Action::Show(branch, plies) => _ = self.show(node, branch, plies, desk, context),
            Action::Leave => self.leave(node, desk, context),
        }
    }

    fn show(
        &mut self,
        node: NodeId,
        branch: Branch,
        plies: usize,
        desk: &mut Desk,
        context: &Context,
    ) -> Option<()> {
        let moves = self.explanation()?.line(branch)?.moves.clone();
        let (fork, origin) = (desk.state().game.parent(node)?, desk.game().id.clone());
        let step = desk.state().game.ply(fork) + plies;
        desk.apply(study::Action::Visit(fork), context);
        desk.try_out(study::Action::Play(moves), context);
        desk.apply(study::Action::Step(step), context);
        let game = desk.game().id.clone();
        let is_own_trial = game != origin || self.walk.as_ref().is_some_and(|it| it.is_own_trial);
        self.walk = Some(Walk { branch, game, is_own_trial });
        Some(())
    }

    fn leave(&mut self, node: NodeId, desk: &mut Desk, context: &Context) {
        let Some(walk) = self.walk.take() else { return };
        if walk.is_own_trial {
            desk.update(desk::Action::LeaveTrial, context);
        }
        desk.apply(study::Action::Visit(node), context);
    }

    /// A step out of the line leads back to the game, but a move of the user's own stays a trial.
    pub fn end_finished_walk(&mut self, desk: &mut Desk, context: &Context) {
        let Some(walk) = &self.walk else { return };
        let is_same_game = walk.game == desk.game().id;
        if is_same_game && self.place(desk.study()).is_some() {
            return;
        }
        let cursor = desk.state().cursor;
        let game = &desk.tried_game().unwrap_or(desk.game()).study.state.game;
        if is_same_game && game.contains(cursor) && game.is_main_line(cursor) {
            self.leave(cursor, desk, context);
        }
        self.walk = None;
    }

    /// `game` has the review's notes.
    pub fn follow(&mut self, game: &Rc<Game>, cursor: NodeId) {
        let is_known = matches!(&self.subject, Some((known, node)) if Rc::ptr_eq(known, game) && *node == cursor);
        if !is_known && !self.is_in_line() {
            self.explanation = remark::explanation(game, cursor);
            self.subject = Some((game.clone(), cursor));
        }
    }
}
