use super::*;

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl";
const BEFORE: &str = "6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 30";
const START: &str = "6k1/5ppp/p7/8/8/8/8/1R2R1K1 w - - 0 31";

fn row() -> String {
    format!("a1,{BEFORE},a7a6 e1e8,1513,74,96,16,mate mateIn1,")
}

fn read(text: &str) -> Vec<Result<Puzzle, Problem>> {
    PuzzleReader::new(text.into()).collect()
}

fn only(text: &str) -> Puzzle {
    let [Ok(puzzle)] = &read(text)[..] else { panic!("{text}: {:?}", read(text)) };
    puzzle.clone()
}

#[test]
fn a_table_reads_alike_however_it_was_saved() {
    let (row, clean) = (row(), only(&format!("{HEADER}\n{}\n", row())));
    assert_eq!((&*clean.lead, &*clean.line, clean.rating), ("a7a6", "e1e8", Some(1513)));
    for text in [
        row.clone(),
        format!("```csv\n{HEADER}\n{}\n```\n", row.replace("1513", "１５１３")),
        row.replace("1513", "1.513E+03").replace("mate mate", "mate\u{a0}mate"),
        format!("{HEADER}\r\n{row}").replace(',', ";"),
        format!("My puzzles\n\n{}\n,,,\n{row}\n\n", HEADER.to_uppercase()).replace(',', "\t"),
        format!("{HEADER},OpeningTags\r{}", row.replace("1513", "\"1,513\"")),
        format!(
            "Themes,Moves,Rating,FEN,Puzzle Id\nmate mateIn1,30... a6 31. Re8#,1513.0,{BEFORE},a1"
        ),
    ] {
        assert_eq!(only(&text), clean, "{text}");
    }
}

#[test]
fn a_bad_row_is_reported_with_its_line_and_spoils_no_other() {
    let row = row();
    let bad = [row.replace("e1e8", "e1d8"), row.replace("6k1", "\"6k"), row.replace(" e1e8", "")];
    let read = read(&format!(
        "{HEADER}\n{}\n\nwords\n{}\n{row}",
        bad.join("\n"),
        row.replace("1513", "x")
    ));
    let lines: Vec<_> = read.iter().map(|it| it.as_ref().err().map(|it| it.line)).collect();
    assert_eq!(lines, [Some(2), Some(3), Some(4), Some(6), Some(7), None]);
    assert_eq!(read[0].as_ref().unwrap_err().flaw, Flaw::IllegalMove("e1d8".into()));
}

#[test]
fn pgn_is_solved_by_the_side_to_move_unless_the_other_wins() {
    let led = only(&format!("[Event \"One\"]\n[FEN \"{BEFORE}\"]\n\n30... a6 31. Re8#"));
    assert_eq!((&*led.name, &*led.lead, &*led.line), ("One", "a7a6", "e1e8"));
    let plain = only(&format!("[FEN \"{START}\"]\n[Rating \"900\"]\n31. Re8# 1-0"));
    assert_eq!((&*plain.lead, plain.rating), ("", Some(900)));

    let text = format!("[FEN \"{START}\"]\n[Themes \"Back rank, Mate in 2\"]\nRe7 (Rb7!) (Rb6)");
    assert_eq!((&*only(&text).others, &*only(&text).themes), ("b1b7", "backRank mateIn2"));

    let faulty = read(&format!("[FEN \"{START}\"]\n\n31. Rd8 *\n\n[Event \"Game\"]\n1. e4 *"));
    assert_eq!(faulty.iter().map(|it| it.as_ref().unwrap_err().line).collect::<Vec<_>>(), [3, 5]);
}

#[test]
fn epd_accepts_each_of_its_best_moves() {
    let board = START.trim_end_matches(" 0 31");
    let puzzle = only(&format!("# Two ways\n{board} bm Re7 Rb7; id \"a; b\";"));
    assert_eq!((&*puzzle.name, &*puzzle.line, &*puzzle.others), ("a; b", "e1e7", "b1b7"));
    assert_eq!(only(&format!("{START} dm 1; pv Re8#;")).themes, "mate mateIn1");
    assert_eq!(only(&format!("{board} bm #1; pv e1e8;")).themes, "mate mateIn1");
    assert!(read(&format!("{board} am Re7;"))[0].is_err());
}

