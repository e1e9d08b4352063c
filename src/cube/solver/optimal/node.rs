//! A solution that is begun at both ends.

use fearless_simd::Simd;

use super::cubies::{ALL_FACES, Cubies, MOVES, TURNS, faces_after, faces_before, inverse_of};
use super::filter::Reading;

pub const FRONT: usize = 0;
const BACK: usize = 1;
/// A move in a path: its number, and above that its end.
const STEP_BITS: u32 = 6;
/// As many steps as a path holds.
pub const LONGEST: u8 = (u128::BITS / STEP_BITS) as u8;

/// By end and move, the faces that may turn next there.
pub const NEXT_FACES: [[u8; MOVES]; 2] = {
    let (mut faces, mut turn) = ([[0; MOVES]; 2], 0);
    while turn < MOVES {
        faces[FRONT][turn] = faces_after(turn / 3);
        faces[BACK][turn] = faces_before(turn / 3);
        turn += 1;
    }
    faces
};

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The cube to solve from the front, and its inverse to solve from the back.
    pub cubes: [Cubies; 2],
    path: u128,
    /// What was read for the end that does not grow.
    pub reading: Reading,
    /// The faces that may turn next at each end.
    pub faces: [u8; 2],
    /// The end that grows.
    pub end: u8,
}

impl Node {
    pub fn root(cube: Cubies) -> Self {
        Self { cubes: [cube, cube.inverse()], faces: [ALL_FACES; 2], ..Self::default() }
    }

    /// The faces that a solution may go on with.
    pub fn next_faces(&self) -> u8 {
        self.faces[FRONT]
    }

    /// With `turn` at the growing end.
    #[inline(always)]
    pub fn after<S: Simd>(&self, simd: S, turn: usize) -> Self {
        let mut child = Self::default();
        child.follow(simd, self, turn, &TURNS);
        child
    }

    /// Becomes a child of `parent`. It is written where it is to stay, since copying what was only
    /// just written in parts stalls the processor.
    #[inline(always)]
    pub fn follow<S: Simd>(
        &mut self,
        simd: S,
        parent: &Self,
        turn: usize,
        turns: &[Cubies; MOVES],
    ) {
        let (end, other) = (parent.end(), 1 - parent.end());
        self.cubes[end] = parent.cubes[end].then(simd, &turns[turn]);
        self.cubes[other] = turns[inverse_of(turn)].then(simd, &parent.cubes[other]);
        self.faces[end] = NEXT_FACES[end][turn];
        self.faces[other] = parent.faces[other];
        self.path = parent.path << STEP_BITS | (end << 5 | turn) as u128;
    }

    #[inline(always)]
    pub fn end(&self) -> usize {
        usize::from(self.end & 1)
    }

    /// The moves of a node that is `length` deep, unless its two ends would cancel or are another
    /// spelling of the same solution.
    pub fn solution(&self, length: u8) -> Option<Vec<usize>> {
        let mut ends = [Vec::new(), Vec::new()];
        for step in (0..u32::from(length)).rev() {
            let step = (self.path >> (STEP_BITS * step)) as usize;
            ends[step >> 5 & 1].push(step & 31);
        }
        let undone = ends[BACK].iter().rev().map(|&turn| inverse_of(turn));
        let turns: Vec<usize> = ends[FRONT].iter().copied().chain(undone).collect();
        let may_follow = |pair: &[usize]| faces_after(pair[0] / 3) >> (pair[1] / 3) & 1 == 1;
        turns.windows(2).all(may_follow).then_some(turns)
    }
}
