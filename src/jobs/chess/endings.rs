//! The tables of endings as jobs: exact lines for the analysis, and the other side of an ending.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::engine::{self, Finding, Task};
use crate::chess::Position;
use crate::chess::endings::Tables;
use crate::chess::endings::named::Ending;
use crate::chess::endings::playout::{Playout, Report};
use crate::chess::engine::{Engine, Search};
use crate::chess::training::{read_line, write_line};
use crate::jobs::Job;

const ENGINE_MEBIBYTES: usize = 8;
const SLICE_NODES: u64 = 50_000;
/// Each reply redraws the page.
const PERCENT_A_REPLY: u32 = 5;

/// An exact line has no depth. This one marks it as [hurried](crate::chess::endings::Verdict).
pub const HURRIED_DEPTH: u32 = 1;

/// Tables that outlive a request, and tell how far they are.
#[derive(Default)]
struct Maker {
    tables: Tables,
    told: u32,
}

impl Maker {
    fn plan(&mut self, positions: &[Position]) {
        self.tables.plan(positions);
        self.told = 0;
    }

    /// `Break` once they are ready.
    fn advance(&mut self, mut tell_percent: impl FnMut(u32)) -> ControlFlow<()> {
        let percent = self.tables.advance()?;
        if percent >= self.told + PERCENT_A_REPLY {
            self.told = percent;
            tell_percent(percent);
        }
        ControlFlow::Continue(())
    }
}

/// It takes the engine's request for analysis and answers in the engine's form, so that the board's
/// download needs no second reader. A request that makes no sense ends without an answer.
#[derive(Default)]
pub struct ExactLinesJob {
    maker: Maker,
    asked: Option<(Position, u8)>,
}

/// Progress comes as a line without moves.
fn progress(percent: u32) -> engine::Reply {
    let line = Finding { centipawns: 0, mate: None, depth: percent, moves: String::new() };
    engine::Reply { findings: vec![line] }
}

pub fn percent_made(reply: &engine::Reply) -> Option<u32> {
    reply.findings.first().filter(|line| line.moves.is_empty()).map(|line| line.depth)
}

impl ExactLinesJob {
    fn lines(&mut self) -> Option<Vec<Finding>> {
        let ((position, count), tables) = (self.asked.take()?, &self.maker.tables);
        let mut moves = tables.ranked_moves(&position)?;
        // The first line speaks for the position.
        moves.first_mut()?.1 = tables.verdict(&position)?;
        let lines = moves.into_iter().take(count.into()).map(|(first, verdict)| {
            let moves = write_line(&position, &tables.line(&position, first)?);
            let depth = if verdict.is_hurried { HURRIED_DEPTH } else { 0 };
            Some(Finding { centipawns: 0, mate: verdict.mate(), depth, moves })
        });
        lines.collect()
    }
}

fn last_position(request: &engine::Request) -> Option<Position> {
    let play = |position: Position, uci| Some(position.after(position.parse_uci(uci).ok()?));
    request.moves.split_whitespace().try_fold(Position::from_fen(&request.fen).ok()?, play)
}

impl Job for ExactLinesJob {
    const KIND: &'static str = "exact-lines";
    type Request = engine::Request;
    type Reply = engine::Reply;

    fn start(&mut self, request: engine::Request) {
        let count = if let Task::Analyse { lines } = request.task { lines } else { 1 };
        let position = last_position(&request);
        self.maker.plan(position.as_slice());
        self.asked = position.map(|position| (position, count));
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Self::Reply)) -> ControlFlow<()> {
        if self.maker.advance(|percent| reply(progress(percent))).is_continue() {
            return ControlFlow::Continue(());
        }
        if let Some(findings) = self.lines() {
            reply(engine::Reply { findings });
        }
        ControlFlow::Break(())
    }
}

/// How many percent of the tables are made, and at last the report.
pub type PlayoutReply = (u32, Option<Report>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayoutRequest {
    pub ending: String,
    /// All that has been played, in UCI notation.
    pub moves: String,
}

#[derive(Default)]
pub struct PlayoutJob {
    maker: Maker,
    engine: Option<Engine>,
    playout: Option<Playout>,
    search: Option<Search>,
}

impl Job for PlayoutJob {
    const KIND: &'static str = "ending";
    type Request = PlayoutRequest;
    type Reply = PlayoutReply;

    fn start(&mut self, PlayoutRequest { ending, moves }: PlayoutRequest) {
        self.playout =
            Ending::find(&ending).map(|it| Playout::new(it, &read_line(&it.start(), &moves)));
        self.maker.plan(self.playout.as_ref().map_or(&[], Playout::judged_positions));
        self.search = self.playout.as_ref().and_then(Playout::search);
        if self.search.is_some() && self.engine.is_none() {
            self.engine = Engine::with_supplied_network(ENGINE_MEBIBYTES);
        }
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Self::Reply)) -> ControlFlow<()> {
        if self.maker.advance(|percent| reply((percent, None))).is_continue() {
            return ControlFlow::Continue(());
        }
        if let (Some(engine), Some(search)) = (&mut self.engine, &mut self.search)
            && engine.advance(search, SLICE_NODES).is_continue()
        {
            return ControlFlow::Continue(());
        }
        let by_engine = self.search.as_ref().and_then(|search| search.lines().first());
        if let Some(report) =
            self.playout.take().and_then(|it| it.report(&self.maker.tables, by_engine))
        {
            reply((100, Some(report)));
        }
        ControlFlow::Break(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn replies<J: Job>(job: &mut J, request: J::Request) -> Vec<J::Reply> {
        let mut replies = Vec::new();
        job.start(request);
        while job.advance(&mut |reply| replies.push(reply)).is_continue() {}
        replies
    }

    fn lines_of(fen: &str, moves: &str) -> engine::Request {
        engine::Request { fen: fen.into(), moves: moves.into(), task: Task::Analyse { lines: 2 } }
    }

    #[test]
    fn progress_rises_and_the_tables_serve_the_next_question() {
        let (mut job, fen) = (ExactLinesJob::default(), "8/8/4k3/8/8/3KP3/8/8 w");
        let told: Vec<_> =
            replies(&mut job, lines_of(fen, "")).iter().filter_map(percent_made).collect();
        assert!(told.len() > 5 && told.is_sorted(), "{told:?}");
        let [engine::Reply { findings }] = &replies(&mut job, lines_of(fen, "d3e4"))[..] else {
            panic!("the tables were made again")
        };
        assert_eq!((findings.len(), findings[0].mate), (2, Some(-18)));
    }

    #[test]
    fn a_request_that_makes_no_sense_ends_without_an_answer() {
        for fen in ["", "4k3/8/8/8/8/8/8/R3K3 w Q", &Position::start().fen()] {
            assert_eq!(replies(&mut ExactLinesJob::default(), lines_of(fen, "")), []);
        }
        let unknown = PlayoutRequest { ending: "none".into(), moves: String::new() };
        assert_eq!(replies(&mut PlayoutJob::default(), unknown), []);
    }
}
