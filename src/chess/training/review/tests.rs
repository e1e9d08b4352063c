use std::hash::Hasher;
use std::iter::repeat_with;
use std::ops::ControlFlow;

use super::judging::{Attempt, Judge, Outcome};
use super::*;
use crate::chess::Color;
use crate::chess::engine::{Engine, Limits, Search};
use crate::chess::game::Score::{Centipawns, Mate};
use crate::chess::judgement::{before_move, seen_by, winning_chance};
use crate::chess::notation::read_game;

const SCHOLARS_MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";

fn review_in_haste(text: &str, haste: u64) -> Review {
    let mut engine = Engine::new(1);
    let mut reviewer = Reviewer::in_haste(&read_game(text).game, &mut engine, haste);
    repeat_with(|| reviewer.advance(&mut engine)).find_map(ControlFlow::break_value).unwrap()
}

/// A review with a two-hundredth of the searching, which sees mates and pieces that hang.
pub fn hasty_review(text: &str) -> Review {
    review_in_haste(text, 200)
}

fn review(text: &str) -> Review {
    read_game(text).into_result().unwrap();
    review_in_haste(text, 20)
}

/// Each finding's ply and verdict, and whether it is an exercise.
fn marks(text: &str) -> Vec<(usize, Verdict, bool)> {
    review(text).findings.iter().map(|it| (it.ply, it.verdict, it.is_exercise)).collect()
}

#[test]
fn a_blunder_becomes_an_exercise_with_its_punishment() {
    let review = review(SCHOLARS_MATE);
    let [exercise] = review.exercises().collect::<Vec<_>>()[..] else { panic!("{review:?}") };
    assert_eq!((exercise.ply, exercise.mover, &*exercise.played), (6, Color::Black, "g8f6 h5f7"));
    assert_eq!((exercise.verdict, exercise.played_score), (Verdict::Blunder, Some(Mate(-1))));
    assert_eq!(exercise.previous().unwrap().1.to(), crate::chess::Square::H5);
    assert_eq!(exercise.cause, Some(exercise.reason().unwrap().cause));
    let [white, black] = review.sides;
    assert_eq!((white.blunders, black.blunders, black.mistakes), (0, 1, [1, 0, 0]));
    assert!(white.accuracy > black.accuracy);
    assert_eq!((review.scores.len(), review.scores[6]), (7, Mate(1)));
    assert_eq!(review.opening.unwrap().eco, "C23");
}

#[test]
fn the_marks_are_those_that_the_scores_give() {
    let text = "e4 e5 Nf3 f6 Nxe5 fxe5 Qh5+ Ke7 Qxe5+ Kf7 Bc4+ Kg6 a3 Bxa3 Rxa3 Qh4 Qf5+ Kh6 Qd5";
    let review = hasty_review(text);
    for (index, pair) in review.scores.windows(2).enumerate() {
        let mover = Color::ALL[index % 2];
        let (best, played) = (seen_by(mover, pair[0]), before_move(seen_by(!mover, pair[1])));
        let marked = review.finding_at(index + 1).filter(|it| it.verdict != Verdict::OnlyMove);
        assert_eq!(marked.map(|it| it.verdict), Verdict::of_scores(best, played), "{index}");
        assert!(
            marked.is_none_or(|it| [it.best_score, it.played_score] == [best, played].map(Some))
        );
    }
    assert!(review.findings.len() >= 3);
}

#[test]
fn a_game_that_was_decided_anyway_makes_no_exercise() {
    // Each gives up a rook: the first is still a queen ahead, and the second was a rook behind.
    for text in [
        "1k6/1pp5/8/8/8/8/2Q2PPP/R4RK1 w - - 0 30 Ra8+",
        "1k1r3r/1pp3pp/8/8/8/8/5PPP/R4K2 w - - 0 30 Ra8+",
    ] {
        assert_eq!(review(text).exercises().count(), 0, "{text}");
    }
    assert_eq!(
        marks("1k1r4/1pp5/8/8/8/8/5PPP/R4K2 w - - 0 30 Ra8+"),
        [(1, Verdict::Blunder, true)]
    );
}

