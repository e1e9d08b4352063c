//! The time that has been spent in a session, without that in which the user was away.

use serde::{Deserialize, Serialize};

pub const TICK_MS: u32 = 5000;
/// Whoever has done nothing for so long has left, and the clock waits for them.
const LONGEST_THOUGHT_MS: u64 = 120_000;
/// Ticks come further apart only if the device has slept, or its clock was changed.
const LONGEST_TICK_MS: u64 = 3 * TICK_MS as u64;
const MINUTE_MS: u64 = 60_000;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Clock {
    spent_ms: u64,
    #[serde(skip)]
    running: Option<Running>,
}

#[derive(Clone, Copy, Debug)]
struct Running {
    counted_until: u64,
    last_act: u64,
}

impl Clock {
    /// The user has done something, or has come back.
    pub fn touch(&mut self, now: u64) {
        self.tick(now);
        self.running = Some(Running { counted_until: now, last_act: now });
    }

    pub fn tick(&mut self, now: u64) {
        let Some(running) = &mut self.running else { return };
        let passed = now.saturating_sub(running.counted_until);
        if passed <= LONGEST_TICK_MS {
            self.spent_ms = self.spent_ms.saturating_add(passed);
        }
        running.counted_until = now;
        if now.abs_diff(running.last_act) >= LONGEST_THOUGHT_MS {
            self.stop();
        }
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// To the nearest minute, and at least one.
    pub fn minutes_spent(&self) -> u32 {
        (self.spent_ms.saturating_add(MINUTE_MS / 2) / MINUTE_MS).max(1) as u32
    }

    /// Rounded up, so that it is nought only when the time is over.
    pub fn minutes_left(&self, minutes: u32) -> u32 {
        (u64::from(minutes) * MINUTE_MS).saturating_sub(self.spent_ms).div_ceil(MINUTE_MS) as u32
    }

    pub fn percent_of(&self, minutes: u32) -> u32 {
        (self.spent_ms / (u64::from(minutes.max(1)) * MINUTE_MS / 100)).min(100) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_slept_or_a_clock_that_was_set_back_adds_no_time() {
        let mut clock = Clock::default();
        clock.touch(1_000_000);
        clock.tick(1_005_000);
        clock.touch(9_000_000);
        clock.touch(3000);
        clock.tick(5000);
        assert_eq!(clock.spent_ms, 7000);
    }
}
