//! Turns the moves, comments and variations of one game into a tree.

use std::ops::Range;

use super::error::quoted;
use super::language::Language;
use super::lexer::{Kind, Lexer, Token, is_dash};
use super::typed::{plain_san, resolve};
use super::{Cause, MoveError, Note, ReadError, commands};
use crate::chess::game::{Game, Limit, Nag, NodeId, Outcome};
use crate::chess::{Color, Move, Position, Role, Square};

/// Words that may stand among the moves and say nothing that the moves do not.
const REMARKS: [&str; 12] =
    ["e.p", "ep", "ch", "check", "mate", "checkmate", "stalemate", "+", "++", "#", "help", "end"];

const MOST_NOTES: usize = 5;

/// A line of play that is being read: the main line, or an open variation.
#[derive(Clone, Copy)]
struct Line {
    last: NodeId,
    position: Position,
    /// Where an alternative to the last move branches off, and the position there.
    fork: Option<(NodeId, Position)>,
    /// Comments now lead up to the next move, instead of following the last.
    awaits_move: bool,
    is_empty: bool,
}

pub struct Movetext<'a> {
    text: &'a str,
    tokens: Lexer<'a>,
    language: Language,
    pub game: Game,
    pub notes: Vec<Note>,
    line: Line,
    /// The lines around the current one, each with the place of the bracket that left it.
    outer: Vec<(Line, Range<usize>)>,
    held_comments: Vec<&'a str>,
    /// Once a move is given by its destination alone, `e2 e4` cannot be one move.
    has_short_moves: bool,
    has_odd_number: bool,
}

impl<'a> Movetext<'a> {
    pub fn new(text: &'a str, start: usize, game: Game, language: Language) -> Self {
        let position = *game.start();
        Self {
            text,
            tokens: Lexer::new(text, start),
            language,
            game,
            notes: Vec::new(),
            line: Line {
                last: NodeId::ROOT,
                position,
                fork: None,
                awaits_move: false,
                is_empty: true,
            },
            outer: Vec::new(),
            held_comments: Vec::new(),
            has_short_moves: false,
            has_odd_number: false,
        }
    }

    /// Reads to the end, or to the first fault; the game keeps what came before that.
    pub fn read(&mut self) -> Result<(), ReadError> {
        let mut outcome = Ok(());
        while outcome.is_ok()
            && let Some(token) = self.tokens.next()
        {
            outcome = self.take(token);
        }
        self.release_comments();
        outcome?;
        match self.outer.pop() {
            Some((_, at)) => Err(ReadError::unreadable(at, "this variation is never closed")),
            None => Ok(()),
        }
    }

    fn take(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        let at = token.at;
        match token.kind {
            Kind::Word => return self.word(at),
            Kind::Number { number, dots: 0 } if !self.could_number_a_move(number) => {
                return self.word(at);
            }
            Kind::Number { number, .. } => self.check_number(number),
            Kind::Comment(comment) => {
                if self.text.as_bytes()[at.start] == b';' {
                    self.check_semicolon(comment);
                }
                self.comment(comment);
            }
            Kind::Nag(nag) => self.nag(nag),
            Kind::Open => return self.open_variation(at),
            Kind::Close => return self.close_variation(at),
            // A variation that quotes another game may quote its result too.
            Kind::Result(Some(_)) if !self.outer.is_empty() => self.comment(&self.text[at]),
            Kind::Result(Some(outcome)) => {
                self.result(outcome);
                self.remark_on_result();
            }
            Kind::Result(None) => {}
            Kind::UnclosedComment(_) => {
                let brace = at.start..at.start + 1;
                return Err(ReadError::unreadable(brace, "this comment is never closed"));
            }
            Kind::Tag { .. } | Kind::BrokenTag | Kind::Fen => {
                let message = format!("{} cannot stand among the moves", self.quote(&at));
                return Err(ReadError::unreadable(at, &message));
            }
        }
        Ok(())
    }

    fn quote(&self, at: &Range<usize>) -> String {
        quoted(&self.text[at.clone()])
    }

    pub fn comment(&mut self, comment: &'a str) {
        if self.line.awaits_move {
            return self.held_comments.push(comment);
        }
        let annotations = self.game.annotations_mut(self.line.last);
        let prose = commands::extract(comment, annotations);
        annotations.comments.extend(tidied(&prose));
    }

    /// No move came for the comments that were held, so they follow the last one after all.
    fn release_comments(&mut self) {
        self.line.awaits_move = false;
        for comment in std::mem::take(&mut self.held_comments) {
            self.comment(comment);
        }
    }

    fn nag(&mut self, nag: Nag) {
        // `(!)` and `(=)` are remarks on the move before the bracket.
        let line = self.outer.last().filter(|_| self.line.is_empty).map_or(&self.line, |o| &o.0);
        self.game.annotations_mut(line.last).nags.push(nag);
    }

    /// Without its dot, a number has to look the part.
    fn could_number_a_move(&self, number: u32) -> bool {
        let precedes_word = || self.tokens.clone().next().is_some_and(|t| t.kind == Kind::Word);
        number == self.line.position.fullmoves() || (number < 1000 && precedes_word())
    }

