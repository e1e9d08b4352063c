//! A depth-first listing of the sequences of one length, which can be left and taken up again.

use super::alphabet::{Alphabet, NO_AXIS, Run, Step};
use super::labels::State;
use super::plan::Share;
use crate::cube::Move;

/// Work is shared out in subtrees of at most this many sequences.
const BATCH: u64 = 1500;

/// A set of an alphabet's symmetries, a bit for each.
type Symmetries = u64;
const IDENTITY_ALONE: Symmetries = 1;

/// The start of a sequence.
#[derive(Clone)]
struct Node {
    state: State,
    step: usize,
    axis: usize,
    moves_left: u8,
    /// The symmetries that leave every step so far unchanged.
    symmetries: Symmetries,
    /// The next step to try after this one.
    next: usize,
    /// Whether all that starts like this is known to be this worker's.
    is_claimed: bool,
}

/// Lists sequences in families that differ only in their last step, which is never made: most of
/// the sequences are leaves, and the caller can read their stickers from the family's state.
pub struct Walk {
    solved: State,
    prefix: Vec<usize>,
    /// The nodes up to `depth` are the way to the current one.
    nodes: Vec<Node>,
    depth: usize,
    is_fresh: bool,
    share: Share,
    batches: usize,
    /// By symmetry and move.
    images: Vec<Vec<Run>>,
    /// By step, its moves as indices into the alphabet's.
    spellings: Vec<Vec<usize>>,
}

impl Walk {
    pub fn new(alphabet: &Alphabet, solved: State) -> Self {
        let images = alphabet.symmetries.iter().map(|symmetry| {
            alphabet.moves.iter().map(|&turn| Run::of(symmetry.turn(turn))).collect()
        });
        let index_of = |turn: &Move| alphabet.moves.iter().position(|other| other == turn);
        let spellings =
            alphabet.steps.iter().map(|s| s.moves.iter().filter_map(index_of).collect());
        Self {
            solved,
            prefix: Vec::new(),
            nodes: Vec::new(),
            depth: 0,
            is_fresh: false,
            share: Share::ALL,
            batches: 0,
            images: images.collect(),
            spellings: spellings.collect(),
        }
    }

    /// Starts on every way to follow `prefix` with `length` moves, in the alphabet's order.
    pub fn start(&mut self, alphabet: &Alphabet, prefix: &[usize], length: u8) {
        let mut state = self.solved.clone();
        prefix.iter().for_each(|&step| state.apply(&alphabet.steps[step].moves));
        let root = Node {
            state,
            step: 0,
            axis: prefix.last().map_or(NO_AXIS, |&step| alphabet.steps[step].run.axis as usize),
            moves_left: length,
            symmetries: IDENTITY_ALONE,
            next: 1,
            is_claimed: true,
        };
        self.nodes.clear();
        self.nodes.resize(usize::from(length) + 1, root);
        self.prefix = prefix.to_vec();
        (self.depth, self.is_fresh, self.share) = (0, true, Share::ALL);
    }

    /// Starts on `share` of the sequences of `length` moves, one of each symmetric set.
    pub fn start_reduced(&mut self, alphabet: &Alphabet, length: u8, share: Share) {
        self.start(alphabet, &[], length);
        self.nodes[0].symmetries = (1 << alphabet.symmetries.len()) - 1;
        self.nodes[0].is_claimed = false;
        (self.share, self.batches) = (share, 0);
    }

    /// Moves on to the next family and puts its last steps in `endings`. False after the last.
    pub fn next_family(&mut self, alphabet: &Alphabet, endings: &mut Vec<usize>) -> bool {
        endings.clear();
        while endings.is_empty() {
            if !std::mem::take(&mut self.is_fresh) && !self.descend(alphabet) {
                return false;
            }
            if !self.claim(alphabet) {
                continue;
            }
            let node = &self.nodes[self.depth];
            for axis in (0..3).filter(|&axis| axis != node.axis) {
                endings.extend(alphabet.block(node.moves_left, axis));
            }
            if node.symmetries != IDENTITY_ALONE {
                endings.retain(|&step| self.remaining(alphabet, node.symmetries, step).is_some());
            }
        }
        true
    }

    /// The cube before the current family's last step.
    pub fn state(&self) -> &State {
        &self.nodes[self.depth].state
    }

    /// The cube before the last move of `ending`, made in `scratch` if that is not its only move.
    pub fn before_last_move<'a>(&'a self, ending: &Step, scratch: &'a mut State) -> &'a State {
        match ending.moves.split_last() {
            Some((_, earlier)) if !earlier.is_empty() => {
                scratch.set(self.state(), earlier);
                scratch
            }
            _ => self.state(),
        }
    }

    /// The current family's steps, without the last.
    pub fn steps(&self) -> impl Iterator<Item = usize> {
        self.prefix.iter().copied().chain(self.nodes[1..=self.depth].iter().map(|node| node.step))
    }

    /// Whether the current family is this worker's. Settles the same for a small subtree.
    fn claim(&mut self, alphabet: &Alphabet) -> bool {
        let node = &mut self.nodes[self.depth];
        if node.is_claimed {
            return true;
        }
        let is_mine = self.share.mine.contains(&(self.batches % self.share.of));
        if alphabet.count(node.moves_left) <= BATCH {
            self.batches += 1;
            node.is_claimed = is_mine;
            if !is_mine {
                node.next = usize::MAX;
            }
        }
        is_mine
    }

    /// Goes to the next node in depth-first order.
    fn descend(&mut self, alphabet: &Alphabet) -> bool {
        loop {
            let node = &self.nodes[self.depth];
            let mut steps = (node.next..alphabet.steps_below(node.moves_left))
                .filter(|&step| alphabet.steps[step].run.axis as usize != node.axis);
            let child = steps
                .find_map(|step| Some((step, self.remaining(alphabet, node.symmetries, step)?)));
            let Some((index, symmetries)) = child else {
                if self.depth == 0 {
                    return false;
                }
                self.depth -= 1;
                continue;
            };
            self.depth += 1;
            let (above, below) = self.nodes.split_at_mut(self.depth);
            let (parent, child, step) =
                (&mut above[self.depth - 1], &mut below[0], &alphabet.steps[index]);
            parent.next = index + 1;
            child.state.set(&parent.state, &step.moves);
            child.step = index;
            child.axis = step.run.axis as usize;
            child.moves_left = parent.moves_left - step.moves.len() as u8;
            child.symmetries = symmetries;
            child.next = 1;
            child.is_claimed = parent.is_claimed;
            return true;
        }
    }

    /// Those of `symmetries` that leave `step` unchanged; `None` if one makes it an earlier step,
    /// which then stands for both.
    #[inline]
    fn remaining(
        &self,
        alphabet: &Alphabet,
        symmetries: Symmetries,
        step: usize,
    ) -> Option<Symmetries> {
        let mut remaining = IDENTITY_ALONE;
        let mut untried = symmetries & !IDENTITY_ALONE;
        while untried != 0 {
            let (symmetry, run) = (untried.trailing_zeros(), alphabet.steps[step].run);
            untried &= untried - 1;
            let images =
                self.spellings[step].iter().map(|&turn| self.images[symmetry as usize][turn]);
            let image = images.reduce(Run::plus).unwrap_or(run);
            if alphabet.as_step(image).slot() < run.slot() {
                return None;
            }
            remaining |= Symmetries::from(image == run) << symmetry;
        }
        Some(remaining)
    }
}
