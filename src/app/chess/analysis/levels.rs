//! How the opponent comes across: the names of its levels, and its pace.

/// The name and the description of each level, from 1 to 8.
const LEVELS: [(&str, &str); 8] = [
    ("Beginner", "misses most of your threats"),
    ("Novice", "often leaves a piece unguarded"),
    ("Casual", "sees most captures, but few tricks"),
    ("Improver", "slips up now and then"),
    ("Club player", "punishes simple mistakes"),
    ("Strong player", "calculates several moves ahead"),
    ("Expert", "rarely misses a tactic"),
    ("Master", "plays as well as it can"),
];

/// The level that gives hints.
pub const STRONGEST: u8 = LEVELS.len() as u8;

pub fn describe(level: u8) -> (&'static str, &'static str) {
    LEVELS[usize::from(level.clamp(1, STRONGEST) - 1)]
}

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
