//! The game on the board: its players, moves, annotations and buttons.

mod annotate;
mod coach;
mod controls;
mod move_list;
mod new_game;
mod players;
mod tags;

pub use annotate::annotate;
pub use coach::{coach_card, next_opponent};
pub use controls::{game_bar, hint_and_flip, status, variation_bar};
pub use move_list::MoveList;
pub use new_game::new_game_dialog;
pub use players::player;
pub use tags::Tags;

use crate::app::chess::study::Action;

type Dispatch = yew::Callback<Action>;

/// A button's callback that always sends the same action.
pub fn sending<A: Clone + 'static>(dispatch: &yew::Callback<A>, action: A) -> yew::Callback<()> {
    dispatch.reform(move |()| action.clone())
}
