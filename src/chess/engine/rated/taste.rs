//! How much each cue counts at a rating.

use super::cue::Faculty;
use super::weights::WEIGHTS;
use super::{Cue, Rating};

/// Each cue has a weight at these two ratings, and a straight line gives it at the others.
pub const FITTED_RATINGS: [u16; 2] = [1100, 1900];
/// There are enough games to fit only between these. Beyond them, the faculties fade or sharpen.
const KNOWN: [u16; 2] = [1000, 2000];
/// What is left of these faculties at the lowest rating.
const LEAST_SIGHT: f32 = 0.3;
const LEAST_CALCULATION: f32 = 0.1;
/// How much more calculation counts at the highest rating.
const MOST_CALCULATION: f32 = 1.4;

/// The logarithm of the odds of a move with these cues.
pub fn appeal(cues: &[(Cue, f32)], rating: Rating) -> f32 {
    cues.iter().map(|&(cue, amount)| amount * weight(cue, rating)).sum()
}

fn weight(cue: Cue, rating: Rating) -> f32 {
    let Some(&(_, [low, high])) = WEIGHTS.iter().find(|(fitted, _)| *fitted == cue) else {
        return 0.0;
    };
    let [from, to] = FITTED_RATINGS.map(f32::from);
    let along = (f32::from(rating.points().clamp(KNOWN[0], KNOWN[1])) - from) / (to - from);
    between(low, high, along) * keenness(cue.faculty(), rating)
}

/// 1 at the ratings that are known.
fn keenness(faculty: Faculty, rating: Rating) -> f32 {
    let learnt = rating.progress([*Rating::RANGE.start(), KNOWN[0]]);
    let mastered = rating.progress([KNOWN[1], *Rating::RANGE.end()]);
    match faculty {
        Faculty::Habit => 1.0,
        Faculty::Sight => between(LEAST_SIGHT, 1.0, learnt),
        Faculty::Calculation => {
            between(LEAST_CALCULATION, 1.0, learnt) * between(1.0, MOST_CALCULATION, mastered)
        }
    }
}

fn between(from: f32, to: f32, along: f32) -> f32 {
    from + (to - from) * along
}
