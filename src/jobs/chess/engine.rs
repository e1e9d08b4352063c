//! The chess engine as a job: choosing a move or analysing a position.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chess::engine::{Clock, Engine, Level, Limits, Line, Rating, Search};
use crate::chess::{Move, Position};

const TABLE_MEBIBYTES: usize = 24;
/// A few hundredths of a second, after which the worker reads its messages.
const SLICE_NODES: u64 = 100_000;
/// Each reply redraws the page, so there is at most one for this much work.
const NODES_BETWEEN_REPLIES: u64 = 250_000;
/// Keeps a slow device from making the player wait.
const LONGEST_THOUGHT: Duration = Duration::from_secs(3);
/// Analysis rests after about a minute, to spare the battery.
const ANALYSIS_NODES: u64 = 100_000_000;
/// For each of two moves. The computer pauses longer than that takes before it replies.
const COMPARISON_NODES: u64 = 60_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub fen: String,
    /// Played from `fen`, in UCI notation with spaces between.
    pub moves: String,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move in the last position. The clock is time left and increment, in milliseconds.
    Play { level: u8, seed: u32, clock: Option<(u32, u32)> },
    /// The same as a person of this rating.
    PlayRated { rating: u16, seed: u32, clock: Option<(u32, u32)> },
    /// Give the best line, and then that of the legal move with this index unless it is the best.
    Compare { index: usize },
    /// Choose a move at full strength and in a fixed time, as `scripts/match` asks.
    Think { milliseconds: u32 },
    /// Keep reporting the best lines of the last position.
    Analyse { lines: u8 },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub findings: Vec<Finding>,
}

/// A line that the engine found. Its values are for the side to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub centipawns: i32,
    pub mate: Option<i32>,
    pub depth: u32,
    /// In UCI notation with spaces between.
    pub moves: String,
}

#[derive(Default)]
pub struct EngineJob {
    engine: Option<Engine>,
    /// `None` when there is nothing to do, or the request made no sense.
    work: Option<Work>,
}

struct Work {
    task: Task,
    search: Search,
    /// The move that is compared with the best one, and its search.
    rival: Option<(Move, Search)>,
    unsent: Vec<Finding>,
    nodes_since_reply: u64,
}

impl Work {
    fn new(Request { fen, moves, task }: Request) -> Option<Self> {
        let (mut position, mut keys) = (Position::from_fen(&fen).ok()?, Vec::new());
        let mut played = Vec::new();
        for text in moves.split_whitespace() {
            let m = position.parse_uci(text).ok()?;
            keys.push(position.key());
            played.push(m);
            position = position.after(m);
        }
        let search = |limits| Search::new(position, &keys, limits);
        let mut rival = None;
        let search = match task {
            Task::Play { level, seed, clock } => {
                search(limits_in_play(clock)).at_level(Level::new(level)?, seed.into())
            }
            Task::PlayRated { rating, seed, clock } => {
                search(limits_in_play(clock)).at_rating(Rating::new(rating)?, &played, seed.into())
            }
            Task::Compare { index } => {
                let m = *position.legal_moves().get(index)?;
                let limits = Limits::nodes(COMPARISON_NODES);
                rival = Some((m, search(Limits { moves: vec![m], ..limits.clone() })));
                search(limits)
            }
            Task::Think { milliseconds } => {
                let time = Some(Duration::from_millis(milliseconds.into()));
                search(Limits { time, ..Limits::default() })
            }
            Task::Analyse { lines } => {
                search(Limits { lines: lines.into(), ..Limits::nodes(ANALYSIS_NODES) })
            }
        };
        let (unsent, nodes_since_reply) = (Vec::new(), 0);
        Some(Self { task, search, rival, unsent, nodes_since_reply })
    }

    fn findings(&self) -> Vec<Finding> {
        let describe = |line: &Line| Finding {
            centipawns: line.centipawns(),
            mate: line.mate(),
            depth: line.depth(),
            moves: line.uci(self.search.position().variant()),
        };
        self.search.lines().iter().map(describe).collect()
    }

