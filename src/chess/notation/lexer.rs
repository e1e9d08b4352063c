//! Cuts PGN, and what people type in its place, into tokens. Knows nothing of positions.

use std::ops::Range;

use super::link;
use super::tag_pair::tag;
use crate::chess::game::{Nag, Outcome};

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
}

/// Longer symbols come before those they start with. `-` stands for any dash.
const SYMBOLS: [(&str, u8); 34] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("+/=", 14),
    ("+=", 14),
    ("=/+", 15),
    ("=+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+--", 18),
    ("--+", 19),
    ("+-", 18),
    ("-+", 19),
    ("=/∞", 44),
    ("=∞", 44),
    ("=", 10),
    ("~", 13),
    ("©", 44),
    ("⊙", 22),
    ("Δ", 140),
    ("⌓", 142),
    ("≤", 143),
    ("⇄", 132),
    ("↑↑", 32),
    ("⨁", 138),
    ("≥", 142),
    ("∇", 141),
];

const RESULTS: [(&str, Outcome); 13] = [
    ("1-0", Outcome::WhiteWins),
    ("0-1", Outcome::BlackWins),
    ("1/2-1/2", Outcome::Draw),
    ("1:0", Outcome::WhiteWins),
    ("0:1", Outcome::BlackWins),
    ("1/2:1/2", Outcome::Draw),
    ("1/2", Outcome::Draw),
    ("½-½", Outcome::Draw),
    ("½:½", Outcome::Draw),
    ("½", Outcome::Draw),
    ("0.5-0.5", Outcome::Draw),
    ("0,5-0,5", Outcome::Draw),
    ("1⁄2-1⁄2", Outcome::Draw),
];

const LONGEST_FEN: usize = 200;

/// Forums and chats wrap games in these.
const WRAPPERS: [&str; 5] = ["[pgn]", "[/pgn]", "```pgn", "`", "**"];

impl<'a> Lexer<'a> {
    /// Reads `text` from the byte offset `at`.
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn byte(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    /// Passes white space and punctuation that means nothing, and counts the line breaks.
    fn skip_separators(&mut self) -> usize {
        let mut breaks = 0;
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            self.at += match byte {
                b' ' | b'\t' | b'.' | b',' | b'>' | b'"' | b'|' | 0x0b | 0x0c | 0x1a => 1,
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
        let line = first_line(self.rest());
        self.take(line.len(), Kind::Comment(&line[mark..]))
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
                    next_game = tag(&body[at..]).map(|_| at);
                }
                _ => {}
            }
        }
        let body = body[..next_game.unwrap_or(body.len())].trim_end();
        self.take(body.len() + 1, Kind::UnclosedComment(body))
    }

    fn bracket(&mut self) -> Kind<'a> {
        let rest = self.rest();
        if let Some((length, kind)) = tag(rest) {
            return self.take(length, kind);
        }
        // Printed games put their variations in square brackets.
        if rest[1..].trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit()) {
            return self.take(1, Kind::Open);
        }
        let end = rest.find([']', '\n', '\r']).unwrap_or(rest.len());
        match rest[end..].starts_with(']') {
            true if self.byte(1) == b'%' => self.take(end + 1, Kind::Comment(&rest[..=end])),
            _ => self.take(first_line(rest).len(), Kind::BrokenTag),
        }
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
            if digits.starts_with('0') && after != b'.' || self.is_at_fen() {
                return self.word();
            }
        }
        let Ok(number) = digits.parse() else { return self.take(digits.len(), Kind::Word) };
        self.at += digits.len();
        // `1) e4` is a numbered list, but `(1. d4 2) e5` closes a variation.
        let before = self.text[..self.at - digits.len()].bytes().next_back();
        if matches!(after, b')' | b':') && matches!(before, None | Some(b'\n' | b'\r')) {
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
        let rest = self.rest();
        let (length, outcome) = RESULTS.iter().find_map(|&(pattern, outcome)| {
            let length = prefix_like(rest, pattern, true)?;
            let goes_on = rest[length..].starts_with(|c: char| c.is_ascii_digit() || c == '/');
            (!goes_on).then_some((length, outcome))
        })?;
        (!self.is_at_fen()).then(|| self.take(length, Kind::Result(Some(outcome))))
    }

    fn symbol(&mut self) -> Option<Kind<'a>> {
        let rest = self.rest();
        let spelled = SYMBOLS
            .iter()
            .find_map(|&(symbol, code)| Some((prefix_like(rest, symbol, false)?, Nag(code))));
        let (length, nag) = spelled.or_else(|| {
            Nag::named().find_map(|nag| {
                let symbol = nag.symbol().filter(|symbol| rest.starts_with(symbol))?;
                Some((symbol.len(), nag))
            })
        })?;
        Some(self.take(length, Kind::Nag(nag)))
    }

    /// Whether a board of several ranks starts here, however malformed.
    fn is_at_fen(&self) -> bool {
        let is_in_board = |byte: &u8| byte.is_ascii_graphic() && !b"{(;:-+=.".contains(byte);
        let board = self.rest().bytes().take(40).take_while(is_in_board);
        board.filter(|&byte| byte == b'/').count() >= 2
    }

    fn word(&mut self) -> Kind<'a> {
        let start = self.at;
        if let Some(length) = link::length(self.rest()) {
            return self.take(length, Kind::Word);
        }
        if self.is_at_fen() {
            return self.take(fen_length(self.rest()), Kind::Fen);
        }
        let rest = self.rest();
        let first = rest.chars().next().map_or(0, char::len_utf8);
        let end = rest[first..].find(|c| !is_in_move(c)).map_or(rest.len(), |at| at + first);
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
    #[inline(always)]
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
            b'(' => self.take(1, Kind::Open),
            b')' | b']' => self.take(1, Kind::Close),
            b'$' => self.numeric_nag(),
            b'*' => self.take(1, Kind::Result(None)),
            b';' => self.line_comment(1),
            b'%' if starts_line => self.line_comment(1),
            b'#' if starts_line && self.byte(1) == b' ' => self.line_comment(1),
            b'/' if self.byte(1) == b'/' => self.line_comment(2),
            _ => self.result().or_else(|| self.symbol()).unwrap_or_else(|| self.word()),
        };
        Some(Token { kind, at: start..self.at, breaks })
    }
}

