use super::*;
use crate::app::chess::board::Gesture;
use crate::chess::{Color, Square};

#[test]
fn looking_adds_nothing_to_the_library_but_the_place_is_remembered() {
    let mut browser = open("e4 e5 Nf3");
    browser.study(study::Action::Step(0));
    browser.play("e4");
    browser.study(study::Action::Flip);
    browser.send(Action::Panels(panels::Action::HideComing(true)));
    let browser = browser.reload();
    let study = browser.model.study();
    assert_eq!((study.step(), study.flipped, browser.model.panels.hides_coming), (1, true, true));
    assert_eq!(browser.recent(), [""; 0]);
}

#[test]
fn whatever_replaces_an_annotated_game_leaves_it_in_the_library_and_one_undo_away() {
    let replacements: [&[Action]; 4] = [
        &[Action::OpenExample],
        &[
            Action::Screens(screens::Action::OpenNewGame),
            Action::Screens(screens::Action::StartGame),
        ],
        &[
            Action::Screens(screens::Action::OpenEditor),
            Action::Screens(screens::Action::UsePosition),
        ],
        &[Action::Command("start".into())],
    ];
    for actions in replacements {
        let mut browser = open("e4 e5");
        browser.comment("Mine");
        let entry = browser.history_entry();
        actions.iter().for_each(|action| browser.send(action.clone()));
        browser.play("d4");
        assert_eq!(browser.recent().len(), 2, "{actions:?}");
        browser.send(Action::History(Direction::Undo));
        browser.send(Action::History(Direction::Undo));
        assert_eq!(browser.history_entry(), entry);
        browser.send(Action::History(Direction::Redo));
        browser.send(Action::History(Direction::Redo));
        assert!(browser.moves().contains("d4"));
        let browser: Browser = browser.go_back(entry);
        assert_eq!(browser.moves(), "1. e4 e5 {Mine}");
    }
}

#[test]
fn saving_twice_keeps_one_game_and_a_saved_clock_waits() {
    let mut browser = open("c4 e5");
    browser.send(Action::Desk(desk::Action::Save));
    browser.study(study::Action::Step(1));
    browser.send(Action::Desk(desk::Action::Save));
    assert_eq!(browser.titles(Shelf::Saved).len(), 1);
    assert_eq!(browser.recent(), [""; 0]);

    browser.new_game([clock(5.0)]);
    browser.play("e4");
    for _ in 0..2 {
        browser.wait(5000);
        browser.send(Action::Desk(desk::Action::Save));
    }
    assert_eq!(browser.titles(Shelf::Saved).len(), 2);
    let id = Id::of_text(&write_pgn(&browser.state().game));
    let browser: Browser = browser.go_back((Route::to(Page::Chess), Some(id)));
    assert!(browser.state().is_paused());
    assert_eq!(browser.state().clock.unwrap().banked(Color::Black), 290_000);
}

#[test]
fn a_replaced_game_comes_back_with_the_time_it_had() {
    let mut browser = open("");
    browser.new_game([clock(1.0)]);
    browser.play("e4");
    browser.wait(10_000);
    browser.send(Action::OpenExample);
    browser.wait(500_000);
    browser.send(Action::History(Direction::Undo));
    browser.wait(49_999);
    assert!(browser.state().is_in_play());
    browser.wait(1);
    assert_eq!(browser.state().situation(), "White wins on time");
}

#[test]
fn a_bookmark_opens_its_document_at_its_place_and_other_moves_open_as_a_link() {
    let mut browser = open("e4 e5 Nf3");
    browser.study(study::Action::Edit(study::Edit::Tag("White".into(), "Tal".into())));
    browser.study(study::Action::Step(2));
    let (address, id) = browser.history_entry();
    browser.play("Bc4");
    let bookmark = |route: Route| route.with_document(id.as_ref().unwrap()).to_string();

    let browser: Browser = browser.go(&address.to_string());
    assert_eq!((browser.state().player(Color::White), browser.model.study().step()), ("Tal", 2));
    let mut browser: Browser = browser.go(&bookmark(Route::to(Page::Chess).with("moves", &"d4")));
    browser.play("d5");
    assert_eq!((browser.moves(), browser.recent().len()), ("1. d4 d5".into(), 2));
}

#[test]
fn the_editor_has_its_own_undo_and_its_position_survives_a_reload() {
    let mut browser = open("");
    browser.play("e4");
    browser.send(Action::Screens(screens::Action::OpenEditor));
    for square in [Square::A1, Square::H1] {
        browser.send(Action::Screens(screens::Action::Edit(editor::Edit::Gesture(Gesture::Drop(
            square, None,
        )))));
    }
    let first_rank = |browser: &Browser| browser.model.screens.open_editor().unwrap().fen();
    (0..3).for_each(|_| browser.send(Action::History(Direction::Undo)));
    browser.send(Action::History(Direction::Redo));
    let mut browser = browser.reload();
    assert_eq!((&browser.model.screens.shown, browser.moves()), (&Screen::Editor, "1. e4".into()));
    assert!(first_rank(&browser).contains("/1NBQKBNR b"));

    browser.send(Action::Screens(screens::Action::Close));
    browser.send(Action::Screens(screens::Action::OpenEditor));
    assert!(first_rank(&browser).contains("/RNBQKBNR b"));
    browser.send(Action::History(Direction::Undo));
    assert!(first_rank(&browser).contains("/1NBQKBNR b"));
}

#[test]
fn the_unread_text_of_a_link_outlasts_a_step_an_edit_and_a_reload() {
    let mut browser = open("e4 e5 Ke3 Nc6 1-0");
    browser.study(study::Action::Step(1));
    assert_eq!(browser.history_entry().0.get("moves"), Some("e4 e5 Ke3 Nc6 1-0"));
    let mut browser = browser.reload();
    browser.comment("Mine");
    let browser = browser.reload();
    assert_eq!(browser.state().bad_link.as_ref().unwrap().text.as_pgn(), "e4 e5 Ke3 Nc6 1-0");
    assert_eq!(browser.state().outcome(), None);
}

#[test]
fn a_game_of_format_1_opens_with_its_opponent_clock_and_file() {
    let mut browser = Browser::open_in_version_1("#/chess");
    assert!(browser.moves().contains("Nf6") && browser.state().is_paused());
    assert_eq!(browser.state().opponent.map(|it| (it.level, it.rating)), Some((3, None)));
    browser.finish_jobs();
    assert_eq!(browser.game_count(), 3);
    browser.send(Action::Screens(screens::Action::OpenNewGame));
    let Screen::NewGame(form) = &browser.model.screens.shown else { panic!("no dialog") };
    assert_eq!(form.choices.clock.map(|clock| clock.initial_ms()), Some(600_000));
}

#[test]
fn typing_is_undone_a_field_at_a_time() {
    let mut browser = open("e4 {One}");
    ["T", "To", "Too"].into_iter().for_each(|text| browser.comment(text));
    browser.study(study::Action::Edit(study::Edit::Tag("White".into(), "Tal".into())));
    for expected in ["1. e4 {Too}", "1. e4 {One}"] {
        browser.send(Action::History(Direction::Undo));
        assert_eq!((&*browser.moves(), browser.state().game.tag("White")), (expected, None));
    }
    assert!(!browser.model.desk.can_step(Direction::Undo));
}
