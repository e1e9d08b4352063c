//! `cubemate cube find`, and the finder's class counts.

mod common;

use common::{Run, corpus_cases, cubemate};
use cubemate::cube::{Cube, Size, notation};

fn find(options: &str, more: &[&str]) -> Run {
    let mut args = vec!["--json", "cube", "find"];
    args.extend(options.split_whitespace().chain(more.iter().copied()));
    cubemate(&args, "")
}

/// The cube after each result, whose other fields are checked against the plain model.
fn replayed(run: &Run, size: Size) -> Vec<Cube> {
    assert_eq!(run.status, 0, "{}", run.stderr);
    let replay = |result: &serde_json::Value| {
        let sequence = notation::parse(result["sequence"].as_str().unwrap(), size).unwrap();
        let cube = Cube::solved(size).after(sequence.moves());
        assert_eq!(result["moves"], sequence.moves().len());
        assert_eq!(result["pieces_off"], cube.pieces_off());
        cube
    };
    run.json().iter().map(replay).collect()
}

/// `row` is the size, length, pieces off, classes, and classes with a face intact.
fn assert_counts(row: [u64; 5]) {
    let [size, length, pieces, classes, with_a_face_intact] = row;
    let options = format!("--size {size} --max-moves {length} --max-pieces {pieces}");
    for (more, expected) in [(&[][..], classes), (&["--keep-face"], with_a_face_intact)] {
        let cubes = replayed(&find(&options, more), Size::new(size as u8).unwrap());
        assert_eq!(cubes.len() as u64, expected, "{options} {more:?}");
        assert!(cubes.iter().all(|cube| (1..=pieces).contains(&(cube.pieces_off() as u64))));
    }
}

/// The corpus rows whose length plus size is in `depths`.
fn assert_corpus_counts(depths: std::ops::RangeInclusive<u64>) {
    for case in corpus_cases("cube/finder-counts.jsonl") {
        let row = ["size", "max_moves", "max_pieces", "classes", "classes_with_a_face_intact"]
            .map(|field| case[field].as_u64().unwrap());
        if depths.contains(&(row[0] + row[1])) {
            assert_counts(row);
        }
    }
}

#[test]
fn class_counts_match_an_independent_search() {
    for row in [[3, 8, 4, 116, 83], [3, 7, 6, 423, 77], [4, 8, 3, 95, 87], [4, 6, 6, 77, 37]] {
        assert_counts(row);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_quick_corpus_rows_match() {
    assert_corpus_counts(0..=11);
}

#[test]
#[ignore = "takes half a minute with --release"]
fn the_deep_corpus_rows_match() {
    assert_corpus_counts(12..=13);
}

#[test]
#[ignore = "takes many minutes with --release"]
fn the_deepest_corpus_rows_match() {
    assert_corpus_counts(14..=u64::MAX);
}

#[test]
fn the_list_is_shortest_first_and_the_same_on_any_number_of_threads() {
    let [one, three] = ["1", "3"].map(|t| find("--max-moves 7 --max-pieces 6 --threads", &[t]));
    assert_eq!(one.stdout, three.stdout);
    assert!(one.json().is_sorted_by_key(|result| result["moves"].as_u64()));
    assert_eq!(one.stderr, "423 results; complete up to 7 moves\n");
}

#[test]
fn a_kept_face_is_the_top_one() {
    for cube in replayed(&find("--max-moves 8 --max-pieces 3 --keep-face", &[]), Size::THREE) {
        assert!(cube.to_string().as_bytes().chunks(9).any(|face| face == b"UUUUUUUUU"));
    }
}

#[test]
fn a_mask_is_a_preset_or_facelets() {
    let options = "--size 2 --max-moves 7 --max-results 12 --threads 1 --mask";
    let preset = find(options, &["first-face"]);
    assert_eq!(preset.stdout, find(options, &[".... .... .... DDDD .... ...."]).stdout);
    let cubes = replayed(&preset, Size::ALL[0]);
    assert_eq!(cubes.len(), 12);
    assert!(cubes.iter().all(|cube| &cube.to_string()[12..16] == "DDDD" && !cube.is_solved()));
}

#[test]
fn a_move_set_limits_the_letters() {
    for (option, value, letters) in [
        ("--generators", "M U", "MU"),
        ("--move-set", "outer", "URFDLB"),
        ("--move-set", "rows-columns", "LMRED"),
    ] {
        let results = find("--max-moves 6 --max-pieces 6", &[option, value]).json();
        let text: String = results.iter().map(|r| r["sequence"].as_str().unwrap()).collect();
        let is_allowed = |c| letters.contains(c) || "2' ".contains(c);
        assert!(!text.is_empty() && text.chars().all(is_allowed), "{value}: {text}");
    }
}

#[test]
fn keeping_going_ends_at_a_number_of_results_or_seconds() {
    let options = "--max-moves 5 --max-pieces 4 --keep-going --seed 1";
    let run = find(options, &["--max-results", "20"]);
    assert_eq!(replayed(&run, Size::THREE).len(), 20);
    assert_eq!(run.stderr, "20 results; complete up to 5 moves\n");
    assert_eq!(find(options, &["--seconds", "0"]).status, 0);
}

#[test]
fn the_text_for_people_pastes_back_in_any_notation() {
    let args = ["cube", "find", "--max-moves", "4", "--max-pieces", "3", "--to", "grid"];
    let line = cubemate(&args, "").stdout;
    assert!(line.contains(':') && line.ends_with("// 4 moves; cycles three edges\n"), "{line}");
    let sequence = notation::parse(&line, Size::THREE).unwrap();
    assert_eq!(Cube::solved(Size::THREE).after(sequence.moves()).pieces_off(), 3);
}

#[test]
fn bad_input_is_named_and_placed() {
    for (options, more, column, words) in [
        ("--max-moves 6 --max-pieces 3 --generators", "R Q", Some(3), "Q"),
        ("--max-moves 6 --mask", "crosss", None, "first-two-layers"),
        ("--size 2 --max-moves 6 --mask", "U...D...................", Some(5), "only R"),
        ("--max-moves 20 --max-pieces", "4", None, "the longest that fits is"),
    ] {
        let run = find(options, &[more]);
        let error = &run.json()[0];
        assert_eq!((run.status, error["column"].as_u64()), (1, column), "{error}");
        assert!(error["error"].as_str().unwrap().contains(words), "{error}");
    }
    assert_eq!(find("--max-moves 6", &[]).status, 2);
}

#[test]
fn an_option_out_of_range_is_bad_usage() {
    for (moves, pieces) in [(0, 3), (41, 3), (6, 0), (6, 13)] {
        let run = find(&format!("--max-moves {moves} --max-pieces {pieces}"), &[]);
        assert_eq!((run.status, &*run.stdout), (2, ""), "{}", run.stderr);
    }
}

#[test]
fn generators_may_be_written_as_a_group() {
    let found = |set| find("--size 2 --max-moves 8 --max-pieces 4 --generators", &[set]).json();
    assert!(!found("R U").is_empty() && found("R U")[0]["sequence"].is_string());
    assert_eq!(found("<R, U>"), found("R U"));
}
