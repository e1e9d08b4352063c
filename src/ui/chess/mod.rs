//! The Chess page.

mod analysis;
mod annotate;
mod board;
mod board_input;
mod command_line;
mod controls;
mod drawer;
mod editor;
mod files;
mod move_list;
mod new_game;
mod page;
mod promotion;
mod scoreboard;
mod state;
mod tags;

pub use board::{Board, piece_image};
pub use page::ChessPage;

use crate::app::chess::Action;

type Dispatch = yew::Callback<Action>;

/// A button's callback that always sends the same action.
fn sending(dispatch: &Dispatch, action: Action) -> yew::Callback<()> {
    dispatch.reform(move |()| action.clone())
}
