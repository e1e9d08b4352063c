//! `cube apply` and `cube convert`, and the corpus of sequences through them.

mod common;

use common::cubemate;
use serde_json::{Value, json};

fn apply(args: &[&str], input: &str) -> (i32, Value) {
    let run = cubemate(&[&["cube", "apply", "--json"], args].concat(), input);
    (run.status, run.json().remove(0))
}

#[test]
fn apply_reports_the_state() {
    let facelets = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
    let expected =
        json!({"size": 3, "facelets": facelets, "moves": 1, "pieces_off": 8, "solved": false});
    assert_eq!(apply(&["--size", "3", "R"], ""), (0, expected));
    assert_eq!(apply(&["--from", facelets], "R' y").1["solved"], true);
}

#[test]
fn pieces_off_takes_the_best_orientation() {
    for (size, moves, off) in [
        ("3", "x y", 0),
        ("3", "Rw", 8),
        ("2", "R L'", 0),
        ("3", "z [M', U2]", 3),
        ("4", "[2R, U' L' U]", 3),
    ] {
        assert_eq!(apply(&["--size", size], moves).1["pieces_off"], off, "{moves}");
    }
}

#[test]
fn bad_input_and_bad_usage_have_their_own_status() {
    let expected = json!({"error": "“K” is not a move", "line": 2, "column": 4});
    assert_eq!(apply(&[], "R U\r\nF’ K"), (1, expected));
    assert_eq!(apply(&["--size", "2", "--from", &"U".repeat(54)], "R").0, 1);
    assert_eq!(cubemate(&["cube", "apply", "--size", "8", "R"], "").status, 2);
}

#[test]
fn a_link_gives_size_setup_and_moves() {
    let plain = apply(&["--size", "4"], "F2 2-3Rw' U").1;
    let links = [
        "https://alg.cubing.net/?puzzle=4x4x4&setup=F2&alg=2%26%2345%3B3Rw-_U",
        " <https://alpha.twizzle.net/edit/?alg=2-3Rw%27+U&amp;setup-alg=F2&amp;puzzle=4x4x4>\n",
        "https://www.cubedb.net/?puzzle=4x4&scramble=F2&time=9.1&alg=2%26%2345%3B3Rw-_%2F%2F_a%0AU",
        "cubedb.net/?rank=4&scramble=F2&alg=2%26%2345%3B3Rw%27+U",
        "http://alg.garron.us/?alg=2%26%2345%3B3Rw-_U&ini=F2&cube=4x4x4&name=It",
        "https://example.org/app/#/cube?size=4&setup=F2&moves=2-3Rw%27+U&step=1",
    ];
    for link in links {
        assert_eq!(apply(&["--size", "2"], link).1["facelets"], plain["facelets"], "{link}");
    }
    for link in [
        "alg.cubing.net/?alg=R_U&type=alg",
        "alg.garron.us/?alg=R_U&animtype=solve",
        "https://alpha.twizzle.net/edit/?alg=R+U&setup-anchor=end",
    ] {
        assert_eq!(apply(&[], link).1["solved"], true, "{link}");
    }
    for link in [
        "https://example.org/?alg=R",
        "alg.cubing.net/?puzzle=9x9x9&alg=R",
        "alg.cubing.net/?alg=R\nU",
    ] {
        assert_eq!(apply(&[], link).0, 1, "{link}");
    }
}

#[test]
fn a_scramble_is_the_setup_and_is_not_counted() {
    let (status, solve) = apply(&[], "Solution: U' R' F'\nScramble: F R U");
    assert_eq!((status, &solve["moves"], &solve["solved"]), (0, &json!(3), &json!(true)));
    assert_eq!(apply(&[], "1. 9.87   F R U").1, apply(&[], "F R U").1);
}

#[test]
fn convert_writes_each_notation() {
    for (args, expected) in [
        (&["--to", "standard", "--simplify"][..], "F2 U"),
        (&["--to", "grid"], "GR U:2 U:2 GL L:0"),
        (&["--to", "codes", "--invert"], "0 64 50 50 80"),
    ] {
        let run =
            cubemate(&[&["cube", "convert", "--json", "--size", "3"], args].concat(), "F F U");
        assert_eq!(run.json(), [json!({ "sequence": expected })]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_corpus_sequence_gives_its_answer() {
    let files = ["cube/sequences.jsonl", "cube/reported.jsonl"];
    for case in files.into_iter().flat_map(common::corpus_cases) {
        let (status, answer) =
            apply(&["--size", &case["size"].to_string()], case["moves"].as_str().unwrap());
        assert_eq!(status, i32::from(case["error"].is_string()), "{}: {answer}", case["id"]);
        assert_eq!(answer["facelets"], case["facelets"], "{}", case["id"]);
    }
}

#[test]
fn a_reading_that_was_a_judgement_is_told() {
    let judgements = [
        ("y3Rw", "“y3”"),
        ("r", "wide"),
        ("M", "inner layers"),
        ("R sexy", "“sexy”"),
        ("R U (FLD)", "“FLD” as one move a letter"),
        ("R U (2f)", "length note"),
        ("(R U)x2", "“x2” as a repeat of the group"),
        ("(R U) x2", "“x2” as a rotation"),
        ("R U (x2) F", "“(x2)” as a rotation"),
        ("R U x3", "“x3” as a rotation"),
        ("R U (x3)", "the line so far"),
        ("(Rr)2", "“(Rr)2” as one wide turn"),
        ("F2s", "opposite faces"),
        ("U D: [R, F]", "“U D:” as a setup"),
        ("[U/R]", "A B A2 B' A"),
        ("R (F2L)", "“(F2L)” as a label"),
        ("Warm up: R", "“Warm up:” as a label"),
        ("7. DNF(9.51) R", "“DNF(9.51)” as a time"),
    ];
    for (text, told) in judgements {
        let run = cubemate(&["cube", "apply", "--size", "4", text], "");
        assert!(run.status == 0 && run.stderr.contains(told), "{text}: {}", run.stderr);
    }
    assert_eq!(cubemate(&["cube", "apply", "--size", "4", "Rw U2 [2R, F']"], "").stderr, "");
}

#[test]
fn each_limit_is_refused_by_name_within_a_cap_on_memory_and_time() {
    let bomb = format!("{}R{}", "(".repeat(99), ")999999999".repeat(99));
    for (text, limit) in [
        ("R ".repeat(40_000_000), "1 MB"),
        ("[".repeat(900_000), "limit of 100"),
        (bomb, "1,000,000 moves"),
    ] {
        let run = common::capped(60, &["cube", "apply", "--size", "7"], text);
        assert!(run.status == 1 && run.stderr.contains(limit), "{limit}: {}", run.stderr);
    }
    let search = common::capped(
        100,
        &["cube", "find", "--size", "4", "--max-moves", "14", "--max-pieces", "4"],
        "",
    );
    assert!(search.status != 0 && search.stderr.contains("memory"), "{}", search.stderr);
    assert_eq!(
        common::capped(100, &["cube", "apply", "--size", "7"], "RU".repeat(500_000)).status,
        0
    );
}
