//! Reads puzzles: tables such as lichess's CSV, PGN and EPD. One that cannot be read spoils no other.

mod epd;
mod marks;
mod stream;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::stream::{Choice, TableStream};
use super::puzzle::Puzzle;
use super::{read_line, write_line};
use crate::chess::game::Game;
use crate::chess::notation::{Cause, ReadError, read_unlocated, split_games};
use crate::chess::{Move, Position};
use crate::text::narrowed;

/// A title and empty rows may come before the first puzzle.
const LINES_TO_TELL_THE_FORMAT: usize = 50;
const LONGEST_LABEL: usize = 60;
const LONGEST_KEPT: usize = 5000;
const MOST_THEMES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub line: usize,
    pub flaw: Flaw,
}

/// Why a record is no puzzle. A `String` is the piece of the file that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    NoFenTag,
    BadRating(String),
    /// The readers' own errors cannot leave a worker, so these two have the text to read again.
    BadPosition(String),
    BadMoves(Moves),
    /// One of those two, in a text that is too long to keep.
    Unreadable,
    IllegalMove(String),
    NotAMove(String),
    Pass,
    NoSolution,
    /// An EPD record has neither `bm` nor `pv`.
    NoOperation,
    OnlyMistakes,
    NoPosition,
    ExtraCells,
    /// lichess's `Moves` must start with the opponent's and end with the solver's.
    WrongMover,
}

/// Some text, and the position that it is read from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    fen: String,
    text: String,
}

impl Moves {
    pub fn error(&self) -> Option<ReadError> {
        read_whole(&Position::from_fen(&self.fen).ok()?, &self.text).err()
    }
}

fn read_whole(start: &Position, text: &str) -> Result<Game, ReadError> {
    read_unlocated(*start, text, 0..text.len()).into_faultless()
}

fn bad_moves(start: &Position, text: &str) -> Flaw {
    if text.len() > LONGEST_KEPT {
        return Flaw::Unreadable;
    }
    Flaw::BadMoves(Moves { fen: start.portable_fen(), text: text.into() })
}

enum Format {
    Table(table::Layout),
    Epd,
    Pgn,
}

pub struct PuzzleReader {
    text: String,
    format: Format,
    /// The byte and the line that come next.
    at: usize,
    line: usize,
}

impl PuzzleReader {
    pub fn new(mut text: String) -> Self {
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let format = lines.take(LINES_TO_TELL_THE_FORMAT).find_map(|line| {
            let pgn = line.trim_start().starts_with('[').then_some(Format::Pgn);
            pgn.or_else(|| epd::is_record(line).then_some(Format::Epd))
                .or_else(|| table::Layout::of(line).map(Format::Table))
        });
        Self { format: format.unwrap_or(Format::Pgn), text, at: 0, line: 1 }
    }

    pub fn percent(&self) -> u32 {
        (self.at as u64 * 100 / self.text.len().max(1) as u64) as u32
    }
}

impl Iterator for PuzzleReader {
    type Item = Result<Puzzle, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let newlines = |text: &str| text.matches('\n').count();
        loop {
            let (from, line) = (self.at, self.line);
            let rest = Some(&self.text[from..]).filter(|rest| !rest.is_empty())?;
            self.at = match self.format {
                Format::Pgn => split_games(&self.text, from).next()?.end,
                Format::Table(_) => from + table::row_length(rest),
                Format::Epd => from + rest.split_inclusive('\n').next()?.len(),
            };
            let record = &self.text[from..self.at];
            self.line += newlines(record);
            let line_at = |offset| line + newlines(record.get(..offset).unwrap_or_default());
            let mut fault_at = record.len() - record.trim_start().len();
            let read = match &mut self.format {
                Format::Table(layout) => layout.read(record),
                Format::Epd => epd::read(record),
                Format::Pgn => match read_whole(&Position::start(), record) {
                    Ok(game) => Some(of_game(&game)),
                    Err(error) => {
                        fault_at = error.at.start;
                        Some(Err(bad_moves(&Position::start(), record)))
                    }
                },
            };
            if let Some(read) = read {
                return Some(read.map_err(|flaw| Problem { line: line_at(fault_at), flaw }));
            }
        }
    }
}

