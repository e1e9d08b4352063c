//! What the tuner in `examples/tune` needs from the inside of the engine. Not part of the API.

use super::evaluation::{self, OPENING_PHASE, Tally};
pub use super::weights::{COUNT, TERMS, Weights};
use super::{Engine, endgame};
use crate::chess::{Color, Position};

/// A part of the search that can be left out, to measure what it is worth.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    NullMove,
    ReverseFutility,
    QuietPruning,
    ExchangePruning,
    Reductions,
    CheckExtension,
    History,
}

impl Technique {
    /// Every one.
    pub const ALL: [Self; 7] = [
        Self::NullMove,
        Self::ReverseFutility,
        Self::QuietPruning,
        Self::ExchangePruning,
        Self::Reductions,
        Self::CheckExtension,
        Self::History,
    ];
}

/// An engine with other weights, or without a technique.
pub fn engine(mebibytes: usize, weights: Weights, without: Option<Technique>) -> Engine {
    Engine { weights, without, ..Engine::new(mebibytes) }
}

/// The evaluation of one position, for White, as a linear function of the weights.
pub struct Features {
    /// The weights that apply, and how many times.
    pub counts: Vec<(u16, i16)>,
    /// What the middlegame and the endgame sum are multiplied by.
    pub blend: [f32; 2],
}

impl Tally for [i16; COUNT] {
    fn add(&mut self, weight: usize, times: i32) {
        self[weight] += times as i16;
    }
}

/// The features of a position; `None` where fixed endgame knowledge outweighs them.
pub fn features(position: &Position, leader: Color) -> Option<Features> {
    let scale = endgame::scale(position, leader) as f32 / endgame::FULL_SCALE as f32;
    if scale < 0.25 || endgame::mating_progress(position, leader) != 0 {
        return None;
    }
    let mut counts = [0; COUNT];
    evaluation::count_terms(position, &mut counts);
    let opening = evaluation::phase(position) as f32 / OPENING_PHASE as f32;
    Some(Features {
        counts: (0..).zip(counts).filter(|&(_, times)| times != 0).collect(),
        blend: [scale * opening, scale * (1.0 - opening)],
    })
}

/// Each weight's middlegame and endgame value.
pub fn values(weights: &Weights) -> Vec<[f32; 2]> {
    weights.0.iter().map(|pair| [pair.middlegame() as f32, pair.endgame() as f32]).collect()
}
