//! The shortest crosses of a 3×3, from a table of how far every arrangement of four edges is.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;

use crate::cube::layout::{Layout, PieceKind};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, Move, Size, invert};
use crate::random::Generator;

const SIZE: Size = Size::THREE;
const EDGE_STICKERS: usize = 24;
const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];
const UNREACHED: u8 = u8::MAX;

/// For the edge of each of [`SIDES`], where its bottom sticker is, among the edge stickers.
type Cross = [u8; 4];

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

/// Every shortest way, in face turns, to solve the cross of `colour` around its centre.
///
/// The moves are for the cube as it is held, and opposite faces are turned in one order only.
/// A solved cross gives one empty sequence. There is none unless `cube` is a 3×3 that has the
/// centre and the four edges. The first call builds a table, in some ten milliseconds.
pub(crate) fn best_crosses(cube: &Cube, colour: Face) -> Vec<Vec<Move>> {
    let mut solutions = Vec::new();
    if let Some((cross, to_cube)) = read(cube, colour) {
        TABLE.descend(cross, &mut Vec::new(), &mut |moves| {
            solutions.push(moves.iter().map(|&turn| to_cube.turn(turn)).collect());
        });
    }
    solutions
}

/// Moves that take a solved cube to a bottom cross chosen evenly among those that need exactly
/// `length` moves. `None` above 8, since no cross needs more.
pub(crate) fn random_cross(length: u8, random: &mut Generator) -> Option<Vec<Move>> {
    let at_length = |&index: &usize| length != UNREACHED && TABLE.distances[index] == length;
    let index = *Vec::from_iter((0..TABLE.distances.len()).filter(at_length)).choose(random)?;
    let cross = [3, 2, 1, 0].map(|digit| (index / EDGE_STICKERS.pow(digit) % EDGE_STICKERS) as u8);
    let mut setup = None;
    TABLE.descend(cross, &mut Vec::new(), &mut |moves| setup = Some(invert(moves)));
    setup
}

/// The cross as seen with its centre at the bottom, and the rotation from that view to the cube.
fn read(cube: &Cube, colour: Face) -> Option<(Cross, Symmetry)> {
    if cube.size() != SIZE {
        return None;
    }
    let centre = |face: Face| cube.stickers()[9 * face as usize + 4];
    let to_cube =
        *Symmetry::rotations().iter().find(|view| centre(view.face(Face::D)) == colour)?;
    let seen = |sticker: usize| cube.stickers()[to_cube.sticker(SIZE, sticker)];
    let mut cross = Cross::default();
    for (place, side) in cross.iter_mut().zip(SIDES) {
        let colours = [colour, centre(to_cube.face(side))];
        *place = edge_stickers().position(|pair| pair.map(seen) == colours)? as u8;
    }
    Some((cross, to_cube))
}

/// Each edge sticker, with the other one of its piece.
fn edge_stickers() -> impl Iterator<Item = [usize; 2]> {
    let edges = Layout::of(SIZE).pieces.iter().filter(|piece| piece.kind == PieceKind::Edge);
    edges.flat_map(|edge| [[0, 1], [1, 0]].map(|pair| pair.map(|i| edge.stickers[i].into())))
}

struct Table {
    /// Each face turn, with where it sends each edge sticker.
    turns: Vec<(Move, [u8; EDGE_STICKERS])>,
    /// By [`index`].
    distances: Vec<u8>,
}

impl Table {
    fn new() -> Self {
        let stickers: Vec<[usize; 2]> = edge_stickers().collect();
        let with_destinations = |turn: Move| {
            let destinations = turn.inverse().permutation();
            let place = |to: u16| stickers.iter().position(|pair| pair[0] == usize::from(to));
            let sent = |from: usize| place(destinations[stickers[from][0]]).unwrap_or(from) as u8;
            (turn, std::array::from_fn(sent))
        };
        let turns = Face::ALL.into_iter().flat_map(|f| [1, -1, 2].map(|q| Move::face(SIZE, f, q)));
        let turns: Vec<_> = turns.map(with_destinations).collect();

        let mut distances = vec![UNREACHED; EDGE_STICKERS.pow(4)];
        let mut frontier = Vec::from_iter(read(&Cube::solved(SIZE), Face::D).map(|read| read.0));
        frontier.iter().for_each(|&solved| distances[index(solved)] = 0);
        for distance in 1..UNREACHED {
            for cross in std::mem::take(&mut frontier) {
                for (_, destinations) in &turns {
                    let next = after(cross, destinations);
                    if distances[index(next)] == UNREACHED {
                        distances[index(next)] = distance;
                        frontier.push(next);
                    }
                }
            }
        }
        Self { turns, distances }
    }

