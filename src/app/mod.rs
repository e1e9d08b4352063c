//! Decisions and state of the pages, free of the browser.

pub mod chess;
pub mod cube;
pub mod route;
pub mod saved;
pub mod timeline;
