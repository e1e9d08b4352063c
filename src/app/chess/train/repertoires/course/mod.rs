//! Drilling a repertoire: whole lines, until each position that is wanted has been answered.
//! A line with a new position is shown before it is asked.

mod kept;

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use rand::seq::IndexedRandom;

pub use self::kept::KeptCourse;
use crate::app::chess::train::cards::{Cards, Question};
use crate::app::model::Context;
use crate::app::saved::RowId;
use crate::chess::training::position_id;
use crate::chess::training::repertoire::{Edge, Repertoire};
use crate::chess::{Color, Move, Position};
use crate::random::{Generator, seeded};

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
    repertoire: RowId,
    pub name: String,
    pub color: Color,
    book: Rc<Repertoire>,
    scope: Scope,
    /// The ids of the user's positions in the scope.
    own: Vec<u64>,
    /// Those that have yet to be answered without help.
    wanted: BTreeSet<u64>,
    /// Those that have no card and have not been shown, and those that have been shown.
    unseen: BTreeSet<u64>,
    shown: BTreeSet<u64>,
    /// The user wants new lines asked without being shown.
    asks_at_once: bool,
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
    /// How many of its moves are not asked.
    given: usize,
    /// While it is being shown, how many of its moves that takes in.
    shown_until: Option<usize>,
    /// It is to be taken up again, after so many moves.
    resumes_at: Option<usize>,
}

impl Line {
    fn way(&self) -> VecDeque<Move> {
        self.played.iter().chain(&self.ahead).copied().collect()
    }
}

impl Course {
    /// Of the positions in `scope` that have `color` to move and whose question `is_wanted`.
    pub fn new(
        repertoire: RowId,
        name: String,
        color: Color,
        book: Rc<Repertoire>,
        scope: Scope,
        mut is_wanted: impl FnMut(Question) -> bool,
    ) -> Self {
        let (own, wanted, unseen, shown, asks_at_once, line) = Default::default();
        let mut course = Self {
            repertoire,
            name,
            color,
            book,
            scope,
            own,
            wanted,
            unseen,
            shown,
            asks_at_once,
            line,
        };
        let reach = course.book.reach(&course.starts(), course.plies_in_branch(), &mut seeded(0));
        course.own = reach.positions.iter().filter(|it| it.turn == color).map(|it| it.id).collect();
        course.wanted = (course.own.iter().copied())
            .filter(|&id| is_wanted(Question::of_repertoire(&course.book, id)))
            .collect();
        course
    }

    /// Without this, every position counts as one that the user has seen.
    pub fn note_new_positions(&mut self, cards: &Cards) {
        let is_new = |id: &u64| cards.memory(Question::of_repertoire(&self.book, *id)).is_none();
        let own =
            self.own.iter().copied().filter(|id| !self.asks_at_once && !self.shown.contains(id));
        self.unseen = own.filter(is_new).collect();
    }

    pub fn is_showing(&self) -> bool {
        self.line.shown_until.is_some()
    }

    pub fn has_shown(&self, position: u64) -> bool {
        self.shown.contains(&position)
    }

