//! Moves and games as people type them, and what the reader says when it cannot read them.

mod common;

use cubemate::chess::notation::{
    Cause, San, read_game, read_games, read_move, read_moves, why_illegal, write_movetext,
};
use cubemate::chess::{Position, Variant};

const PROMOTING: &str = "1n5k/P7/8/8/8/8/8/K7 w - - 0 1\n";
const CASTLING: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1\n";

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    let readings: Vec<_> = read_games(text).collect();
    assert_eq!(readings.len(), 1, "{text}");
    assert_eq!(readings[0].error, None, "{text}");
    assert_eq!(write_movetext(&readings[0].game), expected, "{text}");
}

fn notes(text: &str) -> Vec<String> {
    read_game(text).notes.iter().map(ToString::to_string).collect()
}

#[test]
fn every_way_of_typing_a_game_gives_the_same_moves() {
    for text in [
        "1.e4 d5 2.exd5 Nf6 3.Bb5+",
        "e4, d5, exd5, Nf6, Bb5+.",
        "1 e4 d5 2 ed Nf6 3 Bb5ch",
        "1) e4 d5\n2) e:d5 nf6\n3) bb5 check",
        "1. e4 1… d5 2. ed5: 2. ... ♞f6 3. ♗\u{fe0e}b5†",
        "1. E4 D5 2. EXD5 NF6 3. BB5+",
        "1. 5254 4745 2. 5445 7866 3. 6125",
        "**1. e4** d5 **2. exd5** Nf6 **3. Bb5+**",
        "E2E4 D7D5 E4D5 G8F6 F1B5",
        "e2 e4 d7 d5 e4 d5 g8 f6 f1 b5",
        "1. e2 - e4 d7–d5 2. e4 x d5 Ng8 - f6 3. B b5 +",
        "1.\u{a0}♙e4\u{200b} d5\r2. e×d5\tNxf6#\r\n3.\u{2009}Bf1b5++",
        "position startpos moves e2e4 d7d5 e4d5 g8f6 f1b5",
        "> start\n> help\n> move e2\n> move e2 e4\n> move d7d5\n> exd5\n> move g8 f6\n> Bb5\n> end",
        "[pgn]1. e4 d5 2. exd5 Nf6 3. Bb5+ *[/pgn]",
        "```pgn\n1. e4 d5\n\n2. exd5 Nf6\n\n3. Bb5+\n```",
        "\"1. e4 d5 2. exd5 Nf6 3. Bb5+\"",
        "http://127.0.0.1:8080/some/folder/#/chess?moves=1.+e4+d5+2.+exd5+Nf6+3.+Bb5%2B&step=2",
        "https://lichess.org/analysis/pgn/e4_d5_exd5_Nf6_Bb5+#5",
        "1. e4 d5 2. exd5 Sf6 3. Lb5+",
        "1. e4 d5 2. exd5 Pf6 3. Lb5+",
        "1. e4 d5 2. exd5 Cf6 3. Fb5+",
        "1. e4 d5 2. exd5 Cf6 3. Ab5+",
    ] {
        assert_reads(text, "1. e4 d5 2. exd5 Nf6 3. Bb5+");
    }
}

#[test]
fn castling_is_read_in_every_spelling() {
    for text in [
        "O-O O-O-O",
        "0-0 0-0-0",
        "1.0–0 0—0—0 0-1",
        "o-o ooo",
        "OO O - O - O",
        "0 - 0 О-О-О",
        "e1g1 e8c8",
        "e1h1 e8a8",
        "Ke1-g1 Ke8xa8",
    ] {
        assert_reads(&format!("{CASTLING}{text}"), "1. O-O O-O-O");
    }
}

#[test]
fn promotion_is_read_in_every_spelling() {
    let spellings = ["axb8=R", "axb8R", "ab8r", "axb8(R)+", "axb8/R", "a7b8r", "ab=R", "axb8=♖"];
    let spaced = ["axb8 = R", "axb8 R", "axb8=T", "move a7 b8 r", "> move a7 b8\n> 2\n"];
    for text in spellings.into_iter().chain(spaced) {
        assert_reads(&format!("{PROMOTING}{text}"), "1. axb8=R+");
    }
    assert_reads(&format!("{PROMOTING}a7b8b"), "1. axb8=B");
}

#[test]
fn en_passant_marks_are_ignored() {
    for mark in ["", "ep", " ep", "e.p.", " e.p.", " (ep)", " (e.p.)", "e.p.+"] {
        assert_reads(&format!("e4 a6 e5 d5 exd6{mark} e6"), "1. e4 a6 2. e5 d5 3. exd6 e6");
    }
}

