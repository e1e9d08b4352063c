//! The opponent's strongest level, and its pace.

/// The levels go from 1 to this one, which gives hints.
pub const STRONGEST: u8 = 8;

/// An instant reply would land before the player's own piece has stopped sliding.
const LEAST_THOUGHT_MS: u32 = 400;

/// How long to hold back a move that took `thought` milliseconds. Short of time, it hardly waits.
pub fn pause_before_move(clock: Option<(u32, u32)>, thought: u64) -> u32 {
    let least = clock.map_or(LEAST_THOUGHT_MS, |(left, _)| LEAST_THOUGHT_MS.min(left / 60));
    u64::from(least).saturating_sub(thought) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_shrinks_with_the_thought_and_the_clock() {
        assert_eq!([0, 150, 900].map(|thought| pause_before_move(None, thought)), [400, 250, 0]);
        assert_eq!(pause_before_move(Some((600, 0)), 0), 10);
    }
}
