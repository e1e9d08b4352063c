//! The rules by which the tasks of the chess course are judged. They need no engine, so the answer
//! comes at once.

mod material;
mod quest;
mod tour;

pub use quest::{Failure, Quest, Ruling};
pub use tour::Tour;
