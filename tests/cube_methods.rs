//! `cube solve --method`, with every stage's goal checked on the plain model.

mod common;

use common::cubemate;
use cubemate::cube::solver::scramble;
use cubemate::cube::{Cube, Face, Size, notation};
use serde_json::Value;

const BEGINNER: [&str; 4] = ["cross", "first-layer", "second-layer", "last-layer"];
const CFOP: [&str; 4] = ["cross", "f2l", "oll", "pll"];

/// Whether these stickers of the bottom, of each side and of the top match their centres.
fn is_reached(stage: &str, cube: &Cube) -> bool {
    const WHOLE: &[usize] = &[0, 1, 2, 3, 5, 6, 7, 8];
    let (bottom, side, top): (&[usize], &[usize], &[usize]) = match stage {
        "cross" => (&[1, 3, 5, 7], &[7], &[]),
        "first-layer" => (WHOLE, &[6, 7, 8], &[]),
        "second-layer" | "f2l" => (WHOLE, &[3, 5, 6, 7, 8], &[]),
        "oll" => (WHOLE, &[3, 5, 6, 7, 8], WHOLE),
        _ => (WHOLE, WHOLE, WHOLE),
    };
    let faces = cube.stickers().chunks(9).zip([top, side, side, bottom, side, side]);
    faces.into_iter().all(|(face, cells)| cells.iter().all(|&cell| face[cell] == face[4]))
}

/// The mean length, rotations included, once each stage has been seen to reach its goal.
fn mean_length(cubes: &str, method: &str, stages: [&str; 4]) -> f64 {
    let answers = cubemate(&["cube", "solve", "--json", "--method", method], cubes).json();
    assert_eq!(answers.len(), cubes.lines().count());
    let text = |record: &Value| record["sequence"].as_str().unwrap().to_owned();
    let mut total = 0;
    for (facelets, answer) in cubes.lines().zip(&answers) {
        let mut cube: Cube = facelets.parse().unwrap();
        let mut steps = answer["steps"].as_array().unwrap().iter().peekable();
        assert_eq!(steps.clone().map(text).collect::<Vec<_>>().join(" "), text(answer));
        for stage in stages {
            while let Some(step) = steps.next_if(|step| step["stage"] == stage) {
                cube = cube.after(notation::parse(&text(step), Size::THREE).unwrap().moves());
            }
            assert!(is_reached(stage, &cube), "{stage} of {facelets}");
        }
        assert_eq!(steps.next(), None);
        let sequence = text(answer);
        let turns = sequence.split(' ').filter(|name| !name.starts_with(['x', 'y', 'z']));
        assert_eq!(answer["moves"], turns.count());
        total += sequence.split(' ').count();
    }
    total as f64 / answers.len() as f64
}

fn expect_short_solutions(cubes: &str) {
    let lengths = [mean_length(cubes, "beginner", BEGINNER), mean_length(cubes, "cfop", CFOP)];
    println!("mean moves: {lengths:?}");
    assert!(lengths[0] <= 140.0 && lengths[1] <= 62.0, "{lengths:?}");
}

#[test]
fn random_cubes_are_solved_stage_by_stage() {
    let cube = |seed| Cube::solved(Size::THREE).after(&scramble(Size::THREE, seed).unwrap());
    expect_short_solutions(&(0..40).map(|seed| format!("{}\n", cube(seed))).collect::<String>());
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_is_solved_stage_by_stage() {
    let path = common::corpus_file("cube/random-333.txt");
    expect_short_solutions(&std::fs::read_to_string(path).unwrap());
}

#[test]
fn the_cross_is_of_the_colour_asked_for() {
    let cube = Cube::solved(Size::THREE).after(&scramble(Size::THREE, 1).unwrap());
    for (method, name, colour) in [("beginner", "white", Face::U), ("cfop", "L", Face::L)] {
        let args = ["cube", "solve", "--json", "--method", method, "--cross", name];
        let answer = &cubemate(&args, cube.to_string()).json()[0];
        let sequence = notation::parse(answer["sequence"].as_str().unwrap(), Size::THREE).unwrap();
        assert_eq!(cube.clone().after(sequence.moves()).stickers()[27..36], [colour; 9]);
    }
}

#[test]
fn a_size_that_the_method_lacks_is_bad_input() {
    let two = "UUUUBBRRRRFFDDDDFFLLLLBB";
    let refused = cubemate(&["cube", "solve", "--method", "cfop", two], "");
    assert_eq!(refused.status, 1);
    assert!(refused.stderr.contains("this is a 2×2"), "{}", refused.stderr);
    let solved = cubemate(&["cube", "solve", "--method", "beginner", two], "");
    assert_eq!(solved.stdout, "U' // last-layer\n// 1 move\n");
    assert_eq!(cubemate(&["cube", "solve", "--cross", "white", two], "").status, 2);
}
