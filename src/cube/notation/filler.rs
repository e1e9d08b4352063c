//! What may stand between moves: spaces, pauses, comments, quotes, bullets and numbering.

use super::error::{Fault, ParseError};
use super::note::{Note, Notes};
use super::scanner::{END, Scanner};

#[derive(Clone, Copy)]
pub(super) struct Filler {
    /// Nothing but filler has been read on this line.
    pub at_line_start: bool,
    /// A bare number before a tab numbers a spreadsheet row, unless all the text is numbers.
    numbers_are_moves: bool,
    in_quotes: bool,
    last_numbering: Option<u32>,
}

/// Whether `)` could close a group here, so that `4)` cannot be numbering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Top,
    InBrackets,
}

impl Filler {
    pub const FOR_LETTERS: Self = Self {
        at_line_start: true,
        numbers_are_moves: false,
        in_quotes: false,
        last_numbering: None,
    };
    pub const FOR_CODES: Self = Self { numbers_are_moves: true, ..Self::FOR_LETTERS };

    pub fn skip(
        &mut self,
        scanner: &mut Scanner,
        depth: Depth,
        notes: &mut Notes,
    ) -> Result<(), ParseError> {
        let from = scanner.offset();
        loop {
            match scanner.peek() {
                ' ' | '\t' | '.' | ';' | '|' => {}
                '\n' => self.at_line_start = true,
                '•' | '◦' | '▪' | '>' if self.at_line_start => {}
                '-' | '*' if self.at_line_start && matches!(scanner.peek_second(), ' ' | '\t') => {}
                '"' if self.in_quotes => self.in_quotes = false,
                // Right after a move it would be a double prime, which is refused.
                '"' if self.at_line_start || scanner.offset() > from => self.in_quotes = true,
                '/' if skip_comment(scanner)? => continue,
                '0'..='9' | '#' | '(' | '['
                    if depth == Depth::Top && self.skip_numbering(scanner, notes) =>
                {
                    continue;
                }
                _ => return Ok(()),
            }
            scanner.advance();
        }
    }

    /// A comma separates cells as a space does, so a quote may open after it.
    pub fn skip_comma(&mut self, scanner: &mut Scanner) {
        scanner.advance();
        if !self.in_quotes && scanner.eat('"') {
            self.in_quotes = true;
        }
    }

    /// Skips `1.`, `4)`, `2:`, `#3` or `(5)` at the start of a line, or the next in order within one.
    fn skip_numbering(&mut self, scanner: &mut Scanner, notes: &mut Notes) -> bool {
        if !self.at_line_start && self.last_numbering.is_none() {
            return false;
        }
        let mut ahead = *scanner;
        let opener = ['#', '(', '['].into_iter().find(|&c| ahead.eat(c));
        let Ok(Some(number)) = ahead.number() else { return false };
        let closed = match opener {
            Some('(') => !self.numbers_are_moves && ahead.eat(')'),
            Some('[') => !self.numbers_are_moves && ahead.eat(']'),
            _ if ahead.eat('.') => {
                !(self.numbers_are_moves && matches!(ahead.peek(), '0'..='9' | END))
            }
            _ if ahead.eat(')') || ahead.eat(':') || opener.is_some() => true,
            _ => {
                !self.numbers_are_moves
                    && self.at_line_start
                    && matches!(ahead.peek(), '\t' | ',' | ';')
            }
        };
        if !closed || !(self.at_line_start || self.last_numbering == number.checked_sub(1)) {
            return false;
        }
        notes.add(Note::Numbering(ahead.quote(ahead.since(scanner.offset()))));
        self.last_numbering = Some(number);
        *scanner = ahead;
        true
    }
}

fn skip_comment(scanner: &mut Scanner) -> Result<bool, ParseError> {
    let start = scanner.offset();
    if scanner.eat_all("//") {
        scanner.skip_while(|c| c != '\n');
        return Ok(true);
    }
    if !scanner.eat_all("/*") {
        return Ok(false);
    }
    let opening = scanner.since(start);
    while !scanner.eat_all("*/") {
        if scanner.peek() == END {
            return Err(Fault::UnclosedComment.at(opening));
        }
        scanner.advance();
    }
    Ok(true)
}
