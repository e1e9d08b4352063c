//! PGN files: splitting, writing without loss, limits, and other programs reading our export.

mod common;

use std::process::Command;
use std::time::Duration;

use cubemate::chess::game::{Brush, Eval, Game, Limit, Nag, NodeId, Outcome, Score, Shape};
use cubemate::chess::notation::{
    Cause, read_game, read_game_at, read_games, split_games, write_movetext, write_pgn,
};
use cubemate::chess::{Position, Square};
use proptest::prelude::*;

const CLUB_NIGHT: &str = include_str!("data/club-night.pgn");

fn games(text: &str) -> Vec<Game> {
    read_games(text).map(|reading| reading.into_result().unwrap()).collect()
}

fn export(games: &[Game]) -> String {
    games.iter().map(write_pgn).collect::<Vec<_>>().join("\n")
}

/// Each game's moves, or the line of its fault.
fn outline(text: &str) -> Vec<String> {
    let describe = |game: Result<Game, _>| match game {
        Ok(game) => write_movetext(&game),
        Err(cubemate::chess::notation::ReadError { line, .. }) => format!("fault on line {line}"),
    };
    read_games(text).map(|reading| describe(reading.into_result())).collect()
}

#[test]
fn a_file_in_export_format_is_written_back_byte_for_byte() {
    assert_eq!(export(&games(CLUB_NIGHT)), CLUB_NIGHT);
}

#[test]
fn embedded_commands_are_understood_or_else_kept() {
    let text = "e4 {a [%clk\n1:02:03.5] b [%eval -0.3,9][%csl Yd4] [%eval 1] [%cal Gz9z9]}";
    let game = &games(text)[0];
    let annotations = game.annotations(game.line_end(NodeId::ROOT));
    assert_eq!(annotations.comments, ["a b"]);
    assert_eq!(annotations.clock, Some(Duration::from_millis(3_723_500)));
    assert_eq!(annotations.eval, Some(Eval { score: Score::Centipawns(-30), depth: Some(9) }));
    assert_eq!(
        annotations.shapes,
        [Shape { brush: Brush::Yellow, from: Square::D4, to: Square::D4 }]
    );
    assert_eq!(annotations.commands, ["[%eval 1]", "[%cal Gz9z9]"]);
    assert_eq!(outline("e4 {[%eval 0.123]}"), ["1. e4 {[%eval 0.123]}"]);
}

#[test]
fn sloppy_tags_keep_their_values() {
    let text = "[ Event  \"The \"Big\" One\" ]\n[Site \"C:\\\"]\n[White “Ana”][Black 'Bo']\n*";
    let game = &games(text)[0];
    let values: Vec<_> = game.tags().map(|tag| tag.1).collect();
    assert_eq!(values, ["The \"Big\" One", "C:\\", "Ana", "Bo"]);
}

#[test]
fn games_are_told_apart_without_results_or_tags() {
    for (text, expected) in [
        ("[A \"1\"] 1. e4\n[A \"2\"] 1. d4", ["1. e4", "1. d4"]),
        ("1. e4 1-0 1. d4 0-1", ["1. e4", "1. d4"]),
        ("1. e4 e5\n\n1. d4", ["1. e4 e5", "1. d4"]),
        ("1. e4 e5 2. f4\n1. d4", ["1. e4 e5 2. f4", "1. d4"]),
        ("[Event \"1\"]\n\n[Event \"2\"]\n\n1. d4", ["", "1. d4"]),
        ("1. e4 1-0 {late}\n\n{early}\n[A \"2\"] 1. d4", ["1. e4 {late}", "{early} 1. d4"]),
        ("e4 {see\n[Event \"x\"]\n} *\nd4", ["1. e4 {see\n[Event \"x\"]}", "1. d4"]),
        ("e4 (d4 1-0) * d4", ["1. e4 (1. d4 {1-0})", "1. d4"]),
        ("k7/8/8/8/8/8/8/K7 w\nk7/8/8/8/8/8/8/K7 b", ["", ""]),
        ("start\nmove e2 e4\nstart\nmove d2 d4", ["1. e4", "1. d4"]),
    ] {
        assert_eq!(outline(text), expected, "{text}");
    }
    assert_eq!(outline(" \n\u{feff}"), [""; 0]);
}

