//! A small neural network with one hidden layer, of which each side has its own copy. Its inputs are
//! where the pieces stand and the [`terms`]; its outputs taper from the opening to the endgame.

use wide::{bytemuck, i16x8, i16x32, i32x16};

use super::evaluation::OPENING_PHASE;
use super::placement::{PLACEMENTS, Placement, View};
use super::terms::{self, TERMS, Tally};
use crate::chess::{Bitboard, Color, Position};

/// The first two are plain sums, in centipawns for the opening and for the endgame.
pub const NEURONS: usize = 2 * LANES;
/// The sum at which a neuron is fully active.
pub const SATURATION: i16 = 64;
/// Output weights stay within this, so that their product with an activity fits in sixteen bits.
pub const OUTPUT_LIMIT: i16 = i16::MAX / SATURATION;

/// The neurons in a vector. Terms are counted afresh for each position, so they feed only one.
pub const LANES: usize = 32;

/// A number for each neuron. It is no array, since a build for size would loop over one.
#[derive(Clone, Copy)]
struct Layer {
    with_terms: i16x32,
    rest: i16x32,
}

impl Layer {
    fn from_fn(value: &dyn Fn(usize) -> i16) -> Self {
        let vector = |first| i16x32::from_array(std::array::from_fn(|lane| value(first + lane)));
        Self { with_terms: vector(0), rest: vector(LANES) }
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        self.with_terms += other.with_terms;
        self.rest += other.rest;
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Self) {
        self.with_terms -= other.with_terms;
        self.rest -= other.rest;
    }
}

/// A number up to 64 in every lane. In a build for size, `splat` would fill them one at a time.
#[inline(always)]
fn splat(number: usize) -> i16x32 {
    const EIGHT_LANES: &[i16x8; 65] = &{
        let (mut table, mut number) = ([i16x8::ZERO; 65], 0);
        while number < table.len() {
            table[number] = i16x8::splat(number as i16);
            number += 1;
        }
        table
    };
    let lanes = EIGHT_LANES[number];
    bytemuck::cast([[lanes, lanes], [lanes, lanes]])
}

/// The hidden layer for one placement, without the terms. Those of a similar placement need only a
/// few changes.
#[derive(Clone)]
pub struct Sums {
    placement: Placement,
    views: [View; 2],
    by_side: [Layer; 2],
}

/// One side's first vector of neurons, as the terms are added to it.
#[derive(Clone, Copy)]
struct TermSum<'a> {
    weights: &'a [i16x32; TERMS],
    sum: i16x32,
}

impl Tally for TermSum<'_> {
    #[inline(always)]
    fn add(&mut self, term: usize, times: usize) {
        self.sum += self.weights[term] * splat(times);
    }
}

/// The evaluation's fitted numbers.
#[derive(Clone)]
pub struct Network {
    placements: Vec<Layer>,
    terms: Box<[i16x32; TERMS]>,
    biases: Layer,
    /// By phase: centipawns for the mover's neurons, and for the other side's.
    outputs: Vec<[Layer; 2]>,
}

impl Network {
    /// The network that the engine plays with.
    pub fn tuned() -> Self {
        Self::parse(include_bytes!("network.bin")).expect("the tuner wrote it for these inputs")
    }