    /// Reports `moves` followed by each shortest solution of `cross`.
    fn descend(&self, cross: Cross, moves: &mut Vec<Move>, report: &mut impl FnMut(&[Move])) {
        let Some(nearer) = self.distances[index(cross)].checked_sub(1) else {
            return report(moves);
        };
        for (turn, destinations) in &self.turns {
            let next = after(cross, destinations);
            let is_in_order = moves.last().is_none_or(|last| {
                last.axis() != turn.axis() || last.layers().start() < turn.layers().start()
            });
            if is_in_order && self.distances[index(next)] == nearer {
                moves.push(*turn);
                self.descend(next, moves, report);
                moves.pop();
            }
        }
    }
}

fn after(cross: Cross, destinations: &[u8; EDGE_STICKERS]) -> Cross {
    cross.map(|place| destinations[usize::from(place)])
}

fn index(cross: Cross) -> usize {
    cross.iter().fold(0, |index, &place| index * EDGE_STICKERS + usize::from(place))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::notation;

    fn cube(text: &str) -> Cube {
        Cube::solved(SIZE).after(notation::parse(text, SIZE).unwrap().moves())
    }

    fn has_cross(cube: &Cube, colour: Face) -> bool {
        let centre = |sticker: usize| cube.stickers()[sticker / 9 * 9 + 4];
        let is_home = |sticker: usize| cube.stickers()[sticker] == centre(sticker);
        let mut around = edge_stickers().filter(|pair| centre(pair[0]) == colour);
        around.all(|pair| pair.into_iter().all(is_home))
    }

    #[test]
    fn the_distances_are_the_published_ones() {
        let at = |distance| TABLE.distances.iter().filter(|&&d| d == distance).count();
        let counts: Vec<usize> = (0..10).map(at).collect();
        assert_eq!(counts, [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102, 0]);
    }

    #[test]
    fn every_colour_is_solved_however_the_cube_is_held() {
        const SCRAMBLE: &str = "D2 F' R2 B U2 F2 L2 D' R B' L U' F D2 R' B2 U L' F2 D";
        let (upright, turned) = (cube(SCRAMBLE), cube(&format!("{SCRAMBLE} x y")));
        for colour in Face::ALL {
            let [first, second] = [&upright, &turned].map(|cube| {
                let crosses = best_crosses(cube, colour);
                assert!(crosses.iter().all(|moves| has_cross(&cube.clone().after(moves), colour)));
                (crosses.len(), crosses[0].len())
            });
            assert_eq!(first, second);
            assert!(colour != Face::D || first == (1, 5));
        }
    }

    #[test]
    fn a_random_cross_needs_the_length_asked() {
        let mut random = crate::random::seeded(1);
        for length in 0..=8 {
            let cube = Cube::solved(SIZE).after(&random_cross(length, &mut random).unwrap());
            assert_eq!(best_crosses(&cube, Face::D)[0].len(), usize::from(length));
        }
        assert_eq!(random_cross(9, &mut random), None);
    }

    #[test]
    fn opposite_faces_are_turned_in_one_order() {
        assert_eq!(best_crosses(&cube("R L"), Face::U).len(), 1);
    }

    #[test]
    fn a_solved_cross_takes_no_moves_and_another_size_has_none() {
        assert_eq!(best_crosses(&cube("U"), Face::D), [[]]);
        assert!(best_crosses(&Cube::solved(Size::ALL[2]), Face::D).is_empty());
    }
}
