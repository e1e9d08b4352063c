use super::*;
use crate::app::cube::drawing::look::Look;
use crate::app::cube::input::TimedTurn;
use crate::app::cube::tracking::Hold;
use crate::app::learn::{Action as CourseAction, Course, Verdict};
use crate::app::model::harness::Harness;
use crate::app::saved::memory::Profile;
use crate::cube::method::Goal;

type Page = Harness<Course<Exercise>>;

fn exercise(page: &Page) -> &Exercise {
    &page.model.sitting.as_ref().unwrap().exercise
}

fn act(page: &mut Page, action: Action) {
    page.send(CourseAction::Exercise(action));
}

fn turn(page: &mut Page, turn: Move, source: Source) {
    page.input(Input::Turn(TimedTurn::new(turn, source, 0.0)));
}

fn verdict(page: &Page) -> Option<Verdict> {
    exercise(page).verdict(&Look::default().palette(None).map(|(_, name)| name))
}

/// Presses Hint, which at last makes each turn, until the step is done.
fn follow_hints(page: &mut Page) {
    if let Task::Name(kind) = exercise(page).task {
        assert!(exercise(page).picture().marked.contains(&true));
        act(page, Action::Name(kind));
    }
    for _ in 0..400 {
        if !exercise(page).can_hint() {
            break;
        }
        act(page, Action::Hint);
        assert!(!exercise(page).guide().has_slipped(), "{:?}", exercise(page).task);
    }
    let Exercise { task, .. } = exercise(page);
    assert!(exercise(page).is_done(), "{task:?}");
    assert!(
        task.goal().is_none_or(|goal| goal.is_reached(exercise(page).cube(), FIRST)),
        "{task:?}"
    );
}

/// Opens a lesson at its first step of which `is_wanted` holds.
fn open_at(lesson: &str, is_wanted: impl Fn(Task) -> bool) -> Page {
    let mut page = Page::open(&format!("#/cube/learn?lesson={lesson}"));
    while !is_wanted(exercise(&page).task) {
        follow_hints(&mut page);
        page.send(CourseAction::Next);
    }
    page
}

fn first_try(lesson: &str) -> Page {
    open_at(lesson, |task| matches!(task, Task::Try(_)))
}

#[test]
fn every_lesson_and_every_case_is_played_to_its_end_by_its_hints() {
    let mut page = Page::open("#/cube/learn");
    page.send(CourseAction::Open(page.model.next_lesson().unwrap().id));
    let mut tasks = Vec::new();
    while page.model.sitting.is_some() {
        tasks.push(exercise(&page).task);
        follow_hints(&mut page);
        page.send(CourseAction::Next);
    }
    for &case in Goal::ALL.iter().flat_map(|goal| goal.cases()) {
        assert!(tasks.contains(&Task::Show(case)) && tasks.contains(&Task::Try(case)), "{case:?}");
    }
    let mut page = page.reload();
    let unfinished = Exercise::LESSONS.iter().filter(|it| !page.model.progress.has(it.id));
    assert_eq!(
        Vec::from_iter(unfinished.map(|it| it.id)),
        ["whole"],
        "hints forfeit the last solve"
    );

    page.send(CourseAction::Open("whole"));
    act(&mut page, Action::DoneByHand);
    page.send(CourseAction::Next);
    while let Some(next) = exercise(&page).guide().next() {
        turn(&mut page, next, Source::Screen);
    }
    assert!(page.reload().model.next_lesson().is_none());
}

#[test]
fn hints_come_as_the_piece_the_rule_and_the_moves() {
    let mut page = first_try("corners");
    let (cube, mut said) = (exercise(&page).cube().clone(), Vec::new());
    assert!(!exercise(&page).picture().marked.contains(&true) && verdict(&page).is_none());
    for _ in 0..3 {
        act(&mut page, Action::Hint);
        let Some(Verdict::Hint(text)) = verdict(&page) else { panic!("no hint") };
        said.push(text);
    }
    assert!(
        said[0].starts_with("Look at the white-") && said[1].contains("right-hand move"),
        "{said:?}"
    );
    assert_eq!(exercise(&page).picture().marked.iter().filter(|it| **it).count(), 3);
    assert!(exercise(&page).guide().moves().turns.ends_with(&moves_of("R U R' U'")));
    assert_eq!(*exercise(&page).cube(), cube);
    page.send(CourseAction::Next);
    assert!(matches!(exercise(&page).task, Task::Try(_)), "an open task cannot be passed");
}

