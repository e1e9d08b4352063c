//! Plays through a batch of games for Train: those to review, or those of a repertoire.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use crate::chess::Color;
use crate::chess::game::Outcome;
use crate::chess::notation::{Reading, UNREAD};
use crate::chess::training::identity::{identity, played_at};
use crate::chess::training::repertoire::{Repertoire, RepertoirePart};
use crate::chess::training::{game_id, time_left};
use crate::jobs::Job;

#[derive(Default, Serialize, Deserialize)]
pub struct Request {
    /// The length of each game in the attached text.
    pub lengths: Vec<usize>,
    /// Whether the repertoire is White's, if one is wanted.
    pub is_for_white: Option<bool>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Facts {
    /// Its [`game_id`], if it has moves.
    pub id: Option<u64>,
    pub outcome: Option<Outcome>,
    pub is_faulty: bool,
    /// Whether a variation of the repertoire's game may have been read only in part.
    pub has_slips: bool,
    /// Its [`identity`], and [when it was played](played_at).
    pub identity: u64,
    pub played: Option<i64>,
    /// The [time left](time_left::by_move) at each move.
    pub clocks: String,
    pub is_black_first: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub games: Vec<Facts>,
    pub repertoire: RepertoirePart,
}

#[derive(Default)]
pub struct MaterialJob {
    batch: Batch,
    request: Request,
    games: Vec<Facts>,
    repertoire: Repertoire,
}

impl Job for MaterialJob {
    const KIND: &'static str = "material";
    type Request = Request;
    type Reply = Reply;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.batch = Batch::new(bytes);
    }

    fn start(&mut self, request: Request) {
        *self = Self { batch: std::mem::take(&mut self.batch), request, ..Self::default() };
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let Some(&length) = self.request.lengths.get(self.games.len()) else {
            let Self { games, repertoire, .. } = std::mem::take(self);
            reply(Reply { games, repertoire: repertoire.into_part() });
            return ControlFlow::Break(());
        };
        let (Reading { game, error, slips, .. }, text) = self.batch.read(length);
        let mut has_slips = false;
        if let Some(is_for_white) = self.request.is_for_white {
            self.repertoire.add(&game, if is_for_white { Color::White } else { Color::Black });
            // An edited game has them as comments, which an export may have wrapped at any space.
            let mut words = UNREAD.split_whitespace();
            has_slips = !slips.is_empty() || words.all(|word| text.contains(word));
        }
        let id = (game.move_count() > 0).then(|| game_id(&game));
        self.games.push(Facts {
            id,
            outcome: game.outcome(),
            is_faulty: error.is_some(),
            has_slips,
            identity: identity(&game, error.is_some().then_some(text)),
            played: played_at(&game),
            clocks: time_left::by_move(&game),
            is_black_first: game.start().turn() == Color::Black,
        });
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    #[test]
    fn parts_that_are_sent_apart_join_to_the_repertoire_of_all_the_games() {
        let (mut whole, mut joined) = (Repertoire::default(), Repertoire::default());
        for text in [
            "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] Kd2 Kd7",
            "e4 {Best} e5 (c5 Nf3) Nf3 (Qh5?)",
            "e4 {By test} c5 c3",
            "[Variant \"Chess960\"] [FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1\"] O-O",
        ] {
            whole.add(&read_game(text).into_result().unwrap(), Color::White);
            let mut job = MaterialJob::default();
            job.attach(text.into());
            job.start(Request { lengths: vec![text.len()], is_for_white: Some(true) });
            while job.advance(&mut |reply| joined.add_part(reply.repertoire)).is_continue() {}
        }
        assert_eq!((joined.starts.len(), joined), (3, whole));
    }
}
