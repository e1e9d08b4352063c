//! Plays through a batch of games, for the explorer and for the search by opening.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::chess::Position;
use crate::chess::explorer::{Positions, PositionsBuilder};
use crate::chess::game::Outcome;
use crate::chess::notation::read_unlocated;
use crate::chess::openings::{self, Opening};
use crate::jobs::Job;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub positions: Positions,
    pub games: Vec<(Option<Outcome>, Option<Opening>)>,
}

/// The request gives the length of each game in the attached text.
#[derive(Default)]
pub struct IndexJob {
    text: String,
    lengths: Vec<usize>,
    done: usize,
    positions: PositionsBuilder,
    games: Vec<(Option<Outcome>, Option<Opening>)>,
}

impl Job for IndexJob {
    const KIND: &'static str = "index";
    type Request = Vec<usize>;
    type Reply = Reply;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.text = String::from_utf8(bytes).unwrap_or_default();
    }

    fn start(&mut self, lengths: Vec<usize>) {
        *self = Self { text: std::mem::take(&mut self.text), lengths, ..Self::default() };
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let Some(&length) = self.lengths.get(self.games.len()) else {
            let Self { positions, games, .. } = std::mem::take(self);
            reply(Reply { positions: positions.finish(), games });
            return ControlFlow::Break(());
        };
        let text = self.text.get(self.done..self.done + length).unwrap_or_default();
        let game = read_unlocated(Position::start(), text, 0..text.len()).game;
        self.done += length;
        self.positions.add(&game);
        self.games.push((game.outcome(), openings::of_game(&game)));
        ControlFlow::Continue(())
    }
}
