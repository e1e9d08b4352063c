//! The depth-first walks: out from the goal to fill a filter, and in from the case to meet them.

use super::endings::{Endings, Hashes};
use super::pieces::{Pieces, Spot};
use super::turns::{Turn, Turns};
use crate::cube::finder::filter::Filter;

/// What all of the threads of a search read.
pub struct Tables {
    pub pieces: Pieces,
    /// By length.
    pub endings: Vec<Endings>,
    /// By depth, the cubes that so many moves take to the goal.
    pub filters: Vec<Filter>,
}

/// A sequence under way, and the cube that it leads to.
pub struct Walk<'a> {
    turns: &'a Turns,
    tables: &'a Tables,
    path: Vec<Turn>,
    /// The cube before each move of `path` and then after the last, end to end.
    cubes: Vec<Spot>,
    pieces: usize,
    hashes: Hashes,
    /// Endings that passed a filter and are yet to be followed, the deepest call's last.
    passed: Vec<usize>,
}

impl<'a> Walk<'a> {
    pub fn new(turns: &'a Turns, tables: &'a Tables, cube: &[Spot], opening: &[Turn]) -> Self {
        let mut walk = Self {
            turns,
            tables,
            path: Vec::new(),
            cubes: cube.to_vec(),
            pieces: cube.len(),
            hashes: Hashes::default(),
            passed: Vec::new(),
        };
        walk.make(opening);
        walk
    }

    /// Gives `insert` the hash of the cube after every way to go on for `moves` more.
    pub fn fill(&mut self, moves: u8, insert: &impl Fn(&[u32])) {
        let Some(endings) = self.tables.endings.get(usize::from(moves)) else {
            for turn in self.turns.after(self.last()) {
                self.make(&[turn]);
                self.fill(moves - 1, insert);
                self.take_back(1);
            }
            return;
        };
        for range in endings.after(self.last()) {
            let cube = &self.cubes[self.cubes.len() - self.pieces..];
            insert(endings.hashes(cube, range, &mut self.hashes));
        }
    }

    /// Gives `report` every sequence that reaches the goal in `moves` more, and a rare few others.
    /// It stops early once `report` returns false.
    pub fn meet(&mut self, moves: u8, report: &mut impl FnMut(&[Turn]) -> bool) -> bool {
        if moves == 0 {
            return report(&self.path);
        }
        let depth = self.tables.filters.len().min(moves.into()) - 1;
        let Some(endings) = self.tables.endings.get(usize::from(moves) - depth) else {
            let mut next = self.turns.after(self.last());
            return next.all(|turn| self.meet_after(&[turn], moves, report));
        };
        let (filter, outer) = (&self.tables.filters[depth], self.passed.len());
        // All of the probes come first, so that their cache misses overlap.
        for range in endings.after(self.last()) {
            let cube = &self.cubes[self.cubes.len() - self.pieces..];
            let hashes = endings.hashes(cube, range.clone(), &mut self.hashes);
            filter.sift(hashes, |index| self.passed.push(range.start + index));
        }
        let goes_on = (outer..self.passed.len())
            .all(|index| self.meet_after(endings.sequence(self.passed[index]), moves, report));
        self.passed.truncate(outer);
        goes_on
    }

    fn meet_after(
        &mut self,
        turns: &[Turn],
        moves: u8,
        report: &mut impl FnMut(&[Turn]) -> bool,
    ) -> bool {
        self.make(turns);
        let goes_on = self.meet(moves - turns.len() as u8, report);
        self.take_back(turns.len());
        goes_on
    }

    fn last(&self) -> Turn {
        self.path.last().copied().unwrap_or(self.turns.start())
    }

    fn make(&mut self, turns: &[Turn]) {
        for &turn in turns {
            let (end, after) = (self.cubes.len(), self.tables.pieces.after(turn));
            self.cubes.extend_from_within(end - self.pieces..);
            self.cubes[end..].iter_mut().for_each(|spot| *spot = after[usize::from(*spot)]);
            self.path.push(turn);
        }
    }

    fn take_back(&mut self, moves: usize) {
        self.path.truncate(self.path.len() - moves);
        self.cubes.truncate(self.cubes.len() - moves * self.pieces);
    }
}
