//! Decisions and state of the pages, free of the browser.

pub mod chess;
pub mod chess_computer;
pub mod chess_tools;
pub mod cube;
pub mod find;
pub mod play;
pub mod replay;
pub mod route;
pub mod saved;
pub mod solve;
pub mod timeline;
