//! Words among the moves: a move, a part of one, or a remark.

use std::ops::Range;

use super::Movetext;
use crate::chess::game::{Nag, Outcome};
use crate::chess::notation::error::ReadError;
use crate::chess::notation::lexer::Kind;
use crate::chess::notation::problem::{Problem, excerpt};
use crate::chess::notation::typed::{MoveError, plain_san, resolve};
use crate::chess::{Color, Move, Role, Square};
use crate::text::{is_dash, prefix_like};

/// Words that may stand among the moves and say nothing that the moves do not.
const REMARKS: [&str; 12] =
    ["e.p", "ep", "ch", "check", "mate", "checkmate", "stalemate", "+", "++", "#", "help", "end"];

impl Movetext<'_> {
    pub(super) fn word(&mut self, at: Range<usize>) -> Result<(), ReadError> {
        if self.language.is_english()
            && let Some(played) =
                plain_san(&self.line.position, &self.text.as_bytes()[at.start..at.end])
        {
            self.has_short_moves = true;
            return self.play(played, at);
        }
        let word = &self.text[at.clone()];
        if self.is_double_forfeit(word) {
            return Ok(());
        }
        let played = match resolve(&self.line.position, word, self.language) {
            Ok(played) => {
                self.has_short_moves |= !matches!(word.as_bytes(), [_, b'1'..=b'8', _, _, ..]);
                played
            }
            Err(error) => match self.other_word(&at, error) {
                Ok(Some(played)) => played,
                Ok(None) => return Ok(()),
                Err(fault) => return Err(self.missing_move(&at).unwrap_or(fault)),
            },
        };
        self.play(played, at)
    }

    /// A last `0-0` is not castling where the Result tag has it too.
    fn is_double_forfeit(&self, word: &str) -> bool {
        let is_zeros = |text: &str| prefix_like(text, "0 - 0") == Some(text.len());
        is_zeros(word)
            && self.game.tag("Result").is_some_and(is_zeros)
            && self.tokens.clone().all(|token| matches!(token.kind, Kind::Comment(_)))
    }

    /// A word that is no move by itself may be a remark, a command, or the start of a move that
    /// has spaces in it.
    fn other_word(
        &mut self,
        at: &Range<usize>,
        error: MoveError,
    ) -> Result<Option<Move>, ReadError> {
        let word = &self.text[at.clone()];
        let is = |known: &str| word.eq_ignore_ascii_case(known);
        let next = self.tokens.peek();
        let before_word = next.as_ref().is_some_and(|next| next.kind == Kind::Word);
        let turn = self.line.position.turn();
        if REMARKS.into_iter().any(is) {
            return Ok(None);
        } else if word == "TN"
            || (word == "N" && (!before_word || self.text[..at.start].ends_with(['!', '?'])))
        {
            self.nag(Nag(146));
        } else if is("resign") || is("resigns") {
            self.result(Outcome::win_for(!turn));
        } else if let Some(loser) = Color::ALL.into_iter().find(|color| is(color.name()))
            && next.as_ref().is_some_and(|next| self.text[next.at.clone()] == *"resigns")
        {
            self.tokens.next();
            self.result(Outcome::win_for(!loser));
        } else if is("move")
            && let Some(first) = next.filter(|next| before_word && next.breaks == 0)
        {
            self.tokens.next();
            return self.move_command(first.at);
        } else {
            return self.spaced_move(at, error, !self.has_short_moves).map(Some);
        }
        Ok(None)
    }

    /// `move g1 f3` plays, while `move g1` only asked where the knight can go.
    fn move_command(&mut self, at: Range<usize>) -> Result<Option<Move>, ReadError> {
        let (word, position) = (&self.text[at.clone()], &self.line.position);
        let goes_on = self.tokens.peek().is_some_and(|next| next.breaks == 0);
        match (word.parse::<Square>(), resolve(position, word, self.language)) {
            (Ok(_), _) if goes_on => self.spaced_move(&at, MoveError::Unreadable, true).map(Some),
            (Ok(square), Err(_)) if position.occupied().contains(square) => Ok(None),
            (_, Ok(played)) => Ok(Some(played)),
            (_, Err(error)) => self.spaced_move(&at, error, true).map(Some),
        }
    }

    /// Reads on past the word at `at`: `e2 - e4`, `N x f3`, `e8 = Q`, `O - O`, and with
    /// `allow_pair`, `e2 e4`.
    fn spaced_move(
        &mut self,
        at: &Range<usize>,
        error: MoveError,
        allow_pair: bool,
    ) -> Result<Move, ReadError> {
        let position = self.line.position;
        let first = &self.text[at.clone()];
        let is_link = |c: char| is_dash(c) || matches!(c, 'x' | '×' | ':');
        let mut may_join = allow_pair || first.chars().count() == 1;
        let (mut ahead, mut fault) = (self.tokens.clone(), (at.clone(), error));
        for _ in 0..4 {
            let Some(next) = ahead.next() else { break };
            let part = &self.text[next.at.clone()];
            let promoting = match fault.1 {
                MoveError::MissingPromotion { from, to } => Some((from, to)),
                _ => None,
            };
            // The command line asks for the piece by number.
            if let (Some((from, to)), Kind::Number { number: choice @ 1..=4, dots: 0 }) =
                (promoting, next.kind)
                && allow_pair
                && ahead.clone().next().is_none_or(|after| after.breaks > 0)
                && let Some(played) =
                    position.find_move(from, to, Some(Role::PROMOTIONS[choice as usize - 1]))
            {
                self.tokens = ahead;
                return Ok(played);
            }
            may_join |= promoting.is_some() || part.starts_with(is_link);
            if !may_join
                || next.breaks > 0
                || !(next.kind == Kind::Word || part == "=" || part == "0")
            {
                break;
            }
            let joined = at.start..next.at.end;
            match resolve(&position, &self.text[joined.clone()], self.language) {
                Ok(played) => {
                    self.tokens = ahead;
                    return Ok(played);
                }
                // A square with no piece of the mover's is a pawn's destination, not an origin.
                Err(MoveError::Illegal(why))
                    if !why.blames_a_piece() && fault.1 != MoveError::Unreadable => {}
                Err(MoveError::Unreadable) => {}
                Err(error) => fault = (joined, error),
            }
        }
        Err(self.move_error(fault.0, &fault.1))
    }

    fn move_error(&self, at: Range<usize>, error: &MoveError) -> ReadError {
        let position = &self.line.position;
        let number = format!("{}{}", position.fullmoves(), position.turn().fold(".", "..."));
        let word = &self.text[at.clone()];
        let foreign = word.chars().find(|c| ('\u{370}'..'\u{530}').contains(c));
        let whole = excerpt(word);
        let text = whole.trim_matches('"').into();
        let problem = match (error, foreign) {
            (MoveError::Unreadable, Some(letter)) => {
                Problem::NotLatin { number, text: whole, letter }
            }
            (MoveError::Unreadable, None) => Problem::NotAMove { number, text: whole },
            (&MoveError::Illegal(reason), _) => Problem::IllegalMove { number, text, reason },
            (MoveError::Ambiguous(moves), _) => {
                let moves = moves.iter().map(ToString::to_string).collect();
                Problem::AmbiguousMove { number, text, moves }
            }
            (&MoveError::MissingPromotion { to, .. }, _) => {
                Problem::IncompleteMove { number, text, to }
            }
        };
        ReadError::new(at, problem)
    }
}
