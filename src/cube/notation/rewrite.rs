//! Changing a sequence's moves while keeping what was written around them.

use super::label::Topic;
use super::tree::{Bracket, Form, Node, Remark, Role};
use super::{Sequence, write};
use crate::cube::Move;

impl Sequence {
    /// The inverse of `text`, which this was parsed from. Its lines come in reverse order, each
    /// with its brackets, labels and comments.
    pub(crate) fn inverse_text(&self, text: &str) -> String {
        Writer { sequence: self, text }.lines(&self.tree, Sense::Inverse)
    }

    /// `text`, which this was parsed from, with each move replaced and all else kept.
    pub(crate) fn replace_moves(&self, text: &str, replace: impl Fn(Move) -> Move) -> String {
        let mut replaced = String::new();
        let mut copied = 0;
        // An old slice move such as `Rs` is two moves in one place.
        let mut places = self.tokens.chunk_by(|a, b| a.at == b.at).peekable();
        while let Some(tokens) = places.next() {
            let at = tokens[0].at.clone();
            let turns: Vec<Move> = tokens.iter().map(|token| replace(token.turn)).collect();
            replaced.push_str(&text[copied..at.start]);
            // What a move touches decides how it reads: `(R U)3R'` is three times `R U`. So moves
            // that touch are written apart, by their plain names.
            let touches_last = replaced
                .ends_with(|c: char| !c.is_whitespace() && !"([\"“,:/".contains(c))
                && !opens_quote(&replaced);
            let touches_next = places.peek().is_some_and(|next| next[0].at.start == at.end);
            if touches_last {
                replaced.push(' ');
            }
            let is_new = !turns.iter().eq(tokens.iter().map(|token| &token.turn));
            match is_new || touches_last || touches_next {
                true => replaced.push_str(&write(&turns, self.notation)),
                false => replaced.push_str(&text[at.clone()]),
            }
            copied = at.end;
        }
        replaced + &text[copied..]
    }

    /// Whether some line is a list `A, B`, which could be meant as a commutator.
    pub(crate) fn has_pairs(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// `text`, which this was parsed from, with each line `A, B` made `[A, B]`.
    pub(crate) fn pairs_as_commutators(&self, text: &str) -> String {
        let mut rewritten = String::new();
        let mut copied = 0;
        for pair in &self.pairs {
            rewritten.extend([&text[copied..pair.start], "[", &text[pair.clone()], "]"]);
            copied = pair.end;
        }
        rewritten + &text[copied..]
    }
}

/// Whether the text ends in the quote that opens an item of a list such as `['F', 'U']`.
fn opens_quote(text: &str) -> bool {
    let before = text.strip_suffix(['\'', '‘']);
    before.is_some_and(|before| before.ends_with(|c: char| c.is_whitespace() || "([,".contains(c)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Forward,
    Inverse,
}

struct Writer<'a> {
    sequence: &'a Sequence,
    text: &'a str,
}

impl Writer<'_> {
    fn lines(&self, nodes: &[Node], sense: Sense) -> String {
        let mut lines: Vec<&[Node]> = nodes.split(Node::is_break).collect();
        if sense == Sense::Inverse {
            reverse_lines(&mut lines);
        }
        let lines: Vec<String> = lines.into_iter().map(|line| self.line(line, sense)).collect();
        lines.join("\n")
    }

    /// Labels before the moves and comments after them stay where they are.
    fn line(&self, nodes: &[Node], sense: Sense) -> String {
        let mut parts: Vec<String> = nodes.iter().map(|node| self.node(node, sense)).collect();
        let first = nodes.iter().position(Node::has_moves);
        if let Some((first, last)) = first.zip(nodes.iter().rposition(Node::has_moves))
            && sense == Sense::Inverse
        {
            parts[first..=last].reverse();
        }
        parts.join(" ")
    }

    fn node(&self, node: &Node, sense: Sense) -> String {
        match node {
            Node::Move(token) => {
                let turn = self.sequence.tokens[*token as usize].turn;
                let turn = if sense == Sense::Inverse { turn.inverse() } else { turn };
                write(&[turn], self.sequence.notation)
            }
            Node::Bracket(bracket) => self.bracket(bracket, sense),
            Node::Remark(remark) => self.remark(remark),
            Node::Break(_) => String::new(),
        }
    }

    fn remark(&self, remark: &Remark) -> String {
        let written = self.text[remark.at.clone()].trim_end();
        match remark.role {
            // These would bring their line back to the front.
            Role::Label(Topic::Scramble) | Role::Time | Role::Statistics => {
                format!("/* {written} */")
            }
            Role::Label(_) | Role::Comment => written.into(),
        }
    }

    fn bracket(&self, bracket: &Bracket, sense: Sense) -> String {
        let Bracket { form, first, second, times, .. } = bracket;
        let forward = |nodes| self.lines(nodes, Sense::Forward);
        let body = match form {
            Form::Group => match (&second[..], self.lines(second, sense)) {
                // In round brackets this rotation would read as a repeat.
                ([Node::Move(_)], inside) if inside == "x2" => "(x2')".into(),
                (_, inside) => format!("({inside})"),
            },
            Form::Conjugate => format!("[{}: {}]", forward(first), self.lines(second, sense)),
            Form::Commutator if sense == Sense::Inverse => {
                format!("[{}, {}]", forward(second), forward(first))
            }
            Form::Commutator => format!("[{}, {}]", forward(first), forward(second)),
            // `[A/B]` is undone by `[A'/B]`.
            Form::Slash => format!("[{}/{}]", self.lines(first, sense), forward(second)),
        };
        match *times {
            1 => body,
            -1 => body + "'",
            times => format!("{body}{}{}", times.unsigned_abs(), if times < 0 { "'" } else { "" }),
        }
    }
}

/// Reverses the lines that have moves. Headings go with the line below them, but a title stays
/// on top, and what follows the last move stays at the end.
fn reverse_lines(lines: &mut [&[Node]]) {
    let has_moves = |line: &&[Node]| line.iter().any(Node::has_moves);
    let (Some(first), Some(last)) =
        (lines.iter().position(has_moves), lines.iter().rposition(has_moves))
    else {
        return;
    };
    let is_heading = |line: &&[Node]| !line.is_empty() && !has_moves(line);
    let has_headings = lines[first..last].iter().any(is_heading);
    let own_headings = lines[..first].iter().rev().take_while(|line| is_heading(line)).count();
    let body = &mut lines[first - if has_headings { own_headings } else { 0 }..=last];
    // A block is a blank line, or a line of moves under its headings.
    let blocks = body.split_inclusive(|line| !is_heading(line));
    let reversed: Vec<&[Node]> = blocks.rev().flatten().copied().collect();
    body.copy_from_slice(&reversed);
}
