//! A beam search that brings most centres home cheaply, with no regard for the other pieces.

use std::sync::OnceLock;

use super::{centre_stickers, wrong_centres};
use crate::cube::geometry::Axis;
use crate::cube::solver::frame::{anchored, outer_turns};
use crate::cube::solver::orbit::recoloured;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, Move, Size};

/// Positions kept for each number of moves.
const BEAM_WIDTH: usize = 40;
/// About what the three-cycles take for each centre that is left to them.
const MOVES_PER_CENTRE: usize = 4;
/// How many moves the search goes on without a gain.
const PATIENCE: usize = 10;

/// A face turn, alone or between a turn of inner layers and its inverse.
struct Exchange {
    moves: Vec<Move>,
    /// The centres that change face: the sticker, the face it leaves and the face it comes to.
    crossings: Vec<(u16, Face, Face)>,
}

impl Exchange {
    fn new(size: Size, moves: Vec<Move>) -> Self {
        let sources = Move::permutation_of(size, &moves);
        let journey = |to: usize| (sources[to], size.face_of(sources[to].into()), size.face_of(to));
        let crossings = centre_stickers(size).map(journey).filter(|(_, from, to)| from != to);
        Self { moves, crossings: crossings.collect() }
    }

    fn wrong_after(&self, position: &Position) -> usize {
        self.crossings.iter().fold(
            position.wrong + self.crossings.len(),
            |wrong, &(sticker, from, to)| {
                let colour = position.colours[usize::from(sticker)];
                wrong + usize::from(colour == from) - usize::from(colour == to) - 1
            },
        )
    }
}

fn exchanges(size: Size) -> Vec<Exchange> {
    let face_turns = outer_turns(size, &Face::ALL, 1);
    let mut sequences: Vec<Vec<Move>> = face_turns.iter().map(|&turn| vec![turn]).collect();
    let n = size.layers();
    // A block beside a face takes the face along: the same for the centres, and easier to turn.
    let blocks = (1..n).flat_map(|first| (first.max(2)..=n).map(move |last| (first, last)));
    for (first, last) in
        blocks.filter(|&(first, last)| first != 2 && last != n - 1 && (first, last) != (1, n))
    {
        for (axis, quarters) in Axis::ALL.into_iter().flat_map(|a| (1..4).map(move |q| (a, q))) {
            let Some(block) = Move::new(size, axis.face(), first..=last, quarters) else {
                continue;
            };
            let across = face_turns.iter().filter(|turn| turn.axis() != axis);
            sequences.extend(across.map(|&turn| vec![block, turn, block.inverse()]));
        }
    }
    sequences.into_iter().map(|moves| Exchange::new(size, moves)).collect()
}

#[derive(Clone)]
struct Position {
    colours: Vec<Face>,
    wrong: usize,
    moves: Vec<Move>,
}

impl Position {
    fn total_cost(&self) -> usize {
        self.moves.len() + MOVES_PER_CENTRE * self.wrong
    }
}

pub fn gather(cube: &Cube) -> Vec<Move> {
    static EXCHANGES: [OnceLock<Vec<Exchange>>; 6] = [const { OnceLock::new() }; 6];
    let size = cube.size();
    let colours = nearest_colours(cube);
    let mut best = Position { wrong: wrong_centres(size, &colours), colours, moves: Vec::new() };
    // With few centres wrong the edges may be nearly solved too, and exchanges would scatter them.
    if 4 * best.wrong < centre_stickers(size).count() {
        return Vec::new();
    }
    let exchanges = EXCHANGES[size.index()].get_or_init(|| exchanges(size));
    let mut beams = vec![vec![best.clone()]];
    while beams.len() < best.moves.len() + PATIENCE {
        let beam = next_beam(size, &beams, exchanges);
        if let Some(leader) = beam.first().filter(|leader| leader.total_cost() < best.total_cost())
        {
            best = leader.clone();
        }
        beams.push(beam);
    }
    best.moves
}

/// The colours renamed so that the most centres are home: an even cube's may be solved in any
/// orientation.
pub fn nearest_colours(cube: &Cube) -> Vec<Face> {
    let wrong = |colours: &[Face]| wrong_centres(cube.size(), colours);
    let has_core = cube.size().layers() % 2 == 1;
    let others = Symmetry::rotations().iter().filter(|_| !has_core);
    others
        .map(|&held| recoloured(cube.stickers(), held))
        .fold(anchored(cube), |best, other| if wrong(&other) < wrong(&best) { other } else { best })
}

/// The best different positions that take one move more than the last of `beams`.
fn next_beam(size: Size, beams: &[Vec<Position>], exchanges: &[Exchange]) -> Vec<Position> {
    let mut options = Vec::new();
    for exchange in exchanges {
        let Some(earlier) = beams.len().checked_sub(exchange.moves.len()) else { continue };
        for position in &beams[earlier] {
            let wrong = exchange.wrong_after(position);
            if wrong <= position.wrong {
                options.push((wrong, position, exchange));
            }
        }
    }
    options.sort_by_key(|&(wrong, ..)| wrong);
    let mut beam: Vec<Position> = Vec::new();
    for (wrong, position, exchange) in options {
        let mut colours = position.colours.clone();
        exchange.moves.iter().for_each(|turn| turn.permute(&mut colours));
        let is_same = |other: &Position| {
            other.wrong == wrong && centre_stickers(size).all(|s| other.colours[s] == colours[s])
        };
        if !beams.iter().rev().take(3).flatten().chain(&beam).any(is_same) {
            let moves = [&position.moves[..], &exchange.moves].concat();
            beam.push(Position { colours, wrong, moves });
        }
        if beam.len() == BEAM_WIDTH {
            break;
        }
    }
    beam
}
