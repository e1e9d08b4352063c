//! The engine's work for training: reviewing a game, and judging an answer.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::chess::Position;
use crate::chess::engine::Engine;
use crate::chess::notation::read_unlocated;
use crate::chess::training::review::judging::{Answer, Judge, Judgement};
use crate::chess::training::review::{Progress, Review, Reviewer, TABLE_MEBIBYTES};
use crate::jobs::Job;

/// Each report may redraw the board, so there is one for so many percent of the work.
const PERCENT_A_REPORT: usize = 4;

fn new_engine() -> Option<Engine> {
    Engine::with_supplied_network(TABLE_MEBIBYTES)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReviewReply {
    Progress(Progress),
    Reviewed(Review),
}

/// The request is one game's text, which is reviewed as far as it can be read.
#[derive(Default)]
pub struct ReviewJob {
    engine: Option<Engine>,
    reviewer: Option<Reviewer>,
    /// How much was done at the last report.
    reported: usize,
}

impl Job for ReviewJob {
    const KIND: &'static str = "review";
    type Request = String;
    type Reply = ReviewReply;

    fn start(&mut self, text: String) {
        self.engine = self.engine.take().or_else(new_engine);
        let game = read_unlocated(Position::start(), &text, 0..text.len()).game;
        self.reviewer = self.engine.as_mut().map(|engine| Reviewer::new(&game, engine));
        self.reported = 0;
    }

    fn advance(&mut self, reply: &mut dyn FnMut(ReviewReply)) -> ControlFlow<()> {
        let Self { engine: Some(engine), reviewer: Some(reviewer), reported } = self else {
            return ControlFlow::Break(());
        };
        reviewer.advance(engine).map_break(|review| reply(ReviewReply::Reviewed(review)))?;
        if reviewer.done() >= *reported + PERCENT_A_REPORT {
            *reported = reviewer.done();
            reply(ReviewReply::Progress(reviewer.progress()));
        }
        ControlFlow::Continue(())
    }
}

/// It ends without a reply if the answer makes no sense.
#[derive(Default)]
pub struct JudgeJob {
    engine: Option<Engine>,
    judge: Option<Judge>,
}

impl Job for JudgeJob {
    const KIND: &'static str = "judge";
    type Request = Answer;
    type Reply = Judgement;

    fn start(&mut self, answer: Answer) {
        self.engine = self.engine.take().or_else(new_engine);
        self.judge = self.engine.as_mut().and_then(|engine| Judge::new(&answer, engine));
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Judgement)) -> ControlFlow<()> {
        let Self { engine: Some(engine), judge: Some(judge) } = self else {
            return ControlFlow::Break(());
        };
        judge.advance(engine).map_break(|judgement| judgement.into_iter().for_each(reply))
    }
}