#[test]
fn one_bad_game_does_not_spoil_its_file() {
    for bad in ["1. e5 *", "1. e4 {oh *", "1. e4 (1. d4 *", "[Site \"oh]\n*", "[Variant \"Horde\"]"]
    {
        let file = format!("[A \"1\"]\n1. e4 *\n\n[A \"2\"]\n{bad}\n\n[A \"3\"]\n1. d4 {{fine}} *");
        assert_eq!(outline(&file), ["1. e4", "fault on line 5", "1. d4 {fine}"], "{bad}");
    }
}

#[test]
fn splitting_can_be_resumed_and_faults_are_placed_in_the_whole_file() {
    let file = "1. e5 * 1. é4 *\r\n\r\n1. e4 e4 * 1. d5 *";
    let ranges: Vec<_> = split_games(file, 0).collect();
    assert!(split_games(file, ranges[1].end).eq(ranges[2..].iter().cloned()));
    assert!(ranges.into_iter().map(|range| read_game_at(file, range)).eq(read_games(file)));
    let places = read_games(file).flat_map(|game| game.error).map(|e| (e.line, e.column));
    assert_eq!(places.collect::<Vec<_>>(), [(1, 4), (1, 12), (3, 7), (3, 15)]);
}

/// A text that is `excess` past the limit.
fn text_at(limit: Limit, excess: usize) -> String {
    let size = limit.maximum() + excess;
    match limit {
        Limit::Plies => ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "].into_iter().cycle().take(size).collect(),
        Limit::Nodes => format!("e4{}", " (d4)".repeat(size - 1)),
        Limit::Depth => format!("e4{}{}", " (d4".repeat(size), ")".repeat(size)),
        Limit::Tags => (0..size).map(|number| format!("[T{number} \"x\"]\n")).collect(),
        _ => format!("e4 {{{}}}", "x".repeat(size - 5)),
    }
}

#[test]
fn a_game_at_each_limit_is_read_and_one_past_it_is_refused_by_name() {
    for (limit, name) in [
        (Limit::Plies, "20,000 plies"),
        (Limit::Nodes, "200,000 nodes"),
        (Limit::Depth, "1,000 nested variations"),
        (Limit::GameBytes, "5 MB"),
        (Limit::Tags, "1,000 tags"),
    ] {
        assert_eq!(read_game(&text_at(limit, 0)).error, None);
        let file = text_at(limit, 1) + " *\n\n1. d4 *";
        let readings: Vec<_> = read_games(&file).collect();
        let error = readings[0].error.as_ref().unwrap();
        assert_eq!(error.cause, Cause::OverLimit);
        assert!(error.message.contains(name), "{error}");
        assert_eq!((readings.len(), &readings[1].error), (2, &None));
    }
}

/// Text that would take quadratic time, or memory out of proportion, in a careless reader.
#[test]
#[cfg(target_os = "linux")]
fn hostile_text_is_answered_under_a_cap_on_memory_and_processor_time() {
    let repeated =
        ["(", "{", "[", "[a \"", "[a \"\\\"]", "[a \"b\"]", "{[%", "{[%a]", "{}", "!", "-"];
    let spaced = ["1 ", "move ", "8/8/8/8 ", "{\n[a \"b\"]\n", "\n[1 \"", "(d4)", "N ", "e4 * "];
    let mut texts: Vec<Vec<u8>> = Vec::new();
    for unit in repeated.into_iter().chain(spaced) {
        let count = if unit.contains(['*', '\n']) { 30_000 } else { 1_000_000 / unit.len() };
        texts.push(format!("e4 {}", unit.repeat(count)).into());
    }
    for (start, unit) in
        [("", "[Result \"1-0\"]"), ("e4 e5", "; 2."), ("e4 ", "(Z)"), ("e4 ", "(1... e5)")]
    {
        texts.push(format!("{start}{}", unit.repeat(500_000 / unit.len())).into());
    }
    texts.push(vec![b' '; Limit::FileBytes.maximum() + 1]);
    let mut last = String::new();
    for text in texts {
        let run = common::capped(400, &["chess", "replay", "--json"], &text);
        assert!(matches!(run.status, 0 | 1), "{}", text[..20].escape_ascii());
        last = run.stdout;
    }
    assert!(last.contains("over the limit of 100 MB"), "{last}");
}

