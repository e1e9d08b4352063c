//! The engine's network as it is fitted: its value for a position, and the gradient of its error.

use std::array::from_fn;

use cubemate::chess::engine::tuning::{
    self, Features, KING_ZONES, LANES, NEURONS, PLACEMENTS, SATURATION, SECOND_NEURONS,
    SECOND_SATURATION, TERM_SHARES,
};
use rand::RngExt;

use crate::lessons::{Lesson, expected_score};
use crate::weights::{
    COUNTS, FIRST_OUTPUTS, INPUTS, SECOND, SECOND_BIASES, SECOND_OUTPUTS, Weights,
};

const BIASES: usize = PLACEMENTS;
const ZONE_PLACEMENTS: usize = PLACEMENTS / KING_ZONES;
const FULL_SQUARE: i32 = SATURATION as i32 * SATURATION as i32;
/// Lessons whose slopes wait in the processor's cache, so that a row is written once for them all.
const GROUP: usize = 96;

/// Pawns never stand on the back ranks, and a side always sees its king on the left.
fn can_occur(placement: usize) -> bool {
    let (piece, rank, file) = (placement / 64, placement / 8 % 8, placement % 8);
    !(piece % 6 == 0 && rank % 7 == 0 || piece == 5 && file > 3)
}

/// Weights to start from.
pub fn untrained(random: &mut impl RngExt) -> Weights<f32> {
    let mut weights = Weights::zero();
    for placement in (0..ZONE_PLACEMENTS).filter(|&placement| can_occur(placement)) {
        let row = from_fn(|_| random.random_range(-0.05..0.05));
        weights.rows_mut(INPUTS)[placement..PLACEMENTS]
            .iter_mut()
            .step_by(ZONE_PLACEMENTS)
            .for_each(|it| *it = row);
    }
    weights.rows_mut(INPUTS)[BIASES].fill(0.3);
    weights.rows_mut(SECOND).as_flattened_mut().fill_with(|| random.random_range(-0.1..0.1));
    weights.rows_mut(SECOND_BIASES).as_flattened_mut().fill(0.4);
    let sign = |number: usize| if number.is_multiple_of(2) { 1.0 } else { -1.0 };
    weights.rows_mut(FIRST_OUTPUTS).fill(from_fn(|n| 0.05 * sign(n + n / NEURONS)));
    weights.rows_mut(SECOND_OUTPUTS).fill(from_fn(|n| 0.5 * sign(n)));
    weights
}

/// What the network makes of one position. The mover's neurons come first.
struct Judgement {
    first: [[i16; NEURONS]; 2],
    squares: [i16; 2 * NEURONS],
    second: [i32; SECOND_NEURONS],
    /// The mover's expected share of the point.
    score: f32,
}

/// Adds up rows in a total that stays in the processor's registers.
fn add_rows<T: Copy + std::ops::AddAssign>(
    sum: &mut [T; NEURONS],
    rows: &[[T; NEURONS]],
    chosen: impl Iterator<Item = u16>,
) {
    let mut total = *sum;
    for row in chosen {
        total.iter_mut().zip(&rows[usize::from(row)]).for_each(|(total, &weight)| *total += weight);
    }
    *sum = total;
}

fn add_times<T: Copy + std::ops::AddAssign + std::ops::Mul<Output = T>, const WIDTH: usize>(
    sum: &mut [T; WIDTH],
    row: &[T; WIDTH],
    times: T,
) {
    sum.iter_mut().zip(row).for_each(|(sum, &number)| *sum += times * number);
}

fn dot<const WIDTH: usize>(first: &[i16; WIDTH], second: &[i16; WIDTH]) -> i32 {
    first.iter().zip(second).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}

fn judge(weights: &Weights<i16>, features: &Features, scale: f32) -> Judgement {
    let (inputs, counts) = (weights.rows(INPUTS), weights.rows(COUNTS));
    let terms: [_; 2] = from_fn(|side| {
        let mut sum = [0; LANES];
        for &(term, times) in features.terms[side].as_slice() {
            add_times(&mut sum, &counts[usize::from(term)], times.into());
        }
        sum
    });
    let mut first = [inputs[BIASES]; 2];
    for (side, sums) in first.iter_mut().enumerate() {
        add_rows(sums, inputs, features.placements.iter().map(|inputs| inputs[side]));
        for (sums, [own, other]) in sums.as_chunks_mut().0.iter_mut().zip(TERM_SHARES) {
            add_times(sums, &terms[side], own);
            add_times(sums, &terms[1 - side], other);
        }
        sums.iter_mut().for_each(|sum| *sum = (*sum).clamp(0, SATURATION));
    }
    let mut squares = [0; 2 * NEURONS];
    for (square, activity) in squares.iter_mut().zip(first.as_flattened()) {
        *square = activity * activity;
    }
    let biases = &weights.rows(SECOND_BIASES)[features.stage];
    let second = from_fn(|n| {
        let sum = dot(&squares, &weights.rows(SECOND)[n]) / FULL_SQUARE;
        (sum + i32::from(biases[n])).clamp(0, SECOND_SATURATION)
    });
    let outputs = second.iter().zip(&weights.rows(SECOND_OUTPUTS)[features.stage]);
    let value = features.material
        + dot(&squares, &weights.rows(FIRST_OUTPUTS)[features.stage]) / FULL_SQUARE
        + outputs.map(|(sum, &weight)| sum * sum * i32::from(weight)).sum::<i32>()
            / SECOND_SATURATION.pow(2);
    Judgement { first, squares, second, score: expected_score(scale * value as f32) }
}

