//! The board's side of My games: which side the user had, and the games that go there.

use crate::app::chess::desk::Desk;
use crate::app::chess::my_games::{self, NewGame};
use crate::app::chess::study::GameState;
use crate::app::chess::study::new_game::GAME_ID_TAG;
use crate::app::model::{Context, Effect};
use crate::chess::Color;
use crate::chess::game::Game;
use crate::chess::notation::write_pgn;
use crate::chess::training::identity::OWN_GAME_ID;

/// A game that ends before both sides have moved was never played.
const FEWEST_PLIES: usize = 2;

/// The user's side in the game on the board, if it is known.
pub fn own_side(desk: &Desk) -> Option<Color> {
    let against_computer = desk.state().opponent.map(|opponent| !opponent.color());
    against_computer.or_else(|| {
        let (home, key) = desk.home().filter(|_| is_member(desk))?;
        home.games.member(key)?.own?.color()
    })
}

fn is_member(desk: &Desk) -> bool {
    desk.home().is_some_and(|(home, _)| home.games.id == my_games::id())
}

pub fn has_joined(state: &GameState) -> bool {
    state.opponent.is_some()
        && state.outcome().is_some()
        && state.game.ply(state.tip()) >= FEWEST_PLIES
}

/// Whether a game against the computer has come to a result, or to another one.
pub fn has_just_ended(before: &GameState, state: &GameState) -> bool {
    (state.outcome(), state.tip()) != (before.outcome(), before.tip()) && has_joined(state)
}

/// Whether My games has the game on the board.
pub fn is_mine(desk: &Desk) -> bool {
    is_member(desk) || has_joined(desk.state())
}

/// Adds a game against the computer that has just ended. If it was reopened and has ended another
/// way, it takes the place of its earlier self.
pub fn add_if_ended<A: 'static>(
    before: &GameState,
    desk: &Desk,
    context: &Context,
) -> Option<Effect<A>> {
    let state = desk.state();
    let own = !state.opponent?.color();
    if !has_just_ended(before, state) || is_member(desk) {
        return None;
    }
    let mut game = Game::clone(&state.game);
    // An earlier release began it, or the tag has been changed.
    if !game.tag(GAME_ID_TAG).is_some_and(|id| id.starts_with(OWN_GAME_ID)) {
        game.set_tag(GAME_ID_TAG, &format!("{OWN_GAME_ID}{}", desk.game().id)).ok()?;
    }
    Some(my_games::add_played(NewGame { pgn: write_pgn(&game), own: Some(own) }, context))
}

/// Adds the game on the board, in which the user had this side.
pub fn add<A: 'static>(
    own: Option<Color>,
    desk: &Desk,
    context: &Context,
    reply: impl FnOnce(my_games::Added) -> A + 'static,
) -> Effect<A> {
    let game = NewGame { pgn: write_pgn(&desk.state().game), own };
    my_games::add_chosen(&my_games::Target::Mine.empty(), vec![game.into()], context, reply)
}
