//! Wasm exports for the solver figures.

use cubemate::cube::notation::{self, Notation};
use cubemate::cube::{Cube, Size, solver};
use wasm_bindgen::prelude::*;

/// Solves the cube that `scramble` leads to.
#[wasm_bindgen]
pub fn cube_solution(layers: u8, scramble: &str) -> Result<String, JsError> {
    let size = Size::try_from(layers).map_err(JsError::new)?;
    let cube = Cube::solved(size).after(notation::parse(scramble, size)?.moves());
    Ok(notation::write(&solver::solve(&cube)?, Notation::Standard))
}

#[wasm_bindgen]
pub fn cube_scramble(layers: u8, seed: u32) -> Result<String, JsError> {
    let size = Size::try_from(layers).map_err(JsError::new)?;
    Ok(notation::write(&solver::scramble(size, seed.into())?, Notation::Standard))
}
