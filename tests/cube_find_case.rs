//! `cubemate cube find --case`, and the other ways to give a case.

mod common;

use std::collections::{BTreeMap, HashSet};

use common::{Run, corpus_file, cubemate, json_lines};
use cubemate::cube::finder::{Mask, Preset};
use cubemate::cube::{Cube, Move, Size, notation};
use serde_json::{Value, json};

const SUNE: &str = "R U R' U R U2 R'";
const U_PERMUTATION: &str = "R2 U R U R' U' R' U' R' U R'";

fn find(options: &str, more: &[&str]) -> Run {
    let mut args = vec!["--json", "cube", "find"];
    args.extend(options.split_whitespace().chain(more.iter().copied()));
    cubemate(&args, "")
}

fn moves(text: &str, size: Size) -> Vec<Move> {
    notation::parse(text, size).unwrap().moves().to_vec()
}

fn sequences(run: &Run) -> Vec<String> {
    assert_eq!(run.status, 0, "{}{}", run.stdout, run.stderr);
    run.json().iter().map(|result| result["sequence"].as_str().unwrap().to_owned()).collect()
}

/// Searches a row shaped like the corpus's, and replays every result on the plain model.
fn assert_counts(row: &Value) {
    let size = Size::new(row["size"].as_u64().unwrap() as u8).unwrap();
    let [setup, generators] = ["case", "generators"].map(|field| row[field].as_str().unwrap());
    let mut options = format!("--size {} --max-moves {}", row["size"], row["max_moves"]);
    let mut mask = Mask::new(size, |_| true);
    if row["mask"] == "cross" {
        (options, mask) = (options + " --mask cross", Mask::preset(size, Preset::Cross));
    }
    let found = sequences(&find(&options, &["--case", setup, "--generators", generators]));

    let (solved, mut counts) = (Cube::solved(size), BTreeMap::new());
    let case = solved.clone().after(&moves(setup, size));
    for sequence in &found {
        let turns = moves(sequence, size);
        let cube = case.clone().after(&turns);
        let mut stickers = cube.stickers().iter().zip(solved.stickers()).zip(mask.kept());
        assert!(stickers.all(|((is, should), counts)| is == should || !counts), "{sequence}");
        *counts.entry(turns.len().to_string()).or_insert(0) += 1;
    }
    assert_eq!(json!(counts), row["counts"], "{row}");
    assert_eq!(HashSet::<&String>::from_iter(&found).len(), found.len());
    assert!(found.is_sorted_by_key(|sequence| moves(sequence, size).len()));
}

fn assert_corpus_counts(deep: bool) {
    let mut rows = json_lines(&std::fs::read_to_string(corpus_file("cube/cases.jsonl")).unwrap());
    rows.retain(|row| row["id"].as_str().unwrap().starts_with("deep") == deep);
    assert!(!rows.is_empty());
    rows.iter().for_each(assert_counts);
}

#[test]
#[ignore = "needs the corpus"]
fn the_quick_corpus_cases_match() {
    assert_corpus_counts(false);
}

#[test]
#[ignore = "needs the corpus"]
fn the_long_corpus_cases_match() {
    assert_corpus_counts(true);
}

#[test]
fn the_u_permutation_has_its_known_solutions() {
    let counts = json!({ "11": 1, "13": 4, "14": 1, "15": 14 });
    assert_counts(
        &json!({ "size": 3, "case": U_PERMUTATION, "generators": "R U", "max_moves": 15, "counts": counts }),
    );
}

#[test]
fn every_way_to_give_a_case_finds_the_same() {
    let facelets = Cube::solved(Size::THREE).after(&moves("[D, R U R']", Size::THREE)).to_string();
    let given = |way, text| find("--max-moves 11 --generators RUD", &[way, text]);
    let setup = given("--case", "[D, R U R']");
    assert_eq!(setup.json()[0]["brackets"], "[R U R', D]");
    assert_eq!(
        setup.stderr,
        "shortest commutator found in these moves: [R U R', D] (8 moves)\n4 results; complete up to 11 moves\n"
    );
    for (way, text) in [
        ("--solved-by", "R U R' D R U' R' D'"),
        ("--facelets", &facelets),
        ("--cycle", "UFR RDF FDL"),
        ("--cycle", "C P L"),
    ] {
        assert_eq!(given(way, text).stdout, setup.stdout, "{way} {text}");
    }
}

