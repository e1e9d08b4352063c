//! An opponent of a chosen rating, which picks moves as people of that rating do.
//!
//! Each legal move shows some [`Cue`]s: how it looks, and what searches of several depths make of
//! it. Their weighted sum is the move's appeal, and its chance grows as e to that power. The weights
//! and the opening book come from rated games; `docs/chess-opponent.md` has the method.

mod appraisal;
mod book;
mod cue;
mod looks;
mod taste;
#[cfg(test)]
mod tests;
mod weights;

use std::ops::RangeInclusive;

pub use appraisal::Appraisal;
pub use book::BOOK_RATINGS;
pub use cue::{Cue, Cues};
pub use taste::FITTED_RATINGS;

use rand::Rng;

use super::Limits;
use super::exchange::worth;
use crate::chess::{Move, Position, Role};
use crate::random::{self, Generator};

/// A move with a smaller share of the favourite's odds is never played. Such moves would look
/// random, and the fit gives them too much, since people also avoid what its searches cannot see.
const LEAST_ODDS: f32 = 0.01;
/// From the first rating to the second, the opponent learns how to mate a defenceless king.
const LEARNS_TO_MATE: [u16; 2] = [500, 1300];
/// For that it searches so many positions for each point of its rating.
const MATING_NODES_PER_POINT: u64 = 25;

/// A playing strength from 400 to 2200, on the scale that lichess had from 2013 to 2017.
///
/// ```
/// use cubemate::chess::Position;
/// use cubemate::chess::engine::{Engine, Limits, Rating, Search};
///
/// let rating = Rating::new(1200).unwrap();
/// let mut search = Search::new(Position::start(), &[], Limits::default()).at_rating(rating, &[], 42);
/// Engine::new(1).finish(&mut search);
/// assert!(search.best_move().is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    /// The points that a rating can have.
    pub const RANGE: RangeInclusive<u16> = 400..=2200;

    /// The rating of so many points, if they are in [`Self::RANGE`].
    pub fn new(points: u16) -> Option<Self> {
        Self::RANGE.contains(&points).then_some(Self(points))
    }

    /// From 400 to 2200.
    pub fn points(self) -> u16 {
        self.0
    }

    /// How far it has come from one rating to a higher one, from 0 to 1.
    fn progress(self, [from, to]: [u16; 2]) -> f32 {
        f32::from(self.0.clamp(from, to) - from) / f32::from(to - from)
    }
}

/// One choice of a move that is under way.
pub(super) struct Deliberation {
    rating: Rating,
    pub appraisal: Appraisal,
    random: Generator,
}

impl Deliberation {
    /// `None` if an ordinary search will do, within limits that this has tightened.
    pub fn begin(
        rating: Rating,
        position: &Position,
        played: &[Move],
        limits: &mut Limits,
        seed: u64,
    ) -> Option<Self> {
        let mut random = random::seeded(seed);
        limits.lines = 1;
        let mut known = book::moves(position, rating);
        known.retain(|(m, _)| limits.moves.contains(m));
        let nodes = if let Some(m) = draw(&known, &mut random) {
            limits.moves = vec![m];
            appraisal::NODES_PER_MOVE
        } else if is_mopping_up(position) && fraction(&mut random) < rating.progress(LEARNS_TO_MATE)
        {
            // No move loses anything here, so only a plan makes progress.
            MATING_NODES_PER_POINT * u64::from(rating.0)
        } else {
            let appraisal = Appraisal::new(*position, played, seed);
            return Some(Self { rating, appraisal, random });
        };
        limits.nodes = Some(limits.nodes.map_or(nodes, |asked| asked.min(nodes)));
        None
    }

    /// One of the moves that have been appraised.
    pub fn choose(&mut self) -> Option<Move> {
        let appeal = |(m, cues): (Move, Cues)| (m, taste::appeal(&cues, self.rating));
        let mut odds = Vec::from_iter(self.appraisal.cues().map(appeal));
        let greatest = odds.iter().map(|&(_, appeal)| appeal).fold(f32::MIN, f32::max);
        for (_, appeal) in &mut odds {
            *appeal = (*appeal - greatest).exp();
        }
        odds.retain(|&(_, share)| share >= LEAST_ODDS);
        draw(&odds, &mut self.random)
    }
}

/// Whether the mover has at least a rook's worth of pieces, and the other side has none.
fn is_mopping_up(position: &Position) -> bool {
    let force = |color| -> i32 {
        let of_role = |role| worth(role) * position.pieces(color, role).len() as i32;
        Role::PROMOTIONS.into_iter().map(of_role).sum()
    };
    force(!position.turn()) == 0 && force(position.turn()) >= worth(Role::Rook)
}

/// From 0 up to 1.
fn fraction(random: &mut Generator) -> f32 {
    (random.next_u64() >> 40) as f32 / (1 << 24) as f32
}

/// Each move comes up in proportion to its odds.
fn draw(odds: &[(Move, f32)], random: &mut Generator) -> Option<Move> {
    let mut left = fraction(random) * odds.iter().map(|&(_, share)| share).sum::<f32>();
    let mut chosen = None;
    for &(m, share) in odds.iter().filter(|&&(_, share)| share > 0.0) {
        chosen = Some(m);
        left -= share;
        if left < 0.0 {
            break;
        }
    }
    chosen
}
