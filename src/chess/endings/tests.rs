use std::sync::{LazyLock, Mutex, MutexGuard};

use rand::RngExt;

use super::named::{Ending, GROUPS};
use super::playout::{End, Goal, Playout, Report};
use super::tables::{Metric, Value};
use super::*;
use crate::chess::engine::{Engine, Limits, Search};
use crate::chess::training::read_line;
use crate::chess::{Move, Piece, Setup, Square};

/// All tests share them, so that each table is made once.
fn tables_for(positions: &[Position]) -> MutexGuard<'static, Tables> {
    static TABLES: LazyLock<Mutex<Tables>> = LazyLock::new(|| Tables::within(usize::MAX).into());
    let mut tables = TABLES.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    tables.plan(positions);
    while tables.advance().is_continue() {}
    tables
}

fn position(fen: &str) -> Position {
    Position::from_fen(fen).expect(fen)
}

fn verdict(fen: &str) -> Verdict {
    tables_for(&[position(fen)]).verdict(&position(fen)).unwrap()
}

/// The result, and the moves that keep it.
fn judge(fen: &str) -> (&'static str, Vec<String>) {
    let (outcome, position) = (verdict(fen).outcome(), position(fen));
    let moves = tables_for(&[position]).ranked_moves(&position).unwrap();
    let keeping = moves.iter().filter(|(_, it)| it.outcome() == outcome);
    let mut keeps: Vec<_> = keeping.map(|(it, _)| it.uci(position.variant()).to_string()).collect();
    keeps.sort();
    (outcome.name(), keeps)
}

/// Legal positions of the kings and these men. A pawn stays on the file that follows its letter.
fn random_positions(men: &str, count: usize) -> Vec<Position> {
    let mut random = crate::random::seeded(1);
    let attempt = || {
        let mut setup = Setup { turn: Color::ALL[random.random_range(0..2)], ..Setup::empty() };
        for man in men.split_whitespace().chain(["K", "k"]) {
            let file = man.as_bytes().get(1).map_or(random.random_range(0..8), |file| file - b'a');
            let square = Square::new(file, random.random_range(0..8))?;
            let piece = Piece::from_letter(man.chars().next()?)?;
            setup.board[square.index()].replace(piece).is_none().then_some(())?;
        }
        setup.validate().ok()
    };
    std::iter::repeat_with(attempt).flatten().take(count).collect()
}

/// Tables that pass this everywhere are right, by induction on the plies. It uses the board's own
/// moves, which the making of the tables does not.
#[test]
fn every_value_is_that_of_the_best_move() {
    let pawnless = ["Q", "r", "Q r", "q R", "Q q", "R b", "N r", "B n", "B N", "n n", "b b", "R R"];
    let with_pawns =
        ["Pa", "pd", "Pa pb", "Pa pa", "Q pb", "Pa r", "Pa n", "B Pa", "Pa Pb", "Pa Pa"];
    for men in pawnless.into_iter().chain(with_pawns) {
        let positions = random_positions(men, 4000);
        let tables = tables_for(&positions);
        for position in &positions {
            for metric in [Metric::Mate, Metric::Zeroing] {
                let expected = match tables.value_of_best_move(position, metric).unwrap() {
                    Value::NONE if position.is_check() => Value::loss(0),
                    Value::NONE => Value::DRAW,
                    best => best,
                };
                assert_eq!(tables.value(position, metric), Some(expected), "{position} {metric:?}");
            }
        }
    }
}

/// The figures are those of Thompson's and Nalimov's tables.
#[test]
fn the_longest_mates_are_the_published_ones() {
    let published = [
        ("Q", 10),
        ("R", 16),
        ("R R", 7),
        ("B B", 19),
        ("B N", 33),
        ("N N", 1),
        ("Q q", 13),
        ("Q r", 35),
        ("Q b", 17),
        ("Q n", 21),
        ("R r", 19),
        ("R b", 29),
        ("R n", 40),
    ];
    for (men, moves) in published {
        let position = random_positions(men, 1)[0];
        assert_eq!(tables_for(&[position]).longest_win(&position), Some(2 * moves - 1), "{men}");
    }
    let pawns = ["Pa", "Pb", "Pc", "Pd"].map(|men| random_positions(men, 60)).concat();
    let tables = tables_for(&pawns);
    assert_eq!(pawns.iter().filter_map(|it| tables.longest_win(it)).max(), Some(2 * 28 - 1));
}

#[test]
fn the_right_to_take_en_passant_counts() {
    let fen = |right| format!("7k/8/8/8/Pp6/8/8/3K4 b - {right}");
    assert_eq!(judge(&fen("-")).0, "loss");
    assert_eq!(judge(&fen("a3")), ("draw", vec!["b4a3".into()]));
    assert_eq!(judge("7k/8/8/8/1p6/8/P7/3K4 w").0, "draw");
}

