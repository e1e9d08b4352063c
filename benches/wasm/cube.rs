//! Parsing and applying cube moves.

use cubemate::cube::{Cube, Size, notation};
use wasm_bindgen::prelude::*;

/// The facelets of a solved cube after `text`; `None` if it cannot be read.
#[wasm_bindgen]
pub fn apply_sequence(text: &str, layers: u8) -> Option<String> {
    let size = Size::new(layers)?;
    Some(Cube::solved(size).after(notation::parse(text, size).ok()?.moves()).to_string())
}
