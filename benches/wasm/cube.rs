//! Wasm exports for the cube figures.