#[test]
fn a_promotion_to_less_than_a_queen_is_found() {
    assert_eq!(judge("8/8/8/8/8/2K5/1p5R/2k5 b"), ("draw", vec!["b2b1n".into()]));
    assert_eq!(verdict("8/k1P5/2K5/8/8/8/8/8 w").mate(), Some(2));
}

#[test]
fn a_win_must_mate_or_restart_the_fifty_moves_in_time() {
    let standing = |fen: &str, count: u32| {
        let verdict = verdict(&format!("{fen} - - {count} 90"));
        (verdict.outcome(), verdict.is_hurried)
    };
    // Mate in 14 takes 27 plies.
    let rook = "8/8/8/4k3/8/8/8/R3K3 w";
    assert_eq!(
        [73, 74].map(|it| standing(rook, it)),
        [(Outcome::Win, false), (Outcome::Draw, true)]
    );
    let pawn = "8/8/8/8/8/6k1/P7/K7 w";
    assert_eq!(standing(pawn, 99), (Outcome::Win, false));
    // The king must make way before the pawn can move, at the third ply.
    let blocked = "4k3/8/4K3/4P3/8/8/8/8 w";
    assert_eq!(
        [97, 98].map(|it| standing(blocked, it)),
        [(Outcome::Win, true), (Outcome::Draw, true)]
    );
    let must_push = "8/8/8/8/8/p7/2K5/k1N5 b";
    assert_eq!([99, 100].map(|it| standing(must_push, it).0), [Outcome::Loss, Outcome::Draw]);
    assert_eq!(standing("4k3/8/4K3/8/8/8/8/R7 w", u32::MAX).0, Outcome::Win);
}

#[test]
fn tables_are_dropped_only_for_room_and_never_answer_for_what_they_lack() {
    let [queen, rook] = ["4k3/8/8/8/8/8/8/3QK3 w", "4k3/8/8/8/8/8/8/R3K3 w"].map(position);
    for (most_bytes, keeps_queen) in [(1_000_000, true), (200_000, false)] {
        let mut tables = Tables::within(most_bytes);
        tables.prepare(&queen);
        assert_eq!(tables.verdict(&rook), None);
        tables.prepare(&rook);
        assert!(tables.verdict(&rook).is_some() && tables.bytes() <= most_bytes);
        assert_eq!(tables.verdict(&queen).is_some(), keeps_queen);
        assert_eq!(tables.verdict(&position("4k3/8/8/8/8/8/8/R3K3 w Q")), None);
    }
}

