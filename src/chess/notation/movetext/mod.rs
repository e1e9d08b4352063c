//! Turns the moves, comments and variations of one game into a tree.

mod numbers;
mod variations;
mod words;

use std::ops::Range;

use numbers::Number;

use super::error::{Note, ReadError};
use super::language::Language;
use super::lexer::{Kind, Lexer, Token};
use super::problem::{NoteKind, Problem, excerpt};
use super::typed::resolve;
use super::{commands, comment, heading};
use crate::chess::game::{Game, Nag, NodeId, Outcome};
use crate::chess::{Move, Position};

const MOST_NOTES: usize = 5;

/// A line of play that is being read: the main line, or an open variation.
#[derive(Clone, Copy)]
struct Line {
    last: NodeId,
    position: Position,
    /// Where an alternative to the last move branches off, and the position there.
    fork: Option<(NodeId, Position)>,
    /// Comments now lead up to the next move, instead of following the last.
    awaits_move: bool,
    is_empty: bool,
    /// The number written before the last move, if there was one.
    last_number: Option<u32>,
    /// A repeat of the last move, which holds continuations given in brackets until this line
    /// goes on itself. They would otherwise become the line.
    twin: Option<NodeId>,
}

impl Line {
    fn after(last: NodeId, position: Position) -> Self {
        Self {
            last,
            position,
            fork: None,
            awaits_move: false,
            is_empty: true,
            last_number: None,
            twin: None,
        }
    }
}

pub struct Movetext<'a> {
    text: &'a str,
    tokens: Lexer<'a>,
    language: Language,
    pub game: Game,
    pub notes: Vec<Note>,
    /// The faults in variations, past which the reader went on.
    pub slips: Vec<ReadError>,
    pub has_result: bool,
    has_tags: bool,
    line: Line,
    /// The lines around the current one, each with the place of the bracket that left it.
    outer: Vec<(Line, Range<usize>)>,
    held_comments: Vec<&'a str>,
    /// Once a move is given by its destination alone, `e2 e4` cannot be one move.
    has_short_moves: bool,
    has_odd_number: bool,
    /// The number that waits for its move, and where it starts.
    number: Option<(Number, usize)>,
    /// How far the written numbers are ahead of the position's.
    number_offset: i64,
}

impl<'a> Movetext<'a> {
    pub fn new(text: &'a str, start: usize, game: Game, language: Language) -> Self {
        let (position, has_tags) = (*game.start(), game.tags().next().is_some());
        Self {
            text,
            tokens: Lexer::new(text, start),
            language,
            has_tags,
            game,
            notes: Vec::new(),
            slips: Vec::new(),
            has_result: false,
            line: Line::after(NodeId::ROOT, position),
            outer: Vec::new(),
            held_comments: Vec::new(),
            has_short_moves: false,
            has_odd_number: false,
            number: None,
            number_offset: 0,
        }
    }

    /// Reads to the end, or to the first fault; the game keeps what came before that.
    pub fn read(&mut self) -> Result<(), ReadError> {
        let mut outcome = Ok(());
        while outcome.is_ok()
            && let Some(token) = self.tokens.next()
        {
            outcome = self.take(token);
            if self.has_result {
                self.pass_closing_words();
            }
        }
        self.release_comments();
        outcome?;
        match self.outer.pop() {
            Some((_, at)) => Err(ReadError::new(at, Problem::UnclosedVariation)),
            None => Ok(()),
        }
    }

    fn take(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        let at = token.at;
        match token.kind {
            Kind::Number { number, dots } if dots > 0 || self.could_number_a_move(number) => {
                self.number = Some((Number { number, dots }, at.start));
                self.check_number(number);
            }
            Kind::Word | Kind::Number { .. } => {
                return self.word(at).or_else(|fault| self.abandon_variation(fault));
            }
            Kind::Comment(comment) if self.text.as_bytes()[at.start] == b';' => {
                self.semicolon_comment(comment);
            }
            Kind::Comment(comment) => self.comment(comment),
            Kind::Semicolon => return self.semicolon(at),
            Kind::TimeUsed(time) => {
                let hours = if time.matches(':').count() == 1 { "0:" } else { "" };
                let zero = if hours.is_empty() || time.find(':') > Some(1) { "" } else { "0" };
                let command = format!("[%emt {hours}{zero}{time}]");
                self.game.annotations_mut(self.line.last).commands.push(command);
            }
            Kind::Nag(nag) => self.nag(nag),
            Kind::Open => return self.open_variation(at),
            Kind::Close => return self.close_variation(at),
            // A variation that quotes another game may quote its result too.
            Kind::Result(Some(_)) if !self.outer.is_empty() => self.comment(&self.text[at]),
            Kind::Result(Some(outcome)) => {
                self.result(outcome);
                self.remark_on_result();
                self.has_result = true;
            }
            Kind::Result(None) => self.has_result |= self.outer.is_empty(),
            Kind::UnclosedComment(_) => {
                let brace = at.start..at.start + 1;
                return Err(ReadError::new(brace, Problem::UnclosedComment));
            }
            Kind::Tag { .. } | Kind::BrokenTag | Kind::Fen => {
                let text = self.excerpt(&at);
                return Err(ReadError::new(at, Problem::Misplaced { text }));
            }
        }
        Ok(())
    }

