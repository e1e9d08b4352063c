//! What the chess engine reports, in words.

use crate::app::words::Worded;
use crate::chess::fen::FenNote;
use crate::chess::game::EditError;
use crate::chess::notation::{MoveError, Note, ReadError};
use crate::chess::{FenError, SetupError};

impl Worded for ReadError {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for Note {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for MoveError {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for FenError {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for FenNote {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for SetupError {
    fn words(&self) -> String {
        self.to_string()
    }
}

impl Worded for EditError {
    fn words(&self) -> String {
        self.to_string()
    }
}
