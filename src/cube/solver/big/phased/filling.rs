//! Filling a table of distances by breadth-first search, a slice at a time.

use std::ops::ControlFlow;

use super::aspect::Aspect;
use super::key::{Key, MOST_MOVES};
use crate::cube::solver::search::UNREACHED;

/// How many entries one slice looks at.
const SLICE: usize = 100_000;

pub struct Filling {
    pub key: Key,
    pub distances: Vec<u8>,
    moves: usize,
    /// The present pass leads from the `frontier` entries at `depth` to those one move further.
    depth: u8,
    frontier: usize,
    /// How many entries had no distance when the pass began, and how many it has given one.
    unreached: usize,
    found: usize,
    /// How far the pass has come.
    next: usize,
}

impl Filling {
    /// The goal is all that can be made of the state `solved` by the moves marked in `keeping`.
    pub fn new(key: Key, aspects: &[Aspect], solved: &[u32], keeping: &[bool]) -> Self {
        let mut distances = vec![UNREACHED; key.count(aspects)];
        let mut open = vec![key.index(aspects, solved)];
        let mut neighbours = vec![0; keeping.len()];
        let mut frontier = 0;
        while let Some(goal) = open.pop() {
            if std::mem::replace(&mut distances[goal as usize], 0) != 0 {
                frontier += 1;
                key.neighbours(aspects, goal, &mut neighbours);
                open.extend((0..keeping.len()).filter(|&m| keeping[m]).map(|m| neighbours[m]));
            }
        }
        let unreached = distances.len() - frontier;
        let moves = keeping.len();
        Self { key, distances, moves, depth: 0, frontier, unreached, found: 0, next: 0 }
    }

    pub fn advance(&mut self, aspects: &[Aspect]) -> ControlFlow<()> {
        let end = self.distances.len().min(self.next + SLICE);
        self.found += self.spread(aspects, end);
        self.next = end;
        if end < self.distances.len() {
            return ControlFlow::Continue(());
        }
        self.next = 0;
        self.depth += 1;
        self.frontier = std::mem::take(&mut self.found);
        self.unreached -= self.frontier;
        if self.frontier == 0 || self.unreached == 0 {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Takes the pass as far as `end`, and counts the entries that it reaches.
    fn spread(&mut self, aspects: &[Aspect], end: usize) -> usize {
        let (distances, depth) = (&mut self.distances[..], self.depth);
        let neighbours = &mut [0; MOST_MOVES][..self.moves];
        // Late on it is quicker to ask of each entry left whether it touches the frontier.
        let looks_back = self.unreached < self.frontier;
        let wanted = if looks_back { UNREACHED } else { depth };
        let mut found = 0;
        for index in self.next..end {
            if distances[index] != wanted {
                continue;
            }
            self.key.neighbours(aspects, index as u32, neighbours);
            if !looks_back {
                for &next in &*neighbours {
                    let distance = &mut distances[next as usize];
                    found += usize::from(*distance == UNREACHED);
                    *distance = (*distance).min(depth + 1);
                }
            } else if neighbours.iter().any(|&next| distances[next as usize] == depth) {
                distances[index] = depth + 1;
                found += 1;
            }
        }
        found
    }
}
