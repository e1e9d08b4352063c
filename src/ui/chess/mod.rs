//! The chess pages.

mod analysis;
mod board;
mod command;
mod drawer;
mod editor;
mod export;
mod files;
pub mod learn;
mod letters;
mod media;
mod moments;
mod page;
mod repertoire;
mod scrolling;
mod study;
mod toolbar;
mod tools;
pub mod train;

pub use page::ChessPage;
