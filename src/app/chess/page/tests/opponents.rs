use super::*;
use crate::app::chess::study::Strength;
use crate::app::chess::study::new_game::Start;

impl Browser {
    /// With White, against 1000 unless `more` says otherwise, up to the move before scholar's mate.
    fn nearly_win(&mut self, more: impl IntoIterator<Item = Choice>) {
        let rated = Choice::Strength(Strength::of(Some(1000)));
        self.new_game([Choice::Computer(true), rated].into_iter().chain(more));
        for (own, reply) in [("e4", "e5"), ("Bc4", "Nc6"), ("Qh5", "Nf6")] {
            self.play(own);
            self.answer(reply);
        }
    }

    /// The rating that is chosen in New game, which must be open.
    fn offered(&self) -> Option<u16> {
        let Screen::NewGame(form) = &self.model.screens.shown else { panic!("no dialog") };
        assert!(form.choices.computer);
        form.choices.rating
    }

    fn suggested(&self) -> Option<u16> {
        self.model.results.suggestion().rating()
    }
}

#[test]
fn a_win_suggests_the_next_opponent_after_a_reload_and_in_another_tab() {
    let mut browser = open("");
    browser.nearly_win([]);
    assert_eq!(browser.state().players(), "You – Computer, rated 1000");
    browser.play("Qxf7#");
    // Looking back at the mate is no help.
    browser.send(Action::History(Direction::Undo));
    browser.send(Action::History(Direction::Redo));
    let mut browser = browser.reload();
    assert_eq!(Browser::open_in(&browser.profile(), "#/chess?moves=d4").suggested(), Some(1100));
    browser.send(Action::Screens(screens::Action::OpenNewGame));
    assert_eq!(browser.offered(), Some(1100));

    browser.send(Action::Screens(screens::Action::PlayNextOpponent));
    let game = browser.model.desk.game().id.clone();
    browser.send(Action::Screens(screens::Action::PlayNextOpponent));
    assert_eq!(browser.model.desk.game().id, game);
    assert_eq!(browser.state().opponent.unwrap().rating, Some(1100));
}

#[test]
fn every_kind_of_help_is_remembered_over_a_reload() {
    let helps: [fn(&mut Browser); 4] = [
        |browser| {
            browser.play("a3");
            browser.study(study::Action::TakeBack);
        },
        |browser| {
            browser.play("a3");
            browser.send(Action::History(Direction::Undo));
        },
        |browser| {
            browser.send(Action::Computer(computer::Action::AskHint));
            browser.finish("hint");
        },
        |browser| {
            browser.send(Action::Computer(computer::Action::Analyse(true)));
            while browser.model.computer.advised_move().is_none() {
                browser.advance("analysis");
            }
        },
    ];
    for (index, help) in helps.into_iter().enumerate() {
        let mut browser = open("");
        browser.nearly_win([]);
        help(&mut browser);
        let mut browser = browser.reload();
        browser.play("Qxf7#");
        assert_eq!(browser.suggested(), Some(900), "{index}");
    }
}

#[test]
fn a_game_counts_once_and_only_from_an_even_start() {
    let mut browser = open("");
    browser.nearly_win([Choice::Strength(Strength::of(Some(600)))]);
    browser.study(study::Action::Resign);
    assert_eq!(browser.suggested(), Some(500));
    browser.study(study::Action::TakeBack);
    browser.play("Qxf7#");
    assert_eq!(browser.reload().suggested(), Some(700));

    let mut browser = open("a3 a6");
    browser.nearly_win([Choice::Start(Start::Current)]);
    browser.play("Qxf7#");
    assert!(browser.model.results.is_empty());
}

#[test]
fn a_link_opens_new_game_over_the_game_on_show() {
    let mut browser = open("");
    browser.play("d4 d5");
    let mut browser: Browser = browser.go("#/chess?opponent=400");
    assert_eq!((browser.offered(), &*browser.moves()), (Some(400), "1. d4 d5"));
    assert_eq!(browser.model.study().step(), 2);
    browser.send(Action::Screens(screens::Action::StartGame));
    let browser = browser.reload();
    assert!(browser.state().is_coached() && browser.model.screens.shown == Screen::Game);
    assert!(browser.recent().iter().any(|title| title.contains("d4")));
}

#[test]
fn a_link_gets_the_nearest_opponent_or_is_told_why_not() {
    for (text, offered, is_good) in [
        ("1260", Some(1300), true),
        ("full", None, true),
        ("399", Some(800), false),
        ("99999999999", Some(800), false),
        ("x", Some(800), false),
    ] {
        let browser = Browser::open(&format!("#/chess?opponent={text}"));
        assert_eq!((browser.offered(), browser.notices.is_empty()), (offered, is_good), "{text}");
    }
}