#[test]
fn the_command_reports_each_game_and_goes_on_after_a_bad_one() {
    let run = common::cubemate(&["chess", "replay", "--json"], "1. e4 e4 *\n1. f3 e5 (d5) g4 Qh4");
    let [bad, good] = &run.json()[..] else { panic!("{}", run.stdout) };
    assert_eq!((run.status, &bad["cause"], &bad["column"]), (1, &"illegal-move".into(), &7.into()));
    assert_eq!((&good["plies"], &good["nodes"]), (&4.into(), &5.into()));
    assert_eq!(good["status"], "checkmate");

    let shown = common::cubemate(&["chess", "replay", "1. f3 e5 2. g4 Dh4"], "");
    assert!(shown.stdout.contains("4 · · · · · · ♙ ♛\n") && shown.stdout.contains("Checkmate"));
    assert!(shown.stderr.contains("read as German"), "{}", shown.stderr);
    assert_eq!(common::cubemate(&["chess", "replay"], " ").status, 1);
}

#[test]
fn the_command_converts_files_of_any_encoding() {
    let utf16: Vec<u8> =
        format!("\u{feff}{CLUB_NIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<u8> = CLUB_NIGHT.replace('\n', "\r\n").chars().map(|c| c as u8).collect();
    for file in [utf16, windows] {
        let run = common::cubemate(&["chess", "replay", "--to", "pgn"], file);
        assert_eq!(run.stdout.trim_end(), CLUB_NIGHT.trim_end());
    }
    let russian = common::cubemate(&["chess", "replay"], b"[White \"\xca\xe0\xf0\xef\xee\xe2\"] *");
    assert!(russian.stdout.starts_with("Карпов – ?"), "{}", russian.stdout);
    let convert = |form| common::cubemate(&["chess", "replay", "--to", form, "e4 nf6"], "").stdout;
    assert_eq!([convert("san"), convert("uci")], ["1. e4 Nf6\n", "e2e4 g8f6\n"]);
}

/// Has pgn-extract replay every game, and returns its complaints; `None` if it is not installed.
fn complaints_of_pgn_extract(name: &str, pgn: &str) -> Option<String> {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, pgn).unwrap();
    let run = |program| Command::new(program).args(["--quiet", "-s", "-r"]).arg(&path).output();
    match run("pgn-extract").or_else(|_| run("/usr/games/pgn-extract")) {
        Ok(output) => Some(String::from_utf8_lossy(&output.stderr).into()),
        Err(error) => {
            assert!(std::env::var_os("CI").is_none(), "CI needs pgn-extract: {error}");
            eprintln!("pgn-extract is not installed; skipping");
            None
        }
    }
}

