//! A task in a real position. A wrong move is played, and so is the reply that shows why it fails.

use super::{Scene, shape, wording};
use crate::app::chess::board::{Access, Gesture, Intent, MoveInput, MoveRefusal, placement};
use crate::app::chess::sounds::Sound;
use crate::app::chess::wording::side_key;
use crate::app::learn::Verdict;
use crate::app::words::t;
use crate::chess::game::{Brush, Shape};
use crate::chess::lessons::{Quest, Ruling};
use crate::chess::notation::{Illegal, Reason};
use crate::chess::{Bitboard, Color, Move, Position, Square};

pub struct Playing {
    start: Position,
    quest: Quest,
    /// The learner's moves, each with the position that it was made in.
    made: Vec<(Position, Move, Ruling)>,
    /// The last move's reply is still to be played. A failure without one waits as long, or the
    /// second click of a double click would take it back unseen.
    is_reply_due: bool,
    input: MoveInput,
    refusal: Option<MoveRefusal>,
}

fn reply_in(ruling: Ruling) -> Option<Move> {
    match ruling {
        Ruling::Achieved => None,
        Ruling::Continues(reply) => Some(reply),
        Ruling::Fails(_, reply) => reply,
    }
}

impl Playing {
    pub fn new(start: Position, quest: Quest, saved: &[String]) -> Self {
        let (made, input) = (Vec::new(), MoveInput::default());
        let mut playing = Self { start, quest, made, is_reply_due: false, input, refusal: None };
        for text in saved {
            if let Ok(played) = playing.position().parse_uci(text)
                && playing.is_asking()
            {
                playing.play(played);
                playing.reply();
            }
        }
        playing
    }

    fn ruling(&self) -> Option<Ruling> {
        self.made.last().map(|&(_, _, ruling)| ruling)
    }

    fn shown_reply(&self) -> Option<Move> {
        self.ruling().and_then(reply_in).filter(|_| !self.is_reply_due)
    }

    fn position(&self) -> Position {
        let Some(&(before, played, _)) = self.made.last() else { return self.start };
        let after = before.after(played);
        self.shown_reply().map_or(after, |reply| after.after(reply))
    }

    pub fn is_done(&self) -> bool {
        self.ruling() == Some(Ruling::Achieved)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.ruling(), Some(Ruling::Fails(..))) && !self.is_reply_due
    }

    pub fn awaits_reply(&self) -> bool {
        self.is_reply_due
    }

    fn is_asking(&self) -> bool {
        !self.is_done() && !self.has_failed() && !self.is_reply_due
    }

    pub fn answer(&self) -> Option<Move> {
        let answers = || self.quest.answers(&self.start, &self.position(), self.made.len() as u8);
        self.is_asking().then(answers)?.first().copied()
    }

    pub fn saved(&self) -> Vec<String> {
        let good = self.made.iter().filter(|(_, _, ruling)| !matches!(ruling, Ruling::Fails(..)));
        good.map(|(before, played, _)| played.uci(before.variant()).to_string()).collect()
    }

    pub fn apply(&mut self, gesture: Gesture) -> Option<Sound> {
        // Whoever reaches for the board after a failure wants to try again.
        if self.has_failed() && matches!(gesture, Gesture::Tap(_) | Gesture::Drop(..)) {
            self.take_back();
            return None;
        }
        if !self.is_asking() {
            return None;
        }
        match self.input.apply(gesture, &self.position(), Access::Move)? {
            Intent::Play(played) => return Some(self.play(played)),
            Intent::Explain(refusal) => self.refusal = Some(refusal),
            Intent::Draw(_) => {}
        }
        None
    }

    fn play(&mut self, played: Move) -> Sound {
        let before = self.position();
        let ruling = self.quest.judge(&self.start, &before, self.made.len() as u8, played);
        self.made.push((before, played, ruling));
        self.is_reply_due = ruling != Ruling::Achieved;
        self.refusal = None;
        Sound::of_move(played, &self.position())
    }

    pub fn reply(&mut self) -> Option<Sound> {
        let was_due = std::mem::take(&mut self.is_reply_due);
        self.shown_reply().filter(|_| was_due).map(|it| Sound::of_move(it, &self.position()))
    }

    pub fn take_back(&mut self) {
        if self.has_failed() {
            self.made.pop();
        }
    }

    pub fn scene(&self) -> Scene {
        let position = self.position();
        let last = self.shown_reply().or(self.made.last().map(|&(_, played, _)| played));
        let mut marks = self.input.marks(&position, Access::Move, last);
        // En passant depends on the last move, so that is shown.
        if let Some(passed) = position.en_passant().filter(|_| last.is_none()) {
            let ends = [1, -1].into_iter().filter_map(|ranks| passed.offset(0, ranks));
            marks.last_move = ends.fold(Bitboard::EMPTY, |all, square| all | square);
        }
        let reply = self.shown_reply().filter(|_| self.has_failed());
        let mut shapes = Vec::from_iter(reply.map(|it| shape(Brush::Red, it.from(), it.to())));
        shapes.extend(self.threats(&position));
        Scene { pieces: placement(&position), marks, shapes, fen: Some(position.fen()) }
    }

    /// The attacks that made a move illegal, or that the learner's move has made on the king.
    fn threats(&self, position: &Position) -> Vec<Shape> {
        let king = position.king(position.turn());
        let (brush, target): (Brush, Square) = match self.refusal {
            Some(MoveRefusal::Illegal(Illegal(
                Reason::KingAttacked(it) | Reason::CrossesAttack(it),
            ))) => (Brush::Red, it),
            Some(MoveRefusal::Illegal(_)) => (Brush::Red, king),
            _ if self.is_done() => (Brush::Green, king),
            _ => return Vec::new(),
        };
        let attackers = position.attackers(target, !position.turn(), position.occupied() ^ king);
        attackers.into_iter().map(|from| shape(brush, from, target)).collect()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match (self.refusal, self.made.last()) {
            (Some(MoveRefusal::Illegal(why)), _) => Some(wording::refused(why)),
            (Some(_), _) => {
                let side = side_key(Color::White);
                Some(Verdict::Wrong(t!("board-refusal-your-side", side)))
            }
            (None, Some(&(before, played, ruling))) if !self.is_reply_due => {
                Some(wording::ruling(self.quest, &before.after(played), ruling))
            }
            _ => None,
        }
    }
}
