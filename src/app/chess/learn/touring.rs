//! Taking one piece round its targets.

use super::{Scene, shape, wording};
use crate::app::chess::board::{Gesture, Marks};
use crate::app::chess::sounds::Sound;
use crate::app::learn::Verdict;
use crate::app::words::t;
use crate::chess::game::Brush;
use crate::chess::lessons::Tour;
use crate::chess::notation::{Illegal, Reason};
use crate::chess::{Bitboard, Color, Role, Square};

pub struct Touring {
    start: Tour,
    visited: Vec<Square>,
    remark: Option<Remark>,
}

enum Remark {
    Refused(Illegal),
    OtherPiece,
}

impl Touring {
    pub fn new(start: Tour, saved: &[String]) -> Self {
        let mut touring = Self { start, visited: Vec::new(), remark: None };
        for square in saved.iter().filter_map(|it| it.parse().ok()) {
            touring.go(square);
        }
        touring
    }

    fn tour(&self) -> Tour {
        self.visited.iter().fold(self.start, |tour, &to| tour.after(to))
    }

    pub fn has_targets(&self) -> bool {
        self.start.targets.any()
    }

    pub fn is_done(&self) -> bool {
        self.tour().targets.is_empty()
    }

    /// Only a pawn cannot go back for what it has missed.
    pub fn is_stuck(&self) -> bool {
        self.start.role() == Role::Pawn && !self.is_done() && self.answer().is_none()
    }

    pub fn answer(&self) -> Option<(Square, Square)> {
        let tour = self.tour();
        Some((tour.at, tour.next_move()?))
    }

    pub fn saved(&self) -> Vec<String> {
        self.visited.iter().map(Square::to_string).collect()
    }

    /// The piece is always in hand, so a tap on a square is a move there.
    pub fn apply(&mut self, gesture: Gesture) -> Option<Sound> {
        let tour = self.tour();
        match gesture {
            _ if self.is_stuck() || (self.has_targets() && self.is_done()) => None,
            Gesture::Drop(from, _) if from != tour.at => {
                self.remark = Some(Remark::OtherPiece);
                None
            }
            Gesture::Tap(to) | Gesture::Drop(_, Some(to)) if to != tour.at => self.go(to),
            _ => None,
        }
    }

    fn go(&mut self, to: Square) -> Option<Sound> {
        let tour = self.tour();
        self.remark = tour.refusal(to).map(Remark::Refused);
        self.remark.is_none().then(|| {
            self.visited.push(to);
            if tour.board[to.index()].is_some() { Sound::Capture } else { Sound::Move }
        })
    }

    pub fn take_back(&mut self) {
        if self.is_stuck() {
            self.visited.pop();
        }
    }

    pub fn scene(&self) -> Scene {
        let tour = self.tour();
        let is_over = self.is_stuck() || (self.has_targets() && self.is_done());
        let destinations = if is_over { Bitboard::EMPTY } else { tour.destinations() };
        let marks = Marks {
            selected: Some(tour.at),
            destinations,
            captures: destinations & tour.squares_of(Color::Black),
            ..Marks::default()
        };
        let mut shapes =
            Vec::from_iter(tour.targets.into_iter().map(|it| shape(Brush::Blue, it, it)));
        if let Some(Remark::Refused(Illegal(reason))) = self.remark {
            shapes.extend(match reason {
                Reason::Blocked(_, at) | Reason::Occupied(_, at) => Some(shape(Brush::Red, at, at)),
                Reason::KingAttacked(to) => {
                    tour.attacker_of(to).map(|it| shape(Brush::Red, it, to))
                }
                _ => None,
            });
        }
        Scene { pieces: tour.board, marks, shapes, fen: None }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.remark {
            Some(Remark::Refused(why)) => Some(wording::refused(why)),
            Some(Remark::OtherPiece) => Some(Verdict::Wrong(t!("course-other-piece").into())),
            None if self.is_stuck() => Some(Verdict::Wrong(t!("course-pawn-stuck").into())),
            None if self.has_targets() && self.is_done() => {
                Some(Verdict::Right(t!("learn-well-done").into()))
            }
            None => None,
        }
    }
}
