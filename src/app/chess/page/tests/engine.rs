use super::*;
use crate::app::chess::analysis::AnalysisStatus;
use crate::app::chess::study::new_game::Start;
use crate::app::model::{JobEvent, Slot};

pub(super) fn against_computer(fen: &str, more: impl IntoIterator<Item = Choice>) -> Browser {
    let mut browser = Browser::open(&Route::to(Page::Chess).with("fen", &fen).to_string());
    let uncoached = Choice::Strength(study::Strength::of(Some(1200)));
    let choices = [Choice::Computer(true), uncoached, Choice::Start(Start::Current)];
    browser.new_game(choices.into_iter().chain(more));
    browser
}

impl Browser {
    pub(super) fn is_running(&self, slot: &'static str) -> bool {
        self.running().contains(&Slot::from(slot))
    }

    pub(super) fn finish(&mut self, slot: &'static str) {
        while self.is_running(slot) {
            self.advance(slot);
        }
    }
}

#[test]
fn the_computer_answers_after_a_pause_but_never_a_move_that_was_taken_back() {
    let mut browser = against_computer("", []);
    browser.play("e4");
    browser.finish("opponent");
    browser.study(study::Action::TakeBack);
    browser.play("d4");
    browser.wait(5000);
    assert_eq!(browser.moves(), "1. d4");

    let mut browser = browser.reload();
    browser.finish("opponent");
    assert_eq!(browser.state().game.move_count(), 1);
    browser.wait(400);
    assert_eq!(browser.state().situation(), "Your move");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_worse_also_after_a_reload() {
    for (fen, expected) in [
        ("4k3/8/8/8/8/8/PP6/QR2K3 w", "Draw by agreement"),
        ("qr2k3/pp6/8/8/8/8/8/4K3 w", "The computer declines the draw"),
    ] {
        let mut browser = against_computer(fen, []).reload();
        browser.send(Action::Computer(computer::Action::OfferDraw));
        assert!(browser.model.computer.opponent.is_weighing_draw());
        browser.finish("draw");
        assert!(browser.announcements.last().unwrap().ends_with(expected), "{fen}");
    }
}

#[test]
fn a_worker_that_fails_twice_stops_the_clock_and_can_be_tried_again() {
    for more in [None, Some(clock(1.0))] {
        let mut browser = against_computer("", more);
        browser.play("e4");
        browser.end_job("opponent", JobEvent::Failed);
        assert!(!browser.model.computer.opponent.has_failed());
        browser.end_job("opponent", JobEvent::Failed);
        browser.wait(600_000);
        assert!(browser.model.computer.opponent.has_failed() && !browser.is_running("opponent"));

        browser.send(Action::Computer(computer::Action::RetryOpponent));
        browser.finish("opponent");
        browser.wait(400);
        assert_eq!(browser.state().situation(), "Your move");
        assert!(!browser.model.computer.opponent.has_failed());
    }
}

#[test]
fn a_hint_and_the_analysis_belong_to_the_position_on_show() {
    let mut browser = open("f3 e5 g4");
    browser.send(Action::Computer(computer::Action::AskHint));
    browser.send(Action::Computer(computer::Action::Analyse(true)));
    browser.finish("hint");
    while browser.model.computer.analysis.status() == AnalysisStatus::Thinking {
        browser.advance("analysis");
    }
    let mate = read_move(&browser.state().position(), "Qh4").ok();
    assert_eq!(
        [browser.model.computer.hint.best_move(), browser.model.computer.analysis.best_move()],
        [mate; 2]
    );

    browser.play("Qh4");
    assert_eq!(
        [browser.model.computer.hint.best_move(), browser.model.computer.analysis.best_move()],
        [None; 2]
    );
    assert_eq!(browser.model.computer.analysis.status(), AnalysisStatus::GameOver);
    assert!(!browser.is_running("analysis"));
}
