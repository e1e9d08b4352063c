use super::reviewing::{SCHOLARS_MATE, blunders_only, open_reviewed};
use super::*;
use crate::app::chess::moments::{Action as Inside, Moments};
use crate::app::model::JobEvent;
use crate::chess::Color;
use crate::chess::game::Score;
use crate::chess::training::review::judging::Judgement;

/// White allows a mate in one, and Black misses it.
const TWO_BLUNDERS: &str = "f3 e5 g4 a6";

impl Browser {
    fn moments(&self) -> &Moments {
        self.model.moments.open.as_ref().expect("Key moments is closed")
    }

    fn step(&self) -> Option<Step> {
        self.moments().moment.as_ref().map(|moment| moment.step())
    }

    fn said(&self) -> &str {
        self.announcements.last().unwrap()
    }

    fn in_moments(&mut self, action: key_moments::Action) {
        self.send(Action::Moments(action));
    }

    fn inside(&mut self, action: Inside) {
        self.in_moments(key_moments::Action::Inside(action));
    }

    fn judge(&mut self, score: Score, line: &str) {
        let best = self.model.moments.moment().map(|it| &it.finding).unwrap();
        let best = best.best_score.map(|score| (score, best.best.clone()));
        self.reply("moment", &Judgement { played: (score, line.into()), best });
    }
}

#[test]
fn one_press_reviews_the_game_and_every_try_gets_a_verdict_that_changes_nothing() {
    let mut browser = open(SCHOLARS_MATE);
    let plain = browser.moves();
    browser.in_moments(key_moments::Action::Open);
    assert!(!browser.moments().has_review());
    browser.finish_review(blunders_only);
    assert_eq!(
        browser.said(),
        "Moment 1 of 1. In the game, 3… Nf6 was a blunder. Find a better move for Black."
    );
    assert!(browser.moments().is_flipped());

    browser.send(Action::Command("Nf6".into()));
    assert!(browser.said().starts_with("That is the move of the game. Nf6 "), "{}", browser.said());
    browser.send(Action::Command("a6".into()));
    assert_eq!(browser.step(), Some(Step::Judging));
    browser.judge(Score::Mate(-1), "a7a6 h5f7");
    assert!(
        browser.said().starts_with("That is not the answer. a6 ")
            && browser.said().contains("mate")
    );
    assert!(!browser.model.moments.moment().unwrap().shapes().is_empty());
    browser.inside(Inside::Moment(MomentAction::Shift(1)));
    assert!(browser.model.moments.moment().unwrap().position().is_checkmate());

    browser.send(Action::Command("Nh6".into()));
    if browser.step() == Some(Step::Judging) {
        browser.judge(Score::Centipawns(200), "g8h6 d2d3");
    }
    assert!(browser.said().starts_with("Yes, "), "{}", browser.said());
    browser.inside(Inside::Next);
    assert_eq!(browser.said(), "You found 0 of 1 at the first try.");

    browser.in_moments(key_moments::Action::Close(Some(6)));
    assert_eq!((browser.moves(), browser.model.study().step()), (plain, 6));
    assert!(browser.recent().is_empty() && !browser.model.desk.can_step(Direction::Undo));
}

#[test]
fn a_wrong_try_does_not_give_the_missed_move_away_and_a_reload_keeps_the_place() {
    let mut browser = open_reviewed(TWO_BLUNDERS);
    browser.in_moments(key_moments::Action::Open);
    browser.inside(Inside::Moment(MomentAction::Reveal));
    assert_eq!(browser.step(), Some(Step::Done));
    browser.inside(Inside::Next);
    browser.send(Action::Command("a6".into()));
    assert!(browser.step() == Some(Step::Wrong) && !browser.said().contains("Qh4"));

    let mut browser = browser.reload();
    assert!(browser.said().starts_with("Moment 2 of 2."), "{}", browser.said());
    browser.send(Action::Command("Qh4".into()));
    browser.inside(Inside::Next);
    assert_eq!(browser.moments().found, [false, true]);
    browser.in_moments(key_moments::Action::Close(None));
    assert!(browser.reload().model.moments.open.is_none());
}

#[test]
fn a_verdict_that_fails_or_comes_late_does_no_harm() {
    let mut browser = open_reviewed(TWO_BLUNDERS);
    browser.in_moments(key_moments::Action::Open);
    browser.send(Action::Command("a3".into()));
    browser.end_job("moment", JobEvent::Failed);
    assert!(browser.step() == Some(Step::Asking) && browser.said().contains("could not check"));
    browser.send(Action::Command("a3".into()));
    browser.inside(Inside::Next);
    assert!(!browser.is_running("moment") && browser.step() == Some(Step::Asking));
    browser.send(Action::Command("resign".into()));
    assert_eq!(browser.state().outcome(), None);
}

#[test]
fn a_link_opens_the_moments_of_its_side() {
    for (more, side, count) in [
        ("moments=1", None, 2),
        ("moments=1&flip=1", Some(Color::Black), 1),
        ("moments=white", Some(Color::White), 1),
    ] {
        let mut browser = Browser::open(&format!("#/chess?moves=f3+e5+g4+a6&{more}"));
        browser.finish_review(blunders_only);
        assert_eq!((browser.moments().side, browser.moments().findings().len()), (side, count));
    }
    assert!(Browser::open("#/chess?moves=e4&moments=0").model.moments.open.is_none());
    let mut empty = Browser::open("#/chess?moments=1");
    empty.play("e4");
    assert!(empty.model.moments.open.is_none());
}

#[test]
fn a_link_into_a_collection_waits_for_its_game() {
    let browser = Browser::with_file();
    let link = Route::to(Page::Chess).with("game", &1).with("moments", &"black");
    let link = link.with_document(&browser.collection().id).to_string();
    let mut browser = browser.go::<ChessPage>(&link);
    while browser.in_review().is_empty() {
        browser.wait(0);
        let loading = browser.running().into_iter().filter(|slot| slot.0 != "reviewer");
        loading.for_each(|slot| browser.advance(slot));
    }
    assert_eq!(browser.moves(), "1. d4 d5");
    assert_eq!(browser.moments().game, browser.model.review.id());
}

#[test]
fn the_end_adds_the_game_to_my_games_and_leads_to_its_training() {
    let mut browser = open_reviewed(SCHOLARS_MATE);
    browser.in_moments(key_moments::Action::Open);
    assert!(!browser.model.moments.can_train(), "whose mistakes is not known");
    browser.inside(Inside::Choose(Some(Color::White)));
    assert_eq!(browser.said(), "The review found no turning point among White’s moves.");
    browser.inside(Inside::Choose(Some(Color::Black)));
    assert!(browser.model.moments.can_train());
    browser.in_moments(key_moments::Action::Train);
    let link = browser.followed.clone().unwrap();
    assert_eq!(link.get("game"), Some(&*browser.model.review.id().to_string()));
    assert_eq!(browser.my_games().len(), 1);
}
