//! A Bloom filter of hashes, in which a hash touches only one word.

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::unrolled;

/// With two bytes for each hash, about one answer in a hundred is a false yes.
pub const BYTES_PER_HASH: u64 = 2;
/// Small filters are made roomier, since that costs nothing.
const FEWEST_WORDS: u64 = 512;

/// For each value of a hash's low bits, the four bits that it sets in its word.
static PATTERNS: [u64; 1024] = {
    let mut patterns = [0; 1024];
    let mut index = 0;
    while index < patterns.len() {
        // One bit in each quarter of the word, in a different arrangement for each index.
        let (a, b, c) = (index & 15, index >> 4 & 15, index >> 8);
        patterns[index] = 1 << a
            | 1 << 16 << b
            | 1 << 32 << ((a + b + c) & 15)
            | 1 << 48 << ((a + 2 * b + 5 * c) & 15);
        index += 1;
    }
    patterns
};

pub struct Filter {
    words: Vec<AtomicU64>,
}

/// With room for a few hashes.
impl Default for Filter {
    fn default() -> Self {
        Self { words: (0..FEWEST_WORDS).map(|_| AtomicU64::default()).collect() }
    }
}

impl Filter {
    /// `None` if the system refuses the memory.
    pub fn with_room_for(hashes: u64) -> Option<Self> {
        let mut words = Vec::new();
        words.try_reserve_exact(usize::try_from(words_for(hashes)).ok()?).ok()?;
        let mut filter = Self { words };
        filter.reset(hashes);
        Some(filter)
    }

    /// Empties the filter, and sizes it for no more `hashes` than it first had room for.
    pub fn reset(&mut self, hashes: u64) {
        self.words.clear();
        self.words.resize_with(words_for(hashes) as usize, AtomicU64::default);
    }

    /// For a thread that has the filter to itself.
    pub fn insert_alone(&self, hashes: &[u32]) {
        self.prefetch(hashes);
        unrolled::fold(hashes, (), |(), &hash| {
            let (word, bits) = place(&self.words, hash);
            word.store(word.load(Relaxed) | bits, Relaxed);
        });
    }

    /// For threads that fill the filter together.
    pub fn insert_shared(&self, hashes: &[u32]) {
        // Atomic writes wait for each other's cache misses, so plain reads fetch the words first.
        self.prefetch(hashes);
        for &hash in hashes {
            let (word, bits) = place(&self.words, hash);
            word.fetch_or(bits, Relaxed);
        }
    }

    /// Reports the index of each of `hashes` that was inserted, and of a rare few others.
    pub fn sift(&self, hashes: &[u32], mut report: impl FnMut(usize)) {
        self.prefetch(hashes);
        let words = &self.words[..];
        unrolled::fold(hashes, 0, |index, &hash| {
            let (word, bits) = place(words, hash);
            if word.load(Relaxed) & bits == bits {
                report(index);
            }
            index + 1
        });
    }

    /// Brings the words into the cache. The loop is so short that many of its misses overlap.
    fn prefetch(&self, hashes: &[u32]) {
        black_box(unrolled::fold(hashes, 0, |sum, &hash| {
            sum ^ place(&self.words, hash).0.load(Relaxed)
        }));
    }
}

/// A hash's word, and its bits in it.
fn place(words: &[AtomicU64], hash: u32) -> (&AtomicU64, u64) {
    let word = (u64::from(hash) * words.len() as u64) >> 32;
    (&words[word as usize], PATTERNS[hash as usize % PATTERNS.len()])
}

fn words_for(hashes: u64) -> u64 {
    (hashes / (8 / BYTES_PER_HASH)).max(FEWEST_WORDS)
}
