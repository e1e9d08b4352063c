//! The sizes in which the table comes.

use serde::{Deserialize, Serialize};

/// How many times as many sequences there are for each further move.
pub const BRANCHING: f64 = 13.348;

/// The table's size. A larger one makes a search faster, and never changes its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TableSize {
    /// Made in a moment, so it is used without asking and never kept.
    Instant,
    Small,
    Medium,
    Large,
    Double,
    Huge,
}

impl TableSize {
    pub const ALL: [Self; 6] =
        [Self::Instant, Self::Small, Self::Medium, Self::Large, Self::Double, Self::Huge];
    /// Those that a browser is offered.
    pub const FOR_BROWSERS: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// The smallest table finds every solution under this length in a fraction of a second.
    pub const INSTANT_UNDER: u8 = 15;

    pub const fn megabytes(self) -> u32 {
        [4, 30, 120, 240, 500, 1000][self as usize]
    }

    /// The largest of at most so many megabytes.
    pub fn within(megabytes: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|size| u64::from(size.megabytes()) <= megabytes)
    }

    pub fn smaller(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }

    /// It holds every pattern within so many moves.
    pub const fn depth(self) -> u8 {
        [8, 9, 9, 10, 10, 10][self as usize]
    }

    /// The bits that the farthest patterns set, and those one move nearer.
    pub(super) const fn bits(self) -> [u32; 2] {
        [[2, 4], [2, 5], [4, 7], [1, 4], [2, 5], [4, 7]][self as usize]
    }

    pub(super) const fn words(self) -> usize {
        self.megabytes() as usize * 1_000_000 / size_of::<u64>()
    }

    /// About how many look-ups it takes to find every solution of `length`.
    pub fn lookups(self, length: u8) -> f64 {
        let for_fifteen = [75e6, 10e6, 3.5e6, 1.55e6, 0.55e6, 0.3e6][self as usize];
        for_fifteen * BRANCHING.powi(i32::from(length) - 15)
    }

    /// About how many patterns are written to make it.
    pub const fn insertions(self) -> f64 {
        [1e7, 1.3e8, 1.3e8, 1.6e9, 1.6e9, 1.6e9][self as usize]
    }
}
