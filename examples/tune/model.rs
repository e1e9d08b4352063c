//! The engine's network in floating point, with its gradient.

use std::array::from_fn;

use cubemate::chess::engine::tuning::{
    LANES, NEURONS, OUTPUT_LIMIT, PLACEMENTS, SATURATION, TERMS,
};
use rand::RngExt;

use crate::samples::{CENTIPAWNS_PER_LOGIT, Sample, expected_score};

type Row = [f32; NEURONS];

/// The neurons at the start of a row that are plain sums.
pub const PLAIN: usize = 2;
/// The engine's whole numbers in a weight of 1.
const STEPS: f32 = SATURATION as f32;
/// For each piece: everywhere, on each rank, on each file.
const SHARED_ROWS: usize = 1 + 8 + 8;

/// Activities run from 0 to 1 and outputs are logits, so that one learning rate suits every weight.
pub struct Model {
    placements: Vec<Row>,
    /// What the placements of a piece have in common. Learning these too lets one square profit
    /// from what is seen on others.
    shared: Vec<Row>,
    terms: Vec<[f32; LANES]>,
    biases: Row,
    /// For the opening and for the endgame; for the mover and for the other side.
    outputs: [[Row; 2]; 2],
}

/// Some of a model's weights, which learn alike.
pub struct Part<'a> {
    pub weights: &'a mut [f32],
    pub row_length: usize,
    /// How hard the weights are pulled towards zero: more where few positions speak for each.
    pub decay: f32,
}

/// The rows of [`Model::shared`] that are added to a placement's own.
fn shared_rows(placement: usize) -> [usize; 3] {
    let (piece, rank, file) = (placement / 64, placement / 8 % 8, placement % 8);
    [0, 1 + rank, 9 + file].map(|row| SHARED_ROWS * piece + row)
}

/// Pawns never stand on the back ranks, and a side always sees its king on the left.
fn can_occur(placement: usize) -> bool {
    let (piece, rank, file) = (placement / 64, placement / 8 % 8, placement % 8);
    !(piece % 6 == 0 && rank % 7 == 0 || piece == 5 && file > 3)
}

