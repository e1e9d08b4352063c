//! Stepping through the moves of a cube sequence or a chess game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    First,
    Previous,
    Next,
    Last,
}

impl Jump {
    pub fn from_key(key: &str) -> Option<Self> {
        Some(match key {
            "Home" => Self::First,
            "ArrowLeft" => Self::Previous,
            "ArrowRight" => Self::Next,
            "End" => Self::Last,
            _ => return None,
        })
    }

    /// Where this leads from `step`, on a timeline that runs from 0 to `len`.
    pub fn target(self, step: usize, len: usize) -> usize {
        match self {
            Self::First => 0,
            Self::Previous => step.saturating_sub(1),
            Self::Next => len.min(step + 1),
            Self::Last => len,
        }
    }
}

/// The speed of playback and of turns, as a percentage of normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tempo(u32);

impl Default for Tempo {
    fn default() -> Self {
        Self(100)
    }
}

impl Tempo {
    pub const CHOICES: [(Self, &str); 6] = [
        (Self(25), "¼×"),
        (Self(50), "½×"),
        (Self(100), "1×"),
        (Self(200), "2×"),
        (Self(400), "4×"),
        (Self(1000), "10×"),
    ];

    /// How long something takes that lasts `milliseconds` at normal tempo.
    pub fn scale(self, milliseconds: u32) -> u32 {
        milliseconds * 100 / self.0.max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jumps_stay_on_the_timeline() {
        assert_eq!(Jump::Previous.target(0, 3), 0);
        assert_eq!(Jump::Next.target(3, 3), 3);
        assert_eq!(Jump::Next.target(1, 3), 2);
    }
}
