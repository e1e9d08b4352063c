//! Drilling a repertoire: whole lines, until each position that is wanted has been answered.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use rand::seq::IndexedRandom;

use crate::app::chess::train::cards::Question;
use crate::app::model::Context;
use crate::chess::training::position_id;
use crate::chess::training::repertoire::{Edge, Repertoire};
use crate::chess::{Color, Move, Position};
use crate::random::seeded;

/// The part of a repertoire to drill.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// Which of its starts. With none it is all of them or, for a branch, the first.
    pub start: Option<usize>,
    /// The moves from the start to the branch.
    pub branch: Vec<Move>,
    /// How many moves by each side; `None` to the end of every line.
    pub depth: Option<u32>,
}

impl Scope {
    /// A branch means nothing from another start. The depth stays.
    pub(super) fn begin_at(&mut self, start: Option<usize>) {
        (self.start, self.branch) = (start, Vec::new());
    }

    fn plies(&self) -> usize {
        self.depth.map_or(usize::MAX, |moves| 2 * moves as usize)
    }
}

#[derive(Clone)]
pub struct Course {
    pub name: String,
    pub color: Color,
    book: Rc<Repertoire>,
    scope: Scope,
    /// The ids of the positions that have yet to be answered without help.
    wanted: BTreeSet<u64>,
    line: Line,
}

/// Each line sets out for one wanted position, and goes on from there to its end.
#[derive(Clone, Default)]
struct Line {
    start: Position,
    target: u64,
    /// The moves so far, and those that remain to reach the target.
    played: Vec<Move>,
    ahead: VecDeque<Move>,
    seen: BTreeSet<u64>,
    /// The place of the move that leads to the target, once the user has chosen another of theirs,
    /// and the whole way.
    turned_off: Option<(usize, Vec<Move>)>,
    /// This line starts after such a move, at that place, so that every branch gets its turn.
    other_move: Option<usize>,
}

impl Course {
    /// Of the positions in `scope` that have `color` to move and whose question `is_wanted`.
    pub fn new(
        name: String,
        color: Color,
        book: Rc<Repertoire>,
        scope: Scope,
        mut is_wanted: impl FnMut(Question) -> bool,
    ) -> Self {
        let mut course =
            Self { name, color, book, scope, wanted: BTreeSet::new(), line: Line::default() };
        let reach = course.book.reach(&course.starts(), course.plies_in_branch(), &mut seeded(0));
        let own = reach.positions.iter().filter(|it| it.turn == color);
        course.wanted = own
            .map(|it| it.id)
            .filter(|&id| is_wanted(Question::of_repertoire(&course.book, id)))
            .collect();
        course
    }

    /// The one start that every line has, unless the scope takes in all.
    fn only_start(&self) -> Option<Position> {
        let first = (!self.scope.branch.is_empty()).then_some(0);
        self.book.starts.get(self.scope.start.or(first)?).copied()
    }

    fn starts(&self) -> Vec<Position> {
        let at_branch =
            |start| self.scope.branch.iter().fold(start, |it: Position, &played| it.after(played));
        self.only_start().map_or_else(|| self.book.starts.clone(), |start| vec![at_branch(start)])
    }

    fn plies_in_branch(&self) -> usize {
        self.scope.plies().saturating_sub(self.scope.branch.len())
    }

    pub fn cards_left(&self) -> usize {
        self.wanted.len()
    }

    pub fn questions(&self) -> impl Iterator<Item = Question> {
        self.wanted.iter().map(|&id| Question::of_repertoire(&self.book, id))
    }

    pub fn question(&self, position: &Position) -> Question {
        Question::of_repertoire(&self.book, position_id(position))
    }

    pub fn other_move(&self) -> Option<usize> {
        self.line.other_move
    }