#[test]
fn a_short_mate_counts_however_the_game_stands() {
    let far_ahead = "6k1/5ppp/8/8/8/8/PPPP4/NBK1R2N w - - 0 1 Kd1";
    assert_eq!(marks(far_ahead), [(1, Verdict::Mistake, true)]);
    let far_behind = "4r1k1/5ppp/nbn5/8/8/8/5PPP/3R2K1 w - - 0 1 Rd6";
    assert_eq!(marks(far_behind), [(1, Verdict::Inaccuracy, false)]);
    for (best, played, verdict) in [
        (Mate(1), Mate(2), Some(Verdict::Mistake)),
        (Mate(2), Mate(4), None),
        (Mate(2), Mate(9), Some(Verdict::Inaccuracy)),
        (Mate(3), Centipawns(1500), Some(Verdict::Inaccuracy)),
        (Mate(8), Centipawns(1500), None),
        (Mate(-2), Mate(-1), None),
        (Mate(-7), Mate(-1), Some(Verdict::Inaccuracy)),
        (Mate(2), Centipawns(0), Some(Verdict::Blunder)),
    ] {
        assert_eq!(Verdict::of_scores(best, played), verdict, "{best} {played}");
    }
}

#[test]
fn throwing_a_win_away_by_stalemate_or_repetition_is_a_blunder() {
    assert_eq!(marks("7k/8/8/8/2K5/8/8/5Q2 w - - 0 1 Qf7"), [(1, Verdict::Blunder, true)]);
    // Only Rb1 lets Black repeat a third time, which no solver could see from the position.
    let game = "6k1/5pp1/7p/8/8/7P/5PP1/1R4K1 w - - 0 1 Ra1 Kh7 Rb1 Kg8 Ra1 Kh7 Rb1 Kg8";
    assert_eq!(marks(game), [(7, Verdict::Blunder, false)]);
    let scores = review(game).scores;
    assert!(scores[..7].iter().all(|&it| winning_chance(it) > WON), "{scores:?}");
    assert_eq!(scores[7..], [Centipawns(0); 2]);
}

#[test]
fn an_only_move_is_praised_unless_anyone_would_play_it() {
    let fork = "r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 30 Nc7+ Kd7 Nxa8";
    assert_eq!(marks(fork), [(1, Verdict::OnlyMove, false)]);
    for obvious in ["e4 d5 exd5 Qxd5 Nc3 Qa5", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"] {
        assert!(marks(obvious).iter().all(|it| it.1 != Verdict::OnlyMove), "{obvious}");
    }
}

#[test]
fn a_game_without_moves_or_with_a_pass_is_reviewed() {
    let empty = review("");
    assert_eq!((empty.sides, empty.scores.len()), ([Side::default(); 2], 1));
    assert_eq!(review("1. e4 -- 2. d4").sides[1].accuracy, Some(100));
    assert_eq!(review("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1").scores, []);
}

/// A review in which the game takes this course, in centipawns for White.
fn charted(course: &[i32]) -> Review {
    let model = hasty_review("e4 e5 Ba6").findings.pop().unwrap();
    let scores: Vec<Score> = course.iter().copied().map(Centipawns).collect();
    let finding = |(index, pair): (usize, &[Score])| {
        let mover = Color::ALL[index % 2];
        let [best, played] = [pair[0], pair[1]].map(|score| seen_by(mover, score));
        Some(Finding {
            ply: index + 1,
            mover,
            verdict: Verdict::of_scores(best, played)?,
            chance: winning_chance(best),
            best_score: Some(best),
            played_score: Some(played),
            ..model.clone()
        })
    };
    let findings = scores.windows(2).enumerate().filter_map(finding).collect();
    Review { scores, findings, ..Review::default() }
}

#[test]
fn the_key_moments_are_the_worst_mistakes_and_the_one_that_lost() {
    let plies = |course: &[i32], side| -> Vec<usize> {
        charted(course).key_moments(side).iter().map(|it| it.ply).collect()
    };
    let wild = [0, -200, 0, -300, 0, -400, 0, -60, -60, -240, -240];
    assert_eq!(plies(&wild, None), [3, 4, 5, 6, 9]);
    assert_eq!(plies(&wild, Some(Color::White)), [1, 3, 5, 9]);
    let quiet = [0, -60, 10, -70, 20, -400];
    assert_eq!(plies(&quiet, None), [3, 4, 5]);
    assert_eq!(plies(&[0, 0, 300], Some(Color::White)), [0; 0]);
}

