//! How far a cube has come along some moves.

use crate::cube::{Cube, Move};

/// It goes by the cube's state, so a half turn may be made in two quarters, and a turn taken back.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    start: Cube,
    moves: Vec<Move>,
    made: usize,
    /// The quarter that would finish a half turn.
    unfinished: Option<Move>,
}

impl Path {
    pub fn new(start: Cube, moves: Vec<Move>) -> Self {
        Self { start, moves, made: 0, unfinished: None }
    }

    pub fn start(&self) -> &Cube {
        &self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many of the moves are wholly made.
    pub fn made(&self) -> usize {
        self.made
    }

    pub fn has_begun(&self) -> bool {
        self.made > 0 || self.unfinished.is_some()
    }

    /// `None` at the end.
    pub fn next(&self) -> Option<Move> {
        self.unfinished.or(self.moves.get(self.made).copied())
    }

    /// Goes to the nearest place where the cube looks like this, if there is one.
    pub fn follow(&mut self, cube: &Cube) -> bool {
        let (mut state, mut places) = (self.start.clone(), Vec::new());
        for made in 0..=self.moves.len() {
            places.extend((state == *cube).then_some((made, None)));
            let Some(&turn) = self.moves.get(made) else { break };
            let halves = [1, -1].map(|way| turn.with_quarters(way));
            let is_halfway =
                |half: &Move| turn.quarters() == 2 && state.clone().after(&[*half]) == *cube;
            places.extend(halves.into_iter().find(is_halfway).map(|half| (made, Some(half))));
            state.apply(turn);
        }
        let nearest = places.into_iter().min_by_key(|(made, _)| made.abs_diff(self.made));
        if let Some((made, unfinished)) = nearest {
            self.made = made;
            self.unfinished = unfinished;
        }
        nearest.is_some()
    }
}
