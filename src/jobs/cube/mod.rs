//! The jobs of the cube worker.

pub mod find;
pub mod solve;
