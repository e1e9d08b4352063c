use super::*;
use crate::chess::Color;

const ANNOTATED: &str = "1. e4! {Best & \"by test\" [%cal Gg1f3]} e5 (1... c5 2. c3) 2. Nf3 1-0";

const RELOADED_AT: Timestamp = 1_012_000;

fn follow(fragment: &str) -> Study {
    Study::from_link(&fragment.parse().unwrap())
}

fn reload(study: &Study) -> Study {
    let json = serde_json::to_string(&SavedGame::new(&study.state, study.flipped)).unwrap();
    serde_json::from_str::<SavedGame>(&json).unwrap().restore(RELOADED_AT).unwrap()
}

#[test]
fn a_link_and_a_reload_both_bring_back_every_move_on_show() {
    for text in [ANNOTATED, "4k3/8/8/8/8/8/8/4K2R w H - 3 9\nO-O Kd7", ""] {
        let mut page = Page::open(text);
        let game = page.study.state.game.clone();
        for node in (0..).map_while(|address| game.at_address(address)) {
            let study = &page.send(Action::Visit(node)).send(Action::Flip).study;
            let state = &study.state;
            for copy in [follow(&study.link().to_string()), reload(study)] {
                assert_eq!(copy.flipped, study.flipped);
                assert_eq!(write_movetext(&copy.state.game), write_movetext(&game));
                assert_eq!(copy.state.position(), state.position());
                assert_eq!(copy.state.outcome(), state.outcome());
                assert_eq!(copy.state.bad_link, None);
            }
        }
    }
}

#[test]
fn a_link_without_a_usable_step_shows_the_end() {
    for (step, shown) in [("", 2), ("&step=0", 0), ("&step=1", 1), ("&step=9", 2), ("&step=x", 2)] {
        assert_eq!(follow(&format!("#/chess?moves=e2e4+e7e5{step}")).step(), shown);
    }
}

#[test]
fn a_bad_link_keeps_its_good_moves_and_names_the_fault() {
    let study = follow("#/chess?moves=e4+e5+Ke3");
    assert_eq!(study.step(), 2);
    assert!(reload(&study).state.bad_link.unwrap().error.contains("Ke3"));

    let study = follow("#/chess?fen=8/8/8/8/8/8/8/8+w&moves=e4");
    assert_eq!(study.step(), 0);
    assert!(study.state.bad_link.unwrap().error.contains("king"));
}

#[test]
fn a_clock_runs_through_a_reload() {
    let mut page = Page::start("", timed(5, 0));
    let resumed = reload(&page.play("e4").wait(10).study);
    assert!(resumed.state.is_in_play());
    assert_eq!(resumed.state.clock.unwrap().left(Color::Black, page.now + 5000), 285_000);
}

#[test]
fn the_computer_is_not_charged_for_the_time_the_page_was_closed() {
    let mut page = Page::start("", Choices { computer: true, ..timed(5, 0) });
    let resumed = reload(&page.play("e4").study);
    assert!(resumed.state.turn().is_some());
    assert_eq!(resumed.state.clock.unwrap().left(Color::Black, RELOADED_AT), 300_000);
}

#[test]
fn a_damaged_game_is_not_restored_in_part() {
    let json = r#"{"pgn": "1. e4 e4", "cursor": 0, "flipped": false}"#;
    assert!(serde_json::from_str::<SavedGame>(json).unwrap().restore(0).is_none());
}
