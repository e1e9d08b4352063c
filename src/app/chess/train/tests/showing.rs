//! A new line of a repertoire is shown before it is asked.

use super::*;

fn with(pgn: &str) -> Page {
    let mut page = open();
    give(&mut page, Wanted::Repertoire(Color::White), pgn);
    start(&mut page, Plan::Branch);
    page
}

fn arrows(page: &Page) -> Vec<String> {
    drill(page).shapes().iter().map(|it| format!("{}{}", it.from, it.to)).collect()
}

/// Copies the line that is being shown, and gives the user's moves of it.
fn follow(page: &mut Page) -> Vec<String> {
    let mut moves = Vec::new();
    while let Some(arrow) = arrows(page).pop() {
        play(page, &arrow);
        moves.push(arrow);
    }
    assert!(drill(page).task.is_showing() && drill(page).step == Step::Done);
    moves
}

#[test]
fn it_is_shown_ungraded_with_its_comments_and_then_asked_and_due_the_next_day() {
    let mut page = with("1. d4 {Centre} d5 2. c4 e6");
    assert_eq!(drill(&page).status().1, "This line is new. Follow the arrow: 1. d4.");
    assert!(play(&mut page, "e4").1.starts_with("That is another move."));
    play(&mut page, "d4");
    assert_eq!((&*drill(&page).comments[0].1, arrows(&page)), ("Centre", vec!["c2c4".into()]));
    assert_eq!(act(&mut page, DrillAction::Reveal).1, "That is the line. Now play it from memory.");
    assert_eq!((score(&page), page.model.cards.iter().count()), ((0, 0), 0));

    next(&mut page);
    assert_eq!((drill(&page).written_moves().len(), arrows(&page).len()), (0, 0));
    assert_eq!(["d4", "c4"].map(|it| play(&mut page, it).0), [Tone::Good; 2]);
    next(&mut page);
    assert!(is_over(&page));
    let mut page = days_later(page, 1);
    assert_eq!(due(&page), [0, 2, 0]);
    start(&mut page, Plan::Branch);
    assert!(!drill(&page).task.is_showing());
}

#[test]
fn no_position_is_asked_unseen_and_none_is_shown_twice() {
    const TREE: &str = "1. d4 Nf6 (1... e6 2. c4 Nf6) (1... d5 2. c4 c6 (2... e6 3. Nc3) 3. Nf3) \
        2. c4 e6 3. Nc3 (3. Nf3 b6 4. g3)";
    for reloads in [false, true] {
        let (mut page, mut seen, mut lines) = (with(TREE), Vec::new(), 0);
        while !is_over(&page) {
            let mut is_first = drill(&page).task.is_showing();
            while drill(&page).step != Step::Done {
                let position = drill(&page).position().key();
                if reloads {
                    page = settled(page.reload());
                    assert_eq!(drill(&page).position().key(), position);
                }
                let Task::Lines(course) = &drill(&page).task else { panic!() };
                let answer = course.suggestion(drill(&page).position()).unwrap();
                if course.is_showing() {
                    assert!(!std::mem::take(&mut is_first) || !seen.contains(&position));
                    seen.push(position);
                }
                assert!(seen.contains(&position));
                play(&mut page, &format!("{}{}", answer.from(), answer.to()));
            }
            lines += 1;
            assert!(lines < 20);
            next(&mut page);
        }
        assert_eq!(score(&page), (8, 8));
    }
}

#[test]
fn a_due_line_ends_before_what_is_new() {
    let mut page = with("1. d4");
    follow(&mut page);
    next(&mut page);
    play(&mut page, "d4");
    let mut page = days_later(page, 1);
    give(&mut page, Wanted::Repertoire(Color::White), "1. d4 d5 2. c4");
    start(&mut page, Plan::Due(None));
    assert_eq!(play(&mut page, "d4").1, "d4 is right. That is the end of the line.");
    start(&mut page, Plan::Branch);
    assert_eq!(follow(&mut page), ["c2c4"]);
}

#[test]
fn a_skipped_line_is_not_asked_and_an_edited_one_does_not_break_a_reload() {
    let mut page = with("1. d4 d5 2. c4");
    play(&mut page, "d4");
    let mut other = settled(Harness::open_in(&page.profile(), "#/chess/train"));
    next(&mut page);
    assert!(is_over(&page));

    start(&mut page, Plan::Branch);
    play(&mut page, "d4");
    give(&mut other, Wanted::Repertoire(Color::White), "1. d4 Nf6 2. Bf4");
    assert_eq!(arrows(&settled(page.reload())), ["c1f4"]);
}