#[test]
fn another_mate_is_right_and_any_other_move_is_wrong() {
    let solution = only(&row()).solution().unwrap();
    let after = |uci| solution.after(0, &solution.start, solution.start.parse_uci(uci).unwrap());
    assert_eq!([after("e1e8"), after("b1b8"), after("b1b7")], [Some(&[][..]), Some(&[]), None]);
}

fn assert_solved_by_its_line(puzzle: &Puzzle) {
    let solution = puzzle.solution().unwrap();
    assert_eq!(solution.line.len(), puzzle.line.split(' ').count(), "{puzzle:?}");
    let mut position = solution.start;
    for (place, &played) in solution.line.iter().enumerate() {
        assert_eq!(solution.after(place, &position, played), Some(&solution.line[place + 1..]));
        position = position.after(played);
    }
    assert_eq!(position.is_checkmate(), puzzle.has_theme("mate"), "{puzzle:?}");
}

#[test]
fn every_shipped_puzzle_is_sound_and_its_own() {
    let puzzles: Vec<_> =
        read(crate::data::Data::Puzzles.text().unwrap()).into_iter().map(Result::unwrap).collect();
    puzzles.iter().for_each(assert_solved_by_its_line);
    let starts = puzzles.iter().map(|it| it.solution().unwrap().start.key());
    assert_eq!(starts.collect::<std::collections::BTreeSet<_>>().len(), puzzles.len());
    assert!(puzzles.len() >= 3000);
    let count = |is_such: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|it| is_such(it)).count();
    for motif in crate::chess::explain::Motif::ALL {
        assert!(count(&|it| it.has_theme(motif.theme())) >= 30, "{motif:?}");
    }
    for band in (600..2200).step_by(200) {
        assert!(count(&|it| (band..band + 200).contains(&it.rating.unwrap())) >= 30, "{band}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_puzzles_are_read_and_solved_by_their_lines() {
    let root = std::env::var("CUBEMATE_CORPUS").unwrap_or("../shared/corpus".into());
    let text = std::fs::read_to_string(format!("{root}/chess/puzzles/lichess-3000.csv")).unwrap();
    let puzzles: Vec<_> = read(&text).into_iter().map(Result::unwrap).collect();
    assert_eq!(puzzles.len(), 3000);
    puzzles.iter().for_each(assert_solved_by_its_line);
}

/// The lead, the line and the other right moves of a game from `fen`.
fn solved(fen: &str, rest: &str) -> String {
    let Puzzle { lead, line, others, .. } = only(&format!("[FEN \"{fen}\"]\n{rest}"));
    format!("{lead}|{line}|{others}")
}

fn flaw(text: &str) -> (usize, Flaw) {
    let [Err(problem)] = &read(text)[..] else { panic!("{text}: {:?}", read(text)) };
    (problem.line, problem.flaw.clone())
}

#[test]
fn a_move_marked_as_a_mistake_is_never_the_answer() {
    assert_eq!(solved(START, "31. Re7? (31. Re8#) h6 *"), "|e1e8|");
    assert_eq!(
        solved(START, "31. Re7 $4 (31. Kf1?) (31. Rb7) (31. Rb8!) (31. Re8!!)"),
        "|b1b8|e1e8"
    );
    assert_eq!(solved(BEFORE, "30... a6?? (30... h6 31. Re8+ Kh7) 31. Re8#"), "|h7h6 e1e8 g8h7|");
    assert_eq!(solved(BEFORE, "30... a6? (30... a5?!) 31. Re7 h6 *"), "a7a6|e1e7 h7h6|");
    assert_eq!(solved(START, "31. Re7 a5 32. Ra7? (32. Rb8#) h6"), "|e1e7 a6a5 b1b8|");
    assert_eq!(solved(START, "31. Re7 a5 32. Ra7?? h6"), "|e1e7 a6a5|");
    assert_eq!(flaw(&format!("[FEN \"{START}\"] 31. Re7?? *")), (1, Flaw::OnlyMistakes));
}

#[test]
fn an_alternative_marked_as_good_is_right_at_any_move_of_the_solver() {
    let text = format!("[FEN \"{START}\"] 31. Re7 h6 (31... h5!) 32. Rbb7 (32. Kf1!) (32. Kg2)");
    let solution = only(&text).solution().unwrap();
    let asked = solution.start.after(solution.line[0]).after(solution.line[1]);
    let is_right = |place, position: Position, uci| {
        solution.after(place, &position, position.parse_uci(uci).unwrap()).is_some()
    };
    assert_eq!(["b1b7", "g1f1", "g1g2"].map(|uci| is_right(2, asked, uci)), [true, true, false]);
    assert!(!is_right(0, solution.start, "g1f1"));
}

#[test]
fn the_side_at_the_bottom_solves_a_line_that_ends_with_its_move() {
    assert_eq!(solved(START, "[Orientation \"black\"] 31. Re7 h6 *"), "e1e7|h7h6|");
    assert_eq!(solved(START, "[Orientation \"white\"] 31. Re7 h6 *"), "|e1e7 h7h6|");
    assert_eq!(solved(START, "[Orientation \"black\"] 31. Re8# *"), "|e1e8|");
}

#[test]
fn a_slip_in_a_variation_is_reported_with_its_line() {
    let flaw = flaw(&format!("[FEN \"{START}\"]\n\n31. Re7?\n(31. Rd8#) *"));
    let (4, Flaw::BadMoves(moves)) = flaw else { panic!("{flaw:?}") };
    let error = moves.error().unwrap();
    assert!(error.message.starts_with("31. Rd8# is illegal"), "{error}");
}

#[test]
fn epd_is_read_in_the_forms_that_suites_have() {
    let board = START.trim_end_matches(" 0 31");
    for (record, expected) in [
        (format!("{board} bm Re8 +"), "|e1e8||"),
        (format!("{board} bm Re8+ dm 30"), "|e1e8||mate mateIn30"),
        (format!("{board} bm 31. Re8 # ! or Rb8 +; id one;"), "one|e1e8|b1b8|"),
        (format!("{board} id “bm 2” bm Re7, Rb7 c1 \"pv e4\" ce 32000"), "bm 2|e1e7|b1b7|"),
        (format!("12. {} BM Re8#", board.trim_end_matches(" -")), "|e1e8||"),
        (format!("{board};bm Re7;pv Re7 h6 Rb8 + ;"), "|e1e7 h7h6 b1b8||"),
        ("4k3/8/8/8/8/8/2P5/4K3 w - - bm Kd2 c4; id \"c\"".into(), "c|e1d2|c2c4|"),
    ] {
        let Puzzle { name, line, others, themes, .. } = only(&record);
        assert_eq!(format!("{name}|{line}|{others}|{themes}"), expected, "{record}");
    }
    assert_eq!(flaw(&format!("{board} bm Re8 Rd8;")), (1, Flaw::IllegalMove("Rd8".into())));
}

#[test]
fn under_the_heading_solution_the_solver_moves_first() {
    for (moves, line) in [
        ("Re8#", "e1e8"),
        ("e1e7 h7h6", "e1e7 h7h6"),
        ("\"1.Re7, h6; 2.Rb8+ 1-0\"", "e1e7 h7h6 b1b8"),
        // The rook's letter shows that R is the king, though a rook could go to f1 as well.
        ("Rf1 h6 Tb8+", "g1f1 h7h6 b1b8"),
    ] {
        let puzzle = only(&format!("FEN,Solution\n{START},{moves}"));
        assert_eq!((&*puzzle.lead, &*puzzle.line), ("", line), "{moves}");
    }
    assert_eq!(flaw(&format!("FEN,Solution\n{START},Re7, h6, Rb8+")), (2, Flaw::ExtraCells));
    assert_eq!(flaw(&format!("FEN,Moves\n{START},Re8#")), (2, Flaw::WrongMover));
}

#[test]
fn a_quoted_cell_may_have_line_breaks_and_a_stray_quote_joins_no_rows() {
    let text = format!("FEN,Solution\n{START},\"Re7 h6\nRb8+\"\n{START},\"Re8#\n{START},\"Rd8");
    let read = read(&text).into_iter().map(|it| it.map(|it| it.line).map_err(|it| it.line));
    assert_eq!(Vec::from_iter(read), [Ok("e1e7 h7h6 b1b8".into()), Ok("e1e8".into()), Err(5)]);
}
