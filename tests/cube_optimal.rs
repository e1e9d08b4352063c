//! `cube solve` with scrambles, `--seconds` and `--optimal`.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{corpus_cases, cubemate};
use cubemate::cube::{Cube, Size, notation};
use serde_json::{Value, json};

/// It needs 13 moves, which is beyond the search that every cube gets.
const FAR: &str = "R U2 F' L D2 B R' U F2 D' L2 B' U";
const RANDOM: &str = "D2 F' R2 B U2 F2 L2 D' R B' L U' F D2 R' B2 U L' F2 D";

fn after(cube: Cube, moves: &str) -> Cube {
    let sequence = notation::parse(moves, cube.size()).unwrap();
    cube.after(sequence.moves())
}

fn facelets(scramble: &str) -> String {
    after(Cube::solved(Size::THREE), scramble).to_string()
}

/// One answer, replayed on the plain model.
fn solve(options: &[&str], line: &str) -> Value {
    let run = cubemate(&[&["cube", "solve", "--json"], options].concat(), line);
    assert_eq!(run.status, 0, "{}{}", run.stdout, run.stderr);
    let answer = run.json().remove(0);
    let cube = line.parse().unwrap_or_else(|_| after(Cube::solved(Size::THREE), line));
    assert!(after(cube, answer["sequence"].as_str().unwrap()).is_solved(), "{answer}");
    answer
}

fn figures(answer: &Value) -> (u64, bool) {
    (answer["moves"].as_u64().unwrap(), answer["optimal"].as_bool().unwrap())
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    folder
}

#[test]
fn a_cube_within_eleven_moves_gets_its_shortest_solution_unasked() {
    assert_eq!(figures(&solve(&[], &facelets("R U2 F' L D2 B R' U"))), (8, true));
    assert_eq!(figures(&solve(&[], "R U R' U' R' F R2 U' R' U' R U R' F'")), (11, true));
    let far = solve(&[], &facelets(FAR));
    assert_eq!((&far["optimal"], &far["none_under"]), (&json!(false), &json!(12)));
}

#[test]
fn an_answer_is_never_longer_than_its_scramble() {
    assert_eq!(figures(&solve(&[], FAR)), (13, false));
    assert_eq!(figures(&solve(&[], "M2 E2 S2")), (3, false));
    assert_eq!(figures(&solve(&["--optimal"], "M2 E2 S2")), (6, true));
    let big = cubemate(&["cube", "solve", "--size", "5"], "Rw U2 3Fw' L Dw2 B Rw' U Fw2 D' x Lw2");
    assert!(big.stdout.ends_with("// 11 moves\n"), "{}", big.stdout);
}

#[test]
fn a_bad_scramble_is_named_by_its_place_and_faulty_facelets_are_no_scramble() {
    let spaced = "U U U F U R R R F R F F D D D D L L L L B B B B";
    let input = format!("R U Q2 F\n{spaced}\n{}\n// nothing\nR U", &spaced[2..]);
    let lines = cubemate(&["cube", "solve", "--json"], input).json();
    assert_eq!([&lines[0]["line"], &lines[0]["column"]], [1, 5]);
    assert_eq!(lines[1]["cause"], "twisted-corner");
    assert!(lines[2]["error"].as_str().unwrap().contains("23"), "{}", lines[2]);
    assert_eq!(lines[3]["error"], "this line has neither facelets nor moves");
    assert_eq!(lines[4]["sequence"], "U' R'");
}

#[test]
fn more_time_proves_a_near_cube_and_zero_time_still_answers() {
    assert_eq!(figures(&solve(&["--seconds", "600"], &facelets(FAR))), (13, true));
    assert!(figures(&solve(&["--seconds", "0"], &facelets(RANDOM))).0 <= 20);
    let stopped = solve(&["--optimal", "--max-memory", "4", "--seconds", "0"], RANDOM);
    assert_eq!((&stopped["optimal"], &stopped["none_under"]), (&json!(false), &json!(15)));
}

#[test]
fn every_shortest_solution_is_listed_alike_on_any_number_of_threads() {
    let listed = |threads| solve(&["--optimal", "--all", "--threads", threads], "M2 E2 S2");
    assert_eq!(listed("1")["solutions"].as_array().unwrap().len(), 6);
    assert_eq!(listed("1"), listed("3"));
    let for_people = cubemate(&["cube", "solve", "--optimal", "--all", "R U"], "");
    assert_eq!(for_people.stdout, "U' R' // 2 moves, the shortest possible\n");
}

#[test]
fn the_table_is_kept_checked_and_made_again_if_damaged() {
    let folder = empty_folder("kept-table");
    let options = ["--optimal", "--max-memory", "64", "--tables", folder.to_str().unwrap()];
    let run = || {
        let run = cubemate(&[&["cube", "solve"], &options[..]].concat(), facelets(FAR));
        assert!(run.stdout.ends_with("// 13 moves, the shortest possible\n"), "{}", run.stdout);
        run.stderr
    };
    assert!(run().starts_with("the table of 30 MB is kept in"));
    assert_eq!(run(), "");
    let files = Vec::from_iter(fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()));
    let [file] = &files[..] else { panic!("{files:?}") };
    let whole = fs::read(file).unwrap();
    fs::write(file, &whole[..whole.len() - 9]).unwrap();
    assert!(run().contains("is damaged, so it is made again"));
    assert!(fs::read(file).unwrap() == whole);
}

#[test]
fn what_cannot_be_proved_is_refused() {
    let big = cubemate(&["cube", "solve", "--optimal", "--size", "4", "Rw U Fw"], "");
    assert_eq!(big.stderr, "error: line 1: --optimal needs a 2×2 or a 3×3, and this is a 4×4\n");
    for bad in [["--max-memory", "3"], ["--seconds", "soon"], ["--method", "cfop"]] {
        assert_eq!(
            cubemate(&[&["cube", "solve", "--optimal", "R"], &bad[..]].concat(), "").status,
            2
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_quick_rows_of_the_corpus_get_their_lengths() {
    let mut rows = corpus_cases("cube/optimal.jsonl");
    rows.retain(|row| row["moves"].as_u64() <= Some(16));
    let lines = Vec::from_iter(rows.iter().map(|row| row["facelets"].as_str().unwrap()));
    let folder = empty_folder("corpus-table");
    let options = ["--optimal", "--max-memory", "120", "--tables", folder.to_str().unwrap()];
    let answers =
        cubemate(&[&["cube", "solve", "--json"], &options[..]].concat(), lines.join("\n")).json();
    fs::remove_dir_all(folder).unwrap();
    assert!(answers.len() == rows.len() && rows.len() > 20);
    for ((row, line), answer) in rows.iter().zip(lines).zip(answers) {
        assert_eq!((&answer["moves"], &answer["optimal"]), (&row["moves"], &json!(true)), "{line}");
        assert!(after(line.parse().unwrap(), answer["sequence"].as_str().unwrap()).is_solved());
    }
}
