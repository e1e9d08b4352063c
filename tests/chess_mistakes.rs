//! `cubemate chess mistakes`.

mod common;

use common::cubemate;
use serde_json::json;

const GAMES: &str =
    "[White \"Bo\"] [Black \"Müller, Ana\"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0
[White \"Bo\"] [Black \"Anand\"] 1. e4 e5 2. Ba6 Nxa6 0-1";

#[test]
fn it_lists_each_mistake_with_the_position_before_it() {
    let found = cubemate(&["--json", "chess", "mistakes"], GAMES).json();
    let places: Vec<_> =
        found.iter().map(|it| format!("{} {} {}", it["game"], it["ply"], it["played"])).collect();
    assert_eq!(places, ["1 6 \"Nf6\"", "2 3 \"Ba6\""]);
    assert_eq!(
        found[0]["fen"],
        "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
    );
    assert!(["g6", "Qe7", "Qf6"].contains(&found[0]["best"].as_str().unwrap()));
}

#[test]
fn a_player_narrows_the_list_and_an_unknown_one_is_named_as_the_cause() {
    let run = cubemate(&["chess", "mistakes", "--player", "ana"], GAMES);
    assert_eq!(run.stdout.lines().count(), 1);
    let expected = "Game 1: 3... Nf6 ignores the threat of mate in one with Qxf7#. ";
    assert!(run.stdout.starts_with(expected), "{}", run.stdout);
    let run = cubemate(&["chess", "mistakes", "--player", "Cy"], GAMES);
    assert!(run.stdout.is_empty() && run.stderr.contains("not in the 2 games"));
}

#[test]
fn a_faulty_game_is_reported_and_reviewed_as_far_as_it_goes() {
    let run = cubemate(&["--json", "chess", "mistakes"], "1. e4 e5 2. Ba6 Nxa6 3. Ke3");
    let found = run.json();
    assert_eq!(
        (run.status, &found[0]["column"], &found[1]["played"]),
        (1, &25.into(), &"Ba6".into())
    );
}

#[test]
fn each_mistake_has_its_reason_and_what_that_claims() {
    let found = cubemate(&["--json", "chess", "mistakes"], GAMES).json();
    let fields = |index: usize| ["motifs", "line", "claim"].map(|name| found[index][name].clone());
    assert_eq!(fields(0), [json!(["mate"]), json!("g8f6 h5f7"), json!({"mate": 1})]);
    assert_eq!(found[1]["motifs"], json!(["hangingPiece"]));
    assert_eq!(found[1]["claim"], json!({"pawns": 3, "from": 0}));
    assert!(found[1]["reason"].as_str().unwrap().starts_with("Ba6 hangs the bishop: "));
}

#[test]
fn all_adds_the_marked_moves_that_make_no_exercise() {
    let lost_anyway = "1r1r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30 30. Ra7";
    assert!(cubemate(&["--json", "chess", "mistakes"], lost_anyway).stdout.is_empty());
    let found = cubemate(&["--json", "chess", "mistakes", "--all"], lost_anyway).json();
    assert_eq!((&found[0]["exercise"], &found[0]["missed"]), (&json!(false), &json!(false)));
    assert_eq!(found[0]["motifs"], json!(["backRankMate", "mate"]));
}
