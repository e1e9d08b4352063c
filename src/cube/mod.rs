//! Cubes from 2×2 to 7×7.

pub mod finder;
pub mod solver;
