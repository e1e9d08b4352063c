//! The cube pages, and how a cube is shown on them.

pub mod devices;
pub mod drawing;
pub mod find;
pub mod input;
pub mod learn;
pub mod play;
pub mod replay;
pub mod solve;
pub mod stopwatch;
pub mod timer;
pub mod timing;
pub mod tracking;
pub mod train;
pub mod wording;
