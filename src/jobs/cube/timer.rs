//! The timer's scrambles, and the best crosses for one.

use std::ops::ControlFlow;

use crate::cube::Size;
use crate::cube::notation;
use crate::cube::puzzles::{Drawing, Puzzle, ScrambleError, Scrambled};
use crate::cube::timing::{Crosses, Event};
use crate::jobs::Job;

/// The request is an event and a seed. The reply has a drawing unless the puzzle is a cube, and
/// there is none if no scramble could be made.
#[derive(Default)]
pub struct ScrambleJob(Option<(Event, u64)>);

impl Job for ScrambleJob {
    const KIND: &'static str = "timer-scramble";
    const CAN_START_OVER: bool = true;
    type Request = (Event, u64);
    type Reply = Scrambled;

    fn start(&mut self, request: (Event, u64)) {
        self.0 = Some(request);
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Scrambled)) -> ControlFlow<()> {
        let made = self.0.take().and_then(|(event, seed)| {
            let text = event.scramble_text(seed)?;
            match event {
                Event::Puzzle(puzzle) => puzzle.read(&text).ok(),
                _ => Some(Scrambled { text, drawing: Drawing::default() }),
            }
        });
        made.into_iter().for_each(reply);
        ControlFlow::Break(())
    }
}

/// Reads and draws a scramble for a puzzle that is no cube, of which the page knows nothing.
#[derive(Default)]
pub struct DrawJob(Option<(Puzzle, String)>);

impl Job for DrawJob {
    const KIND: &'static str = "timer-draw";
    type Request = (Puzzle, String);
    type Reply = Result<Scrambled, ScrambleError>;

    fn start(&mut self, request: (Puzzle, String)) {
        self.0 = Some(request);
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Self::Reply)) -> ControlFlow<()> {
        if let Some((puzzle, text)) = self.0.take() {
            reply(puzzle.read(&text));
        }
        ControlFlow::Break(())
    }
}

/// The request is a scramble. There is no reply unless it is for the 3×3.
#[derive(Default)]
pub struct CrossesJob(String);

impl Job for CrossesJob {
    const KIND: &'static str = "crosses";
    type Request = String;
    type Reply = Vec<Crosses>;

    fn start(&mut self, scramble: String) {
        self.0 = scramble;
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Vec<Crosses>)) -> ControlFlow<()> {
        if let Ok(scramble) = notation::parse(&self.0, Size::THREE) {
            reply(Crosses::of(scramble.moves()));
        }
        ControlFlow::Break(())
    }
}
