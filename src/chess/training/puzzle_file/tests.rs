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
    assert_eq!(read[0].as_ref().unwrap_err().cause, "“e1d8” is not a legal move there");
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
        read(crate::jobs::chess::puzzles::SHIPPED).into_iter().map(Result::unwrap).collect();
    puzzles.iter().for_each(assert_solved_by_its_line);
    let starts = puzzles.iter().map(|it| it.solution().unwrap().start.key());
    assert_eq!(starts.collect::<std::collections::BTreeSet<_>>().len(), puzzles.len());
    assert!(puzzles.len() >= 500);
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
