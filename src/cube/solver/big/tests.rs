use super::Part::{AsThree, Centres, Edges};
use super::checkpoints;
use crate::cube::solver::{scramble, solve};
use crate::cube::{Cube, Move, Size, notation};

pub fn moves(size: Size, text: &str) -> Vec<Move> {
    notation::parse(text, size).unwrap().moves().to_vec()
}

pub fn random_cube(size: Size, seed: u64) -> Cube {
    let scrambles = (0..4).map(|part| scramble(size, 4 * seed + part).unwrap());
    scrambles.fold(Cube::solved(size), |cube, moves| cube.after(&moves))
}

/// Nearly solved or very regular, so that a search has little to go by.
pub fn awkward_cubes(size: Size) -> Vec<Cube> {
    let flipped_edge = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
    let swapped_edges = "2R2 U2 2R2 Uw2 2R2 2U2";
    let mut texts = vec![
        flipped_edge.to_owned(),
        swapped_edges.to_owned(),
        "z 2R U 2L' U' 2R' U 2L U'".to_owned(),
        "2R2 2L2 2U2 2D2 2F2 2B2".to_owned(),
    ];
    if size.layers() > 5 {
        texts.push(flipped_edge.replace("2R", "3R").replace("2L", "3L"));
        texts.push("3R2 U2 3R2 3Uw2 3R2 3Uw2 U2 y".to_owned());
    }
    texts.iter().map(|text| Cube::solved(size).after(&moves(size, text))).collect()
}

#[test]
fn the_first_answer_goes_by_centres_and_edges_to_a_3x3() {
    for &size in &Size::ALL[3..] {
        for seed in 0..4 {
            let cube = random_cube(size, seed);
            let solution = solve(&cube).unwrap();
            assert!(cube.clone().after(&solution).is_solved());
            let mut parts: Vec<_> = checkpoints(&cube, &solution).iter().map(|c| c.part).collect();
            // Finer parts may turn up by chance.
            parts.retain(|part| [Centres, Edges, AsThree].contains(part));
            assert_eq!(parts, [Centres, Edges, AsThree], "{size}, seed {seed}");
        }
    }
}

#[test]
fn the_first_answer_solves_parities_and_patterns() {
    for cube in Size::ALL[3..].iter().flat_map(|&size| awkward_cubes(size)) {
        assert!(cube.clone().after(&solve(&cube).unwrap()).is_solved());
    }
}
