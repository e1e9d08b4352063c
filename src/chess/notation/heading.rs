//! Titles and rules that stand between the games of a file.

use std::ops::Range;

use super::error::Note;
use super::lexer::{Kind, Lexer};
use super::problem::{NoteKind, excerpt};

/// More than this is not a heading, and is left to be reported as a game that cannot be read.
const MOST_TOKENS: usize = 200;

/// The text from `start` up to the next tag or the end, if it is more than comments and yet does
/// not begin a game.
pub fn at(text: &str, start: usize) -> Option<Range<usize>> {
    let mut first = None;
    let mut could_start_game = true;
    for (count, token) in Lexer::new(text, start).enumerate() {
        let source = &text[token.at.clone()];
        match token.kind {
            Kind::Tag { .. } => return Some(first?..token.at.start),
            Kind::Fen | Kind::UnclosedComment(_) => return None,
            Kind::BrokenTag if source.contains('"') => return None,
            Kind::Word if (could_start_game || token.breaks > 0) && looks_like_move(source) => {
                return None;
            }
            _ if count >= MOST_TOKENS => return None,
            Kind::Comment(_) => continue,
            kind => could_start_game = matches!(kind, Kind::Number { number: 1, dots: 1.. }),
        }
        first.get_or_insert(token.at.start);
    }
    Some(first?..text.len())
}

fn looks_like_move(word: &str) -> bool {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h', b'1'..=b'8']);
    word.len() < 12 && word.as_bytes().windows(2).any(is_square)
}

/// A rule says nothing, so only words get a note.
pub fn note(heading: &str) -> Option<Note> {
    let start =
        heading.find(|c: char| c.is_ascii_alphanumeric() || c > '\u{bf}' && c < '\u{2000}')?;
    let text = excerpt(crate::text::first_line(&heading[start..]));
    Some(Note(NoteKind::Heading { text }))
}
