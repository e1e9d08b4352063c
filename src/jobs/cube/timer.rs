//! The timer's scrambles, and the best crosses for one.

use std::ops::ControlFlow;

use crate::cube::Size;
use crate::cube::notation::{self, Notation};
use crate::cube::timing::{Crosses, Event};
use crate::jobs::Job;

/// The request is an event and a seed. There is no reply if no scramble could be made.
#[derive(Default)]
pub struct ScrambleJob(Option<(Event, u64)>);

impl Job for ScrambleJob {
    const KIND: &'static str = "timer-scramble";
    type Request = (Event, u64);
    type Reply = String;

    fn start(&mut self, request: (Event, u64)) {
        self.0 = Some(request);
    }

    fn advance(&mut self, reply: &mut dyn FnMut(String)) -> ControlFlow<()> {
        if let Some(moves) = self.0.take().and_then(|(event, seed)| event.scramble(seed)) {
            reply(notation::write(&moves, Notation::Standard));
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
