//! Wasm exports for the engine figures.

#[path = "../workloads/engine.rs"]
mod workload;

use cubemate::chess::engine::Engine;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ChessEngine(Engine);

#[wasm_bindgen]
impl ChessEngine {
    pub fn create() -> Self {
        Self(workload::engine())
    }

    /// Returns the nodes visited.
    pub fn search(&mut self) -> f64 {
        workload::search(&mut self.0) as f64
    }
}
