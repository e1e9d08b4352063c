//! Writing games as PGN, and lines as SAN or UCI.

use std::fmt::{Display, Write};

use super::{commands, comment};
use crate::chess::Color;
use crate::chess::game::{Annotations, Game, NodeId, Outcome, Visit};

/// The PGN standard keeps lines under 80 characters.
const PGN_WIDTH: usize = 79;

/// The game in PGN's export format, ending in a line break. Reading it gives an equal game.
///
/// ```
/// use cubemate::chess::notation::{read_game, write_pgn};
///
/// let game = read_game("[White \"Ana\"] e2e4! {best by test} e7e5 1–0").into_result()?;
/// let pgn = write_pgn(&game);
/// assert!(pgn.ends_with("[Result \"1-0\"]\n\n1. e4 $1 {best by test} 1... e5 1-0\n"));
/// assert_eq!(read_game(&pgn).game, game);
/// # Ok::<(), cubemate::chess::notation::ReadError>(())
/// ```
pub fn write_pgn(game: &Game) -> String {
    let mut text = String::new();
    for (name, value) in game.export_tags() {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        let _ = writeln!(text, "[{name} \"{value}\"]");
    }
    text.push('\n');
    let mut words = Words::new(text, PGN_WIDTH);
    words.tree(game);
    words.push(&game.outcome().map_or("*", Outcome::as_str));
    words.text + "\n"
}

/// The moves, variations and annotations, without tags or result, and not wrapped.
pub fn write_movetext(game: &Game) -> String {
    let mut words = Words::new(String::new(), usize::MAX);
    words.tree(game);
    words.text
}

/// The numbered moves that lead to a node: `1. e4 e5 2. Nf3`.
pub fn san_line(game: &Game, id: NodeId) -> String {
    let mut words = Words::new(String::new(), usize::MAX);
    game.path(id).into_iter().for_each(|node| words.numbered_move(game, node));
    words.text
}

/// The moves that lead to a node, as engines take them: `e2e4 e7e5 g1f3`.
pub fn uci_line(game: &Game, id: NodeId) -> String {
    let mut words = Words::new(String::new(), usize::MAX);
    for node in game.path(id) {
        words.push(&game.played(node).uci(game.start().variant()));
    }
    words.text
}

/// Text that is broken into lines between words.
struct Words {
    text: String,
    width: usize,
    line_start: usize,
    /// Brackets that wait to be joined to the next word.
    opening: usize,
    /// Black's move repeats its number after anything but White's move.
    needs_number: bool,
}

impl Words {
    fn new(text: String, width: usize) -> Self {
        Self { line_start: text.len(), text, width, opening: 0, needs_number: true }
    }

    fn push(&mut self, word: &dyn Display) {
        self.push_wrapping(word, "\n");
    }

    fn push_wrapping(&mut self, word: &dyn Display, line_end: &str) {
        let gap = self.text.len();
        let starts_line = gap == self.line_start;
        if !starts_line {
            self.text.push(' ');
        }
        self.text.extend(std::iter::repeat_n('(', std::mem::take(&mut self.opening)));
        let _ = write!(self.text, "{word}");
        let first_break = self.text[gap..].find('\n').map_or(self.text.len(), |at| gap + at);
        if !starts_line && first_break - self.line_start > self.width {
            self.text.replace_range(gap..=gap, line_end);
        }
        if let Some(at) = self.text[gap..].rfind('\n') {
            self.line_start = gap + at + 1;
        }
    }

    fn tree(&mut self, game: &Game) {
        self.annotations(game.annotations(NodeId::ROOT));
        for visit in game.walk() {
            match visit {
                Visit::Move(id) => {
                    let annotations = game.annotations(id);
                    annotations.comments_before.iter().for_each(|text| self.comment(text));
                    self.numbered_move(game, id);
                    self.annotations(annotations);
                    continue;
                }
                Visit::StartVariation => self.opening += 1,
                Visit::EndVariation if self.text.len() - self.line_start >= self.width => {
                    self.push(&')');
                }
                Visit::EndVariation => self.text.push(')'),
            }
            self.needs_number = true;
        }
    }

    fn numbered_move(&mut self, game: &Game, id: NodeId) {
        let Some(san) = game.san(id) else { return };
        match game.move_number(id) {
            (number, Color::White) => self.push(&format_args!("{number}. {san}")),
            (number, _) if self.needs_number => self.push(&format_args!("{number}... {san}")),
            _ => self.push(&san),
        }
        self.needs_number = false;
    }

    fn annotations(&mut self, annotations: &Annotations) {
        for nag in &annotations.nags {
            self.push(&format_args!("${}", nag.0));
        }
        let commands = commands::written(annotations);
        // Commands share the first comment, for programs that keep only one.
        let mut comments = annotations.comments.iter();
        match comments.next() {
            Some(first) if !commands.is_empty() => self.comment(&format!("{commands} {first}")),
            first => self.comment(first.unwrap_or(&commands)),
        }
        comments.for_each(|text| self.comment(text));
    }

    /// A comment is kept in one piece unless one of its lines is too long for that.
    fn comment(&mut self, text: &str) {
        if text.trim_ascii().is_empty() {
            return;
        }
        let braced = format!("{{{}}}", comment::escaped(text));
        if braced.lines().all(|line| self.opening + line.len() <= self.width) {
            self.push(&braced);
        } else {
            // Room for the space that marks a wrapped line.
            self.width -= 1;
            for (index, word) in comment::words(&braced).enumerate() {
                self.push_wrapping(&word, if index == 0 { "\n" } else { " \n" });
            }
            self.width += 1;
        }
        self.needs_number = true;
    }
}
