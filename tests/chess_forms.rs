//! Forms from books, servers and other programs that a reader could silently get wrong.

use cubemate::chess::Variant;
use cubemate::chess::game::{Limit, NodeId, Score};
use cubemate::chess::notation::{Cause, read_game, read_games, write_movetext, write_pgn};

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";

/// The one game's moves as we write them, and its notes.
#[track_caller]
fn read(text: &str) -> (String, Vec<String>) {
    let [reading] = &read_games(text).collect::<Vec<_>>()[..] else { panic!("games in {text}") };
    assert_eq!(reading.error, None, "{text}");
    assert_eq!(read_game(&write_pgn(&reading.game)).game, reading.game, "{text}");
    (write_movetext(&reading.game), reading.notes.iter().map(ToString::to_string).collect())
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read(text).0, *expected, "{text}");
    }
}

fn plies(text: &str) -> Vec<usize> {
    read_games(text).map(|reading| reading.into_result().expect(text).move_count()).collect()
}

#[test]
fn a_small_b_before_its_own_file_is_a_bishop() {
    for spelling in ["bb3", "bxb3", "bb3+"] {
        let text = format!("1. e4 e5 2. bc4 h6 3. {spelling}");
        assert_eq!(read(&text).0, "1. e4 e5 2. Bc4 h6 3. Bb3");
    }
    assert_eq!(read_game("1. bb3").error.unwrap().cause, Cause::IllegalMove);
}

#[test]
fn a_number_that_skips_a_turn_says_that_a_move_is_missing() {
    for (text, kept, turn) in [
        (format!("{ITALIAN} 4... O-O"), 6, "White"),
        (format!("{ITALIAN} 4… Nc6"), 6, "White"),
        (format!("{ITALIAN} 4. d3 5. O-O"), 7, "Black"),
    ] {
        let reading = read_game(&text);
        let error = reading.error.expect(&text);
        assert_eq!((error.cause, reading.game.move_count()), (Cause::IllegalMove, kept));
        assert!(error.message.ends_with(&format!("{turn}'s turn, so a move is missing before it")));
    }
    assert_reads(&[("1. e4 1. e5", "1. e4 e5"), ("1. e4 2. Nc6", "1. e4 Nc6")]);
}

#[test]
fn a_last_pair_of_zeros_is_the_result_where_the_tag_says_so() {
    let forfeit = |ending| plies(&format!("[Result \"0-0\"] {ITALIAN} {ending}"));
    assert_eq!(["0-0", "0–0 {both absent}", "0-0 0-0", "0-0 *"].map(forfeit), [[6], [6], [7], [7]]);
    assert_eq!(plies(&format!("{ITALIAN} 0-0")), [7]);
}

#[test]
fn a_result_in_a_paragraph_of_its_own_ends_the_game_above() {
    let game = "[Result \"1-0\"]\n\n1. d4 d5\n\n1-0\n\n";
    assert_eq!(plies(&game.repeat(2)), [2, 2]);
}

#[test]
fn headings_and_rules_between_tagged_games_are_no_games() {
    let game = "[White \"Ana\"]\n\n1. d4 d5 1-0\n";
    for heading in
        ["---", "======", "*****", "Round 2", "2. Runde (1-0)", "Game 3: after 2. c4\n___"]
    {
        let file = format!("{heading}\n\n{game}\n{heading}\n{game}\n{heading}\n");
        let games: Vec<_> = read_games(&file).map(|it| it.into_result().expect(heading)).collect();
        assert_eq!(games, [read_game(game).game, read_game(game).game], "{heading}");
    }
    let notes = read(&format!("Round 2\n{game}")).1;
    assert_eq!(notes, ["\"Round 2\" is no part of a game, and was left out."]);
    assert_eq!(plies(&format!("{game}\n1. e4 *\n\n{game}\nc4")), [2, 1, 2, 1]);
}

