//! Where to split each length, what that costs, and who does which part.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::query::{FindError, Query};

/// What the index holds for one second half, while it is built and afterwards.
const BYTES_PER_ENTRY: u64 = 28;
/// Everything else, the program included.
const FIXED_BYTES: u64 = 8_000_000;
/// Indexing a second half takes about as long as looking up this many first halves.
const INDEXING_COST: u64 = 2;
/// Each random first half is tried against a whole index, so a large one pays when sampling.
const ENTRIES_FOR_SAMPLING: u64 = 4_000_000;
/// Sampled sequences are at most this much longer than the complete ones.
pub const MOST_SAMPLED_LENGTHS: u8 = 16;

/// One length, as two halves.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub first: u8,
    pub second: u8,
    /// About how many first halves remain once symmetric ones are left out.
    pub lookups: u64,
    pub entries: u64,
}

impl Split {
    pub fn new(alphabet: &Alphabet, first: u8, second: u8) -> Self {
        let lookups = alphabet.count(first).div_ceil(alphabet.symmetries.len() as u64);
        Self { first, second, lookups, entries: alphabet.count(second) }
    }

    /// The quickest split of `length`.
    fn best(alphabet: &Alphabet, length: u8) -> Self {
        let splits = (1..=length / 2).map(|second| Self::new(alphabet, length - second, second));
        splits.min_by_key(Self::work).unwrap_or(Self::new(alphabet, length, 0))
    }

    pub fn length(&self) -> u8 {
        self.first + self.second
    }

    /// The time for one pass, in lookups.
    pub fn work(&self) -> u64 {
        self.lookups.saturating_add(self.entries.saturating_mul(INDEXING_COST))
    }

    /// The lookups of one of `passes` that fall to worker `part` of `parts`.
    ///
    /// Workers that share a pass each build its index. When that is cheap they share every pass,
    /// which balances best; otherwise each takes a stretch of whole passes, with a piece of one
    /// at either end.
    pub fn share(&self, pass: usize, passes: usize, part: usize, parts: usize) -> Share {
        let repeated = self.entries.saturating_mul(INDEXING_COST * (parts as u64 - 1));
        if repeated <= self.lookups / 3 {
            return Share { mine: part..part + 1, of: parts };
        }
        let within_pass = |slot: usize| slot.saturating_sub(pass * parts).min(parts);
        Share { mine: within_pass(part * passes)..within_pass((part + 1) * passes), of: parts }
    }
}

/// Of every `of` batches of work in a row, the ones to do.
#[derive(Clone, Debug)]
pub struct Share {
    pub mine: Range<usize>,
    pub of: usize,
}

impl Share {
    pub const ALL: Self = Self { mine: 0..1, of: 1 };
}

pub struct Plan {
    /// For each length from 1 to the query's.
    pub splits: Vec<Split>,
    /// The longest second half when sampling; 0 for a search that does not.
    pub longest_sampled_half: u8,
    pub most_entries: u64,
}

impl Plan {
    pub fn new(query: &Query, alphabet: &Alphabet) -> Result<Self, FindError> {
        // Positions in the index are 32 bits wide.
        let limit = query.max_memory.min(memory_for(u32::MAX.into()) - 1);
        let splits: Vec<Split> = (1..=query.max_moves).map(|l| Split::best(alphabet, l)).collect();
        let mut most_entries = splits.iter().map(|split| split.entries).max().unwrap_or(0);
        if let Some(fitting) = splits.iter().position(|split| memory_for(split.entries) > limit) {
            let longest_that_fits = (fitting > 0).then_some(fitting as u8);
            let needed = memory_for(most_entries);
            return Err(FindError::TooLarge { needed, limit, longest_that_fits });
        }
        let mut longest_sampled_half = 0;
        let longest_sample = query.max_moves + MOST_SAMPLED_LENGTHS;
        while query.keep_going.is_some() && longest_sampled_half < longest_sample / 2 {
            let entries = alphabet.count(longest_sampled_half + 1);
            if entries > most_entries.max(ENTRIES_FOR_SAMPLING) || memory_for(entries) > limit {
                break;
            }
            longest_sampled_half += 1;
            most_entries = most_entries.max(entries);
        }
        Ok(Self { splits, longest_sampled_half, most_entries })
    }

    pub fn memory(&self) -> u64 {
        memory_for(self.most_entries)
    }
}

fn memory_for(entries: u64) -> u64 {
    entries.saturating_mul(BYTES_PER_ENTRY).saturating_add(FIXED_BYTES)
}
