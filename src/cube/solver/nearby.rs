//! Shortest solutions for cubes a few moves from solved.
//!
//! The staged solvers take no notice of how near a cube is, and would answer `R U` at length.
//! This search needs no tables. It counts broken joints: neighbours along an edge of the cube
//! whose colours differ. A turn mends at most the four joints that it cuts through.

use super::frame::block_turns;
use super::search::{Choices, MoveSet};
use crate::cube::layout::Layout;
use crate::cube::{Cube, Face, Move, Size};

/// On each of two faces, a sticker and the one beside it on the next piece along the edge.
type Joint = [[u16; 2]; 2];

struct Search {
    size: Size,
    moves: MoveSet,
    /// By distance from the middle of their edge, which no move changes.
    joints: Vec<Vec<Joint>>,
    colours: Vec<Face>,
    /// How many more positions may be tried.
    budget: u32,
}

/// A solution in the fewest outer-block turns. On a 3×3 it is found whenever seven will do; on a
/// larger cube, when a moment's search finds it.
pub fn solve(cube: &Cube) -> Option<Vec<Move>> {
    within(cube, if cube.size() == Size::THREE { 7 } else { 12 })
}

/// The same, of at most `longest` turns.
pub fn within(cube: &Cube, longest: usize) -> Option<Vec<Move>> {
    let size = cube.size();
    let budget = if size == Size::THREE { u32::MAX } else { 100_000 };
    let (moves, colours) = (MoveSet::new(block_turns(size)), cube.stickers().to_vec());
    let mut search = Search { size, moves, joints: joints(size), colours, budget };
    (0..=longest).find_map(|length| {
        let mut path = vec![0; length];
        search.fill(search.moves.all(), &mut path).then(|| search.moves.spell(&path))
    })
}

fn joints(size: Size) -> Vec<Vec<Joint>> {
    let outer: Vec<_> = Layout::of(size).pieces.iter().filter(|p| p.stickers.len() > 1).collect();
    let mut joints = vec![Vec::new(); usize::from(size.layers() / 2)];
    for (index, a) in outer.iter().enumerate() {
        for b in &outer[..index] {
            let mut apart = (0..3).filter(|&axis| a.point[axis] != b.point[axis]);
            let (Some(axis), None) = (apart.next(), apart.next()) else { continue };
            if a.point[axis].abs_diff(b.point[axis]) == 2 {
                let face = |sticker: &u16| size.face_of(usize::from(*sticker));
                let beside = |s: &u16| Some([*s, *b.stickers.iter().find(|t| face(t) == face(s))?]);
                let pairs: Vec<[u16; 2]> = a.stickers.iter().filter_map(beside).collect();
                let from_middle = (a.point[axis] + b.point[axis]).unsigned_abs() / 4;
                joints[usize::from(from_middle)].push([pairs[0], pairs[1]]);
            }
        }
    }
    joints
}

impl Search {
    fn fewest_moves(&self) -> usize {
        let differ =
            |[a, b]: [u16; 2]| self.colours[usize::from(a)] != self.colours[usize::from(b)];
        let broken =
            |joints: &[Joint]| joints.iter().filter(|j| differ(j[0]) | differ(j[1])).count();
        self.joints.iter().map(|joints| broken(joints).div_ceil(4)).sum()
    }

    /// Fills all of `path` with a solution, if there is one.
    fn fill(&mut self, mut choices: Choices, path: &mut [u8]) -> bool {
        self.budget = self.budget.saturating_sub(1);
        if self.budget == 0 || self.fewest_moves() > path.len() {
            return false;
        }
        let Some((next, rest)) = path.split_first_mut() else {
            let mut faces = self.colours.chunks(self.size.stickers_per_face());
            return faces.all(|face| face.iter().all(|&colour| colour == face[0]));
        };
        choices.any(|index| {
            let turn = self.moves.moves[index];
            *next = index as u8;
            turn.permute(&mut self.colours);
            let is_found = self.fill(self.moves.after(index), rest);
            turn.inverse().permute(&mut self.colours);
            is_found
        })
    }
}