    /// Runs one slice, and says whether the task is finished.
    fn advance(&mut self, engine: &mut Engine) -> bool {
        let (nodes, known) = (self.search.nodes(), self.search.lines().to_vec());
        let finished = engine.advance(&mut self.search, SLICE_NODES).is_break();
        self.nodes_since_reply += self.search.nodes() - nodes;
        match self.task {
            Task::Analyse { .. } if known != self.search.lines() => self.unsent = self.findings(),
            Task::Compare { .. } if finished => return self.conclude_comparison(),
            _ if finished => self.unsent = self.findings(),
            _ => {}
        }
        finished
    }

    /// After either of its searches. Says whether that was the last.
    fn conclude_comparison(&mut self) -> bool {
        self.unsent.extend(self.findings());
        let best = self.search.best_move();
        let Some((_, search)) = self.rival.take().filter(|(m, _)| Some(*m) != best) else {
            return true;
        };
        self.search = search;
        false
    }
}

fn limits_in_play(clock: Option<(u32, u32)>) -> Limits {
    let millis = |millis: u32| Duration::from_millis(millis.into());
    let clock = clock.map(|(left, increment)| Clock::new(millis(left), millis(increment)));
    Limits { clock, time: Some(LONGEST_THOUGHT), ..Limits::default() }
}

// The two lines of a comparison must come in one reply.
const _: () = assert!(2 * COMPARISON_NODES < NODES_BETWEEN_REPLIES);

impl crate::jobs::Job for EngineJob {
    const KIND: &'static str = "engine";
    type Request = Request;
    type Reply = Reply;

    fn start(&mut self, request: Request) {
        self.engine = self.engine.take().or_else(|| Engine::with_supplied_network(TABLE_MEBIBYTES));
        // A reload must bring the same verdict on the same move.
        if let (Task::Compare { .. }, Some(engine)) = (request.task, &mut self.engine) {
            engine.clear();
        }
        self.work = Work::new(request);
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let Self { engine: Some(engine), work: Some(work) } = self else {
            reply(Reply::default());
            return ControlFlow::Break(());
        };
        let finished = work.advance(engine);
        if finished || !work.unsent.is_empty() && work.nodes_since_reply >= NODES_BETWEEN_REPLIES {
            work.nodes_since_reply = 0;
            reply(Reply { findings: std::mem::take(&mut work.unsent) });
        }
        if finished {
            self.work = None;
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::jobs::Job;

    /// Runs a request as a worker would, up to so many replies.
    pub fn replies(request: Request, most: usize) -> Vec<Reply> {
        let (mut job, mut replies) = (EngineJob::default(), Vec::new());
        job.start(request);
        while replies.len() < most && job.advance(&mut |reply| replies.push(reply)).is_continue() {}
        replies
    }

    fn request(moves: &str, task: Task) -> Request {
        Request { fen: Position::start().fen(), moves: moves.into(), task }
    }

    #[test]
    fn playing_gives_one_reply() {
        let task = Task::Play { level: 6, seed: 1, clock: None };
        let [reply] = &replies(request("f2f3 e7e5 g2g4", task), 9)[..] else { panic!() };
        assert_eq!((&*reply.findings[0].moves, reply.findings[0].mate), ("d8h4", Some(1)));
    }

    #[test]
    fn analysis_deepens_from_slice_to_slice() {
        let replies = replies(request("e2e4", Task::Analyse { lines: 3 }), 4);
        assert!(replies.iter().all(|reply| reply.findings.len() == 3));
        assert!(replies[3].findings[0].depth > replies[0].findings[0].depth);
    }

    #[test]
    fn a_request_that_makes_no_sense_finishes_empty() {
        assert_eq!(replies(request("e2e5", Task::Analyse { lines: 1 }), 9), [Reply::default()]);
    }
}
