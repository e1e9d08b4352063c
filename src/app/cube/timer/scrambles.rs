//! The scramble on show, with the next one made ahead and the last one kept.

use super::{Action, Effects, Timer};
use crate::app::cube::drawing::picture::Picture;
use crate::app::model::{Context, Effect, JobEvent};
use crate::cube::Cube;
use crate::cube::notation::{self, Notation};
use crate::cube::timing::Event;
use crate::jobs::cube::timer::ScrambleJob;

pub const WORKER: &str = "scramble";
/// A 7×7's scramble has 100 moves, and some 400 characters.
const MOST_PASTED_BYTES: usize = 1000;

pub struct Scramble {
    pub text: String,
    pub picture: Picture,
}

#[derive(Default)]
pub struct Scrambles {
    pub event: Option<Event>,
    pub shown: Option<Scramble>,
    previous: Option<Scramble>,
    next: Option<Scramble>,
    is_working: bool,
    pub has_failed: bool,
}

impl Scrambles {
    /// Starts afresh, with `text` on show if it is a scramble for `event`.
    pub fn switch_to(&mut self, event: Event, text: &str, context: &Context) -> Effects<Timer> {
        *self = Self { event: Some(event), ..Self::default() };
        self.shown = self.read(text);
        [Effect::stop_job(WORKER)].into_iter().chain(self.refill(context)).collect()
    }

    /// A solve cannot start before its scramble is there.
    pub fn is_awaited(&self) -> bool {
        self.event.is_none() || self.shown.is_none() && self.is_working
    }

    pub fn text(&self) -> &str {
        self.shown.as_ref().map_or("", |scramble| &scramble.text)
    }

    pub fn has_previous(&self) -> bool {
        self.previous.is_some()
    }

    pub fn go_back(&mut self) {
        if self.has_previous() {
            self.next = std::mem::replace(&mut self.shown, self.previous.take());
        }
    }

    pub fn advance(&mut self, context: &Context) -> Effects<Timer> {
        if self.shown.is_some() {
            self.previous = std::mem::replace(&mut self.shown, self.next.take());
        }
        self.refill(context)
    }

    /// Shows a pasted scramble, and says whether `text` was one.
    pub fn take_pasted(&mut self, text: &str) -> bool {
        let Some(scramble) = self.read(text) else { return false };
        self.previous = self.shown.replace(scramble);
        true
    }

    pub fn take_event(&mut self, event: JobEvent<String>, context: &Context) -> Effects<Timer> {
        let was_working = std::mem::take(&mut self.is_working);
        let JobEvent::Reply(text) = event else {
            self.has_failed = was_working;
            return Vec::new();
        };
        let scramble = self.read(&text);
        match self.shown {
            None => self.shown = scramble,
            Some(_) => self.next = self.next.take().or(scramble),
        }
        self.refill(context)
    }

    fn refill(&mut self, context: &Context) -> Effects<Timer> {
        let is_needed = !self.is_working && (self.shown.is_none() || self.next.is_none());
        let event = self.event.clone().filter(|event| is_needed && event.size().is_some());
        let Some(event) = event else { return Vec::new() };
        self.is_working = true;
        self.has_failed = false;
        vec![Effect::start_job::<ScrambleJob>(WORKER, &(event, context.seed()), Action::Scrambled)]
    }

    fn read(&self, text: &str) -> Option<Scramble> {
        let size = self.event.as_ref()?.size().filter(|_| text.len() <= MOST_PASTED_BYTES)?;
        let sequence = notation::parse(text, size).ok()?;
        let text = notation::write(sequence.moves(), Notation::Standard);
        // A list of whole seconds would read as numeric codes.
        let is_scramble = sequence.notation() == Notation::Standard
            && (1..=MOST_PASTED_BYTES).contains(&text.len());
        is_scramble.then(|| {
            let cube = Cube::solved(size).after(sequence.moves());
            let colours = cube.stickers().iter().copied().map(Some).collect();
            Scramble { text, picture: Picture::painted(size, colours) }
        })
    }
}
