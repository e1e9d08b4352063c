//! Chess and Chess960.

pub mod engine;
pub mod game;
pub mod notation;
