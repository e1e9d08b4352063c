//! The text outside brackets, where a line is a unit: it can be counted, repeated or made a setup.

use std::ops::Range;

use super::{Enclosure, Parser};
use crate::cube::metrics::Metrics;
use crate::cube::notation::error::{Cause, ParseError};
use crate::cube::notation::filler::Depth;
use crate::cube::notation::length_note::LengthNote;
use crate::cube::notation::note::{Note, Notes};
use crate::cube::notation::scanner::{END, Scanner};
use crate::cube::notation::tree::{self, Bracket, Form, Node};
use crate::cube::notation::{MAX_MOVES, MAX_NESTING, Notation, Token, label, repeat, standard};

/// What length notes are checked against.
#[derive(Default)]
struct Tally {
    /// The outermost node where the last note stood, and the length of all before it.
    counted: usize,
    total: Metrics,
}

/// The line being read, outside brackets.
#[derive(Default)]
struct Line {
    /// Its first node with moves.
    first: usize,
    /// From its first move to its last so far.
    at: Range<usize>,
    moves: u64,
    /// Its commas, and the byte of the last.
    commas: (usize, usize),
    /// Times that it has been put in brackets as a whole.
    nestings: usize,
}

impl Line {
    fn nest(&mut self, cause: Range<usize>) -> Result<(), ParseError> {
        self.nestings += 1;
        if self.nestings > MAX_NESTING { Err(Cause::TooDeep.at(cause)) } else { Ok(()) }
    }

    fn is_pair(&self) -> bool {
        self.commas.0 == 1 && self.at.contains(&self.commas.1) && self.nestings == 0
    }
}

impl Parser<'_> {
    pub(super) fn top_level(&mut self) -> Result<Vec<Node>, ParseError> {
        let (mut nodes, mut tally, mut line) = (Vec::new(), Tally::default(), Line::default());
        let mut on_earlier_lines = 0;
        loop {
            self.filler.skip(&mut self.scanner, Depth::Top, &mut nodes, &mut self.notes)?;
            let start = self.scanner.offset();
            if self.filler.at_line_start || self.scanner.peek() == END {
                if line.is_pair() {
                    self.pairs.push(line.at);
                }
                on_earlier_lines += line.moves;
                line = Line { first: nodes.len(), at: start..start, ..Line::default() };
            }
            match self.scanner.peek() {
                END => return Ok(nodes),
                ')' | ']' => return Err(Cause::Unopened.at(self.scanner.here())),
                ',' => {
                    line.commas = (line.commas.0 + 1, start);
                    self.skip_comma();
                    continue;
                }
                '(' | '[' if self.skip_length_note(&nodes, &mut tally, line.first)? => continue,
                '(' | ':' if let Some(whole) = self.around_line(&mut nodes, &mut line)? => {
                    tally.counted = tally.counted.min(nodes.len());
                    line.moves = whole.length.moves;
                    nodes.push(Node::Bracket(Box::new(whole)));
                }
                _ => {
                    let node = self.node()?;
                    let added =
                        if let Node::Bracket(bracket) = &node { bracket.length.moves } else { 1 };
                    line.moves = line.moves.saturating_add(added);
                    nodes.push(node);
                }
            }
            line.at.end = self.scanner.since(start).end;
            if line.moves > MAX_MOVES - on_earlier_lines {
                return Err(Cause::TooManyMoves.at(self.scanner.since(start)));
            }
        }
    }

    /// Reads `(x3)` or `: A, B`, which take the line so far out of `nodes` and into a bracket.
    fn around_line(
        &mut self,
        nodes: &mut Vec<Node>,
        line: &mut Line,
    ) -> Result<Option<Bracket>, ParseError> {
        if self.notation != Notation::Standard || line.at.is_empty() {
            return Ok(None);
        }
        let start = self.scanner.offset();
        if self.scanner.peek() == ':' {
            let (stray, colon) = (self.stray_colon(), self.scanner.here());
            self.scanner.advance();
            if self.scanner.at_digit() && stray.span() != colon {
                return Err(stray);
            }
            let setup = self.scanner.quote(line.at.start..colon.end);
            let rest = self.conjugated(Enclosure::Line, &colon)?;
            // Before plain moves, the `F:` of a sheet is more likely the name of a case.
            let mut parts = rest.iter().filter(|node| node.has_moves());
            let is_whole = |bracket: &Bracket| bracket.form != Form::Group || bracket.times != 1;
            if !matches!((parts.next(), parts.next()), (Some(Node::Bracket(only)), None) if is_whole(only))
            {
                return Err(stray);
            }
            self.notes.add(Note::BareConjugate(setup));
            line.nest(colon)?;
            let first = nodes.split_off(line.first);
            return Ok(Some(Bracket::new(Form::Conjugate, first, rest, 1, &self.tokens)));
        }
        let Some(repeat) = repeat::in_brackets(self.scanner) else { return Ok(None) };
        if repeat.could_rotate && !self.line_is_repeated(&nodes[line.first..], repeat.after) {
            self.notes.add(Note::RotationNotRepeat(repeat.after.quote(repeat.after.since(start))));
            return Ok(None);
        }
        self.scanner = repeat.after;
        line.nest(self.scanner.since(start))?;
        self.notes.add(Note::LineRepeat(self.scanner.quote(self.scanner.since(start))));
        let so_far = nodes.split_off(line.first);
        Ok(Some(Bracket::new(Form::Group, Vec::new(), so_far, repeat.times, &self.tokens)))
    }

    /// Sheets put rotations in brackets too, so `(x2)` repeats only at the end of a line, and
    /// only if it does not undo an earlier rotation there.
    fn line_is_repeated(&self, line: &[Node], after: Scanner) -> bool {
        fn rotates(nodes: &[Node], tokens: &[Token]) -> bool {
            nodes.iter().any(|node| match node {
                Node::Move(token) => tokens[*token as usize].turn.is_rotation(),
                Node::Bracket(bracket) => rotates(&bracket.second, tokens),
                Node::Remark(_) | Node::Break(_) => false,
            })
        }
        label::at_line_end(after) && !rotates(line, &self.tokens)
    }

    /// A note may count the whole text, its own line, or all since the last note.
    fn skip_length_note(
        &mut self,
        nodes: &[Node],
        tally: &mut Tally,
        line_start: usize,
    ) -> Result<bool, ParseError> {
        let note = LengthNote::read(self.scanner).filter(|_| self.notation == Notation::Standard);
        let Some(note) = note else { return Ok(false) };
        let start = self.scanner.offset();
        let since = |first: usize| tree::length(&nodes[first..], &self.tokens);
        let (since_last_note, line) = (since(tally.counted), since(line_start.max(tally.counted)));
        (tally.counted, tally.total) = (nodes.len(), tally.total + since_last_note);
        if [tally.total, since_last_note, line].into_iter().any(|length| note.matches(length)) {
            self.notes.add(Note::Length(note.after.quote(note.after.since(start))));
            self.scanner = note.after;
            return Ok(true);
        }
        // `(2f)` may still be a move in brackets.
        let mut inside = self.scanner;
        inside.advance();
        let is_move =
            standard::read_move(&mut inside, self.size, self.lowercase, &mut Notes::default())
                .is_ok();
        note.mismatch(start, since_last_note).filter(|_| !is_move).map_or(Ok(false), Err)
    }
}
