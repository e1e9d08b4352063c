//! `cubemate chess uci`, driven as a chess program drives it.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn transcript(commands: &str) -> Vec<String> {
    let run = common::cubemate(&["chess", "uci"], commands);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.stdout.lines().map(str::to_owned).collect()
}

/// The last `info` line and the `bestmove` line.
fn answer(commands: &str) -> (String, String) {
    let mut lines = transcript(commands);
    let best = lines.pop().unwrap();
    (lines.pop().unwrap(), best)
}

#[test]
fn the_handshake_lists_the_options() {
    let lines = transcript("uci\r\nisready\r\n");
    for name in ["Hash", "MultiPV", "UCI_Chess960", "Move Overhead", "Threads"] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {name} type"))));
    }
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn every_kind_of_limit_ends_with_a_move() {
    for limit in
        ["depth 3", "nodes 500", "movetime 20", "mate 1", "wtime 1 btime 900 binc 10 movestogo 5"]
    {
        let (info, best) = answer(&format!("position startpos moves f2f3 e7e5 g2g4\ngo {limit}\n"));
        assert!(info.contains("score mate 1 "), "{limit}: {info}");
        assert_eq!(best, "bestmove d8h4");
    }
    assert!(answer("go depth 5\n").0.starts_with("info depth 5 "));
    assert!(answer("go nodes 30000\n").0.contains(" nodes 30000 "));
    for limit in ["movetime 30", "wtime 300 btime 999999", "wtime -5 btime 0"] {
        assert_ne!(answer(&format!("go {limit}\n")).1, "bestmove 0000");
    }
}

#[test]
fn options_change_the_search() {
    let (info, _) =
        answer("setoption name Hash value 1\nsetoption name multipv value 3\ngo depth 4\n");
    assert!(info.starts_with("info depth 4 multipv 3 "), "{info}");
    assert!(answer("setoption name Level value 1\ngo depth 9\n").0.starts_with("info depth 1 "));
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo searchmoves e1h1 depth 2\n";
    assert_eq!(answer(castle).1, "bestmove e1g1");
    assert_eq!(
        answer(&format!("setoption name UCI_Chess960 value true\n{castle}")).1,
        "bestmove e1h1"
    );
}

#[test]
fn the_rated_opponent_plays_only_while_the_strength_is_limited() {
    let lines = transcript(
        "uci\nsetoption name UCI_Elo value 399\nsetoption name UCI_LimitStrength value 1\n",
    );
    for expected in [
        "option name UCI_Elo type spin default 1500 min 400 max 2200",
        "option name UCI_LimitStrength type check default false",
        "info string error: UCI_Elo takes a number from 400 to 2200, not \"399\"",
        "info string error: UCI_LimitStrength is true or false",
    ] {
        assert!(lines.iter().any(|line| line == expected), "{expected}");
    }
    let mates = |limit| {
        let options = format!(
            "setoption name UCI_Elo value 400\nsetoption name UCI_LimitStrength value {limit}\n"
        );
        let searches =
            "position startpos moves f2f3 e7e5 g2g4\n".to_owned() + &"go depth 2\n".repeat(100);
        transcript(&(options + &searches)).iter().filter(|line| *line == "bestmove d8h4").count()
    };
    assert_eq!(mates(false), 100);
    assert!(mates(true) < 100);
}

#[test]
fn unknown_tokens_are_passed_over() {
    let (_, best) =
        answer("joho position startpos x moves f2f3 e7e5 g2g4\nplease go fast depth 2 wtime\n");
    assert_eq!(best, "bestmove d8h4");
    assert_eq!(answer("go searchmoves e2e5 a2a3 depth 1\n").1, "bestmove a2a3");
}

#[test]
fn the_options_that_lichess_bot_sets_are_accepted() {
    let options = "setoption name Move Overhead value 100\nsetoption name Threads value 1\n";
    assert_eq!(transcript(&format!("{options}isready\n")), ["readyok"]);
    assert_eq!(
        transcript("setoption name Threads value 4\n"),
        ["info string the search uses one thread"]
    );
}

#[test]
fn a_new_game_repeats_the_same_search() {
    let lines = transcript("go nodes 30000\nucinewgame\ngo nodes 30000\n");
    let without_times = |line: &String| {
        (
            line.split(" nps ").next().unwrap().to_owned(),
            line.split(" pv ").nth(1).map(str::to_owned),
        )
    };
    let (first, second) = lines.split_at(lines.len() / 2);
    assert!(first.iter().map(without_times).eq(second.iter().map(without_times)));
}

#[test]
fn bad_commands_are_reported_and_no_move_is_given_for_a_bad_position() {
    let lines = transcript(
        "dance\nsetoption name Hash value lots\nposition startpos moves e2e5\ngo depth 1\nisready\n",
    );
    assert_eq!(lines.iter().filter(|line| line.starts_with("info string error")).count(), 4);
    assert!(lines[2].contains("e2e5"));
    assert!(lines.contains(&"bestmove 0000".into()) && lines.ends_with(&["readyok".into()]));
    let mated = answer("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 1\n");
    assert_eq!(mated, ("info depth 0 score mate 0".into(), "bestmove 0000".into()));
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_cubemate-uci"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut exchange = |command: &str, awaited: &str| {
        writeln!(input, "{command}").unwrap();
        let line = output.find(|line| line.starts_with(awaited) || line.starts_with("bestmove"));
        assert!(line.as_ref().unwrap().starts_with(awaited), "{command}: {line:?}");
    };
    // The second search has nothing left to find long before it is stopped.
    for moves in ["", "f2f3 e7e5 g2g4"] {
        exchange(&format!("position startpos moves {moves}\ngo infinite"), "info depth 12");
        exchange("isready", "readyok");
        exchange("stop", "bestmove");
    }
    exchange("go depth 99 movetime 999999\nposition startpos\nstop", "bestmove");
    for command in ["setoption name Hash value 2", "ucinewgame"] {
        exchange(&format!("go depth 60\n{command}\nisready"), "readyok");
        exchange("stop", "bestmove");
    }
    exchange("go depth 60\ngo depth 60\nstop", "bestmove");
    exchange("", "bestmove");
    exchange("go depth 99\nquit", "bestmove");
    assert!(child.wait().unwrap().success());
}
