//! Wasm exports for the perft figures.

#[path = "../workloads/perft.rs"]
mod workload;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn perft_ours(fen: &str, depth: u32) -> f64 {
    workload::ours(fen, depth) as f64
}

#[wasm_bindgen]
pub fn perft_cozy_chess(fen: &str, depth: u32) -> f64 {
    workload::cozy_chess(fen, depth) as f64
}
