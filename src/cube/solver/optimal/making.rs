//! Making the table.
//!
//! The patterns near solved are listed once each. From the farthest of them, every sequence of a
//! few more moves is made and written, so the work needs no memory beside the table and can be
//! done in any order.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use fearless_simd::{Level, Simd, dispatch};
use rustc_hash::FxHashSet;

use super::cubies::{Cubies, MOVES, TURNS, each_face, faces_after, product};
use super::filter::Writer;
use super::patterns::Batch;
use super::size::TableSize;
use super::table::{Blank, Table};

/// The moves that are made from each seed.
const GROWTH: u8 = 4;
/// The seeds that each thread grows in one call: some milliseconds of work.
const SEEDS_A_SLICE: usize = 16;

/// The smallest table, unless there is no room even for that.
pub static INSTANT: LazyLock<Option<Table>> =
    LazyLock::new(|| Some(Making::new(Blank::new(TableSize::Instant).ok()?).finish(1, drop)));

/// A pattern at the edge of those that are listed.
struct Seed {
    cube: Cubies,
    /// For each move, whether it leads on to a pattern that is not listed.
    outward: [bool; MOVES],
}

pub struct Making {
    table: Table,
    seeds: Vec<Seed>,
    grown: usize,
}

pub enum Made {
    Partly(Making),
    Whole(Table),
}

impl Making {
    pub fn new(Blank(mut table): Blank) -> Self {
        let (radius, writer) = (table.size.depth() - GROWTH, table.filter.writer());
        let seeds = dispatch!(Level::new(), simd => seeds(simd, writer, radius));
        Self { table, seeds, grown: 0 }
    }

    pub fn percent(&self) -> u8 {
        (100 * self.grown / self.seeds.len()) as u8
    }

    /// Works for a moment on each of `threads`.
    pub fn advance(mut self, threads: usize) -> Made {
        // Starting threads takes time, so they get longer slices.
        let slice = SEEDS_A_SLICE * if threads > 1 { 16 * threads } else { 1 };
        let seeds = &self.seeds[self.grown..self.seeds.len().min(self.grown + slice)];
        let (radius, writer) = (self.table.size.depth() - GROWTH, self.table.filter.writer());
        let next = AtomicUsize::new(0);
        let work = || {
            let mut growing = Growing::new();
            while let Some(seed) = seeds.get(next.fetch_add(1, Relaxed)) {
                dispatch!(Level::new(), simd => growing.grow(simd, seed, radius, writer));
            }
        };
        if threads > 1 {
            thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
        } else {
            // A browser's worker has no threads, not even a scope for them.
            work();
        }
        self.grown += seeds.len();
        if self.grown < self.seeds.len() { Made::Partly(self) } else { Made::Whole(self.table) }
    }

    pub fn finish(mut self, threads: usize, mut on_progress: impl FnMut(u8)) -> Table {
        loop {
            on_progress(self.percent());
            match self.advance(threads) {
                Made::Partly(making) => self = making,
                Made::Whole(table) => return table,
            }
        }
    }
}

/// Writes every pattern within `radius`, and returns those at that distance.
#[inline(always)]
fn seeds<S: Simd>(simd: S, writer: Writer, radius: u8) -> Vec<Seed> {
    let (mut listed, mut batch) = (FxHashSet::default(), Batch::new(1));
    let mut frontier = Vec::new();
    let mut reached = vec![Cubies::SOLVED];
    for distance in 0..=radius {
        frontier.clear();
        for cube in reached.drain(..) {
            batch.set(0, cube.vector(simd));
            let [first, others] = batch.all_hashes(simd, 1);
            if listed.insert(first[0]) {
                listed.extend(others);
                writer.insert(&[first, others].concat(), distance);
                frontier.push(cube);
            }
        }
        for cube in frontier.iter().filter(|_| distance < radius) {
            reached.extend(TURNS.iter().map(|turn| cube.then(simd, turn)));
        }
    }
    let mut seed = |cube: Cubies| {
        let leads_outward = |turn| {
            batch.set(0, cube.then(simd, turn).vector(simd));
            !listed.contains(&batch.hashes(simd, 1, drop)[0])
        };
        Seed { cube, outward: TURNS.each_ref().map(leads_outward) }
    };
    frontier.into_iter().map(&mut seed).collect()
}

/// One thread's buffers. A cube comes with the face that was turned last.
struct Growing {
    cubes: Vec<(Cubies, usize)>,
    next: Vec<(Cubies, usize)>,
    batch: Batch,
}

impl Growing {
    /// The cubes whose successors are hashed together.
    const PARENTS: usize = 64;

    fn new() -> Self {
        Self { cubes: Vec::new(), next: Vec::new(), batch: Batch::new(Self::PARENTS * MOVES) }
    }

    #[inline(always)]
    fn grow<S: Simd>(&mut self, simd: S, seed: &Seed, radius: u8, writer: Writer) {
        let turns = &*TURNS;
        self.cubes.clear();
        for turn in (0..MOVES).filter(|&turn| seed.outward[turn]) {
            let cube = seed.cube.then(simd, &turns[turn]);
            self.batch.set(self.cubes.len(), cube.vector(simd));
            self.cubes.push((cube, turn / 3));
        }
        for hashes in self.batch.all_hashes(simd, self.cubes.len()) {
            writer.insert(hashes, radius + 1);
        }
        for made in 2..=GROWTH {
            for parents in self.cubes.chunks(Self::PARENTS) {
                let mut count = 0;
                for (cube, last) in parents {
                    for face in each_face(faces_after(*last)) {
                        for turn in &turns[3 * face..][..3] {
                            let next = product(simd, cube.vector(simd), turn.vector(simd));
                            self.batch.set(count, next);
                            count += 1;
                            if made < GROWTH {
                                self.next.push((Cubies(next.into()), face));
                            }
                        }
                    }
                }
                for hashes in self.batch.all_hashes(simd, count) {
                    writer.insert(hashes, radius + made);
                }
            }
            std::mem::swap(&mut self.cubes, &mut self.next);
            self.next.clear();
        }
    }
}
