//! `chess explore`, and the opening that `chess replay` names.

mod common;

use std::collections::BTreeMap;

use common::cubemate;
use cubemate::chess::Position;
use cubemate::chess::game::NodeId;
use cubemate::chess::notation::read_games;
use serde_json::json;

const GAMES: &str = "[White \"Müller, Ana\"] [Black \"Bo\"] d4 Nf6 c4 e6 (g6) 1-0\n\
    [White \"Bo\"] [Black \"Ana Müller\"] c4 Nf6 d4 e6 1/2-1/2\n\
    [White \"Anand\"] d4 Nf6 c4 Ng8 Nf3 Nf6 Ng1 Ng8 0-1\n\
    [White \"Cy\"] e4 *\n";
const INDIAN: &str = "rnbqkb1r/pppppppp/5n2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2";

/// Each move with its games, White's wins, the draws and Black's wins.
fn explore(options: &[&str], games: &str) -> Vec<(String, [u64; 4])> {
    let run = cubemate(&[&["chess", "explore", "--json"], options].concat(), games);
    let counts = ["games", "white", "draws", "black"];
    let rows = run.json().into_iter().filter(|row| row["error"].is_null());
    rows.map(|row| (row["move"].as_str().unwrap().into(), counts.map(|n| row[n].as_u64().unwrap())))
        .collect()
}

#[test]
fn main_lines_are_counted_through_transpositions_and_once_for_a_move() {
    assert_eq!(
        explore(&["--fen", INDIAN], GAMES),
        [("e6".into(), [2, 1, 1, 0]), ("Ng8".into(), [1, 0, 0, 1])]
    );
    assert_eq!(explore(&[], GAMES)[2], ("e4".into(), [1, 0, 0, 0]));
    let table = cubemate(&["chess", "explore", "--fen", INDIAN], GAMES).stdout;
    assert!(table.contains("2 games  +1 =1 -0, White scores 75%"), "{table}");
}

#[test]
fn one_players_games_are_counted_with_either_colour_or_one() {
    let moves = |options| explore(options, GAMES).into_iter().map(|row| row.0).collect::<Vec<_>>();
    assert_eq!(moves(&["--player", "ana muller"]), ["c4", "d4"]);
    assert_eq!(moves(&["--player", "Ana", "--colour", "black"]), ["c4"]);
    let nobody = cubemate(&["chess", "explore", "--player", "Zed"], GAMES);
    assert!(nobody.stdout.is_empty() && nobody.stderr.contains("not in the 4 games"));
}

#[test]
fn the_score_is_blacks_for_a_players_games_as_black() {
    let games = "[Black \"Ana\"] e4 c5 0-1\n[Black \"Ana\"] e4 e5 1/2-1/2\n";
    let options = ["--player", "Ana", "--colour", "black"];
    let table = cubemate(&[&["chess", "explore"], &options[..]].concat(), games).stdout;
    assert!(table.contains("2 games  +1 =1 -0, Black scores 75%"), "{table}");
    assert_eq!(explore(&options, games), [("e4".into(), [2, 0, 1, 1])]);
}

#[test]
fn a_faulty_game_is_reported_and_counts_as_far_as_it_goes() {
    let run = cubemate(&["chess", "explore", "--json"], "1. e4 e4 1-0");
    assert_eq!((run.status, &run.json()[0]["cause"]), (1, &json!("illegal-move")));
    assert_eq!(run.json()[1]["move"], "e4");
    assert_eq!(cubemate(&["chess", "explore", "--fen", "8/8"], GAMES).status, 2);
    assert_eq!(cubemate(&["chess", "explore"], " ").status, 1);
}

#[test]
fn replay_names_the_last_named_position_of_the_main_line() {
    let games = "Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 (g6) Kd2 *\n[White \"Ana\"] *";
    let [najdorf, empty] = &cubemate(&["chess", "replay", "--json"], games).json()[..] else {
        panic!("two games")
    };
    assert_eq!(najdorf["eco"], "B90");
    assert_eq!(najdorf["opening"], "Sicilian Defense: Najdorf Variation");
    assert!(empty["eco"].is_null() && empty["opening"].is_null());
    assert!(cubemate(&["chess", "replay"], games).stdout.starts_with("B90 Sicilian"));
}

#[test]
#[ignore = "needs the corpus"]
fn the_counts_agree_with_a_plain_replay_of_the_corpus() {
    let files = ["chesslib-linares-2002", "chesslib-morphy-utf8", "shakmaty-lichess-db-100k"];
    let read =
        |name| std::fs::read_to_string(common::corpus_file(&format!("chess/pgn/{name}.pgn")));
    let text = files.map(|name| read(name).unwrap().replace('\u{feff}', "")).join("\n\n");
    let without_counters =
        |position: Position| position.fen().rsplitn(3, ' ').last().unwrap().to_owned();
    let mut plain: BTreeMap<String, BTreeMap<String, [u64; 4]>> = BTreeMap::new();
    for game in read_games(&text).map(|reading| reading.game) {
        let column =
            ["1-0", "1/2-1/2", "0-1"].iter().position(|&it| game.tag("Result") == Some(it));
        let mut tried: Vec<_> = (game.main_line())
            .map(|node| {
                let before = game.position(game.parent(node).unwrap_or(NodeId::ROOT));
                (without_counters(before), game.san(node).unwrap().to_string())
            })
            .collect();
        tried.sort();
        tried.dedup();
        for (fen, san) in tried {
            let counts = plain.entry(fen).or_default().entry(san).or_default();
            counts[0] += 1;
            column.into_iter().for_each(|column| counts[column + 1] += 1);
        }
    }
    let busy: Vec<_> = plain.into_iter().filter(|(_, moves)| moves.len() > 3).collect();
    assert!(busy.len() > 10);
    for (fen, moves) in busy {
        assert_eq!(BTreeMap::from_iter(explore(&["--fen", &fen], &text)), moves, "{fen}");
    }
}
