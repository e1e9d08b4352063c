//! The one way in for what is pasted, dropped, picked or shared.

use super::model::Upload;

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
