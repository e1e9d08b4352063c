//! The daily session, the reasons after an answer, and taking any session up again.

use super::rating::ladder;
use super::*;
use crate::app::chess::page::ChessPage;
use crate::app::chess::train::cards::{Graded, Mistake, Question, Subject};
use crate::app::chess::train::puzzles::Filter;
use crate::app::chess::train::schedule::Grade;
use crate::app::model::JobEvent;
use crate::app::timeline::Jump;
use crate::app::words::Worded;
use crate::chess::explain::Motif;
use crate::chess::game::Score;
use crate::chess::notation::read_game;
use crate::chess::training::game_id;
use crate::chess::training::puzzle::Puzzle;
use crate::chess::training::puzzle_file::PuzzleReader;
use crate::chess::training::review::judging::Judgement;
use crate::chess::training::review::tests::hasty_review;
use crate::jobs::Job;
use crate::jobs::chess::puzzles::PuzzlesJob;

const SCHOLARS_MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
const MATE_IN_TWO: &str = "PuzzleId,FEN,Moves,Rating,Themes
two,2r3k1/p4ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 30,a7a6 e2e8 c8e8 e1e8,1250,mate mateIn2";
const MINUTE: u64 = 60_000;

fn mistake_in(pgn: &str) -> Mistake {
    let exercise = hasty_review(pgn).exercises().last().unwrap().clone();
    Mistake { exercise, collection: "games".into(), game: 0, title: "Bo – Ana".into() }
}

fn focus(mistakes: Vec<Mistake>, motif: Option<Motif>) -> Plan {
    Plan::Weakness(Focus { mistakes, motif })
}

/// Has our own puzzles answer with this file's, which are read far sooner.
fn with_shipped(file: &str) -> Page {
    let mut page = open();
    page.send(Action::ShowTab(Tab::Puzzles));
    let mut job = PuzzlesJob::default();
    job.attach(file.into());
    job.start(());
    while job.advance(&mut |reply| page.reply("shipped-puzzles", &reply)).is_continue() {}
    page.end_job("shipped-puzzles", JobEvent::Done);
    page.send(Action::ShowTab(Tab::Today));
    page
}

fn miss(page: &mut Page, subject: Subject) {
    let task = Task::of(&subject).unwrap();
    let question = match &task {
        Task::Puzzle(_, solution) => Question::of_puzzle(solution),
        Task::Mistake(mistake) => mistake.question().unwrap(),
        Task::Lines(_) | Task::Ending(_) => unreachable!(),
    };
    let graded = Graded { question, subject, grade: Grade::Wrong };
    let effects = page.model.cards.record(graded, page.model.today);
    page.run(effects);
}

fn kind(page: &Page) -> &'static str {
    match &drill(page).task {
        Task::Mistake(_) => "mistake",
        Task::Puzzle(puzzle, _) if puzzle.has_theme("pin") => "pin",
        Task::Puzzle(..) => "puzzle",
        Task::Lines(_) => "line",
        Task::Ending(_) => "ending",
    }
}

fn minutes_left(page: &Page) -> u32 {
    session(page).state.clock.minutes_left(session(page).state.plan.minutes().unwrap())
}

fn think(page: &mut Page, minutes: u64) {
    for _ in 0..minutes {
        page.send(Action::Drill(DrillAction::Flip));
        page.wait(MINUTE);
    }
}

#[test]
fn a_newcomer_gets_puzzles_until_the_time_is_up_and_the_last_is_not_cut_off() {
    let mut page = with_shipped(&ladder());
    page.send(Action::Session(SessionAction::ChooseMinutes(5)));
    start(&mut page, Plan::Daily(5));
    solve(&mut page);
    next(&mut page);
    think(&mut page, 6);
    assert!(session(&page).is_time_up() && drill(&page).is_asking());
    give_up(&mut page);
    next(&mut page);
    let page = page.reload();
    let tally = &session(&page).state.tally;
    assert_eq!((is_over(&page), score(&page), page.model.minutes), (true, (1, 2), 5));
    assert!(tally.rating_change.is_some() && tally.to_practise().len() == 1);
    assert_eq!(reopened(page).model.unfinished, UnfinishedSessions::default());
}

