//! How deep the filters should go or how large the table should be, and what a search then costs.

use super::turns::Turns;
use crate::cube::finder::filter::BYTES_PER_HASH;
use crate::cube::solver::optimal::TableSize;

/// A filter with more would be blurred by 32-bit hashes that are equal.
const MOST_HASHES: u64 = 1 << 30;

/// What a search may use, and which part of the work is its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Resources {
    /// Threads share their tables.
    pub threads: usize,
    /// Parts are for workers that cannot, and so build their own. They count from 0.
    pub part: usize,
    pub parts: usize,
    /// For the filters. Less makes a long search slower, and never stops it.
    pub bytes: u64,
}

/// What one part of a search takes.
pub(crate) struct Needs {
    /// In cubes hashed.
    pub work: f64,
    pub bytes: u64,
}

/// The sizes of one part of a search. Work is counted in cubes hashed.
pub(super) struct Plan {
    /// By length, the number of sequences.
    counts: Vec<u64>,
    starts: u64,
    goals: u64,
    parts: usize,
    /// The depth of the deepest filter.
    pub(super) depth: u8,
}

impl Plan {
    /// Takes the depth that makes the least work, of those that fit.
    pub(super) fn new(
        turns: &Turns,
        max_moves: u8,
        [starts, goals]: [usize; 2],
        resources: Resources,
    ) -> Self {
        let mut plan = Self {
            counts: (0..=max_moves).map(|length| turns.count(turns.start(), length)).collect(),
            starts: starts as u64,
            goals: goals as u64,
            parts: resources.parts,
            depth: 0,
        };
        let room = MOST_HASHES.min(resources.bytes / BYTES_PER_HASH);
        let mut best = (plan.work(), 0);
        for depth in 1..=max_moves / 2 {
            plan.depth = depth;
            if plan.hashes() <= room && plan.work() < best.0 {
                best = (plan.work(), depth);
            }
        }
        Self { depth: best.1, ..plan }
    }

    pub fn work(&self) -> f64 {
        let lengths = 1..self.counts.len() as u8;
        self.hashes() as f64 + lengths.map(|length| self.probes(length)).sum::<f64>()
    }

    pub fn needs(&self) -> Needs {
        Needs { work: self.work(), bytes: self.hashes() * BYTES_PER_HASH }
    }

    /// The deepest filter that `length` uses. Filters are built as the lengths come to need them,
    /// so that short solutions come at once.
    pub(super) fn depth_for(&self, length: u8) -> u8 {
        self.depth.min(length / 2)
    }

    pub(super) fn count(&self, length: u8) -> u64 {
        self.counts[usize::from(length)]
    }

    pub(super) fn hashes_at(&self, depth: u8) -> u64 {
        self.count(depth).saturating_mul(self.goals)
    }

    pub(super) fn probes(&self, length: u8) -> f64 {
        let sequences = self.count(length - self.depth_for(length)) as f64;
        sequences * self.starts as f64 / self.parts as f64
    }

    fn hashes(&self) -> u64 {
        (0..=self.depth).map(|depth| self.hashes_at(depth)).fold(0, u64::saturating_add)
    }
}

/// The same for a search by the optimal solver.
pub(super) struct TablePlan {
    max_moves: u8,
    /// The cubes that each part solves in effect: one for each start and goal, shared among them.
    cubes: f64,
    largest: TableSize,
}

impl TablePlan {
    /// Up to this length, meeting in the middle is over before a table would be made.
    const MET_AT_ONCE: u8 = 12;
    /// What a look-up in the table costs, in cubes hashed.
    const LOOKUP: f64 = 1.6;

    /// `None` if the table would not help, or does not fit.
    pub fn new(max_moves: u8, pairs: usize, resources: Resources) -> Option<Self> {
        let largest = TableSize::within(resources.bytes / 1_000_000)?;
        let cubes = pairs as f64 / resources.parts as f64;
        (max_moves > Self::MET_AT_ONCE).then_some(Self { max_moves, cubes, largest })
    }

    /// The table grows as the lengths come to repay it, so that short solutions come at once.
    pub fn size_for(&self, length: u8) -> TableSize {
        let work = |size: TableSize| size.insertions() + self.cubes * size.lookups(length);
        let sizes = TableSize::ALL.into_iter().filter(|&size| size <= self.largest);
        sizes.reduce(|a, b| if work(b) < work(a) { b } else { a }).unwrap_or(self.largest)
    }

    pub fn making(size: TableSize) -> f64 {
        Self::LOOKUP * size.insertions()
    }

    pub fn searching(&self, length: u8) -> f64 {
        Self::LOOKUP * self.cubes * self.size_for(length).lookups(length)
    }

    pub fn work(&self) -> f64 {
        let of_length = |length| {
            let size = self.size_for(length);
            let is_new = length == 1 || size != self.size_for(length - 1);
            self.searching(length) + if is_new { Self::making(size) } else { 0.0 }
        };
        (1..=self.max_moves).map(of_length).sum()
    }

    pub fn needs(&self) -> Needs {
        let megabytes = self.size_for(self.max_moves).megabytes();
        Needs { work: self.work(), bytes: u64::from(megabytes) * 1_000_000 }
    }
}