#[test]
fn a_semicolon_before_a_number_that_fits_separates() {
    assert_reads(&[
        ("1. d4 d5; 2. c4 e6; 3. Nc3;", "1. d4 d5 2. c4 e6 3. Nc3"),
        ("1. d4; 1... d5", "1. d4 d5"),
        ("1. d4 d5; 7. c4 was new", "1. d4 d5 {7. c4 was new}"),
        ("[A \"b\"] 1. d4 (1. e4 e5; 2. f4) d5", "1. d4 (1. e4 e5 2. f4) 1... d5"),
        ("1.e4 [1.d4 d5; 1.c4; 1.f4] 1...e5", "1. e4 (1. d4 d5) (1. c4) (1. f4) 1... e5"),
    ]);
    assert_eq!(plies("1. d4 d5; 2. c4 1-0\ne4"), [3, 1]);
    assert!(read("d4; d5").1[0].contains("follows a semicolon"));
}

#[test]
fn a_variation_goes_to_the_neighbouring_ply_that_its_number_names() {
    assert_reads(&[
        ("1. d4 d5 (2. Nf3) (2. e3) 2. c4 e6", "1. d4 d5 2. c4 (2. Nf3) (2. e3) 2... e6"),
        ("1. d4 (1... Nf6 2. c4) d5", "1. d4 d5 (1... Nf6 2. c4)"),
        ("1. d4 d5 (2. Nf3 Nf6)", "1. d4 d5 (1... d5 2. Nf3 Nf6)"),
        ("1. d4 d5 (1. e4 e5) 2. c4", "1. d4 (1. e4 e5) 1... d5 2. c4"),
        ("1. d4 d5 (1. Nf6) 2. c4", "1. d4 d5 (1... Nf6) 2. c4"),
    ]);
    let (moves, notes) = read(&format!("{ITALIAN} 4. O-O (4... O-O) d6"));
    assert!(moves.ends_with("4. O-O d6 (4... O-O)"), "{moves}");
    assert_eq!(notes, ["The variation \"4... O-O\" was placed where its move number says."]);
}

#[test]
fn the_rest_of_a_faulty_variation_becomes_a_comment() {
    assert_reads(&[
        (
            "1. d4 d5 (1... Nf6 2. Bb5 (2. c4) a6) 2. c4",
            "1. d4 d5 (1... Nf6 {Could not be read: 2. Bb5 (2. c4) a6}) 2. c4",
        ),
        ("1. d4 (1. Zf3 {why}) d5", "1. d4 {Could not be read: 1. Zf3 {why｝} 1... d5"),
        ("1. d4 (1. Sf3) d5", "1. d4 (1. Nf3) 1... d5"),
    ]);
    let note = "1. e5 is illegal: no pawn can reach e5. \
        The rest of that variation was kept as a comment.";
    assert_eq!(read("1. d4 (1. e5) d5").1, [note]);
}

#[test]
fn marks_from_books_and_servers_are_understood() {
    assert_reads(&[
        ("1. d4 --- 2. c4 <>", "1. d4 -- 2. c4 --"),
        ("1. d4 {solid} }\n} d5", "1. d4 {solid} 1... d5"),
        ("1. d4 (D) d5 [#]", "1. d4 $201 d5 $201"),
        ("1) d4 d5 2) c4 (2. e3) e6", "1. d4 d5 2. c4 (2. e3) 2... e6"),
        ("d4 (0:03) d5 (1:02:03.5)", "1. d4 {[%emt 0:00:03]} 1... d5 {[%emt 1:02:03.5]}"),
        ("%for another program\n1. d4\n% 1. e4 {\nd5", "1. d4 d5"),
    ]);
}

