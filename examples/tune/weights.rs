//! A network's numbers in one list, in the order of `network.bin`.

use cubemate::chess::engine::tuning::{
    LANES, NEURONS, PLACEMENTS, SATURATION, SECOND_NEURONS, SECOND_SATURATION, STAGES, TERMS,
    WEIGHT_LIMIT,
};
use wide::bytemuck::{self, Pod};
use wide::f32x16;

use crate::lessons::CENTIPAWNS_PER_LOGIT;

/// Some rows of `WIDTH` weights.
#[derive(Clone, Copy)]
pub struct Part<const WIDTH: usize> {
    start: usize,
    end: usize,
}

impl<const WIDTH: usize> Part<WIDTH> {
    const fn then<const NEXT: usize>(self, rows: usize) -> Part<NEXT> {
        Part { start: self.end, end: self.end + rows * NEXT }
    }
}

/// The placements, and last the first layer's biases.
pub const INPUTS: Part<NEURONS> = Part { start: 0, end: (PLACEMENTS + 1) * NEURONS };
pub const COUNTS: Part<LANES> = INPUTS.then(TERMS);
pub const SECOND: Part<{ 2 * NEURONS }> = COUNTS.then(SECOND_NEURONS);
pub const SECOND_BIASES: Part<SECOND_NEURONS> = SECOND.then(STAGES);
pub const FIRST_OUTPUTS: Part<{ 2 * NEURONS }> = SECOND_BIASES.then(STAGES);
pub const SECOND_OUTPUTS: Part<SECOND_NEURONS> = FIRST_OUTPUTS.then(STAGES);
const LENGTH: usize = SECOND_OUTPUTS.end;

/// In floating point, activities run from 0 to 1 and outputs are logits, so that one learning rate
/// suits every weight. In whole numbers they are as the engine holds them.
#[derive(Clone)]
pub struct Weights<T> {
    /// Its type keeps vectors from straddling two cache lines.
    storage: Vec<f32x16>,
    number: std::marker::PhantomData<T>,
}

impl<T: Pod> Weights<T> {
    /// A network that knows nothing but the textbook worth of the pieces.
    pub fn zero() -> Self {
        let lines = (LENGTH * size_of::<T>()).div_ceil(size_of::<f32x16>());
        Self { storage: vec![f32x16::ZERO; lines], number: std::marker::PhantomData }
    }

    pub fn all(&self) -> &[T] {
        &bytemuck::cast_slice(&self.storage)[..LENGTH]
    }

    pub fn all_mut(&mut self) -> &mut [T] {
        &mut bytemuck::cast_slice_mut(&mut self.storage)[..LENGTH]
    }

    pub fn rows<const WIDTH: usize>(&self, part: Part<WIDTH>) -> &[[T; WIDTH]] {
        self.all()[part.start..part.end].as_chunks().0
    }

    pub fn rows_mut<const WIDTH: usize>(&mut self, part: Part<WIDTH>) -> &mut [[T; WIDTH]] {
        self.all_mut()[part.start..part.end].as_chunks_mut().0
    }
}

impl Weights<f32> {
    /// Keeps each weight within what the engine can hold, and rounds it. Learning through the
    /// rounded weights lets them make up for each other's rounding.
    pub fn round(&mut self, rounded: &mut Weights<i16>) {
        let limit = f32::from(WEIGHT_LIMIT);
        for (range, steps, limit) in [
            (0..COUNTS.end, SATURATION.into(), i8::MAX.into()),
            (SECOND.start..SECOND_BIASES.end, SECOND_SATURATION as f32, limit),
            (FIRST_OUTPUTS.start..FIRST_OUTPUTS.end, CENTIPAWNS_PER_LOGIT, limit),
            (SECOND_OUTPUTS.start..LENGTH, CENTIPAWNS_PER_LOGIT, 2.0 * limit),
        ] {
            let wholes = &mut rounded.all_mut()[range.clone()];
            for (weight, whole) in self.all_mut()[range].iter_mut().zip(wholes) {
                *weight = weight.max(-limit / steps).min(limit / steps);
                // Adding 1.5 · 2²³ leaves the nearest whole number in the low bits. Unlike a cast,
                // it is vectorised.
                *whole = (*weight * steps + 12_582_912.0).to_bits() as i16;
            }
        }
    }
}

impl Weights<i16> {
    /// As `Network::parse` reads it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (first, later) = self.all().split_at(COUNTS.end);
        let bytes = first.iter().map(|&weight| weight as u8);
        bytes.chain(later.iter().flat_map(|weight| weight.to_le_bytes())).collect()
    }
}