#[test]
fn a_plan_may_be_replaced_at_any_step() {
    let [pawn, rook] = ["8/8/4k3/8/8/3KP3/8/8 w", "8/8/8/4k3/8/8/8/R3K3 w"].map(position);
    let mut tables = Tables::default();
    for steps in 1..60 {
        tables.plan(&[[pawn, pawn, rook][steps % 3]]);
        (0..steps / 4).for_each(|_| assert!(tables.advance().continue_value() <= Some(100)));
    }
    for (position, moves) in [(pawn, 19), (rook, 14)] {
        tables.prepare(&position);
        assert_eq!(tables.verdict(&position).unwrap().mate(), Some(moves));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_of_exact_endings_is_judged_as_syzygy_judges_it() {
    let beside_checkout = || concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/corpus").into();
    let folder = std::env::var("CUBEMATE_CORPUS").unwrap_or_else(|_| beside_checkout());
    let cases = std::fs::read_to_string(folder + "/chess/exact-endings.jsonl").unwrap();
    assert!(!cases.is_empty());
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (result, keeps) = judge(case["fen"].as_str().unwrap());
        assert_eq!((&case["result"], &case["keeps"]), (&result.into(), &keeps.into()), "{line}");
    }
}

fn report(ending: &Ending, moves: &[Move]) -> Report {
    let playout = Playout::new(ending, moves);
    let mut search = playout.search();
    search.iter_mut().for_each(|search| Engine::new(1).finish(search));
    let line = search.as_ref().map(|search| &search.lines()[0]);
    playout.report(&tables_for(playout.judged_positions()), line).unwrap()
}

fn report_after(id: &str, uci: &str) -> Report {
    let ending = Ending::find(id).unwrap();
    let moves = read_line(&ending.start(), uci);
    assert_eq!(moves.len(), uci.split(' ').count());
    report(ending, &moves)
}

fn play_by_hints(ending: &Ending) {
    let (mut position, mut moves) = (ending.start(), Vec::new());
    loop {
        let report = report(ending, &moves);
        assert!(
            !report.is_spoilt && !report.is_doubtful && moves.len() < 80,
            "{ending:?} {moves:?}"
        );
        if report.end.is_some() {
            return assert!(moves.len() >= 3, "{ending:?} is over at once");
        }
        let next = read_line(&position, &report.line)[0];
        if moves.len() % 2 == 1 && report.is_exact {
            let replies = tables_for(&[position]).ranked_moves(&position).unwrap();
            let reply = replies.iter().find(|(it, _)| *it == next).unwrap();
            assert_eq!(reply.1.mate(), replies[0].1.mate(), "{ending:?} after {moves:?}");
        }
        moves.push(next);
        position = position.after(next);
    }
}

#[test]
fn the_endings_have_ids_of_their_own_and_legal_main_lines() {
    for ending in Ending::all() {
        assert_ne!(ending.start(), Position::start(), "{ending:?} cannot be read");
        assert!(std::ptr::eq(Ending::find(ending.id).unwrap(), ending));
        let plies = read_line(&ending.start(), ending.main_line).len();
        assert_eq!(plies, ending.main_line.split_whitespace().count(), "{ending:?}");
    }
    assert!(["ladder-mate", "queen-mate", "rook-mate"].iter().all(|id| Ending::find(id).is_some()));
    let first = GROUPS[0].endings;
    assert!(first[0].rest_of_group().eq(&first[1..]));
}

#[test]
fn each_ending_in_the_tables_has_its_goal_and_reaches_it_by_hints_against_the_best_defence() {
    for ending in Ending::all().filter(|it| is_covered(&it.start())) {
        let outcome = if ending.goal == Goal::Win { Outcome::Win } else { Outcome::Draw };
        assert_eq!(verdict(&ending.start().fen()).outcome(), outcome, "{ending:?}");
        play_by_hints(ending);
    }
}

/// `scripts/bench endings` has Stockfish judge the same, and every move of their main lines.
#[test]
fn the_engine_agrees_with_the_goal_of_each_larger_ending() {
    for ending in Ending::all().filter(|it| !is_covered(&it.start())) {
        let start = ending.start();
        let end = read_line(&start, ending.main_line).iter().fold(start, |it, &m| it.after(m));
        for position in [start, end] {
            let mut search = Search::new(position, &[], Limits::nodes(100_000));
            Engine::new(1).finish(&mut search);
            let sign = if position.turn() == start.turn() { 1 } else { -1 };
            let lead = sign * search.lines()[0].centipawns();
            let agrees = if ending.goal == Goal::Win { lead > 500 } else { lead.abs() < 250 };
            assert!(agrees, "{ending:?} stands at {lead} in {position}");
        }
    }
}

#[test]
#[ignore = "searches for a minute"]
fn deep_each_larger_ending_reaches_its_goal_by_hints() {
    Ending::all().filter(|it| !is_covered(&it.start())).for_each(play_by_hints);
}

#[test]
fn the_ladders_hints_mate_with_the_rooks_alone_after_any_first_move() {
    let ladder = Ending::find("ladder-mate").unwrap();
    for first in ladder.start().legal_moves() {
        let (mut position, mut moves) = (ladder.start().after(first), vec![first]);
        while !position.is_checkmate() {
            let next = read_line(&position, &report(ladder, &moves).line)[0];
            assert!(next.from() != position.king(Color::White) && moves.len() < 40, "{moves:?}");
            moves.push(next);
            position = position.after(next);
        }
    }
}

#[test]
fn a_spoiling_move_is_named_with_its_answer_and_a_better_one() {
    let Report { end, is_spoilt, line, better, .. } = report_after("opposition", "d3d4");
    assert_eq!(
        (end, is_spoilt, &line[..4], &better[..4]),
        (Some(End::Drawn), true, "e6d6", "d3e4")
    );
    let lost = report_after("straight-back", "e7d8");
    assert_eq!((lost.end, &lost.line[..4], &lost.better[..4]), (Some(End::Lost), "e5d6", "e7e8"));
    let stalemate = report_after("stalemate-trap", "e7f7");
    assert!(
        stalemate.end == Some(End::Stalemate)
            && stalemate.is_spoilt
            && !stalemate.better.is_empty()
    );
}

#[test]
fn a_winner_may_repeat_until_the_fifty_moves_would_run_out() {
    let shuffle = |times| "e1e2 e5e6 e2e1 e6e5 ".repeat(times) + "e1e2";
    assert_eq!(report_after("rook-mate", &shuffle(18)).end, None);
    let late = report_after("rook-mate", &(shuffle(18) + " e5d4 e2e1"));
    assert_eq!((late.end, late.is_spoilt), (Some(End::TooSlow), true));
}

#[test]
fn beyond_the_tables_a_slip_is_only_doubted_until_four_pieces_remain() {
    let doubted = report_after("lucena", "c1c2");
    assert!(doubted.is_doubtful && !doubted.is_exact && doubted.end.is_none());
    let proved = report_after("lucena", "c1c2 a2c2");
    assert!(proved.is_spoilt && proved.is_exact && proved.better.is_empty());
}
