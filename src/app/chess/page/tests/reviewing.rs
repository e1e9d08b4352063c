use super::*;
use crate::app::chess::analysis::report::Report;
use crate::app::chess::explanation::Branch;
use crate::app::chess::page::review::Course;
use crate::app::chess::reviewing::{GameText, Request};
use crate::app::chess::train::TrainPage;
use crate::app::model::JobEvent;
use crate::chess::game::{Score, Shape};
use crate::chess::notation::read_game;
use crate::chess::training::game_id;
use crate::chess::training::review::tests::hasty_review;
use crate::chess::training::review::{Progress, Review as Stored};
use crate::jobs::chess::training::ReviewReply;

pub const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

/// With no other findings than those of the blunders.
pub fn blunders_only(text: &str) -> Stored {
    let mut review = hasty_review(text);
    review.findings.retain(|finding| finding.loss() > Some(200));
    review
}

/// Opens a game that has been reviewed from Train.
pub fn open_reviewed(moves: &str) -> Browser {
    let mut train = Harness::<TrainPage>::open("#/chess/train");
    let game = GameText { id: game_id(&read_game(moves).game), text: moves.into() };
    train.run(vec![Effect::Review(Request::Queue(vec![game]))]);
    train.finish_review(blunders_only);
    train.go(&Route::to(Page::Chess).with("moves", &moves).to_string())
}

impl Browser {
    fn blunders(&self) -> usize {
        Report::of(self.model.review.game()).sides.iter().map(|side| side.marks[2]).sum()
    }

    fn course(&self) -> Option<Course> {
        self.model.review.run().map(|run| run.course)
    }

    fn show_line(&mut self, branch: Branch, plies: usize) {
        self.send(Action::Explainer(explainer::Action::Show(branch, plies)));
    }

    fn arrows(&self) -> Vec<Shape> {
        self.model.explainer.shapes(self.model.study())
    }
}

#[test]
fn a_stored_review_is_shown_and_exported_without_changing_its_game() {
    let mut browser = open_reviewed(SCHOLARS_MATE);
    assert_eq!(browser.blunders(), 1);
    assert!(!browser.moves().contains('{') && browser.recent().is_empty());
    assert!(!browser.model.desk.can_step(Direction::Undo));

    browser.send(Action::Export(Export::CopyPgn));
    let exported = read_game(&browser.copied[0]).game;
    let accuracy = browser.model.review.result().unwrap().sides[1].accuracy.unwrap();
    assert_eq!(exported.tag("BlackAccuracy"), Some(&*accuracy.to_string()));
    assert!(browser.copied[0].contains("Blunder.") && exported.move_count() > 7);

    browser.send(Action::Review(review::Action::Start));
    assert_eq!(write_pgn(&browser.state().game), browser.copied[0]);
    assert!(browser.in_review().is_empty() && !browser.model.review.can_be_written());
}

#[test]
fn the_stored_review_takes_the_place_of_one_that_was_made_elsewhere() {
    let elsewhere = "e4 {[%eval 0.2]} e5? {[%eval 3] Mine.} Bc4 Nc6 Qh5 Nf6 Qxf7#";
    assert_eq!(open(elsewhere).blunders(), 1);
    let browser = open_reviewed(elsewhere);
    let marked = Report::of(browser.model.review.game()).points;
    assert_eq!([marked[2].mark.is_some(), marked[6].mark.is_some()], [false, true]);
    assert!(write_movetext(browser.model.review.game()).contains("Mine."));
}

#[test]
fn a_game_in_play_gets_no_advice_from_a_review_of_the_same_moves() {
    let mut browser = open_reviewed("f3 e5 g4");
    browser.new_game([]);
    browser.play("f3 e5 g4");
    assert_eq!((browser.blunders(), browser.arrows()), (0, Vec::new()));
}

#[test]
fn a_marked_move_is_explained_and_its_lines_leave_the_game_as_it_was() {
    let mut browser = open_reviewed("f3 e5 g4");
    let (own, plain) = (browser.model.desk.game().id.clone(), browser.moves());
    assert!(browser.announcements.last().unwrap().contains("Blunder. g4 "));
    let has_arrow = |it: &Browser, brush| it.arrows().iter().any(|shape| shape.brush == brush);
    assert!(has_arrow(&browser, Brush::Green) && has_arrow(&browser, Brush::Red));

    browser.show_line(Branch::Played, 2);
    assert!(browser.state().position().is_checkmate() && browser.blunders() == 1);
    browser.show_line(Branch::Better, 1);
    assert_eq!(browser.model.explainer.place(browser.model.study()), Some((Branch::Better, 1)));
    browser.study(study::Action::Step(2));
    assert_eq!((&browser.model.desk.game().id, browser.model.study().step()), (&own, 2));
    assert!(browser.model.explainer.explanation().is_none());

    browser.study(study::Action::Step(3));
    browser.show_line(Branch::Played, 2);
    browser.send(Action::Explainer(explainer::Action::Leave));
    assert_eq!((browser.moves(), browser.model.study().step()), (plain, 3));
    assert!(browser.recent().is_empty() && browser.blunders() == 1);
}

