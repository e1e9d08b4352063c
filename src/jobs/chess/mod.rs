//! The jobs of the chess worker.

pub mod engine;
