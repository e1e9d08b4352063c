//! What the tuner in `examples/tune` needs from the inside of the engine. Not part of the API.

use super::evaluation::{self, Evaluator, OPENING_PHASE};
pub use super::network::{LANES, NEURONS, Network, OUTPUT_LIMIT, SATURATION};
pub use super::placement::PLACEMENTS;
use super::placement::{Placement, View};
pub use super::terms::TERMS;
use super::terms::{self, Tally};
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
    SingularExtension,
    History,
    Correction,
}

impl Technique {
    /// Every one.
    pub const ALL: [Self; 8] = [
        Self::NullMove,
        Self::ReverseFutility,
        Self::QuietPruning,
        Self::ExchangePruning,
        Self::Reductions,
        Self::SingularExtension,
        Self::History,
        Self::Correction,
    ];
}

/// An engine with another network, or without a technique.
pub fn engine(mebibytes: usize, network: Network, without: Option<Technique>) -> Engine {
    Engine { evaluator: Evaluator::new(network), without, ..Engine::new(mebibytes) }
}

/// What the evaluation sees of one position. Of each pair, the mover comes first.
pub struct Features {
    /// The mover's lead in material, in centipawns.
    pub material: i32,
    /// For each piece, its input as each side sees it.
    pub placements: Vec<[u16; 2]>,
    /// For each side, the terms that apply and how many times.
    pub terms: [Vec<(u8, u8)>; 2],
    /// What the opening's and the endgame's value are multiplied by.
    pub blend: [f32; 2],
}

const _: () = assert!(TERMS <= 256, "a term's number must fit in a byte");

impl Tally for [u8; TERMS] {
    fn add(&mut self, term: usize, times: usize) {
        self[term] += times as u8;
    }
}

/// The features of a position; `None` where fixed endgame knowledge outweighs them.
pub fn features(position: &Position, leader: Color) -> Option<Features> {
    let scale = endgame::scale(position, leader) as f32 / endgame::FULL_SCALE as f32;
    if scale < 0.15 || endgame::mating_progress(position, leader) != 0 {
        return None;
    }
    let (us, mut counts) = (position.turn(), [[0; TERMS]; 2]);
    let lead = terms::count(position, &mut counts);
    let applying = |side: Color| {
        // Without a branch, which took a quarter of the time of a fit.
        let (mut terms, mut length) = ([(0, 0); TERMS], 0);
        for (term, &times) in counts[side.index()].iter().enumerate() {
            terms[length] = (term as u8, times);
            length += usize::from(times > 0);
        }
        terms[..length].to_vec()
    };
    let views = [us, !us].map(|side| View::new(position, side));
    let inputs = |square| views.map(|view| Placement::of(position).input(view, square) as u16);
    let opening = evaluation::phase(position) as f32 / OPENING_PHASE as f32;
    Some(Features {
        material: us.fold(lead, -lead),
        placements: position.occupied().into_iter().map(inputs).collect(),
        terms: [us, !us].map(applying),
        blend: [scale * opening, scale * (1.0 - opening)],
    })
}
