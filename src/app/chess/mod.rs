//! The chess page. [`page`] puts the other parts together, and none of them knows of it.

pub mod analysis;
pub mod board;
pub mod command;
pub mod editor;
pub mod export;
pub mod files;
pub mod page;
mod sounds;
pub mod study;
