use super::*;
use crate::app::learn::{Action as CourseAction, Course};
use crate::app::model::harness::Harness;
use crate::chess::engine::{Engine, Limits, Search};
use crate::chess::lessons::{Failure, Ruling};
use crate::chess::{Move, Role};

type Page = Harness<Course<Exercise>>;

const NODES: u64 = 6000;
/// On the engine's scale, where a piece is worth about 500.
const CLEARLY: i32 = 100;
const NEARLY: i32 = 300;

fn exercise(page: &Page) -> &Exercise {
    &page.model.sitting.as_ref().unwrap().exercise
}

fn act(page: &mut Page, action: Action) {
    page.send(CourseAction::Exercise(action));
}

fn drag(page: &mut Page, squares: &str) {
    let [from, to] = [&squares[..2], &squares[2..]].map(|it| it.parse().unwrap());
    act(page, Action::Gesture(Gesture::Drop(from, Some(to))));
    page.wait(1000);
}

/// Makes the moves that the hints draw.
fn follow_hints(page: &mut Page) {
    for _ in 0..20 {
        if exercise(page).is_done() {
            return;
        }
        act(page, Action::Hint);
        act(page, Action::Hint);
        let Shape { from, to, .. } = *exercise(page).scene().shapes.last().unwrap();
        let Some(Verdict::Hint(hint)) = exercise(page).verdict() else { panic!("no hint") };
        act(
            page,
            Action::Gesture(if from == to {
                Gesture::Tap(to)
            } else {
                Gesture::Drop(from, Some(to))
            }),
        );
        if let Some(role) =
            Role::ALL.into_iter().find(|it| hint.ends_with(&format!("{}.", it.name())))
        {
            act(page, Action::Gesture(Gesture::Promote(role)));
        }
        page.wait(1000);
        assert!(!exercise(page).has_failed(), "{hint}");
    }
    panic!("the hints lead nowhere");
}

fn open_at(lesson: &str, step: usize) -> Page {
    let mut page = Page::open(&format!("#/chess/learn?lesson={lesson}"));
    for _ in 0..step {
        follow_hints(&mut page);
        page.send(CourseAction::Next);
    }
    page
}

fn complaint(page: &Page) -> String {
    let Some(Verdict::Wrong(text)) = exercise(page).verdict() else { panic!("no complaint") };
    text
}

fn tasks() -> impl Iterator<Item = Task> {
    Exercise::LESSONS.iter().flat_map(|lesson| lesson.steps).map(|step| step.task)
}

#[test]
fn every_lesson_is_played_to_its_end_by_its_hints() {
    let mut page = Page::open("#/chess/learn");
    page.send(CourseAction::Open(page.model.next_lesson().unwrap().id));
    for _ in tasks() {
        follow_hints(&mut page);
        page.send(CourseAction::Next);
    }
    assert!(page.model.sitting.is_none() && page.reload().model.next_lesson().is_none());
    let ids = std::collections::BTreeSet::from_iter(Exercise::LESSONS.iter().map(|it| it.id));
    assert!(ids.len() == Exercise::LESSONS.len() && ids.len() >= 20);
    assert!(tasks().all(|task| !matches!(task, Task::Show(_, it) if read_shapes(it).is_none())));
}

/// The mover's score after a move, and in how many moves, this one included, the mover mates.
fn by_engine(engine: &mut Engine, position: &Position, played: Move) -> (i32, Option<i32>) {
    let after = position.after(played);
    if !after.has_legal_moves() {
        return if after.is_check() { (30_000, Some(1)) } else { (0, None) };
    }
    let mut search = Search::new(after, &[], Limits::nodes(NODES));
    engine.clear();
    engine.finish(&mut search);
    let line = &search.lines()[0];
    (-line.centipawns(), line.mate().filter(|moves| *moves < 0).map(|moves| 1 - moves))
}

