//! What comes before the moves: tags, and whatever gives the starting position.

use std::iter::Peekable;
use std::ops::Range;

use super::error::{Note, ReadError};
use super::heading;
use super::lexer::{Kind, Lexer, Token};
use super::problem::{NoteKind, Problem, excerpt};
use super::tag_pair::unescaped;
use crate::chess::fen::{self, FenNote};
use crate::chess::game::{Game, Limit, is_within_tag_limit, variant_named};
use crate::chess::{Position, Variant};
use crate::text::first_line;

/// Words that introduce a position, in a command line's transcript, UCI or a forum post.
const INTRODUCTIONS: [&str; 8] =
    ["start", "position", "startpos", "fen", "fen:", "pgn:", "moves", "moves:"];

#[derive(Default)]
pub struct Header<'a> {
    tags: Vec<(String, String)>,
    pub comments: Vec<&'a str>,
    pub notes: Vec<Note>,
    /// The moves can be read in spite of this.
    pub broken_tag: Option<ReadError>,
    fen: Option<Range<usize>>,
    keeps_operations: bool,
    /// The first tag that there was no room for.
    excess_tag: Option<Range<usize>>,
    variant: Option<(&'a str, Range<usize>)>,
    /// Where the moves begin.
    pub end: usize,
}

impl<'a> Header<'a> {
    pub fn read(text: &'a str, start: usize) -> Self {
        let mut header = Self::default();
        let title = heading::at(text, start).filter(|title| title.end < text.len());
        header.notes.extend(title.clone().and_then(|title| heading::note(&text[title])));
        let tags_start = title.map_or(start, |title| title.end);
        let mut tokens = Lexer::new(text, start).peekable();
        while let Some(token) = tokens.next() {
            let source = &text[token.at.clone()];
            match token.kind {
                Kind::Comment(comment) => header.comments.push(comment),
                _ if token.at.start < tags_start => {}
                Kind::Tag { name, value } => {
                    header.add_tag(text, name, value);
                    if !is_within_tag_limit(&header.tags) {
                        header.tags.pop();
                        return Self { excess_tag: Some(token.at), ..header };
                    }
                }
                Kind::BrokenTag => {
                    header.broken_tag.get_or_insert(ReadError::new(token.at, Problem::BrokenTag));
                }
                Kind::Fen if header.fen.is_none() => {
                    header.fen = Some(token.at.clone());
                    header.take_epd_operations(text, token.at.end, &mut tokens);
                }
                Kind::Word
                    if INTRODUCTIONS.iter().any(|word| word.eq_ignore_ascii_case(source)) => {}
                _ => return Self { end: token.at.start, ..header },
            }
        }
        Self { end: text.len(), ..header }
    }

    fn add_tag(&mut self, text: &str, name: &str, value: &'a str) {
        let start = value.as_ptr().addr() - text.as_ptr().addr();
        let at = start..start + value.len();
        if name.eq_ignore_ascii_case("FEN") && !matches!(value.trim_ascii(), "" | "?") {
            self.fen.get_or_insert(at);
        } else if name.eq_ignore_ascii_case("Variant") {
            self.variant.get_or_insert((value, at));
        }
        self.tags.push((name.into(), unescaped(value)));
    }

    /// `bm Nf3; id "one";` after a position is kept as a comment.
    fn take_epd_operations(
        &mut self,
        text: &'a str,
        from: usize,
        tokens: &mut Peekable<Lexer<'a>>,
    ) {
        let line = first_line(&text[from..]);
        let operations = line.trim_ascii();
        if operations.ends_with(';') && !operations.starts_with(|c: char| c.is_ascii_digit()) {
            self.comments.push(operations.trim_start_matches(';'));
            // The FEN's reader takes the move counters from among them.
            self.fen = self.fen.take().map(|fen| fen.start..from + line.len());
            self.keeps_operations = true;
            while tokens.next_if(|token: &Token| token.at.start < from + line.len()).is_some() {}
        }
    }

    /// A game without moves yet. On a fault it keeps the tags and starts from `usual_start`.
    pub fn new_game(&mut self, text: &str, usual_start: Position) -> (Game, Option<ReadError>) {
        let (start, error) = match self.start(text, usual_start) {
            Ok(start) => (start, None),
            Err(error) => (usual_start, Some(error)),
        };
        (Game::with_tags(start, std::mem::take(&mut self.tags)), error)
    }

    fn start(&mut self, text: &str, usual_start: Position) -> Result<Position, ReadError> {
        if let Some(at) = self.excess_tag.clone() {
            return Err(ReadError::new(at, Problem::OverLimit(Limit::Tags)));
        }
        let variant = match &self.variant {
            None => usual_start.variant(),
            Some((name, at)) => variant_named(name).ok_or_else(|| {
                ReadError::new(at.clone(), Problem::UnsupportedVariant { text: excerpt(name) })
            })?,
        };
        let Some(at) = self.fen.clone() else {
            return Ok(match variant {
                Variant::Standard => usual_start,
                _ => usual_start.with_variant(variant),
            });
        };
        let fen = fen::parse(&text[at.clone()], variant).map_err(|error| {
            let inside = |offset: usize| (at.start + offset).min(at.end);
            ReadError::new(
                inside(error.at.start)..inside(error.at.end),
                Problem::MalformedFen(error.flaw),
            )
        })?;
        let start = fen
            .setup
            .validate()
            .map_err(|error| ReadError::new(at, Problem::ImpossiblePosition(error)))?;
        let is_true =
            |&&note: &&FenNote| note != FenNote::OperationsIgnored || !self.keeps_operations;
        self.notes.extend(fen.notes.iter().filter(is_true).map(|&note| Note(NoteKind::Fen(note))));
        self.notes.extend(Note::on_material(&fen.setup));
        Ok(start)
    }
}
