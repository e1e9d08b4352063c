//! Solving a cube by a human method in a worker.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::solve::Refusal;
use crate::cube::method::{self, Aim, Method, MethodError, Stage, Step};
use crate::cube::notation::{self, Notation};
use crate::cube::solver::SolveError;
use crate::cube::{Cube, Face};

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub cube: Cube,
    pub method: Method,
    /// The colour to start with.
    pub first: Face,
}

pub type Reply = Result<Vec<WrittenStep>, Refusal>;

/// A [`Step`] as a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenStep {
    pub stage: Stage,
    pub aim: Aim,
    pub pieces: Vec<Vec<Face>>,
    /// In standard notation.
    pub sequence: String,
    /// How many of its moves come before the algorithm.
    pub lining_up: usize,
}

impl From<Step> for WrittenStep {
    fn from(Step { stage, aim, pieces, moves, algorithm }: Step) -> Self {
        let pieces = pieces.iter().map(|piece| piece.to_vec()).collect();
        let sequence = notation::write(&moves, Notation::Standard);
        Self { stage, aim, pieces, sequence, lining_up: algorithm.start }
    }
}

#[derive(Default)]
pub struct TeachJob(Option<Request>);

impl crate::jobs::Job for TeachJob {
    const KIND: &'static str = "teach";
    const CAN_START_OVER: bool = true;
    type Request = Request;
    type Reply = Reply;

    fn start(&mut self, request: Request) {
        self.0 = Some(request);
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        if let Some(Request { cube, method, first }) = self.0.take() {
            reply(match method::teach(&cube, method, first) {
                Ok(steps) => Ok(steps.into_iter().map(Into::into).collect()),
                Err(MethodError::Unsolved(SolveError::Unverified)) => Err(Refusal::Unverified),
                Err(_) => Err(Refusal::Impossible),
            });
        }
        ControlFlow::Break(())
    }
}
