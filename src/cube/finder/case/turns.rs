//! The moves of a search, and which may follow which.
//!
//! Moves on one axis commute, so within such a run the generators keep their order and each comes
//! once. That spells every sequence in one way.

use std::ops::Range;

use crate::cube::finder::Query;
use crate::cube::{Move, Size};
use crate::sorting::Sorting;

/// An index into [`Turns::moves`], or the one past them, which stands before the first move.
pub type Turn = u8;

pub struct Turns {
    /// By axis, then generator, then amount.
    pub moves: Vec<Move>,
    /// By turn: those that may follow it, which are all but one stretch of `moves`.
    followers: Vec<[Range<usize>; 2]>,
    /// By length and the turn before, the number of sequences.
    counts: Vec<Vec<u64>>,
}

impl Turns {
    /// No sequence opens with a run that turns the layers of `free`.
    pub fn new(generators: &[Move], free: Option<Move>) -> Self {
        let is_free = |turn: &Move| free.is_some_and(|free| is_same_block(free, *turn));
        let mut blocks: Vec<Move> = Vec::new();
        for &generator in generators {
            if !blocks.iter().any(|&block| is_same_block(block, generator)) {
                blocks.push(generator);
            }
        }
        // First in its runs, a free block is kept out of the opening one as if it had just turned.
        blocks.order_by_key(|block| (block.axis(), !is_free(block)));

        let (mut moves, mut followers) = (Vec::new(), Vec::new());
        for on_axis in blocks.chunk_by(|a, b| a.axis() == b.axis()) {
            let before_axis = 0..moves.len();
            for &block in on_axis {
                let is_quarter = |g: &Move| is_same_block(*g, block) && g.quarters() % 2 == 1;
                let amounts = if generators.iter().any(is_quarter) { &[1, 3, 2][..] } else { &[2] };
                moves.extend(amounts.iter().map(|&amount| block.with_quarters(amount)));
                followers.resize(moves.len(), (before_axis.clone(), moves.len()));
            }
        }
        followers.push(moves.iter().position(is_free).map_or((0..0, 0), |i| followers[i].clone()));
        let followers = followers.into_iter().map(|(low, high)| [low, high..moves.len()]).collect();

        let mut turns = Self { counts: vec![vec![1; moves.len() + 1]], moves, followers };
        for shorter in 0..Query::MOST_MOVES {
            let count = |last| {
                turns
                    .after(last)
                    .map(|next| turns.count(next, shorter))
                    .fold(0, u64::saturating_add)
            };
            turns.counts.push((0..=turns.start()).map(count).collect());
        }
        turns
    }

    pub fn start(&self) -> Turn {
        self.moves.len() as Turn
    }

    pub fn followers(&self, last: Turn) -> [Range<usize>; 2] {
        self.followers[usize::from(last)].clone()
    }

    pub fn after(&self, last: Turn) -> impl Iterator<Item = Turn> + use<> {
        let [low, high] = self.followers(last);
        low.chain(high).map(|turn| turn as Turn)
    }

    /// The number of ways to follow `last` with `length` moves.
    pub fn count(&self, last: Turn, length: u8) -> u64 {
        self.counts[usize::from(length)][usize::from(last)]
    }

    /// The sequence at `position` among those of `length` moves, in depth-first order.
    pub fn sequence_at(&self, length: u8, mut position: u64) -> Vec<Turn> {
        let mut sequence = Vec::new();
        for left in (0..length).rev() {
            for turn in self.after(sequence.last().copied().unwrap_or(self.start())) {
                match position.checked_sub(self.count(turn, left)) {
                    Some(later) => position = later,
                    None => {
                        sequence.push(turn);
                        break;
                    }
                }
            }
        }
        sequence
    }

    /// The one spelling of `moves`; `None` if no sequence of the search makes them.
    pub fn sequence_of(&self, moves: &[Move]) -> Option<Vec<Turn>> {
        let number = |turn: &Move| Some(self.moves.iter().position(|own| own == turn)? as Turn);
        let mut sequence: Vec<Turn> = moves.iter().map(number).collect::<Option<_>>()?;
        let axis = |turn: Turn| self.moves[usize::from(turn)].axis();
        for run in sequence.chunk_by_mut(|&a, &b| axis(a) == axis(b)) {
            run.sort_unstable();
        }
        let first = *sequence.first()?;
        self.after(self.start()).any(|turn| turn == first).then_some(sequence)
    }

    /// Whether these are the 18 face turns of a 3×3.
    pub fn are_all_faces(&self) -> bool {
        let is_face_turn = |turn: &Move| {
            turn.size() == Size::THREE && turn.seen_from(turn.named_face()).layers() == (0..=0)
        };
        self.moves.len() == 18 && self.moves.iter().all(is_face_turn)
    }

    pub fn spell(&self, sequence: &[Turn]) -> Vec<Move> {
        sequence.iter().map(|&turn| self.moves[usize::from(turn)]).collect()
    }
}

/// Whether two moves turn the same layers.
pub fn is_same_block(a: Move, b: Move) -> bool {
    a.axis() == b.axis() && a.layers() == b.layers()
}
