//! The engines and their peers as wasm, for `scripts/bench` to time from JavaScript.

mod cube;
mod engine;
mod perft;
mod pgn;
mod solver;
