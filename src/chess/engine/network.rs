//! A neural network with two hidden layers. Each side has its own copy of the first, whose inputs are
//! where the pieces stand and the [`terms`]. The number of pieces chooses the output weights.

use std::array::from_fn;

use wide::{bytemuck, i16x8, i32x4};

use super::placement::{PLACEMENTS, Placement, View};
use super::terms::{self, TERMS, Tally};
use crate::chess::{Bitboard, Color, Position};

/// The width of the first layer, for one side.
pub const NEURONS: usize = 128;
/// The sum at which one of them is fully active.
pub const SATURATION: i16 = 96;
/// The width of the second layer.
pub const SECOND_NEURONS: usize = 16;
/// The sum at which one of them is fully active.
pub const SECOND_SATURATION: i32 = 256;
/// The weights on the first layer's activities stay within this, so that their sums fit in 32 bits.
pub const WEIGHT_LIMIT: i16 = 450;
/// The sets of output weights.
pub const STAGES: usize = 8;

/// The terms are counted afresh for each position, so they are boiled down to so many sums a side.
pub const LANES: usize = 32;
/// How often each run of [`LANES`] neurons takes the sums of its own side, and of the other.
pub const TERM_SHARES: [[i16; 2]; NEURONS / LANES] = [[1, 0], [1, -1], [1, 0], [0, 1]];

const VECTORS: usize = NEURONS / 8;
const LANE_VECTORS: usize = LANES / 8;

/// A number for each neuron of the first layer.
type Layer = [i16x8; VECTORS];

/// The first layer for one placement, without the terms. That of a similar placement needs only a
/// few changes.
#[derive(Clone)]
pub struct Sums {
    placement: Placement,
    views: [View; 2],
    by_side: [Layer; 2],
}

/// One side's sums of the terms, as they are added up.
#[derive(Clone, Copy)]
struct TermSums<'a> {
    weights: &'a [[i16x8; LANE_VECTORS]; TERMS],
    sums: [i16x8; LANE_VECTORS],
}

impl Tally for TermSums<'_> {
    #[inline(always)]
    fn add(&mut self, term: usize, times: usize) {
        for (sum, &weights) in self.sums.iter_mut().zip(&self.weights[term]) {
            *sum += weights * i16x8::splat(times as i16);
        }
    }
}

/// Which output weights a position takes.
pub fn stage(position: &Position) -> usize {
    ((position.occupied().len() - 1) / 4).min(STAGES - 1)
}

/// The evaluation's fitted numbers. Of two layers side by side, the mover's comes first.
#[derive(Clone)]
pub struct Network {
    placements: Box<[Layer; PLACEMENTS]>,
    biases: Layer,
    terms: Box<[[i16x8; LANE_VECTORS]; TERMS]>,
    second: Box<[[Layer; 2]; SECOND_NEURONS]>,
    second_biases: [[i16; SECOND_NEURONS]; STAGES],
    /// In centipawns at full activity, as are the next.
    first_outputs: Box<[[Layer; 2]; STAGES]>,
    second_outputs: [[i16; SECOND_NEURONS]; STAGES],
}

/// The next rows of a list of numbers.
fn take<T: bytemuck::Pod, const ROWS: usize>(numbers: &mut &[i16]) -> Option<Box<[T; ROWS]>> {
    let mut rows = vec![T::zeroed(); ROWS];
    let taken = numbers.split_off(..ROWS * size_of::<T>() / size_of::<i16>())?;
    bytemuck::cast_slice_mut(&mut rows).copy_from_slice(taken);
    rows.try_into().ok()
}

impl Network {
    /// The network that the engine plays with.
    pub fn tuned() -> Self {
        Self::parse(crate::data::NETWORK).expect("the tuner wrote it for these inputs")
    }