#[test]
fn symbols_become_glyphs() {
    assert_reads(
        "1. e4!!N e5?!= 2. Nf3+- f6 -/+ 3. Nxe5+= (!) fxe5± 4. Qh5++− N $200 g6∞",
        "1. e4 $3 $146 e5 $6 $10 2. Nf3 $18 f6 $17 3. Nxe5 $14 $1 fxe5 $16 4. Qh5+ $18 $146 $200 g6 $13",
    );
}

#[test]
fn results_are_read_in_every_spelling() {
    for (ending, result) in [
        ("1-0", "1-0"),
        ("1 – 0", "1-0"),
        ("0:1", "0-1"),
        ("½–½", "1/2-1/2"),
        ("1/2", "1/2-1/2"),
        ("0.5-0.5", "1/2-1/2"),
        ("2. resigns", "0-1"),
        ("Black resigns", "1-0"),
    ] {
        let game = read_game(&format!("1. e4 e5 {ending}")).into_result().unwrap();
        assert_eq!(game.tag("Result"), Some(result), "{ending}");
    }
}

#[test]
fn null_moves_pass_the_turn_except_in_check() {
    assert_reads("1. e4 -- 2. d4 Z0 (2... 0000)", "1. e4 -- 2. d4 -- (2... --)");
    let error = read_game("1. e4 d6 2. Bb5+ --").error.unwrap();
    assert_eq!(error.message, "2... -- is illegal: a side in check cannot pass");
}

#[test]
fn a_language_is_taken_only_when_english_does_not_fit() {
    assert_reads("1. e4 e5 2. Re2 Cc6", "1. e4 e5 2. Ke2 Nc6");
    assert_eq!(notes("1. e4 e5 2. Re2 Fc5"), ["The piece letters were read as French."]);
    assert_eq!(notes("1. e4 e5 2. Lc4"), ["The piece letters were read as German or Dutch."]);
    assert_reads("1. a4 a5 2. Ra3", "1. a4 a5 2. Ra3");
    assert_eq!(notes("1. a4 a5 2. Ra3"), [""; 0]);
    // Neither the knight nor the queen may be taken for a pawn.
    assert_reads("1. Pf3", "1. Nf3");
    assert_reads("1. d4 e5 2. Dd2 c5 3. Dg5 a6 4. Dxe5+", "1. d4 e5 2. Qd2 c5 3. Qg5 a6 4. Qxe5+");
}

#[test]
fn faults_name_the_place_the_move_and_the_cause_and_keep_the_moves_before() {
    use Cause::*;
    let promoting = |text| format!("{PROMOTING}{text}");
    for (text, cause, plies, expected) in [
        (
            "d4 d5 Nf3 Nf6\n Nd2",
            AmbiguousMove,
            4,
            "2:2 3. Nd2 is ambiguous: this could mean Nbd2 or Nfd2",
        ),
        ("1. ♘f3 ♞f3", IllegalMove, 1, "1:8 1... ♞f3 is illegal: no knight can reach f3"),
        ("1. e4 d5 2. d5", IllegalMove, 2, "1:13 2. d5 is illegal: no pawn can reach d5"),
        ("1. e4 c5 2. e4 e5", IllegalMove, 2, "1:13 2. e4 is illegal: its own pawn stands on e4"),
        ("1. Sf3 Sf6 2. Lc4", IllegalMove, 2, "1:15 2. Lc4 is illegal: the pawn on e2 is in"),
        ("move e2 e5", IllegalMove, 0, "1:6 1. e2 e5 is illegal: a pawn moves one square"),
        ("f3 e5 g4 Qh4 a3", IllegalMove, 4, "1:14 3. a3 is illegal: the game has ended in"),
        ("1. Nf3 Sf6", UnreadableMove, 1, "1:8 1... \"Sf6\" cannot be read as a move"),
        ("1. e4 Ze5", UnreadableMove, 1, "1:7 1... \"Ze5\" cannot be read"),
        ("1. e4 e55", UnreadableMove, 1, "1:7 1... \"e55\" cannot be read"),
        ("1. e4 е5", UnreadableMove, 1, "1:7 1... \"е5\" cannot be read: е is not a Latin"),
        ("1. e4 $256", UnreadableMove, 1, "1:7 1... \"$256\" cannot be read"),
        ("1. e4 49 17", UnreadableMove, 1, "1:7 1... \"49\" cannot be read"),
        ("1. e4 ^ e5", UnreadableMove, 1, "1:7 1... \"^\" cannot be read"),
        ("1. e4 {oh e5", UnreadableMove, 1, "1:7 this comment is never closed"),
        ("1. e4 (1. d4 d5", UnreadableMove, 1, "1:7 this variation is never closed"),
        ("1. e4 e5) 2. d4", UnreadableMove, 2, "1:9 this bracket closes no variation"),
        ("(1. d4) 1. e4", UnreadableMove, 0, "1:1 a variation must follow the move that it"),
        ("[White Ana]\n1. e4", UnreadableMove, 1, "1:1 this tag cannot be read"),
        ("https://lichess.org/abcd1234", UnreadableMove, 0, "1:1 this link holds no moves"),
        (&promoting("a8"), MissingPromotion, 0, "2:1 1. a8 is incomplete: the pawn must promote"),
        (&promoting("a8=K"), IllegalMove, 0, "2:1 1. a8=K is illegal: a pawn promotes to a queen"),
        ("1. e4=Q", IllegalMove, 0, "1:4 1. e4=Q is illegal: only a pawn that reaches the last"),
        ("[FEN \"8/8/8/8/8/8/8/7X w\"]", MalformedFen, 0, "1:22 the FEN is malformed: \"X\""),
        ("8/8/8/8/8/8/8/K7 w", ImpossiblePosition, 0, "1:1 the position is impossible: Black has"),
        ("[Variant \"Atomic\"] 1. e4", UnsupportedVariant, 0, "1:11 the variant \"Atomic\" is not"),
    ] {
        let reading = read_game(text);
        let error = reading.error.expect(text);
        let said = format!("{}:{} {}", error.line, error.column, error.message);
        assert!(said.starts_with(expected), "{text}: {said}");
        assert_eq!((error.cause, reading.game.main_line().count()), (cause, plies), "{text}");
    }
}

