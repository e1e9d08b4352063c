//! The bracket structure of a sequence. Its depth is capped, so recursion is safe.

use std::ops::Range;

use super::Token;
use super::label::Topic;
use crate::cube::Move;
use crate::cube::metrics::Metrics;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    /// An index into the tokens.
    Move(u32),
    Bracket(Box<Bracket>),
    Remark(Box<Remark>),
    /// A line ends at this byte.
    Break(u32),
}

impl Node {
    pub fn has_moves(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Bracket(_))
    }

    pub fn is_break(&self) -> bool {
        matches!(self, Self::Break(_))
    }
}

/// Text among the moves that is for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Remark {
    pub role: Role,
    pub at: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Comment,
    /// It opens a line.
    Label(Topic),
    /// A solve's time, at the start of a line.
    Time,
    /// All that csTimer writes above its list of times.
    Statistics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// `(B)`; `first` is empty.
    Group,
    /// `[A, B]` is `A B A' B'`.
    Commutator,
    /// `[A: B]` is `A B A'`.
    Conjugate,
    /// `[A/B]` is `A B A2 B' A`.
    Slash,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bracket {
    pub form: Form,
    pub first: Vec<Node>,
    pub second: Vec<Node>,
    pub times: i32,
    /// Known before expanding, so that a huge repeat is refused without being built.
    pub length: Metrics,
}

impl Bracket {
    pub fn new(
        form: Form,
        first: Vec<Node>,
        second: Vec<Node>,
        times: i32,
        tokens: &[Token],
    ) -> Self {
        let (a, b) = (length(&first, tokens), length(&second, tokens));
        let once = match form {
            Form::Group | Form::Conjugate => a.times(2) + b,
            Form::Commutator => (a + b).times(2),
            Form::Slash => {
                let doubled = lone_move(&first, tokens).map(|turn| Metrics::of_move(turn.times(2)));
                (a + b).times(2) + doubled.unwrap_or(a.times(2))
            }
        };
        Self { form, first, second, times, length: once.times(times.unsigned_abs().into()) }
    }
}

fn lone_move(nodes: &[Node], tokens: &[Token]) -> Option<Move> {
    let mut moving = nodes.iter().filter(|node| node.has_moves());
    match (moving.next(), moving.next()) {
        (Some(Node::Move(token)), None) => Some(tokens[*token as usize].turn),
        _ => None,
    }
}

pub(super) fn length(nodes: &[Node], tokens: &[Token]) -> Metrics {
    let of_node = |node: &Node| match node {
        Node::Move(token) => Metrics::of_move(tokens[*token as usize].turn),
        Node::Bracket(bracket) => bracket.length,
        Node::Remark(_) | Node::Break(_) => Metrics::default(),
    };
    nodes.iter().map(of_node).sum()
}

#[derive(Default)]
pub(super) struct Expansion {
    pub moves: Vec<Move>,
    pub origins: Vec<u32>,
}

impl Expansion {
    pub fn add(&mut self, nodes: &[Node], tokens: &[Token]) {
        for node in nodes {
            match node {
                Node::Move(token) => {
                    self.moves.push(tokens[*token as usize].turn);
                    self.origins.push(*token);
                }
                Node::Bracket(bracket) if bracket.length.moves > 0 => {
                    self.add_bracket(bracket, tokens)
                }
                Node::Bracket(_) | Node::Remark(_) | Node::Break(_) => {}
            }
        }
    }

    fn add_bracket(&mut self, bracket: &Bracket, tokens: &[Token]) {
        let start = self.moves.len();
        self.add(&bracket.first, tokens);
        let middle = self.moves.len();
        self.add(&bracket.second, tokens);
        let end = self.moves.len();
        self.copy(start, middle);
        match bracket.form {
            Form::Slash if let Some(turn) = lone_move(&bracket.first, tokens) => {
                self.moves[end] = turn.times(2)
            }
            Form::Slash => self.copy(start, middle),
            _ => self.invert_from(end),
        }
        if matches!(bracket.form, Form::Commutator | Form::Slash) {
            let undone = self.moves.len();
            self.copy(middle, end);
            self.invert_from(undone);
        }
        if bracket.form == Form::Slash {
            self.copy(start, middle);
        }
        if bracket.times < 0 {
            self.invert_from(start);
        }
        let end = self.moves.len();
        for _ in 1..bracket.times.unsigned_abs() {
            self.copy(start, end);
        }
    }

    fn copy(&mut self, start: usize, end: usize) {
        self.moves.extend_from_within(start..end);
        self.origins.extend_from_within(start..end);
    }

    fn invert_from(&mut self, start: usize) {
        self.origins[start..].reverse();
        self.moves[start..].reverse();
        self.moves[start..].iter_mut().for_each(|turn| *turn = turn.inverse());
    }
}
