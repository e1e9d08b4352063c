//! What the engine has to say: the evaluation bar, the best lines and the review.

mod graph;
mod lines;
mod review;

pub use lines::{analysis_panel, eval_bar};
pub use review::ReviewPanel;
