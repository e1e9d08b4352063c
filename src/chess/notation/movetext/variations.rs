//! Brackets: where a variation branches off, and what becomes of one that cannot be read.

use std::ops::Range;

use super::numbers::Number;
use super::{Line, Movetext};
use crate::chess::Position;
use crate::chess::game::{Limit, NodeId};
use crate::chess::notation::comment;
use crate::chess::notation::error::{Cause, ReadError};
use crate::chess::notation::lexer::{Kind, Token};
use crate::chess::notation::problem::{NoteKind, Problem};
use crate::chess::notation::typed::resolve;

impl Movetext<'_> {
    pub(super) fn open_variation(&mut self, at: Range<usize>) -> Result<(), ReadError> {
        if self.outer.len() >= Limit::Depth.maximum() {
            return Err(ReadError::new(at, Problem::OverLimit(Limit::Depth)));
        }
        if !self.line.is_empty {
            self.release_comments();
        }
        self.number = None;
        let (last, position) = match self.line.fork {
            Some(fork) if !self.line.is_empty => self.branch_point(fork, &at)?,
            _ => (self.line.last, self.line.position),
        };
        self.outer.push((self.line, at));
        self.line = Line { fork: self.line.fork, awaits_move: true, ..Line::after(last, position) };
        Ok(())
    }

    /// Books and people also put a variation one ply early or late, which its number shows.
    fn branch_point(
        &mut self,
        fork: (NodeId, Position),
        bracket: &Range<usize>,
    ) -> Result<(NodeId, Position), ReadError> {
        let mut ahead = self.tokens.clone().filter(|token| !matches!(token.kind, Kind::Comment(_)));
        let Some(Token { kind: Kind::Number { number, dots }, at: start, .. }) = ahead.next()
        else {
            return Ok(fork);
        };
        let written = Number { number, dots };
        let Some(first) = ahead.next().filter(|_| !self.names(written, &fork.1)) else {
            return Ok(fork);
        };
        let word = &self.text[first.at.clone()];
        let fits = |position: &Position| {
            self.names(written, position) && resolve(position, word, self.language).is_ok()
        };
        let earlier = self.game.parent(fork.0).map(|node| (node, self.game.position(node)));
        let point = if fits(&self.line.position) {
            (self.twin(fork, bracket)?, self.line.position)
        } else if let Some(earlier) = earlier.filter(|earlier| fits(&earlier.1)) {
            earlier
        } else {
            return Ok(fork);
        };
        let text = self.excerpt(&(start.start..first.at.end));
        self.note(NoteKind::VariationMoved { text });
        Ok(point)
    }

    fn twin(
        &mut self,
        (parent, mut position): (NodeId, Position),
        bracket: &Range<usize>,
    ) -> Result<NodeId, ReadError> {
        let repeated = self.game.played(self.line.last);
        let twin =
            self.line.twin.map_or_else(|| self.game.append(parent, &mut position, repeated), Ok);
        let twin =
            twin.map_err(|limit| ReadError::new(bracket.clone(), Problem::OverLimit(limit)))?;
        Ok(*self.line.twin.insert(twin))
    }

    pub(super) fn close_variation(&mut self, at: Range<usize>) -> Result<(), ReadError> {
        let Some((outer, _)) = self.outer.pop() else {
            return Err(ReadError::new(at, Problem::StrayBracket));
        };
        self.number = None;
        if self.line.is_empty {
            self.line = outer;
            if !outer.awaits_move {
                self.release_comments();
            }
        } else {
            self.release_comments();
            self.line = Line { awaits_move: true, ..outer };
        }
        Ok(())
    }

    /// A semicolon before a number separates two moves or, in brackets, two variations. Among the
    /// main line's moves in a file with tags it starts a comment, as PGN says.
    pub(super) fn semicolon(&mut self, at: Range<usize>) -> Result<(), ReadError> {
        if let Some(Kind::Number { number, dots }) = self.tokens.peek().map(|next| next.kind) {
            let written = Number { number, dots };
            let may_separate = !self.has_result && (!self.has_tags || !self.outer.is_empty());
            if may_separate && self.names(written, &self.line.position) {
                return Ok(());
            }
            if let Some((outer, bracket)) = self.outer.last().cloned()
                && outer.fork.is_some_and(|(_, position)| {
                    self.names(written, &position) || self.names(written, &outer.position)
                })
            {
                self.close_variation(at)?;
                return self.open_variation(bracket);
            }
        }
        let comment = self.tokens.rest_of_line();
        self.semicolon_comment(comment);
        Ok(())
    }

    /// Keeps the rest of a variation as a comment, so that a wrong move in it does not end the game.
    pub(super) fn abandon_variation(&mut self, fault: ReadError) -> Result<(), ReadError> {
        let Some(&(outer, _)) = self.outer.last().filter(|_| fault.cause != Cause::OverLimit)
        else {
            return Err(fault);
        };
        let mut depth = 1;
        let Some(close) = self.tokens.find(|token| {
            depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
            depth == 0
        }) else {
            return Err(fault);
        };
        if outer.fork.is_none() {
            return Err(fault);
        }
        let start = self.number.map_or(fault.at.start, |(_, start)| start);
        // Its clocks and arrows belong to no move that was read.
        let rest = comment::restored(&comment::of_unread(&self.text[start..close.at.start]));
        let node = if self.line.is_empty { outer.last } else { self.line.last };
        self.close_variation(close.at)?;
        self.game.annotations_mut(node).comments.extend(rest);
        self.note(NoteKind::VariationAbandoned(fault.problem.clone()));
        self.slips.push(fault);
        Ok(())
    }
}
