//! Lists of moves as programs print them.

use std::ops::Range;

use super::{Enclosure, Parser};
use crate::cube::notation::error::{Cause, ParseError};
use crate::cube::notation::note::Note;
use crate::cube::notation::scanner::{END, Scanner};
use crate::cube::notation::tree::Node;

impl Parser<'_> {
    /// Reads the items and closing bracket of a list as a program prints it: `['F', "U'"]`.
    pub(super) fn quoted_list(
        &mut self,
        enclosure: Enclosure,
        opening: &Range<usize>,
    ) -> Result<Vec<Node>, ParseError> {
        let closer = if enclosure == Enclosure::Round { ')' } else { ']' };
        let mut nodes = Vec::new();
        self.notes.add(Note::QuotedList);
        loop {
            self.scanner.skip_while(|c| c == ',' || c.is_whitespace());
            let (quote, at) = (self.scanner.peek(), self.scanner.here());
            self.scanner.advance();
            match quote {
                END => return Err(Cause::Unclosed.at(opening.clone())),
                _ if quote == closer => return Ok(nodes),
                '\'' | '"' => {}
                _ => return Err(Cause::UnquotedItem.at(at)),
            }
            let mut rest =
                closing_quote(self.scanner, quote, closer).ok_or(Cause::UnclosedQuote.at(at))?;
            self.scanner = self.scanner.until(rest.offset());
            self.scanner.skip_blanks();
            while self.scanner.peek() != END {
                nodes.push(self.node()?);
                self.scanner.skip_blanks();
            }
            rest.advance();
            self.scanner = rest;
        }
    }
}

/// A prime looks like a closing quote, which is known by the end of the item after it.
fn closing_quote(mut scanner: Scanner, quote: char, closer: char) -> Option<Scanner> {
    while !matches!(scanner.peek(), END | '\n') {
        let mut ahead = scanner;
        if ahead.eat(quote) {
            let is_spaced = ahead.peek().is_whitespace();
            ahead.skip_while(char::is_whitespace);
            let next = ahead.peek();
            if quote == '"'
                || [',', closer, END].contains(&next)
                || is_spaced && matches!(next, '\'' | '"')
            {
                return Some(scanner);
            }
        }
        scanner.advance();
    }
    None
}