    /// Keeps the rest of a line such as `1-0 (on time)` as a comment.
    fn remark_on_result(&mut self) {
        let mut remark: Option<Range<usize>> = None;
        while let Some(next) = self.tokens.clone().next()
            && next.breaks == 0
            && (remark.is_some()
                || matches!(next.kind, Kind::Word | Kind::Open | Kind::Number { .. }))
        {
            remark.get_or_insert(next.at.clone()).end = next.at.end;
            self.tokens.next();
        }
        if let Some(at) = remark {
            self.note(format!(
                "{} follows the result, and was kept as a comment.",
                self.quote(&at)
            ));
            self.comment(&self.text[at]);
        }
    }

    fn note(&mut self, note: String) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(Note(note));
        }
    }

    /// Some people put semicolons between their moves, and PGN would take the rest for a comment.
    fn check_semicolon(&mut self, comment: &str) {
        let next_move = format!("{}.", self.line.position.fullmoves());
        if comment.trim_ascii().starts_with(&next_move) {
            let comment = quoted(comment.trim_ascii());
            self.note(format!("{comment} follows a semicolon, so it was read as a comment."));
        }
    }

    fn check_number(&mut self, number: u32) {
        let expected = self.line.position.fullmoves();
        // A position from a book often has no counters, while its moves have the book's numbers.
        if number != expected && !self.has_odd_number && *self.game.start() == Position::start() {
            self.has_odd_number = true;
            self.note(format!("Move {expected} is numbered {number}; check that none is missing."));
        }
    }

    fn result(&mut self, outcome: Outcome) {
        match self.game.outcome() {
            None => self.game.set_outcome(Some(outcome)),
            Some(recorded) if recorded != outcome => {
                let note = format!("The result is given as both {recorded} and {outcome}.");
                self.note(note + " The first was kept.");
            }
            Some(_) => {}
        }
    }

    fn open_variation(&mut self, at: Range<usize>) -> Result<(), ReadError> {
        if self.outer.len() >= Limit::Depth.maximum() {
            return Err(ReadError::new(Cause::OverLimit, at, Limit::Depth));
        }
        if !self.line.is_empty {
            self.release_comments();
        }
        let (last, position) = self.line.fork.unwrap_or((self.line.last, self.line.position));
        self.outer.push((self.line, at));
        self.line = Line { last, position, awaits_move: true, is_empty: true, ..self.line };
        Ok(())
    }

    fn close_variation(&mut self, at: Range<usize>) -> Result<(), ReadError> {
        let Some((outer, _)) = self.outer.pop() else {
            return Err(ReadError::unreadable(at, "this bracket closes no variation"));
        };
        if self.line.is_empty {
            self.line = outer;
            if !outer.awaits_move {
                self.release_comments();
            }
        } else {
            self.release_comments();
            self.line = Line { awaits_move: true, ..outer };
        }
        Ok(())
    }

    fn word(&mut self, at: Range<usize>) -> Result<(), ReadError> {
        if self.language.is_english()
            && let Some(played) =
                plain_san(&self.line.position, &self.text.as_bytes()[at.start..at.end])
        {
            self.has_short_moves = true;
            return self.play(played, at);
        }
        let word = &self.text[at.clone()];
        let played = match resolve(&self.line.position, word, self.language) {
            Ok(played) => {
                self.has_short_moves |= !matches!(word.as_bytes(), [_, b'1'..=b'8', _, _, ..]);
                played
            }
            Err(error) => match self.other_word(&at, error)? {
                Some(played) => played,
                None => return Ok(()),
            },
        };
        self.play(played, at)
    }

    fn play(&mut self, played: Move, at: Range<usize>) -> Result<(), ReadError> {
        let line = &mut self.line;
        if let (None, Some((_, bracket))) = (&line.fork, self.outer.last()) {
            let message = "a variation must follow the move that it replaces";
            return Err(ReadError::unreadable(bracket.clone(), message));
        }
        line.fork = Some((line.last, line.position));
        let last = self.game.append(line.last, &mut line.position, played);
        let last = last.map_err(|limit| ReadError::new(Cause::OverLimit, at, limit))?;
        (line.last, line.awaits_move, line.is_empty) = (last, false, false);
        if !self.held_comments.is_empty() {
            let comments = self.held_comments.drain(..).filter_map(tidied);
            self.game.annotations_mut(last).comments_before.extend(comments);
        }
        Ok(())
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
        let next = self.tokens.clone().next();
        let before_word = next.as_ref().is_some_and(|next| next.kind == Kind::Word);
        let turn = self.line.position.turn();
        let is_double_forfeit =
            word == "0-0" && next.is_none() && self.game.tag("Result") == Some(word);
        if REMARKS.into_iter().any(is) || is_double_forfeit {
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
        let goes_on = self.tokens.clone().next().is_some_and(|next| next.breaks == 0);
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
        let message = match (error, foreign) {
            (MoveError::Unreadable, Some(letter)) => {
                format!("{number} {} cannot be read: {letter} is not a Latin letter", quoted(word))
            }
            (MoveError::Unreadable, None) => {
                format!("{number} {} cannot be read as a move", quoted(word))
            }
            _ => {
                let verdict = match error.cause() {
                    Cause::AmbiguousMove => "ambiguous",
                    Cause::IllegalMove => "illegal",
                    _ => "incomplete",
                };
                format!("{number} {} is {verdict}: {error}", quoted(word).trim_matches('"'))
            }
        };
        ReadError::new(error.cause(), at, message)
    }
}

/// A comment as it is kept; `None` if it is blank.
fn tidied(comment: &str) -> Option<String> {
    let comment = comment.trim_ascii();
    let restored = || comment.replace("\r\n", "\n").replace('\r', "\n").replace('｝', "}");
    (!comment.is_empty()).then(restored)
}
