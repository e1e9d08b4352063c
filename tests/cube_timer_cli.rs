//! `cube algs` and `cube stats`.

mod common;

use common::{corpus, corpus_cases, cubemate};
use cubemate::cube::{Cube, Size, invert, notation};
use serde_json::json;

#[test]
fn each_set_lists_its_cases_under_their_usual_names() {
    let sets = [("oll", 57, 26, "OLL 27"), ("PLL", 21, 16, "Ua"), ("f2l", 41, 0, "F2L 1")];
    for (set, count, index, name) in sets {
        let cases = cubemate(&["--json", "cube", "algs", "--set", set], "").json();
        assert_eq!((cases.len(), cases[index]["name"].as_str()), (count, Some(name)));
        for case in cases {
            let sequence =
                notation::parse(case["sequence"].as_str().unwrap(), Size::THREE).unwrap();
            let cube = Cube::solved(Size::THREE).after(&invert(sequence.moves()));
            assert!((2..=10).contains(&cube.pieces_off()), "{case}");
        }
    }
}

#[test]
fn figures_are_printed_for_people_by_the_wcas_rounding() {
    let run = cubemate(&["cube", "stats"], "10.009\n12.00\nDNF(9.00)\n11.019\n14.00+\n");
    let lines: Vec<Vec<&str>> =
        run.stdout.lines().map(|l| l.split_whitespace().collect()).collect();
    assert_eq!(lines[0].join(" "), "Session: 5 solves, 1 DNF, mean 11.75");
    assert_eq!(
        lines[2..5],
        [["single", "14.00", "10.00"], ["mo3", "DNF", "DNF"], ["ao5", "12.34", "12.34"]]
    );
    assert_eq!(run.status, 0);
}

#[test]
fn a_bad_row_is_reported_after_the_figures_of_the_others() {
    let run = cubemate(&["--json", "cube", "stats"], "No.;Time\n1;9.5\n2;soon\n3;8.25\n");
    let [figures, problem] = &run.json()[..] else { panic!("{}", run.stdout) };
    assert_eq!((&figures["solves"], &figures["best_ms"]), (&json!(2), &json!(8250)));
    assert_eq!((&problem["line"], run.status), (&json!(3), 1));
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_exports_give_the_expected_figures() {
    for case in corpus_cases("cube/timer/expected.jsonl") {
        let file = corpus(&format!("cube/timer/{}", case["file"].as_str().unwrap())).unwrap();
        let run = cubemate(&["--json", "cube", "stats", "--file", file.to_str().unwrap()], "");
        let (found, expected) = (run.json(), case["sessions"].as_array().unwrap());
        assert_eq!((run.status, found.len()), (0, expected.len()), "{}", run.stdout);
        for (found, expected) in found.iter().zip(expected) {
            for (field, value) in expected.as_object().unwrap() {
                let is_close = match (found[field].as_f64(), value.as_f64()) {
                    (Some(found), Some(expected)) => (found - expected).abs() <= 0.5,
                    _ => found[field] == *value,
                };
                assert!(is_close, "{field}: {found} against {expected}");
            }
        }
    }
}
