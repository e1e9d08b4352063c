//! Leaving a solution halfway.

use super::*;

/// `SCRAMBLE` after the three turns of `under_way`.
fn halfway() -> Option<Cube> {
    Some(after(Size::THREE, "R U F'"))
}

#[test]
fn another_method_goes_on_from_the_cube_in_hand() {
    let mut page = under_way();
    choose(&mut page, Method::Beginner);
    let mut page = page.reload();
    page.finish_jobs();
    assert_eq!((page.model.solver.step, page.model.solver.cube_in_hand()), (0, halfway()));
    assert!(
        page.model.solver.lesson().is_some()
            && page.model.solver.continues_bookmark(page.model.entry())
    );
    assert!(halfway().unwrap().after(page.model.solver.solution()).is_solved());
    assert_eq!(page.titles(Shelf::Recent), [format!("3×3 to solve: {SCRAMBLE}")]);
}

#[test]
fn another_first_colour_does_too_even_before_the_lesson_is_back() {
    let mut page = example();
    choose(&mut page, Method::Beginner);
    page.send(Action::seek(9));
    let in_hand = page.model.solver.cube_in_hand();
    let mut page = page.reload();
    page.send(Action::Choose(Way { method: Some(Method::Beginner), first: Face::R }));
    page.finish_jobs();
    assert_eq!((page.model.solver.step, page.model.solver.cube_in_hand()), (0, in_hand));
    assert_eq!(
        (page.model.solver.way.first, page.model.solver.bookmarked_step()),
        (Face::R, Some(9))
    );
}

#[test]
fn the_first_solution_can_be_taken_up_again_or_its_cube_started_over() {
    let ways_back = [Action::Return, Action::Choose(Way::default()), Action::Step(Direction::Undo)];
    for back in ways_back {
        let mut page = under_way();
        choose(&mut page, Method::Beginner);
        page.send(back);
        assert_eq!((page.model.solver.step, page.model.solver.way), (3, Way::default()));
        assert_eq!(
            (page.model.solver.cube_in_hand(), &*page.model.editor.entry.text),
            (halfway(), SCRAMBLE)
        );
    }
    let mut page = under_way();
    choose(&mut page, Method::Beginner);
    page.send(Action::StartOver);
    page.finish_jobs();
    assert_eq!(page.model.solver.cube_in_hand(), Some(after(Size::THREE, SCRAMBLE)));
    assert_eq!(
        (page.model.solver.lesson().is_some(), page.model.solver.bookmarked_step()),
        (true, None)
    );
}

#[test]
fn a_finished_solution_leaves_nothing_to_go_on_from() {
    let mut page = under_way();
    page.send(Action::seek(usize::MAX));
    choose(&mut page, Method::Beginner);
    assert_eq!(page.model.solver.cube_in_hand(), Some(after(Size::THREE, SCRAMBLE)));
}

#[test]
fn the_bookmark_is_not_shown_on_another_cube() {
    let other = || after(Size::THREE, "R U F' D2 L").to_string();
    let changes: [&dyn Fn(&mut Page); 6] = [
        &|page| page.send(Action::Shuffle),
        &|page| page.send(Action::Resize(Size::ALL[0])),
        &|page| page.send(Action::Type("F2 D".into())),
        &|page| page.send(Action::Type(other())),
        &|page| {
            page.send(Action::Clear);
            paint(page, Face::R, &[0]);
        },
        &|page| {
            paint(page, Face::R, &[4]);
            page.send(Action::Type("F2 D".into()));
        },
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut page = under_way();
        let before = page.history_entry();
        change(&mut page);
        page.finish_jobs();
        assert_eq!(page.model.solver.bookmarked_step(), None, "change {index}");
        let page = page.reload();
        assert_eq!(page.model.solver.bookmarked_step(), None, "change {index}");
        if page.history_entry().1 != before.1 {
            assert_eq!(page.go_back::<Solve>(before).model.solver.cube_in_hand(), halfway());
        }
    }
}

#[test]
fn the_bookmark_outlasts_a_stray_key_or_clear() {
    for slip in [Action::Type(format!("{SCRAMBLE} U")), Action::Clear] {
        let mut page = under_way();
        page.send(slip);
        let mut page = page.reload();
        assert_eq!(page.model.solver.bookmarked_step(), Some(3));
        page.send(Action::Return);
        assert_eq!(page.model.solver.cube_in_hand(), halfway());
    }
}
