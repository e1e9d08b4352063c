//! What may stand between moves: spaces, pauses, comments, labels, times, quotes, bullets and
//! numbering. Comments, labels and line breaks are kept in the tree, so that tools can keep them.

use super::error::{Cause, ParseError};
use super::label::{self, Label, Topic};
use super::length_note::LengthNote;
use super::note::{Note, Notes};
use super::scanner::{END, Scanner};
use super::timer_text;
use super::tree::{Node, Remark, Role};

#[derive(Clone, Copy)]
pub(super) struct Filler {
    /// Nothing but filler has been read on this line.
    pub at_line_start: bool,
    /// The text may be a document, with labels and times among its moves.
    pub reads_labels: bool,
    /// A bare number before a tab numbers a spreadsheet row, unless all the text is numbers.
    numbers_are_moves: bool,
    in_quotes: bool,
    last_numbering: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Top,
    /// Here `)` could close a group, so `4)` cannot be numbering.
    InBrackets,
    /// After the colon of `C: A, B`, which the end of the line closes.
    RestOfLine,
}

impl Filler {
    pub const FOR_LETTERS: Self = Self {
        at_line_start: true,
        reads_labels: true,
        numbers_are_moves: false,
        in_quotes: false,
        last_numbering: None,
    };
    pub const FOR_CODES: Self = Self { numbers_are_moves: true, ..Self::FOR_LETTERS };

    pub fn skip(
        &mut self,
        scanner: &mut Scanner,
        depth: Depth,
        nodes: &mut Vec<Node>,
        notes: &mut Notes,
    ) -> Result<(), ParseError> {
        let from = scanner.offset();
        loop {
            let start = scanner.offset();
            let role = match scanner.peek() {
                ' ' | '\t' | '.' | ';' | '|' => None,
                'A'..='Z' | 'a'..='z' if !self.at_line_start => return Ok(()),
                '\n' if depth == Depth::RestOfLine => return Ok(()),
                '\n' => {
                    self.at_line_start = true;
                    if !scanner.at_second_half_of_break() {
                        nodes.push(Node::Break(start as u32));
                    }
                    None
                }
                '•' | '◦' | '▪' | '>' if self.at_line_start => None,
                '-' | '*' if self.at_line_start && matches!(scanner.peek_second(), ' ' | '\t') => {
                    None
                }
                // Right after a move it would be a double prime, which is refused.
                '"' if self.in_quotes || self.at_line_start || start > from => {
                    self.in_quotes = !self.in_quotes;
                    None
                }
                '@' if timer_text::skip_stamp(scanner) => continue,
                '/' | '#' if skip_comment(scanner)? => Some(Role::Comment),
                _ if let Some(role) = self.skip_time(scanner, depth, nodes, notes) => Some(role),
                '0'..='9' | '#' | '(' | '['
                    if depth == Depth::Top && self.skip_numbering(scanner, notes) =>
                {
                    continue;
                }
                _ if let Some(role) = self.skip_label(scanner, depth, notes) => Some(role),
                _ => return Ok(()),
            };
            match role {
                Some(role) => {
                    nodes.push(Node::Remark(Box::new(Remark { role, at: scanner.since(start) })))
                }
                None => scanner.advance(),
            }
        }
    }

    /// A comma separates cells as a space does, so a quote may open after it.
    pub fn skip_comma(&mut self, scanner: &mut Scanner) {
        scanner.advance();
        if !self.in_quotes && scanner.eat('"') {
            self.in_quotes = true;
        }
    }

    /// Skips a time that opens a line or closes it in brackets, or the top of csTimer's statistics.
    fn skip_time(
        &self,
        scanner: &mut Scanner,
        depth: Depth,
        nodes: &[Node],
        notes: &mut Notes,
    ) -> Option<Role> {
        if !self.reads_labels || depth == Depth::InBrackets {
            return None;
        }
        let opens_text = self.at_line_start && nodes.len() < 4 && nodes.iter().all(Node::is_break);
        if opens_text && let Some(after) = timer_text::after_statistics(*scanner) {
            *scanner = after;
            return Some(Role::Statistics);
        }
        if self.numbers_are_moves || !self.at_line_start && scanner.peek() != '(' {
            return None;
        }
        let after = timer_text::after_time(*scanner)?;
        if !self.at_line_start && !label::at_line_end(after) {
            return None;
        }
        notes.add(Note::Time(after.quote(after.since(scanner.offset()))));
        *scanner = after;
        Some(if self.at_line_start { Role::Time } else { Role::Comment })
    }

    fn skip_label(
        &mut self,
        scanner: &mut Scanner,
        depth: Depth,
        notes: &mut Notes,
    ) -> Option<Role> {
        let in_brackets = matches!(scanner.peek(), '(' | '[');
        let Label { topic, after } = match in_brackets {
            _ if !self.reads_labels => None,
            true => label::in_brackets(*scanner, self.at_line_start)
                .filter(|_| LengthNote::read(*scanner).is_none()),
            false if self.numbers_are_moves && scanner.at_digit() => None,
            false if self.at_line_start && depth == Depth::Top => label::at_line_start(*scanner),
            false => None,
        }?;
        let at = after.since(scanner.offset());
        // A label in a spreadsheet's cell may take the quote that closes it.
        self.in_quotes ^= after.text()[at.clone()].matches('"').count() % 2 == 1;
        let written = after.quote(at).trim_end_matches([' ', '\t', ',', ';', '"']).to_owned();
        notes.add(match topic {
            Topic::Scramble => Note::Scramble(written),
            Topic::Solution | Topic::Step => Note::Step(written),
            Topic::Other => Note::Label(written),
        });
        *scanner = after;
        Some(if in_brackets { Role::Comment } else { Role::Label(topic) })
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
    // `#3` is numbering.
    if scanner.eat_all("//") || scanner.peek() == '#' && !scanner.peek_second().is_ascii_digit() {
        scanner.skip_while(|c| c != '\n');
        return Ok(true);
    }
    if !scanner.eat_all("/*") {
        return Ok(false);
    }
    let opening = scanner.since(start);
    while !scanner.eat_all("*/") {
        if scanner.peek() == END {
            return Err(Cause::UnclosedComment.at(opening));
        }
        scanner.advance();
    }
    Ok(true)
}