    pub fn ask_at_once(&mut self) {
        self.asks_at_once = true;
        self.unseen.clear();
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
        let (mut random, last) = (seeded(context.seed()), std::mem::take(&mut self.line));
        let Line { start, target, given, other_move, .. } = last;
        let (mut line, is_wanted) =
            (Line { start, target, ..Line::default() }, self.wanted.contains(&target));
        let given = match (last.resumes_at, last.shown_until, &last.turned_off) {
            (Some(moves), ..) => {
                line = Line { resumes_at: None, ..last };
                moves
            }
            (_, Some(_), _) if is_wanted => {
                line = Line { ahead: last.way(), given, other_move, ..line };
                given
            }
            (_, _, Some((place, way))) if is_wanted => {
                line = Line {
                    ahead: way.clone().into(),
                    given: place + 1,
                    other_move: Some(*place),
                    ..line
                };
                self.prepare(&mut line, &mut random)
            }
            _ => {
                line = self.plan_line(&mut random)?;
                self.prepare(&mut line, &mut random)
            }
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

    /// While there are new positions, a line is chosen to its end, so that it can be shown and then
    /// asked. Gives how many moves are made beforehand: the showing starts just before what is new.
    fn prepare(&self, line: &mut Line, random: &mut Generator) -> usize {
        let (mut position, mut passed, mut new) = (line.start, BTreeSet::new(), None);
        for ply in (0..self.scope.plies()).take_while(|_| !self.unseen.is_empty()) {
            let id = position_id(&position);
            let is_repeated = ply >= line.given && !passed.insert(id);
            let is_unseen = self.unseen.contains(&id);
            if ply == line.ahead.len() {
                let ends = is_repeated || (is_unseen && !self.wanted.contains(&id));
                let Some(next) = self.choose(&position, random).filter(|_| !ends) else { break };
                line.ahead.push_back(next);
            }
            if is_unseen && ply >= line.given {
                new = Some((new.map_or(ply, |(first, _)| first), ply));
            }
            position = position.after(line.ahead[ply]);
        }
        line.shown_until = new.map(|(_, last)| last + 2);
        new.map_or(0, |(first, _)| first.saturating_sub(1)).max(line.given)
    }

    fn plan_line(&self, random: &mut Generator) -> Option<Line> {
        let reach = self.book.reach(&self.starts(), self.plies_in_branch(), random);
        let places =
            (0..reach.positions.len()).filter(|&it| self.wanted.contains(&reach.positions[it].id));
        let place = *places.collect::<Vec<_>>().choose(random)?;
        let (from, way) = reach.way_to(place);
        let nearest = self.book.starts.iter().copied().find(|start| position_id(start) == from);
        let (start, target) = (self.only_start().or(nearest)?, reach.positions[place].id);
        let ahead = self.scope.branch.iter().copied().chain(way).collect();
        Some(Line { start, target, ahead, given: self.scope.branch.len(), ..Line::default() })
    }

    pub fn skip_line(&mut self, question: &Position) {
        self.wanted.remove(&position_id(question));
        self.wanted.remove(&self.line.target);
        if self.line.shown_until.take().is_some() {
            let mut position = self.line.start;
            for played in self.line.way() {
                let id = position_id(&position);
                if self.unseen.contains(&id) || self.shown.contains(&id) {
                    self.wanted.remove(&id);
                }
                position = position.after(played);
            }
        }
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

    /// A line ends with the repertoire, at the depth, or where it starts to repeat itself. One that
    /// is asked also ends before a position that has not been shown.
    pub fn goes_on(&self, position: &Position) -> bool {
        let (id, line) = (position_id(position), &self.line);
        line.played.len() < self.scope.plies()
            && !self.edges(position).is_empty()
            && !line.seen.contains(&id)
            && line.shown_until.map_or(!self.unseen.contains(&id), |end| line.played.len() < end)
    }

    /// The other side's move: towards the target, and else as it would choose.
    pub fn reply(&self, position: &Position, context: &Context) -> Option<Move> {
        let chosen = || self.choose(position, &mut seeded(context.seed()));
        self.line.ahead.front().copied().or_else(|| chosen().filter(|_| self.goes_on(position)))
    }

    /// The user's main move, or one of the other side's: to a wanted position, and else any.
    fn choose(&self, position: &Position, random: &mut Generator) -> Option<Move> {
        let edges = self.edges(position);
        if position.turn() == self.color {
            return edges.first().map(|edge| edge.played);
        }
        let useful: Vec<&Edge> =
            edges.iter().filter(|edge| self.wanted.contains(&edge.to)).collect();
        useful.choose(random).copied().or(edges.choose(random)).map(|edge| edge.played)
    }

    /// Takes note of a move by either side, and gives its comments.
    pub fn play(&mut self, position: &Position, played: Move) -> &[String] {
        let line = &mut self.line;
        if line.ahead.pop_front_if(|next| *next == played).is_none() && !line.ahead.is_empty() {
            let way = line.played.iter().copied().chain(line.ahead.drain(..)).collect();
            line.turned_off = Some((line.played.len(), way));
        }
        line.played.push(played);
        let id = position_id(position);
        line.seen.insert(id);
        if line.shown_until.is_some() && line.played.len() > line.given && self.unseen.remove(&id) {
            self.shown.insert(id);
        }
        let edge = self.edges(position).iter().find(|edge| edge.played == played);
        edge.map_or(&[], |edge| &edge.comments)
    }
}
