//! Solutions and scrambles, against the plain model.

mod common;

use std::collections::{HashMap, HashSet};

use cubemate::cube::solver::{scramble, solve};
use cubemate::cube::{Cube, Face, Move, Size, notation, simplify};
use proptest::prelude::*;

const TWO: Size = Size::ALL[0];
const FOUR: Size = Size::ALL[2];

fn after(size: Size, text: &str) -> Cube {
    Cube::solved(size).after(notation::parse(text, size).unwrap().moves())
}

/// The length of the cube's solution, once it has been seen to work.
fn solved_in(cube: &Cube) -> usize {
    let solution = solve(cube).unwrap();
    assert!(cube.clone().after(&solution).is_solved(), "{cube}");
    solution.len()
}

/// The fewest turns of `faces` to each state within `depth`, by plain breadth-first search.
fn distances(size: Size, faces: &[Face], depth: usize) -> Vec<(Cube, usize)> {
    let mut states = vec![(Cube::solved(size), 0)];
    let mut seen = HashSet::from([Cube::solved(size)]);
    for next in 0.. {
        let (cube, distance) = states[next].clone();
        if distance == depth {
            break;
        }
        for (&face, quarters) in faces.iter().flat_map(|face| (1..4).map(move |q| (face, q))) {
            let turned = cube.clone().after(&[Move::face(size, face, quarters)]);
            if seen.insert(turned.clone()) {
                states.push((turned, distance + 1));
            }
        }
    }
    states
}

#[test]
fn a_solved_cube_needs_no_moves_whichever_way_up() {
    for size in Size::ALL {
        for held in ["", "x", "y2", "z' y", "x2 y'"] {
            assert_eq!(solve(&after(size, held)), Ok(vec![]));
        }
    }
}

#[test]
fn the_2x2_gets_a_shortest_solution() {
    let states = distances(TWO, &[Face::U, Face::R, Face::F], 6);
    let held = notation::parse("x y", TWO).unwrap();
    for (cube, distance) in states.into_iter().step_by(37) {
        assert_eq!(solved_in(&cube.after(held.moves())), distance);
    }
    // Swapping two diagonal corners of a face is known to take the full eleven.
    assert_eq!(solved_in(&after(TWO, "F R U' R' U' R U R' F' R U R' U' R' F R F'")), 11);
}

