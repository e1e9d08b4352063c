//! The computer as opponent and analyst: what to ask the engine, and what its answers mean.

pub mod coach;
mod exact;
pub mod levels;
mod live;
mod opponent;
mod query;
pub mod question;
pub mod report;
pub mod review;
pub mod score;
pub mod verdict;

pub use exact::Exact;
pub use live::{Analysis, AnalysisStatus, Hint, MOST_LINES};
pub use opponent::{Opponent, OpponentEvent};

/// What the engine's worker has to say.
pub type EngineEvent = crate::app::model::JobEvent<crate::jobs::chess::engine::Reply>;
