//! The engine's work for training: reviewing a game, and judging an answer.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::chess::Position;
use crate::chess::engine::{Engine, Search};
use crate::chess::judgement::chance_of;
use crate::chess::notation::read_unlocated;
use crate::chess::training::review::{self, Review, Reviewer, SLICE_NODES, TABLE_MEBIBYTES};
use crate::jobs::Job;

fn new_engine() -> Option<Engine> {
    Engine::with_supplied_network(TABLE_MEBIBYTES)
}

/// The request is one game's text, which is reviewed as far as it can be read.
#[derive(Default)]
pub struct ReviewJob(Option<(Engine, Reviewer)>);

impl Job for ReviewJob {
    const KIND: &'static str = "review";
    type Request = String;
    type Reply = Review;

    fn start(&mut self, text: String) {
        let earlier = self.0.take().map(|(engine, _)| engine);
        let Some(mut engine) = earlier.or_else(new_engine) else { return };
        let game = read_unlocated(Position::start(), &text, 0..text.len()).game;
        let reviewer = Reviewer::new(&game, &mut engine);
        self.0 = Some((engine, reviewer));
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Review)) -> ControlFlow<()> {
        let Some((engine, reviewer)) = &mut self.0 else { return ControlFlow::Break(()) };
        reviewer.advance(engine).map_break(reply)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub fen: String,
    /// In UCI notation.
    pub played: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// The mover's share of the point, in thousandths.
    pub chance: i32,
    /// The answer and the play that follows, in UCI notation.
    pub line: String,
}

#[derive(Default)]
pub struct JudgeJob {
    engine: Option<Engine>,
    search: Option<Search>,
}

impl Job for JudgeJob {
    const KIND: &'static str = "judge";
    type Request = Answer;
    type Reply = Judgement;

    fn start(&mut self, Answer { fen, played }: Answer) {
        match &mut self.engine {
            // The same answer must get the same verdict every day.
            Some(engine) => engine.clear(),
            None => self.engine = new_engine(),
        }
        self.search = Position::from_fen(&fen).ok().and_then(|position| {
            Some(review::deep_search(position, Some(position.parse_uci(&played).ok()?)))
        });
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Judgement)) -> ControlFlow<()> {
        let Self { engine: Some(engine), search: Some(search) } = self else {
            return ControlFlow::Break(());
        };
        engine.advance(search, SLICE_NODES).map_break(|()| {
            if let Some(line) = search.lines().first() {
                reply(Judgement {
                    chance: chance_of(line),
                    line: review::written(search.position(), line),
                });
            }
        })
    }
}
