//! Wasm exports for the pgn figures.
