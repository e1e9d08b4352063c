//! Names the openings along a line. The list is large, so only the worker has it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::chess::openings::{self, Opening};
use crate::chess::{Move, Position};
use crate::jobs::Job;

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub fen: String,
    /// As UCI writes them.
    pub moves: Vec<String>,
}

#[derive(Default)]
pub struct OpeningJob(Option<Request>);

impl Job for OpeningJob {
    const KIND: &'static str = "opening";
    type Request = Request;
    /// Each named position's ply and name.
    type Reply = Vec<(usize, Opening)>;

    fn start(&mut self, request: Request) {
        self.0 = Some(request);
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Self::Reply)) -> ControlFlow<()> {
        if let Some(Request { fen, moves }) = self.0.take()
            && let Ok(start) = Position::from_fen(&fen)
        {
            let moves = moves.iter().scan(start, |position, text| {
                let played = position.parse_uci(text).unwrap_or(Move::NULL);
                *position = position.play(played).ok()?;
                Some(played)
            });
            reply(openings::along(start, moves));
        }
        ControlFlow::Break(())
    }
}
