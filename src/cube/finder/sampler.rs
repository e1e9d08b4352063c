//! Chooses what to try past the lengths that are searched in full.

use rand::RngExt;

use super::alphabet::Alphabet;
use super::plan::{MOST_SAMPLED_LENGTHS, Plan, Split};
use super::query::Query;
use super::walk::Walk;
use crate::random::{self, Generator};

const FIRST_SAMPLED_LENGTHS: u8 = 4;
/// A random start is followed by every ending of this length, which is cheaper than new starts.
const ENDING: u8 = 2;

/// Sweeps over the lengths just past the complete ones, where results are densest. A sweep that
/// finds nothing new makes the next ones reach a move further.
pub struct Sampler {
    random: Generator,
    complete: u8,
    longest_second: u8,
    /// Workers start on different passes.
    first_pass: usize,
    lengths: u8,
    rounds_in_sweep: usize,
    classes_before_sweep: usize,
}

impl Sampler {
    /// `None` if the query does not keep going, or its moves are all on one axis and so make no
    /// long sequences.
    pub fn new(query: &Query, alphabet: &Alphabet, plan: &Plan, part: usize) -> Option<Self> {
        let seed = query.keep_going.filter(|_| alphabet.count(Query::MOST_MOVES) > 0)?;
        Some(Self {
            random: random::seeded(seed.wrapping_add(part as u64)),
            complete: query.max_moves,
            longest_second: plan.longest_sampled_half,
            first_pass: part,
            lengths: FIRST_SAMPLED_LENGTHS,
            rounds_in_sweep: 0,
            classes_before_sweep: 0,
        })
    }

    /// The halves and the pass of the next round, when `classes` have been found so far.
    pub fn next_round(
        &mut self,
        alphabet: &Alphabet,
        passes: usize,
        classes: usize,
    ) -> (Split, usize) {
        if self.rounds_in_sweep == usize::from(self.lengths) * passes {
            if classes == self.classes_before_sweep {
                self.lengths = MOST_SAMPLED_LENGTHS.min(self.lengths + 1);
            }
            (self.rounds_in_sweep, self.classes_before_sweep) = (0, classes);
        }
        let length = self.complete + 1 + (self.rounds_in_sweep / passes) as u8;
        let second = self.longest_second.min(length / 2);
        let pass = (self.first_pass + self.rounds_in_sweep) % passes;
        self.rounds_in_sweep += 1;
        (Split::new(alphabet, length - second, second), pass)
    }

    /// Sets `walk` on some random first halves of `length` moves.
    pub fn restart(&mut self, alphabet: &Alphabet, walk: &mut Walk, length: u8) {
        let ending = length.min(ENDING);
        let position = self.random.random_range(0..alphabet.count(length - ending));
        let mut prefix = Vec::new();
        alphabet.sequence_at(length - ending, position, &mut prefix);
        walk.start(alphabet, &prefix, ending);
    }
}
