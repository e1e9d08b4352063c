//! A chess engine: an alpha-beta search over a tuned evaluation.
//!
//! ```
//! use cubemate::chess::engine::{Engine, Limits, Search};
//! use cubemate::chess::{Position, Square};
//!
//! let position = Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w")?;
//! let mut search = Search::new(position, &[], Limits::nodes(10_000));
//! Engine::new(1).finish(&mut search);
//! assert_eq!(search.best_move().map(|m| m.to()), Some(Square::A8));
//! # Ok::<(), cubemate::chess::FenError>(())
//! ```

mod correction;
mod endgame;
mod evaluation;
pub(crate) mod exchange;
mod history;
mod level;
mod limits;
mod margins;
mod network;
mod ordering;
mod placement;
mod rated;
mod search;
mod table;
mod terms;
mod threats;
mod tree;
#[doc(hidden)]
pub mod tuning;

pub use level::Level;
pub use limits::{Clock, Limits};
pub use rated::Rating;
pub use search::{Line, Search};

use correction::Correction;
use evaluation::Evaluator;
use history::History;
use margins::Margins;
use network::Network;
use table::Table;
use tuning::Technique;

use crate::data::Data;

/// No line is followed further than this.
const MAX_PLY: usize = 120;
/// The value of giving mate now; each ply until then costs one.
const MATE: i32 = 30_000;
/// Values beyond this are mates.
const MATE_BOUND: i32 = MATE - 2 * MAX_PLY as i32;
const INFINITY: i32 = MATE + 1;

/// What the engine remembers from one [`Search`] to the next.
pub struct Engine {
    table: Table,
    history: History,
    correction: Correction,
    evaluator: Evaluator,
    margins: Margins,
    without: Option<Technique>,
}

impl Engine {
    /// An engine whose transposition table takes so many mebibytes, or less if they cannot be had.
    pub fn new(mebibytes: usize) -> Self {
        Self::with_network(mebibytes, Network::tuned())
    }

    /// The same for a job, whose worker is given the network and does not have it compiled in.
    pub(crate) fn with_supplied_network(mebibytes: usize) -> Option<Self> {
        Some(Self::with_network(mebibytes, Network::parse(Data::Network.bytes()?)?))
    }

    fn with_network(mebibytes: usize, network: Network) -> Self {
        Self {
            table: Table::new(mebibytes),
            history: History::new(),
            correction: Correction::new(),
            evaluator: Evaluator::new(network),
            margins: Margins::TUNED,
            without: None,
        }
    }

    /// Forgets earlier searches, so that the next one is repeatable.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::new();
        self.correction = Correction::new();
    }
}