/// Where the engine disagrees with the lesson about any legal move, here or after a right one.
fn disputes(
    engine: &mut Engine,
    quest: Quest,
    start: &Position,
    position: &Position,
    made: u8,
) -> Vec<String> {
    let judged = Vec::from_iter(position.legal_moves().into_iter().map(|played| {
        (played, quest.judge(start, position, made, played), by_engine(engine, position, played))
    }));
    let is_right = |ruling: &Ruling| !matches!(ruling, Ruling::Fails(..));
    let best = judged.iter().map(|(_, _, (score, _))| *score).max().unwrap();
    let right = judged.iter().filter(|(_, ruling, _)| is_right(ruling));
    let best_right = right.map(|(_, _, (score, _))| *score).max().expect("a task has an answer");
    let mut found = Vec::new();
    for (played, ruling, (score, mate)) in judged {
        let agrees = match (quest, ruling) {
            (Quest::Mate(moves), _) => {
                is_right(&ruling) == mate.is_some_and(|it| it <= i32::from(moves - made))
            }
            (_, Ruling::Fails(Failure::OtherMove, _)) => true,
            // A pinned piece may wait to be taken, but the task asks for it now.
            (_, Ruling::Fails(Failure::DoesNotCollect, _)) => score < best_right + CLEARLY,
            (
                Quest::Win { .. } | Quest::Survive | Quest::Centre | Quest::Develop,
                Ruling::Fails(..),
            ) => score <= best_right - CLEARLY,
            // Beyond that, a game is won by any margin.
            (Quest::Win { .. } | Quest::Survive | Quest::Centre | Quest::Develop, _) => {
                score >= (best - NEARLY).min(400)
            }
            _ => is_right(&ruling),
        };
        if !agrees {
            let played = played.uci(position.variant());
            found.push(format!(
                "{}: {played} is {ruling:?}, at {score} against {best}",
                position.fen()
            ));
        }
        if let Ruling::Continues(reply) = ruling {
            found.extend(disputes(
                engine,
                quest,
                start,
                &position.after(played).after(reply),
                made + 1,
            ));
        }
    }
    found
}

#[test]
fn the_engine_agrees_about_every_legal_move_of_every_task() {
    let (mut engine, mut found) = (Engine::new(1), Vec::new());
    for task in tasks() {
        if let Task::Play(fen, quest) = task {
            let start: Position = fen.parse().unwrap();
            found.extend(disputes(&mut engine, quest, &start, &start, 0));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn any_right_answer_is_accepted() {
    for answer in ["a1a8", "a1e1"] {
        let mut page = open_at("check", 1);
        drag(&mut page, answer);
        assert!(exercise(&page).is_done(), "{answer}");
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_taken_back() {
    let mut page = open_at("hanging", 2);
    let start = exercise(&page).scene().fen;
    drag(&mut page, "d1d5");
    assert_eq!(complaint(&page), "Black takes your queen on d5. That costs you points.");
    assert!(exercise(&page).scene().fen.unwrap().starts_with("6k1/5pp1/7p/3p4/"));
    assert!(!page.model.can_go_on());
    act(&mut page, Action::TryAgain);
    assert_eq!((exercise(&page).scene().fen, exercise(&page).verdict()), (start, None));

    let mut page = open_at("stalemate", 2);
    for square in [Square::B1, Square::G6, Square::G6] {
        act(&mut page, Action::Gesture(Gesture::Tap(square)));
    }
    page.wait(1000);
    assert!(complaint(&page).starts_with("Stalemate!"));
}

#[test]
fn a_move_against_the_rules_is_refused_with_the_rule() {
    let mut page = open_at("rook", 3);
    drag(&mut page, "c1c7");
    assert_eq!(complaint(&page), "Illegal: the pawn on c4 is in the way");
    let mut page = open_at("king", 2);
    drag(&mut page, "e1e2");
    assert_eq!(complaint(&page), "Illegal: the king would be in check on e2");
    let mut page = open_at("castling", 3);
    drag(&mut page, "e1g1");
    assert!(complaint(&page).contains("attacked square, f1"));
    assert_eq!(exercise(&page).scene().shapes, [shape(Brush::Red, Square::C4, Square::F1)]);
}

#[test]
fn a_pawn_that_has_gone_too_far_can_be_taken_back() {
    let mut page = open_at("pawn", 2);
    drag(&mut page, "e2e4");
    assert!(exercise(&page).has_failed());
    act(&mut page, Action::TryAgain);
    follow_hints(&mut page);
}

#[test]
fn a_reload_finds_the_step_and_the_moves_made_in_it() {
    let mut page = open_at("fork", 1);
    act(&mut page, Action::Gesture(Gesture::Drop(Square::D5, Some(Square::E7))));
    let mut page = page.reload();
    assert!(!page.model.progress.has("fork"));
    drag(&mut page, "e7c8");
    assert!(exercise(&page).is_done());
    page.send(CourseAction::Next);
    page.send(CourseAction::Previous);
    assert!(!exercise(&page).is_done() && page.model.can_go_on());
}