#[test]
fn due_cards_and_puzzles_take_turns_and_a_miss_comes_back_after_a_while() {
    let mut page = with_shipped(&ladder());
    give(&mut page, Wanted::Repertoire(Color::White), "1. d4");
    begin(&mut page, Plan::Branch);
    play(&mut page, "e4");
    miss(&mut page, Subject::Mistake(mistake_in(SCHOLARS_MATE)));
    start(&mut page, Plan::Daily(20));
    let mut kinds = Vec::new();
    for turn in 0..6 {
        kinds.push(kind(&page).replace("pin", "puzzle"));
        match kind(&page) {
            "mistake" if turn == 0 => give_up(&mut page),
            "mistake" => {}
            "line" => _ = play(&mut page, "d4"),
            _ => solve(&mut page),
        }
        next(&mut page);
    }
    assert_eq!(kinds, ["mistake", "line", "puzzle", "puzzle", "mistake", "puzzle"]);
}

#[test]
fn the_motif_of_a_missed_puzzle_comes_more_often_but_not_always() {
    let mut page = with_shipped(&ladder());
    let filter = Filter { band: Some(2200), theme: Some("pin".into()) };
    page.send(Action::Puzzles(PuzzlesAction::SetFilter(filter)));
    start(&mut page, Plan::NewPuzzles);
    give_up(&mut page);
    start(&mut page, Plan::Due(None));
    solve(&mut page);
    start(&mut page, Plan::Daily(10));
    let mut kinds = Vec::new();
    for _ in 0..8 {
        kinds.push(kind(&page));
        next(&mut page);
    }
    assert!(kinds[0] == "pin" && kinds[2] == "pin" && kinds.contains(&"puzzle"), "{kinds:?}");
}

#[test]
fn a_hidden_tab_a_long_absence_and_a_pause_cost_no_time() {
    let mut page = with_shipped(&ladder());
    page.send(Action::Start(Plan::Daily(10)));
    think(&mut page, 1);
    page.send(Action::Session(SessionAction::SetVisible(false)));
    page.wait(30 * MINUTE);
    page.send(Action::Session(SessionAction::SetVisible(true)));
    assert_eq!(minutes_left(&page), 9);
    page.wait(30 * MINUTE);
    assert_eq!((minutes_left(&page), session(&page).state.clock.is_running()), (7, false));

    let position = *drill(&page).position();
    page.send(Action::EndSession);
    page.wait(30 * MINUTE);
    page.send(Action::Start(focus(vec![mistake_in(SCHOLARS_MATE)], None)));
    page.send(Action::EndSession);
    let mut page = Page::open_in(&page.profile(), "#/chess/train");
    let UnfinishedSessions { daily: Some(daily), other: None } = page.model.unfinished else {
        panic!()
    };
    page.send(Action::Session(SessionAction::Resume(daily.id)));
    assert_eq!((minutes_left(&page), *drill(&page).position()), (7, position));
    page.send(Action::EndSession);
    assert_eq!(days_later(page, 1).model.unfinished.daily, None);
}

#[test]
fn a_reload_keeps_the_place_in_a_puzzle_and_counts_nothing_twice() {
    let mut page = open();
    give(&mut page, Wanted::Puzzles, MATE_IN_TWO);
    start(&mut page, Plan::NewPuzzles);
    assert_eq!(play(&mut page, "Re8").1, "Re8+ is right. Go on.");
    assert_eq!(drill(&page).details().unwrap(), "Rated 1250");
    act(&mut page, DrillAction::Hint);
    let said = drill(&page).status();
    let mut page = settled(page.reload());
    assert_eq!((drill(&page).status(), drill(&page).written_moves().len()), (said, 3));
    let said = play(&mut page, "Rxe8");
    assert!(drill(&page).status_in_parts().2.is_some_and(|reason| reason.contains("mate")));

    let page = settled(page.reload());
    assert_eq!((drill(&page).status(), score(&page), due(&page)), (said, (0, 1), [0, 0, 1]));
    assert_eq!(page.model.results.count(), 1);
}