#[test]
fn a_slip_is_named_survives_a_reload_and_is_undone_whole() {
    let mut page = first_try("top-face");
    let cube = exercise(&page).cube().clone();
    moves_of("D F L").into_iter().for_each(|it| turn(&mut page, it, Source::Screen));
    let mut page = page.reload();
    assert!(matches!(verdict(&page), Some(Verdict::Wrong(text)) if text.starts_with("D breaks")));
    act(&mut page, Action::Undo);
    assert_eq!((exercise(&page).cube(), verdict(&page)), (&cube, None));
}

#[test]
fn hints_lead_home_from_any_mess() {
    for (seed, lesson) in ["daisy", "cross", "middle", "top-corners"].into_iter().enumerate() {
        let mut page = first_try(lesson);
        let mess = crate::cube::algs::random_turns(2 + 4 * seed, &mut random::seeded(seed as u64));
        [moves_of("x M"), mess]
            .concat()
            .into_iter()
            .for_each(|it| turn(&mut page, it, Source::Screen));
        for _ in 0..500 {
            act(&mut page, Action::Hint);
        }
        assert!(exercise(&page).is_done(), "{lesson}");
    }
}

#[test]
fn a_long_solve_is_kept_while_another_lesson_is_looked_up() {
    let mut page = Page::open("#/cube/learn?lesson=whole");
    moves_of("U y").repeat(110).into_iter().for_each(|it| turn(&mut page, it, Source::Screen));
    turn(&mut page, moves_of("R")[0], Source::Screen);
    let cube = exercise(&page).cube().clone();
    page.send(CourseAction::Open("middle"));
    let other_tab = Page::open_in(&page.profile(), "#/cube/learn?lesson=whole");
    assert_eq!(*exercise(&other_tab).cube(), cube);
}

#[test]
fn next_goes_on_from_the_lesson_finished_last() {
    let profile = Profile::new();
    let mut page = Page::open_in(&profile, "#/cube/learn?lesson=cross");
    while page.model.sitting.as_ref().unwrap().lesson.id == "cross" {
        follow_hints(&mut page);
        page.send(CourseAction::Next);
    }
    let list = Page::open_in(&profile, "#/cube/learn?lesson=no-such");
    assert_eq!((list.model.next_lesson().unwrap().id, list.notices.len()), ("corners", 1));
}

/// Makes the turn that is shown, as a cube that cannot tell how it is held reports it.
fn turn_smart(page: &mut Page, shown: Move) {
    let hold = Hold::of(exercise(page).cube());
    let reported =
        Move::single_layers(Size::THREE).flat_map(|it| [1, 2, 3].map(|n| it.with_quarters(n)));
    let reported = reported.into_iter().find(|&it| hold.turn(it) == shown).unwrap();
    turn(page, reported, Source::SmartCube);
}

fn solve_smart(page: &mut Page) {
    while !exercise(page).is_done() {
        while exercise(page).can_hint() {
            act(page, Action::Hint);
        }
        turn_smart(page, exercise(page).guide().next().unwrap());
        assert!(!exercise(page).guide().has_slipped());
    }
}

#[test]
fn a_smart_cube_past_the_stage_is_led_to_the_case() {
    let mut page = first_try("middle");
    page.input(Input::Cube(Some(Cube::solved(Size::THREE))));
    assert!(exercise(&page).setting_up.is_some() && !exercise(&page).is_done());
    turn(&mut page, moves_of("R")[0], Source::Screen);
    exercise(&page).problem.setup.clone().into_iter().for_each(|it| turn_smart(&mut page, it));
    assert!(exercise(&page).setting_up.is_none() && !exercise(&page).is_done());
    assert_eq!(
        exercise(&page).guide().plan().unwrap().aim,
        Some(Goal::SecondLayer.cases()[0].aim())
    );
    solve_smart(&mut page);
    assert!(exercise(&page).cube().is_solved());
}

#[test]
fn a_smart_cube_that_is_not_that_far_is_taught_as_it_is() {
    let mut page = first_try("corners");
    let real = Cube::solved(Size::THREE).after(&moves_of("R U F' D2 L B' U2 R' F D"));
    page.input(Input::Cube(Some(real.clone())));
    assert_eq!(*exercise(&page).cube(), Hold::of(exercise(&page).cube()).cube(&real));
    solve_smart(&mut page);
    assert!(Goal::FirstLayer.is_reached(exercise(&page).cube(), FIRST));
}

#[test]
fn a_smart_cube_that_goes_while_it_is_set_up_leaves_the_problem() {
    let mut page = first_try("top-cross");
    page.input(Input::Cube(Some(Cube::solved(Size::THREE))));
    page.input(Input::Cube(None));
    assert_eq!(*exercise(&page).cube(), exercise(&page).problem.cube);
    follow_hints(&mut page);
}
