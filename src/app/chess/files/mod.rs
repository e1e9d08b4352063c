//! Files of games: reading, listing and changing them.

pub mod catalog;
pub mod listing;
pub mod shelf;

pub use shelf::{Loaded, Origin};