    fn excerpt(&self, at: &Range<usize>) -> String {
        excerpt(&self.text[at.clone()])
    }

    pub fn comment(&mut self, comment: &'a str) {
        if self.line.awaits_move {
            return self.held_comments.push(comment);
        }
        let annotations = self.game.annotations_mut(self.line.last);
        let prose = commands::extract(comment, annotations);
        annotations.comments.extend(comment::restored(&prose));
    }

    /// No move came for the comments that were held, so they follow the last one after all.
    fn release_comments(&mut self) {
        self.line.awaits_move = false;
        for comment in std::mem::take(&mut self.held_comments) {
            self.comment(comment);
        }
    }

    fn nag(&mut self, nag: Nag) {
        // `(!)` and `(=)` are remarks on the move before the bracket.
        let line = self.outer.last().filter(|_| self.line.is_empty).map_or(&self.line, |o| &o.0);
        self.game.annotations_mut(line.last).nags.push(nag);
    }

    /// Keeps the rest of a line such as `1-0 (on time)` as a comment.
    fn remark_on_result(&mut self) {
        let mut remark: Option<Range<usize>> = None;
        while let Some(next) = self.tokens.peek()
            && next.breaks == 0
            && (remark.is_some()
                || matches!(next.kind, Kind::Word | Kind::Open | Kind::Number { .. }))
        {
            remark.get_or_insert(next.at.clone()).end = next.at.end;
            self.tokens.next();
        }
        if let Some(at) = remark {
            self.note(NoteKind::AfterResult { text: self.excerpt(&at) });
            self.comment(&self.text[at]);
        }
    }

    fn note(&mut self, note: NoteKind) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(Note(note));
        }
    }

    /// Some people put semicolons between their moves, and PGN takes the rest for a comment.
    fn semicolon_comment(&mut self, comment: &'a str) {
        let first = Lexer::new(comment, 0).next().is_some_and(|first| match first.kind {
            Kind::Number { number, dots } => {
                self.names(Number { number, dots }, &self.line.position)
            }
            Kind::Word => resolve(&self.line.position, &comment[first.at], self.language).is_ok(),
            _ => false,
        });
        if first {
            self.note(NoteKind::AfterSemicolon { text: excerpt(comment.trim_ascii()) });
        }
        self.comment(comment);
    }

    /// After its result, the last game of a file may have a rule or a few closing words.
    fn pass_closing_words(&mut self) {
        let is_set_apart =
            |token: &Token| token.breaks > 0 && !matches!(token.kind, Kind::Comment(_));
        if let Some(first) = self.tokens.peek().filter(is_set_apart)
            && let Some(words) = heading::at(self.text, first.at.start)
            && self.has_tags
        {
            self.notes.extend(heading::note(&self.text[words]));
            self.tokens = Lexer::new(self.text, self.text.len());
        }
    }

    fn result(&mut self, outcome: Outcome) {
        match self.game.outcome() {
            None => self.game.set_outcome(Some(outcome)),
            Some(recorded) if recorded != outcome => {
                self.note(NoteKind::TwoResults(recorded, outcome));
            }
            Some(_) => {}
        }
    }

    fn play(&mut self, played: Move, at: Range<usize>) -> Result<(), ReadError> {
        if self.number.is_some() {
            self.check_turn(&at)?;
        }
        let line = &mut self.line;
        if let (None, Some((_, bracket))) = (&line.fork, self.outer.last()) {
            return Err(ReadError::new(bracket.clone(), Problem::EarlyVariation));
        }
        line.fork = Some((line.last, line.position));
        let last = self.game.append(line.last, &mut line.position, played);
        let last = last.map_err(|limit| ReadError::new(at, Problem::OverLimit(limit)))?;
        if let Some(twin) = line.twin.take() {
            self.game.merge_twin(twin, line.last);
        }
        line.last_number = self.number.take().map(|(written, _)| written.number);
        (line.last, line.awaits_move, line.is_empty) = (last, false, false);
        if !self.held_comments.is_empty() {
            let comments = self.held_comments.drain(..).filter_map(comment::restored);
            self.game.annotations_mut(last).comments_before.extend(comments);
        }
        Ok(())
    }
}
