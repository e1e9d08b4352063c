//! Finds where each game of a file begins and ends, without playing its moves.

use std::ops::Range;

use super::heading;
use super::lexer::{Kind, Lexer, Token};
use super::typed::read_move;
use crate::chess::Position;
use crate::chess::game::Limit;

/// A game this long will be refused, so the rest of it is passed over without being cut into tokens.
const HOPELESS: usize = Limit::GameBytes.maximum() + Limit::GameBytes.maximum() / 10;

/// The games of a file as byte ranges, which follow one another without gaps.
///
/// Finding them is several times quicker than reading them, so a large file is split first and
/// each game is read with [`read_game_at`](super::read_game_at) when it is wanted. The work can
/// be put down after any game and taken up again from the end of its range.
///
/// ```
/// use cubemate::chess::notation::split_games;
///
/// let file = "1. e4 e5 1-0\n\n1. d4 d5 *";
/// let games: Vec<_> = split_games(file, 0).map(|range| file[range].trim()).collect();
/// assert_eq!(games, ["1. e4 e5 1-0", "1. d4 d5 *"]);
/// ```
pub fn split_games(text: &str, from: usize) -> impl Iterator<Item = Range<usize>> {
    let mut start = text.ceil_char_boundary(from);
    std::iter::from_fn(move || {
        let range = start..game_end(text, start, &mut |_, _| {})?;
        start = range.end;
        Some(range)
    })
}

/// Where the game at `start` ends, or `None` when only white space is left. `on_tag` is given
/// the name and the still escaped value of each of its tags.
pub(crate) fn game_end<'a>(
    text: &'a str,
    start: usize,
    on_tag: &mut dyn FnMut(&'a str, &'a str),
) -> Option<usize> {
    let mut seen = Seen::default();
    let mut first_token = None;
    // Comments set apart from a finished game introduce the next one, if there is one.
    let mut preface = None;
    let title = heading::at(text, start).filter(|title| title.end < text.len());
    let mut tokens = Lexer::new(text, title.map_or(start, |title| title.end));
    while let Some(token) = tokens.next() {
        let start = *first_token.get_or_insert(token.at.start);
        if seen.could_precede_heading(&token)
            && let Some(heading) = heading::at(text, token.at.start)
        {
            let is_last = heading.end == text.len();
            return Some(if is_last { text.len() } else { preface.unwrap_or(heading.start) });
        }
        if seen.is_followed_by_new_game(text, &token, &tokens) {
            return Some(preface.unwrap_or(token.at.start));
        }
        if token.at.start - start > HOPELESS {
            return Some(next_tag(text, token.at.start));
        }
        match token.kind {
            Kind::Comment(_) if seen.result && token.breaks > 1 => {
                preface.get_or_insert(token.at.start);
            }
            Kind::Tag { name, value } => on_tag(name, value),
            Kind::Semicolon if !seen.is_separated_from(&tokens) => _ = tokens.rest_of_line(),
            _ => {}
        }
        seen.add(text, &token);
    }
    first_token.map(|_| text.len())
}

fn is(text: &str, token: &Token, word: &str) -> bool {
    token.at.end - token.at.start == word.len()
        && text.as_bytes()[token.at.end - 1] == word.as_bytes()[word.len() - 1]
        && &text[token.at.clone()] == word
}

fn next_tag(text: &str, from: usize) -> usize {
    let brackets = text[from..].match_indices('[').map(|(at, _)| from + at);
    let mut starting_lines = brackets.filter(|&at| text[..at].ends_with(['\n', '\r']));
    let is_tag = |&at: &usize| text[at + 1..].starts_with(|c: char| c.is_ascii_uppercase());
    starting_lines.find(is_tag).unwrap_or(text.len())
}

/// What the game so far consists of.
#[derive(Default)]
struct Seen<'a> {
    first_tag: Option<&'a str>,
    fen: bool,
    words: usize,
    highest_number: u32,
    /// The last one outside any variation.
    last_number: u32,
    depth: usize,
    result: bool,
    on_result_line: bool,
    unclosed_comment: bool,
}

