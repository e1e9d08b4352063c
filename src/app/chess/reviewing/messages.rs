//! What a page asks of the reviewer, and what it is told.

use std::rc::Rc;

use crate::app::route::Route;
use crate::chess::game::Score;
use crate::chess::training::review::Review;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameText {
    /// Its [`game_id`](crate::chess::training::game_id), by which requests and news name it.
    pub id: u64,
    /// As PGN.
    pub text: String,
}

/// Each is answered with [`News::Waiting`]. A game that has a current review is not searched again:
/// the stored one comes as news.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The user waits for it, so it goes before the queue. If it ends while another page than the
    /// board is on show, a notice names its `players` and offers the `link`.
    Now {
        game: GameText,
        players: String,
        link: Route,
    },
    /// They are reviewed in this order, but those that an earlier engine has reviewed come last.
    /// They go before any others that wait, unless the reviewer is keeping out of another tab's way.
    Queue(Vec<GameText>),
    Stop(u64),
    StopAll,
    /// For a page that has just opened. It is also told the progress of each game asked for `Now`.
    Ask,
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// Of a game that was asked for `Now`. The scores are White's, by ply from 0. At first there
    /// are none, and then they fill in from the end.
    Progress { id: u64, done: usize, all: usize, scores: Vec<Option<Score>> },
    /// It is stored already.
    Reviewed(u64, Rc<Review>),
    /// A worker has failed, and all work has ended. A notice has offered to try again.
    Failed(u64),
    /// How many games are in hand or waiting.
    Waiting(usize),
}
