//! A course as a stored session has it. Its repertoire may have been edited since.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Course, Line, Scope};
use crate::app::chess::train::cards::Cards;
use crate::app::chess::train::repertoires::Repertoires;
use crate::app::saved::RowId;
use crate::chess::training::repertoire::Repertoire;
use crate::chess::training::{position_id, read_line, write_line};
use crate::chess::{Move, Position};

/// Moves are in UCI notation.
#[derive(Serialize, Deserialize)]
pub struct KeptCourse {
    repertoire: RowId,
    start: Option<usize>,
    branch: String,
    depth: Option<u32>,
    /// The wanted positions, or else the others: whichever are fewer.
    positions: Vec<u64>,
    are_wanted: bool,
    shown: Vec<u64>,
    asks_at_once: bool,
    line: Option<KeptLine>,
}

#[derive(Serialize, Deserialize)]
struct KeptLine {
    start: u64,
    target: u64,
    way: String,
    other_move: Option<usize>,
    given: usize,
    shown_until: Option<usize>,
    resumes_at: usize,
}

/// `None` unless the repertoire has them all.
fn read_moves(book: &Repertoire, start: &Position, uci: &str) -> Option<Vec<Move>> {
    let (moves, mut position) = (read_line(start, uci), *start);
    for &played in &moves {
        book.moves(position_id(&position)).iter().find(|edge| edge.played == played)?;
        position = position.after(played);
    }
    Some(moves)
}

impl Course {
    /// With its line only if that `is_in_hand`.
    pub fn keep(&self, is_in_hand: bool) -> KeptCourse {
        let are_wanted = 2 * self.wanted.len() <= self.own.len();
        let is_listed = |id: &u64| self.wanted.contains(id) == are_wanted;
        let Line { start, target, other_move, given, shown_until, ref played, .. } = self.line;
        // The other side's last move is made again, with its comment.
        let is_own_turn = (start.turn() == self.color) == played.len().is_multiple_of(2);
        let line = is_in_hand.then(|| KeptLine {
            start: position_id(&start),
            target,
            way: write_line(&start, &Vec::from(self.line.way())),
            other_move,
            given,
            shown_until,
            resumes_at: played.len().saturating_sub(usize::from(is_own_turn)).max(given),
        });
        KeptCourse {
            repertoire: self.repertoire,
            start: self.scope.start,
            branch: write_line(&self.only_start().unwrap_or_default(), &self.scope.branch),
            depth: self.scope.depth,
            positions: self.own.iter().copied().filter(is_listed).collect(),
            are_wanted,
            shown: self.shown.iter().copied().collect(),
            asks_at_once: self.asks_at_once,
            line,
        }
    }
}

impl KeptCourse {
    /// `None` if its repertoire or its branch is gone. A line that is gone gives way to another.
    pub fn restore(self, repertoires: &Repertoires, cards: &Cards) -> Option<Course> {
        let entry = repertoires.entries.iter().find(|entry| entry.id == self.repertoire)?;
        let book = entry.book.as_ref()?;
        let branch = read_moves(book, book.starts.get(self.start.unwrap_or(0))?, &self.branch)?;
        let mut course =
            entry.course(Scope { start: self.start, branch, depth: self.depth }, |_| true)?;
        let listed: BTreeSet<u64> = self.positions.into_iter().collect();
        course.wanted.retain(|id| listed.contains(id) == self.are_wanted);
        course.shown = self.shown.into_iter().collect();
        course.asks_at_once = self.asks_at_once;
        course.note_new_positions(cards);
        course.line = self.line.and_then(|line| line.restore(book)).unwrap_or_default();
        Some(course)
    }
}

impl KeptLine {
    fn restore(self, book: &Repertoire) -> Option<Line> {
        let Self { target, other_move, given, shown_until, resumes_at, .. } = self;
        let start = *book.starts.iter().find(|start| position_id(start) == self.start)?;
        let way = read_moves(book, &start, &self.way)?;
        let is_sound = given <= resumes_at && resumes_at <= way.len();
        (is_sound && other_move.is_none_or(|place| place < given)).then(|| Line {
            start,
            target,
            ahead: way.into(),
            other_move,
            given,
            shown_until,
            resumes_at: Some(resumes_at),
            ..Line::default()
        })
    }
}