#[test]
fn an_illegal_move_says_why() {
    for (fen, text, why) in [
        ("4k3/4r3/8/8/8/8/4N3/4K3 w", "Nc3", "the knight is pinned to its king"),
        ("4k3/4r3/8/8/8/8/P7/4K3 w", "a3", "the king would still be in check"),
        ("4k3/3r4/8/8/8/8/8/4K3 w", "Kd1", "the king would be in check on d1"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "the king would cross an attacked square, f1"),
        ("4k1r1/8/8/8/8/8/8/4K2R w K", "e1g1", "the king would be in check on g1"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K", "e1h1", "the king cannot castle out of check"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O", "the knight on b1 is in the way"),
        ("4k3/8/8/8/8/8/8/R3K2R w Q", "O-O", "the rook has moved"),
        ("4k3/8/8/8/8/8/8/3K3R w", "O-O", "the king has moved"),
        ("4k3/8/8/8/8/8/8/4K2R w", "O-O", "the king or the rook has moved"),
        ("4k3/8/8/8/8/8/8/4K2R w K", "Kg1", "a king moves one square at a time; castling is"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w", "exd6", "en passant is allowed only straight after"),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "exd6", "taking en passant would leave the king in"),
        ("4k3/8/8/8/8/8/4P3/4K3 w", "exd3", "a pawn moves diagonally only to capture"),
        ("4k3/8/8/8/8/4n3/4P3/4K3 w", "e3", "the knight on e3 is in the way"),
        ("4k3/8/8/8/8/8/4P3/4K1N1 w", "Ne2", "its own pawn stands on e2"),
        ("4k3/8/8/8/8/8/4P3/4K3 w", "Qd1", "White has no such queen"),
        ("4k3/8/8/8/8/8/4P3/4K3 w", "e8e7", "it is White's move"),
        ("4k3/8/8/8/8/8/4P3/4K3 w", "a1a2", "there is no piece on a1"),
    ] {
        let said = read_move(&Position::from_fen(fen).unwrap(), text).unwrap_err().to_string();
        assert!(said.starts_with(why), "{fen} {text}: {said}");
    }
}

#[test]
fn san_names_the_origin_only_as_far_as_legal_moves_need() {
    for (fen, uci, san) in [
        ("7k/8/8/1N3N2/8/1N6/8/K7 w", "f5d4", "Nfd4"),
        ("7k/8/8/1N3N2/8/1N6/8/K7 w", "b3d4", "N3d4"),
        ("7k/8/8/1N3N2/8/1N6/8/K7 w", "b5d4", "Nb5d4"),
        ("4k3/8/8/8/1b6/2N5/8/4K1N1 w", "g1e2", "Ne2"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", "Ra8#"),
        ("5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O+"),
    ] {
        let position = Position::from_fen(fen).unwrap();
        assert_eq!(San::new(&position, position.parse_uci(uci).unwrap()).to_string(), san);
    }
}

#[test]
fn random_moves_read_back_from_their_san_and_all_other_moves_have_a_reason() {
    use rand::{RngExt, SeedableRng};
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(6);
    for number in (0..960).step_by(24) {
        let chess960 = Position::chess960(number).unwrap();
        let mut position = if number % 48 == 0 { Position::start() } else { chess960 };
        for _ in 0..120 {
            let moves = position.legal_moves();
            let Some(first) = moves.first() else { break };
            for &played in &moves {
                let san = San::new(&position, played).to_string();
                let uci = played.uci(position.variant()).to_string();
                assert_eq!(read_move(&position, &san), Ok(played), "{san} in {position}");
                assert_eq!(read_move(&position, &uci), Ok(played), "{uci} in {position}");
                assert_eq!(why_illegal(&position, played.from(), uci[2..4].parse().unwrap()), None);
            }
            for to in cubemate::chess::Square::all() {
                let why = why_illegal(&position, first.from(), to).map(|why| why.to_string());
                let blames_check = why.is_some_and(|why| why.contains("still be in check"));
                assert!(!blames_check || position.is_check(), "{to} in {position}");
            }
            position = position.play(moves[random.random_range(..moves.len())]).unwrap();
        }
    }
}

#[test]
fn a_position_is_read_alone_or_before_its_moves() {
    let board = "4k3/8/8/8/8/8/4P3/4K3";
    for text in [
        format!("{board} w - - 0 1 1. e4"),
        format!("FEN: {board} w - -\ne4"),
        format!("position fen {board} w - - 0 1 moves e2e4"),
        format!("[fen \"{board}\"] 1. e4"),
        format!("https://example.org/#/chess?fen={board}+w&moves=e4"),
    ] {
        assert_reads(&text, "1. e4");
        assert_eq!(read_game(&text).game.start().fen(), format!("{board} w - - 0 1"));
    }
    assert_eq!(notes(board), ["The FEN names no side to move, so White moves."]);
    assert_reads(&format!("{board} w - - bm e4; id \"one\";"), "{bm e4; id \"one\";}");
    let link = format!("https://lichess.org/analysis/standard/{board}_b_-_-_0_9");
    assert_eq!(read_game(&link).game.start().fen(), format!("{board} b - - 0 9"));

    let start = Position::chess960(0).unwrap();
    let game = read_moves(start, "Nc3").into_result().unwrap();
    assert_eq!((*game.start(), game.start().variant()), (start, Variant::Chess960));
}

#[test]
fn a_faulty_fen_is_not_taken_for_moves() {
    let board = "4k3/8/8/8/8/8/4P3/4K3";
    let fields = ["x", "w X", "w - e9", "w - - x 1", "w - - 0 x", "w - - -1 1", "w - - 0 1 7"];
    let boards = ["4k3/8/4K3 w".to_owned(), board.replace('k', "?")];
    for text in fields.iter().map(|fields| format!("{board} {fields}")).chain(boards) {
        assert_eq!(read_game(&text).error.expect(&text).cause, Cause::MalformedFen, "{text}");
    }
}

#[test]
fn doubts_are_noted() {
    assert_eq!(notes("1. e4 e5 3. Nf3"), ["Move 2 is numbered 3; check that none is missing."]);
    assert_eq!(
        notes("[Result \"1-0\"] 1. e4 0-1"),
        ["The result is given as both 1-0 and 0-1. The first was kept."]
    );
    assert_reads("1. e4 1-0 (on time, 2 minutes)", "1. e4 {(on time, 2 minutes)}");
    assert_eq!(notes("e4 1-0 e5"), ["\"e5\" follows the result, and was kept as a comment."]);
    assert_eq!(
        notes("[A \"b\"] 1. e4 e5; 2. f4"),
        ["\"2. f4\" follows a semicolon, so it was read as a comment."]
    );
    assert_reads("[Result \"0-0\"] 0-0", "");
    assert_eq!(notes("1. e4 * 1. d4 *"), ["Only the first of several games was read."]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_of_typed_games_is_read() {
    for case in ["chess/typed.jsonl", "chess/reported.jsonl"].map(common::corpus_cases).concat() {
        let run = common::cubemate(&["chess", "replay", "--json"], case["text"].as_str().unwrap());
        if !case["games"].is_null() {
            assert_eq!((run.status, &run.json().len().into()), (0, &case["games"]), "{case}");
            continue;
        }
        let [record] = &run.json()[..] else { panic!("{case}: {}", run.stdout) };
        assert_eq!(record["cause"], case["error"], "{case}: {record}");
        assert_eq!((&record["plies"], &record["fen"]), (&case["plies"], &case["fen"]), "{case}");
    }
}
