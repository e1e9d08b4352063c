//! One game, driven as the page drives it.

mod keeping;
mod playing;
mod studying;

use super::clock::{TimeControl, Timestamp};
use super::new_game::{Choices, Side, Start};
use super::*;
use crate::app::undo::Direction;
use crate::chess::notation::{read_game, read_move, write_movetext};
use crate::chess::{Bitboard, Square};

/// A page and the time on the wall.
struct Page {
    study: Study,
    now: Timestamp,
    /// What Undo and Redo lead to.
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn names(squares: Bitboard) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

impl Page {
    fn open(text: &str) -> Self {
        let reading = read_game(text);
        assert!(text.is_empty() || reading.error.is_none(), "{text}");
        Self {
            study: Study::new(GameState::new(reading.game)),
            now: 1_000_000,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    /// A new game from the position that `text` leads to.
    fn start(text: &str, choices: Choices) -> Self {
        let mut page = Self::open(text);
        let choices = Choices { start: Start::Current, ..choices };
        page.study = Study::new(choices.game(page.study.state.position(), "2026.01.31", 1));
        page
    }

    fn send(&mut self, action: Action) -> &mut Self {
        if let Some(snapshot) = self.study.apply(action, self.now) {
            self.future.clear();
            self.past.push(snapshot);
        }
        self
    }

    fn step(&mut self, direction: Direction) -> &mut Self {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.past, &mut self.future),
            Direction::Redo => (&mut self.future, &mut self.past),
        };
        to.extend(from.pop().map(|snapshot| self.study.restore(snapshot, self.now)));
        self
    }

    fn edit(&mut self, edit: Edit) -> &mut Self {
        self.send(Action::Edit(edit))
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += seconds * 1000;
        self
    }

    fn lift(&mut self, square: Square) {
        if self.study.state.position().by_color(self.study.mover()).contains(square) {
            self.send(Action::Gesture(Gesture::Lift(square)));
        }
    }

    fn click(&mut self, squares: &str) -> &mut Self {
        for square in squares.split(' ').map(square) {
            self.lift(square);
            self.send(Action::Gesture(Gesture::Tap(square)));
        }
        self
    }

    fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        self.lift(square(from));
        self.send(Action::Gesture(Gesture::Drop(square(from), Some(square(to)))))
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            let mv = read_move(&self.study.state.position(), text).unwrap();
            self.send(Action::Play(vec![mv]));
        }
        self
    }

    /// What the computer would send if it chose this move now.
    fn reply(&self, text: &str) -> Action {
        let node = self.study.state.turn().expect("the computer is to move").node;
        let position = self.study.state.game.position(node);
        Action::ComputerMove(ComputerMove {
            node,
            position,
            mv: read_move(&position, text).unwrap(),
        })
    }

    fn answer(&mut self, text: &str) -> &mut Self {
        self.send(self.reply(text))
    }

    fn moves(&self) -> String {
        write_movetext(&self.study.state.game)
    }

    fn situation(&self) -> String {
        self.study.state.situation()
    }

    fn refusal(&self) -> String {
        match &self.study.message {
            Some(Message::Refusal(refusal)) => refusal.to_string(),
            _ => String::new(),
        }
    }
}

fn computer(side: Side) -> Choices {
    Choices { computer: true, side, ..Choices::default() }
}

fn timed(minutes: u16, increment: u16) -> Choices {
    Choices {
        clock: Some(TimeControl { minutes: minutes.into(), increment }),
        ..Choices::default()
    }
}