#[test]
fn a_move_of_the_users_own_in_a_line_goes_on_as_a_trial() {
    let mut browser = open_reviewed("f3 e5 g4");
    browser.show_line(Branch::Better, 1);
    browser.play("Ke7");
    assert!(browser.model.desk.tried_game().is_some() && !browser.model.explainer.is_in_line());
    browser.send(Action::Desk(desk::Action::LeaveTrial));
    assert_eq!(browser.moves(), "1. f3 e5 2. g4");
}

#[test]
fn a_review_goes_on_while_another_game_is_on_the_board_and_is_stored_with_its_own() {
    let mut browser = open(SCHOLARS_MATE);
    browser.send(Action::Review(review::Action::Start));
    browser.comment("Mine");
    let entry = browser.history_entry();
    browser.send(Action::OpenExample);
    let example = browser.moves();
    browser.finish_review(blunders_only);
    assert_eq!(browser.moves(), example);
    assert_eq!(browser.notices, ["The review of White – Black has ended."]);

    browser.send(Action::History(Direction::Undo));
    assert!(browser.moves().contains("Blunder."));
    let browser: Browser = browser.go_back(entry);
    assert!(browser.moves().contains("Blunder.") && browser.moves().contains("Mine"));
}

#[test]
fn after_leaving_the_page_the_review_is_going_on_or_done() {
    let mut browser = open(SCHOLARS_MATE);
    browser.send(Action::Review(review::Action::Start));
    let entry = browser.history_entry();
    let browser: Browser = browser.go::<TrainPage>("#/chess/train").go_back(entry.clone());
    assert_eq!(browser.course(), Some(Course::Going));

    let mut train = browser.go::<TrainPage>("#/chess/train");
    train.finish_review(blunders_only);
    let browser: Browser = train.go_back(entry);
    assert_eq!((browser.course(), browser.blunders()), (None, 1));
}

#[test]
fn a_review_from_another_tab_is_shown_when_it_is_stored() {
    let mut browser = open(SCHOLARS_MATE);
    let mut other = Browser::open_in(&browser.profile(), &browser.history_entry().0.to_string());
    other.send(Action::Review(review::Action::Start));
    other.finish_review(blunders_only);
    browser.hear_of(Topic::Rows(reviews::table()));
    assert_eq!(browser.blunders(), 1);
}

#[test]
fn stop_keeps_the_graph_so_far_and_a_failure_can_be_tried_again() {
    let mut browser = open("e4 e5");
    browser.send(Action::Review(review::Action::Start));
    let scores = vec![None, None, Some(Score::Centipawns(30))];
    browser
        .reply("reviewer", &ReviewReply::Progress(Progress { done: 30, scores: scores.clone() }));
    browser.send(Action::Review(review::Action::Stop));
    assert!(browser.in_review().is_empty() && browser.course() == Some(Course::Stopped));
    assert_eq!(browser.model.review.run().unwrap().scores, scores);

    browser.send(Action::Review(review::Action::Start));
    browser.end_job("reviewer", JobEvent::Failed);
    assert_eq!(browser.course(), Some(Course::Failed));
    browser.press("Try again");
    browser.finish_reviews();
    assert!(browser.course().is_none() && browser.moves().contains("%eval"));
}

#[test]
fn a_review_ends_when_its_moves_change() {
    let mut browser = open("e4 e5");
    browser.send(Action::Review(review::Action::Start));
    browser.play("Nf3");
    assert!(browser.in_review().is_empty() && browser.notices[0].contains("moves changed"));
}

#[test]
fn taking_back_after_a_review_does_not_play_the_engines_line() {
    let mut browser = open("");
    browser.new_game([]);
    browser.play("f3 e5 g4");
    browser.send(Action::Review(review::Action::Start));
    browser.finish_review(blunders_only);
    assert_eq!(browser.blunders(), 1);
    browser.study(study::Action::TakeBack);
    assert_eq!(browser.state().game.main_line().count(), 2);
}