#[test]
fn a_stored_review_keeps_its_form() {
    let json = concat!(
        r#"{"engine-1":[[{"accuracy":90,"blunders":0,"mistakes":[0,0,0],"moves":[2,0,0]},"#,
        r#"{"accuracy":20,"blunders":1,"mistakes":[1,0,0],"moves":[1,0,0]}],null,[31,-10002,10001],"#,
        r#"[[2,"black","FEN","g8f6 h5f7","g7g6",1000,1,"blunder",true,-10001,10002,"material",false,"d1h5 FEN"]]]}"#
    );
    let review: Review = serde_json::from_str(json).unwrap();
    assert_eq!(review.scores, [Centipawns(31), Mate(-2), Mate(1)]);
    assert_eq!(review.findings[0].best_score, Some(Mate(2)));
    assert_eq!(serde_json::to_string(&review).unwrap(), json);
    assert_eq!((review.findings[0].reason(), review.findings[0].previous()), (None, None));
    assert!(serde_json::from_str::<Review>("{}").is_err());
}

fn attempt(finding: &Finding, uci: &str) -> Attempt {
    let tried = finding.before().unwrap().parse_uci(uci).unwrap();
    finding.judge_at_once(tried).unwrap_or_else(|| {
        let mut engine = Engine::new(1);
        let mut judge = Judge::new(&finding.answer(tried).unwrap(), &mut engine).unwrap();
        let judgement = repeat_with(|| judge.advance(&mut engine)).find_map(|it| it.break_value());
        finding.judge(judgement.flatten().unwrap()).unwrap()
    })
}

#[test]
fn where_there_is_a_mate_in_one_any_mate_is_right_and_nothing_else() {
    let finding = review("6k1/5ppp/8/8/8/8/PPPP4/NBKRR2N w - - 0 1 a3").findings.remove(0);
    let outcomes = ["e1e8", "a2a3", "b2b3"].map(|uci| attempt(&finding, uci).outcome);
    assert_eq!(outcomes, [Outcome::Right, Outcome::Wrong, Outcome::StillWinning]);
    assert!(attempt(&finding, "a2a3").is_as_in_game);
    let two_mates = review("6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1 Kg2").findings.remove(0);
    assert_eq!(["a1a8", "e1e8"].map(|it| attempt(&two_mates, it).outcome), [Outcome::Right; 2]);
}

#[test]
fn an_answer_is_never_measured_against_another_engines_score() {
    let mut finding = review(SCHOLARS_MATE).exercises().next().unwrap().clone();
    let other = finding.before().unwrap().parse_uci("a7a6").unwrap();
    assert_eq!(finding.answer(other).unwrap().best, None);
    finding.best = "g7g6".into();
    finding.best_score = Some(Centipawns(900));
    assert_eq!(attempt(&finding, "d8e7").outcome, Outcome::Wrong);
    for engine in [ENGINE_VERSION - 1, ENGINE_VERSION + 1] {
        let finding = Finding { engine, ..finding.clone() };
        assert_eq!(attempt(&finding, "d8e7").outcome, Outcome::AsGood);
    }
}

/// Of the network, and of what the search does in each phase of a game.
fn engine_fingerprint() -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(crate::data::NETWORK);
    for fen in [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        "8/5k2/2b2p2/8/3P4/2P1B3/5K2/8 w - - 60 70",
        "8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
    ] {
        let mut search = Search::new(Position::from_fen(fen).unwrap(), &[], Limits::nodes(30_000));
        Engine::new(1).finish(&mut search);
        let line = &search.lines()[0];
        let moves = line.uci(search.position().variant());
        hasher.write(format!("{} {} {moves}", line.depth(), line.centipawns()).as_bytes());
    }
    hasher.finish()
}

#[test]
fn the_version_changes_with_the_engine() {
    /// One for each version, from 1. None may ever be changed.
    const FINGERPRINTS: [u64; ENGINE_VERSION as usize] = [15386276305351337599];
    let advice = "the engine has changed: raise ENGINE_VERSION, and add this fingerprint";
    assert_eq!(Some(&engine_fingerprint()), FINGERPRINTS.last(), "{advice}");
}
