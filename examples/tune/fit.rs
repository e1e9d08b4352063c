//! Fits the evaluation to recorded games by gradient descent.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::model::{Model, PLAIN};
use crate::samples::{Sample, Samples};
use crate::{Generator, Outcome};

const BATCH: usize = 8192;
const EPOCHS: usize = 16;
const TOP_RATE: f32 = 0.005;

pub fn run(Samples { mut training, held_out }: Samples) -> Outcome<Model> {
    if training.len() < BATCH || held_out.is_empty() {
        return Err("there are too few games to learn from".into());
    }
    let model = descend(&mut training);
    let (seen, unseen) = (
        mean_square(&model, &training[..held_out.len().min(training.len())]),
        mean_square(&model, &held_out),
    );
    eprintln!("{} positions; mean squared error {seen:.6}, held out {unseen:.6}", training.len());
    Ok(model)
}

fn mean_square(model: &Model, samples: &[Sample]) -> f64 {
    let mut unused = Model::zero();
    let squares = samples.iter().map(|sample| f64::from(model.error(sample, &mut unused)).powi(2));
    squares.sum::<f64>() / samples.len() as f64
}

/// AdamW, at a rate that falls to nothing.
fn descend(samples: &mut [Sample]) -> Model {
    let mut random = Generator::seed_from_u64(0);
    let mut model = Model::random(&mut random);
    let (mut means, mut squares) = (Model::zero(), Model::zero());
    let (steps, mut step) = (EPOCHS * samples.len().div_ceil(BATCH), 0);
    for _ in 0..EPOCHS {
        samples.shuffle(&mut random);
        for batch in samples.chunks(BATCH) {
            let mut gradient = gradient(&model.rounded(), batch);
            step += 1;
            let rate =
                TOP_RATE * (step as f32 / 100.0).min(1.0) * (1.0 - step as f32 / steps as f32);
            let moments = means.parts().into_iter().zip(squares.parts());
            for ((part, slopes), (means, squares)) in
                model.parts().into_iter().zip(gradient.parts()).zip(moments)
            {
                for (index, weight) in part.weights.iter_mut().enumerate() {
                    let (slope, mean, square) = (
                        slopes.weights[index] + 1e-12,
                        &mut means.weights[index],
                        &mut squares.weights[index],
                    );
                    *mean += 0.1 * (slope - *mean);
                    *square += 0.005 * (slope * slope - *square);
                    let decay = if index & (part.row_length - 1) < PLAIN {
                        part.decay / 10.0
                    } else {
                        part.decay
                    };
                    *weight -= rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
                }
            }
        }
    }
    model.rounded()
}

fn gradient(model: &Model, batch: &[Sample]) -> Model {
    let mut gradient = Model::zero();
    for group in batch.chunks(16) {
        // Shuffled samples are scattered over memory, so a few are fetched side by side.
        for Sample { features, .. } in group {
            let [ours, theirs] = &features.terms;
            std::hint::black_box((
                features.placements.first().copied(),
                features.placements.last().copied(),
                ours.first().copied(),
                theirs.first().copied(),
                ours.last().copied(),
                theirs.last().copied(),
            ));
        }
        for sample in group {
            model.error(sample, &mut gradient);
        }
    }
    gradient.share_slopes();
    gradient
}