/// A FEN's fields reach to the end of its line, or to the first move.
fn fen_length(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(LONGEST_FEN)];
    let line = text.split(['\n', '\r', '{', '"', '`', ';', ']']).next().unwrap_or(text);
    let fields: Vec<_> = line.split(is_blank).filter(|field| !field.is_empty()).collect();
    let is_number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    let mut length = 0;
    for (index, &field) in fields.iter().enumerate() {
        let is_field = match index {
            0 => true,
            _ if field == "moves" || field.contains('.') => false,
            1 | 2 => !field.contains(|c: char| c.is_ascii_digit()),
            3 => true,
            // A faulty counter is still the FEN's, where the other one shows it to be a counter.
            4 => {
                is_number(field)
                    || matches!(fields[5..], [last] if is_number(last) && !last.contains('-'))
            }
            5 => is_number(field) || fields.len() == 6,
            _ => fields.len() == 7 && leading_digits(field) == field,
        };
        if !is_field {
            break;
        }
        length += line[length..].find(field).unwrap_or(0) + field.len();
    }
    length
}

/// The length of the start of `text` that matches `pattern`, in which `-` stands for any dash.
fn prefix_like(text: &str, pattern: &str, spaced_dash: bool) -> Option<usize> {
    let mut rest = text;
    for expected in pattern.chars() {
        rest = match expected {
            '-' if spaced_dash => {
                let rest = rest.strip_prefix(' ').unwrap_or(rest).strip_prefix(is_dash)?;
                rest.strip_prefix(' ').unwrap_or(rest)
            }
            '-' => rest.strip_prefix(is_dash)?,
            _ => rest.strip_prefix(expected)?,
        };
    }
    Some(text.len() - rest.len())
}

pub fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())]
}

pub fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Spaces of every width, and the invisible marks that come along with copied text.
pub fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}' | '\u{ad}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}')
        || matches!(c, '\u{85}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{3000}' | '\u{feff}')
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