#[test]
fn a_long_session_has_as_many_cards_left_after_a_reload() {
    let mut page = open();
    let puzzles = PuzzleReader::new(ladder()).flatten();
    for puzzle in puzzles {
        let fen = puzzle.fen.replace("R5K1", "R6K");
        miss(&mut page, Subject::Puzzle(puzzle.clone()));
        miss(&mut page, Subject::Puzzle(Puzzle { fen, ..puzzle }));
    }
    start(&mut page, Plan::Due(None));
    give_up(&mut page);
    next(&mut page);
    next(&mut page);
    assert_eq!(session(&page).left(), Some(65));
    assert_eq!(session(&settled(page.reload())).left(), Some(65));
}

#[test]
fn back_from_the_board_returns_to_the_exercise_and_today_offers_it() {
    let mut page = open();
    start(&mut page, focus(vec![mistake_in(SCHOLARS_MATE)], None));
    let said = act(&mut page, DrillAction::Reveal);
    let entry = page.history_entry();
    let page: Page = page.go::<ChessPage>("#/chess").go_back(entry);
    assert_eq!((drill(&page).status(), session(&page).left()), (said, Some(1)));

    let mut page: Page = page.go("#/chess/train");
    let id = page.model.unfinished.other.filter(|_| !page.model.is_in_session()).unwrap().id;
    page.send(Action::Session(SessionAction::Discard(id)));
    let page: Page = page.go(&format!("#/chess/train?session={id}"));
    assert!(!page.model.is_in_session() && page.model.unfinished.other.is_none());
}

#[test]
fn a_weakness_has_its_mistakes_once_each_between_puzzles_on_its_motif() {
    let mut page = with_shipped(&ladder());
    let mistakes = [SCHOLARS_MATE, SCHOLARS_MATE, "1. e4 e5 2. Ba6 Nxa6"].map(mistake_in);
    start(&mut page, focus(mistakes.into(), Some(Motif::Pin)));
    assert_eq!(session(&page).left(), Some(7));
    let mut kinds = Vec::new();
    while !is_over(&page) {
        kinds.push(kind(&page));
        if kind(&page) == "pin" {
            solve(&mut page);
        }
        next(&mut page);
    }
    assert_eq!(kinds, ["mistake", "pin", "mistake", "pin", "pin", "pin", "pin"]);
    let best = session(&page).state.tally.went_well()[0];
    assert_eq!((best.words(), best.right), ("Pin".into(), 5));
}

#[test]
fn every_answer_gets_a_reason_whose_line_can_be_stepped_through() {
    let mut page = open();
    let mistake = mistake_in(SCHOLARS_MATE);
    let best = mistake.exercise.best[..4].to_owned();
    let tells_of_the_mate = |page: &Page| {
        drill(page).explanations.sentences().any(|it| it.contains("Nf6") && it.contains("mate"))
    };
    start(&mut page, focus(vec![mistake.clone()], None));
    assert_eq!(play(&mut page, "Nf6").0, Tone::Bad);
    assert!(tells_of_the_mate(&page) && !drill(&page).shapes().is_empty());
    act(&mut page, DrillAction::Jump(Jump::Last));
    assert!(drill(&page).shown_position().is_checkmate());
    act(&mut page, DrillAction::TryAgain);
    assert_eq!(drill(&page).shown_position(), mistake.exercise.before().unwrap());

    for answer in [DrillAction::Reveal, DrillAction::Type(best)] {
        start(&mut page, focus(vec![mistake.clone()], None));
        act(&mut page, answer);
        assert!(drill(&page).step == Step::Done && tells_of_the_mate(&page));
    }

    start(&mut page, focus(vec![mistake.clone()], None));
    page.send(Action::Drill(DrillAction::Type("Nh6".into())));
    let played = (mistake.exercise.best_score.unwrap(), "g8h6 d2d4".into());
    page.reply("drill", &Judgement { played, best: None });
    assert!(drill(&page).status().1.contains("about as good") && tells_of_the_mate(&page));
}

