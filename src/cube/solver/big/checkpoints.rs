//! The parts of a big cube's solution, told from what the cube looks like after each move.

use crate::cube::{Cube, Face, Move};

/// Parts other than the edges are only named if the next has at least this many moves.
const SHORTEST_PART: usize = 5;

/// A part of a reduction, by what can be seen when it is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The centres of two opposite faces show only two opposite colours.
    FirstAxis,
    /// Every face's centre shows only two opposite colours.
    SortingCentres,
    /// Every face's centre is of one colour.
    Centres,
    /// On a 6×6 or 7×7, the middle two or three pieces of every edge match.
    InnerEdges,
    /// Every centre and every edge is whole, as on a 3×3.
    Edges,
    /// The cube is solved.
    AsThree,
}

/// Where a part of a solution ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// What is achieved there.
    pub part: Part,
    /// How many moves have been made by then.
    pub end: usize,
}

/// The parts that a solution of a 4×4 or larger goes through, in order. None is empty, and the last
/// ends with the last move.
pub fn checkpoints(cube: &Cube, solution: &[Move]) -> Vec<Checkpoint> {
    // Three-cycles break the centres and mend them, so those count from when they are first whole.
    // Anything else counts from when it stays true.
    let mut centres = None;
    let mut ends = [0; 4];
    let mut cube = cube.clone();
    for (made, &turn) in solution.iter().enumerate() {
        let sight = Sight::of(&cube);
        if sight.has_centres {
            centres = centres.or(Some(made));
        }
        for (end, holds) in ends.iter_mut().zip(sight.lasting) {
            if !holds {
                *end = made + 1;
            }
        }
        cube.apply(turn);
    }
    let [first_axis, sorting, inner_edges, edges] = ends;
    let mut found = Vec::new();
    if edges < solution.len() {
        found.push(Checkpoint { part: Part::AsThree, end: solution.len() });
    }
    if edges > 0 {
        found.push(Checkpoint { part: Part::Edges, end: edges });
    }
    let mut next = edges;
    for (part, end) in [
        (Part::InnerEdges, inner_edges),
        (Part::Centres, centres.unwrap_or(edges)),
        (Part::SortingCentres, sorting),
        (Part::FirstAxis, first_axis),
    ] {
        if end > 0 && end + SHORTEST_PART <= next {
            found.push(Checkpoint { part, end });
            next = end;
        }
    }
    found.reverse();
    found
}

struct Sight {
    has_centres: bool,
    /// Whether the first axis, the sorting, the inner edges and the edges are done.
    lasting: [bool; 4],
}

impl Sight {
    fn of(cube: &Cube) -> Self {
        let n = usize::from(cube.size().layers());
        let mut has_centres = true;
        let mut has_inner_edges = true;
        let mut has_edges = true;
        // For each face, the axis of its centre's colours if they share one.
        let mut axes = [None; 6];
        for (face, axis) in cube.stickers().chunks(n * n).zip(&mut axes) {
            let first = face[n + 1];
            *axis = Some(first.axis());
            for along in 1..n - 1 {
                for &colour in &face[along * n + 1..][..n - 2] {
                    has_centres &= colour == first;
                    *axis = axis.filter(|&axis| axis == colour.axis());
                }
                for (corner, step) in [(0, 1), (0, n), (n - 1, n), (n * n - n, 1)] {
                    let matches = face[corner + along * step] == face[corner + n / 2 * step];
                    has_edges &= matches;
                    has_inner_edges &= matches || along == 1 || along == n - 2;
                }
            }
        }
        let is_sorted = |face: &Face| {
            axes[*face as usize].is_some() && axes[*face as usize] == axes[face.opposite() as usize]
        };
        let sorted = Face::ALL.into_iter().filter(is_sorted).count();
        let lasting = [sorted > 0, sorted == 6, has_inner_edges, has_centres && has_edges];
        Self { has_centres, lasting }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::moves;
    use super::Part::*;
    use super::*;
    use crate::cube::{Size, invert};

    fn parts(layers: u8, solution: &str) -> Vec<(Part, usize)> {
        let size = Size::new(layers).unwrap();
        let solution = moves(size, solution);
        let cube = Cube::solved(size).after(&invert(&solution));
        checkpoints(&cube, &solution).iter().map(|found| (found.part, found.end)).collect()
    }

    #[test]
    fn empty_parts_are_left_out() {
        assert_eq!(parts(5, ""), []);
        assert_eq!(parts(4, "R U x F'"), [(AsThree, 4)]);
        assert_eq!(parts(7, "R 3Uw"), [(Edges, 2)]);
    }

    #[test]
    fn each_part_ends_with_the_last_move_that_the_next_cannot_make() {
        let solution = "Fw R Uw  F U R D Rw  U F R D 3Fw2  U R F D Uw2  R U";
        let expected =
            [(FirstAxis, 3), (SortingCentres, 8), (InnerEdges, 13), (Edges, 18), (AsThree, 20)];
        assert_eq!(parts(6, solution), expected);
        assert_eq!(parts(7, solution), expected);
    }

    #[test]
    fn centres_count_from_when_they_are_first_whole() {
        assert_eq!(parts(5, "F Rw  Uw R U R' Uw'  D"), [(Centres, 2), (Edges, 7), (AsThree, 8)]);
    }
}
