use super::*;
use crate::chess::Color;

const ANNOTATED: &str = "1. e4! {Best & \"by test\" [%cal Gg1f3]} e5 (1... c5 2. c3) 2. Nf3 1-0";

const RELOADED_AT: Timestamp = 1_012_000;

fn follow(fragment: &str) -> Study {
    Study::from_link(&fragment.parse().unwrap())
}

fn reload(saved: &Saved) -> Study {
    let json = serde_json::to_string(saved).unwrap();
    serde_json::from_str::<Saved>(&json).unwrap().restore(RELOADED_AT).unwrap()
}

#[test]
fn a_link_and_a_reload_both_bring_back_every_move_on_show() {
    for text in [ANNOTATED, "4k3/8/8/8/8/8/8/4K2R w H - 3 9\nO-O Kd7", ""] {
        let mut page = Page::open(text);
        let game = page.study.sheet.game.clone();
        for node in (0..).map_while(|address| game.at_address(address)) {
            let sheet = &page.send(Action::Visit(node)).study.sheet;
            for copy in [follow(&sheet.link().to_string()), reload(&Saved::new(sheet, false))] {
                assert_eq!(write_movetext(&copy.sheet.game), write_movetext(&game));
                assert_eq!(copy.sheet.position(), sheet.position());
                assert_eq!(copy.sheet.outcome(), sheet.outcome());
                assert!(!matches!(copy.notice, Some(Notice::BadLink(_))));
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
    assert!(matches!(study.notice, Some(Notice::BadLink(text)) if text.contains("Ke3")));

    let study = follow("#/chess?fen=8/8/8/8/8/8/8/8+w&moves=e4");
    assert_eq!(study.step(), 0);
    assert!(matches!(study.notice, Some(Notice::BadLink(text)) if text.contains("king")));
}

#[test]
fn a_clock_runs_through_a_reload_but_waits_in_the_library() {
    let mut page = Page::start("", timed(5, 0));
    page.play("e4").wait(10);
    let saved = Saved::new(&page.study.sheet, true);
    let later = page.now + 5000;
    let resumed = reload(&saved);
    assert!(resumed.flipped && resumed.sheet.is_in_play());
    assert_eq!(resumed.sheet.clock.unwrap().left(Color::Black, later), 285_000);
    let kept = reload(&saved.for_keeping(page.now));
    assert_eq!(kept.sheet.clock.unwrap().left(Color::Black, later), 290_000);
}

#[test]
fn the_computer_is_not_charged_for_the_time_the_page_was_closed() {
    let mut page = Page::start("", Choices { computer: true, ..timed(5, 0) });
    let resumed = reload(&Saved::new(&page.play("e4").study.sheet, false));
    assert!(resumed.sheet.turn().is_some());
    assert_eq!(resumed.sheet.clock.unwrap().left(Color::Black, RELOADED_AT), 300_000);
}

#[test]
fn a_damaged_game_is_not_restored_in_part() {
    let json = r#"{"pgn": "1. e4 e4", "cursor": 0, "flipped": false}"#;
    assert!(serde_json::from_str::<Saved>(json).unwrap().restore(0).is_none());
}
