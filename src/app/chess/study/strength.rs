//! The opponents that New game offers.

use crate::app::words::t;
use crate::chess::engine::Rating;

/// The points between one opponent and the next.
const STEP: u16 = 100;
const LOWEST: u16 = *Rating::RANGE.start();
const HIGHEST: u16 = *Rating::RANGE.end();
/// Below this rating the coach is on, until the user decides otherwise.
const FIRST_UNCOACHED: u16 = 1000;

/// A rating in whole hundreds, or full strength, which comes one step after the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(u16);

impl Strength {
    pub const FULL: Self = Self(HIGHEST + STEP);
    /// For someone of whom nothing is known. It errs on the easy side.
    pub const FIRST_GUESS: Self = Self(800);

    /// The weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (LOWEST..=Self::FULL.0).step_by(STEP.into()).map(Self)
    }

    /// The nearest one. Without a rating, full strength.
    pub fn of(rating: Option<u16>) -> Self {
        let rounded = |points: u16| (points.clamp(LOWEST, HIGHEST) + STEP / 2) / STEP * STEP;
        rating.map_or(Self::FULL, |points| Self(rounded(points)))
    }

    /// A rating, or `full`.
    pub fn from_link(text: &str) -> Option<Self> {
        if text == "full" {
            return Some(Self::FULL);
        }
        Some(Self::of(Some(Rating::new(text.parse().ok()?)?.points())))
    }

    pub fn rating(self) -> Option<u16> {
        (self != Self::FULL).then_some(self.0)
    }

    /// So many opponents further up, or down, as far as there are any.
    pub fn stepped(self, steps: i16) -> Self {
        Self(self.0.saturating_add_signed(steps * STEP as i16).clamp(LOWEST, Self::FULL.0))
    }

    pub fn is_coached_at_first(self) -> bool {
        self.0 < FIRST_UNCOACHED
    }

    /// A plain word for its band, and how it plays.
    pub fn band(self) -> (&'static str, &'static str) {
        match self.0 {
            ..600 => (t!("opponent-newcomer"), t!("opponent-newcomer-about")),
            600..1000 => (t!("opponent-beginner"), t!("opponent-beginner-about")),
            1000..1300 => (t!("opponent-casual"), t!("opponent-casual-about")),
            1300..1600 => (t!("opponent-improver"), t!("opponent-improver-about")),
            1600..1900 => (t!("opponent-club"), t!("opponent-club-about")),
            1900..=HIGHEST => (t!("opponent-expert"), t!("opponent-expert-about")),
            _ => (t!("opponent-full"), t!("opponent-full-about")),
        }
    }

    /// `800, Beginner`.
    pub fn label(self) -> String {
        let band = self.band().0;
        match self.rating() {
            Some(rating) => t!("opponent-label", rating = rating.to_string(), band),
            None => band.into(),
        }
    }
}
