//! Reading a real cube: from pictures to colours, and from a slip to its repair.

mod assignment;
mod decide;
mod doubt;
mod hue;
mod light;
mod picture;
mod pieces;
mod reading;
mod repair;
mod repeat;
mod rules;
#[cfg(test)]
mod tests;

pub use decide::{Scan, ScanError, decide};
pub use hue::{Hue, glance, look_alike};
pub use picture::{Grid, Pixels, Sample, sample};
pub use repair::{Misplacement, Repair, Slip, repairs};
pub use repeat::{Likeness, likeness};

/// Red, green and blue, as a camera gives them.
pub type Rgb = [u8; 3];
