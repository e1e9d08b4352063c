//! A conditional logit, fitted by Newton's method.
//!
//! At the optimum, each feature has the same mean over the model's choices as over the real ones.
//! Since losses and blunders are features, the model then errs as much as the people did.

/// Pulls every weight towards zero, which settles those that the choices leave open.
const SHRINKAGE: f64 = 0.3;
/// Pulls a feature's two weights together, so that a rare one does not vary with the rating by luck.
const COHESION: f64 = 3.0;
const MOST_STEPS: usize = 30;
/// A step that gains less log-likelihood than this, over all the choices, is the last.
const SETTLED: f64 = 0.01;

pub struct Choice {
    /// The features of each option: their numbers and their amounts.
    pub options: Vec<Vec<(usize, f64)>>,
    pub chosen: usize,
    /// How much of a feature's first and second weight applies.
    pub blend: [f64; 2],
}

type Weights = Vec<[f64; 2]>;

impl Choice {
    fn chances(&self, weights: &Weights) -> Vec<f64> {
        let term = |&(feature, amount): &(usize, f64)| {
            amount * (self.blend[0] * weights[feature][0] + self.blend[1] * weights[feature][1])
        };
        let appeals: Vec<f64> = self.options.iter().map(|it| it.iter().map(term).sum()).collect();
        let greatest = appeals.iter().copied().fold(f64::MIN, f64::max);
        let odds = Vec::from_iter(appeals.iter().map(|appeal| (appeal - greatest).exp()));
        let total: f64 = odds.iter().sum();
        odds.into_iter().map(|it| it / total).collect()
    }
}

pub fn fit(choices: &[Choice], features: usize) -> Weights {
    let mut weights = vec![[0.0; 2]; features];
    let mut present = cost(choices, &weights);
    for _ in 0..MOST_STEPS {
        let step = newton_step(choices, &weights);
        // Far from the optimum a whole step can overshoot.
        let better = (0..20).find_map(|halvings| {
            let mut tried = weights.clone();
            for (weight, change) in tried.as_flattened_mut().iter_mut().zip(&step) {
                *weight += change * 0.5f64.powi(halvings);
            }
            Some((cost(choices, &tried), tried)).filter(|&(cost, _)| cost < present)
        });
        let Some((lower, tried)) = better else { break };
        let gain = present - lower;
        (present, weights) = (lower, tried);
        eprintln!("{:.4} nats a move", present / choices.len() as f64);
        if gain < SETTLED {
            break;
        }
    }
    weights
}

fn cost(choices: &[Choice], weights: &Weights) -> f64 {
    let surprise = |choice: &Choice| -choice.chances(weights)[choice.chosen].ln();
    let penalty =
        |&[a, b]: &[f64; 2]| (SHRINKAGE * (a * a + b * b) + COHESION * (a - b).powi(2)) / 2.0;
    choices.iter().map(surprise).sum::<f64>() + weights.iter().map(penalty).sum::<f64>()
}

/// The change to each weight, with a feature's two side by side.
fn newton_step(choices: &[Choice], weights: &Weights) -> Vec<f64> {
    let size = 2 * weights.len();
    let (mut descent, mut curvature) = (vec![0.0; size], vec![vec![0.0; size]; size]);
    for choice in choices {
        let (means, covariances) = moments(choice, weights);
        let mut surplus = Vec::from_iter(means.iter().map(|mean| -mean));
        for &(feature, amount) in &choice.options[choice.chosen] {
            surplus[feature] += amount;
        }
        for row in (0..size).filter(|row| means[row / 2] != 0.0 || surplus[row / 2] != 0.0) {
            let share = choice.blend[row % 2];
            descent[row] += share * surplus[row / 2];
            for (column, cell) in curvature[row].iter_mut().enumerate() {
                *cell += share * choice.blend[column % 2] * covariances[row / 2][column / 2];
            }
        }
    }
    let flat = weights.as_flattened();
    for (row, twin) in (0..size).map(|row| (row, row ^ 1)) {
        descent[row] -= SHRINKAGE * flat[row] + COHESION * (flat[row] - flat[twin]);
        curvature[row][row] += SHRINKAGE + COHESION;
        curvature[row][twin] -= COHESION;
    }
    solve(curvature, descent)
}

/// The means and the covariances of the features, over the model's own choice.
fn moments(choice: &Choice, weights: &Weights) -> (Vec<f64>, Vec<Vec<f64>>) {
    let features = weights.len();
    let (mut means, mut covariances) = (vec![0.0; features], vec![vec![0.0; features]; features]);
    for (option, chance) in choice.options.iter().zip(choice.chances(weights)) {
        for &(first, amount) in option {
            means[first] += chance * amount;
            for &(second, other) in option {
                covariances[first][second] += chance * amount * other;
            }
        }
    }
    for (row, mean) in covariances.iter_mut().zip(&means) {
        for (cell, other) in row.iter_mut().zip(&means) {
            *cell -= mean * other;
        }
    }
    (means, covariances)
}

/// Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut values: Vec<f64>) -> Vec<f64> {
    for pivot in 0..values.len() {
        let pivot_row = matrix[pivot].clone();
        for row in (0..values.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            values[row] -= factor * values[pivot];
            for (cell, above) in matrix[row].iter_mut().zip(&pivot_row) {
                *cell -= factor * above;
            }
        }
    }
    values.iter().enumerate().map(|(row, value)| value / matrix[row][row]).collect()
}
