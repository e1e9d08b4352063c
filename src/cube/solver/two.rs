//! The 2×2: iterative deepening with U, R and F, so that the first answer is a shortest one.

use std::sync::LazyLock;

use super::frame::{NEAR_FACES, anchored, outer_turns};
use super::orbit::Orbit;
use super::packed::{Effects, Packed, pack};
use super::search::{Choices, Coordinate, MoveSet};
use crate::cube::{Cube, Move, Size};

pub const SIZE: Size = Size::ALL[0];
/// No 2×2 needs more face turns.
pub const LONGEST: u8 = 11;

struct Tables {
    moves: MoveSet,
    places: Coordinate<Packed>,
    twists: Coordinate<Packed>,
    place_distances: Vec<u8>,
    twist_distances: Vec<u8>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let moves = MoveSet::new(outer_turns(SIZE, &NEAR_FACES, 1));
    let corners = Effects::new(Orbit::corners(SIZE), &moves);
    let (places, twists) = (corners.arrangements(|corner| corner.home), corners.twists());
    let (place_distances, twist_distances) = (places.distances(), twists.distances());
    Tables { moves, places, twists, place_distances, twist_distances }
});

/// A shortest solution.
pub fn solve(cube: &Cube) -> Vec<Move> {
    (0..=LONGEST).find_map(|length| solve_in(cube, length)).unwrap_or_default()
}

/// A solution of exactly `length` turns, none of which merge.
pub fn solve_in(cube: &Cube, length: u8) -> Option<Vec<Move>> {
    let tables = &*TABLES;
    let corners = Orbit::corners(SIZE).pieces(&anchored(cube));
    let places = tables.places.number(pack(&corners, |corner| corner.home))?;
    let twists = tables.twists.number(pack(&corners, |corner| corner.twist))?;
    let mut path = vec![0; length.into()];
    tables.search(places, twists, tables.moves.all(), &mut path).then(|| tables.moves.spell(&path))
}

impl Tables {
    /// Fills all of `path` with a solution, if there is one.
    fn search(&self, places: usize, twists: usize, mut choices: Choices, path: &mut [u8]) -> bool {
        if usize::from(self.place_distances[places].max(self.twist_distances[twists])) > path.len()
        {
            return false;
        }
        let Some((next, rest)) = path.split_first_mut() else { return true };
        let (places, twists) = (self.places.successors(places), self.twists.successors(twists));
        choices.any(|turn| {
            *next = turn as u8;
            self.search(places[turn].into(), twists[turn].into(), self.moves.after(turn), rest)
        })
    }
}
