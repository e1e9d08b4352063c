//! Wasm exports for the engine figures.
