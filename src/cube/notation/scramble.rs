//! The part of a text that is marked as its scramble, by `Scramble:` or by a timer's time.

use std::ops::Range;

use super::Token;
use super::error::{Cause, ParseError};
use super::label::Topic;
use super::tree::{self, Node, Remark, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scramble {
    /// How many of the sequence's moves it has. They come first, wherever it was written.
    pub moves: usize,
    /// It is a setup for other moves, and not a timer's scramble standing alone.
    pub is_setup: bool,
    /// The bytes of its label.
    mark: Range<usize>,
    end: usize,
}

impl Scramble {
    /// The text that it was found in, as the scramble and all the rest.
    pub fn split(&self, text: &str) -> (String, String) {
        let line_start = text[..self.mark.start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        // A timer's time stays, to tell of the solve.
        let is_time = text[self.mark.clone()].contains('.');
        let time = if is_time { format!("// {}", &text[self.mark.clone()]) } else { String::new() };
        let is_header = |before: &&str| is_time && before.contains("csTimer");
        let before = Some(&text[..line_start]).filter(|before| !is_header(before));
        let parts = [before.unwrap_or_default(), &time, &text[self.end..]].map(without_label);
        let rest: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        (text[self.mark.end..self.end].trim().into(), rest.join("\n"))
    }
}

/// Once the scramble has gone, the rest needs no label to say that it is the solution.
fn without_label(part: &str) -> &str {
    let labelled =
        part.split_once(':').filter(|(label, _)| label.trim().eq_ignore_ascii_case("solution"));
    labelled.map_or(part, |(_, moves)| moves).trim()
}

fn role(node: &Node) -> Option<(Role, &Range<usize>)> {
    let Node::Remark(remark) = node else { return None };
    let Remark { role, at } = &**remark;
    Some((*role, at))
}

fn opens_scramble(nodes: &[Node], index: usize) -> bool {
    match role(&nodes[index]) {
        Some((Role::Label(Topic::Scramble), _)) => true,
        Some((Role::Time, _)) => {
            let opens_line = nodes[..index].last().is_none_or(Node::is_break);
            opens_line && nodes.get(index + 1).is_some_and(Node::has_moves)
        }
        _ => false,
    }
}

/// Finds the scramble among a text's outermost nodes, and moves it before all other moves.
pub(super) fn bring_first(
    nodes: &mut [Node],
    tokens: &[Token],
    text_length: usize,
) -> Result<Option<Scramble>, ParseError> {
    let mut marks = (0..nodes.len()).filter(|&index| opens_scramble(nodes, index));
    let Some(start) = marks.next() else { return Ok(None) };
    if let Some((_, at)) = marks.next().and_then(|second| role(&nodes[second])) {
        return Err(Cause::SecondScramble.at(at.clone()));
    }
    let Some((kind, mark)) = role(&nodes[start]) else { return Ok(None) };
    let (mark, end) = (mark.clone(), start + 1 + extent(&nodes[start + 1..]));
    let end_byte = match nodes.get(end) {
        Some(Node::Break(at)) => *at as usize,
        _ => text_length,
    };
    let moves = tree::length(&nodes[start..end], tokens).moves as usize;
    let is_setup =
        kind != Role::Time || nodes[..start].iter().chain(&nodes[end..]).any(Node::has_moves);
    if nodes[..start].iter().any(Node::has_moves) {
        let with_break = nodes.len().min(end + 1);
        nodes[..with_break].rotate_left(start);
        // A scramble on the last line has no break of its own, and takes the one before it.
        if end == nodes.len() {
            nodes[end - start..].rotate_right(1);
        }
    }
    Ok((moves > 0).then_some(Scramble { moves, is_setup, mark, end: end_byte }))
}

/// How many of the nodes after its label are the scramble: its first line of moves, or all the
/// lines that run on up to the next label, as a big cube's scramble wraps.
fn extent(nodes: &[Node]) -> usize {
    let is_label = |node: &Node| matches!(role(node), Some((Role::Label(_), _)));
    let Some(first) = nodes.iter().position(|node| node.has_moves() || is_label(node)) else {
        return 0;
    };
    if is_label(&nodes[first]) {
        return 0;
    }
    let mut lines = nodes[first..].split(Node::is_break);
    let first_line_end = first + lines.next().map_or(0, <[Node]>::len);
    let mut end = first_line_end;
    let mut has_gap = false;
    for line in lines {
        match line.first() {
            Some(node) if is_label(node) => return end,
            None => has_gap = true,
            Some(_) if !has_gap && line.iter().all(Node::has_moves) => end += 1 + line.len(),
            Some(_) => break,
        }
    }
    first_line_end
}
