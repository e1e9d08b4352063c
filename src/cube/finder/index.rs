//! The second halves of one pass, in buckets by key. It is built by a counting sort, in slices.

use std::collections::TryReserveError;
use std::ops::Range;

use super::passes::{Reading, Tolerance};

#[derive(Default)]
pub struct Index {
    /// The bucket and the sketch of each half, in the order they were added.
    added_buckets: Vec<u32>,
    added_sketches: Vec<u64>,
    /// Once sorted: where each bucket starts, and then where the last one ends.
    starts: Vec<u32>,
    sketches: Vec<u64>,
    /// Beside each of `sketches`, its half's place in the order of adding.
    positions: Vec<u32>,
    /// How far [`Index::sort`] has come through its three sweeps.
    swept: usize,
}

impl Index {
    /// Takes all of its memory at once: growing later would leave holes in a wasm heap.
    pub fn with_capacity(entries: usize) -> Result<Self, TryReserveError> {
        let mut index = Self::default();
        index.added_buckets.try_reserve_exact(entries)?;
        index.added_sketches.try_reserve_exact(entries)?;
        index.starts.try_reserve_exact(entries + 1)?;
        index.sketches.try_reserve_exact(entries)?;
        index.positions.try_reserve_exact(entries)?;
        Ok(index)
    }

    /// Empties the index, to be filled with exactly `entries` halves.
    pub fn reset(&mut self, entries: usize) {
        self.added_buckets.clear();
        self.added_sketches.clear();
        self.starts.clear();
        self.starts.resize(entries + 1, 0);
        self.sketches.resize(entries, 0);
        self.positions.resize(entries, 0);
        self.swept = 0;
    }

    #[inline(always)]
    pub fn add(&mut self, reading: Reading) {
        self.added_buckets.push(self.bucket_of(reading.key) as u32);
        self.added_sketches.push(reading.sketch);
    }

    /// Sorts for about `amount` entries more. True once the index is ready.
    pub fn sort(&mut self, amount: usize) -> bool {
        let entries = self.sketches.len();
        let (sweep, from) = (self.swept / entries, self.swept % entries);
        let slice = from..entries.min(from + amount);
        self.swept += slice.len();
        match sweep {
            0 => self.added_buckets[slice].iter().for_each(|&b| self.starts[b as usize] += 1),
            // Each bucket's end; filling it from there downwards leaves its start.
            1 => slice.for_each(|bucket| self.starts[bucket + 1] += self.starts[bucket]),
            _ => {
                // Two loops, so that the cache misses of one do not wait for those of the other.
                for bucket in &mut self.added_buckets[slice.clone()] {
                    let start = &mut self.starts[*bucket as usize];
                    *start -= 1;
                    *bucket = *start;
                }
                for position in slice {
                    let entry = self.added_buckets[position] as usize;
                    self.sketches[entry] = self.added_sketches[position];
                    self.positions[entry] = position as u32;
                }
            }
        }
        self.swept == 3 * entries
    }

    /// The entries among which are all those with `key`.
    #[inline(always)]
    pub fn bucket(&self, key: u64) -> Range<usize> {
        let bucket = self.bucket_of(key);
        self.starts[bucket] as usize..self.starts[bucket + 1] as usize
    }

    /// The first of `entries` whose sketch is near `sketch`.
    #[inline(always)]
    pub fn first_near(
        &self,
        entries: Range<usize>,
        sketch: u64,
        tolerance: Tolerance,
    ) -> Option<usize> {
        let is_near = |other: &u64| tolerance.allows(sketch, *other);
        let sketches = &self.sketches[entries.clone()];
        // Whole blocks are tested without branching, which compiles to SIMD.
        let (blocks, _) = sketches.as_chunks::<8>();
        let is_clear = |block: &&[u64; 8]| !block.iter().fold(false, |any, s| any | is_near(s));
        let skipped = 8 * blocks.iter().take_while(is_clear).count();
        Some(entries.start + skipped + sketches[skipped..].iter().position(is_near)?)
    }

    /// An entry's place in the order of adding.
    pub fn position(&self, entry: usize) -> u64 {
        self.positions[entry].into()
    }

    #[inline(always)]
    fn bucket_of(&self, key: u64) -> usize {
        let scrambled = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((scrambled * self.sketches.len() as u64) >> 32) as usize
    }
}
