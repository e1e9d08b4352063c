//! Decisions and state of the pages, free of the browser.

pub mod chess;
pub mod chess_computer;
pub mod chess_tools;
pub mod find;
pub mod solve;
