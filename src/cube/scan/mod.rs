//! Reading a real cube: from pictures to colours, and from a slip to its repair.

mod assignment;
mod decide;
mod hue;
mod light;
mod picture;
mod pieces;
mod repair;
#[cfg(test)]
mod tests;

pub use decide::{Scan, ScanError, decide};
pub use hue::{Hue, glance, look_alike};
pub use picture::{Grid, Pixels, Sample, sample};
pub use repair::{Repair, Slip, repairs};

/// Red, green and blue, as a camera gives them.
pub type Rgb = [u8; 3];
