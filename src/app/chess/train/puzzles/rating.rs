//! A solver's rating on the scale of the puzzles' own: Glicko, with each puzzle as one game.

/// Turns a difference in rating into log odds: 400 points are ten to one.
const LOG_ODDS_PER_POINT: f64 = std::f64::consts::LN_10 / 400.0;
/// Of someone of whom nothing is known. It errs on the easy side.
const NEWCOMER: u16 = 1200;
const FIRST_DEVIATION: f64 = 500.0;
/// A rating in games says something of a solver, though it is on another scale.
const DEVIATION_FROM_GAMES: f64 = 300.0;
/// It falls no further, so that the rating follows someone who improves.
const LEAST_DEVIATION: f64 = 60.0;
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// A settled rating is provisional again after half a year without a puzzle.
const VARIANCE_PER_DAY: f64 = 47.0;
const RANGE: (f64, f64) = (400.0, 3400.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    value: f64,
    deviation: f64,
}

impl Rating {
    pub fn first_guess(in_games: Option<u16>) -> Self {
        let (points, deviation) =
            in_games.map_or((NEWCOMER, FIRST_DEVIATION), |it| (it, DEVIATION_FROM_GAMES));
        Self { value: f64::from(points).clamp(RANGE.0, RANGE.1), deviation }
    }

    /// A puzzle's. An estimate is far less sure than a rating from people's results.
    pub fn of_puzzle(points: u16, is_estimated: bool) -> Self {
        Self { value: points.into(), deviation: if is_estimated { 250.0 } else { 80.0 } }
    }

    pub fn points(self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    pub fn after_rest(self, days: u64) -> Self {
        let variance = self.deviation.powi(2) + VARIANCE_PER_DAY * days as f64;
        Self { deviation: variance.sqrt().min(FIRST_DEVIATION), ..self }
    }

    pub fn after(self, puzzle: Self, is_solved: bool) -> Self {
        let doubt = LOG_ODDS_PER_POINT * puzzle.deviation / std::f64::consts::PI;
        let slope = LOG_ODDS_PER_POINT / (1.0 + 3.0 * doubt.powi(2)).sqrt();
        let expected = 1.0 / (1.0 + (slope * (puzzle.value - self.value)).exp());
        let information = slope.powi(2) * expected * (1.0 - expected);
        let variance = 1.0 / (self.deviation.powi(-2) + information);
        let surprise = f64::from(u8::from(is_solved)) - expected;
        Self {
            value: (self.value + variance * slope * surprise).clamp(RANGE.0, RANGE.1),
            deviation: variance.sqrt().max(LEAST_DEVIATION),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::super::finding::target_for;
    use super::*;
    use crate::random::seeded;

    /// A solver of this strength gets puzzles as the page chooses them, from a set of 600 to 2200
    /// whose ratings are off by up to `error`. Gives the rating after each.
    fn simulate(strength: f64, error: f64, puzzles: usize, seed: u64) -> Vec<Rating> {
        let (mut random, mut rating) = (seeded(seed), Rating::first_guess(None));
        let solve = |_| {
            let stated = target_for(rating.points(), &mut random).clamp(600, 2200);
            let real = f64::from(stated) + error * random.random_range(-1.0..1.0);
            let is_solved = random.random_bool(1.0 / (1.0 + 10f64.powf((real - strength) / 400.0)));
            rating = rating.after(Rating::of_puzzle(stated, error > 0.0), is_solved);
            rating
        };
        (0..puzzles).map(solve).collect()
    }

    #[test]
    fn it_converges_on_the_strength_of_a_simulated_solver() {
        const SOLVERS: u64 = 200;
        for error in [0.0, 450.0] {
            for strength in [800.0, 1500.0, 2100.0] {
                let runs: Vec<_> =
                    (0..SOLVERS).map(|it| simulate(strength, error, 100, it)).collect();
                let mean = |after: usize, of: fn(f64) -> f64| {
                    let misses = runs.iter().map(|run| of(run[after - 1].value - strength));
                    misses.sum::<f64>() / SOLVERS as f64
                };
                let [early, late] = [20, 100].map(|after| mean(after, f64::abs));
                let bias = mean(100, |miss| miss);
                println!("{strength} ±{error}: off by {early:.0}, then {late:.0}; bias {bias:.0}");
                assert!(early < 175.0 && late < 65.0 && bias.abs() < 50.0);
            }
        }
    }

    #[test]
    fn it_is_provisional_at_first_and_after_a_long_rest() {
        let run = simulate(1500.0, 450.0, 100, 1);
        assert!(run[7].is_provisional() && !run[29].is_provisional());
        assert!(
            !run[99].after_rest(150).is_provisional() && run[99].after_rest(200).is_provisional()
        );
    }

    /// One game of the example in Glickman's description of the system, worked from its formulas.
    #[test]
    fn a_win_against_a_sure_rating_follows_glicko() {
        let (own, other) = ((1500.0, 200.0), (1400.0, 30.0));
        let rating = |(value, deviation)| Rating { value, deviation };
        let after = rating(own).after(rating(other), true);
        assert_eq!((after.points(), after.deviation.round()), (1563, 175.0));
    }
}