#[test]
fn pgn_extract_reads_our_export_without_complaint() {
    let typed = "1.e4 e5 2.♘f3!? ; a } brace\n nc6± (2… d6) ½–½";
    let pgn = export(&games(&format!("{CLUB_NIGHT}\n{typed}")));
    if let Some(complaints) = complaints_of_pgn_extract("ours.pgn", &pgn) {
        assert_eq!(complaints, "");
        let spoiled = complaints_of_pgn_extract("spoiled.pgn", &pgn.replace("Bc4", "Bc5"));
        assert!(spoiled.unwrap().contains("Bc5"));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_corpus_game_is_read_and_survives_export() {
    for case in common::corpus_cases("chess/pgn-expected.jsonl") {
        let name = case["file"].as_str().unwrap();
        let file = std::fs::read_to_string(common::corpus(&format!("chess/pgn/{name}")).unwrap());
        let read = games(&file.unwrap());
        let found = read.iter().map(|game| {
            let end = game.line_end(NodeId::ROOT);
            let fen = game.position(end).fen();
            serde_json::json!({"plies": game.ply(end), "fen": fen, "nodes": game.move_count()})
        });
        assert_eq!(&found.collect::<Vec<_>>(), case["games"].as_array().unwrap(), "{name}");

        let exported = export(&read);
        let again = games(&exported);
        assert!(again == read, "{name}");
        for (before, after) in read.iter().zip(&again) {
            assert!(before.tags().all(|(name, value)| after.tag(name) == Some(value)), "{name}");
        }
        assert_eq!(complaints_of_pgn_extract(name, &exported).unwrap_or_default(), "", "{name}");
    }
}

/// Grows and annotates a tree; each step's numbers choose a node, a move and an annotation.
fn grown(start: Position, steps: Vec<(usize, usize, u8, String)>) -> Game {
    let mut game = Game::new(start);
    let mut nodes = vec![NodeId::ROOT];
    for (place, choice, action, text) in steps {
        let parent = nodes[if place % 3 == 0 { place / 3 % nodes.len() } else { nodes.len() - 1 }];
        let moves = game.position(parent).legal_moves();
        let played = match moves.get(choice % (moves.len() + 1)) {
            Some(&played) => game.play(parent, played),
            None => game.play_null(parent),
        };
        let node = played.unwrap_or(NodeId::ROOT);
        nodes.push(node);
        let square = |index: usize| Square::from_index(index % 4 * 9).unwrap();
        let (annotations, text) = (game.annotations_mut(node), text.trim().to_owned());
        match action {
            0..3 if !text.is_empty() => annotations.comments.push(text),
            3 if node != NodeId::ROOT => annotations.nags.push(Nag(choice as u8)),
            4 => annotations.clock = Some(Duration::from_millis(choice as u64 % 9_000_000)),
            5 => {
                let score = [Score::Centipawns, Score::Mate][place % 2](choice as i16 as i32);
                annotations.eval = Some(Eval { score, depth: (place % 5 > 1).then_some(12) });
            }
            6 | 7 => {
                let (from, to) = (square(place), square(choice));
                annotations.toggle_shape(Shape { brush: Brush::Blue, from, to });
            }
            8 => game.promote(node),
            9 => game.make_main_line(node),
            10 => game.delete(parent),
            11 => game.set_tag(["White", "Annotator"][place % 2], &text).unwrap(),
            12 => game.set_outcome(Some(Outcome::Draw)),
            _ => {}
        }
    }
    game
}

const FRAGMENTS: &str = "(e4|e5|Nf3|Nc6|O-O|e8=Q|e2|e7e5|--|1\\.|2\\.\\.\\.|1-0|½|\\*|[(){}\\[\\];%$\"\\\\!?+=/.…–-]\
    |\\[FEN \"|\\[A \"b\"\\]|\\[%clk |\\[%cal G|k7/8/8/8/8/8/8/K7| w |move |; 2\\.|\\(0:03\\)|\\(D\\)|<>|Кр|https://|\\PC|[0-9]| | | |\n|\r){0,40}";

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn random_trees_come_back_from_pgn_unchanged(
        number in 0u16..1500,
        steps in prop::collection::vec((any::<usize>(), any::<usize>(), 0u8..30, "[a-c1*(){}\\[\\]\";\\\\é♘ \n]{0,20}|[ab  \n]{0,200}"), 0..150),
    ) {
        let game = grown(Position::chess960(number).unwrap_or_default(), steps);
        let pgn = write_pgn(&game);
        prop_assert!(games(&format!("{pgn}\n{pgn}")) == [game.clone(), game], "{pgn}");
    }
}

proptest! {
    #![proptest_config(common::seeded(20_000))]

    #[test]
    fn arbitrary_text_never_panics_and_what_was_read_can_be_written(
        text in prop_oneof![9 => FRAGMENTS, 1 => "\\PC{0,30}"],
    ) {
        let _ = cubemate::chess::notation::read_move(&Position::start(), &text);
        for reading in read_games(&text) {
            prop_assert!(reading.error.is_none_or(|error| text.get(error.at).is_some()));
            let again = read_game(&write_pgn(&reading.game));
            prop_assert_eq!(again.error, None);
            prop_assert_eq!(again.game.move_count(), reading.game.move_count());
        }
    }
}

#[test]
fn brackets_that_are_spelled_out_are_brackets() {
    let text = "1. e4 {Best @@StartBracket@@by test@@EndBracket@@.} e5 \
        @@StartBracket@@1... c5 2. Nf3@@EndBracket@@ 2. f4";
    assert_eq!(
        cubemate::chess::notation::write_movetext(&read_game(text).into_result().unwrap()),
        "1. e4 {Best (by test).} 1... e5 (1... c5 2. Nf3) 2. f4"
    );
}