/// Adds a multiple of one row to another, as far as the shorter goes.
#[inline(always)]
fn add(sum: &mut [f32], row: &[f32], times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

fn round_to_byte(weight: f32) -> f32 {
    (weight * STEPS).round_ties_even().clamp(-127.0, 127.0) / STEPS
}

impl Model {
    /// It knows nothing but the textbook worth of the pieces.
    pub fn zero() -> Self {
        let row = [0.0; NEURONS];
        Self {
            placements: vec![row; PLACEMENTS],
            shared: vec![row; 12 * SHARED_ROWS],
            terms: vec![[0.0; LANES]; TERMS],
            biases: row,
            outputs: [[row; 2]; 2],
        }
    }

    pub fn random(random: &mut impl RngExt) -> Self {
        let mut model = Self::zero();
        for neuron in PLAIN..NEURONS {
            for row in &mut model.shared {
                row[neuron] = random.random_range(-0.04..0.04);
            }
            let weight = if neuron % 2 == 0 { 0.1 } else { -0.1 };
            for [ours, theirs] in &mut model.outputs {
                (ours[neuron], theirs[neuron]) = (weight, -weight);
            }
            model.biases[neuron] = 0.3;
        }
        model
    }

    pub fn parts(&mut self) -> [Part<'_>; 5] {
        let part = |weights, row_length, decay| Part { weights, row_length, decay };
        [
            part(self.placements.as_flattened_mut(), NEURONS, 1.0),
            part(self.shared.as_flattened_mut(), NEURONS, 0.2),
            part(self.terms.as_flattened_mut(), LANES, 0.1),
            part(&mut self.biases, NEURONS, 0.0),
            part(self.outputs.as_flattened_mut().as_flattened_mut(), NEURONS, 0.02),
        ]
    }

    /// The model as the engine would hold it. Learning through this lets the other weights make up
    /// for the rounding.
    pub fn rounded(&self) -> Self {
        let placement = |index: usize| {
            let mut sum = self.placements[index];
            shared_rows(index).iter().for_each(|&row| add(&mut sum, &self.shared[row], 1.0));
            if can_occur(index) { sum.map(round_to_byte) } else { [0.0; NEURONS] }
        };
        let limit = f32::from(OUTPUT_LIMIT) / CENTIPAWNS_PER_LOGIT;
        let output =
            |row: Row| from_fn(|n| if n < PLAIN { 0.0 } else { row[n].clamp(-limit, limit) });
        Self {
            placements: (0..PLACEMENTS).map(placement).collect(),
            shared: Vec::new(),
            terms: self.terms.iter().map(|row| row.map(round_to_byte)).collect(),
            biases: self.biases.map(round_to_byte),
            outputs: self.outputs.map(|rows| rows.map(output)),
        }
    }

    /// Completes a gradient.
    pub fn share_slopes(&mut self) {
        for (placement, slopes) in self.placements.iter().enumerate() {
            shared_rows(placement).iter().for_each(|&row| add(&mut self.shared[row], slopes, 1.0));
        }
    }

    /// How far a rounded model's score is from the target. Adds the slope of the loss to `gradient`.
    pub fn error(&self, sample: &Sample, gradient: &mut Self) -> f32 {
        let (features, [opening, endgame]) = (&sample.features, sample.features.blend);
        let sums = |side: usize| {
            let (mut sum, mut terms) = (self.biases, [0.0; LANES]);
            for inputs in &features.placements {
                add(&mut sum, &self.placements[usize::from(inputs[side])], 1.0);
            }
            for &(term, times) in &features.terms[side] {
                add(&mut terms, &self.terms[usize::from(term)], times.into());
            }
            add(&mut sum, &terms, 1.0);
            sum
        };
        let sums = [sums(0), sums(1)];
        let activities: [Row; 2] = from_fn(|side| from_fn(|n| sums[side][n].clamp(0.0, 1.0)));
        let outputs: [Row; 2] = from_fn(|side| {
            from_fn(|n| opening * self.outputs[0][side][n] + endgame * self.outputs[1][side][n])
        });
        let shares: Row = from_fn(|n| {
            activities[0][n].powi(2) * outputs[0][n] + activities[1][n].powi(2) * outputs[1][n]
        });
        let plain = |n: usize| features.material as f32 + STEPS * (sums[0][n] - sums[1][n]);
        let score = expected_score(
            opening * plain(0)
                + endgame * plain(1)
                + CENTIPAWNS_PER_LOGIT * shares.iter().sum::<f32>(),
        );

        // The squared error, with a little cross-entropy so that lopsided positions count too.
        let slope = (score - sample.target) * (score * (1.0 - score) + 0.02);
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let (activity, output) = (&activities[side], &outputs[side]);
            let squares: Row = from_fn(|n| activity[n].powi(2));
            add(&mut gradient.outputs[0][side], &squares, slope * opening);
            add(&mut gradient.outputs[1][side], &squares, slope * endgame);
            let mut slopes: Row = from_fn(|n| {
                if activity[n] < 1.0 { 2.0 * slope * activity[n] * output[n] } else { 0.0 }
            });
            add(&mut slopes, &features.blend, sign * slope * STEPS / CENTIPAWNS_PER_LOGIT);
            add(&mut gradient.biases, &slopes, 1.0);
            for inputs in &features.placements {
                add(&mut gradient.placements[usize::from(inputs[side])], &slopes, 1.0);
            }
            for &(term, times) in &features.terms[side] {
                add(&mut gradient.terms[usize::from(term)], &slopes, times.into());
            }
        }
        score - sample.target
    }

    /// A rounded model as `Network::parse` reads it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let inputs = self.placements.as_flattened().iter().chain(self.terms.as_flattened());
        let outputs = self
            .outputs
            .as_flattened()
            .as_flattened()
            .iter()
            .map(|weight| weight * CENTIPAWNS_PER_LOGIT);
        let words = self.biases.iter().map(|bias| bias * STEPS).chain(outputs);
        inputs
            .map(|weight| ((weight * STEPS) as i8).cast_unsigned())
            .chain(words.flat_map(|word| (word.round() as i16).to_le_bytes()))
            .collect()
    }
}
