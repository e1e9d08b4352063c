//! What the engine has to say: the evaluation bar, the best lines and the review.

mod graph;
mod lines;
mod review;
mod verdict;

pub use lines::{analysis_panel, eval_bar};
pub use review::{ReviewForm, progress_of, review_view};
pub use verdict::{card, labelled_row, line_row, verdict};
