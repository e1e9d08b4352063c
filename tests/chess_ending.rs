//! `cubemate chess ending`.

mod common;

use common::{corpus_cases, cubemate};
use serde_json::{Value, json};

fn judge(fen: &str) -> (i32, Value) {
    let run = cubemate(&["--json", "chess", "ending", "--fen", fen], "");
    (run.status, run.json().remove(0))
}

fn in_words(fen: &str) -> String {
    cubemate(&["chess", "ending", "--fen", fen], "").stdout
}

#[test]
fn only_the_opposition_wins() {
    let fen = "8/8/4k3/8/8/3KP3/8/8 w";
    let expected = json!({ "result": "win", "keeps": ["d3e4"], "best": "d3e4", "mate": 19 });
    assert_eq!(judge(fen), (0, expected));
    assert_eq!(
        in_words(fen),
        "White mates in 19.\nMoves that keep this result, the best first: Ke4\n"
    );
}

#[test]
fn a_game_that_is_over_has_a_result_and_no_moves() {
    let (mate, stalemate) = ("R3k3/8/4K3/8/8/8/8/8 b", "k7/8/1Q6/8/8/8/8/7K b");
    assert_eq!(judge(mate).1, json!({ "result": "loss", "keeps": [], "best": null, "mate": 0 }));
    assert_eq!(judge(stalemate).1["result"], "draw");
    assert_eq!(
        [mate, stalemate].map(in_words),
        ["White has given mate.\n", "A draw by stalemate.\n"]
    );
}

#[test]
fn the_count_of_the_fifty_moves_is_read() {
    assert!(
        in_words("8/8/8/4k3/8/8/8/R3K3 w - - 90 80").starts_with("A draw by the fifty-move rule.")
    );
}

#[test]
fn a_position_outside_the_tables_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("1K1k4/1P6/8/8/8/8/r7/2R5 w", "has 5 pieces"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q", "a right to castle"),
        ("8/8/8/8/8/8/8/8 w", "king"),
    ] {
        let (status, error) = judge(fen);
        assert!(status == 1 && error.to_string().contains(cause), "{status} {error}");
    }
}

/// One each of five materials. The library's own test has them all, since it keeps its tables.
#[test]
#[ignore = "needs the corpus"]
fn the_corpus_is_answered_in_its_own_form() {
    for case in corpus_cases("chess/exact-endings.jsonl").iter().step_by(12).take(5) {
        let (_, found) = judge(case["fen"].as_str().unwrap());
        assert_eq!((&found["result"], &found["keeps"]), (&case["result"], &case["keeps"]));
    }
}
