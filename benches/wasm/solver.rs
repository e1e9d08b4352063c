//! Wasm exports for the solver figures. The solvers themselves are timed in the site's worker.

use cubemate::cube::{Cube, Size, notation};
use wasm_bindgen::prelude::*;

/// The cube that `scramble` leads to.
#[wasm_bindgen]
pub fn scrambled_facelets(layers: u8, scramble: &str) -> Result<String, JsError> {
    let size = Size::try_from(layers).map_err(JsError::new)?;
    Ok(Cube::solved(size).after(notation::parse(scramble, size)?.moves()).to_string())
}
