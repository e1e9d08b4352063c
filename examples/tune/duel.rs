//! Matches between two players.

use std::fmt;

use cubemate::chess::engine::Engine;
use rand::SeedableRng;

use crate::game::{self, Player};
use crate::{Generator, openings};

/// The first player's share of the points from each opening, played with both colours.
pub struct Standing(Vec<f64>);

pub fn run(players: [Player; 2], games: u32) -> Standing {
    let ([mut first, mut second], mut judge) = (players, Engine::new(1));
    let pair = |number: u32| {
        // Seeds from the top, which practice games do not use.
        let mut random = Generator::seed_from_u64(u64::MAX - u64::from(number));
        let start = openings::for_a_match(&mut judge, &mut random);
        let as_white = game::play(start, &mut [&mut first, &mut second], &mut random).result;
        let as_black = 1.0 - game::play(start, &mut [&mut second, &mut first], &mut random).result;
        f64::from(as_white + as_black) / 2.0
    };
    Standing((0..games.div_ceil(2).max(2)).map(pair).collect())
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / pairs;
        let variance =
            self.0.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (pairs - 1.0);
        let margin = 1.96 * (variance / pairs).sqrt();
        write!(f, "{:.1}% ± {:.1} in {} games", 100.0 * mean, 100.0 * margin, 2 * self.0.len())
    }
}
