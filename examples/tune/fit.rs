//! Fits the network to labelled positions by gradient descent.

use std::num::NonZero;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::lessons::{Lesson, Lessons};
use crate::model::{self, Model};
use crate::weights::Weights;
use crate::{Generator, Outcome};

/// The lessons that one thread takes for one step.
const SHARE: usize = 8192;
const THREADS: usize = 2;
const TOP_RATE: f32 = 0.008;
const WARM_UP_STEPS: f32 = 100.0;
/// How hard the weights are pulled towards zero, which also makes them compress better.
const DECAY: f32 = 0.05;
/// For this part of a fit, the zones of the king learn as one.
const SHARED_PART: f32 = 0.4;

/// AdamW's running averages of each weight's slope, and of its square.
struct Moments {
    means: Weights<f32>,
    squares: Weights<f32>,
}

/// Descends at a rate that falls to nothing.
pub fn run(
    Lessons { training, held_out }: Lessons,
    epochs: NonZero<usize>,
) -> Outcome<Weights<i16>> {
    let mut shares: Vec<&[Lesson]> = training.chunks_exact(SHARE).collect();
    if shares.len() < THREADS || held_out.is_empty() {
        return Err("there are too few positions to learn from".into());
    }
    let mut random = Generator::seed_from_u64(0);
    let mut model = Model { exact: model::untrained(&mut random), rounded: Weights::zero() };
    model.exact.round(&mut model.rounded);
    let mut moments = Moments { means: Weights::zero(), squares: Weights::zero() };
    let mut gradients = [(); THREADS].map(|()| Weights::zero());
    let (steps, mut step) = ((epochs.get() * (shares.len() / THREADS)) as f32, 0.0);
    for epoch in 1..=epochs.get() {
        shares.shuffle(&mut random);
        for batch in shares.chunks_exact(THREADS) {
            std::thread::scope(|scope| {
                for (share, gradient) in batch.iter().zip(&mut gradients) {
                    scope.spawn(|| {
                        model.find_gradient(share, gradient);
                        if step < steps * SHARED_PART {
                            model::share_between_zones(gradient);
                        }
                    });
                }
            });
            step += 1.0;
            let rate = TOP_RATE * (step / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps);
            moments.descend(&mut model.exact, &gradients, rate);
            model.exact.round(&mut model.rounded);
        }
        let seen = model::mean_squared_error(
            &model.rounded,
            &training[..held_out.len().min(training.len())],
        );
        let unseen = model::mean_squared_error(&model.rounded, &held_out);
        eprintln!(
            "epoch {epoch} of {} positions: error {seen:.6}, held out {unseen:.6}",
            training.len()
        );
    }
    Ok(model.rounded)
}

impl Moments {
    fn descend(
        &mut self,
        weights: &mut Weights<f32>,
        gradients: &[Weights<f32>; THREADS],
        rate: f32,
    ) {
        let (slopes, means, squares) =
            (gradients.each_ref().map(Weights::all), self.means.all_mut(), self.squares.all_mut());
        for (at, weight) in weights.all_mut().iter_mut().enumerate() {
            // The tiny part keeps the averages from becoming subnormal, which is slow.
            let slope = slopes.iter().fold(1e-12, |sum, slopes| sum + slopes[at]);
            means[at] += 0.1 * (slope - means[at]);
            squares[at] += 0.005 * (slope * slope - squares[at]);
            *weight -= rate * (means[at] / (squares[at].sqrt() + 1e-4) + DECAY * *weight);
        }
    }
}
