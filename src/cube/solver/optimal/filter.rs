//! Distances in about two bits each: Bloom filters for every distance, laid over each other.
//!
//! A hash chooses one word, and an order of that word's bits. The farthest cubes, which are nearly
//! all of them, set the first bit of their order. Nearer ones set more. So one read from memory
//! says of every distance whether a cube may be within it. It can say yes wrongly, but never no.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::memory::Words;
use super::patterns::mix;

/// Each is also used in all its rotations.
const ORDERS: usize = 256;
/// How many more bits a cube sets for each move that it is nearer, once few cubes are that near.
const BITS_A_MOVE: u32 = 3;

/// For each order, the bits that a cube within some distance has set.
pub type Masks = [u64; ORDERS];

/// A word as it was read for a hash. The default allows every distance.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// The bits that are not set, rotated back.
    gaps: u64,
    order: u8,
}

impl Reading {
    #[inline(always)]
    pub fn of(word: u64, hash: u64) -> Self {
        Self { gaps: !word.rotate_right(rotation(hash)), order: order(hash) }
    }

    #[inline(always)]
    pub fn allows(self, masks: &Masks) -> bool {
        self.gaps & masks[usize::from(self.order)] == 0
    }
}

#[inline(always)]
fn place(hash: u64, words: usize) -> usize {
    (((hash >> 32) * words as u64) >> 32) as usize
}

#[inline(always)]
fn order(hash: u64) -> u8 {
    (hash >> 24) as u8
}

#[inline(always)]
fn rotation(hash: u64) -> u32 {
    (hash >> 18) as u32
}

/// The masks of every distance.
pub struct Levels(Vec<Masks>);

impl Levels {
    /// `bits` are for cubes at `depth`, and for those one move nearer.
    pub fn new(depth: u8, bits: [u32; 2]) -> Self {
        let mut masks = [0u64; ORDERS];
        let mut levels = vec![masks];
        let mut draws = 0;
        let counts = (0..).map(|nearer| bits[1] + BITS_A_MOVE * nearer);
        for count in [bits[0]].into_iter().chain(counts).take(usize::from(depth) + 1) {
            for mask in &mut masks {
                while mask.count_ones() < count {
                    draws += 1;
                    *mask |= 1 << (mix(draws, 0) >> 58);
                }
            }
            levels.push(masks);
        }
        levels.reverse();
        Self(levels)
    }

    /// Beyond the depth no bit is asked for, so every cube passes.
    pub fn within(&self, moves: u8) -> &Masks {
        &self.0[usize::from(moves).min(self.0.len() - 1)]
    }
}

pub struct Filter {
    pub words: Words,
    pub levels: Levels,
}

impl Filter {
    pub fn reader(&self) -> Reader<'_> {
        Reader(self.words.read())
    }

    pub fn writer(&mut self) -> Writer<'_> {
        Writer { words: self.words.shared(), levels: &self.levels }
    }
}

#[derive(Clone, Copy)]
pub struct Reader<'a>(&'a [u64]);

impl Reader<'_> {
    /// Sends for the word. Wasm cannot, and relies on [`Reader::read`] alone.
    #[inline(always)]
    pub fn expect(self, hash: u64) {
        prefetch_index(self.0, place(hash, self.0.len()));
    }

    /// A loop that does nothing else has the most reads under way at once.
    #[inline(always)]
    pub fn read(self, hashes: &[u64], words: &mut [u64]) {
        for (word, &hash) in words.iter_mut().zip(hashes) {
            *word = self.0[place(hash, self.0.len())];
        }
    }
}

#[derive(Clone, Copy)]
pub struct Writer<'a> {
    words: &'a [AtomicU64],
    levels: &'a Levels,
}

impl Writer<'_> {
    /// Notes that each of `hashes` is within `moves`.
    #[inline(always)]
    pub fn insert(self, hashes: &[u64], moves: u8) {
        const AHEAD: usize = 48;
        let masks = self.levels.within(moves);
        let place = |hash| place(hash, self.words.len());
        // An atomic write waits for its word, so the words are sent for early.
        hashes.iter().take(AHEAD).for_each(|&hash| prefetch_index(self.words, place(hash)));
        for (index, &hash) in hashes.iter().enumerate() {
            if let Some(&later) = hashes.get(index + AHEAD) {
                prefetch_index(self.words, place(later));
            }
            let mask = masks[usize::from(order(hash))].rotate_left(rotation(hash));
            self.words[place(hash)].fetch_or(mask, Relaxed);
        }
    }
}
