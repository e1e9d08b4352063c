//! How large a game may grow.

use std::fmt;

use crate::text::grouped;

/// A bound on size. Below all of them, time and memory grow in proportion to the text.
///
/// ```
/// use cubemate::chess::game::Limit;
///
/// assert_eq!(Limit::Plies.maximum(), 20_000);
/// assert_eq!(Limit::Plies.to_string(), "the game is over the limit of 20,000 plies");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes of a file of games.
    FileBytes,
    /// The bytes of one game's text.
    GameBytes,
    /// The length of any one line of play.
    Plies,
    /// The moves in a game and all its variations.
    Nodes,
    /// Variations inside variations.
    Depth,
    /// The tags of one game.
    Tags,
}

impl Limit {
    /// The most that is allowed.
    pub const fn maximum(self) -> usize {
        match self {
            Self::FileBytes => 100_000_000,
            Self::GameBytes => 5_000_000,
            Self::Plies => 20_000,
            Self::Nodes => 200_000,
            Self::Depth | Self::Tags => 1_000,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (subject, scale, unit) = match self {
            Self::FileBytes => ("file", 1_000_000, "MB"),
            Self::GameBytes => ("game", 1_000_000, "MB"),
            Self::Plies => ("game", 1, "plies"),
            Self::Nodes => ("game", 1, "nodes (moves in all its variations)"),
            Self::Depth => ("game", 1, "nested variations"),
            Self::Tags => ("game", 1, "tags"),
        };
        let maximum = grouped((self.maximum() / scale) as u64);
        write!(f, "the {subject} is over the limit of {maximum} {unit}")
    }
}
