//! Wasm exports for the solver figures.
