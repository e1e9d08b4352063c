//! What the shares of a search have proved together, and how long the rest may take.

use std::ops::Range;

use super::search::{Reached, Wanted};
use super::size::BRANCHING;

/// No 3×3 needs more face turns.
const MOST_NEEDED: u8 = 20;
/// How many unrelated solutions of 18 moves a random cube has on average. It follows from the
/// published share of cubes that need more.
const SOLUTIONS_OF_18: f64 = 3.0;
/// A speed that was measured for less time is not to be trusted.
const LEAST_MILLISECONDS: u64 = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    wanted: Wanted,
    shortest: u8,
    /// No solution was shorter than this before the search began.
    first_length: u8,
    /// `None` until a share has reported.
    shares: Vec<Option<Reached>>,
    /// When the last share first reported, and the work that was done by then.
    started: Option<(u64, f64)>,
    now: u64,
}

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeLeft {
    /// The mean, since a shorter solution may turn up at any moment and end the search.
    pub likely: f64,
    pub most: f64,
}

/// In searches of all solutions of 18 moves, the work of getting this far.
fn work(Reached { length, fraction }: Reached) -> f64 {
    BRANCHING.powi(i32::from(length) - 18) * (fraction + 1.0 / (BRANCHING - 1.0))
}

impl Tally {
    /// No solution is under `least`, and one of `shortest` may be known.
    pub fn new(least: u8, shortest: Option<u8>, wanted: Wanted, parts: usize) -> Self {
        let shortest = shortest.unwrap_or(u8::MAX).min(MOST_NEEDED + 1);
        let shares = vec![None; parts];
        Self { wanted, shortest, first_length: least.min(shortest), shares, started: None, now: 0 }
    }

    /// What is still to be searched.
    pub fn lengths(&self) -> Range<u8> {
        self.least()..self.shortest + u8::from(self.wanted != Wanted::One)
    }

    /// `now` is in milliseconds, from any fixed moment.
    pub fn hear(&mut self, part: usize, reached: Reached, now: u64) {
        self.shares[part] = Some(reached);
        self.now = now;
        self.started = self.started.or(self.slowest().map(|slowest| (now, work(slowest))));
    }

    pub fn note_solution(&mut self, length: usize) {
        self.shortest = length.min(self.shortest.into()) as u8;
    }

    /// The length of the shortest solution that is known.
    pub fn shortest(&self) -> u8 {
        self.shortest
    }

    fn slowest(&self) -> Option<Reached> {
        let slower = |a: Reached, b: Reached| if work(a) < work(b) { a } else { b };
        self.shares.iter().copied().reduce(|a, b| Some(slower(a?, b?)))?
    }

    /// No solution is shorter than this.
    pub fn least(&self) -> u8 {
        self.slowest().map_or(self.first_length, |slowest| slowest.length.min(self.shortest))
    }

    pub fn is_over(&self) -> bool {
        self.slowest().map_or(self.first_length, |slowest| slowest.length) >= self.lengths().end
    }

    /// How much of the length in hand is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.slowest().map_or(0.0, |slowest| slowest.fraction)
    }

    pub fn time_left(&self) -> Option<TimeLeft> {
        let ((start, work_at_start), slowest) = (self.started?, self.slowest()?);
        let (done, milliseconds) = (work(slowest), self.now.saturating_sub(start));
        if milliseconds < LEAST_MILLISECONDS || done <= work_at_start {
            return None;
        }
        let seconds_a_work = milliseconds as f64 / 1000.0 / (done - work_at_start);
        let until = |length| (work(Reached { length, fraction: 0.0 }) - done).max(0.0);
        let most = until(self.lengths().end);
        let likely = match self.wanted {
            Wanted::One => (1.0 - (-SOLUTIONS_OF_18 * most).exp()) / SOLUTIONS_OF_18,
            // A length is begun only if no shorter one had a solution, and then it is finished.
            _ => (slowest.length..self.lengths().end)
                .map(|it| (-SOLUTIONS_OF_18 * until(it)).exp() * (until(it + 1) - until(it)))
                .sum(),
        };
        Some(TimeLeft { likely: likely * seconds_a_work, most: most * seconds_a_work })
    }
}
