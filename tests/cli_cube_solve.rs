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
    assert_eq!(lines[0], json!({"sequence": "", "moves": 0, "optimal": true}));
    assert_eq!(lines[1]["cause"], "twisted-corner");
    assert_eq!([&lines[1]["line"], &lines[1]["column"]], [3, 6]);
    assert_eq!([&lines[2]["line"], &lines[2]["column"]], [4, 3]);
    assert_eq!(lines[3], json!({"sequence": "U'", "moves": 1, "optimal": true}));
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

#[test]
fn an_error_shows_only_as_much_of_a_place_as_it_has() {
    let short = cubemate(&["cube", "solve", "--json"], "\nUUR").json().remove(0);
    assert_eq!((&short["line"], short.get("column")), (&json!(2), None));
    let missing = cubemate(&["cube", "solve", "--file", "no-such-file"], "");
    assert!(missing.stderr.starts_with("error: cannot read no-such-file"), "{}", missing.stderr);
}

#[test]
fn a_batch_may_be_any_size_but_a_line_may_not() {
    let batch = format!("{AFTER_U:<2000}\r\n").repeat(600);
    let utf16: Vec<u8> =
        format!("\u{feff}{batch}Q").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let answers = cubemate(&["cube", "solve", "--json"], utf16).json();
    assert_eq!((&answers[599]["sequence"], &answers[600]["line"]), (&json!("U'"), &json!(601)));
    let endless = cubemate(&["cube", "solve"], format!("{AFTER_U}\n{}", "U".repeat(3_000_000)));
    assert_eq!(endless.stdout, "U' // 1 move\n");
    assert_eq!(endless.stderr, "error: line 2: this line is over the limit of 1 MB\n");
}

#[test]
fn a_line_is_answered_before_the_input_ends() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_cubemate"));
    command.args(["cube", "solve"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{AFTER_U}").unwrap();
    let (sender, receiver) = std::sync::mpsc::channel();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || sender.send(answers.next().unwrap().unwrap()));
    let answer = receiver.recv_timeout(std::time::Duration::from_secs(60));
    assert!(child.wait().unwrap().success());
    assert_eq!(answer.unwrap(), "U' // 1 move");
}

#[test]
fn every_event_of_the_wca_has_scrambles() {
    let scramble = |more: &[&str]| {
        let args = [&["cube", "scramble", "--seed", "1", "--json", "--event"], more].concat();
        cubemate(&args, "").json().remove(0)
    };
    for id in ["222", "333", "555", "777", "333oh", "333bf", "555bf", "333fm", "2gen", "EDGES"] {
        let made = scramble(&[id]);
        let cube: Cube = made["facelets"].as_str().unwrap().parse().unwrap();
        assert!(!cube.is_solved() && after(Cube::solved(cube.size()), &made) == cube, "{id}");
    }
    for (id, mark) in [("clock", "y2"), ("minx", "D"), ("pyram", "L"), ("skewb", "B"), ("sq1", "/")]
    {
        assert!(scramble(&[id])["sequence"].as_str().unwrap().contains(mark), "{id}");
    }
    let several = scramble(&["333mbf", "--number", "3"]);
    assert_eq!(several["sequence"].as_str().unwrap().lines().count(), 3);
    for bad in [&["fto"][..], &["cross", "--number", "9"], &["333", "--number", "2"]] {
        assert_eq!(cubemate(&[&["cube", "scramble", "--event"], bad].concat(), "").status, 2);
    }
}
