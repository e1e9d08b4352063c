//! The computer in the chess page: opponent, hint, analysis and review. Each has its own worker.

mod analysis;
mod answer;
mod graph;
mod opponent;
mod review;

pub use analysis::{AnalysisPanel, EvalBar, use_analysis};
pub use opponent::{Hint, LevelPicker, use_hint, use_opponent};
pub use review::{ReviewPanel, use_review};
