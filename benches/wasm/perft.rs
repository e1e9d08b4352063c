//! Wasm exports for the perft figures.
