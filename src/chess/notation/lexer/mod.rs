//! Cuts PGN, and what people type in its place, into tokens. Knows nothing of positions.

mod fen;
mod glyphs;

use std::ops::Range;

use super::comment::{END_BRACKET, START_BRACKET};
use super::link;
use super::tag_pair::{self, TagPair};
use crate::chess::game::{Nag, Outcome};
use crate::text::{first_line, is_blank, is_dash, leading_digits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    /// `value` still has its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    BrokenTag,
    Comment(&'a str),
    UnclosedComment(&'a str),
    /// A semicolon before a move number. It may separate moves; where it does not,
    /// [`Lexer::rest_of_line`] gives the comment that it starts.
    Semicolon,
    /// The `0:03` of `(0:03)`.
    TimeUsed(&'a str),
    Open,
    Close,
    Nag(Nag),
    /// A move number; two dots or more announce Black's move.
    Number {
        number: u32,
        dots: usize,
    },
    Result(Option<Outcome>),
    /// A FEN, with as many of its fields as there are.
    Fen,
    /// Anything else: a move, if it is anything.
    Word,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub at: Range<usize>,
    /// Line breaks since the token before: two or more make a blank line.
    pub breaks: usize,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    open_brackets: usize,
}

/// Forums and chats wrap games in these.
const WRAPPERS: [&str; 5] = ["[pgn]", "[/pgn]", "```pgn", "`", "**"];

const DIAGRAM_MARKS: [&str; 4] = ["(D)", "[D]", "[#]", "(Diagram)"];

impl<'a> Lexer<'a> {
    /// Reads `text` from the byte offset `at`.
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, open_brackets: 0 }
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Takes what is left of the line, as it is.
    pub fn rest_of_line(&mut self) -> &'a str {
        let line = first_line(self.rest());
        self.at += line.len();
        line
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn byte(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    /// Passes white space and punctuation that means nothing, and counts the line breaks.
    fn skip_separators(&mut self) -> usize {
        let mut breaks = 0usize;
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            self.at += match byte {
                b' ' | b'\t' | b'.' | b',' | b'>' | b'"' | b'|' | b'}' | 0x0b | 0x0c | 0x1a => 1,
                // PGN's escape: the line is there for some other program.
                b'%' if breaks > 0 || self.at == 0 => {
                    breaks = breaks.saturating_sub(1);
                    first_line(self.rest()).len()
                }
                b'\n' | b'\r' => {
                    breaks += usize::from(byte == b'\n' || self.byte(1) != b'\n');
                    1
                }
                b'[' if !matches!(self.byte(1), b'p' | b'P' | b'/') => break,
                b'[' | b'`' | b'*' => {
                    match WRAPPERS.iter().find(|mark| self.starts_with_any_case(mark)) {
                        Some(mark) => mark.len(),
                        None => break,
                    }
                }
                0x80.. => match self.rest().chars().next() {
                    Some(c) if is_blank(c) || matches!(c, '…' | '“' | '”') => c.len_utf8(),
                    _ => break,
                },
                _ => break,
            };
        }
        breaks
    }

    fn starts_with_any_case(&self, mark: &str) -> bool {
        self.rest().get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
    }

    fn take(&mut self, length: usize, kind: Kind<'a>) -> Kind<'a> {
        self.at += length;
        kind
    }

    fn line_comment(&mut self, mark: usize) -> Kind<'a> {
        Kind::Comment(&self.rest_of_line()[mark..])
    }

    /// A comment that is never closed must not swallow the games after it. So it ends before a
    /// tag at the start of a line, unless the next brace after that tag is a closing one.
    fn brace_comment(&mut self) -> Kind<'a> {
        let body = &self.rest()[1..];
        let bytes = body.as_bytes();
        let mut next_game = None;
        for (at, &byte) in bytes.iter().enumerate() {
            match byte {
                b'}' => return self.take(at + 2, Kind::Comment(&body[..at])),
                b'{' if next_game.is_some() => break,
                b'[' if next_game.is_none() && at > 0 && matches!(bytes[at - 1], b'\n' | b'\r') => {
                    next_game = tag_pair::read(&body[at..]).map(|_| at);
                }
                _ => {}
            }
        }
        let body = body[..next_game.unwrap_or(body.len())].trim_end();
        self.take(body.len() + 1, Kind::UnclosedComment(body))
    }

    fn bracket(&mut self) -> Kind<'a> {
        let rest = self.rest();
        if let Some(TagPair { name, value, length }) = tag_pair::read(rest) {
            return self.take(length, Kind::Tag { name, value });
        }
        if let Some(mark) = self.diagram_mark() {
            return mark;
        }
        // Printed games put their variations in square brackets.
        if rest[1..].trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit()) {
            return self.open(1);
        }
        let end = rest.find([']', '\n', '\r']).unwrap_or(rest.len());
        match rest[end..].starts_with(']') {
            true if self.byte(1) == b'%' => self.take(end + 1, Kind::Comment(&rest[..=end])),
            _ => self.take(first_line(rest).len(), Kind::BrokenTag),
        }
    }

    fn round_bracket(&mut self) -> Kind<'a> {
        if let Some(time) = time_in_brackets(self.rest()) {
            return self.take(time.len() + 2, Kind::TimeUsed(time));
        }
        self.diagram_mark().unwrap_or_else(|| self.open(1))
    }

    fn diagram_mark(&mut self) -> Option<Kind<'a>> {
        let mark = DIAGRAM_MARKS.iter().find(|mark| self.starts_with_any_case(mark))?;
        Some(self.take(mark.len(), Kind::Nag(Nag::DIAGRAM)))
    }

    fn open(&mut self, length: usize) -> Kind<'a> {
        self.open_brackets += 1;
        self.take(length, Kind::Open)
    }

    fn close(&mut self, length: usize) -> Kind<'a> {
        self.open_brackets = self.open_brackets.saturating_sub(1);
        self.take(length, Kind::Close)
    }

    /// Whether `12.` or `12…` is the next thing on this line after the semicolon.
    fn semicolon_precedes_number(&self) -> bool {
        let rest = self.rest()[1..].trim_start_matches(is_blank);
        let digits = leading_digits(rest);
        !digits.is_empty() && rest[digits.len()..].starts_with(['.', '…'])
    }

    fn numeric_nag(&mut self) -> Kind<'a> {
        let digits = leading_digits(&self.rest()[1..]);
        let kind = digits.parse().map_or(Kind::Word, |code| Kind::Nag(Nag(code)));
        self.take(digits.len() + 1, kind)
    }

    fn starting_with_digit(&mut self) -> Kind<'a> {
        let digits = leading_digits(self.rest());
        let after = self.byte(digits.len());
        let is_plain_number = after == b'.' && digits != "0";
        if !is_plain_number {
            if let Some(result) = self.result() {
                return result;
            }
            if digits.starts_with('0') && after != b'.' || fen::starts(self.rest()) {
                return self.word();
            }
        }
        let Ok(number) = digits.parse() else { return self.take(digits.len(), Kind::Word) };
        self.at += digits.len();
        // `1) e4` is a numbered list, but `(1. d4 2) e5` closes a variation.
        let before = self.text[..self.at - digits.len()].bytes().next_back();
        let starts_line = matches!(before, None | Some(b'\n' | b'\r'));
        if (after == b')' && self.open_brackets == 0)
            || (starts_line && matches!(after, b')' | b':'))
        {
            return self.take(1, Kind::Number { number, dots: 1 });
        }
        let (mut dots, mut ahead) = (0, 0);
        loop {
            match self.byte(ahead) {
                b' ' => ahead += 1,
                b'.' => (dots, self.at, ahead) = (dots + 1, self.at + ahead + 1, 0),
                0xe2 if self.rest()[ahead..].starts_with('…') => {
                    (dots, self.at, ahead) = (dots + 3, self.at + ahead + '…'.len_utf8(), 0);
                }
                _ => return Kind::Number { number, dots },
            }
        }
    }

    fn result(&mut self) -> Option<Kind<'a>> {
        let (outcome, length) = Outcome::at_start_of(self.rest())?;
        (!fen::starts(self.rest())).then(|| self.take(length, Kind::Result(Some(outcome))))
    }

    fn symbol(&mut self) -> Option<Kind<'a>> {
        glyphs::at_start_of(self.rest()).map(|(nag, length)| self.take(length, Kind::Nag(nag)))
    }

    fn word(&mut self) -> Kind<'a> {
        let start = self.at;
        if let Some(length) = link::length(self.rest()) {
            return self.take(length, Kind::Word);
        }
        if fen::starts(self.rest()) {
            return self.take(fen::length(self.rest()), Kind::Fen);
        }
        let rest = self.rest();
        let is_bracket =
            |at| [START_BRACKET, END_BRACKET].iter().any(|it| rest[at..].starts_with(it));
        let ends_word = |&(at, c): &(usize, char)| !is_in_move(c) || (c == '@' && is_bracket(at));
        let end = rest.char_indices().skip(1).find(ends_word).map_or(rest.len(), |(at, _)| at);
        // `e4=` and `e4-+` end in a verdict, which is a token of its own.
        let body = rest[..end].trim_end_matches(|c| matches!(c, '=' | '/') || is_dash(c));
        self.at += if body.is_empty() { end } else { body.len() };
        self.take_move_suffixes(start);
        Kind::Word
    }

    fn take_move_suffixes(&mut self, start: usize) {
        let word = &self.text.as_bytes()[start..self.at];
        let promotes = matches!(word, [.., b'1' | b'8']);
        if promotes && self.byte(0) == b'(' {
            let mut inside = self.rest()[1..].chars();
            if let (Some(piece), Some(')')) = (inside.next(), inside.next())
                && is_in_move(piece)
                && piece != '='
            {
                self.at += piece.len_utf8() + 2;
            }
        }
        if matches!(word, [b'e'] | [.., b'3' | b'6', b'e']) && self.rest().starts_with(".p") {
            self.at += 2;
        }
        while let Some(mark @ ('+' | '#' | '†' | '‡' | '≠')) = self.rest().chars().next() {
            let next = self.rest()[mark.len_utf8()..].chars().next();
            if mark == '+' && next.is_some_and(|c| matches!(c, '=' | '/') || is_dash(c)) {
                break;
            }
            self.at += mark.len_utf8();
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.plain_token().or_else(|| self.any_token())
    }
}

