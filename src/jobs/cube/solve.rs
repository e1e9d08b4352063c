//! Solving and scrambling in a worker.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::cube::notation::{self, Notation};
use crate::cube::solver::{Activity, Progress, Scrambling, SolveError, Solving, Step};
use crate::cube::{Cube, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Solve(Cube),
    Scramble { size: Size, seed: u64 },
}

/// Any number of `Progress`, then one of the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Progress {
        activity: Activity,
        percent: u8,
    },
    /// In standard notation; empty for a solved cube.
    Sequence(String),
    Refused(Refusal),
}

/// Why there is no sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// No moves solve the cube. The page can ask `solver::check` why.
    Impossible,
    /// The moves that were found failed their check.
    Unverified,
}

#[derive(Default)]
pub struct SolveJob {
    work: Option<Result<Work, SolveError>>,
    /// A stage is announced in a slice of its own, so that the page hears of it before it runs.
    announced: bool,
}

enum Work {
    Solving(Solving),
    Scrambling(Scrambling),
}

impl Work {
    fn progress(&self) -> Option<Progress> {
        match self {
            Self::Solving(solving) => Some(solving.progress()),
            Self::Scrambling(scrambling) => scrambling.progress(),
        }
    }

    fn advance(&mut self) -> Step {
        match self {
            Self::Solving(solving) => solving.advance(),
            Self::Scrambling(scrambling) => scrambling.advance(),
        }
    }
}

impl crate::jobs::Job for SolveJob {
    const KIND: &'static str = "solve";
    const CAN_START_OVER: bool = true;
    type Request = Request;
    type Reply = Reply;

    fn start(&mut self, request: Request) {
        let work = match request {
            Request::Solve(cube) => Solving::new(cube).map(Work::Solving).map_err(Into::into),
            Request::Scramble { size, seed } => Scrambling::new(size, seed).map(Work::Scrambling),
        };
        *self = Self { work: Some(work), announced: false };
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let step = match &mut self.work {
            None => return ControlFlow::Break(()),
            Some(Err(error)) => Step::Done(Err(error.clone())),
            Some(Ok(work)) if self.announced => work.advance(),
            Some(Ok(work)) => {
                if let Some(Progress { activity, percent }) = work.progress() {
                    reply(Reply::Progress { activity, percent });
                }
                Step::Working
            }
        };
        self.announced = !self.announced;
        let Step::Done(outcome) = step else { return ControlFlow::Continue(()) };
        self.work = None;
        reply(match outcome {
            Ok(moves) => Reply::Sequence(notation::write(&moves, Notation::Standard)),
            Err(SolveError::Impossible(_)) => Reply::Refused(Refusal::Impossible),
            Err(SolveError::Unverified) => Reply::Refused(Refusal::Unverified),
        });
        ControlFlow::Break(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Job;

    fn finish(job: &mut SolveJob) -> Vec<Reply> {
        let mut replies = Vec::new();
        while job.advance(&mut |reply| replies.push(reply)).is_continue() {}
        replies
    }

    fn after(cube: Cube, replies: &[Reply]) -> Cube {
        let Some(Reply::Sequence(text)) = replies.last() else { panic!("{replies:?}") };
        let sequence = notation::parse(text, cube.size()).unwrap();
        cube.after(sequence.moves())
    }

    #[test]
    fn a_scramble_is_solved_with_progress_first() {
        let mut job = SolveJob::default();
        job.start(Request::Scramble { size: Size::THREE, seed: 1 });
        let cube = after(Cube::solved(Size::THREE), &finish(&mut job));
        assert!(!cube.is_solved());
        job.start(Request::Solve(cube.clone()));
        let replies = finish(&mut job);
        assert_eq!(replies[0], Reply::Progress { activity: Activity::Searching, percent: 0 });
        assert!(after(cube, &replies).is_solved());
    }

    #[test]
    fn a_new_request_replaces_the_work_in_hand() {
        let mut job = SolveJob::default();
        job.start(Request::Scramble { size: Size::THREE, seed: 1 });
        assert!(job.advance(&mut drop).is_continue());
        job.start(Request::Solve("UUUFURRRFRFFDDDDLLLLBBBB".parse().unwrap()));
        assert_eq!(finish(&mut job), [Reply::Refused(Refusal::Impossible)]);
        assert_eq!(finish(&mut job), []);
    }
}
