//! Matches between two players.

use std::fmt;

use cubemate::chess::engine::Engine;
use rand::SeedableRng;

use crate::game::{self, Player};
use crate::{Generator, openings};

/// The first player's share of the points from each opening, played with both colours.
#[derive(Default)]
pub struct Standing(pub Vec<f64>);

pub fn run(mut players: [Player; 2], games: u32) -> Standing {
    Standing((0..games.div_ceil(2).max(2)).map(|number| play_pair(&mut players, number)).collect())
}

/// The first player's share of the points from the opening with this number.
pub fn play_pair([first, second]: &mut [Player; 2], number: u32) -> f64 {
    // Seeds from the top, which practice games do not use.
    let mut random = Generator::seed_from_u64(u64::MAX - u64::from(number));
    let start = openings::for_a_match(&mut Engine::new(1), &mut random);
    let as_white = game::play(start, &mut [first, second], &mut random).result;
    let as_black = 1.0 - game::play(start, &mut [second, first], &mut random).result;
    f64::from(as_white + as_black) / 2.0
}

impl Standing {
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn variance_of_mean(&self) -> f64 {
        let (mean, pairs) = (self.mean(), self.0.len() as f64);
        self.0.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (pairs - 1.0) / pairs
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, margin) = (100.0 * self.mean(), 196.0 * self.variance_of_mean().sqrt());
        write!(f, "{score:.1}% ± {margin:.1} in {} games", 2 * self.0.len())
    }
}
