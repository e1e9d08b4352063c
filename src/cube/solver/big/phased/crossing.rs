//! Taking the ways that one phase found through the next.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::beam::{Beam, Path};
use super::phase::Phase;
use super::plan::Step;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Move, Size};

/// How many options one slice starts from. Reading a cube counts as some, too.
const SLICE: usize = 200_000;
const OPTIONS_PER_CUBE: usize = 200;
/// A beam that has not come through in this many moves has lost its way.
const LONGEST: usize = 26;
/// Ways that take this many moves more than the shortest are still handed on.
const SLACK: usize = 2;

/// A cube on its way to being reduced.
#[derive(Clone)]
pub struct Way {
    /// As the cube is now held, and renamed so that each colour belongs on its own face.
    pub colours: Vec<Face>,
    /// From how the cube was given to how it is now held.
    pub turned_by: Symmetry,
    /// For the cube as it was given.
    pub moves: Vec<Move>,
}

pub struct Crossing {
    size: Size,
    beam: Beam,
    lines: &'static [usize],
    /// Each rotation, with the place that each sticker comes from.
    rotations: Vec<(Symmetry, Vec<usize>)>,
    /// How many starts the beam has had. There is one for each way in each rotation.
    started: usize,
    /// The moves, earlier phases included, that reach the beam's next level.
    length: usize,
    last_length: usize,
    found: Vec<Way>,
    distinct: FxHashSet<Vec<Face>>,
    wanted: usize,
}

impl Crossing {
    /// `length` is that of the shortest way so far.
    pub fn new(
        size: Size,
        step: &Step,
        phase: &'static Phase,
        length: usize,
        width: usize,
    ) -> Self {
        let with_sources = |&rotation: &Symmetry| {
            let back = rotation.inverse();
            (rotation, (0..size.stickers()).map(|sticker| back.sticker(size, sticker)).collect())
        };
        Self {
            size,
            beam: Beam::new(phase, width),
            lines: step.lines,
            rotations: step.rotations.iter().map(with_sources).collect(),
            started: 0,
            length,
            last_length: length + LONGEST,
            found: Vec::new(),
            distinct: FxHashSet::default(),
            wanted: (width / 20).clamp(20, 3000),
        }
    }

    /// Goes on from `ways`, which must be the same at each call, and ends with ways through the
    /// phase; none if the beam was too narrow. Both have the shortest first.
    pub fn advance(&mut self, ways: &[Way]) -> ControlFlow<Vec<Way>> {
        if self.beam.expand() || self.start_more(ways) {
            return ControlFlow::Continue(());
        }
        for path in self.beam.descend(2 * (self.wanted - self.found.len())) {
            let way = self.followed(ways, &path);
            if self.found.len() < self.wanted && self.distinct.insert(way.colours.clone()) {
                self.found.push(way);
                self.last_length = self.last_length.min(self.length + SLACK);
            }
        }
        if self.found.len() == self.wanted || self.length == self.last_length {
            return ControlFlow::Break(std::mem::take(&mut self.found));
        }
        self.length += 1;
        ControlFlow::Continue(())
    }

    /// Starts from more of the ways that are as long as the next level; false if none were left.
    fn start_more(&mut self, ways: &[Way]) -> bool {
        let mut options = 0;
        while options < SLICE
            && let Some(way) = ways.get(self.started / self.rotations.len())
            && way.moves.len() <= self.length
        {
            let seen = self.smaller_cube(&self.start(ways, self.started).colours);
            options += OPTIONS_PER_CUBE + self.beam.start_from(&seen, self.started);
            self.started += 1;
        }
        options > 0
    }

    fn smaller_cube(&self, colours: &[Face]) -> Vec<Face> {
        let n = usize::from(self.size.layers());
        let rows = colours.chunks(n * n).flat_map(|face| self.lines.iter().map(|r| &face[r * n..]));
        rows.flat_map(|row| self.lines.iter().map(|&column| row[column])).collect()
    }

    fn start(&self, ways: &[Way], number: usize) -> Way {
        let way = &ways[number / self.rotations.len()];
        let (rotation, sources) = &self.rotations[number % self.rotations.len()];
        let names = Face::ALL.map(|colour| rotation.face(colour));
        Way {
            colours: sources.iter().map(|&source| names[way.colours[source] as usize]).collect(),
            turned_by: way.turned_by.then(*rotation),
            moves: way.moves.clone(),
        }
    }

    /// The way that `path`, which is for the smaller cube, makes of its start.
    fn followed(&self, ways: &[Way], path: &Path) -> Way {
        let mut way = self.start(ways, path.start);
        let back = way.turned_by.inverse();
        for small in &path.moves {
            let face = small.named_face();
            let seen = small.seen_from(face);
            let depth = self.lines[usize::from(*seen.layers().end())] as u8 + 1;
            if let Some(turn) = Move::new(self.size, face, 1..=depth, seen.quarters().into()) {
                turn.permute(&mut way.colours);
                way.moves.push(back.turn(turn));
            }
        }
        way
    }
}