impl<'a> Lexer<'a> {
    /// A short cut, byte by byte, for the moves and numbers that make up most of any file.
    fn plain_token(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let (mut start, mut breaks) = (self.at, 0);
        loop {
            match *bytes.get(start)? {
                b' ' => {}
                b'\n' => breaks += 1,
                b'\r' if matches!(bytes.get(start + 1), Some(b'\n')) => {}
                _ => break,
            }
            start += 1;
        }
        let mut end = start + 1;
        let kind = match bytes[start] {
            b'a'..=b'z' | b'A'..=b'Z' => {
                while let b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' = *bytes.get(end)? {
                    end += 1;
                }
                end += usize::from(bytes[end] == b'+');
                matches!(*bytes.get(end)?, b' ' | b'\n' | b'\r').then_some(Kind::Word)?
            }
            first @ b'1'..=b'9' => {
                let mut number = u32::from(first - b'0');
                while let (digit @ b'0'..=b'9', ..1000) = (*bytes.get(end)?, number) {
                    (number, end) = (number * 10 + u32::from(digit - b'0'), end + 1);
                }
                let first_dot = end;
                while *bytes.get(end)? == b'.' {
                    end += 1;
                }
                let before_move = matches!(
                    (bytes[end], bytes.get(end + 1)),
                    (b'A'..=b'z', _) | (b' ', Some(b'A'..=b'z'))
                );
                let dots = end - first_dot;
                (dots > 0 && before_move).then_some(Kind::Number { number, dots })?
            }
            _ => return None,
        };
        self.at = end;
        Some(Token { kind, at: start..end, breaks })
    }

    fn any_token(&mut self) -> Option<Token<'a>> {
        let breaks = self.skip_separators();
        let start = self.at;
        let starts_line = breaks > 0 || start == 0;
        let kind = match *self.text.as_bytes().get(start)? {
            b'a'..=b'z' | b'A'..=b'Z' => self.word(),
            b'0'..=b'9' => self.starting_with_digit(),
            b'{' => self.brace_comment(),
            b'[' => self.bracket(),
            b'(' => self.round_bracket(),
            b')' | b']' => self.close(1),
            b'@' if self.rest().starts_with(START_BRACKET) => self.open(START_BRACKET.len()),
            b'@' if self.rest().starts_with(END_BRACKET) => self.close(END_BRACKET.len()),
            b'$' => self.numeric_nag(),
            b'*' => self.take(1, Kind::Result(None)),
            b';' if !starts_line && self.semicolon_precedes_number() => {
                self.take(1, Kind::Semicolon)
            }
            b';' => self.line_comment(1),
            b'<' if self.byte(1) == b'>' => self.take(2, Kind::Word),
            b'#' if starts_line && self.byte(1) == b' ' => self.line_comment(1),
            b'/' if self.byte(1) == b'/' => self.line_comment(2),
            _ => self.result().or_else(|| self.symbol()).unwrap_or_else(|| self.word()),
        };
        Some(Token { kind, at: start..self.at, breaks })
    }
}

/// Chess servers print the time that each move took: `(0:03)`, `(1:02:03.5)`.
fn time_in_brackets(text: &str) -> Option<&str> {
    let is_in_time = |byte: &u8| matches!(byte, b'0'..=b'9' | b':' | b'.');
    let time = &text[1..][..text.bytes().skip(1).take(12).take_while(is_in_time).count()];
    let is_time = !leading_digits(time).is_empty()
        && time.rsplit_once(':').is_some_and(|(_, seconds)| leading_digits(seconds).len() == 2);
    (is_time && text[1 + time.len()..].starts_with(')')).then_some(time)
}

/// Letters of other scripts count, so that an unreadable word is reported whole.
fn is_in_move(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || is_dash(c)
        || matches!(c, ':' | '=' | '/' | '@' | '_' | '\'' | '\u{c0}'..='\u{1fff}' | '♔'..='♟')
        || matches!(c, '\u{3001}'..='\u{fe0f}' | '\u{ff00}'..)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_short_cut_gives_the_same_tokens(text in "[eN4190.+/…  \r\n-]{0,16}") {
            let mut slow = Lexer::new(&text, 0);
            prop_assert!(Lexer::new(&text, 0).eq(std::iter::from_fn(|| slow.any_token())));
        }
    }
}
