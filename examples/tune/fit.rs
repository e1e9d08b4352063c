//! Logistic regression from the evaluation's terms to how games went ("Texel tuning").

use std::fmt::Write;

use cubemate::chess::engine::tuning::{self, COUNT, Features, TERMS, Weights};
use cubemate::chess::{Color, Position};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::Outcome;

/// The lead that gives odds of e to 1. It fixes the unit, at about 100 to a pawn.
const CENTIPAWNS_PER_LOGIT: f32 = 190.0;
/// A target is this much the game's result, and otherwise the search's value, which is less noisy.
const RESULT_SHARE: f32 = 0.3;
/// Pulls weights that few positions speak for back to where they started.
const SHRINKAGE: f32 = 2e-6;
/// Pulls together the weights of neighbouring squares, and of neighbouring counts of moves.
const SMOOTHING: f32 = 1e-5;
const EPOCHS: usize = 30;
const BATCH: usize = 4096;

struct Sample {
    features: Features,
    target: f32,
}

fn expected_score(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

impl Sample {
    fn parse(line: &str) -> Outcome<Option<Self>> {
        let [fen, value, result] = line.split(';').collect::<Vec<_>>()[..] else {
            return Err("expected FEN;value;result".into());
        };
        let (value, result): (f32, f32) = (value.parse()?, result.parse()?);
        let leader = if value >= 0.0 { Color::White } else { Color::Black };
        let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * expected_score(value);
        Ok(tuning::features(&Position::from_fen(fen)?, leader)
            .map(|features| Self { features, target }))
    }

    fn error(&self, weights: &[[f32; 2]]) -> f32 {
        let Features { counts, blend } = &self.features;
        let term = |&(index, times): &(u16, i16)| {
            let [middlegame, endgame] = weights[usize::from(index)];
            f32::from(times) * (middlegame * blend[0] + endgame * blend[1])
        };
        expected_score(counts.iter().map(term).sum()) - self.target
    }
}

/// Returns the text of `weights.txt`.
pub fn run(files: &[&str]) -> Outcome<String> {
    let mut samples = Vec::new();
    for path in files {
        for (number, line) in (1..).zip(crate::read(path)?.lines()) {
            samples
                .extend(Sample::parse(line).map_err(|error| format!("{path}:{number}: {error}"))?);
        }
    }
    // Whole games are held out, since the positions of one game are much alike.
    let held_out = samples.split_off(samples.len() - samples.len() / 10);
    let weights = descend(&mut samples);
    let error = |samples: &[Sample]| {
        samples.iter().map(|sample| f64::from(sample.error(&weights)).powi(2)).sum::<f64>()
            / samples.len() as f64
    };
    eprintln!(
        "{} positions; mean squared error {:.5}, held out {:.5}",
        samples.len(),
        error(&samples),
        error(&held_out)
    );

    let (mut text, mut rest) = (String::new(), weights.as_slice());
    for &(name, length) in TERMS {
        writeln!(text, "{name}")?;
        for row in rest.split_off(..length).unwrap_or_default().chunks(8) {
            for [middlegame, endgame] in row {
                write!(
                    text,
                    "{:>10}",
                    format!("{},{}", middlegame.round() as i32, endgame.round() as i32)
                )?;
            }
            text.push('\n');
        }
    }
    Ok(text)
}

/// Minimises the cross-entropy with Adam, at a rate that falls to nothing.
fn descend(samples: &mut [Sample]) -> Vec<[f32; 2]> {
    let start = tuning::values(&Weights::material_only());
    let (mut weights, neighbours) = (start.clone(), neighbours());
    let mut moments = vec![[(0.0f32, 0.0f32); 2]; COUNT];
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(0);
    for epoch in 0..EPOCHS {
        let rate = 2.0 * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        samples.shuffle(&mut random);
        for batch in samples.chunks(BATCH) {
            let mut gradient = gradient(batch, &weights);
            for &(a, b) in &neighbours {
                for phase in 0..2 {
                    let pull = SMOOTHING * (weights[a][phase] - weights[b][phase]);
                    gradient[a][phase] += pull;
                    gradient[b][phase] -= pull;
                }
            }
            for (index, phase) in (0..COUNT).flat_map(|index| [(index, 0), (index, 1)]) {
                let weight = &mut weights[index][phase];
                let is_material = start[index][phase] != 0.0;
                let slope =
                    gradient[index][phase] + if is_material { 0.0 } else { SHRINKAGE * *weight };
                let (mean, square) = &mut moments[index][phase];
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= rate * *mean / (square.sqrt() + 1e-9);
            }
        }
    }
    weights
}

fn gradient(batch: &[Sample], weights: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let mut gradient = vec![[0.0; 2]; COUNT];
    for sample in batch {
        let error = sample.error(weights) / BATCH as f32;
        let [middlegame, endgame] = sample.features.blend.map(|share| share * error);
        for &(index, times) in &sample.features.counts {
            let slope = &mut gradient[usize::from(index)];
            slope[0] += f32::from(times) * middlegame;
            slope[1] += f32::from(times) * endgame;
        }
    }
    gradient
}

/// The pairs of weights that should be alike.
fn neighbours() -> Vec<(usize, usize)> {
    let (mut pairs, mut start) = (Vec::new(), 0);
    for &(name, length) in TERMS {
        for index in 0..length {
            let (role, rank, file) = (index / 32, index / 4 % 8, index % 4);
            let mut pair_with = |step| pairs.push((start + index, start + index + step));
            match name {
                "PLACEMENT" => {
                    if file < 3 {
                        pair_with(1);
                    }
                    if rank < 7 && (role > 0 || (1..6).contains(&rank)) {
                        pair_with(4);
                    }
                }
                _ if name.ends_with("MOBILITY") && index + 1 < length => pair_with(1),
                _ => {}
            }
        }
        start += length;
    }
    pairs
}
