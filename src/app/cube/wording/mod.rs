//! What the cube engine reports, in words.

use crate::app::words::Worded;
use crate::cube::FaceletError;
use crate::cube::effect::Effect;
use crate::cube::notation::{Note, ParseError};

impl Worded for ParseError {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for Note {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for FaceletError {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for Effect {
    fn words(&self) -> String {
        self.summary()
    }
}
