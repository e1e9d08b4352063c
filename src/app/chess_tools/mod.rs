//! The tools around the chess board: files of games, export, the editor and the command line.

pub mod catalog;
pub mod command;
pub mod decoder;
pub mod editor;
pub mod listing;
pub mod picture;
pub mod shelf;

pub use command::Command;
pub use shelf::{Loaded, Origin};