impl<'a> Seen<'a> {
    fn could_precede_heading(&self, token: &Token) -> bool {
        self.result
            && self.first_tag.is_some()
            && token.breaks > 0
            && !matches!(token.kind, Kind::Tag { .. } | Kind::Comment(_))
    }

    /// Whether a semicolon only stands between these moves and the number that comes next.
    fn is_separated_from(&self, rest: &Lexer) -> bool {
        let fits = |number| number <= self.highest_number.saturating_add(1);
        (self.first_tag.is_none() || self.depth > 0)
            && !self.result
            && matches!(rest.peek().map(|next| next.kind), Some(Kind::Number { number, .. }) if fits(number))
    }

    /// Whether a `1.` in the middle of a game is a slip of the finger: the old numbering goes on
    /// after it, or no game could start with its move.
    fn goes_on_after_1(&self, text: &str, rest: &Lexer) -> bool {
        let next_number = rest.clone().take(8).find_map(|token| match token.kind {
            Kind::Number { number: number @ 2.., .. } => Some(Some(number)),
            Kind::Open | Kind::Result(_) | Kind::Tag { .. } => Some(None),
            _ => None,
        });
        match next_number.flatten() {
            Some(number) => number > 2 && number.abs_diff(self.last_number) <= 2,
            None => rest.peek().is_some_and(|first| {
                self.last_number > 1 && read_move(&Position::start(), &text[first.at]).is_err()
            }),
        }
    }

    fn is_followed_by_new_game(&self, text: &str, token: &Token<'a>, rest: &Lexer) -> bool {
        let after_blank_line = token.breaks > 1;
        let past_tags = self.words > 0 || self.fen || self.result || self.unclosed_comment;
        match token.kind {
            Kind::Tag { name, .. } => {
                past_tags || (after_blank_line && self.first_tag == Some(name))
            }
            Kind::BrokenTag => past_tags && (self.result || after_blank_line),
            Kind::Fen => self.result || (token.breaks > 0 && self.fen) || self.highest_number > 0,
            Kind::Number { number: 1, dots: 0..=1 } if !self.result => {
                let starts_again = after_blank_line || self.highest_number > 1;
                self.depth == 0
                    && self.words > 1
                    && self.highest_number > 0
                    && token.breaks > 0
                    && starts_again
                    && !self.goes_on_after_1(text, rest)
            }
            // What follows a result on its line is a remark on it, unless it is a first move.
            Kind::Number { number: 2.., .. } | Kind::Word
                if self.on_result_line && token.breaks == 0 =>
            {
                false
            }
            Kind::Number { .. } => self.result,
            Kind::Word => self.result || (self.words > 0 && is(text, token, "start")),
            _ => false,
        }
    }

    fn add(&mut self, text: &str, token: &Token<'a>) {
        self.on_result_line &= token.breaks == 0;
        match token.kind {
            Kind::Tag { name, .. } => _ = self.first_tag.get_or_insert(name),
            Kind::Fen => self.fen = true,
            Kind::Word => {
                self.words += 1;
                self.result |= is(text, token, "end");
            }
            Kind::Number { number, .. } => {
                self.highest_number = self.highest_number.max(number);
                if self.depth == 0 {
                    self.last_number = number;
                }
            }
            Kind::Open => self.depth += 1,
            Kind::Close => self.depth = self.depth.saturating_sub(1),
            Kind::Result(_) if self.depth > 0 => {}
            Kind::Result(outcome) => (self.result, self.on_result_line) = (true, outcome.is_some()),
            Kind::UnclosedComment(_) => self.unclosed_comment = true,
            Kind::BrokenTag | Kind::Comment(_) | Kind::Nag(_) => {}
            Kind::Semicolon | Kind::TimeUsed(_) => {}
        }
    }
}
