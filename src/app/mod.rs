//! Decisions and state of the pages, free of the browser.

pub mod chess;
pub mod cube;
pub mod id;
pub mod incoming;
pub mod learn;
pub mod library;
pub mod long_list;
pub mod model;
pub mod route;
pub mod saved;
pub mod start;
pub mod text_change;
pub mod timeline;
pub mod undo;
pub mod upload;
pub mod words;
