//! A sequential test of other margins for the search, which stops as soon as it can tell.

use cubemate::chess::engine::tuning::{self, Margins, Network};

use crate::Outcome;
use crate::duel::{self, Standing};
use crate::game::{Effort, Player};

/// The test tells this score, which is 14 Elo points better, from an even one.
const GAIN: f64 = 0.52;
/// The logarithm of odds of 19 to 1, so that either verdict is wrong one time in twenty.
const CERTAINTY: f64 = 2.944;
/// Fewer pairs of games than this say too little about their variance.
const LEAST_PAIRS: usize = 50;

/// The present margins, after changes such as `aspiration=12`.
pub fn margins(changes: &[&str]) -> Outcome<Margins> {
    let mut margins = Margins::TUNED;
    for change in changes {
        let (name, value) = change.split_once('=').ok_or(format!("{change} is not NAME=VALUE"))?;
        *margins.named(name).ok_or(format!("there is no margin called {name}"))? = value.parse()?;
    }
    Ok(margins)
}

/// The verdict, with the score that it rests on.
pub fn run(margins: Margins, most_games: u32, nodes: u64) -> String {
    let mut players = [margins, Margins::TUNED].map(|margins| {
        let mut player = Player::new(Network::tuned(), None, Effort::Nodes(nodes));
        player.engine = tuning::with_margins(player.engine, margins);
        player
    });
    let mut standing = Standing::default();
    for number in 0..most_games.div_ceil(2) {
        standing.0.push(duel::play_pair(&mut players, number));
        let evidence = log_likelihood_ratio(&standing);
        if standing.0.len() >= LEAST_PAIRS && evidence.abs() >= CERTAINTY {
            return format!("{}: {standing}", if evidence > 0.0 { "better" } else { "no better" });
        }
        if standing.0.len().is_multiple_of(LEAST_PAIRS) {
            eprintln!("{standing}, log-likelihood ratio {evidence:.2}");
        }
    }
    format!("undecided: {standing}")
}

/// Taking the mean score to be normally distributed.
fn log_likelihood_ratio(standing: &Standing) -> f64 {
    (GAIN - 0.5) * (2.0 * standing.mean() - 0.5 - GAIN) / (2.0 * standing.variance_of_mean())
}