fn of_game(game: &Game) -> Result<Puzzle, Flaw> {
    if *game.start() == Position::start() {
        return Err(Flaw::NoFenTag);
    }
    let tag = |names: &[&str]| {
        names.iter().find_map(|name| game.tag(name).filter(|it| !matches!(*it, "" | "?")))
    };
    Ok(Puzzle {
        name: label(tag(&["PuzzleId", "Event"]).unwrap_or_default()),
        rating: rating(tag(&["Rating", "PuzzleRating"]).unwrap_or_default())?,
        themes: themes(tag(&["Themes", "PuzzleThemes", "Theme"]).unwrap_or_default()),
        ..marks::puzzle(game)?
    })
}

fn label(text: &str) -> String {
    text.trim().chars().take(LONGEST_LABEL).collect()
}

/// A spreadsheet may have made `1,513` or `1513.0` of it.
fn rating(text: &str) -> Result<Option<u16>, Flaw> {
    let text = &*narrowed(text);
    let spellings = [text.replace(',', "."), text.replace([',', '.', ' ', '\u{a0}'], "")];
    let mut numbers = spellings.iter().filter_map(|spelling| spelling.parse::<f64>().ok());
    match numbers.find(|number| (100.0..5000.0).contains(number)) {
        None if !matches!(text, "" | "0") => Err(Flaw::BadRating(label(text))),
        number => Ok(number.map(|number| number.round() as u16)),
    }
}

/// `mate mateIn2` as lichess writes them, or `Mate, Mate in 2`.
fn themes(text: &str) -> String {
    let is_list = text.contains([',', ';']);
    let separators = |c: char| if is_list { c == ',' || c == ';' } else { c.is_whitespace() };
    let mut themes: Vec<String> = Vec::new();
    for theme in text.split(separators).map(camel_case).filter(|theme| !theme.is_empty()) {
        if themes.len() < MOST_THEMES && !themes.contains(&theme) {
            themes.push(theme);
        }
    }
    themes.join(" ")
}

fn camel_case(words: &str) -> String {
    let mut name = String::new();
    for word in words.split_whitespace() {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        name += &if name.is_empty() { first.to_lowercase() } else { first.to_uppercase() };
        name += rest;
    }
    label(&name)
}

fn position(fen: &str) -> Result<Position, Flaw> {
    Position::from_fen(fen).map_err(|_| {
        if fen.len() > LONGEST_KEPT { Flaw::Unreadable } else { Flaw::BadPosition(fen.into()) }
    })
}

/// Moves in any notation. They are read as one game, so that one language fits them all.
fn game(start: &Position, text: &str) -> Result<Game, Flaw> {
    // Among moves alone a semicolon separates, where PGN would take the rest for a comment.
    let text = text.replace(';', " ");
    read_whole(start, &text).map_err(|error| match (error.cause, text.get(error.at)) {
        (Cause::IllegalMove, Some(word)) => Flaw::IllegalMove(label(word)),
        _ => bad_moves(start, &text),
    })
}

/// The main line of [`game`].
fn line(start: &Position, text: &str) -> Result<Vec<Move>, Flaw> {
    // A short cut for the lichess database, which is all UCI.
    let mut moves = read_line(start, text);
    if moves.len() < text.split_whitespace().count() {
        let game = game(start, text)?;
        moves = game.main_line().map(|node| game.played(node)).collect();
    }
    if moves.iter().any(|played| played.is_null()) { Err(Flaw::Pass) } else { Ok(moves) }
}

/// Whether a text starts with the eight ranks of a board.
fn starts_with_board(text: &str) -> bool {
    let board = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '/').next();
    board.is_some_and(|board| board.matches('/').count() == 7)
}
