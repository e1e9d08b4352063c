//! What move numbers say about the moves that follow them.

use std::ops::Range;

use super::Movetext;
use crate::chess::notation::error::ReadError;
use crate::chess::notation::lexer::Kind;
use crate::chess::notation::problem::{NoteKind, Problem};
use crate::chess::notation::typed::resolve;
use crate::chess::{Color, Move, Position};

#[derive(Clone, Copy)]
pub struct Number {
    pub number: u32,
    pub dots: usize,
}

impl Number {
    fn side(self) -> Color {
        if self.dots > 1 { Color::Black } else { Color::White }
    }
}

impl Movetext<'_> {
    /// Without its dot, a number has to look the part.
    pub(super) fn could_number_a_move(&self, number: u32) -> bool {
        let precedes_word = || self.tokens.peek().is_some_and(|next| next.kind == Kind::Word);
        number == self.line.position.fullmoves() || (number < 1000 && precedes_word())
    }

    /// Whether `written` is the number of the move to be made in `position`.
    pub(super) fn names(&self, written: Number, position: &Position) -> bool {
        i64::from(written.number) == i64::from(position.fullmoves()) + self.number_offset
            && written.side() == position.turn()
    }

    pub(super) fn check_number(&mut self, number: u32) {
        let expected = self.line.position.fullmoves();
        if self.outer.is_empty() {
            self.number_offset = i64::from(number) - i64::from(expected);
        }
        // A position from a book often has no counters, while its moves have the book's numbers.
        if number != expected && !self.has_odd_number && *self.game.start() == Position::start() {
            self.has_odd_number = true;
            self.note(NoteKind::OddNumber { expected, written: number });
        }
    }

    pub(super) fn check_turn(&self, at: &Range<usize>) -> Result<(), ReadError> {
        self.missing_move(at).map_or(Ok(()), Err)
    }

    /// The fault of a move at `at` whose number gives it to the side that is not to move.
    pub(super) fn missing_move(&self, at: &Range<usize>) -> Option<ReadError> {
        let (written, position) = (self.number?.0, &self.line.position);
        if written.side() == position.turn() {
            return None;
        }
        // People do write `2. Nc6` for Black, so the number must have moved on, and the move be
        // one that White could make.
        let word = &self.text[at.clone()];
        let is_missing = written.side() == Color::Black
            || (self.line.last_number.is_some_and(|last| written.number > last)
                && !position.is_check()
                && resolve(&position.after(Move::NULL), word, self.language).is_ok());
        is_missing.then(|| {
            let number = format!("{}{}", written.number, written.side().fold(".", "..."));
            let text = self.excerpt(at).trim_matches('"').into();
            ReadError::new(at.clone(), Problem::MissingMove { number, text, turn: position.turn() })
        })
    }
}