    /// Reads what the tuner writes: the fields in their order, those of the first layer as signed
    /// bytes, and the others as 16-bit little-endian numbers.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let (bytes, words) = bytes.split_at_checked((PLACEMENTS + 1) * NEURONS + TERMS * LANES)?;
        let words = words.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        let all: Vec<i16> =
            bytes.iter().map(|byte| byte.cast_signed().into()).chain(words).collect();
        let numbers = &mut all.as_slice();
        let network = Self {
            placements: take(numbers)?,
            biases: *take(numbers)?,
            terms: take(numbers)?,
            second: take(numbers)?,
            second_biases: *take(numbers)?,
            first_outputs: take(numbers)?,
            second_outputs: *take(numbers)?,
        };
        numbers.is_empty().then_some(network)
    }

    pub(super) fn sums(&self, position: &Position) -> Sums {
        let placement = Placement::of(position);
        let views = Color::ALL.map(|side| View::new(position, side));
        let layer = |view| {
            let rows = position.occupied().into_iter().map(|at| placement.input(view, at));
            rows.fold(self.biases, |sum, row| from_fn(|at| sum[at] + self.placements[row][at]))
        };
        Sums { placement, views, by_side: views.map(layer) }
    }

    /// Sets `sums` to those of a position, by way of the `known` ones of another.
    pub(super) fn update(&self, sums: &mut Sums, known: &Sums, position: &Position) {
        let (before, after) = (&known.placement, Placement::of(position));
        let changed = after.differences(before);
        for side in Color::ALL {
            let (view, index) = (View::new(position, side), side.index());
            let (start, gone, come) = match view == known.views[index] {
                true => {
                    (&known.by_side[index], changed & before.occupied, changed & after.occupied)
                }
                false => (&self.biases, Bitboard::EMPTY, after.occupied),
            };
            let mut gone = gone.into_iter().map(|at| &self.placements[before.input(view, at)]);
            let mut come = come.into_iter().map(|at| &self.placements[after.input(view, at)]);
            let sum = &mut sums.by_side[index];
            // Most moves take one piece off and put one on, which is then done in a single pass.
            const NOTHING: &Layer = &[i16x8::ZERO; VECTORS];
            let (less, more) = (gone.next().unwrap_or(NOTHING), come.next().unwrap_or(NOTHING));
            (0..VECTORS).for_each(|at| sum[at] = start[at] - less[at] + more[at]);
            gone.for_each(|row| (0..VECTORS).for_each(|at| sum[at] -= row[at]));
            come.for_each(|row| (0..VECTORS).for_each(|at| sum[at] += row[at]));
            sums.views[index] = view;
        }
        sums.placement = after;
    }

    /// Centipawns for the side to move: the material at its textbook worth, and the outputs.
    #[inline(always)]
    pub(super) fn value(&self, position: &Position, sums: &Sums) -> i32 {
        let mut tallies = [TermSums { weights: &self.terms, sums: [i16x8::ZERO; _] }; 2];
        let lead = terms::count(position, &mut tallies);
        let (us, stage) = (position.turn(), stage(position));
        let mut squares = [[i16x8::ZERO; VECTORS]; 2];
        for (squares, side) in squares.iter_mut().zip([us, !us]) {
            let (own, other) = (&tallies[side.index()].sums, &tallies[(!side).index()].sums);
            activate(squares, &sums.by_side[side.index()], own, other);
        }
        let mut total = 0;
        for (four, rows) in self.second.as_chunks::<4>().0.iter().enumerate() {
            for (neuron, sum) in (4 * four..).zip(weigh(&squares, rows)) {
                let biased = sum + i32::from(self.second_biases[stage][neuron]);
                let activity = biased.clamp(0, SECOND_SATURATION);
                total += activity * activity * i32::from(self.second_outputs[stage][neuron]);
            }
        }
        let [direct] = weigh(&squares, std::array::from_ref(&self.first_outputs[stage]));
        us.fold(lead, -lead) + direct + total / SECOND_SATURATION.pow(2)
    }
}

/// A neuron counts with the square of its activity.
#[inline(always)]
fn activate(
    squares: &mut Layer,
    sums: &Layer,
    own: &[i16x8; LANE_VECTORS],
    other: &[i16x8; LANE_VECTORS],
) {
    for (at, (square, &sum)) in squares.iter_mut().zip(sums).enumerate() {
        let [of_own, of_other] = TERM_SHARES[at / LANE_VECTORS].map(i16x8::splat);
        let terms = of_own * own[at % LANE_VECTORS] + of_other * other[at % LANE_VECTORS];
        let activity = (sum + terms).max(i16x8::ZERO).min(i16x8::splat(SATURATION));
        *square = activity * activity;
    }
}

/// For each row of weights, its sum over the first layer. Several at once share their loads.
#[inline(always)]
fn weigh<const ROWS: usize>(squares: &[Layer; 2], rows: &[[Layer; 2]; ROWS]) -> [i32; ROWS] {
    let mut totals = [i32x4::ZERO; ROWS];
    for (at, square) in squares.as_flattened().iter().enumerate() {
        for (total, row) in totals.iter_mut().zip(rows) {
            *total += square.dot(row.as_flattened()[at]);
        }
    }
    totals.map(|total| total.reduce_add() / i32::from(SATURATION).pow(2))
}
