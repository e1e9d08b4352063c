use super::*;
use crate::app::chess::analysis::report::Report;
use crate::app::model::{JobEvent, Upload};
use crate::jobs::chess::engine::{Finding, Reply};

const GAMES: &str = "[White \"Ana\"] f3 e5 g4 *\n[White \"Bo\"] d4 d5 *\n";

impl Browser {
    fn with_file() -> Self {
        let mut browser = open("");
        let file = Upload::of_bytes("club.pgn", GAMES);
        browser.send(Action::Files(files::Action::OpenFiles(vec![file])));
        browser.settled()
    }

    fn settled(mut self) -> Self {
        for _ in 0..3 {
            self.wait(0);
            self.finish_jobs();
        }
        self
    }

    fn open_game(&mut self, key: files::collection::Key) {
        self.send(Action::Files(files::Action::OpenGame(key)));
    }

    /// Closes the tab, and opens the bare page in another.
    fn next_day(self) -> Self {
        let profile = self.profile();
        drop(self);
        Self::open_in(&profile, "#/chess").settled()
    }
}

#[test]
fn a_new_tab_opens_on_the_last_collection_and_the_game_last_changed_in_it() {
    let mut browser = Browser::with_file().next_day();
    assert_eq!(browser.model.files.game_count(), 2);
    browser.open_game(1);
    browser.comment("Mine");
    let browser = browser.next_day();
    assert_eq!((browser.moves(), browser.model.files.game_count()), ("{Mine} 1. d4 d5".into(), 2));
    assert_eq!((browser.recent(), browser.titles(Shelf::Saved)), (vec![], vec!["club.pgn".into()]));
}

#[test]
fn a_review_ends_in_its_own_game_of_the_collection_while_another_is_on_the_board() {
    let mut browser = Browser::with_file();
    browser.send(Action::StartReview);
    browser.open_game(1);
    let findings = [(3, Some(1), "d8h4"), (2, None, "e2e4")].map(|(ply, mate, moves)| Finding {
        ply,
        centipawns: 0,
        mate,
        depth: 9,
        moves: moves.into(),
    });
    browser.reply("review", &Reply { findings: findings.into() });
    browser.end_job("review", JobEvent::Done);
    assert_eq!(browser.moves(), "1. d4 d5");

    let mut browser = browser.reload().settled();
    browser.open_game(0);
    assert_eq!(Report::of(&browser.state().game).sides[0].marks, [0, 0, 1]);
}

#[test]
fn undo_never_leads_to_an_older_state_of_a_collections_game() {
    let mut browser = Browser::with_file();
    [1, 0].into_iter().for_each(|key| browser.open_game(key));
    browser.comment("Mine");
    browser.open_game(1);
    browser.open_game(0);
    browser.comment("Mine, and more");
    let mut seen = Vec::new();
    while browser.model.can_step(Direction::Undo) {
        browser.send(Action::History(Direction::Undo));
        seen.push(browser.moves());
    }
    assert_eq!(seen, ["{Mine} 1. f3 e5 2. g4", "1. d4 d5", "1. d4 d5", ""]);
}
