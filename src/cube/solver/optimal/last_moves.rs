//! The whole cubes within a few moves of solved.
//!
//! A pattern does not show half turns, so the table alone would let a search wander among them.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, dispatch};

use super::cubies::{ALL_FACES, Cubies, TURNS, each_face, faces_after};
use super::patterns::mix;

/// There are 621,649 such cubes.
pub const RADIUS: u8 = 5;
const PLACE_BITS: u32 = 22;

/// For each hash, one more than the moves that its nearest cube has to spare; 0 if there is none.
pub struct LastMoves(Vec<u8>);

pub static LAST_MOVES: LazyLock<LastMoves> = LazyLock::new(|| {
    let mut near = LastMoves(vec![0; 1 << PLACE_BITS]);
    dispatch!(Level::new(), simd => near.fill(simd));
    near
});

#[inline(always)]
fn place(cube: &Cubies) -> usize {
    let (words, _) = cube.0.as_chunks();
    let word = |index: usize| u64::from_le_bytes(words[index]);
    (mix(mix(word(0), word(1)), word(2)) >> (64 - PLACE_BITS)) as usize
}

impl LastMoves {
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S) {
        let mut stack = vec![(Cubies::SOLVED, ALL_FACES, RADIUS)];
        while let Some((cube, faces, spare)) = stack.pop() {
            let entry = &mut self.0[place(&cube)];
            *entry = (spare + 1).max(*entry);
            for face in each_face(if spare > 0 { faces } else { 0 }) {
                for turn in &TURNS[3 * face..][..3] {
                    stack.push((cube.then(simd, turn), faces_after(face), spare - 1));
                }
            }
        }
    }

    /// False only if `cube` surely needs more than `moves`, which is at most [`RADIUS`].
    #[inline(always)]
    pub fn allow(&self, cube: &Cubies, moves: u8) -> bool {
        self.0[place(cube)] + moves > RADIUS
    }
}