#[test]
fn a_wrong_answer_does_not_give_away_the_move_that_it_misses() {
    let mut page = open();
    give(&mut page, Wanted::Puzzles, MATE_IN_TWO);
    start(&mut page, Plan::NewPuzzles);
    page.send(Action::Drill(DrillAction::Type("h3".into())));
    let best = Some((Score::Mate(2), "e2e8 c8e8 e1e8".into()));
    page.reply("drill", &Judgement { played: (Score::Centipawns(300), "h2h3 h7h6".into()), best });
    let (tone, status) = drill(&page).status();
    assert!(tone == Tone::Bad && !status.contains("Re8") && !status.contains("mate"), "{status}");
    assert_eq!(
        (drill(&page).shapes(), drill(&page).details()),
        (vec![], Some("Rated 1250".into()))
    );
}

#[test]
fn a_daily_session_goes_on_without_puzzles_that_cannot_be_loaded() {
    let mut page = open();
    miss(&mut page, Subject::Mistake(mistake_in(SCHOLARS_MATE)));
    page.send(Action::Start(Plan::Daily(5)));
    page.end_job("shipped-puzzles", JobEvent::Failed);
    next(&mut page);
    assert!(is_over(&page) && page.model.puzzles.are_shipped_missing());
}

fn with_games() -> Page {
    let mut page = with_shipped(&ladder());
    let games = format!(
        "[White \"Bo\"] [Black \"Ana\"] [BlackElo \"1900\"] {SCHOLARS_MATE} 1-0\n\
         [White \"Ana\"] [Black \"Cy\"] [WhiteElo \"1900\"] 1. e4 e5 2. Ba6 Nxa6 0-1\n\
         [White \"Ana\"] [Black \"Dee\"] [WhiteElo \"1900\"] 1. d4 d5 1-0"
    );
    give(&mut page, Wanted::Games, &games);
    page
}

#[test]
fn new_mistakes_alternate_with_puzzles_at_the_rating_of_the_users_games() {
    let mut page = with_games();
    start(&mut page, Plan::Daily(10));
    let mut ratings = Vec::new();
    for _ in 0..5 {
        ratings.push(match &drill(&page).task {
            Task::Puzzle(puzzle, _) => puzzle.rating.map(|rating| rating.abs_diff(1900) < 300),
            _ => None,
        });
        next(&mut page);
    }
    assert_eq!(ratings, [None, Some(true), None, Some(true), Some(true)]);
}

#[test]
fn a_link_to_a_game_trains_its_mistakes_or_else_shows_the_tab() {
    let link = |pgn| {
        let id = game_id(&read_game(pgn).game);
        format!("#/chess/train?tab=mistakes&game={id}")
    };
    let page = settled(with_games().go(&link(SCHOLARS_MATE)));
    assert!(drill(&page).prompt().contains("3… Nf6"));
    assert_eq!((session(&page).left(), page.history_entry().0.get("game")), (Some(1), None));
    let page = settled(page.go(&link("1. d4 d5")));
    assert_eq!((page.model.is_in_session(), page.model.tab), (false, Tab::Mistakes));
}

#[test]
fn a_solution_that_stops_in_an_exchange_gets_its_reason_from_the_engine() {
    let mut page = open();
    let fork = "r2q1rk1/p3n1bp/1p4p1/2p5/2Pn2P1/3PB1Q1/PP3PP1/RN3RK1 b - - 3 21";
    give(&mut page, Wanted::Puzzles, &format!("FEN,Solution\n{fork},Ne2+ Kh2 Nxg3"));
    start(&mut page, Plan::NewPuzzles);
    play(&mut page, "Ne2");
    page.send(Action::Drill(DrillAction::Type("Nxg3".into())));
    assert_eq!(drill(&page).status().1, "Nxg3 is right. That solves it.");
    page.reply(
        "drill",
        &Judgement { played: (Score::Centipawns(700), "e2g3 f2g3 d8d7".into()), best: None },
    );
    assert!(drill(&page).status().1.contains("Ne2+ forks the king and the queen"));
    page.wait(2000);
    assert!(drill(&page).shapes().len() >= 2, "the board goes back to the fork");
}
