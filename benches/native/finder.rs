//! Native finder figures.
//!
//! `finder search N L D` times the finder on one thread; `finder random N L D SECONDS` runs the
//! baseline, which tries random row and column sequences.

use std::collections::HashSet;
use std::time::Duration;

use cpu_time::ThreadTime;
use cubemate::cube::finder::{Goal, Query, find};
use cubemate::cube::{Cube, Face, Move, Size};
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

/// No shorter sequence moves only a few pieces.
const SHORTEST_USEFUL: u8 = 4;

pub fn measure(args: &[String]) -> Value {
    let number = |index: usize| args[index].parse::<u8>().expect("a small number");
    let (size, max_moves, max_pieces) =
        (Size::new(number(1)).expect("a size"), number(2), number(3));
    match args[0].as_str() {
        "search" => search(size, max_moves, max_pieces),
        _ => at_random(size, max_moves, max_pieces, Duration::from_secs(number(4).into())),
    }
}

fn search(size: Size, max_moves: u8, max_pieces: u8) -> Value {
    let query = Query::new(size, max_moves, Goal::FewPieces { max_pieces, keep_face: false });
    let started = ThreadTime::now();
    let classes = find(&query).expect("a valid query").len();
    json!({ "classes": classes, "seconds": started.elapsed().as_secs_f64() })
}

/// Gives chance every fair advantage: moves are tables, no layer turns twice running, every
/// prefix of a sequence is tried too, and most cubes are dismissed at a glance.
fn at_random(size: Size, max_moves: u8, max_pieces: u8, budget: Duration) -> Value {
    assert!(size.layers() <= 4, "the baseline holds at most 128 stickers");
    let layers =
        [Face::L, Face::U].into_iter().flat_map(|face| (1..=size.layers()).map(move |i| (face, i)));
    let turns: Vec<[Turn; 3]> = layers
        .map(|(face, i)| {
            [1, 2, 3].map(|q| Turn::of(Move::new(size, face, i..=i, q).expect("a layer")))
        })
        .collect();
    let mut solved = [0; 128];
    for (byte, &colour) in solved.iter_mut().zip(Cube::solved(size).stickers()) {
        *byte = colour as u8;
    }

    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |bound: usize| ((u64::from(random.next_u32()) * bound as u64) >> 32) as usize;
    let (mut seen, mut hits) = (HashSet::new(), Vec::new());
    let (started, mut sequences) = (ThreadTime::now(), 0_u64);
    while !sequences.is_multiple_of(100_000) || started.elapsed() < budget {
        sequences += 1;
        let (mut colours, mut layer) = (solved, below(turns.len()));
        for length in 1..=max_moves {
            layer += 1 + below(turns.len() - 1);
            layer -= if layer >= turns.len() { turns.len() } else { 0 };
            turns[layer][below(3)].apply(&mut colours);
            let stickers = &colours[..6 * usize::from(size.layers()).pow(2)];
            if length >= SHORTEST_USEFUL
                && may_be_near(stickers, max_pieces)
                && !seen.contains(stickers)
            {
                seen.insert(stickers.to_vec());
                let cube = cube_of(stickers);
                hits.extend((1..=max_pieces.into()).contains(&cube.pieces_off()).then_some(cube));
            }
        }
    }
    let seconds = started.elapsed().as_secs_f64();
    json!({ "classes": count_classes(size, &hits), "seconds": seconds, "sequences": sequences })
}

/// A move as the places that it changes, each with the place that its sticker comes from.
struct Turn(Vec<(u8, u8)>);

impl Turn {
    fn of(turn: Move) -> Self {
        let pairs = sources(turn).into_iter().enumerate().filter(|(to, from)| to != from);
        Self(pairs.map(|(to, from)| (to as u8, from as u8)).collect())
    }

    fn apply(&self, colours: &mut [u8; 128]) {
        let before = *colours;
        for &(to, from) in &self.0 {
            colours[usize::from(to & 127)] = before[usize::from(from & 127)];
        }
    }
}

/// For each place, where its sticker comes from, found by following one marked sticker at a time.
fn sources(turn: Move) -> Vec<usize> {
    let count = Cube::solved(turn.size()).stickers().len();
    let source = |place| {
        let marked: Vec<u8> = (0..count).map(|other| u8::from(other == place)).collect();
        let undone = cube_of(&marked).after(&[turn.inverse()]);
        undone.stickers().iter().position(|&colour| colour == Face::ALL[1]).expect("the mark")
    };
    (0..count).map(source).collect()
}

fn cube_of(stickers: &[u8]) -> Cube {
    let letters: String = stickers.iter().map(|&c| Face::ALL[usize::from(c)].letter()).collect();
    letters.parse().expect("facelets")
}

/// A wrong sticker differs from at most two neighbours in its face's row-by-row order, and a piece
/// has at most three stickers. The five joins between faces differ anyway.
fn may_be_near(stickers: &[u8], max_pieces: u8) -> bool {
    let changes: u8 = stickers.iter().zip(&stickers[1..]).map(|(a, b)| u8::from(a != b)).sum();
    changes <= 5 + 6 * max_pieces && {
        let odd_ones = |face: &[u8]| {
            let counts = face.iter().fold(0_u64, |counts, colour| counts + (1 << (8 * colour)));
            face.len() as u8 - counts.to_le_bytes().into_iter().max().unwrap_or(0)
        };
        stickers.chunks(stickers.len() / 6).map(odd_ones).sum::<u8>() <= 3 * max_pieces
    }
}

/// Floods from each cube by turning it, recolouring it as if turned, and mirroring it.
/// The baseline is not charged for this.
fn count_classes(size: Size, cubes: &[Cube]) -> usize {
    let n = usize::from(size.layers());
    let rotation = |face| sources(Move::new(size, face, 1..=size.layers(), 1).expect("a rotation"));
    let rotations = [rotation(Face::R), rotation(Face::U)];
    let mirrored = |place: usize| {
        [0, 4, 2, 3, 1, 5][place / (n * n)] * n * n + place % (n * n) / n * n + n - 1 - place % n
    };
    let mirror: Vec<usize> = (0..6 * n * n).map(mirrored).collect();
    let moved =
        |cube: &[u8], sources: &[usize]| sources.iter().map(|&s| cube[s]).collect::<Vec<u8>>();
    let image_of = |cube: &[u8], sources: &[usize]| {
        let image = |colour: u8| sources.iter().position(|&s| s / (n * n) == usize::from(colour));
        let colours =
            [0, 1, 2, 3, 4, 5].map(|colour| (image(colour).expect("a face") / (n * n)) as u8);
        moved(cube, sources).into_iter().map(|colour| colours[usize::from(colour)]).collect()
    };

    let (mut reached, mut classes) = (HashSet::new(), 0);
    for cube in cubes {
        let mut waiting: Vec<Vec<u8>> = vec![cube.stickers().iter().map(|&c| c as u8).collect()];
        classes += usize::from(!reached.contains(&waiting[0]));
        while let Some(cube) = waiting.pop() {
            if reached.insert(cube.clone()) {
                waiting.extend(rotations.iter().map(|sources| moved(&cube, sources)));
                waiting.extend(
                    rotations.iter().chain([&mirror]).map(|sources| image_of(&cube, sources)),
                );
            }
        }
    }
    classes
}
