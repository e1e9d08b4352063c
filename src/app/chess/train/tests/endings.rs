use super::*;
use crate::app::chess::board::Gesture;
use crate::app::model::JobEvent;
use crate::chess::Square;
use crate::chess::endings::named::{Ending, GROUPS};

fn unsettled(id: &str) -> Page {
    Harness::open(&format!("#/chess/train?tab=endings&ending={id}"))
}

fn ending(id: &str) -> Page {
    settled(unsettled(id))
}

fn due_endings(page: &Page) -> usize {
    page.model.progress().areas[Area::Endings as usize].due
}

#[test]
fn a_won_ending_becomes_a_card_that_comes_back_under_today() {
    let mut page = ending("waiting-move");
    assert_eq!(drill(&page).status().1, "White to move and win.");
    assert_eq!(
        play(&mut page, "Rf3").1,
        "You are still winning. With the best play, it is mate in 1."
    );
    assert_eq!(play(&mut page, "Rf8"), (Tone::Good, "You have won. That is checkmate.".into()));
    assert_eq!((score(&page), due_endings(&page)), ((1, 1), 0));
    next(&mut page);
    assert_eq!(drill(&page).heading(), "Mate with the rook");

    let mut page = days_later(page, 4);
    assert_eq!((due_endings(&page), due_from_outside(&mut page)), (1, 1));
    start(&mut page, Plan::Daily(5));
    assert_eq!(drill(&page).heading(), "The waiting move");
}

#[test]
fn a_spoiling_move_is_named_and_taken_back_and_the_ending_comes_again() {
    let mut page = ending("underpromotion");
    let said = "c8=Q throws the win away. That is stalemate. c8=R keeps the win.";
    assert_eq!(play(&mut page, "c8=Q"), (Tone::Bad, said.into()));
    assert_eq!(play(&mut page, "c8=Q").1, said);
    let mut page = settled(page.reload());
    assert_eq!((drill(&page).status().1, due_endings(&page)), (said.into(), 1));
    act(&mut page, DrillAction::TakeBack);
    play(&mut page, "c8=R");
    assert_eq!((play(&mut page, "Ra8").0, score(&page)), (Tone::Good, (0, 1)));
    for _ in 0..4 {
        page.send(Action::Next);
    }
    assert_eq!(drill(&page).heading(), "Less than a queen");
}

#[test]
fn a_lost_draw_shows_what_it_allows_and_a_kept_one_counts_down() {
    let mut page = ending("straight-back");
    assert_eq!(
        play(&mut page, "Kd8").1,
        "Kd8 throws the draw away. Kd6 now wins for the other side. Ke8 keeps the draw."
    );
    assert_eq!(drill(&page).explanations.lines().count(), 2);
    assert_eq!(play(&mut page, "Ke8").1, "It is still a draw. Hold on for 14 more moves.");
    give_up(&mut page);
    assert!(drill(&page).status().1.starts_with("You have held the draw."));
}

#[test]
fn a_reload_goes_on_from_any_moment_and_grades_once() {
    let mut page = ending("waiting-move");
    page.send(Action::Drill(DrillAction::Type("Rf2".into())));
    let mut page = settled(page.reload());
    assert_eq!(drill(&page).written_moves(), ["1. Rf2", "Kd8"]);
    assert_eq!(act(&mut page, DrillAction::Hint).1, "Move the white rook on f2.");
    let mut page = settled(page.reload());
    assert_eq!(drill(&page).status().1, "Move the white rook on f2.");
    play(&mut page, "Rf8");
    let mut page = settled(page.reload());
    assert_eq!((drill(&page).step, score(&page)), (Step::Done, (0, 1)));
    assert_eq!(act(&mut page, DrillAction::StartAgain).1, "White to move and win.");
}

#[test]
fn a_move_need_not_wait_for_the_tables_or_for_the_reply() {
    let mut page = unsettled("opposition");
    page.send(Action::Drill(DrillAction::Type("Ke4".into())));
    while drill(&page).referee.progress.is_none() {
        page.advance("ending");
    }
    assert_eq!(drill(&page).status().1, "Working this ending out…");
    act(&mut page, DrillAction::Gesture(Gesture::Drop(Square::E4, Some(Square::F5))));
    settle(&mut page);
    assert_eq!(drill(&page).written_moves(), ["1. Ke4", "Kd6", "2. Kf5", "Ke7"]);
}

#[test]
fn taking_back_counts_as_help_at_any_moment() {
    let mut page = ending("rook-mate");
    play(&mut page, "Ke2");
    page.send(Action::Drill(DrillAction::Type("Ra5".into())));
    page.finish_jobs();
    act(&mut page, DrillAction::TakeBack);
    assert_eq!((drill(&page).written_moves().len(), score(&page)), (2, (0, 1)));
    for _ in 0..2 {
        assert_eq!(act(&mut page, DrillAction::TakeBack).1, "White to move and win.");
    }
    assert!(drill(&page).can_reveal());
}

#[test]
fn a_worker_that_dies_can_be_tried_again_with_the_move_kept() {
    let mut page = ending("waiting-move");
    page.send(Action::Drill(DrillAction::Type("Rf2".into())));
    page.end_job("ending", JobEvent::Failed);
    assert_eq!(drill(&page).status().1, "The ending could not be worked out.");
    assert_eq!(page.running(), []);
    act(&mut page, DrillAction::TryAgain);
    assert_eq!(drill(&page).written_moves(), ["1. Rf2", "Kd8"]);
}

#[test]
fn a_link_to_no_ending_leads_to_the_list() {
    let page = settled(Harness::open("#/chess/train?ending=nonesuch"));
    assert!(page.model.tab == Tab::Endings && !page.model.is_in_session());
    assert!(page.notices[0].contains("“nonesuch”"));
}

#[test]
fn every_ending_and_group_has_words_of_its_own_in_every_language() {
    for language in ["en", "ko", "it"] {
        use_language(language);
        let names = Ending::all().map(|it| t!("endings-name", id = it.id));
        let ideas = Ending::all().map(|it| t!("endings-idea", id = it.id));
        let groups = GROUPS.iter().map(|it| t!("endings-group", id = it.id));
        for mut texts in [Vec::from_iter(names), ideas.collect(), groups.collect()] {
            texts.sort();
            assert!(texts.windows(2).all(|pair| pair[0] != pair[1]), "{texts:?}");
        }
    }
}

#[test]
fn the_id_of_an_endings_card_never_changes() {
    assert_eq!(super::super::cards::Question::of_ending("lucena").id(), 5214540907310158570);
}