pub fn mean_squared_error(weights: &Weights<i16>, lessons: &[Lesson]) -> f64 {
    let square = |lesson: &Lesson| {
        let judgement = judge(weights, &tuning::features(&lesson.position), lesson.scale);
        f64::from(judgement.score - lesson.target).powi(2)
    };
    lessons.iter().map(square).sum::<f64>() / lessons.len() as f64
}

/// A network with the weights that the engine would hold, and those that they were rounded from.
pub struct Model {
    pub exact: Weights<f32>,
    pub rounded: Weights<i16>,
}

impl Model {
    /// Sets `gradient` to the slopes of the loss over some lessons.
    pub fn find_gradient(&self, lessons: &[Lesson], gradient: &mut Weights<f32>) {
        gradient.all_mut().fill(0.0);
        let mut storage = vec![[wide::f32x16::ZERO; NEURONS / 16]; 2 * GROUP];
        let slopes: &mut [[f32; NEURONS]] =
            wide::bytemuck::cast_slice_mut(storage.as_flattened_mut()).as_chunks_mut().0;
        // For each input, the rows of `slopes` that it had a part in.
        let mut uses = vec![Vec::new(); PLACEMENTS + 1];
        for group in lessons.chunks(GROUP) {
            for (place, lesson) in (0..).zip(group) {
                let features = tuning::features(&lesson.position);
                let of_sums = &mut slopes.as_chunks_mut().0[usize::from(place)];
                self.pass_back(lesson, &features, gradient, of_sums);
                pass_to_terms(&features, of_sums, gradient);
                for (side, row) in [(0, 2 * place), (1, 2 * place + 1u16)] {
                    uses[BIASES].push(row);
                    for inputs in &features.placements {
                        uses[usize::from(inputs[side])].push(row);
                    }
                }
            }
            for (sum, rows) in gradient.rows_mut(INPUTS).iter_mut().zip(&mut uses) {
                if !rows.is_empty() {
                    add_rows(sum, slopes, rows.iter().copied());
                    rows.clear();
                }
            }
        }
    }

    /// Adds to the slopes of the later layers' weights, and sets those of the first layer's sums.
    fn pass_back(
        &self,
        lesson: &Lesson,
        features: &Features,
        gradient: &mut Weights<f32>,
        of_sums: &mut [[f32; NEURONS]; 2],
    ) {
        let Judgement { first, squares, second, score } =
            &judge(&self.rounded, features, lesson.scale);
        // The squared error, with a little cross-entropy so that lopsided positions count too.
        let slope = (score - lesson.target) * (score * (1.0 - score) + 0.02) * lesson.scale;
        let (mut inputs, stage) = ([0.0; 2 * NEURONS], features.stage);
        for (input, &square) in inputs.iter_mut().zip(squares) {
            *input = f32::from(square) * (1.0 / FULL_SQUARE as f32);
        }
        let mut of_inputs = [0.0; 2 * NEURONS];
        add_times(&mut gradient.rows_mut(FIRST_OUTPUTS)[stage], &inputs, slope);
        add_times(&mut of_inputs, &self.exact.rows(FIRST_OUTPUTS)[stage], slope);
        for (neuron, &sum) in second.iter().enumerate() {
            let activity = sum as f32 / SECOND_SATURATION as f32;
            gradient.rows_mut(SECOND_OUTPUTS)[stage][neuron] += slope * activity * activity;
            if (1..SECOND_SATURATION).contains(&sum) {
                let slope = 2.0 * slope * activity * self.exact.rows(SECOND_OUTPUTS)[stage][neuron];
                gradient.rows_mut(SECOND_BIASES)[stage][neuron] += slope;
                add_times(&mut gradient.rows_mut(SECOND)[neuron], &inputs, slope);
                add_times(&mut of_inputs, &self.exact.rows(SECOND)[neuron], slope);
            }
        }
        let activities = first.as_flattened().iter().zip(&of_inputs);
        for (of_sum, (&activity, of_input)) in of_sums.as_flattened_mut().iter_mut().zip(activities)
        {
            let rise = if activity < SATURATION { activity } else { 0 };
            *of_sum = of_input * f32::from(rise) * (2.0 / f32::from(SATURATION));
        }
    }
}

/// Gives each zone of the king the slopes of all three, so that it profits from the others' lessons.
pub fn share_between_zones(gradient: &mut Weights<f32>) {
    let rows = gradient.rows_mut(INPUTS);
    for placement in 0..ZONE_PLACEMENTS {
        let zones = (placement..PLACEMENTS).step_by(ZONE_PLACEMENTS);
        let mut total = [0.0; NEURONS];
        zones.clone().for_each(|row| add_times(&mut total, &rows[row], 1.0));
        zones.for_each(|row| rows[row] = total);
    }
}

fn pass_to_terms(features: &Features, of_sums: &[[f32; NEURONS]; 2], gradient: &mut Weights<f32>) {
    let counts = gradient.rows_mut(COUNTS);
    for side in 0..2 {
        let mut slopes = [0.0; LANES];
        for (block, [own, other]) in TERM_SHARES.into_iter().enumerate() {
            add_times(&mut slopes, &of_sums[side].as_chunks().0[block], own.into());
            add_times(&mut slopes, &of_sums[1 - side].as_chunks().0[block], other.into());
        }
        for &(term, times) in features.terms[side].as_slice() {
            add_times(&mut counts[usize::from(term)], &slopes, times.into());
        }
    }
}
