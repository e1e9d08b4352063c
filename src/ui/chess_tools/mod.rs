//! The tools around the chess board, which the chess page mounts.

mod command_line;
mod editor;
mod export;
mod game_file;
mod game_list;
mod import;
mod reading;

pub use command_line::CommandLine;
pub use editor::PositionEditor;
pub use export::ExportPanel;
pub use game_file::{GameFile, use_game_file};
pub use game_list::GameList;
pub use import::ImportPanel;
