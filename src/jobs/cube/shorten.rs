//! Shortening a solution in the background.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use crate::cube::notation::{self, Notation};
use crate::cube::solver::{self, Known, Shortening};
use crate::cube::{Cube, Size};

/// A [`Known`] as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// In standard notation.
    pub solution: String,
    pub least: u8,
}

impl Standing {
    pub fn of(known: &Known) -> Self {
        Self { solution: notation::write(&known.best, Notation::Standard), least: known.least }
    }

    /// `None` unless it does solve `cube`.
    pub fn checked(&self, cube: &Cube) -> Option<Known> {
        Some(Known { best: solver::checked(&self.solution, cube)?, least: self.least })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub cube: Cube,
    pub standing: Standing,
}

/// It replies whenever the solution gets shorter or the bound rises.
#[derive(Default)]
pub struct ShortenJob {
    work: Option<(Shortening, Instant)>,
}

/// Nobody asked for this work, so it ends once more time would seldom gain a move.
fn patience(size: Size) -> Duration {
    Duration::from_secs(if size == Size::THREE { 8 } else { 20 })
}

impl crate::jobs::Job for ShortenJob {
    const KIND: &'static str = "shorten";
    type Request = Request;
    type Reply = Standing;

    fn start(&mut self, Request { cube, standing }: Request) {
        self.work = None;
        let deadline = Instant::now() + patience(cube.size());
        let known = solver::check(&cube).ok().and_then(|()| standing.checked(&cube));
        self.work = known.map(|known| (Shortening::new(cube, known), deadline));
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Standing)) -> ControlFlow<()> {
        let Some((shortening, deadline)) = &mut self.work else { return ControlFlow::Break(()) };
        let figures = |it: &Shortening| (it.known().best.len(), it.known().least);
        let before = figures(shortening);
        let flow = shortening.advance();
        if figures(shortening) != before {
            reply(Standing::of(shortening.known()));
        }
        if flow.is_continue() && Instant::now() < *deadline {
            return ControlFlow::Continue(());
        }
        self.work = None;
        ControlFlow::Break(())
    }
}
