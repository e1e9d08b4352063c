//! A chess clock. It counts no ticks: it subtracts timestamps, so a hidden tab cannot slow it.

use serde::{Deserialize, Serialize};

use crate::chess::Color;

/// Milliseconds since 1970.
pub type Timestamp = u64;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: f32,
    /// Seconds added after each move.
    pub increment: u16,
}

impl TimeControl {
    pub fn initial_ms(self) -> u32 {
        ((self.minutes * 60.0).round() as u32).saturating_mul(1000)
    }

    /// From here on a side is short of time: an eighth of the start, between 10 and 60 seconds.
    pub fn low_time_ms(self) -> u32 {
        (self.initial_ms() / 8).clamp(10_000, 60_000)
    }

    pub fn increment_ms(self) -> u32 {
        u32::from(self.increment) * 1000
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// White's and Black's milliseconds, not counting the time since `since`.
    left: [u32; 2],
    black_to_move: bool,
    /// When the clock was last set going, if it runs.
    since: Option<Timestamp>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.initial_ms(); 2], black_to_move: false, since: None }
    }

    /// Whose time is running.
    pub fn running(&self) -> Option<Color> {
        self.since.map(|_| if self.black_to_move { Color::Black } else { Color::White })
    }

    /// What a side had when the clock was last pressed or stopped.
    pub fn banked(&self, color: Color) -> u32 {
        self.left[color.index()]
    }

    pub fn left(&self, color: Color, now: Timestamp) -> u32 {
        let since = self.since.filter(|_| self.running() == Some(color));
        let spent = since.map_or(0, |since| now.saturating_sub(since));
        u64::from(self.banked(color)).saturating_sub(spent) as u32
    }

    pub fn flagged(&self, now: Timestamp) -> Option<Color> {
        self.running().filter(|&color| self.left(color, now) == 0)
    }

    pub fn stop(&mut self, now: Timestamp) {
        self.left = Color::ALL.map(|color| self.left(color, now));
        self.since = None;
    }

    /// Stopped as it was when it was last pressed.
    pub fn paused(self) -> Self {
        Self { since: None, ..self }
    }

    pub fn start(&mut self, color: Color, now: Timestamp) {
        self.stop(now);
        self.black_to_move = color == Color::Black;
        self.since = Some(now);
    }

    /// Ends `color`'s move: adds the increment and starts the other side's time.
    pub fn press(&mut self, color: Color, now: Timestamp) {
        self.start(!color, now);
        self.set(color, self.banked(color).saturating_add(self.control.increment_ms()));
    }

    pub fn set(&mut self, color: Color, ms: u32) {
        self.left[color.index()] = ms;
    }

    /// Gives back the time spent on the move in hand.
    pub fn restart_move(&mut self, now: Timestamp) {
        self.since = self.since.map(|_| now);
    }

    /// Discounts the time between `then` and `now`, as if the clock had stood still.
    pub fn skip(&mut self, then: Timestamp, now: Timestamp) {
        self.since = self.since.map(|since| since.saturating_add(now.saturating_sub(then)));
    }
}

/// `1:30:00`, `5:00`, and with tenths under ten seconds, `0:09.4`.
pub fn reading(ms: u32) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    match ms {
        0..10_000 => format!("0:{seconds:02}.{}", ms / 100 % 10),
        10_000..3_600_000 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readings_gain_hours_and_tenths_when_they_matter() {
        let readings = [0, 9_499, 10_000, 300_000, 5_400_000].map(reading);
        assert_eq!(readings, ["0:00.0", "0:09.4", "0:10", "5:00", "1:30:00"]);
    }

    #[test]
    fn a_system_clock_set_back_gives_nobody_extra_time() {
        let mut clock = Clock::new(TimeControl { minutes: 1.0, increment: 0 });
        clock.start(Color::White, 50_000);
        assert_eq!(clock.left(Color::White, 10_000), 60_000);
    }
}
