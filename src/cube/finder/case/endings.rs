//! Hashes all of the cubes that are a few moves from one, without making those moves.
//!
//! A cube's hash is the XOR of a random number for each piece's spot (Zobrist hashing). So for each
//! spot, the numbers that it has after every ending can be written in a row beforehand, and the XOR
//! of a cube's rows is all of their hashes at once, which compiles to SIMD.

use std::ops::Range;

use arrayvec::ArrayVec;
use rand::RngExt;

use super::pieces::{Pieces, Spot};
use super::turns::{Turn, Turns};
use crate::cube::finder::unrolled;

const LONGEST: usize = 8;
/// More endings would gain little, and their rows would leave the processor's nearer caches.
const MOST_ENDINGS: usize = 256;
const MOST_BYTES: usize = 500_000;
const LANES: usize = 16;

/// One cache line of a row.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block([u32; LANES]);

/// Every sequence of one length.
pub struct Endings {
    sequences: Vec<ArrayVec<Turn, LONGEST>>,
    /// By the turn before, the `sequences` that may follow it.
    followers: Vec<[Range<usize>; 2]>,
    /// By block of sequences, then by spot.
    rows: Vec<Block>,
    spots: usize,
}

impl Endings {
    /// For each length from 0 to the longest that pays, which is at least 1.
    pub fn by_length(turns: &Turns, pieces: &Pieces) -> Vec<Self> {
        let mut random = crate::random::seeded(0);
        let numbers: Vec<u32> = (0..pieces.spots()).map(|_| random.random()).collect();
        let pays = |&length: &u8| {
            let count: u64 = (0..turns.start()).map(|first| turns.count(first, length - 1)).sum();
            count <= MOST_ENDINGS.min(MOST_BYTES / 4 / pieces.spots().max(1)) as u64
        };
        let lengths = (0..2).chain((2..=LONGEST as u8).take_while(pays));
        lengths.map(|length| Self::new(turns, pieces, &numbers, length)).collect()
    }

    fn new(turns: &Turns, pieces: &Pieces, numbers: &[u32], length: u8) -> Self {
        let mut sequences = vec![ArrayVec::<Turn, LONGEST>::new()];
        for _ in 0..length {
            for sequence in std::mem::take(&mut sequences) {
                let next: Vec<Turn> = match sequence.last() {
                    Some(&last) => turns.after(last).collect(),
                    None => (0..turns.start()).collect(),
                };
                let longer = |turn| sequence.iter().copied().chain([turn]).collect();
                sequences.extend(next.into_iter().map(longer));
            }
        }

        let opening = |turn: usize| sequences.partition_point(|s| usize::from(s[0]) < turn);
        let followers = (0..=turns.start()).map(|last| match length {
            0 => [0..0, 0..1],
            _ => turns.followers(last).map(|first| opening(first.start)..opening(first.end)),
        });

        let spots = pieces.spots();
        let mut rows = vec![Block::default(); sequences.len().div_ceil(LANES) * spots];
        for (index, sequence) in sequences.iter().enumerate() {
            for spot in 0..spots {
                let end = sequence.iter().fold(spot, |at, &turn| pieces.after(turn)[at].into());
                rows[index / LANES * spots + spot].0[index % LANES] = numbers[end];
            }
        }
        Self { followers: followers.collect(), sequences, rows, spots }
    }

    pub fn sequence(&self, index: usize) -> &[Turn] {
        &self.sequences[index]
    }

    /// The endings that may follow `last`.
    pub fn after(&self, last: Turn) -> [Range<usize>; 2] {
        self.followers[usize::from(last)].clone()
    }

    /// The hashes of `cube` after each of `endings`.
    pub fn hashes<'a>(
        &self,
        cube: &[Spot],
        endings: Range<usize>,
        buffer: &'a mut Hashes,
    ) -> &'a [u32] {
        if endings.is_empty() {
            return &[];
        }
        for block in endings.start / LANES..endings.end.div_ceil(LANES) {
            let rows = &self.rows[block * self.spots..][..self.spots];
            buffer.0[block] = unrolled::fold(cube, [0; LANES], |hashes, &spot| {
                let row = &rows[usize::from(spot)].0;
                std::array::from_fn(|lane| hashes[lane] ^ row[lane])
            });
        }
        &buffer.0.as_flattened()[endings]
    }
}

/// Room for [`Endings::hashes`] to write in.
#[derive(Default)]
pub struct Hashes([[u32; LANES]; MOST_ENDINGS / LANES]);