#[test]
fn russian_piece_letters_are_read_but_make_no_knight_of_a_king() {
    let (moves, notes) = read("1. e4 e5 2. Кf3 Kc6 3. Сc4 Фe7 4. Крe2 Лb8");
    assert_eq!(moves, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Qe7 4. Ke2 Rb8");
    assert_eq!(notes, ["The piece letters were read as Russian."]);
    assert_eq!(read_game("1. e4 e5 2. Kf3").error.unwrap().cause, Cause::IllegalMove);
}

#[test]
fn a_sloppy_fen_loads_with_a_note_alone_or_in_a_tag() {
    let board = "4k3/8/8/3P4/8/8/8/4K3";
    for fields in ["w - - 4 9;", "w  - 4 9", "w - e6 4 9", "w  e6 4 9", "w 4 9"] {
        for text in [format!("{board} {fields}"), format!("[FEN \"{board} {fields}\"]")] {
            assert_eq!(read_game(&text).game.start().fen(), format!("{board} w - - 4 9"), "{text}");
            assert!(!read(&text).1.is_empty(), "{text}");
        }
    }
    let record = format!("{board} w - - hmvc 4; fmvn 9; bm d6;");
    assert_eq!(read_game(&record).game.start().fen(), format!("{board} w - - 4 9"));
    assert_eq!(read(&record), ("{hmvc 4; fmvn 9; bm d6;}".into(), vec![]));
}

#[test]
fn a_whole_number_with_a_depth_is_centipawns_and_commands_may_wrap() {
    for (command, score) in [("22,25", 22), ("-130,\r\n9", -130), ("0.22,25", 22), ("3", 300)] {
        let game = read_game(&format!("e4 {{[%eval\n{command}]}}")).game;
        let eval = game.annotations(game.line_end(NodeId::ROOT)).eval;
        assert_eq!(eval.map(|eval| eval.score), Some(Score::Centipawns(score)), "{command}");
    }
    assert_reads(&[("e4 {[%eval 22,25] [%cal Ge2\ne4]}", "1. e4 {[%eval 0.22,25] [%cal Ge2e4]}")]);
}

#[test]
fn a_link_keeps_its_variant() {
    let fen = "1r2k1r1/8/8/8/8/8/8/1R2K1R1_w_KQkq_-_0_1";
    for link in [format!("analysis/chess960/{fen}"), format!("editor/{fen}?variant=chess960")] {
        let start = *read_game(&format!("https://lichess.org/{link}")).game.start();
        assert_eq!((start.variant(), start.fen()), (Variant::Chess960, fen.replace('_', " ")));
    }
    let atomic = read_game(&format!("https://lichess.org/analysis/atomic/{fen}"));
    assert_eq!(atomic.error.unwrap().cause, Cause::UnsupportedVariant);
}

#[test]
fn an_export_wraps_long_comments_and_reads_back_the_same() {
    let comment = format!(
        "{}\nA new line \nwith 50 % of it.\n% One\n  % Two",
        "Quite so %, [and] more. ".repeat(30)
    );
    let game = read_game(&format!("1. e4 {{[%clk 0:03:00] {comment}}} e5")).game;
    let pgn = write_pgn(&game);
    assert!(pgn.lines().all(|line| line.len() < 80 && !line.starts_with('%')), "{pgn}");
    assert_eq!(read_game(&pgn).game, game);
    assert!(write_pgn(&read_game("e4 {Short\n%of it}").game).contains("\n %of it}"));
}

#[test]
fn an_export_has_only_a_result_that_pgn_allows() {
    for (given, written) in [("½-½", "1/2-1/2"), ("", "*"), ("0-0", "*"), ("+/-", "*")] {
        let pgn = write_pgn(&read_game(&format!("[Result \"{given}\"] e4")).game);
        assert!(pgn.contains(&format!("[Result \"{written}\"]")), "{pgn}");
        assert!(pgn.ends_with(&format!("e4 {written}\n")), "{pgn}");
    }
    assert!(write_pgn(&read_game("[Result \"+/-\"]").game).contains("[OriginalResult \"+/-\"]"));
}

#[test]
fn a_game_with_all_the_tags_it_may_have_takes_no_more_and_survives_export() {
    let tags: String = (0..Limit::Tags.maximum()).map(|n| format!("[T{n} \"x\"]")).collect();
    read(&tags);
    let mut game = read_game(&tags).game;
    assert!(game.set_tag("T7", "y").is_ok() && game.set_tag("More", "y").is_err());
}

#[test]
fn a_mistyped_number_does_not_split_a_game() {
    assert_eq!(plies("1. e4 e5\n2. Nf3 Nc6\n1. d4 exd4\n4. Nxd4"), [7]);
    assert_eq!(plies("1. e4 e5\n2. Nf3 Nc6\n1. Bb5"), [5]);
    let two = "1. e4 e5\n2. Nf3 Nc6\n1. d4 d5\n2. c4";
    assert_eq!(plies(two), [4, 3]);
    assert!(read_game(two).notes[0].to_string().contains("numbers start again"));
}
