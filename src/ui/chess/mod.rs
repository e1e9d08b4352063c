//! The Chess page.

mod analysis;
mod board;
mod command;
mod drawer;
mod editor;
mod export;
mod files;
mod media;
mod page;
mod scrolling;
mod study;
mod toolbar;

pub use page::ChessPage;
