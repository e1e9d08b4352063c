//! Shortest solutions for cubes a few moves from solved, by meeting in the middle.
//!
//! The staged solvers take no notice of how near a cube is, and would answer `R U` at length.

use std::hash::Hasher;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::frame::{NEAR_FACES, anchored, anchored_at_corner, outer_turns};
use super::search::{Choices, MoveSet, WordHasher, WordMap};
use crate::cube::{Cube, Face, Move, Size, invert};

type Path = ArrayVec<u8, 4>;

/// Moves stored from the solved cube, and moves searched from the given one.
fn reach(size: Size) -> (usize, usize) {
    match size.layers() {
        3 => (4, 3),
        4 => (3, 3),
        _ => (2, 2),
    }
}

struct Surroundings {
    moves: MoveSet,
    /// A shortest way from the solved cube to each state near it.
    paths: WordMap<u64, Path>,
}

/// A solution in the fewest outer-block turns, if it is within [`reach`].
pub fn solve(cube: &Cube) -> Option<Vec<Move>> {
    static SURROUNDINGS: [OnceLock<Surroundings>; 6] = [const { OnceLock::new() }; 6];
    let size = cube.size();
    let Surroundings { moves, paths } = SURROUNDINGS[size.index()].get_or_init(|| survey(size));
    let mut colours = if size == Size::THREE { anchored(cube) } else { anchored_at_corner(cube) };
    // The first meeting is a shortest: after none at a depth, one at the next is at the rim.
    (0..=reach(size).1).find_map(|depth| {
        let mut meet = |colours: &[Face], path: &Path| {
            let Some(back) = paths.get(&fingerprint(colours)) else {
                return ControlFlow::Continue(());
            };
            ControlFlow::Break([moves.spell(path), invert(&moves.spell(back))].concat())
        };
        walk(moves, &mut colours, moves.all(), depth, &mut Path::new(), &mut meet).break_value()
    })
}

fn survey(size: Size) -> Surroundings {
    let moves = MoveSet::new(match size {
        Size::THREE => outer_turns(size, &Face::ALL, 1),
        _ => outer_turns(size, &NEAR_FACES, size.layers() - 1),
    });
    let mut paths = WordMap::default();
    paths.reserve(moves.moves.len().pow(reach(size).0 as u32) / 2);
    let mut colours = Cube::solved(size).stickers().to_vec();
    for depth in 0..=reach(size).0 {
        let _ =
            walk(&moves, &mut colours, moves.all(), depth, &mut Path::new(), &mut |state, path| {
                paths.entry(fingerprint(state)).or_insert_with(|| path.clone());
                ControlFlow::Continue(())
            });
    }
    Surroundings { moves, paths }
}

type Visit<'a> = dyn FnMut(&[Face], &Path) -> ControlFlow<Vec<Move>> + 'a;

fn walk(
    moves: &MoveSet,
    colours: &mut [Face],
    choices: Choices,
    depth: usize,
    path: &mut Path,
    visit: &mut Visit,
) -> ControlFlow<Vec<Move>> {
    if path.len() == depth {
        return visit(colours, path);
    }
    for index in choices {
        let turn = moves.moves[index];
        turn.permute(colours);
        path.push(index as u8);
        walk(moves, colours, moves.after(index), depth, path, visit)?;
        path.pop();
        turn.inverse().permute(colours);
    }
    ControlFlow::Continue(())
}

fn fingerprint(colours: &[Face]) -> u64 {
    let mut hasher = WordHasher::default();
    for chunk in colours.chunks(16) {
        hasher.write_u64(chunk.iter().fold(0, |word, &colour| word << 3 | colour as u64));
    }
    hasher.finish()
}
