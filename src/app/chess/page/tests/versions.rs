use super::*;
use crate::app::saved::Write;
use crate::chess::training::review::tests::hasty_review;

impl Browser {
    /// The document of which the action keeps a version, having written it and before it edits it.
    fn kept_by(&mut self, action: Action) -> Option<Id> {
        let context = Context::new(self.profile().now.get(), 1, |_| None);
        let effects = self.model.update(action, &context);
        let mut kept = None;
        for effect in &effects {
            match effect {
                Effect::Write(Write::KeepVersion(id)) => kept = Some(id.clone()),
                Effect::Write(Write::Edit(id, _)) => {
                    assert!(kept.as_ref().is_none_or(|kept| kept == id));
                    break;
                }
                _ => {}
            }
        }
        self.run(effects);
        kept
    }

    fn keeps(&mut self, edit: study::Edit) -> bool {
        self.kept_by(Action::Study(study::Action::Edit(edit))).is_some()
    }

    fn typing_keeps<const N: usize>(&mut self, texts: [&str; N]) -> [bool; N] {
        texts.map(|text| self.keeps(study::Edit::Comment(0, text.into())))
    }
}

#[test]
fn deleting_and_taking_back_keep_a_version_and_playing_and_undo_do_not() {
    let mut browser = open("e4 e5");
    assert_eq!(browser.kept_by(Action::Command("Nf3".into())), None);
    assert_eq!(browser.kept_by(Action::History(Direction::Undo)), None);
    assert!(!browser.keeps(study::Edit::Result(Some(crate::chess::game::Outcome::Draw))));
    assert!(browser.keeps(study::Edit::Result(None)));
    assert!(browser.keeps(study::Edit::Delete));

    browser.new_game([]);
    browser.play("d4");
    let own = browser.model.desk.game().id.clone();
    assert_eq!(browser.kept_by(Action::Study(study::Action::TakeBack)), Some(own));
}

#[test]
fn typing_keeps_one_version_and_only_when_it_removes_what_was_there_before() {
    let mut browser = open("e4");
    assert_eq!(browser.typing_keeps(["Gp", "G", "Good"]), [false; 3]);
    browser.play("e5");
    browser.study(study::Action::Step(1));
    assert_eq!(browser.typing_keeps(["Good!", "Goo", "Go", "G"]), [false, true, false, false]);
    assert_eq!(browser.typing_keeps(["A long thought", "Another"]), [false, true]);
}

#[test]
fn a_game_of_a_collection_keeps_a_version_of_the_collection() {
    let mut browser = Browser::with_file();
    browser.study(study::Action::Step(2));
    let collection = browser.collection().id.clone();
    let delete = Action::Study(study::Action::Edit(study::Edit::Delete));
    assert_eq!(browser.kept_by(delete), Some(collection));
}

#[test]
fn a_review_keeps_a_version_when_it_overwrites_an_earlier_one_on_or_off_the_board() {
    let earlier = "e4 {[%eval 7.77]} e5";
    for (moves, leaves, is_kept) in
        [("e4 e5", false, false), (earlier, false, true), (earlier, true, true)]
    {
        let mut browser = open(moves);
        let (own, id) = (browser.model.desk.game().id.clone(), browser.model.review.id());
        browser.send(Action::Review(review::Action::Start));
        if leaves {
            browser.send(Action::OpenExample);
        }
        let news = News::Reviewed(id, hasty_review(moves).into());
        let effects = browser.model.take_review_news(&news, &Context::new(1, 1, |_| None));
        let keeps =
            |it: &Effect<_>| matches!(it, Effect::Write(Write::KeepVersion(id)) if *id == own);
        assert_eq!(effects.iter().any(keeps), is_kept, "{moves}");
    }
}
