//! What the tuner in `examples/tune` needs from the inside of the engine. Not part of the API.

use arrayvec::ArrayVec;

pub use super::margins::Margins;
pub use super::network::{
    LANES, NEURONS, Network, SATURATION, SECOND_NEURONS, SECOND_SATURATION, STAGES, TERM_SHARES,
    WEIGHT_LIMIT,
};
pub use super::placement::{KING_ZONES, PLACEMENTS};
use super::placement::{Placement, View};
pub use super::rated::{Appraisal, BOOK_RATINGS, Cue, Cues, FITTED_RATINGS};
pub use super::terms::TERMS;
use super::terms::{self, Tally};
use super::{Engine, endgame, exchange, network};
use crate::chess::{Bitboard, Color, Move, Position};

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
    Engine { without, ..Engine::with_network(mebibytes, network) }
}

/// An engine with other margins.
pub fn with_margins(engine: Engine, margins: Margins) -> Engine {
    Engine { margins, ..engine }
}

/// Every legal move as the rated opponent sees it. The arguments are those of a [`super::Search`].
pub fn appraise(
    engine: &mut Engine,
    position: Position,
    earlier: &[u64],
    played: &[Move],
) -> Appraisal {
    engine.table.begin_search();
    let mut appraisal = Appraisal::new(position, played, position.key());
    for m in position.legal_moves() {
        appraisal.add(m, earlier, u32::MAX, engine);
    }
    appraisal
}

/// What the evaluation sees of one position.
pub struct Features {
    /// The mover's lead in material, in centipawns.
    pub material: i32,
    /// For each piece, its input as the mover sees it and as the other side does.
    pub placements: ArrayVec<[u16; 2], 64>,
    /// The mover's, and the other side's.
    pub terms: [Counts; 2],
    /// Which output weights it takes.
    pub stage: usize,
}

/// The terms that apply to one side, and how many times.
#[derive(Clone, Copy)]
pub struct Counts {
    counts: [(u8, u8); 128],
    length: usize,
}

const _: () = assert!(TERMS <= 256, "a term's number must fit in a byte");

impl Counts {
    /// A term can come more than once.
    pub fn as_slice(&self) -> &[(u8, u8)] {
        &self.counts[..self.length]
    }
}

impl Tally for Counts {
    /// Without a branch, which would be hard to predict.
    fn add(&mut self, term: usize, times: usize) {
        self.counts[self.length] = (term as u8, times as u8);
        self.length += usize::from(times > 0);
    }
}

/// The features of a position.
pub fn features(position: &Position) -> Features {
    let (us, placement) = (position.turn(), Placement::of(position));
    let views = [us, !us].map(|side| View::new(position, side));
    let inputs = |square| views.map(|view| placement.input(view, square) as u16);
    let mut counts = [Counts { counts: [(0, 0); _], length: 0 }; 2];
    let lead = terms::count(position, &mut counts);
    Features {
        material: us.fold(lead, -lead),
        terms: [counts[us.index()], counts[(!us).index()]],
        placements: position.occupied().into_iter().map(inputs).collect(),
        stage: network::stage(position),
    }
}

/// Whether the mover can neither win material by a capture, nor queen a pawn for nothing.
pub fn is_settled(position: &Position) -> bool {
    let targets = position.by_color(!position.turn()) | Bitboard::BACK_RANKS;
    let wins =
        |&m: &Move| !m.is_quiet() && exchange::gains(position, m, m.promotion().is_none().into());
    !position.legal_moves_among(Bitboard::FULL, targets).iter().any(wins)
}

/// The share of the leader's advantage that counts; `None` where fixed endgame knowledge outweighs it.
pub fn scale(position: &Position, leader: Color) -> Option<f32> {
    let scale = endgame::scale(position, leader) as f32 / endgame::FULL_SCALE as f32;
    (scale >= 0.15 && endgame::mating_progress(position, leader) == 0).then_some(scale)
}