#[test]
fn a_3x3_within_four_turns_gets_exactly_its_distance() {
    for (cube, distance) in distances(Size::THREE, &Face::ALL, 4).into_iter().step_by(23) {
        assert_eq!(solved_in(&cube), distance);
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn a_3x3_within_seven_turns_gets_no_more_wherever_its_centres_are(
        held in "([xyz] ){0,3}",
        turns in prop::collection::vec("[URFDLB][2']?", 5..=7),
    ) {
        let length = simplify(notation::parse(&turns.join(" "), Size::THREE).unwrap().moves()).len();
        prop_assert!(solved_in(&after(Size::THREE, &(held + &turns.join(" ")))) <= length);
    }
}

proptest! {
    #![proptest_config(common::seeded(30))]

    #[test]
    fn any_sequence_on_any_size_can_be_undone(
        size in prop::sample::select(Size::ALL.to_vec()),
        turns in prop::collection::vec((0..6usize, 0..7u8, 0..7u8, 1..4), 0..16),
    ) {
        let block = |(face, a, b, quarters): (usize, u8, u8, i32)| {
            let [a, b] = [a, b].map(|layer| layer % size.layers() + 1);
            Move::new(size, Face::ALL[face], a.min(b)..=a.max(b), quarters).unwrap()
        };
        let moves: Vec<Move> = turns.into_iter().map(block).collect();
        let length = solved_in(&Cube::solved(size).after(&moves));
        prop_assert!(size != Size::THREE || length <= 20);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_states_take_at_most_20_turns() {
    let path = common::corpus_file("cube/random-333.txt");
    for line in std::fs::read_to_string(path).unwrap().lines() {
        assert!(solved_in(&line.parse().unwrap()) <= 20, "{line}");
    }
}

#[test]
fn very_symmetric_cubes_take_at_most_20_turns() {
    let superflip = "((M' U)4 x y')3";
    assert_eq!(solved_in(&after(Size::THREE, superflip)), 20);
    assert!(solved_in(&after(Size::THREE, &format!("{superflip} M2 E2 S2 x"))) <= 20);
}

#[test]
fn large_cubes_near_solved_get_short_answers() {
    for &size in &Size::ALL[2..] {
        assert_eq!(solved_in(&after(size, "y Lw D' Bw2 R Uw F'")), 6);
        assert!(solved_in(&after(size, "R U2 F' L D B2 R' U F2 D'")) <= 20, "{size}");
    }
    for &size in &Size::ALL[3..] {
        assert!(solved_in(&after(size, "[2R, U 2L' U']")) <= 8, "{size}");
    }
}

#[test]
fn both_parities_of_even_cubes_are_solved() {
    let flipped_edge = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
    let swapped_edges = "2R2 U2 2R2 Uw2 2R2 2U2";
    for size in [FOUR, Size::ALL[4]] {
        for parity in [flipped_edge, swapped_edges] {
            assert!(solved_in(&after(size, parity)) > 0);
        }
    }
}

#[test]
fn a_scramble_depends_only_on_its_seed() {
    for size in [TWO, Size::THREE, Size::ALL[3]] {
        assert_eq!(scramble(size, 1), scramble(size, 1));
        assert_ne!(scramble(size, 1), scramble(size, 2));
    }
}

#[test]
fn scrambles_have_the_wca_lengths_and_no_moves_that_merge() {
    let sizes = [TWO, Size::ALL[3], Size::ALL[4], Size::ALL[5]];
    for (size, length) in sizes.into_iter().zip([11, 60, 80, 100]) {
        for seed in 0..20 {
            let moves = scramble(size, seed).unwrap();
            assert_eq!(moves.len(), length);
            for (at, turn) in moves.iter().enumerate() {
                let name = |turn: &Move| turn.to_string().replace(['2', '\''], "");
                let axis = |turn: &Move| {
                    ["UD", "RL", "FB"].map(|faces| name(turn).contains(|c| faces.contains(c)))
                };
                let mut run = moves[at + 1..].iter().take_while(|next| axis(next) == axis(turn));
                assert!(run.all(|next| name(next) != name(turn)), "{moves:?}");
            }
        }
    }
}

#[test]
fn scrambles_of_the_3x3_are_evenly_distributed() {
    const SCRAMBLES: u64 = 360;
    // Two stickers of each corner and each edge: between them they tell the piece and its twist.
    let corners = [(8, 9), (6, 18), (0, 36), (2, 45), (29, 26), (27, 44), (33, 53), (35, 17)];
    let edges = [(5, 10), (7, 19), (3, 37), (1, 46), (32, 16), (28, 25), (30, 43), (34, 52)];
    let slice_edges = [(23, 12), (21, 41), (50, 39), (48, 14)];
    let cubes: Vec<Vec<Move>> = (0..SCRAMBLES).map(|s| scramble(Size::THREE, s).unwrap()).collect();
    let quarter_turns =
        |moves: &[Move]| moves.iter().filter(|turn| **turn != turn.inverse()).count();
    let odd = cubes.iter().filter(|moves| quarter_turns(moves) % 2 == 1).count();
    assert!((150..=210).contains(&odd), "{odd} odd permutations");

    let cubes: Vec<Cube> =
        cubes.iter().map(|moves| Cube::solved(Size::THREE).after(moves)).collect();
    let (expected, mut chi_squared) = (SCRAMBLES as f64 / 24.0, 0.0);
    for &(a, b) in corners.iter().chain(&edges).chain(&slice_edges) {
        let mut counts = HashMap::new();
        for cube in &cubes {
            *counts.entry((cube.stickers()[a], cube.stickers()[b])).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 24);
        chi_squared +=
            counts.values().map(|n: &f64| (n - expected).powi(2) / expected).sum::<f64>();
    }
    // 20 places with 23 degrees of freedom each: the mean is 460 and the deviation about 31.
    assert!((360.0..560.0).contains(&chi_squared), "{chi_squared}");
}
