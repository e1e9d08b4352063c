//! Fits the estimate of difficulty to real ratings by least squares. Rows with an even index from 0
//! are for fitting, and the odd ones only for measuring.

use std::fmt::Write;

use cubemate::chess::engine::Engine;
use cubemate::chess::mining::{estimate, traits};

use crate::Outcome;
use crate::labelled::{BAND_WIDTH, RATINGS};
use crate::row::Row;

const FOLDS: usize = 10;
/// Keeps the equations solvable where a trait never occurs.
const RIDGE: f64 = 0.1;
const SWEEPS: usize = 20_000;

struct Sample {
    amounts: Vec<f64>,
    rating: f64,
}

fn every_other(path: &str, first: usize) -> Outcome<Vec<(Row, f64)>> {
    let rows = Row::read(path)?.into_iter().skip(first).step_by(2);
    let rated: Option<Vec<_>> = rows.map(|(row, rating)| Some((row, rating?))).collect();
    Ok(rated.filter(|rows| rows.len() >= FOLDS).ok_or(format!("{path} needs more ratings"))?)
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// Solves the normal equations by the method of Gauss and Seidel.
fn weights(samples: &[&Sample]) -> Vec<f64> {
    let traits = 0..samples[0].amounts.len();
    let sum = |term: &dyn Fn(&Sample) -> f64| samples.iter().map(|it| term(it)).sum::<f64>();
    let equation = |i: usize| {
        let mut row: Vec<_> =
            traits.clone().map(|j| sum(&|it| it.amounts[i] * it.amounts[j])).collect();
        row[i] += RIDGE;
        (row, sum(&|it| it.amounts[i] * it.rating))
    };
    let equations: Vec<_> = traits.clone().map(equation).collect();
    let mut weights = vec![0.0; traits.len()];
    for _ in 0..SWEEPS {
        for (i, (row, target)) in equations.iter().enumerate() {
            weights[i] += (target - dot(row, &weights)) / row[i];
        }
    }
    weights
}

/// Of pairs of an estimate and a real rating.
fn report(pairs: &[(f64, f64)]) {
    let mean = |term: &dyn Fn(f64, f64) -> f64| {
        pairs.iter().map(|&(ours, real)| term(ours, real)).sum::<f64>() / pairs.len() as f64
    };
    let (our_mean, real_mean) = (mean(&|ours, _| ours), mean(&|_, real| real));
    let spreads =
        mean(&|ours, _| (ours - our_mean).powi(2)) * mean(&|_, real| (real - real_mean).powi(2));
    let correlation = mean(&|ours, real| (ours - our_mean) * (real - real_mean)) / spreads.sqrt();
    let error = mean(&|ours, real| (ours - real).abs());
    println!("{} puzzles: correlation {correlation:.3}, mean error {error:.0}", pairs.len());
    println!("estimate from, puzzles, and the quartiles of their real ratings:");
    for band in RATINGS.step_by(BAND_WIDTH.into()) {
        let range = f64::from(band)..f64::from(band + BAND_WIDTH);
        let mut real: Vec<_> =
            pairs.iter().filter(|it| range.contains(&it.0)).map(|it| it.1).collect();
        real.sort_by(f64::total_cmp);
        let quartiles = [1, 2, 3].into_iter().filter_map(|it| real.get(real.len() * it / 4));
        println!("{band:6}{:6}  {:?}", real.len(), quartiles.collect::<Vec<_>>());
    }
}

pub fn fit(rated: &str, destination: &str) -> Outcome {
    let (mut engine, mut names, mut samples) = (Engine::new(1), Vec::new(), Vec::new());
    for (row, rating) in every_other(rated, 0)? {
        let traits = traits(&row.before, row.mistake, &row.line, &mut engine);
        names = traits.map(|(name, _)| name).to_vec();
        samples.push(Sample { amounts: traits.map(|(_, it)| it.into()).to_vec(), rating });
    }
    let mut pairs = Vec::new();
    for fold in 0..FOLDS {
        let others = samples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let weights = weights(&others.map(|(_, sample)| sample).collect::<Vec<_>>());
        let left_out = samples.iter().skip(fold).step_by(FOLDS);
        pairs.extend(left_out.map(|it| (dot(&it.amounts, &weights), it.rating)));
    }
    print!("Cross-validated on ");
    report(&pairs);

    let mut source = format!(
        "//! Written by `examples/puzzles`, from ratings of the lichess puzzle database (CC0).\n\n\
         /// In points of rating.\n#[rustfmt::skip]\npub const WEIGHTS: [f32; {}] = [\n",
        names.len()
    );
    for (name, weight) in names.iter().zip(weights(&samples.iter().collect::<Vec<_>>())) {
        writeln!(source, "{weight:10.1}, // {name}")?;
    }
    Ok(std::fs::write(destination, source + "];\n")?)
}

pub fn measure(rated: &str) -> Outcome {
    let mut engine = Engine::new(1);
    let pair = |(row, rating): (Row, f64)| {
        (estimate(&row.before, row.mistake, &row.line, &mut engine).into(), rating)
    };
    report(&every_other(rated, 1)?.into_iter().map(pair).collect::<Vec<_>>());
    Ok(())
}
