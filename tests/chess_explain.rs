//! `cubemate chess explain`.

mod common;

use common::cubemate;
use serde_json::{Value, json};

const FEN: &str = "r3k3/7p/8/3N4/8/8/8/4K3 b";
const FORK: &str = "h7h6 d5c7 e8d7 c7a8";

fn explain(lines: &[String]) -> (i32, Vec<Value>) {
    let run = cubemate(&["--json", "chess", "explain"], lines.join("\n"));
    (run.status, run.json())
}

fn puzzle(fen: &str, moves: impl Into<Value>) -> String {
    json!({ "id": 7, "fen": fen, "moves": moves.into() }).to_string()
}

#[test]
fn moves_are_a_string_or_a_list() {
    let list: Vec<_> = FORK.split(' ').collect();
    let (status, found) = explain(&[puzzle(FEN, FORK), puzzle(FEN, list)]);
    assert_eq!((status, &found[0]), (0, &found[1]));
    assert_eq!(found[0]["motifs"], json!(["fork"]));
    assert_eq!(found[0]["themes"], json!(["fork", "endgame"]));
}

#[test]
fn a_sacrifice_is_rated_above_a_mate_in_one() {
    let mate = puzzle("6k1/p4ppp/8/8/8/8/8/3R2K1 b", "a7a6 d1d8");
    let smothered =
        puzzle("r6k/p5pp/8/6N1/2Q5/8/q4PPP/3R2K1 b", "a2b2 g5f7 h8g8 f7h6 g8h8 c4g8 a8g8 h6f7");
    let ratings: Vec<_> =
        explain(&[mate, smothered]).1.iter().map(|it| it["rating"].as_u64().unwrap()).collect();
    assert!(400 < ratings[0] && ratings[0] < ratings[1] && ratings[1] < 3000, "{ratings:?}");
}

#[test]
fn people_get_one_line_for_each_puzzle() {
    let input = [puzzle(FEN, FORK), puzzle(FEN, "h7h6 e1e2")].join("\n");
    let run = cubemate(&["chess", "explain"], input);
    let lines: Vec<_> = run.stdout.lines().collect();
    assert!(lines[0].starts_with("fork") && lines[1].starts_with("no motif"), "{lines:?}");
}

#[test]
fn a_bad_line_is_named_with_its_cause_and_the_rest_are_answered() {
    let bad = [
        ("fork".into(), "malformed-json"),
        (json!({ "fen": FEN }).to_string(), "malformed-json"),
        (puzzle(FEN, [1, 2]), "malformed-json"),
        (puzzle("8/8 w", FORK), "malformed-fen"),
        (puzzle("8/8/8/8/8/8/8/8 w", FORK), "impossible-position"),
        (puzzle(FEN, "h7h6 나c7+"), "unreadable-move"),
        (puzzle(FEN, "h7h6 d5d6"), "illegal-move"),
        (puzzle(FEN, "0000 d5c7"), "illegal-move"),
        (puzzle(FEN, "h7h6"), "too-few-moves"),
        (puzzle(FEN, ""), "too-few-moves"),
        (puzzle(FEN, "e8d8 e1d1 d8e8 d1e1 ".repeat(51)), "too-many-moves"),
    ];
    let lines: Vec<_> = bad.iter().map(|it| it.0.clone()).chain([puzzle(FEN, FORK)]).collect();
    let (status, found) = explain(&lines);
    for (index, (_, cause)) in bad.iter().enumerate() {
        assert_eq!(
            (&found[index]["line"], &found[index]["cause"]),
            (&json!(index + 1), &json!(cause))
        );
    }
    assert_eq!(found[6]["error"], "move 2, “d5d6”: this move is not legal here");
    assert_eq!((status, &found[bad.len()]["motifs"]), (1, &json!(["fork"])));
}

#[test]
fn an_empty_input_says_what_to_give() {
    let run = cubemate(&["chess", "explain"], "\n");
    assert!(run.status == 1 && run.stderr.contains(r#"{"fen": "#), "{}", run.stderr);
}
