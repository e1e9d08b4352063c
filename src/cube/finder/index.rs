//! The second halves of one pass, in buckets by key. It is built by a counting sort, in slices.

use std::hint::black_box;
use std::ops::Range;

use super::filter::Filter;
use super::passes::Tolerance;

/// Sketches are tested so many at a time, without branching. They make one cache line.
const BLOCK: usize = 8;
const ENTRIES_PER_BUCKET: usize = 2;
/// After so many lines of a bucket, the processor sees for itself what to fetch.
const LINES_FETCHED: usize = 32;

pub struct Index {
    /// The key and the sketch of each half, in the order they were added.
    added_keys: Vec<u32>,
    added_sketches: Vec<u64>,
    /// On big cubes most keys are absent, and this says so from a nearer cache than the buckets'.
    keys: Filter,
    /// Once sorted: where each bucket starts, and then where the last one ends.
    starts: Vec<u32>,
    /// With a block to spare, so that one can be read from any entry.
    sketches: Vec<u64>,
    /// Beside each of `sketches`, its half's place in the order of adding.
    positions: Vec<u32>,
    /// How far [`Index::sort`] has come through its three sweeps.
    swept: usize,
}

impl Index {
    /// Takes all of its memory at once: growing later would leave holes in a wasm heap.
    /// `None` if the system refuses it.
    pub fn with_capacity(entries: usize) -> Option<Self> {
        fn with_room<T>(items: usize) -> Option<Vec<T>> {
            let mut list = Vec::new();
            list.try_reserve_exact(items).ok().map(|()| list)
        }
        Some(Self {
            added_keys: with_room(entries)?,
            added_sketches: with_room(entries)?,
            starts: with_room(entries.div_ceil(ENTRIES_PER_BUCKET) + 1)?,
            sketches: with_room(entries + BLOCK)?,
            positions: with_room(entries)?,
            keys: Filter::with_room_for(entries as u64)?,
            swept: 0,
        })
    }

    /// Empties the index, to be filled with exactly `entries` halves.
    pub fn reset(&mut self, entries: usize) {
        self.added_keys.clear();
        self.added_sketches.clear();
        self.keys.reset(entries as u64);
        self.starts.clear();
        self.starts.resize(entries.div_ceil(ENTRIES_PER_BUCKET) + 1, 0);
        self.sketches.resize(entries + BLOCK, 0);
        self.positions.resize(entries, 0);
        self.swept = 0;
    }

    pub fn add(&mut self, key: u32, sketch: u64) {
        self.added_keys.push(key);
        self.added_sketches.push(sketch);
    }

    /// Sorts for about `amount` entries more. True once the index is ready.
    pub fn sort(&mut self, amount: usize) -> bool {
        let (entries, buckets) = (self.positions.len(), self.starts.len() - 1);
        let (sweep, from) = (self.swept / entries, self.swept % entries);
        let slice = from..entries.min(from + amount);
        self.swept += slice.len();
        let keys = &mut self.added_keys[slice.clone()];
        match sweep {
            0 => {
                self.keys.insert_alone(keys);
                keys.iter().for_each(|&key| self.starts[bucket_of(key, buckets)] += 1);
            }
            // Each bucket's end; filling it from there downwards leaves its start.
            1 => (from..slice.end.min(buckets)).for_each(|b| self.starts[b + 1] += self.starts[b]),
            _ => {
                // Two loops, so that the cache misses of one do not wait for those of the other.
                for key in keys.iter_mut() {
                    let start = &mut self.starts[bucket_of(*key, buckets)];
                    *start -= 1;
                    *key = *start;
                }
                for (position, &entry) in slice.zip(&*keys) {
                    self.sketches[entry as usize] = self.added_sketches[position];
                    self.positions[entry as usize] = position as u32;
                }
            }
        }
        self.swept == 3 * entries
    }

    pub fn keys(&self) -> &Filter {
        &self.keys
    }

    /// The entries among which are all those with `key`.
    pub fn bucket(&self, key: u32) -> Range<usize> {
        let bucket = bucket_of(key, self.starts.len() - 1);
        self.starts[bucket] as usize..self.starts[bucket + 1] as usize
    }

    /// Brings the start of each bucket into the cache, so that their misses overlap.
    pub fn prefetch(&self, buckets: impl Iterator<Item = Range<usize>>) {
        let lines = buckets.flat_map(|bucket| {
            (bucket.start..bucket.end + BLOCK).step_by(BLOCK).take(LINES_FETCHED)
        });
        black_box(lines.fold(0, |sum, entry| sum ^ self.sketches[entry]));
    }

    /// Reports each of `entries` whose sketch is near `sketch`.
    pub fn near(
        &self,
        entries: Range<usize>,
        sketch: u64,
        tolerance: Tolerance,
        mut report: impl FnMut(usize),
    ) {
        let is_near = |other: &u64| tolerance.allows(sketch, *other);
        let (blocks, _) =
            self.sketches[entries.start..entries.end + BLOCK - 1].as_chunks::<BLOCK>();
        for (index, block) in blocks.iter().enumerate() {
            if block.iter().fold(false, |any, other| any | is_near(other)) {
                let entries = (entries.start + index * BLOCK..entries.end).zip(block);
                entries.filter(|(_, other)| is_near(other)).for_each(|(entry, _)| report(entry));
            }
        }
    }

    /// An entry's place in the order of adding.
    pub fn position(&self, entry: usize) -> usize {
        self.positions[entry] as usize
    }
}

fn bucket_of(key: u32, buckets: usize) -> usize {
    ((u64::from(key) * buckets as u64) >> 32) as usize
}