    /// Gives the position that it starts from, and the moves that are not asked.
    pub fn next_line(&mut self, context: &Context) -> Option<(Position, Vec<Move>)> {
        let Line { start, target, turned_off, .. } = std::mem::take(&mut self.line);
        let (line, given) = match turned_off.filter(|_| self.wanted.contains(&target)) {
            Some((place, way)) => (
                Line {
                    start,
                    target,
                    ahead: way.into(),
                    other_move: Some(place),
                    ..Line::default()
                },
                place + 1,
            ),
            None => (self.plan_line(context)?, self.scope.branch.len()),
        };
        self.line = line;
        let mut position = self.line.start;
        for _ in 0..given {
            let played = *self.line.ahead.front()?;
            self.play(&position, played);
            position = position.after(played);
        }
        // The branch itself may pass through positions that lie ahead of it too.
        self.line.seen.clear();
        Some((self.line.start, self.line.played.clone()))
    }

    fn plan_line(&self, context: &Context) -> Option<Line> {
        let mut random = seeded(context.seed());
        let reach = self.book.reach(&self.starts(), self.plies_in_branch(), &mut random);
        let places =
            (0..reach.positions.len()).filter(|&it| self.wanted.contains(&reach.positions[it].id));
        let place = *places.collect::<Vec<_>>().choose(&mut random)?;
        let (from, way) = reach.way_to(place);
        let nearest = self.book.starts.iter().copied().find(|start| position_id(start) == from);
        let (start, target) = (self.only_start().or(nearest)?, reach.positions[place].id);
        let ahead = self.scope.branch.iter().copied().chain(way).collect();
        Some(Line { start, target, ahead, ..Line::default() })
    }

    pub fn skip_line(&mut self, question: &Position) {
        self.wanted.remove(&position_id(question));
        self.wanted.remove(&self.line.target);
    }

    /// A position that was missed comes again, even if it was only on the way.
    pub fn settle(&mut self, position: u64, is_learnt: bool) {
        match is_learnt {
            true => self.wanted.remove(&position),
            false => self.wanted.insert(position),
        };
    }

    fn edges(&self, position: &Position) -> &[Edge] {
        self.book.moves(position_id(position))
    }

    pub fn allows(&self, position: &Position, played: Move) -> bool {
        self.edges(position).iter().any(|edge| edge.played == played)
    }

    /// One of the user's moves, for a hint.
    pub fn suggestion(&self, position: &Position) -> Option<Move> {
        self.line.ahead.front().copied().or(self.edges(position).first().map(|edge| edge.played))
    }

    /// A line ends with the repertoire, at the depth, or where it starts to repeat itself.
    pub fn goes_on(&self, position: &Position) -> bool {
        self.line.played.len() < self.scope.plies()
            && !self.edges(position).is_empty()
            && !self.line.seen.contains(&position_id(position))
    }

    /// The other side's move: towards the target, then to any wanted position, and else any.
    pub fn reply(&self, position: &Position, context: &Context) -> Option<Move> {
        let edges = if self.goes_on(position) { self.edges(position) } else { &[] };
        let mut random = seeded(context.seed());
        let useful: Vec<&Edge> =
            edges.iter().filter(|edge| self.wanted.contains(&edge.to)).collect();
        let any = useful.choose(&mut random).copied().or(edges.choose(&mut random));
        self.line.ahead.front().copied().or(any.map(|edge| edge.played))
    }

    /// Takes note of a move by either side, and gives its comments.
    pub fn play(&mut self, position: &Position, played: Move) -> &[String] {
        let line = &mut self.line;
        if line.ahead.pop_front_if(|next| *next == played).is_none() && !line.ahead.is_empty() {
            let way = line.played.iter().copied().chain(line.ahead.drain(..)).collect();
            line.turned_off = Some((line.played.len(), way));
        }
        line.played.push(played);
        line.seen.insert(position_id(position));
        let edge = self.edges(position).iter().find(|edge| edge.played == played);
        edge.map_or(&[], |edge| &edge.comments)
    }
}
