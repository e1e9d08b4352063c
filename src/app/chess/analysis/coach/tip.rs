//! A hint, first in words that leave the move to be found, and then as the move.

use crate::app::chess::analysis::question::Advice;
use crate::app::chess::letters;
use crate::app::chess::reasons::{self, placed};
use crate::app::words::t;
use crate::chess::explain::reason::{Cause, Man, Point, Reason};
use crate::chess::game::{Brush, Shape};
use crate::chess::judgement::seen_by;
use crate::chess::notation::San;
use crate::chess::{Move, Position, Role};

#[derive(Clone, Debug)]
pub struct Tip {
    pub shows_move: bool,
    position: Position,
    best: Move,
    reason: Option<Reason>,
}

impl Tip {
    pub fn new(position: Position, previous: Option<(Position, Move)>, best: &Advice) -> Self {
        let score = Some(seen_by(position.turn(), best.score));
        let reason = Reason::of_good_move(&position, previous, &best.moves, score);
        Self { shows_move: false, position, best: best.moves[0], reason }
    }

    pub fn text(&self) -> String {
        match &self.reason {
            _ if !self.shows_move => self.clue(),
            Some(reason) => reasons::sentence(reason, &self.position),
            None => {
                let played = letters::shown(&San::new(&self.position, self.best).to_string());
                t!("opponent-hint-move", played)
            }
        }
    }

    /// The move, once it is on show.
    pub fn shown_move(&self) -> Option<Move> {
        self.shows_move.then_some(self.best)
    }

    pub(super) fn shapes(&self) -> Vec<Shape> {
        let square = match self.point() {
            _ if self.shows_move => return Vec::new(),
            Some(Point::Hanging(man) | Point::Saves(man)) => man.square,
            Some(Point::Recapture(square)) => square,
            Some(_) => return Vec::new(),
            None => self.best.from(),
        };
        vec![Shape { brush: Brush::Yellow, from: square, to: square }]
    }

    /// The reason's point, if it is a tactic. Finer points are no help in finding the move.
    fn point(&self) -> Option<Point> {
        let reason = self.reason.as_ref()?;
        let is_tactic = matches!(
            reason.cause,
            Cause::Tactic(_) | Cause::Material | Cause::Stalemate | Cause::PerpetualCheck
        );
        let is_vague = matches!(reason.point, Point::Mate(None) | Point::Attacks(_));
        (is_tactic && !is_vague).then_some(reason.point)
    }

    /// Without a point, it only names the piece to move.
    fn clue(&self) -> String {
        match self.point() {
            Some(Point::Mate(Some(count)) | Point::BackRankMate(count)) => {
                t!("opponent-hint-mate", count)
            }
            Some(Point::Hanging(man)) => t!("opponent-hint-win", piece = placed(man)),
            Some(Point::Saves(man)) => t!("opponent-hint-save", piece = placed(man)),
            Some(Point::Recapture(at)) => t!("opponent-hint-recapture", square = at.to_string()),
            Some(Point::StopsMate) => t!("opponent-hint-stop-mate").into(),
            Some(Point::Fork(..)) => t!("opponent-hint-fork").into(),
            Some(Point::Pin(..) | Point::UsesPin(..)) => t!("opponent-hint-pin").into(),
            Some(Point::Skewer(..)) => t!("opponent-hint-skewer").into(),
            Some(Point::Discovery(_)) => t!("opponent-hint-discovery").into(),
            Some(Point::Trapped(_)) => t!("opponent-hint-trap").into(),
            Some(Point::Promotion) => t!("opponent-hint-promotion").into(),
            Some(Point::Material) => t!("opponent-hint-material").into(),
            Some(Point::Stalemate | Point::PerpetualCheck) => t!("opponent-hint-draw").into(),
            _ if self.best.castling_side().is_some() => t!("opponent-hint-castle").into(),
            _ => {
                let square = self.best.from();
                let man = Man { role: self.position.role_at(square).unwrap_or(Role::King), square };
                t!("opponent-hint-piece", piece = placed(man))
            }
        }
    }
}
