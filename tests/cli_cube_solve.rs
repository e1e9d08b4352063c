//! `cube solve` and `cube scramble`.

mod common;

use common::cubemate;
use cubemate::cube::{Cube, notation};
use serde_json::{Value, json};

const SOLVED: &str = "UUUURRRRFFFFDDDDLLLLBBBB";
const AFTER_U: &str = "UUUUBBRRRRFFDDDDFFLLLLBB";

fn after(cube: Cube, record: &Value) -> Cube {
    let sequence = notation::parse(record["sequence"].as_str().unwrap(), cube.size()).unwrap();
    cube.after(sequence.moves())
}

#[test]
fn scrambles_give_their_facelets_and_solve_undoes_them() {
    for size in ["2", "3", "6"] {
        let args = ["cube", "scramble", "--size", size, "--count", "2", "--seed", "9", "--json"];
        let scrambles = cubemate(&args, "").json();
        assert_eq!(scrambles, cubemate(&args, "").json());
        assert_ne!(scrambles[0], scrambles[1]);
        let facelets: Vec<&str> =
            scrambles.iter().map(|s| s["facelets"].as_str().unwrap()).collect();
        let solutions = cubemate(&["cube", "solve", "--json"], facelets.join("\n")).json();
        for index in 0..2 {
            let cube: Cube = facelets[index].parse().unwrap();
            assert_eq!(after(Cube::solved(cube.size()), &scrambles[index]), cube);
            assert!(after(cube, &solutions[index]).is_solved());
        }
    }
}

#[test]
fn a_bad_line_is_reported_in_its_place_and_the_rest_are_solved() {
    let input = format!("\u{feff}{SOLVED}\r\n\r\n  UUUFURRRFRFFDDDDLLLLBBBB\r\nUUX\r{AFTER_U}\n");
    let run = cubemate(&["cube", "solve", "--json"], input);
    let lines = run.json();
    assert_eq!((run.status, lines.len()), (1, 4));
    assert_eq!(lines[0], json!({"sequence": "", "moves": 0}));
    assert_eq!(lines[1]["cause"], "twisted-corner");
    assert_eq!([&lines[1]["line"], &lines[1]["column"]], [3, 6]);
    assert_eq!([&lines[2]["line"], &lines[2]["column"]], [4, 3]);
    assert_eq!(lines[3], json!({"sequence": "U'", "moves": 1}));
}

#[test]
fn output_for_people_is_a_sequence_with_a_comment() {
    assert_eq!(cubemate(&["cube", "solve", AFTER_U], "").stdout, "U' // 1 move\n");
}

#[test]
fn no_cube_is_bad_input_and_no_such_size_is_bad_usage() {
    assert_eq!(cubemate(&["cube", "solve"], "\n").status, 1);
    assert_eq!(cubemate(&["cube", "scramble", "--size", "8"], "").status, 2);
}
