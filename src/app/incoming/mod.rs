//! The one way in for what is pasted, dropped, picked or shared.
//!
//! This is in every page's download, so it only glances at a text and uses none of the readers.

mod guess;
mod routing;
mod sample;
mod tally;
#[cfg(test)]
mod tests;
mod tokens;

use crate::app::upload::Upload;
pub use guess::{Guess, SAMPLE_BYTES};
pub use routing::{
    SMALL_FILE_BYTES, SampledFile, Step, is_plainly_foreign, route_files, route_text, shared_text,
};
pub use sample::Sample;

/// What something has been recognised as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    /// A cube sequence, or a link to one.
    Moves,
    Facelets,
    Photos,
    Times,
    /// A list of named algorithms.
    Algorithms,
    /// PGN, chess moves, or a link to a game.
    Games,
    /// A FEN.
    Position,
    Puzzles,
    Backup,
    Unknown,
}

#[derive(Clone, Debug)]
pub enum Contents {
    Text(String),
    /// At least one.
    Files(Vec<Upload>),
}

#[derive(Clone, Debug)]
pub struct Incoming {
    pub matter: Matter,
    pub contents: Contents,
}