    /// Reads what the tuner writes. First come rows of signed bytes: one for each placement, and a
    /// shorter one for each term. Rows of 16-bit little-endian numbers follow: the biases, the two
    /// sides' opening outputs, and their endgame outputs.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let (placements, rest) = bytes.split_at_checked(PLACEMENTS * NEURONS)?;
        let (terms, words) = rest.split_at_checked(TERMS * LANES)?;
        if words.len() != 2 * 5 * NEURONS {
            return None;
        }
        let word = |row: usize, neuron: usize| {
            i16::from_le_bytes(words.as_chunks().0[row * NEURONS + neuron])
        };
        let output = |phase: i32, side: usize| {
            Layer::from_fn(&|neuron| {
                taper(word(1 + side, neuron).into(), word(3 + side, neuron).into(), phase) as i16
            })
        };
        let layer = |row: &[u8]| {
            Layer::from_fn(&|neuron| row.get(neuron).map_or(0, |byte| byte.cast_signed().into()))
        };
        let terms: Vec<_> = terms.chunks(LANES).map(|row| layer(row).with_terms).collect();
        Some(Self {
            placements: placements.chunks(NEURONS).map(layer).collect(),
            terms: terms.try_into().ok()?,
            biases: Layer::from_fn(&|neuron| word(0, neuron)),
            outputs: (0..=OPENING_PHASE)
                .map(|phase| [output(phase, 0), output(phase, 1)])
                .collect(),
        })
    }

    pub(super) fn sums(&self, position: &Position) -> Sums {
        let (placement, views) =
            (Placement::of(position), Color::ALL.map(|side| View::new(position, side)));
        let layer = |view| {
            let mut sum = self.biases;
            position
                .occupied()
                .into_iter()
                .for_each(|square| sum.add(&self.placements[placement.input(view, square)]));
            sum
        };
        Sums { placement, views, by_side: views.map(layer) }
    }

    /// Sets `stack[at]` to the sums of a position, by way of those at `known`.
    #[inline(always)]
    pub(super) fn update(&self, stack: &mut [Sums], at: usize, known: usize, position: &Position) {
        let (before, after) = (stack[known].placement, Placement::of(position));
        let changed = after.differences(&before);
        for side in Color::ALL {
            let (view, index) = (View::new(position, side), side.index());
            let (start, gone, come) = match view == stack[known].views[index] {
                true => (
                    &stack[known].by_side[index],
                    changed & before.occupied,
                    changed & after.occupied,
                ),
                false => (&self.biases, Bitboard::EMPTY, after.occupied),
            };
            let mut sum = *start;
            for square in gone {
                sum.subtract(&self.placements[before.input(view, square)]);
            }
            for square in come {
                sum.add(&self.placements[after.input(view, square)]);
            }
            (stack[at].views[index], stack[at].by_side[index]) = (view, sum);
        }
        stack[at].placement = after;
    }

    /// Centipawns for the side to move.
    #[inline(always)]
    pub(super) fn value(&self, position: &Position, sums: &Sums, phase: i32) -> i32 {
        let tally =
            |side: usize| TermSum { weights: &self.terms, sum: sums.by_side[side].with_terms };
        let mut tallies = [tally(0), tally(1)];
        let us = position.turn();
        let mut lead = terms::count(position, &mut tallies);
        let [white, black] = [tallies[0].sum, tallies[1].sum];
        let [opening, endgame, ..] = (white - black).to_array();
        lead += taper(opening.into(), endgame.into(), phase);

        let [ours, theirs] = &self.outputs[phase as usize];
        let total = output(us.fold(white, black), ours.with_terms)
            + output(us.fold(black, white), theirs.with_terms)
            + output(sums.by_side[us.index()].rest, ours.rest)
            + output(sums.by_side[(!us).index()].rest, theirs.rest);
        us.fold(lead, -lead) + total.reduce_add() / i32::from(SATURATION * SATURATION)
    }
}

/// A neuron counts with the square of its activity.
#[inline(always)]
fn output(sums: i16x32, weights: i16x32) -> i32x16 {
    let activity = sums.max(splat(0)).min(splat(SATURATION as usize));
    (activity * weights).dot(activity)
}

/// Rounded alike for either sign, so that the colours are equal.
#[inline(always)]
fn taper(opening: i32, endgame: i32, phase: i32) -> i32 {
    let blend = opening * phase + endgame * (OPENING_PHASE - phase);
    (blend + blend.signum() * OPENING_PHASE / 2) / OPENING_PHASE
}
