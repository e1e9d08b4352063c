//! Kociemba's two phases: first every twist is mended and the slice edges go to their slice, then
//! turns that keep all that solve the rest.

use std::array;
use std::sync::LazyLock;

use crate::cube::geometry::Axis;
use crate::cube::solver::frame::outer_turns;
use crate::cube::solver::neighbourhood::{Neighbourhood, State};
use crate::cube::solver::orbit::{Orbit, Placed};
use crate::cube::solver::packed::{Effects, Packed, pack};
use crate::cube::solver::search::{Choices, Coordinate, MoveSet};
use crate::cube::{Cube, Face, Move, Size};

/// Long second phases are slow to rule out, and seldom the only way.
const LONGEST_SECOND_PHASE: u8 = 11;

/// A search to the state in which three coordinates are all solved.
struct Phase<const MOVES: usize> {
    moves: MoveSet,
    coordinates: [Coordinate<Packed>; 3],
    near: Neighbourhood,
}

/// A state holds 16 bits for each coordinate.
fn successors<const MOVES: usize>(of: &[Coordinate<Packed>; 3], state: State) -> [State; MOVES] {
    let [a, b, c] =
        [0, 1, 2].map(|i| &of[i].successors((state >> (16 * i)) as u16 as usize)[..MOVES]);
    array::from_fn(|m| State::from(a[m]) | State::from(b[m]) << 16 | State::from(c[m]) << 32)
}

impl<const MOVES: usize> Phase<MOVES> {
    fn new(moves: MoveSet, coordinates: [Coordinate<Packed>; 3], radius: u8) -> Self {
        let near =
            Neighbourhood::new(0, radius, 21, |state| successors::<MOVES>(&coordinates, state));
        Self { moves, coordinates, near }
    }

    fn state(&self, values: [Packed; 3]) -> Option<State> {
        let part = |i: usize| Some((self.coordinates[i].number(values[i])? as State) << (16 * i));
        Some(part(0)? | part(1)? | part(2)?)
    }

    /// Fills `path[done..]` with each way to the goal in turn, until `accept` takes one.
    fn search(
        &self,
        state: State,
        choices: Choices,
        (path, done): (&mut [u8], usize),
        accept: &mut dyn FnMut(&[u8]) -> bool,
    ) -> bool {
        let left = (path.len() - done) as u8;
        if state == 0 && left < 5 {
            // It takes five moves to leave the goal and come back with anything gained.
            return left == 0 && accept(path);
        }
        if !self.near.may_be_within(state, left) {
            return false;
        }
        let successors = successors::<MOVES>(&self.coordinates, state);
        self.near.sieve(choices, &successors, left - 1).any(|turn| {
            path[done] = turn as u8;
            self.search(successors[turn], self.moves.after(turn), (path, done + 1), accept)
        })
    }
}

pub struct Phases {
    first: Phase<18>,
    second: Phase<10>,
    corners: Coordinate<Packed>,
    edges: Effects,
    /// By arrangement of the corners, the fewest moves that the second phase needs for them.
    corner_distances: Vec<u8>,
}

/// A cube as the search starts from it.
pub struct Start {
    state: State,
    corners: u16,
    edges: Packed,
}

/// Whether the second phase may make this turn.
pub fn keeps_twists(turn: &Move) -> bool {
    turn.axis() == Axis::Y || turn.quarters() == 2
}

fn edge_orbit() -> &'static Orbit {
    &Orbit::all(Size::THREE)[1]
}

/// 1 for the four edges between U and D.
fn in_slice(edge: &Placed) -> u8 {
    (edge_orbit().face(edge.home.into()).axis() != Axis::Y).into()
}

pub static PHASES: LazyLock<Phases> = LazyLock::new(|| {
    let effects = |moves: &MoveSet| {
        (Effects::new(Orbit::corners(Size::THREE), moves), Effects::new(edge_orbit(), moves))
    };
    let moves = MoveSet::new(outer_turns(Size::THREE, &Face::ALL, 1));
    let later_moves = MoveSet::new(moves.moves.iter().copied().filter(keeps_twists).collect());
    let ((corners, edges), (later_corners, later_edges)) = (effects(&moves), effects(&later_moves));
    let twists = [corners.twists(), edges.twists(), edges.arrangements(in_slice)];
    let orders = [
        later_corners.arrangements(|corner| corner.home),
        later_edges.arrangements(|edge| edge.home * (1 - in_slice(edge))),
        later_edges.arrangements(|edge| edge.home * in_slice(edge)),
    ];
    let (corners, later_distances) =
        (corners.arrangements(|corner| corner.home), orders[0].distances());
    let distance = |&order| orders[0].number(order).map_or(0, |number| later_distances[number]);
    let corner_distances = corners.values().iter().map(distance).collect();
    let (first, second) = (Phase::new(moves, twists, 6), Phase::new(later_moves, orders, 7));
    Phases { first, second, corners, edges, corner_distances }
});

impl Phases {
    pub fn start(&self, cube: &Cube) -> Option<Start> {
        let corners = Orbit::corners(Size::THREE).pieces(cube.stickers());
        let edges = edge_orbit().pieces(cube.stickers());
        let (twist, home) = (|piece: &Placed| piece.twist, |piece: &Placed| piece.home);
        let state = self.first.state([
            pack(&corners, twist),
            pack(&edges, twist),
            pack(&edges, in_slice),
        ])?;
        Some(Start {
            state,
            corners: self.corners.number(pack(&corners, home))? as u16,
            edges: pack(&edges, home),
        })
    }

    /// To follow `earlier`: a first phase of exactly `length` moves, a second of at most `spare`.
    pub fn solve(
        &self,
        start: &Start,
        earlier: &[Move],
        length: u8,
        spare: u8,
    ) -> Option<Vec<Move>> {
        let mut solution = None;
        let choices = self.first.moves.after_sequence(earlier);
        self.first.search(start.state, choices, (&mut vec![0; length.into()], 0), &mut |path| {
            let rest = self.finish(start, path, spare.min(LONGEST_SECOND_PHASE));
            solution = rest.map(|rest| [self.first.moves.spell(path), rest].concat());
            solution.is_some()
        });
        solution
    }

    fn finish(&self, start: &Start, first_phase: &[u8], longest: u8) -> Option<Vec<Move>> {
        let turns = || first_phase.iter().map(|&turn| usize::from(turn));
        let corners = turns()
            .fold(start.corners.into(), |now, turn| self.corners.successors(now)[turn].into());
        if self.corner_distances[corners] > longest {
            return None;
        }
        let corners = self.corners.values()[corners];
        let edges = turns().fold(start.edges, |now, turn| self.edges.carry(now, turn));
        let slice = edges & (15 * self.first.coordinates[2].values()[0]);
        let (state, moves) =
            (self.second.state([corners, edges ^ slice, slice])?, &self.second.moves);
        if !self.second.near.may_be_within(state, longest) {
            return None;
        }
        (0..=longest).find_map(|length| {
            let path = &mut [0; LONGEST_SECOND_PHASE as usize][..length.into()];
            self.second
                .search(state, moves.all(), (path, 0), &mut |_| true)
                .then(|| moves.spell(path))
        })
    }
}
