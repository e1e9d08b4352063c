//! Opening and listing files of games.

mod export;
mod game_file;
mod game_list;
mod import;
mod reading;

pub use export::ExportPanel;
pub use game_file::{GameFile, use_game_file};
pub use game_list::GameList;
pub use import::ImportPanel;