#[test]
fn a_cycle_that_the_moves_cannot_solve_gets_a_commutator_in_any_layers() {
    let size = Size::new(4).unwrap();
    let setup = "[2R, U R U']";
    let run = find("--size 4 --max-moves 8 --generators RUF", &["--case", setup]);
    assert_eq!(run.status, 1);
    assert!(run.json()[0]["error"].as_str().unwrap().contains("cannot solve"), "{}", run.stdout);
    let note = run.stderr.strip_prefix("shortest commutator found in any layers: ");
    let commutator = note.and_then(|note| note.strip_suffix(" (8 moves)\n")).expect(&run.stderr);
    assert!(Cube::solved(size).after(&moves(&format!("{setup} {commutator}"), size)).is_solved());
}

#[test]
fn free_turns_are_bracketed_and_the_text_pastes_back() {
    let setup = format!("U ({SUNE})' U2");
    let args =
        ["cube", "find", "--case", &setup, "--auf", "--generators", "R U", "--max-moves", "7"];
    let line = cubemate(&args, "").stdout;
    assert!(line.starts_with(&format!("(U2) {SUNE} (U')  // 7 moves; effort ")), "{line}");
    assert!(Cube::solved(Size::THREE).after(&moves(&(setup + &line), Size::THREE)).is_solved());
}

#[test]
fn solutions_are_sorted_limited_and_the_same_on_any_number_of_threads() {
    let with =
        |more| find(&format!("--generators RU --max-moves 17 {more}"), &["--case", U_PERMUTATION]);
    let all = with("--threads 1");
    assert_eq!(with("--threads 3").stdout, all.stdout);
    let by_effort = with("--sort effort").json();
    assert!(by_effort.is_sorted_by_key(|result| result["effort"].as_f64().unwrap()));
    assert!(by_effort.len() == all.json().len() && by_effort != all.json());
    let first = with("--max-results 3");
    assert_eq!(first.json(), all.json()[..3]);
    assert!(first.stderr.ends_with("3 results; complete up to 12 moves\n"), "{}", first.stderr);
}

#[test]
fn a_case_that_cannot_be_read_or_solved_is_refused() {
    for (way, text, column, words) in [
        ("--case", "R U Q", Some(5), "“Q” is not a move"),
        ("--cycle", "UFR UB UL", Some(5), "another kind of piece"),
        ("--facelets", "UUU", None, "this has 3"),
        ("--case", "R D", None, "cannot take the"),
        ("--case", "Lw", None, "--any-hold"),
        ("--case", "", None, "already solved"),
    ] {
        let run = find("--max-moves 40 --generators RU", &[way, text]);
        let error = &run.json()[0];
        assert_eq!((run.status, error["column"].as_u64()), (1, column), "{error}");
        assert!(error["error"].as_str().unwrap().contains(words), "{error}");
    }
    assert_eq!(sequences(&find("--max-moves 1 --generators RU --any-hold --case Lw", &[])), ["R'"]);
    for options in ["--case R --cycle CAP", "--case R --max-pieces 3", "--mask cross --sort effort"]
    {
        assert_eq!(
            find("--max-moves 3", &Vec::from_iter(options.split(' '))).status,
            2,
            "{options}"
        );
    }
}

#[test]
fn a_mask_search_folds_turns_of_the_top() {
    let options = "--mask first-two-layers --move-set outer --max-moves 7 --max-results 1000";
    let [all, folded] = [&[][..], &["--auf"]].map(|more| sequences(&find(options, more)));
    assert!(all.iter().any(|sequence| sequence.starts_with('U')));
    assert!(!folded.iter().any(|sequence| sequence.starts_with('U')));
    // F R U R' U' F' and its inverse; then Sune, wide Sune, their inverses, and Niklas.
    let of_length =
        |length| folded.iter().filter(|s| moves(s, Size::THREE).len() == length).count();
    assert_eq!([of_length(6), of_length(7), folded.len()], [2, 5, 7], "{folded:?}");
}
