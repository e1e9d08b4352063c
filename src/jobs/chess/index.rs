//! Plays through a batch of games, for the explorer and for the search by opening.

use std::ops::ControlFlow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use crate::chess::explorer::{Positions, PositionsBuilder};
use crate::chess::game::Outcome;
use crate::chess::notation::Reading;
use crate::chess::openings::{self, Opening};
use crate::chess::training::game_id;
use crate::jobs::Job;

/// What only playing through a game can tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replayed {
    /// It may stand after the moves and in no tag.
    pub outcome: Option<Outcome>,
    pub opening: Option<Rc<Opening>>,
    pub is_faulty: bool,
    /// Its [`game_id`].
    pub id: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub positions: Positions,
    pub games: Vec<Replayed>,
}

/// The request gives the length of each game in the attached text.
#[derive(Default)]
pub struct IndexJob {
    batch: Batch,
    lengths: Vec<usize>,
    positions: PositionsBuilder,
    games: Vec<Replayed>,
}

impl Job for IndexJob {
    const KIND: &'static str = "index";
    type Request = Vec<usize>;
    type Reply = Reply;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.batch = Batch::new(bytes);
    }

    fn start(&mut self, lengths: Vec<usize>) {
        *self = Self { batch: std::mem::take(&mut self.batch), lengths, ..Self::default() };
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let Some(&length) = self.lengths.get(self.games.len()) else {
            let Self { positions, games, .. } = std::mem::take(self);
            reply(Reply { positions: positions.finish(), games });
            return ControlFlow::Break(());
        };
        let (Reading { game, error, .. }, _) = self.batch.read(length);
        self.positions.add(&game);
        let opening = openings::of_game(&game).map(Rc::new);
        let (outcome, is_faulty, id) = (game.outcome(), error.is_some(), game_id(&game));
        self.games.push(Replayed { outcome, opening, is_faulty, id });
        ControlFlow::Continue(())
    }
}
