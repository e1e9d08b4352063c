//! The name of the opening on the board. A whole line is asked about, so stepping needs no worker.

use crate::app::model::{Effect, JobEvent};
use crate::chess::game::{Game, NodeId};
use crate::chess::openings::{DEEPEST_PLY, Opening};
use crate::chess::{Move, Position, Variant};
use crate::jobs::chess::opening::{OpeningJob, Request};

const SLOT: &str = "opening";

pub type NamingEvent = JobEvent<Vec<(usize, Opening)>>;

#[derive(Default)]
pub struct Naming {
    start: Position,
    moves: Vec<Move>,
    names: Vec<(usize, Opening)>,
    ply: usize,
    /// The worker would fail again at every move, and warn each time.
    has_failed: bool,
}

impl Naming {
    /// That of the last named position on the way to the one on show.
    pub fn opening(&self) -> Option<&Opening> {
        self.names.iter().rfind(|(ply, _)| *ply <= self.ply).map(|(_, opening)| opening)
    }

    /// Whether any position of the line on show has a name, or soon will have.
    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
            || (self.start == Position::start() && !self.moves.is_empty() && !self.has_failed)
    }

    pub fn is_at_start(&self) -> bool {
        self.ply == 0
    }

    pub fn follow(&mut self, game: &Game, cursor: NodeId) -> Vec<Effect<NamingEvent>> {
        self.ply = game.ply(cursor);
        let line = game.line(cursor).into_iter().filter_map(|node| game.move_at(node));
        let (start, moves) = (*game.start(), line.take(DEEPEST_PLY).collect::<Vec<_>>());
        if (start, &moves) == (self.start, &self.moves) {
            return Vec::new();
        }
        let shared = moves.iter().zip(&self.moves).take_while(|(new, old)| new == old).count();
        self.names.retain(|(ply, _)| start == self.start && *ply <= shared);
        (self.start, self.moves) = (start, moves);
        let is_blank = start == Position::start() && self.moves.is_empty();
        if is_blank || self.has_failed || start.variant() != Variant::Standard {
            return vec![Effect::stop_job(SLOT)];
        }
        let moves = self.moves.iter().map(|played| played.uci(Variant::Standard).to_string());
        let request = Request { fen: start.fen(), moves: moves.collect() };
        vec![Effect::start_job::<OpeningJob>(SLOT, &request, |event| event)]
    }

    pub fn receive(&mut self, event: NamingEvent) {
        match event {
            JobEvent::Reply(names) => self.names = names,
            JobEvent::Done => {}
            JobEvent::Failed => self.has_failed = true,
        }
    }
}
