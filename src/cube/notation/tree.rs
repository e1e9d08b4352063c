//! The bracket structure of a sequence. Its depth is capped, so recursion is safe.

use super::{Notation, Token};
use crate::cube::Move;
use crate::cube::metrics::Metrics;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    /// An index into the tokens.
    Move(u32),
    Bracket(Box<Bracket>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// `(B)`; `first` is empty.
    Group,
    /// `[A, B]` is `A B A' B'`.
    Commutator,
    /// `[A: B]` is `A B A'`.
    Conjugate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bracket {
    form: Form,
    first: Vec<Node>,
    second: Vec<Node>,
    times: i32,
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
        let second_count = if form == Form::Commutator { 2 } else { 1 };
        let once = length(&first, tokens).times(2) + length(&second, tokens).times(second_count);
        Self { form, first, second, times, length: once.times(times.unsigned_abs().into()) }
    }
}

pub(super) fn length(nodes: &[Node], tokens: &[Token]) -> Metrics {
    let of_node = |node: &Node| match node {
        Node::Move(token) => Metrics::of_move(tokens[*token as usize].turn),
        Node::Bracket(bracket) => bracket.length,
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
                Node::Bracket(_) => {}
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
        self.invert_from(end);
        if bracket.form == Form::Commutator {
            let undone = self.moves.len();
            self.copy(middle, end);
            self.invert_from(undone);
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

pub(super) fn write_inverse(nodes: &[Node], tokens: &[Token], notation: Notation) -> String {
    Writer { tokens, notation }.nodes(nodes, Sense::Inverse)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Forward,
    Inverse,
}

struct Writer<'a> {
    tokens: &'a [Token],
    notation: Notation,
}

impl Writer<'_> {
    fn nodes(&self, nodes: &[Node], sense: Sense) -> String {
        let mut parts: Vec<String> = nodes.iter().map(|node| self.node(node, sense)).collect();
        if sense == Sense::Inverse {
            parts.reverse();
        }
        parts.join(" ")
    }

    fn node(&self, node: &Node, sense: Sense) -> String {
        let bracket = match node {
            Node::Bracket(bracket) => bracket,
            Node::Move(token) => {
                let turn = self.tokens[*token as usize].turn;
                let turn = if sense == Sense::Inverse { turn.inverse() } else { turn };
                return super::write(&[turn], self.notation);
            }
        };
        let first = self.nodes(&bracket.first, Sense::Forward);
        let body = match bracket.form {
            Form::Group => format!("({})", self.nodes(&bracket.second, sense)),
            Form::Conjugate => format!("[{first}: {}]", self.nodes(&bracket.second, sense)),
            Form::Commutator => {
                let second = self.nodes(&bracket.second, Sense::Forward);
                let (a, b) =
                    if sense == Sense::Inverse { (second, first) } else { (first, second) };
                format!("[{a}, {b}]")
            }
        };
        match bracket.times {
            1 => body,
            -1 => body + "'",
            times => format!("{body}{}{}", times.unsigned_abs(), if times < 0 { "'" } else { "" }),
        }
    }
}
